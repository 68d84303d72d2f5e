//! An event of the HTML timeline: a burst or a change, in words and with its own citation.

use indexmap::IndexSet;
use serde::Serialize;

use super::bursts::{Burst, Cutter};
use crate::model::case::NodeId;
use crate::model::quote::{MessagePart, Quote, shorten};
use crate::model::report::Change;
use crate::model::scan::{RowValues, Series, Tone};
use crate::model::time::Time;
use crate::model::value::Value;
use crate::parse::{fields, timestamp};
use crate::report::mask::{Masker, maskable};
use crate::scan::series::shape::{self, OTHER_SHAPES};
use crate::timeline::marker::Marker;

const MAX_SUMMARY: usize = 240;

#[derive(Default, Serialize)]
pub struct Event {
    start: i64,
    end: i64,
    lane: usize,
    kind: String,
    program: String,
    count: usize,
    /// The ids of the findings and leads that it belongs to.
    subjects: Vec<String>,
    summary: String,
    /// Its first line.
    file: usize,
    line: u32,
    /// That line; empty if it was not kept.
    text: String,
    trouble: bool,
    change: bool,
}

maskable!(Event {
    program
    ; multiline: summary, text
    ; own: start, end, lane, kind, count, subjects, file, line, trouble, change
});

impl Event {
    pub fn order(&self) -> (i64, usize, u32) {
        (self.start, self.file, self.line)
    }
}

pub struct Writer<'a> {
    pub cutter: &'a Cutter<'a>,
    pub masker: Masker<'a>,
    pub nodes: &'a IndexSet<NodeId>,
    /// Masked, as the paths of the report's citations are.
    pub files: IndexSet<String>,
}

impl Writer<'_> {
    pub fn event(&mut self, burst: &Burst) -> Option<Event> {
        let Cutter { case, tables, axis, subjects, .. } = self.cutter;
        let series = &case.series[burst.series];
        let (place, first) = (case.place_of(series), burst.marks[0]);
        let row = self.cutter.shown_row(series);
        let row = row.or(series.key.hits.first().filter(|_| series.key.shape.is_none()));
        let raw = series.quote_near(first.line)?;
        // Masked before it is cut, since a cut can part a secret from the words that mark it.
        let nearest = self.masker.quote(raw);
        let marker = row.and_then(|row| Marker::of(row, tables));
        let summary = (marker.map(|marker| marker.to_string()))
            .or_else(|| self.spread_row(row?, raw))
            .unwrap_or_else(|| summary(series, &nearest, first.line));
        let kind = match (row, series.key.tone) {
            (Some(row), _) => &tables[row.table].name,
            (None, Tone::Trouble) => "warning",
            (None, Tone::Noise) => "harmless",
            (None, Tone::BeforeExit) => "before exit",
        };
        Some(Event {
            start: (burst.start - marker.map_or(0, Marker::lead)) / 1000,
            end: axis.place(burst.marks.last()?.time)? / 1000,
            lane: self.nodes.get_index_of(&place.node)?,
            kind: kind.to_owned(),
            program: place.speakers().next().unwrap_or_default().to_owned(),
            count: burst.marks.len() * series.key.repeats as usize,
            subjects: subjects.get(&burst.series).cloned().unwrap_or_default(),
            summary: shorten(&summary, MAX_SUMMARY),
            file: self.files.insert_full(self.masker.line(&case.files[place.file].path)).0,
            line: first.line,
            text: if nearest.line == first.line { nearest.text } else { String::new() },
            trouble: series.is_trouble(),
            change: false,
        })
    }

    /// The values of a row that its line holds only a part of, as in a JSON document.
    fn spread_row(&self, row: &RowValues, raw: &Quote) -> Option<String> {
        let columns = self.cutter.tables[row.table].column_names().zip(row.values.iter());
        let cells: Vec<_> = columns.filter(|(_, value)| !value.is_empty()).collect();
        let is_spread = matches!(raw.message, MessagePart::Whole)
            && cells.iter().any(|(_, value)| !raw.text.contains(value.as_str()));
        is_spread.then(|| {
            let secrets = self.masker.secret_texts(&raw.text);
            let cell = |(name, value): &(&str, &Value)| {
                format!("{name}={}", self.masker.line_without(&value.to_string(), &secrets))
            };
            self.masker.line(&cells.iter().map(cell).collect::<Vec<_>>().join(" "))
        })
    }

    /// Marks the event of its line. A row of a command's output, such as `snap changes`, has none yet.
    pub fn mark_change(&mut self, change: &Change, events: &mut Vec<Event>) -> Option<()> {
        let (cited, time) = (change.evidence.first()?, timestamp::instant(change.time.as_deref()?)? / 1000);
        let file = self.files.insert_full(cited.path.clone()).0;
        if let Some(event) = events.iter_mut().find(|event| (event.file, event.line) == (file, cited.line)) {
            event.change = true;
            return Some(());
        }
        let name = |node: NodeId| Some(self.masker.line(self.cutter.case.nodes[node].public_name()?));
        let lane = self.nodes.iter().position(|&node| name(node) == change.node)?;
        events.extend((!self.cutter.axis.undated).then(|| Event {
            start: time,
            end: time,
            lane,
            kind: change.kind.clone(),
            count: 1,
            summary: shorten(&change.summary, MAX_SUMMARY),
            file,
            line: cited.line,
            text: cited.text.clone(),
            change: true,
            ..Event::default()
        }));
        Some(())
    }
}

/// What `line` says. If it was not kept, that is what it shares with `nearest`, with `#` for the rest.
fn summary(series: &Series<Time>, nearest: &Quote, line: u32) -> String {
    match () {
        () if nearest.line == line => fields::gist(nearest.message()).into_owned(),
        () if series.key.shape.as_deref() == Some(OTHER_SHAPES) => OTHER_SHAPES.to_owned(),
        () => shape::of(nearest.message()),
    }
}
