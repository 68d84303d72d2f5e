//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ColorChoice, ValueEnum};
use globset::{Glob, GlobSet, GlobSetBuilder};
use jiff::tz::{Offset, TimeZone};

use super::{Exit, output, progress};
use crate::Error;
use crate::bundle::Assumptions;
use crate::bundle::selection::Skip;
use crate::model::coverage::Coverage;
use crate::model::limits::Limits;
use crate::model::time::{DAY, Micros, SECOND, Window};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp;
use crate::pipeline::{Loaded, Pipeline};
use crate::report::diagnostics;
use crate::report::style::{YELLOW, paint};
use crate::rules::mask::Masker;
use crate::rules::{RuleSet, Selection};
use crate::unpack::Input;

#[derive(Args, Debug)]
#[command(next_help_heading = "Options of every command")]
pub struct Global {
    /// Threads to keep busy [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Add the tables and rules in a file or folder; one with a built-in id replaces it
    #[arg(long = "rules", global = true, value_name = "PATH")]
    pub rule_paths: Vec<PathBuf>,
    /// Turn off the rules whose ids match a glob
    #[arg(long, global = true, value_name = "ID")]
    pub disable: Vec<Glob>,
    /// Use only your own rules; the built-in tables stay
    #[arg(long, global = true)]
    pub no_builtin_rules: bool,
    /// Print secrets as they are
    #[arg(long, global = true)]
    pub no_redact: bool,
    /// When to use colour; NO_COLOR also turns it off
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    color: ColorChoice,
}

pub fn glob_set(globs: &[Glob]) -> Result<GlobSet, Error> {
    globs
        .iter()
        .cloned()
        .fold(&mut GlobSetBuilder::new(), GlobSetBuilder::add)
        .build()
        .map_err(|error| Error::Usage(error.to_string()))
}

impl Global {
    pub fn set_colour(&self) {
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
    }

    pub fn selection(&self) -> Result<Selection, Error> {
        Ok(Selection {
            paths: self.rule_paths.clone(),
            disabled: glob_set(&self.disable)?,
            without_builtin_rules: self.no_builtin_rules,
            thorough: false,
        })
    }

    pub fn load_rules(&self) -> Result<RuleSet, Error> {
        let rules =
            RuleSet::load(&self.selection()?).map_err(|found| Error::Rules(diagnostics::coloured(&found)))?;
        for glob in &self.disable {
            let matcher = glob.compile_matcher();
            if !rules.disabled.iter().any(|id| matcher.is_match(id)) {
                warning(
                    &format!("--disable {glob} matches no rule; see `bundlescope rules list`"),
                    Masker::REVEALING,
                );
            }
        }
        Ok(rules)
    }
}

/// How to read a case.
#[derive(Args, Debug)]
pub struct Reading {
    /// Leave out what was logged before this time, such as 2026-05-07 or 2026-05-07T08:52:00Z
    #[arg(long, value_name = "T", value_parser = instant)]
    since: Option<Micros>,
    /// Leave out what was logged after this time; a date alone means the end of that day
    #[arg(long, value_name = "T", value_parser = last_instant)]
    until: Option<Micros>,
    /// The zone of files that do not reveal theirs, such as Europe/Berlin or +02:00
    #[arg(long, value_name = "ZONE", value_parser = zone, allow_hyphen_values = true)]
    assume_tz: Option<TimeZone>,
    /// The day on which files without a date or year end
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    assume_date: Option<Micros>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Limits (sizes take K, M or G)")]
pub struct LimitArgs {
    /// Archives and compressed layers inside one another
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_depth, value_parser = clap::value_parser!(u64).range(..=200), hide_short_help = true)]
    max_depth: u64,
    /// Bytes unpacked from one input file
    #[arg(long, value_name = "SIZE", default_value_t = Limits::default().max_bytes, value_parser = size, hide_short_help = true)]
    max_bytes: u64,
    /// Members of one input file
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_members, value_parser = size, hide_short_help = true)]
    max_members: u64,
    /// Lines of one member
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_lines, value_parser = clap::value_parser!(u64).range(1..=4_000_000_000), hide_short_help = true)]
    max_lines: u64,
    /// Lines of one member that are held, because they match a table or are warnings
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_rows, value_parser = size, hide_short_help = true)]
    max_rows: u64,
    /// Bytes of one line that are searched
    #[arg(long, value_name = "SIZE", default_value_t = Limits::default().max_line, value_parser = size, hide_short_help = true)]
    max_line: u64,
    /// Memory that one xz or zstd decoder may ask for
    #[arg(long, value_name = "SIZE", default_value_t = Limits::default().max_decoder_memory, value_parser = size, hide_short_help = true)]
    max_decoder_memory: u64,
    /// Bytes held at once of a nested zip, a journal's messages or a document's tree
    #[arg(long, value_name = "SIZE", default_value_t = Limits::default().max_buffer, value_parser = size, hide_short_help = true)]
    max_buffer: u64,
    /// Nesting within a JSON or YAML document
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_document_depth, value_parser = clap::value_parser!(u64).range(..=2000), hide_short_help = true)]
    max_document_depth: u64,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        Limits {
            max_depth: self.max_depth,
            max_bytes: self.max_bytes,
            max_members: self.max_members,
            max_lines: self.max_lines,
            max_rows: self.max_rows,
            max_line: self.max_line,
            max_decoder_memory: self.max_decoder_memory,
            max_buffer: self.max_buffer,
            max_document_depth: self.max_document_depth,
        }
    }
}

