//! Drives the stages: unpack, scan, resolve, merge and conclude.

pub mod draft;
pub mod labelled;
pub mod listing;
mod open_file;
mod reader;
pub mod rule_tests;
pub mod search;
pub mod show;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use crate::Error;
use crate::model::case::Case;
use crate::model::limits::Limits;
use crate::model::secrets::KnownSecrets;
use crate::model::time::Window;
use crate::pack::load::RuleSet;
use crate::parse::chunk::CHUNK_LEN;
use crate::query::database::Database;
use crate::report::build::conclude;
use crate::report::build::conclude::{Conclusion, Settings};
use crate::report::mask::{Masked, Masker};
use crate::resolve::case;
use crate::resolve::case::Resolved;
use crate::resolve::clock::file_clock::FileClock;
use crate::resolve::clock::zone::Assumptions;
use crate::resolve::merge;
use crate::scan::event::Keep;
use crate::timeline::span;
use crate::timeline::spill::Spill;
use crate::unpack::{self, HeadStart, Input, Visitor};

const STACK_SIZE: usize = 16 << 20;

#[derive(Clone)]
pub struct Pipeline<'a> {
    pub rules: &'a RuleSet,
    pub limits: Limits,
    pub assumptions: Assumptions,
    pub window: Window,
    pub reveal_secrets: bool,
    pub keep: Keep,
    /// Shapes to leave out of the unexplained.
    pub baseline: HashSet<String>,
    pub deadline: Option<Instant>,
    /// Told of the bytes of input that have been read.
    pub progress: Option<&'a (dyn Fn(u64) + Sync)>,
    pub chunk_len: usize,
}

/// A case, with what only the timeline needs.
pub struct Loaded {
    pub case: Case,
    pub clocks: Vec<FileClock>,
    /// What time the input covers, whatever the window, in words. Only a timeline and an empty window have it.
    pub span: String,
    /// The input has log records, and the window holds none.
    pub is_window_empty: bool,
    pub spill: Spill,
    /// The case's index for each file of the spill.
    pub file_ids: Vec<u32>,
}

/// Runs `work` with `jobs` threads in all.
pub fn with_threads<T: Send>(jobs: Option<usize>, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    let jobs = jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.max(1)).stack_size(STACK_SIZE).build();
    Ok(pool
        .map_err(|error| Error::Usage(format!("cannot start {jobs} threads: {error}; lower --jobs")))?
        .install(work))
}

pub fn check_exists(inputs: &[Input]) -> Result<(), Error> {
    inputs.iter().try_for_each(|input| match input {
        Input::Path(path) if unpack::outer_of(path).is_none() => {
            std::fs::metadata(path).map(drop).map_err(Error::reading(path))
        }
        _ => Ok(()),
    })
}

