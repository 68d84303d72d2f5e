//! Joins the scans of a file's chunks, in order and within bounds.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::activity::add_run;
use super::shape::{OTHER_SHAPES, TROUBLE_WORDS};
use crate::model::limits::{Limit, Limits};
use crate::model::quote::{head, shorten};
use crate::model::scan::{Level, Occurrence, Origin, Sample, Scan, Series, SeriesKey};
use crate::model::table::TableId;
use crate::model::time::Stamp;
use crate::pattern::literal_set::LiteralSet;

/// Rows kept whole at each end of a series.
const SAMPLES_PER_END: usize = 4;
/// How many shapes stay when twice as many have gathered.
const MAX_SHAPES: usize = 2048;
/// Past this many series of each kind, a file's further ones keep only their first and last line.
const MAX_RICH_SERIES: usize = 1024;
/// Of a line beside one of those.
const MAX_BRIEF_CONTEXT: usize = 240;
/// A table with no more than this share of the limit is not what crowds a file.
const FAIR_SHARE: u64 = 50;
/// Words of a status that is not the usual one, beside those of a complaint.
const UNWELL_STATES: [&str; 9] =
    ["fail", "backoff", "blocked", "lost", "notready", "pending", "unknown", "killed", "evicted"];
pub const MAX_PROSE: usize = 16 * 1024;

/// Drops the middle of a series' samples. A mere shape needs only its first and last.
pub fn trim_samples<T>(samples: &mut Vec<T>, key: &SeriesKey) {
    trim_to_ends(samples, if key.hits.is_empty() { 1 } else { SAMPLES_PER_END });
}

fn trim_to_ends<T>(samples: &mut Vec<T>, per_end: usize) {
    if samples.len() > 2 * per_end {
        samples.drain(per_end..samples.len() - per_end);
    }
}

struct Rows {
    marks: Vec<Occurrence<Stamp>>,
    samples: Vec<Sample>,
    /// It looks like trouble, and so is among the last to be dropped.
    is_unwell: bool,
    is_rich: bool,
}

impl Rows {
    fn last_line(&self) -> u32 {
        self.marks.last().map_or(0, |mark| mark.line)
    }
}

fn is_unwell(series: &Series<Stamp>) -> bool {
    static WORDS: LazyLock<LiteralSet> = LazyLock::new(|| {
        LiteralSet::new(TROUBLE_WORDS.iter().chain(&UNWELL_STATES).map(|word| (0, word.bytes())))
    });
    let is_telling = |sample: &Sample| {
        let mut has_word = false;
        WORDS.search(sample.quote.text.as_bytes(), |_, _| has_word = true);
        has_word
    };
    series.key.shape.is_some() || series.samples.first().is_some_and(is_telling)
}

/// The shape of a series that is nothing but that.
fn mere_shape(key: &SeriesKey) -> Option<&Arc<str>> {
    key.shape.as_ref().filter(|shape| key.hits.is_empty() && ***shape != *OTHER_SHAPES)
}

#[derive(Default)]
pub struct Merger {
    scan: Scan,
    origins: IndexSet<Origin, FxBuildHasher>,
    series: IndexMap<SeriesKey, Rows, FxBuildHasher>,
    shapes: FxHashSet<Arc<str>>,
    /// How many series there have been that look well, and that do not.
    counts: [usize; 2],
    rows: u64,
}

impl Merger {
    /// Gives the file's index for each of the chunk's origins.
    pub fn append(&mut self, chunk: Scan, limits: &Limits) -> Vec<u32> {
        let origins: Vec<u32> = chunk.origins.into_iter().map(|origin| self.intern(origin, limits)).collect();
        for (runs, &origin) in chunk.runs.into_iter().zip(&origins) {
            runs.into_iter().for_each(|run| add_run(&mut self.scan.runs[origin as usize], run, |_| {}));
        }
        for mut series in chunk.series {
            series.key.place = origins[series.key.place as usize];
            self.rows += series.marks.len() as u64;
            self.add_series(series);
        }
        if self.shapes.len() > 2 * MAX_SHAPES {
            self.fold_oldest_shapes();
        }
        if self.series.len() as u64 > limits.max_distinct {
            self.drop_oldest_series(limits);
        }
        let mut clock = chunk.clock;
        for (origin, _) in clock.steps.iter_mut().filter_map(|step| step.witness.as_mut()) {
            *origin = origins[*origin as usize];
        }
        self.scan.clock.append(clock);
        self.scan.lines = chunk.lines;
        self.scan.records += chunk.records;
        self.scan.prose.push_str(head(&chunk.prose, MAX_PROSE.saturating_sub(self.scan.prose.len())));
        self.add_problems(chunk.problems);
        origins
    }

    pub fn rows(&self) -> u64 {
        self.rows
    }

    pub fn add_problems(&mut self, problems: Vec<String>) {
        self.scan.problems.extend(problems);
        self.scan.problems.sort();
        self.scan.problems.dedup();
    }

