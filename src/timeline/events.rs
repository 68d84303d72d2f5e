//! The events of a case in order, filtered, with bursts collapsed.

use std::io;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::burst;
use super::filter::Filter;
use super::marker::Marker;
use super::spill::{self, Rows, Spill, Store, Stored};
use crate::model::case::{Case, CaseNode, Place};
use crate::model::scan::{Level, RowValues};
use crate::model::table::Tables;
use crate::model::time::{Micros, Time};
use crate::resolve::clock::file_clock::FileClock;
use crate::scan::series::shape;

/// The kind of a record that matches no table.
pub const PLAIN_KIND: &str = "log";
/// Past this many, bursts start afresh, so that memory stays bounded.
const MAX_OPEN_BURSTS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct TimelineEvent<'c> {
    pub time: Time,
    pub time_text: String,
    pub node: &'c CaseNode,
    pub level: Level,
    pub kind: String,
    pub message: String,
    pub fields: IndexMap<String, serde_json::Value>,
    pub count: u32,
    pub path: &'c str,
    pub line: u32,
}

/// Where a chosen event is, and when. Only this much of it is kept in memory.
#[derive(Clone, Copy)]
struct Entry {
    time: Time,
    file: u32,
    line: u32,
    offset: u64,
}

/// Offsets from here on are indexes into `markers`.
const MARKER_OFFSET: u64 = 1 << 62;

pub struct Timeline<'c> {
    case: &'c Case,
    filter: &'c Filter,
    store: Store,
    entries: Vec<Entry>,
    markers: Vec<TimelineEvent<'c>>,
}

/// The first row of a wanted kind.
fn wanted_row(rows: Rows, filter: &Filter) -> Option<(String, IndexMap<String, serde_json::Value>)> {
    let plain = rows.is_empty().then(|| (PLAIN_KIND.to_owned(), IndexMap::new()));
    rows.into_iter().chain(plain).find(|(kind, _)| filter.admits_kind(kind))
}

impl<'c> TimelineEvent<'c> {
    /// Has no time or text yet.
    fn new(case: &'c Case, place: &Place, rows: Rows, filter: &Filter) -> Option<Self> {
        let (kind, mut fields) = wanted_row(rows, filter)?;
        for (name, value) in [("unit", &place.unit), ("pod", &place.pod), ("program", &place.program)] {
            if !value.is_empty() {
                fields.entry(name.to_owned()).or_insert_with(|| (**value).into());
            }
        }
        Some(Self {
            time: Time::ABSENT,
            time_text: String::new(),
            node: &case.nodes[place.node],
            level: Level::Info,
            kind,
            message: String::new(),
            fields,
            count: 1,
            path: &case.files[place.file].path,
            line: 0,
        })
    }
}

