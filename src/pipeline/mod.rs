//! Drives the stages: unpack, scan, resolve, merge and conclude.

pub mod excerpt;
mod reader;
pub mod rule_tests;

use std::collections::HashSet;
use std::time::Instant;

use crate::Error;
use crate::bundle::{self, Assumptions, FileClock, Resolved};
use crate::extract::event::Keep;
use crate::model::case::Case;
use crate::model::limits::Limits;
use crate::model::time::Window;
use crate::parse::chunk::CHUNK_LEN;
use crate::rules::database::Database;
use crate::rules::mask::Masker;
use crate::rules::{self, Conclusion, RuleSet, Settings};
use crate::timeline::{self, spill::Spill};
use crate::unpack::{self, Input, Visitor};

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
    pub spill: Spill,
    /// The case's index for each file of the spill.
    pub file_ids: Vec<u32>,
}

/// Runs `work` with `jobs` threads in all.
pub fn with_threads<T: Send>(jobs: Option<usize>, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    const STACK: usize = 16 << 20;
    let jobs = jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.max(1)).stack_size(STACK).build();
    Ok(pool
        .map_err(|error| Error::Usage(format!("cannot start {jobs} threads: {error}; lower --jobs")))?
        .install(work))
}

pub fn check_exists(inputs: &[Input]) -> Result<(), Error> {
    inputs.iter().try_for_each(|input| match input {
        Input::Path(path) => {
            std::fs::metadata(path).map(drop).map_err(|source| Error::Input { path: path.clone(), source })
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
        Masker::new(if self.reveal_secrets { &[] } else { &self.rules.secrets })
    }

    pub fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn read(&self, inputs: &[Input]) -> Result<Loaded, Error> {
        use rayon::prelude::*;
        check_exists(inputs)?;
        self.read_from(|visitor| {
            inputs.par_iter().with_max_len(1).for_each(|input| unpack::visit(input, &self.limits, visitor))
        })
    }

    /// `feed` hands the members of the case to the visitor that it is given.
    pub fn read_from(&self, feed: impl FnOnce(&dyn Visitor) + Send) -> Result<Loaded, Error> {
        let scanned = reader::scan(self, feed)?;
        let tables = &self.rules.sources.tables;
        let Resolved { mut case, clocks, steps_back } =
            bundle::resolve(scanned.files, &scanned.links, scanned.skips, tables, &self.assumptions);
        case.coverage.problems.extend(scanned.problems);
        timeline::merge(&mut case, steps_back, tables, self.window);
        let index_of = |path: Option<String>| {
            case.files
                .binary_search_by(|file| (*file.path).cmp(path.as_deref().unwrap_or_default()))
                .map_or(u32::MAX, |index| index as u32)
        };
        let file_ids = scanned.paths.into_iter().map(index_of).collect();
        Ok(Loaded { case, clocks, spill: scanned.spill, file_ids })
    }

    pub fn diagnose(&self, case: &Case, traced: Option<&str>) -> Conclusion {
        self.conclude(&Database::new(case, self.rules), traced)
    }

    pub fn conclude(&self, database: &Database, traced: Option<&str>) -> Conclusion {
        let settings = Settings {
            masker: self.masker(),
            baseline: &self.baseline,
            traced,
            cancelled: &|| self.is_past_deadline(),
        };
        rules::conclude(database, self.rules, &settings)
    }
}
