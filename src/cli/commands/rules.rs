//! `bundlescope rules`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::output;
use crate::cli::reading::{self, Reading};
use crate::cli::values::{citation, unknown};
use crate::pack::compile::is_rule_id;
use crate::pack::diagnostic::Diagnostic;
use crate::pack::lint::lint;
use crate::pack::load::{RuleSet, Selection};
use crate::pack::rule::Rule;
use crate::pipeline::{self, draft, rule_tests};
use crate::report::mask::Masker;
use crate::report::render::style::{GREEN, RED, paint, wrap};
use crate::report::render::{catalogue, diagnostics, why};
use crate::unpack::Input;
use crate::util::words::plural;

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
        /// Files or folders [default: the built-in rules and those of --rules]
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
        Command::Check { paths } => return check(paths, global),
        Command::Test { paths, cases } if cases.is_empty() => return test(paths, global),
        Command::Test { paths, cases } => {
            return load(paths, global)?.map_or(Ok(Exit::Failed), |rules| super::cases::run(cases, &rules));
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

/// The rules with `paths` among them, or `None` once their mistakes are printed.
fn load(paths: &[PathBuf], global: &Global) -> Result<Option<RuleSet>, Error> {
    let mut selection: Selection = global.selection()?;
    // A file inside the pack is loaded with the pack.
    let is_in_pack =
        |path: &&PathBuf| global.pack.as_ref().is_some_and(|pack| real(path).starts_with(real(pack)));
    selection.paths.extend(paths.iter().filter(|path| !is_in_pack(path)).cloned());
    selection.thorough = selection.paths.is_empty();
    pipeline::check_exists(&selection.paths.iter().map(Input::from).collect::<Vec<_>>())?;
    RuleSet::load(&selection).map(Some).or_else(|found| print_mistakes(&found).map(|()| None))
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn print_mistakes(found: &[Diagnostic]) -> Result<(), Error> {
    output::print(&format!(
        "{}{}\n",
        diagnostics::coloured(found),
        paint(RED, &plural(found.len(), "mistake"))
    ))
}

/// The rules that the command is about: those in `paths`, else the user's, else all.
fn chosen<'r>(rules: &'r RuleSet, paths: &[PathBuf], global: &Global) -> Vec<&'r Rule> {
    let paths = if paths.is_empty() { &global.rule_paths } else { paths };
    let is_given = |rule: &Rule| {
        rule.file.is_checked && paths.iter().any(|path| real(rule.file.path.as_ref()).starts_with(real(path)))
    };
    let mut chosen: Vec<&Rule> =
        rules.rules.iter().filter(|rule| paths.is_empty() || is_given(rule)).collect();
    chosen.sort_by_key(|rule| &rule.id);
    chosen
}

fn check(paths: &[PathBuf], global: &Global) -> Result<Exit, Error> {
    let Some(rules) = load(paths, global)? else { return Ok(Exit::Failed) };
    let found = lint(&rules);
    if !found.is_empty() {
        return print_mistakes(&found).map(|()| Exit::Failed);
    }
    let checked = match chosen(&rules, paths, global).len() {
        0 => "no mistakes in the tables and lists; there is no rule here".to_owned(),
        count => format!("{} checked", plural(count, "rule")),
    };
    output::print(&format!("{} {checked}\n", paint(GREEN, "ok:")))?;
    Ok(Exit::Done)
}

fn test(paths: &[PathBuf], global: &Global) -> Result<Exit, Error> {
    let Some(rules) = load(paths, global)? else { return Ok(Exit::Failed) };
    let chosen = chosen(&rules, paths, global);
    let outcomes =
        chosen.par_iter().map(|rule| rule_tests::run(&rules, rule)).collect::<Result<Vec<_>, _>>()?;
    let (mut text, mut failed, mut passed) = (String::new(), 0, 0);
    for (rule, failures) in chosen.iter().zip(outcomes) {
        failed += failures.len();
        passed += rule
            .spec()
            .tests
            .iter()
            .filter(|test| failures.iter().all(|failure| failure.test != test.name))
            .count();
        for failure in failures {
            let _ =
                writeln!(text, "{} {}: {} ({})", paint(RED, "FAIL"), rule.id, failure.test, rule.file.path);
            text.extend([wrap("  expected: ", &failure.expected), wrap("  actual:   ", &failure.actual)]);
        }
    }
    if chosen.is_empty() {
        text.push_str("There is no rule here, so nothing was tested.\n");
    }
    output::print(&format!("{text}{passed} passed, {failed} failed\n"))?;
    Ok(if failed > 0 || passed == 0 { Exit::Failed } else { Exit::Done })
}
