//! Compares what two nodes have installed, set and running.

use std::collections::{BTreeMap, BTreeSet};

use super::identity::Identities;
use super::side::Side;
use crate::model::life::program_key;
use crate::model::report::{Difference, DifferenceKind};
use crate::model::value::RowId;
use crate::report::build::evidence::{cite_row, quote_of};
use crate::report::mask::Masker;
use crate::util::words::one_line;

/// What stands for the value of something that is only there or not, such as a module or a bare flag.
const PRESENT: &str = "present";

/// A kind, the program whose argument it is, and a name.
type Key = (DifferenceKind, String, String);
/// Several rows can give one name: a repeated flag, or a package in two architectures.
type Values = BTreeMap<String, RowId>;

fn gather(side: &Side, identities: &Identities) -> BTreeMap<Key, Values> {
    let mut found: BTreeMap<Key, Values> = BTreeMap::new();
    for &(kind, row) in &side.properties {
        let [owner, name, value] =
            ["owner", "name", "value"].map(|column| one_line(&side.database.text(row, column)));
        let (name, value) = match kind {
            // A version can look like an address, and a package be called like a host.
            DifferenceKind::Version
            | DifferenceKind::Snap
            | DifferenceKind::Package
            | DifferenceKind::Module => (name, value),
            DifferenceKind::Argument | DifferenceKind::Sysctl => (name, identities.blank(&value)),
            _ => (identities.blank(&name), value),
        };
        found.entry((kind, program_key(&owner), name)).or_default().insert(value, row);
    }
    found
}

/// The kernel works many limits out from the size of memory, which is never quite the same.
fn are_nearly_equal(good: &str, bad: &str) -> bool {
    const LEAST_DERIVED: f64 = 1000.0;
    let is_near = |(good, bad): (&str, &str)| {
        let numbers = good.parse::<f64>().ok().zip(bad.parse::<f64>().ok());
        good == bad
            || numbers.is_some_and(|(good, bad)| good >= LEAST_DERIVED && (good - bad).abs() <= good / 100.0)
    };
    good.split(' ').count() == bad.split(' ').count() && good.split(' ').zip(bad.split(' ')).all(is_near)
}

fn are_equal(kind: DifferenceKind, good: &Values, bad: &Values) -> bool {
    let is_same = |(good, bad): (&String, &String)| {
        good == bad || (kind == DifferenceKind::Sysctl && are_nearly_equal(good, bad))
    };
    good.len() == bad.len() && good.keys().zip(bad.keys()).all(is_same)
}

pub fn differences(sides: [&Side; 2], identities: &Identities, masker: Masker) -> Vec<Difference> {
    let [good, bad] = sides.map(|side| gather(side, identities));
    // What one bundle did not collect is no difference.
    let collected = |found: &BTreeMap<Key, Values>| -> BTreeSet<(DifferenceKind, String)> {
        found.keys().map(|(kind, owner, _)| (*kind, owner.clone())).collect()
    };
    let comparable = &collected(&good) & &collected(&bad);
    let differs = |key: &&Key| match (good.get(*key), bad.get(*key)) {
        (Some(good), Some(bad)) => !are_equal(key.0, good, bad),
        // systemd lists an idle unit only while something refers to it.
        (Some(only), None) | (None, Some(only))
            if key.0 == DifferenceKind::Unit && only.contains_key("inactive") =>
        {
            false
        }
        // A version shows only if its program happened to start within the logs.
        _ => key.0 != DifferenceKind::Version && comparable.contains(&(key.0, key.1.clone())),
    };
    let mut keys = Vec::from_iter(good.keys().chain(bad.keys()).filter(differs).collect::<BTreeSet<&Key>>());
    // A value that changed says more than one that a side lacks.
    keys.sort_by_key(|key| (key.0, !(good.contains_key(*key) && bad.contains_key(*key))));
    keys.into_iter()
        .filter_map(|key| difference(key.0, sides, [good.get(key), bad.get(key)], masker))
        .collect()
}

fn difference(
    kind: DifferenceKind,
    sides: [&Side; 2],
    values: [Option<&Values>; 2],
    masker: Masker,
) -> Option<Difference> {
    let rows = |side: usize| values[side].into_iter().flat_map(|values| values.values().copied());
    let [good, bad] = [0, 1].map(|side| {
        let shown: Vec<String> = rows(side)
            .map(|row| {
                shown_value(
                    sides[side],
                    row,
                    if kind == DifferenceKind::Argument { masker } else { Masker::REVEALING },
                )
            })
            .collect();
        (!shown.is_empty()).then(|| shown.join(", "))
    });
    let firsts = [0, 1].into_iter().filter_map(|side| Some((sides[side].database, rows(side).next()?)));
    let (database, row) = firsts.clone().next_back()?;
    Some(Difference {
        kind,
        program: Some(database.text(row, "owner")).filter(|owner| !owner.is_empty()),
        name: database.text(row, "name"),
        good,
        bad,
        count: None,
        evidence: firsts.filter_map(|(database, row)| cite_row(database, row)).collect(),
    })
}

/// Apart from its name, the value of an argument no longer shows that it is a secret.
fn shown_value(side: &Side, row: RowId, masker: Masker) -> String {
    let [name, value] = ["name", "value"].map(|column| side.database.text(row, column));
    let (assignment, line) =
        (format!("{name}={value}"), quote_of(side.database, row).map_or("", |quote| &quote.text));
    let secrets = [masker.secret_texts(&assignment), masker.secret_texts(line)].concat();
    if value.is_empty() { PRESENT.to_owned() } else { one_line(&masker.line_without(&value, &secrets)) }
}
