//! `bundlescope grep`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use regex::{Regex, RegexBuilder};

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::members::{Format, Members};
use crate::cli::{output, reading};
use crate::pipeline::search::{self, Found, Outcome, Query, Wanted};
use crate::report::render::style::{CYAN, DIM, RED, paint};
use crate::util::json_lines;
use crate::util::words::plural;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  bundlescope grep -i 'vault.*seal' ticket/ -C 2
  bundlescope grep -F -l -- '--cluster-dns' sosreport-a.tar.xz --glob 'args/*'

It exits with 0 if a line matched, and with 1 if none did.")]
pub struct Args {
    /// A regex, in the syntax of Rust's regex crate
    pattern: String,
    /// Bundles, logs or folders of them; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take capitals and small letters as equal
    #[arg(short, long)]
    ignore_case: bool,
    /// The pattern is plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    /// Lines to show on each side of a match
    #[arg(short = 'C', long, value_name = "LINES", default_value_t = 0)]
    context: u16,
    /// Print only the paths of the members that match
    #[arg(short = 'l', long)]
    files_with_matches: bool,
    /// Print only how many lines match, for each member that has any
    #[arg(short, long)]
    count: bool,
    #[command(flatten)]
    members: Members,
}

impl Args {
    fn query(&self) -> Result<Query, Error> {
        let source = if self.fixed_strings { regex::escape(&self.pattern) } else { self.pattern.clone() };
        let pattern =
            RegexBuilder::new(&source).case_insensitive(self.ignore_case).multi_line(true).crlf(true).build();
        let pattern =
            pattern.map_err(|error| Error::Usage(format!("{error}\nTo search for plain text, add -F.")))?;
        let wanted = match (self.files_with_matches, self.count) {
            (true, _) => Wanted::Paths,
            (false, true) => Wanted::Counts,
            (false, false) => Wanted::Lines { context: self.context.into() },
        };
        Ok(Query { pattern, paths: self.members.filter()?, wanted })
    }
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    let (query, rules) = (args.query()?, global.load_rules()?);
    let pipeline = args.members.limits.pipeline(&rules, global);
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let mut printer = Printer { marked: has_colour.then_some(&query.pattern), is_first: true };
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout());
    let outcome = search::run(&reading::inputs(&args.paths), &query, &pipeline, &mut |batch| {
        batch.iter().try_for_each(|found| match args.members.format {
            Format::Text => printer.write(&mut out, found),
            Format::Jsonl => json_lines::write(&mut out, found),
        })?;
        out.flush()
    })?;
    let Outcome { has_match, text_members, binary_members, problems } = outcome;
    reading::warn_of(&problems, pipeline.masker());
    if text_members == 0 && problems.is_empty() {
        let binary = plural(binary_members, "binary file");
        let found = if binary_members > 0 { format!("only {binary}") } else { "no file".to_owned() };
        let advice =
            format!("nothing was searched: there is {found} here; `bundlescope ls` lists the members");
        output::warning(&advice, pipeline.masker());
    }
    Ok(if has_match { Exit::Done } else { Exit::Failed })
}

struct Printer<'a> {
    /// The pattern whose matches to colour, if there is colour.
    marked: Option<&'a Regex>,
    is_first: bool,
}

impl Printer<'_> {
    fn write(&mut self, out: &mut dyn Write, found: &Found) -> io::Result<()> {
        let is_first = std::mem::take(&mut self.is_first);
        let (path, line, text, header, context) = match found {
            Found::Path { path } => return writeln!(out, "{}", **path),
            Found::Count { path, count } => return writeln!(out, "{}:{count}", **path),
            Found::Line { path, line, text, header, context, follows_gap } => {
                if *follows_gap && !is_first {
                    writeln!(out, "--")?;
                }
                (&**path, line, text, header.as_deref().unwrap_or_default(), context)
            }
        };
        let (mark, text) =
            (if *context { '-' } else { ':' }, text.trim_end_matches('\n').replace('\n', " ⏎ "));
        let Some(pattern) = self.marked else { return writeln!(out, "{path}:{line}{mark}{header}{text}") };
        let text = pattern.replace_all(&text, |found: &regex::Captures| paint(RED, &found[0]));
        writeln!(out, "{}{mark}{}{text}", paint(CYAN, &format!("{path}:{line}")), paint(DIM, header))
    }
}
