//! Rows that come from when records were written rather than from what they say.

use std::collections::{BTreeMap, BTreeSet};

use super::case::StepBack;
use crate::model::case::{Case, NodeId, Place};
use crate::model::quote::Quote;
use crate::model::scan::{BUSY_RECORDS, Level, Occurrence, RowValues, Run, Sample, Series, SeriesKey, Tone};
use crate::model::table::{Known, Tables};
use crate::model::time::{MINUTE, Micros, SECOND, Time};
use crate::model::value::Value;

const MIN_SILENCE: Micros = MINUTE;
/// How soon before a silence a busy source must have written, and how soon after it.
const EDGE: Micros = MINUTE;

fn add_row(
    case: &mut Case,
    tables: &Tables,
    table: Known,
    place: usize,
    time: Time,
    quote: Quote,
    cells: &[(&str, Value)],
) {
    let Some(table) = tables.known(table) else { return };
    let hits = vec![RowValues { table, values: tables[table].row(cells.iter().cloned()).into() }];
    let key = SeriesKey {
        place: place as u32,
        hits: hits.clone(),
        level: Level::Info,
        shape: None,
        tone: Tone::default(),
        repeats: 1,
        snapshot: None,
    };
    case.series.push(Series {
        key,
        marks: vec![Occurrence { time, line: quote.line, hash: 0 }],
        samples: vec![Sample { quote, hits }],
    });
}

pub fn add_steps_back(case: &mut Case, steps: Vec<StepBack>, tables: &Tables) {
    for step in steps.into_iter().filter(|step| step.length > MINUTE) {
        // Whole seconds, so that copies in syslog and the journal have equal values.
        let length = Value::Duration(step.length / SECOND * SECOND);
        add_row(
            case,
            tables,
            Known::StepBack,
            step.place as usize,
            step.time,
            step.quote,
            &[("length", length)],
        );
    }
}

pub fn add_sources(case: &mut Case, tables: &Tables) {
    for index in 0..case.places.len() {
        let runs = &case.places[index].runs;
        let Some((first, quote)) = runs.first().and_then(|run| Some((run.first.time, run.opening.clone()?)))
        else {
            continue;
        };
        let last = runs.iter().map(|run| run.last.time).max().and_then(Time::micros);
        let span = last.zip(first.micros()).map_or(0, |(last, first)| last - first);
        let records = runs.iter().map(|run| run.records as i64).sum();
        add_row(
            case,
            tables,
            Known::Source,
            index,
            first,
            *quote,
            &[("records", Value::Int(records)), ("span", Value::Duration(span))],
        );
    }
}

struct Activity<'a> {
    start: Micros,
    end: Micros,
    place: usize,
    run: &'a Run<Time>,
}

pub fn add_silences(case: &mut Case, tables: &Tables) {
    let mut by_node: BTreeMap<NodeId, Vec<Activity>> = BTreeMap::new();
    for (index, place) in case.places.iter().enumerate() {
        for run in &place.runs {
            if let Some((start, end)) = run.first.time.micros().zip(run.last.time.micros()) {
                by_node.entry(place.node).or_default().push(Activity { start, end, place: index, run });
            }
        }
    }
    let silences: Vec<_> =
        by_node.into_values().flat_map(|activity| silences(activity, &case.places)).collect();
    for (place, time, quote, cells) in silences {
        add_row(case, tables, Known::Silence, place, time, quote, &cells);
    }
}

type Silence = (usize, Time, Quote, [(&'static str, Value); 2]);

/// The gaps in all of one node's activity that interrupt at least one busy source.
fn silences(mut activity: Vec<Activity>, places: &[Place]) -> Vec<Silence> {
    activity.sort_by_key(|run| (run.start, run.place));
    // Copies of one log in several files are one source.
    let source = |run: &Activity| {
        let place = &places[run.place];
        (&place.pod, &place.unit, &place.program)
    };
    let (mut found, mut reached, mut stretch_start) = (Vec::new(), Micros::MIN, 0);
    for (index, next) in activity.iter().enumerate() {
        if index > 0 && next.start - reached >= MIN_SILENCE {
            let was_busy = |run: &&Activity| run.run.records >= BUSY_RECORDS && reached - run.end <= EDGE;
            let busy: BTreeSet<_> =
                activity[stretch_start..index].iter().filter(was_busy).map(source).collect();
            let resumed: Vec<_> = activity[index..]
                .iter()
                .take_while(|run| run.start - next.start <= EDGE)
                .filter(|run| busy.contains(&source(run)))
                .collect();
            let sources = resumed.iter().map(|run| source(run)).collect::<BTreeSet<_>>().len();
            if let Some((run, quote)) = resumed.iter().find_map(|run| Some((run, run.run.opening.clone()?))) {
                let cells = [
                    ("length", Value::Duration(next.start - reached)),
                    ("sources", Value::Int(sources as i64)),
                ];
                found.push((run.place, run.run.first.time, *quote, cells));
            }
            stretch_start = index;
        }
        reached = reached.max(next.end);
    }
    found
}
