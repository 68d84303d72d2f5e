//! One timeline across nodes: copies removed and silences found.

use std::collections::BTreeMap;

use super::case::StepBack;
use super::{copies, timing};
use crate::model::case::Case;
use crate::model::coverage::Span;
use crate::model::table::Tables;
use crate::model::time::{Micros, Time, Window};

/// Leaves the case with each event once, and with the rows that the spacing of records gives.
pub fn merge(case: &mut Case, steps_back: Vec<StepBack>, tables: &Tables, window: Window) {
    timing::add_steps_back(case, steps_back, tables);
    copies::remove(case);
    timing::add_silences(case, tables);
    for series in &mut case.series {
        series.marks.retain(|mark| window.contains(mark.time));
    }
    case.series.retain(|series| !series.marks.is_empty());
    if let Some(until) = window.until {
        end_at(case, until);
    }
    timing::add_sources(case, tables);
    case.coverage.spans = spans(case);
}

/// Forgets what was logged after `until`, so that a fault that lasts to then counts as ongoing.
fn end_at(case: &mut Case, until: Micros) {
    let clamp = |time: Time| {
        if time.dated().is_some_and(|micros| micros > until) { Time::new(time.basis(), until) } else { time }
    };
    for place in &mut case.places {
        place.runs.retain(|run| clamp(run.first.time) == run.first.time);
        place.runs.iter_mut().for_each(|run| run.last.time = clamp(run.last.time));
    }
    case.nodes.iter_mut().for_each(|node| node.collected = node.collected.map(clamp));
}

fn spans(case: &Case) -> Vec<Span> {
    let mut spans: BTreeMap<&str, Option<(Time, Time)>> = BTreeMap::new();
    for place in case.places.iter().filter(|place| !place.runs.is_empty()) {
        let span = spans.entry(&case.nodes[place.node].name).or_default();
        for run in place.runs.iter().filter(|run| run.first.time.dated().is_some()) {
            let (first, last) = span.unwrap_or((run.first.time, run.last.time));
            *span = Some((first.min(run.first.time), last.max(run.last.time)));
        }
    }
    let span = |(node, span): (&str, Option<(Time, Time)>)| Span {
        node: node.to_owned(),
        first: span.and_then(|(first, _)| first.rfc3339()),
        last: span.and_then(|(_, last)| last.rfc3339()),
    };
    spans.into_iter().map(span).collect()
}