fn instant(text: &str) -> Result<Micros, &'static str> {
    timestamp::instant(text).ok_or(
        "write it as 2026-05-07, '2026-05-07 08:52' or 2026-05-07T08:52:00+02:00; the default zone is UTC",
    )
}

fn last_instant(text: &str) -> Result<Micros, &'static str> {
    instant(text).map(|micros| if text.contains(':') { micros } else { micros + DAY - 1 })
}

fn day(text: &str) -> Result<Micros, &'static str> {
    timestamp::instant(text).filter(|micros| micros % DAY == 0).ok_or("write it as 2026-05-07")
}

fn zone(text: &str) -> Result<TimeZone, &'static str> {
    let offset = timestamp::numeric_offset(&mut Cursor(text))
        .and_then(|micros| Offset::from_seconds((micros / SECOND) as i32).ok());
    TimeZone::get(text)
        .ok()
        .or(offset.map(TimeZone::fixed))
        .ok_or("give a name such as Europe/Berlin or UTC, or an offset such as +02:00")
}

fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|known| known.eq_ignore_ascii_case(unit.trim_end_matches(['i', 'B', 'b'])));
    let bytes = number
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)));
    bytes.filter(|&bytes| bytes > 0).ok_or("give a positive number, such as 4096, 64M or 2G")
}

impl Reading {
    pub fn pipeline<'a>(&self, rules: &'a RuleSet, global: &Global) -> Result<Pipeline<'a>, Error> {
        if self.since.zip(self.until).is_some_and(|(since, until)| since > until) {
            return Err(Error::Usage("--since is later than --until; swap them".to_owned()));
        }
        Ok(Pipeline {
            limits: self.limits.limits(),
            assumptions: Assumptions { zone: self.assume_tz.clone(), date: self.assume_date },
            window: Window { since: self.since, until: self.until },
            reveal_secrets: global.no_redact,
            ..Pipeline::new(rules)
        })
    }
}

/// Reads a case with a progress bar, and says on standard error what could not be read.
pub fn read(pipeline: &Pipeline, paths: &[PathBuf]) -> Result<Loaded, Error> {
    let inputs: Vec<Input> =
        paths.iter().map(|path| if path.as_os_str() == "-" { Input::Stdin } else { path.into() }).collect();
    let bar = progress::for_bytes(paths);
    let loaded =
        Pipeline { progress: Some(&|bytes| bar.advance(bytes)), ..pipeline.clone() }.read(&inputs)?;
    drop(bar);
    warn(&loaded.case.coverage, loaded.case.understood, pipeline.masker());
    Ok(loaded)
}

pub fn warning(message: &str, masker: Masker) {
    output::to_stderr(&format!("{} {}\n", paint(YELLOW, "warning:"), masker.line(message)));
}

fn warn(coverage: &Coverage, understood: bool, masker: Masker) {
    const MAX_WARNINGS: usize = 20;
    let mut problems: Vec<_> = coverage.problems.iter().collect();
    problems.sort();
    problems
        .iter()
        .take(MAX_WARNINGS)
        .for_each(|problem| warning(&format!("{}: {}", problem.path, problem.message), masker));
    for skipped in
        coverage.skipped.iter().filter(|skipped| !understood || skipped.reason == Skip::Unrecognised.reason())
    {
        let others =
            if skipped.count > 1 { format!(" and {} more", skipped.count - 1) } else { String::new() };
        warning(&format!("{}{others}: skipped: {}", skipped.example, skipped.reason), masker);
    }
}

pub fn exit_for(understood: bool) -> Exit {
    if understood { Exit::Done } else { Exit::NothingFound }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FailOn {
    /// A root cause is established
    RootCause,
    /// There is any finding but a note
    Finding,
    /// Part of the input could not be read
    Incomplete,
}

impl FailOn {
    pub fn holds(self, root_causes: usize, findings: usize, complete: bool) -> bool {
        match self {
            Self::RootCause => root_causes > 0,
            Self::Finding => findings > 0,
            Self::Incomplete => !complete,
        }
    }
}