impl<'a> Pipeline<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        Self {
            rules,
            limits: Limits::default(),
            assumptions: Assumptions::default(),
            window: Window::default(),
            reveal_secrets: false,
            keep: Keep::Nothing,
            baseline: HashSet::new(),
            deadline: None,
            progress: None,
            chunk_len: CHUNK_LEN,
        }
    }

    pub fn masker(&self) -> Masker<'a> {
        if self.reveal_secrets { Masker::REVEALING } else { Masker::new(&self.rules.secrets) }
    }

    /// For whatever is shown of `case`.
    pub fn masker_of(&self, case: &'a Case) -> Masker<'a> {
        self.masker().knowing(&case.secrets)
    }

    pub fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn read(&self, inputs: &[Input]) -> Result<Loaded, Error> {
        self.read_on(inputs, None)
    }

    /// `started` stands for the first of `inputs`.
    pub fn read_on(&self, inputs: &[Input], started: Option<HeadStart>) -> Result<Loaded, Error> {
        use rayon::prelude::*;
        check_exists(inputs)?;
        let others = inputs.par_iter().skip(started.iter().len()).with_max_len(1);
        self.read_from(|visitor| {
            rayon::join(
                || started.map(|first| first.visit(&self.limits, visitor)),
                || others.for_each(|input| unpack::visit(input, &self.limits, visitor)),
            );
        })
    }

    fn reading(&self) -> reader::Settings<'_> {
        let Self { rules, limits, keep, deadline, progress, chunk_len, .. } = self;
        let (sources, keep, deadline, chunk_len) = (&rules.sources, *keep, *deadline, *chunk_len);
        let secrets = (!self.reveal_secrets).then_some(&rules.secrets);
        reader::Settings { sources, secrets, limits: *limits, keep, deadline, progress: *progress, chunk_len }
    }

    /// `feed` hands the members of the case to the visitor that it is given.
    pub fn read_from(&self, feed: impl FnOnce(&dyn Visitor) + Send) -> Result<Loaded, Error> {
        let scanned = reader::scan(&self.reading(), feed)?;
        unpack::check_parts_exist(&scanned.problems)?;
        let tables = &self.rules.sources.tables;
        let Resolved { mut case, clocks, steps_back } =
            case::resolve(scanned.files, &scanned.links, scanned.skips, tables, &self.assumptions);
        case.coverage.problems.extend(scanned.problems);
        case.secrets = KnownSecrets::new(&scanned.secrets);
        if self.window.is_set() {
            case.coverage
                .assumptions
                .push("Dated lines outside --since and --until were left out.".to_owned());
        }
        let is_window_empty = case.runs().next().is_some()
            && !case.runs().any(|(_, run)| self.window.overlaps(run.first.time, run.last.time));
        // Merging cuts the runs to the window.
        let span = (is_window_empty || self.keep != Keep::Nothing).then(|| span::in_words(&case, &clocks));
        merge::merge(&mut case, steps_back, tables, self.window);
        let index_of = |path: Arc<str>| case.file_at(&path).map_or(u32::MAX, |index| index as u32);
        let file_ids = scanned.paths.into_iter().map(index_of).collect();
        Ok(Loaded {
            case,
            clocks,
            span: span.unwrap_or_default(),
            is_window_empty,
            spill: scanned.spill,
            file_ids,
        })
    }

    pub fn diagnose(&self, case: &Case, traced: Option<&str>) -> Masked<Conclusion> {
        self.conclude(&self.rules.database(case), traced)
    }

    pub fn conclude(&self, database: &Database, traced: Option<&str>) -> Masked<Conclusion> {
        let settings = Settings {
            masker: self.masker_of(database.case),
            baseline: &self.baseline,
            traced,
            has_window: self.window.is_set(),
            cancelled: &|| self.is_past_deadline(),
        };
        conclude::conclude(database, self.rules, &settings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::load::Selection;

    /// Records that span lines, so that a cut in the wrong place would change a row or a count.
    fn log(random: &mut fastrand::Rng) -> String {
        let record = |second: usize| {
            let time = format!("2024-05-07 10:{:02}:{:02}", second / 60, second % 60);
            let cri = format!("{}.000000001Z stderr", time.replace(' ', "T"));
            match random.usize(..5) {
                0 => format!(
                    "unit-db-0: {time} ERROR unit.db/0.juju-log Uncaught exception while in charm code:\n\
                     Traceback (most recent call last):\n  File \"./src/charm.py\", line 7, in start\n    go()\n\
                     KeyError: 'é'\nunit-db-0: {time} ERROR juju.worker.uniter.operation hook \"start\" failed: exit status 1\n"
                ),
                1 => format!("{cri} P alarm NOSPACE rai\n{cri} F sed by peer 8e9e05c52164694d\n"),
                2 => format!(
                    "{}.000000+00:00 node-a app[1]: failed to polish gizmo {second}\r\n",
                    time.replace(' ', "T")
                ),
                _ => {
                    format!("unit-db-0: {time} INFO unit.db/0.juju-log {}\n", "ü".repeat(random.usize(..90)))
                }
            }
        };
        (0..200).map(record).collect()
    }

    #[test]
    fn where_chunks_are_cut_changes_nothing() {
        let rules = RuleSet::load(&Selection::default()).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let report = |chunk_len| {
            let pipeline = Pipeline { chunk_len, ..Pipeline::new(&rules) };
            let case = pipeline.read(&[file.path().into()]).unwrap().case;
            serde_json::to_string_pretty(&pipeline.diagnose(&case, None).report).unwrap()
        };
        // Only the context of a line at a chunk's edge may be shorter, and the JSON report holds none.
        for seed in 0..20 {
            let mut random = fastrand::Rng::with_seed(seed);
            std::fs::write(&file, log(&mut random)).unwrap();
            let whole = report(CHUNK_LEN);
            assert!(whole.contains("etcd/quota-exceeded") && whole.contains("KeyError"), "{whole}");
            let chunk_len = random.usize(300..4000);
            assert_eq!(report(chunk_len), whole, "seed {seed}, chunks of {chunk_len}");
        }
    }
}
