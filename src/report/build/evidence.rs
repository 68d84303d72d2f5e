//! Chooses the few lines that prove a finding.

use std::collections::BTreeSet;

use crate::diagnose::candidate::Candidate;
use crate::model::case::{Case, Place};
use crate::model::quote::Quote;
use crate::model::report::Evidence;
use crate::model::value::RowId;
use crate::query::database::Database;

pub const MAX_EVIDENCE: usize = 10;
/// From the rows of one table.
const MAX_PER_LIST: usize = 3;

pub fn cite(case: &Case, place: &Place, quote: &Quote) -> Evidence {
    Evidence {
        path: case.files[place.file].path.to_string(),
        line: quote.line,
        text: quote.text.trim().to_owned(),
        node: case.nodes[place.node].public_name().map(str::to_owned),
        quote: quote.clone(),
    }
}

/// The row's own line if it was kept, or else the nearest kept line that gave the same row.
pub fn quote_of<'c>(database: &Database<'c>, row: RowId) -> Option<&'c Quote> {
    database.series(row).quote_near(database.mark(row).line)
}

pub fn cite_row(database: &Database, row: RowId) -> Option<Evidence> {
    Some(cite(database.case, database.place(row), quote_of(database, row)?))
}

/// Every list gives one item before any gives a second.
pub fn in_turn<T>(lists: &[Vec<T>]) -> impl Iterator<Item = &T> {
    let turns = lists.iter().map(Vec::len).max().unwrap_or(0);
    (0..turns).flat_map(move |turn| lists.iter().filter_map(move |items| items.get(turn)))
}

/// The first row; then the first of each other node, or of each other form; then the last.
fn pick_examples(database: &Database, rows: &[RowId]) -> Vec<RowId> {
    let (mut groups, mut nodes) = (BTreeSet::new(), BTreeSet::new());
    let firsts = rows.iter().copied().filter(|row| groups.insert(row.group));
    let (mut chosen, others): (Vec<RowId>, Vec<RowId>) =
        firsts.partition(|&row| nodes.insert(database.place(row).node));
    chosen.extend(others.first().into_iter().chain(rows.last()));
    chosen.truncate(MAX_PER_LIST);
    chosen
}

/// Raw lines, best first.
pub fn choose<'c>(database: &Database<'c>, candidate: &Candidate) -> Vec<(&'c Place, &'c Quote)> {
    let detections = candidate.detections.iter().take(MAX_EVIDENCE);
    let lists =
        detections.flat_map(|detection| std::iter::once(&detection.rows[..]).chain(detection.cited()));
    let lists: Vec<Vec<RowId>> = lists.map(|rows| pick_examples(database, rows)).collect();
    // A fault between nodes is shown by both sides.
    let node = |row: &RowId| database.place(*row).node;
    let sides = lists.first().and_then(|rows| rows.get(..2)).filter(|rows| node(&rows[0]) != node(&rows[1]));
    let mut seen = BTreeSet::new();
    // The row that the words come from is cited first.
    let lead = candidate.rule.has_episodes().then(|| candidate.best().lead(database));
    let lines = (lead.into_iter().chain(sides.into_iter().flatten().chain(in_turn(&lists)).copied()))
        .filter_map(|row| Some((database.place(row), quote_of(database, row)?)));
    lines
        .filter(|(place, quote)| !quote.text.trim().is_empty() && seen.insert((place.file, quote.line)))
        .take(MAX_EVIDENCE)
        .collect()
}
