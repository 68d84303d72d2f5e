//! The lines of a case that read alike.

use crate::model::scan::{Level, Occurrence, Series};
use crate::model::time::Time;

/// Warnings or errors that read alike, across all files.
pub struct Shape<'c> {
    pub text: &'c str,
    pub series: Vec<usize>,
    pub count: u64,
    pub worst_level: Level,
    pub first: Time,
    /// The last line, and its series.
    pub last: Occurrence<Time>,
    pub latest: &'c Series<Time>,
}

impl<'c> Shape<'c> {
    pub fn new(text: &'c str, series: &'c Series<Time>) -> Self {
        Self {
            text,
            series: Vec::new(),
            count: 0,
            worst_level: series.key.level,
            first: series.marks[0].time,
            last: series.marks[0],
            latest: series,
        }
    }

    pub fn add(&mut self, index: usize, series: &'c Series<Time>) {
        let (first, last) = (series.marks[0], series.marks[series.marks.len() - 1]);
        self.series.push(index);
        self.count += series.marks.len() as u64 * u64::from(series.key.repeats);
        self.worst_level = self.worst_level.max(series.key.level);
        if first.time != Time::ABSENT && (self.first == Time::ABSENT || first.time < self.first) {
            self.first = first.time;
        }
        if last.time >= self.last.time {
            (self.last, self.latest) = (last, series);
        }
    }
}
