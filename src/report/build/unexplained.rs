//! The warnings and errors that no finding accounts for, best lead first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use rayon::prelude::*;

use super::evidence::cite;
use super::lead_rank::{Lead, Ranker};
use super::shape::Shape;
use crate::model::case::Case;
use crate::model::report::{Evidence, Unexplained};
use crate::model::scan::{Series, Tone};
use crate::model::time::Time;
use crate::report::mask::Masker;
use crate::scan::series::shape::{self, OTHER_SHAPES};

const MAX_SHAPES: usize = 50;
/// Patterns are compiled on demand, so only the best leads are tried against the wrappers.
const MAX_TRIED: usize = 200;
/// Of one error.
const MAX_LINES: usize = 4;
const MAX_HARMLESS: usize = 3;

/// Every shape of a case, for use as a baseline.
pub fn shapes_of(case: &Case) -> HashSet<String> {
    let shapes = case.series.iter().filter_map(|series| series.key.shape.as_deref());
    shapes.filter(|&shape| shape != OTHER_SHAPES).map(str::to_owned).collect()
}

/// `accounted` holds the series that are evidence of a finding.
pub fn leads(
    ranker: &Ranker,
    accounted: &BTreeSet<usize>,
    baseline: &HashSet<String>,
    masker: Masker,
) -> Vec<(Lead, Unexplained)> {
    let case = ranker.database.case;
    let mut shapes: BTreeMap<&str, Shape> = BTreeMap::new();
    for (index, series) in case
        .series
        .iter()
        .enumerate()
        .filter(|(index, _)| !accounted.contains(index) && ranker.is_lead(*index))
    {
        if let Some(text) = series
            .key
            .shape
            .as_deref()
            .filter(|&text| !baseline.contains(text) && text.contains(char::is_alphabetic))
        {
            shapes.entry(text).or_insert_with(|| Shape::new(text, series)).add(index, series);
        }
    }
    let mut ranked: Vec<(Lead, Shape)> =
        shapes.into_values().map(|shape| (ranker.lead(&shape), shape)).collect();
    ranked.sort_by_cached_key(|(lead, shape)| (*lead, ranker.weight(shape), Reverse(shape.count)));
    let overflow = ranked.pop_if(|(lead, _)| *lead == Lead::Uncounted);
    ranked.truncate(MAX_TRIED);
    let mut errors = as_errors(case, ranked);
    for (lead, lines) in &mut errors {
        if lines.iter().all(|shape| ranker.is_wrapper(shape)) {
            *lead = Lead::Wrapper;
        }
    }
    errors.retain(|(lead, _)| *lead != Lead::Wrapper || !ranker.has_findings());
    errors.sort_by_key(|(lead, _)| *lead);
    let shown = errors.into_iter().take(MAX_SHAPES).chain(overflow.map(|(lead, shape)| (lead, vec![shape])));
    Vec::from_iter(shown)
        .into_par_iter()
        .map(|(lead, lines)| (lead, unexplained(case, lead, &lines, masker)))
        .collect()
}

/// Puts the lines of one error under the best of them, which comes first.
fn as_errors<'c>(case: &Case, ranked: Vec<(Lead, Shape<'c>)>) -> Vec<(Lead, Vec<Shape<'c>>)> {
    let continues = |a: &Shape, b: &Shape| {
        let (own, other) = (case.place_of(a.latest), case.place_of(b.latest));
        let is_one_record = a.last.time == b.last.time && (a.last.time == Time::ABSENT || a.count == b.count);
        (own.file, own.section, &own.program, &own.unit)
            == (other.file, other.section, &other.program, &other.unit)
            && is_one_record
            && a.last.line.abs_diff(b.last.line) == 1
    };
    let mut errors: Vec<(Lead, Vec<Shape>)> = Vec::new();
    for (lead, shape) in ranked {
        match errors
            .iter_mut()
            .find(|(_, lines)| lines.len() < MAX_LINES && lines.iter().any(|line| continues(line, &shape)))
        {
            Some((_, lines)) => lines.push(shape),
            None => errors.push((lead, vec![shape])),
        }
    }
    errors
}

fn latest_line(case: &Case, series: &Series<Time>) -> Evidence {
    cite(case, case.place_of(series), series.last_quote())
}

fn unexplained(case: &Case, lead: Lead, lines: &[Shape], masker: Masker) -> Unexplained {
    let shape = &lines[0];
    let places = || shape.series.iter().map(|&series| case.place_of(&case.series[series]));
    let mut evidence: Vec<Evidence> = lines.iter().map(|line| latest_line(case, line.latest)).collect();
    let masked = masker.quote(&evidence[0].quote);
    // Masking the digits of a secret hides it from the patterns, and leaves its letters.
    let has_secret = lead != Lead::Uncounted && masked.text != evidence[0].quote.text;
    evidence.sort_by_key(|line| line.line);
    let distinct = |names: &mut dyn Iterator<Item = &str>| {
        names.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
    };
    Unexplained {
        shape: if has_secret { shape::of(masked.message()) } else { shape.text.to_owned() },
        message: masked.message().to_owned(),
        programs: distinct(&mut places().filter_map(|place| place.speakers().next())),
        first_seen: shape.first.rfc3339(),
        last_seen: shape.last.time.rfc3339(),
        count: shape.count,
        nodes: distinct(&mut places().filter_map(|place| case.nodes[place.node].public_name())),
        reason: lead.reason(shape).to_owned(),
        evidence,
        series: lines.iter().flat_map(|line| &line.series).copied().collect(),
    }
}

/// Someone who pastes a warning wants to know what it means.
pub fn harmless(case: &Case) -> Vec<Evidence> {
    const MAX_PASTE_LINES: u32 = 200;
    let is_pasted = |series: &Series<Time>| {
        let file = &case.files[case.place_of(series).file];
        file.is_loose() && file.lines < MAX_PASTE_LINES
    };
    let noise = case
        .series
        .iter()
        .filter(|series| series.key.shape.is_some() && series.key.tone == Tone::Noise && is_pasted(series));
    noise.take(MAX_HARMLESS).map(|series| latest_line(case, series)).collect()
}
