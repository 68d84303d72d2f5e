//! What a case is: its nodes, units and each node's view of membership.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use serde::Serialize;

use super::membership::{self, View};
use crate::model::case::{NodeId, app_of};
use crate::model::report::Node;
use crate::model::table::Known;
use crate::model::value::RowId;
use crate::query::database::Database;
use crate::query::system;
use crate::report::build::nodes::nodes;
use crate::report::mask::{Masked, Masker, maskable};

#[derive(Debug, Serialize)]
pub struct Facts {
    pub nodes: Vec<Node>,
    /// By node: its distribution, system, kernel and so on.
    pub hosts: BTreeMap<String, BTreeMap<String, String>>,
    pub units: Vec<Unit>,
    pub membership: Masked<Vec<View>>,
    /// The tables that have rows, with how many.
    pub tables: BTreeMap<String, usize>,
}

#[derive(Debug, Default, Serialize)]
pub struct Unit {
    pub name: String,
    pub node: String,
    pub charm: String,
    pub revision: Option<i64>,
    pub workload: String,
    pub message: String,
}

maskable!(Facts { nodes, hosts, units, membership; own: tables });
maskable!(Unit { name, node, charm, workload, message; own: revision });

pub fn gather(database: &Database, masker: Masker) -> Masked<Facts> {
    let counts = database.tables.iter().map(|(id, table)| (table.name.clone(), database.row_count(id)));
    masker.mask(Facts {
        nodes: nodes(database),
        hosts: hosts(database),
        units: units(database),
        membership: membership::views(database, masker),
        tables: counts.filter(|&(_, rows)| rows > 0).collect(),
    })
}

fn hosts(database: &Database) -> BTreeMap<String, BTreeMap<String, String>> {
    let mut found: BTreeMap<NodeId, BTreeMap<String, IndexSet<String>>> = BTreeMap::new();
    let mut add = |node, name, value| found.entry(node).or_default().entry(name).or_default().insert(value);
    for row in database.rows_of(Known::HostFact) {
        add(database.place(row).node, database.text(row, "name"), database.text(row, "value"));
    }
    let shown: BTreeSet<NodeId> =
        database.rows_of(Known::Distribution).into_iter().map(|row| database.place(row).node).collect();
    shown
        .into_iter()
        .for_each(|node| _ = add(node, "distribution".to_owned(), system::distribution(database, node)));
    let joined = |(name, values): (String, IndexSet<String>)| (name, Vec::from_iter(values).join(", "));
    found
        .into_iter()
        .map(|(node, facts)| {
            (database.case.nodes[node].name.to_string(), facts.into_iter().map(joined).collect())
        })
        .collect()
}

fn units(database: &Database) -> Vec<Unit> {
    let text = |row: RowId, column: &str| database.text(row, column);
    let mut units: BTreeMap<(&str, usize), Unit> = BTreeMap::new();
    for (id, node) in database.case.nodes.iter().enumerate() {
        units.extend(node.units.iter().map(|name| {
            ((name.as_str(), id), Unit { name: name.clone(), node: node.name.to_string(), ..Unit::default() })
        }));
    }
    let apps: BTreeMap<String, RowId> =
        database.rows_of(Known::JujuApp).into_iter().map(|row| (database.text(row, "name"), row)).collect();
    for ((name, _), unit) in &mut units {
        if let Some(&app) = apps.get(app_of(name)) {
            (unit.charm, unit.revision) = (text(app, "charm"), text(app, "revision").parse().ok());
        }
    }
    // What a unit last downloaded is what it runs; status shows only the application's target.
    for (table, row) in [Known::JujuCharmUpgrade, Known::JujuUnit]
        .into_iter()
        .flat_map(|table| database.rows_of(table).into_iter().map(move |row| (table, row)))
    {
        let place = database.place(row);
        let Some(unit) = units.get_mut(&(&*place.unit, place.node)) else { continue };
        if table == Known::JujuUnit {
            (unit.workload, unit.message) = (text(row, "workload"), text(row, "message"));
        } else if let Ok(revision) = text(row, "revision").parse() {
            (unit.charm, unit.revision) = (text(row, "charm"), Some(revision));
        }
    }
    units.into_values().collect()
}