impl<'c> Timeline<'c> {
    /// `file_ids` maps the spill's file numbers to the case's.
    pub fn new(
        case: &'c Case,
        tables: &Tables,
        clocks: &[FileClock],
        spill: Spill,
        file_ids: &[u32],
        filter: &'c Filter,
    ) -> io::Result<Self> {
        let wanted_places: Vec<bool> =
            case.places.iter().map(|place| filter.admits_place(case, place)).collect();
        let (originals, mut entries) = ((!filter.all).then(|| originals(case, tables)), Vec::new());
        let store = spill.sift(|offset, stored| {
            let (file, line) = (file_ids[stored.file as usize], stored.line);
            let Some(first_place) = case.files.get(file as usize).map(|file| file.first_place) else {
                return Ok(());
            };
            if wanted_places[first_place + stored.origin as usize]
                && originals.as_ref().is_none_or(|originals| originals.contains(&(file, line)))
                && filter.admits_message(stored.level, stored.message)
            {
                let time = clocks[file as usize].time(line, stored.stamp);
                if filter.admits_times(file as usize, time, time)
                    && (filter.kinds.is_none() || wanted_row(stored.rows()?, filter).is_some())
                {
                    entries.push(Entry { time, file, line, offset });
                }
            }
            Ok(())
        })?;
        let mut timeline = Self { case, filter, store, entries, markers: Vec::new() };
        if !filter.all {
            timeline.add_markers(tables, &wanted_places);
        }
        // Records without a time go last, in file order.
        timeline.entries.sort_unstable_by_key(|entry| {
            (entry.time.micros().unwrap_or(Micros::MAX), entry.file, entry.line, entry.offset)
        });
        Ok(timeline)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn for_each(mut self, mut emit: impl FnMut(TimelineEvent<'c>) -> io::Result<()>) -> io::Result<()> {
        let counts = if self.filter.all { None } else { Some(self.burst_counts()?) };
        for index in 0..self.entries.len() {
            let count = counts.as_ref().map_or(1, |counts| counts[index]);
            if let Some(event) = if count > 0 { self.event(index)? } else { None } {
                emit(TimelineEvent { count, ..event })?;
            }
        }
        Ok(())
    }

    /// For each entry, how many events it stands for; zero if an earlier one stands for it.
    fn burst_counts(&mut self) -> io::Result<Vec<u32>> {
        let mut counts = vec![0; self.entries.len()];
        let mut open: FxHashMap<String, (usize, Micros)> = FxHashMap::default();
        for index in 0..self.entries.len() {
            let Some(event) = self.event(index)? else { continue };
            let now = event.time.micros().unwrap_or(Micros::MAX);
            if open.len() > MAX_OPEN_BURSTS {
                open.clear();
            }
            let likeness = format!(
                "{} {} {:?} {}",
                event.node.name,
                event.kind,
                event.fields,
                shape::of(&event.message)
            );
            let (first, last) = open.entry(likeness).or_insert((index, now));
            if !burst::continues(*last, now) {
                *first = index;
            }
            *last = now;
            counts[*first] += 1;
        }
        Ok(counts)
    }

    fn event(&mut self, index: usize) -> io::Result<Option<TimelineEvent<'c>>> {
        let Entry { time, file, line, offset } = self.entries[index];
        if let Some(marker) = offset.checked_sub(MARKER_OFFSET) {
            return Ok(Some(self.markers[marker as usize].clone()));
        }
        let stored @ Stored { origin, level, time_text, message, .. } = self.store.get(offset)?;
        let place = &self.case.places[self.case.files[file as usize].first_place + origin as usize];
        let [time_text, message] =
            [time_text, message].map(|text| String::from_utf8_lossy(text).into_owned());
        let event = TimelineEvent::new(self.case, place, stored.rows()?, self.filter);
        Ok(event.map(|event| TimelineEvent { time, time_text, level, message, line, ..event }))
    }

    fn add_markers(&mut self, tables: &Tables, wanted_places: &[bool]) {
        let (case, filter) = (self.case, self.filter);
        for series in case.series.iter().filter(|series| wanted_places[series.key.place as usize]) {
            let Some(marker) = series.key.hits.first().and_then(|hit| Marker::of(hit, tables)) else {
                continue;
            };
            let (place, mark, message) = (case.place_of(series), series.marks[0], marker.to_string());
            let (time, line, level) = (mark.time, mark.line, series.key.level);
            let is_wanted = filter.admits_times(place.file, time, time)
                && filter.admits_message(level, message.as_bytes());
            let event = TimelineEvent::new(case, place, spill::rows_of(&series.key.hits, tables), filter);
            if let Some(event) = event.filter(|_| is_wanted) {
                let (offset, time_text) =
                    (MARKER_OFFSET + self.markers.len() as u64, series.samples[0].quote.time_text.clone());
                self.entries.push(Entry { time, file: place.file as u32, line, offset });
                self.markers.push(TimelineEvent { time, time_text, level, message, line, ..event });
            }
        }
    }
}

/// The file and line of every row that is not a copy.
fn originals(case: &Case, tables: &Tables) -> FxHashSet<(u32, u32)> {
    let is_matched = |hit: &RowValues| tables[hit.table].on_timeline && Marker::of(hit, tables).is_none();
    let lines =
        case.series.iter().filter(|series| series.key.hits.iter().any(is_matched)).flat_map(|series| {
            let file = case.place_of(series).file as u32;
            series.marks.iter().map(move |mark| (file, mark.line))
        });
    lines.collect()
}