    fn intern(&mut self, mut origin: Origin, limits: &Limits) -> u32 {
        if self.origins.len() as u64 >= limits.max_distinct && !self.origins.contains(&origin) {
            let what = "later lines are not told apart by host, unit or program: the number of those";
            self.add_problems(vec![limits.exceeded(Limit::Distinct, what)]);
            origin = Origin::default();
        }
        let (index, is_new) = self.origins.insert_full(origin);
        if is_new {
            self.scan.runs.push(Vec::new());
        }
        index as u32
    }

    fn add_series(&mut self, series: Series<Stamp>) {
        if !self.series.contains_key(&series.key) {
            self.shapes.extend(mere_shape(&series.key).cloned());
            let is_unwell = is_unwell(&series);
            let count = &mut self.counts[usize::from(is_unwell)];
            *count += usize::from(!series.key.hits.is_empty());
            let is_rich = *count <= MAX_RICH_SERIES;
            self.series.insert(
                series.key.clone(),
                Rows { marks: Vec::new(), samples: Vec::new(), is_unwell, is_rich },
            );
        }
        let Series { key, marks, mut samples } = series;
        let rows = &mut self.series[&key];
        for quote in samples.iter_mut().map(|sample| &mut sample.quote).filter(|_| !rows.is_rich) {
            if !rows.is_unwell {
                (quote.before, quote.after) = Default::default();
            }
            let context = quote.before.iter_mut().chain(&mut quote.after);
            for line in context.filter(|line| line.len() > MAX_BRIEF_CONTEXT) {
                *line = shorten(line, MAX_BRIEF_CONTEXT);
            }
        }
        if rows.marks.is_empty() {
            (rows.marks, rows.samples) = (marks, samples);
        } else {
            rows.marks.extend(marks);
            rows.samples.extend(samples);
        }
        trim_to_ends(
            &mut rows.samples,
            if rows.is_rich && !key.hits.is_empty() { SAMPLES_PER_END } else { 1 },
        );
        rows.samples.shrink_to_fit();
    }

    /// Counts together the warnings that were last seen longest ago. A fatal line is the best lead there is, and
    /// goes last.
    fn fold_oldest_shapes(&mut self) {
        let mut ranks: FxHashMap<Arc<str>, (bool, u32)> = FxHashMap::default();
        for (key, rows) in &self.series {
            let Some(shape) = mere_shape(key) else { continue };
            let rank = ranks.entry(shape.clone()).or_default();
            *rank = (*rank).max((key.level == Level::Fatal, rows.last_line()));
        }
        let mut ranked = Vec::from_iter(ranks);
        ranked.sort_unstable_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
        self.shapes = ranked.into_iter().take(MAX_SHAPES).map(|(shape, _)| shape).collect();
        let is_old =
            |key: &SeriesKey, _: &mut Rows| mere_shape(key).is_some_and(|shape| !self.shapes.contains(shape));
        for (key, Rows { marks, samples, .. }) in Vec::from_iter(self.series.extract_if(.., is_old)) {
            self.add_series(Series {
                key: SeriesKey { shape: Some(OTHER_SHAPES.into()), ..key },
                marks,
                samples,
            });
        }
    }

    /// Makes room for a quarter of the limit, at the cost of what is oldest and looks well in the crowded tables.
    fn drop_oldest_series(&mut self, limits: &Limits) {
        let table_of = |key: &SeriesKey| key.hits.first().map(|hit| hit.table);
        let mut counts: FxHashMap<Option<TableId>, u64> = FxHashMap::default();
        self.series.keys().for_each(|key| *counts.entry(table_of(key)).or_default() += 1);
        let rank = |key: &SeriesKey, rows: &Rows| {
            let is_rare = counts[&table_of(key)] <= limits.max_distinct / FAIR_SHARE;
            Reverse((is_rare, rows.is_unwell, rows.last_line()))
        };
        let mut ranks: Vec<_> = self.series.iter().map(|(key, rows)| rank(key, rows)).collect();
        let (_, &mut last_kept, _) = ranks.select_nth_unstable((limits.max_distinct * 3 / 4) as usize);
        self.series.retain(|key, rows| rank(key, rows) <= last_kept);
        let what = "the oldest rows that show no trouble were dropped: the number of distinct rows";
        self.add_problems(vec![limits.exceeded(Limit::Distinct, what)]);
    }

    pub fn finish(mut self) -> Scan {
        // Which shapes stay must not depend on where the last chunk began.
        if self.shapes.len() > MAX_SHAPES {
            self.fold_oldest_shapes();
        }
        self.scan.series.reserve_exact(self.series.len());
        for (key, Rows { mut marks, samples, .. }) in self.series {
            // Series that were folded together have their lines out of order.
            if !marks.is_sorted_by_key(|mark| mark.line) {
                marks.sort_unstable_by_key(|mark| mark.line);
            }
            marks.shrink_to_fit();
            self.scan.series.push(Series { key, marks, samples });
        }
        self.scan.origins = self.origins.into_iter().collect();
        self.scan.origins.shrink_to_fit();
        self.scan.runs.shrink_to_fit();
        self.scan.runs.iter_mut().for_each(Vec::shrink_to_fit);
        self.scan.clock.ends.shrink_to_fit();
        self.scan
    }
}
