//! `bundlescope rules`

mod verify;

use std::path::PathBuf;

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::output;
use crate::cli::reading::{self, Reading};
use crate::cli::values::{citation, unknown};
use crate::pack::compile::is_rule_id;
use crate::pack::load::RuleSet;
use crate::pack::rule::Rule;
use crate::pipeline::draft;
use crate::report::mask::Masker;
use crate::report::render::{catalogue, why};

const STARTER: &str = include_str!("starter.yaml");

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    /// The manual's catalogue, with the tables
    Markdown,
}

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// List the rules
    List {
        /// Only the rules and tables in this folder of the pack, such as etcd
        area: Option<String>,
        #[arg(long, value_enum, default_value_t)]
        format: ListFormat,
    },
    /// Explain one rule, and print its source
    Show { id: String },
    /// Print a starter for a new rule, or draft one from a line
    New {
        /// Such as acme/widget-stalled
        id: String,
        /// Draft it from this line: PATH:LINE, as a report cites it
        #[arg(long, value_name = "CITATION", allow_hyphen_values = true)]
        from: Option<String>,
    },
    /// Find the mistakes in rule files
    Check {
        /// Files or folders [default: those of --rules, else the built-in rules]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Run the tests in rule files
    Test {
        /// Files or folders [default: those of --rules, else the built-in rules]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Run the labelled cases in this folder instead, with those rules loaded
        #[arg(long, value_name = "DIR")]
        cases: Vec<PathBuf>,
    },
    /// Show step by step why a rule did or did not fire
    Why {
        id: String,
        /// The case
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        reading: Box<Reading>,
    },
}

pub fn run(command: &Command, global: &Global) -> Result<Exit, Error> {
    match command {
        Command::List { area, format } => {
            let rules = global.load_rules()?;
            let areas = catalogue::areas(&rules);
            if let Some(area) = area.as_ref().filter(|area| !areas.contains(area.as_str())) {
                return Err(unknown("area", area, areas, "leave it out to list all rules"));
            }
            output::print(&match format {
                ListFormat::Text => catalogue::list(&rules, area.as_deref()),
                ListFormat::Markdown => catalogue::markdown(&rules, area.as_deref()),
            })?;
        }
        Command::Show { id } => {
            let rules = global.load_rules()?;
            let rule = find(&rules, id)?;
            let note = if rule.id == *id {
                String::new()
            } else {
                format!("{id} is retired; {} covers its fault.\n\n", rule.id)
            };
            output::print(&(note + &catalogue::page(&rules, rule)))?;
        }
        Command::New { id, .. } if !is_rule_id(id) => {
            return Err(Error::Usage(format!("`{id}` is not a rule id; write it as area/name-in-words")));
        }
        Command::New { id, from: None } => output::print(&STARTER.replace("RULE_ID", id))?,
        Command::New { id, from: Some(cited) } => print_draft(id, cited, global)?,
        Command::Check { paths } => return verify::check(paths, global),
        Command::Test { paths, cases } if cases.is_empty() => return verify::test(paths, global),
        Command::Test { paths, cases } => {
            return verify::test_cases(cases, paths, global);
        }
        Command::Why { id, paths, reading } => {
            let rules = global.load_rules()?;
            let (rule, pipeline) = (find(&rules, id)?, reading.pipeline(&rules, global)?);
            output::print(&why::render(
                rule,
                &pipeline.diagnose(&reading::read(&pipeline, paths)?.case, Some(&rule.id)),
            ))?;
        }
    }
    Ok(Exit::Done)
}

fn print_draft(id: &str, cited: &str, global: &Global) -> Result<(), Error> {
    let rules = global.load_rules()?;
    let line = citation(cited).filter(|&(_, line)| line > 0).ok_or_else(|| {
        Error::Usage(format!("{cited} names no line; write it as PATH:LINE, as a report does"))
    })?;
    let draft = draft::from_citation(id, line, &rules, &global.selection()?)?;
    draft.caveats.iter().for_each(|caveat| output::warning(caveat, Masker::REVEALING));
    output::print(&draft.yaml)
}

fn find<'r>(rules: &'r RuleSet, id: &str) -> Result<&'r Rule, Error> {
    rules.rule(id).ok_or_else(|| {
        unknown(
            "rule",
            id,
            rules.rules.iter().map(|rule| rule.id.as_str()),
            "`bundlescope rules list` lists them, and --rules adds your own",
        )
    })
}
