//! Places a debug-log in UTC by the records that it shares with an agent's own file.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::calendar::Turns;
use crate::model::scan::Scan;
use crate::model::time::{DAY, Form, MAX_ZONE_GAP, Micros, SECOND};
use crate::resolve::scanned::ScannedFile;

/// Zones differ by whole quarter hours, so a record's second within one is the same everywhere.
const QUARTER_HOUR: i64 = 15 * 60;
/// A message that recurs more often than this at one second of the quarter hour identifies nothing.
const MAX_RECURRENCE: usize = 16;

/// The UTC seconds of agents' records, by message and second within the quarter hour.
pub struct AgentRecords(FxHashMap<(u32, i64), BTreeSet<i64>>);

impl AgentRecords {
    pub fn of(files: &[ScannedFile]) -> Self {
        let mut records: FxHashMap<_, BTreeSet<_>> = FxHashMap::default();
        let marks = files.iter().flat_map(|file| &file.scan.clock.juju_records);
        for mark in marks.filter(|mark| matches!(mark.time.form(), Form::Utc | Form::Instant)) {
            let second = mark.time.micros().div_euclid(SECOND);
            records.entry((mark.hash, second.rem_euclid(QUARTER_HOUR))).or_default().insert(second);
        }
        Self(records)
    }

    /// What to add to the written times of a debug-log, with their day turns, to get UTC.
    pub fn shift(&self, scan: &Scan, days: &Turns) -> Option<Micros> {
        let mut votes: BTreeMap<i64, BTreeSet<(u32, i64)>> = BTreeMap::new();
        for mark in &scan.clock.juju_records {
            let (turn, bound) = match mark.time.form() {
                Form::TimeOfDay => (days.at(mark.line) * DAY, i64::MAX),
                Form::Local => (0, MAX_ZONE_GAP / SECOND),
                _ => continue,
            };
            let second = (mark.time.micros() + turn).div_euclid(SECOND);
            let twins = self
                .0
                .get(&(mark.hash, second.rem_euclid(QUARTER_HOUR)))
                .filter(|twins| twins.len() <= MAX_RECURRENCE);
            for shift in
                twins.into_iter().flatten().map(|twin| twin - second).filter(|shift| shift.abs() <= bound)
            {
                votes.entry(shift).or_default().insert((mark.hash, second));
            }
        }
        let (shift, best) = votes.iter().max_by_key(|(_, records)| records.len())?;
        // Routine messages coincide by chance, so the best shift must stand well clear of the rest.
        let is_clear = votes.iter().all(|(other, records)| other == shift || records.len() * 2 < best.len());
        is_clear.then_some(shift * SECOND)
    }
}
