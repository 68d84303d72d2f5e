//! Reads the case of a command.

use std::path::PathBuf;

use clap::Args;
use jiff::tz::TimeZone;

use super::global::Global;
use super::limits::LimitArgs;
use super::output::warning;
use super::progress;
use super::values::{day, instant, last_instant, zone};
use crate::Error;
use crate::model::coverage::{Coverage, Problem, Skipped};
use crate::model::time::{Micros, Window};
use crate::pack::load::RuleSet;
use crate::pipeline::{Loaded, Pipeline};
use crate::report::mask::Masker;
use crate::resolve::clock::zone::Assumptions;
use crate::resolve::members::skips::Skip;
use crate::unpack::{HeadStart, Input};
use crate::util::words::plural;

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
    limits: LimitArgs,
}

impl Reading {
    /// Runs `work`, and meanwhile starts on the first of `paths`.
    pub fn start_during<T: Send>(
        &self,
        paths: &[PathBuf],
        work: impl FnOnce() -> T + Send,
    ) -> (T, Option<HeadStart>) {
        match inputs(paths).first() {
            Some(Input::Path(first)) => HeadStart::during(first, &self.limits.limits(), work),
            _ => (work(), None),
        }
    }

    pub fn pipeline<'a>(&self, rules: &'a RuleSet, global: &Global) -> Result<Pipeline<'a>, Error> {
        if self.since.zip(self.until).is_some_and(|(since, until)| since > until) {
            return Err(Error::Usage("--since is later than --until; swap them".to_owned()));
        }
        Ok(Pipeline {
            assumptions: Assumptions { zone: self.assume_tz.clone(), date: self.assume_date },
            window: Window { since: self.since, until: self.until },
            ..self.limits.pipeline(rules, global)
        })
    }
}

pub fn inputs(paths: &[PathBuf]) -> Vec<Input> {
    paths.iter().map(|path| Input::from_argument(path)).collect()
}

/// Reads a case with a progress bar.
pub fn load(pipeline: &Pipeline, paths: &[PathBuf], started: Option<HeadStart>) -> Result<Loaded, Error> {
    let bar = progress::for_bytes(paths);
    Pipeline { progress: Some(&|bytes| bar.advance(bytes)), ..pipeline.clone() }
        .read_on(&inputs(paths), started)
}

/// Loads a case, and says on standard error what could not be read.
pub fn read(pipeline: &Pipeline, paths: &[PathBuf]) -> Result<Loaded, Error> {
    load(pipeline, paths, None).inspect(|loaded| warn(loaded, pipeline))
}

pub fn warn(loaded: &Loaded, pipeline: &Pipeline) {
    let case = &loaded.case;
    warn_of_coverage(&case.coverage, case.understood, pipeline.masker_of(case));
    if loaded.is_window_empty {
        let span = &loaded.span;
        warning(
            &format!("no log record lies within --since and --until; widen them. {span}"),
            Masker::REVEALING,
        );
    }
}

pub fn warn_of(problems: &[Problem], masker: Masker) {
    const MAX_WARNINGS: usize = 20;
    let mut problems: Vec<_> = problems.iter().collect();
    problems.sort();
    problems.iter().take(MAX_WARNINGS).for_each(|problem| warning(&problem.to_string(), masker));
    if let Some(more @ 1..) = problems.len().checked_sub(MAX_WARNINGS) {
        warning(&format!("and {}", plural(more, "more problem")), masker);
    }
}

fn warn_of_coverage(coverage: &Coverage, understood: bool, masker: Masker) {
    let problems = &coverage.problems;
    warn_of(problems, masker);
    let is_news = |skipped: &&Skipped| {
        let is_told = skipped.count == 1 && problems.iter().any(|problem| problem.path == skipped.example);
        !is_told && (!understood || skipped.reason == Skip::Unrecognised.reason())
    };
    for skipped in coverage.skipped.iter().filter(is_news) {
        let others =
            if skipped.count > 1 { format!(" and {} more", skipped.count - 1) } else { String::new() };
        warning(&format!("{}{others}: skipped: {}", skipped.example, skipped.reason), masker);
    }
}
