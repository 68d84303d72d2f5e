//! Brings the results of a list of cases up to date.

use std::ffi::OsString;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::analysis::Analysis;
use super::cases::BatchCase;
use super::record::{Record, Status, Stored};
use super::store::Store;
use super::worker::Worker;
use crate::Error;
use crate::report::mask::Masker;
use crate::util::lock::lock;

pub struct Batch<'a> {
    /// The arguments that start a worker with so many threads.
    pub worker_arguments: &'a (dyn Fn(usize) -> Vec<OsString> + Sync),
    pub masker: Masker<'a>,
    pub store: &'a Store,
    pub with_html: bool,
    /// Changes when anything but the input could change a report.
    pub setup: String,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub analysed: usize,
    pub unchanged: usize,
    /// Each case whose verdict is not what the last run found: its name, and the two verdicts.
    pub changed: Vec<(String, String, String)>,
}

impl Batch<'_> {
    /// Runs `jobs` cases at a time, each in a worker process: that scales best, and holds only `jobs` cases in memory.
    pub fn run(
        &self,
        cases: &[BatchCase],
        jobs: usize,
        on_done: &(dyn Fn() + Sync),
    ) -> Result<Outcome, Error> {
        let (next, outcome) = (AtomicUsize::new(0), Mutex::new(Outcome::default()));
        let workers = jobs.min(cases.len()).max(1);
        let work = || {
            let mut worker = None;
            while let Some(case) = cases.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.update(case, &outcome, || self.analyse(case, &mut worker, jobs / workers))
                    .inspect_err(|_| next.store(cases.len(), Ordering::Relaxed))?;
                on_done();
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let handles: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            handles
                .into_iter()
                .try_for_each(|handle| handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        let mut outcome = std::mem::take(&mut *lock(&outcome));
        outcome.changed.sort();
        Ok(outcome)
    }

    fn update(
        &self,
        case: &BatchCase,
        outcome: &Mutex<Outcome>,
        analyse: impl FnOnce() -> Result<Record, Error>,
    ) -> Result<(), Error> {
        let (stamp, earlier) = (case.stamp(&self.setup), self.store.load(&case.name));
        let is_current = earlier.as_ref().is_some_and(|earlier| {
            earlier.stamp == stamp && self.store.has_reports(&earlier.record, self.with_html)
        });
        let record = if is_current { None } else { Some(analyse()?) };
        let verdict = record.as_ref().map(Record::verdict);
        if let Some(record) = record {
            self.store.save(&Stored::new(stamp, &self.setup, record))?;
        }
        let outcome = &mut *lock(outcome);
        *if is_current { &mut outcome.unchanged } else { &mut outcome.analysed } += 1;
        let verdicts = earlier
            .map(|earlier| earlier.record.verdict())
            .zip(verdict)
            .filter(|(before, now)| before != now);
        outcome.changed.extend(verdicts.map(|(before, now)| (case.name.clone(), before, now)));
        Ok(())
    }

    fn analyse(&self, case: &BatchCase, slot: &mut Option<Worker>, threads: usize) -> Result<Record, Error> {
        let mut worker = slot.take().map_or_else(|| Worker::start(&(self.worker_arguments)(threads)), Ok)?;
        let Analysis { record, json, html } = match worker.analyse(case) {
            Ok(analysis) => {
                *slot = Some(worker);
                analysis
            }
            Err(_) => {
                let end = worker.stop().map_or_else(|error| error.to_string(), |status| status.to_string());
                let reason = format!(
                    "the analysis crashed or ran out of memory ({end}); analyse the case alone to see why"
                );
                Analysis::failed(case, Status::Unreadable, &reason, self.masker)
            }
        };
        self.store.save_reports(&case.name, json.as_deref(), html.as_deref())?;
        Ok(record)
    }
}
