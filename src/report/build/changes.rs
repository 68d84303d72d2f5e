//! What was changed, from the tables named `change.*`, and which changes came just before a fault.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::cite_row;
use crate::diagnose::profile::failing_program;
use crate::diagnose::verdict::Judged;
use crate::model::life::is_package_of;
use crate::model::report::{Change, Finding, Role};
use crate::model::time::{Basis, DAY, HOUR, MINUTE, Micros, Time};
use crate::model::value::RowId;
use crate::parse::timestamp;
use crate::query::database::Database;
use crate::util::words::one_line;

const TABLE_PREFIX: &str = "change.";
const MAX_CHANGES: usize = 200;
/// Any change this shortly before a fault is worth a look.
const JUST_BEFORE: Micros = HOUR;
/// A program feels a change to itself only at its next start.
const BEFORE_NEXT_START: Micros = 7 * DAY;
/// A package's restart of its service can fail before the package manager has logged its own step.
const LOGGED_LATE: Micros = MINUTE;
/// The clocks of two logs can be this far apart.
const COPIED_WITHIN: Micros = 10 * MINUTE;
/// How many earlier changes are tried for a copy, so that a flood of them stays cheap.
const MAX_COMPARED: usize = 1000;

struct Found {
    row: RowId,
    time: Time,
    name: String,
    summary: String,
    /// Those that tell of it.
    files: BTreeSet<usize>,
}

impl Found {
    fn since(&self, earlier: &Self) -> Micros {
        self.time.micros().zip(earlier.time.micros()).map_or(0, |(own, earlier)| own - earlier)
    }

    /// Several logs tell of one change, but a log that tells of it again a while later means another.
    fn repeats(&self, earlier: &Self, database: &Database) -> bool {
        let (own, other) = (database.place(self.row), database.place(earlier.row));
        (&self.summary, own.node) == (&earlier.summary, other.node)
            && (own.boot == other.boot || own.boot.is_empty() || other.boot.is_empty())
            && (!earlier.files.contains(&own.file) || self.since(earlier) <= MINUTE)
    }
}

pub fn list(database: &Database, findings: &[(&Finding, &Judged)]) -> Vec<Change> {
    let change = |found: Found| {
        let (place, table) =
            (database.place(found.row), &database.tables[database.group(found.row.group).table]);
        let following = findings.iter().filter_map(|(finding, judged)| {
            Some((finding.id.clone(), bearing(database, &found, finding, judged)?))
        });
        let (precedes, touches): (Vec<String>, Vec<bool>) = following.unzip();
        Some(Change {
            kind: table.name.clone(),
            time: found.time.rfc3339(),
            node: database.case.nodes[place.node].public_name().map(str::to_owned),
            precedes,
            touches_failing: touches.contains(&true),
            evidence: vec![cite_row(database, found.row)?],
            summary: found.summary,
        })
    };
    let mut changes: Vec<(usize, Change)> =
        all(database).into_iter().filter_map(change).enumerate().collect();
    changes.sort_by_key(|(order, change)| {
        std::cmp::Reverse((change.touches_failing, !change.precedes.is_empty(), *order))
    });
    changes.truncate(MAX_CHANGES);
    changes.sort_by_key(|(order, _)| *order);
    changes.into_iter().map(|(_, change)| change).collect()
}

/// In order of time. A row with a `state` is a change only if that differs from the last one of its name.
fn all(database: &Database) -> Vec<Found> {
    let tables = database.tables.iter().filter(|(_, table)| table.name.starts_with(TABLE_PREFIX));
    let time = |row: RowId| {
        timestamp::instant(&database.text(row, "at"))
            .map_or(database.mark(row).time, |at| Time::new(Basis::Stated, at))
    };
    let mut rows: Vec<(Time, RowId)> =
        tables.flat_map(|(table, _)| database.all_rows(table)).map(|row| (time(row), row)).collect();
    rows.sort_by_key(|&(time, row)| (time.micros(), database.order(row)));
    let (mut states, mut found) = (BTreeMap::new(), Vec::<Found>::new());
    for (time, row) in rows {
        let [action, name, mut before, mut after, state] =
            ["action", "name", "before", "after", "state"].map(|column| database.text(row, column));
        let place = database.place(row);
        if !state.is_empty() {
            let key = (database.group(row.group).table, place.node, place.unit.clone(), name.clone());
            let Some(previous) = states.insert(key, state.clone()).filter(|previous| *previous != state)
            else {
                continue;
            };
            (before, after) = (previous, state);
        }
        let versions = match (before.is_empty(), after.is_empty()) {
            (false, false) => format!("from {before} to {after}"),
            _ => before + &after,
        };
        let unit = if place.unit.is_empty() { String::new() } else { format!("({})", place.unit) };
        let summary = one_line(&format!("{action} {name} {versions} {unit}"));
        let change = Found { row, time, name, summary, files: BTreeSet::from([place.file]) };
        let mut recent = found
            .iter_mut()
            .rev()
            .take_while(|other| change.since(other) <= COPIED_WITHIN)
            .take(MAX_COMPARED);
        match recent.find(|other| change.repeats(other, database)) {
            Some(other) => _ = other.files.insert(place.file),
            None => found.push(change),
        }
    }
    found
}

/// Whether the change touches the finding's program; `None` if it did not come just before the finding began.
fn bearing(database: &Database, change: &Found, finding: &Finding, judged: &Judged) -> Option<bool> {
    let candidate = &judged.candidate;
    let onset = candidate.latest_episode().first.time;
    let (place, lead) = (database.place(change.row), database.place(candidate.best().lead(database)));
    let is_near =
        candidate.here.spots.iter().any(|&(node, _)| database.case.may_be_same_node(node, place.node));
    if finding.role == Role::Note || !is_near || change.time.slack(onset, place.file == lead.file).is_none() {
        return None;
    }
    let said = finding
        .last_words
        .iter()
        .chain(finding.evidence.first())
        .map(|line| line.quote.message())
        .collect::<String>();
    let touches = failing_program(database, candidate)
        .is_some_and(|name| name == &*place.unit || is_package_of(&change.name, name))
        || is_mentioned(&change.name, &said);
    (-LOGGED_LATE..=if touches { BEFORE_NEXT_START } else { JUST_BEFORE })
        .contains(&(onset.micros()? - change.time.micros()?))
        .then_some(touches)
}

/// A library's package adds the version to the name that an error gives.
fn is_mentioned(package: &str, said: &str) -> bool {
    const MIN_NAME: usize = 6;
    let stem = package.trim_end_matches(|letter: char| letter.is_ascii_digit() || "-.".contains(letter));
    stem.len() >= MIN_NAME && said.contains(stem)
}
