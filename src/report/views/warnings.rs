//! How many warnings and errors each node logged over time. Every line counts, whether it is an event or not.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;

use super::bursts::Axis;
use crate::model::case::{Case, NodeId};
use crate::model::time::{Micros, SECOND};

/// From a second to a day, each step is this many times the last, so that they all are round.
const COARSER: [i64; 9] = [5, 3, 2, 2, 5, 3, 4, 6, 4];

#[derive(Serialize)]
pub struct Warnings {
    /// In milliseconds.
    step: i64,
    /// By lane: for each step since 1970 that has any, its number and their count.
    counts: Vec<Vec<(i64, u64)>>,
}

/// Counts by the shortest step that leaves at most `room` counts. Known noise is left out.
pub fn count(case: &Case, nodes: &IndexSet<NodeId>, axis: Axis, room: usize) -> Warnings {
    let mut lanes = vec![BTreeMap::<i64, u64>::new(); nodes.len()];
    for series in case.series.iter().filter(|series| series.is_trouble()) {
        let Some(lane) = nodes.get_index_of(&case.place_of(series).node) else {
            continue;
        };
        for time in series.marks.iter().filter_map(|mark| axis.place(mark.time)) {
            *lanes[lane].entry(time.div_euclid(SECOND)).or_default() += u64::from(series.key.repeats);
        }
    }
    let mut counts: Vec<Vec<(i64, u64)>> = lanes.into_iter().map(Vec::from_iter).collect();
    let mut step: Micros = SECOND;
    // Past a day, sixteen doublings reach over a century.
    for factor in COARSER.into_iter().chain([2; 16]) {
        if counts.iter().map(Vec::len).sum::<usize>() <= room {
            break;
        }
        counts = counts.iter().map(|lane| coarsen(lane, factor)).collect();
        step *= factor;
    }
    Warnings { step: step / 1000, counts }
}

fn coarsen(counts: &[(i64, u64)], factor: i64) -> Vec<(i64, u64)> {
    let together = counts.chunk_by(|a, b| a.0.div_euclid(factor) == b.0.div_euclid(factor));
    together.map(|part| (part[0].0.div_euclid(factor), part.iter().map(|(_, count)| count).sum())).collect()
}
