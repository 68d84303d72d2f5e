//! A case as tables of rows, with who is near whom.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::field::Field;
use crate::model::case::{Case, CaseFile, NodeId, Place, machine_tag, short_name};
use crate::model::life::{Ending, Lives};
use crate::model::scan::{Occurrence, Sample, Series};
use crate::model::table::{Known, TableId, Tables};
use crate::model::time::{Micros, Time};
use crate::model::value::{RowId, Value};
use crate::parse::address;
use crate::util::sets::Sets;
use crate::util::words::plural;

/// Rows of one table that have the same values and place.
#[derive(Debug)]
pub struct RowSet {
    pub table: TableId,
    pub series: usize,
    pub values: Arc<[Value]>,
    /// Which of the series' marks are its rows.
    pub marks: Range<u32>,
}

/// Rows sort by this: logs by time, then lines without a time, then command output.
pub type Order = (bool, Micros, usize, u32);

pub struct Database<'c> {
    pub case: &'c Case,
    pub tables: &'c Tables,
    /// By table: the key columns of `latest`.
    latest: &'c [Option<Vec<Field>>],
    /// Each derived table with one that it reads.
    pub derivations: Vec<(TableId, TableId)>,
    groups: Vec<RowSet>,
    by_table: Vec<Vec<u32>>,
    /// By node: the node that stands for its cluster.
    clusters: Vec<NodeId>,
    /// `None` for a name that several nodes have.
    aliases: FxHashMap<String, Option<NodeId>>,
    by_name: FxHashMap<&'c str, NodeId>,
    pub places_by_node: Vec<Vec<&'c Place>>,
    pub versions: Vec<BTreeMap<String, String>>,
    /// The latest time of each node and of each file's rows.
    pub ends: BTreeSet<Time>,
    /// By node: when its last record was written.
    log_ends: Vec<Option<Time>>,
    pub lives: Lives,
    pub endings: Vec<Ending>,
    /// Derived tables that ran out of steps.
    pub exhausted: Vec<TableId>,
    /// What all expressions have cost so far.
    pub steps: AtomicU64,
}

impl<'c> Database<'c> {
    /// Holds only what was scanned; `Schema::database` adds the derived tables.
    pub(super) fn new(case: &'c Case, tables: &'c Tables, latest: &'c [Option<Vec<Field>>]) -> Self {
        let mut database = Self {
            case,
            tables,
            latest,
            derivations: Vec::new(),
            groups: Vec::new(),
            by_table: vec![Vec::new(); tables.0.len()],
            clusters: (0..case.nodes.len()).collect(),
            aliases: FxHashMap::default(),
            by_name: case.nodes.iter().enumerate().map(|(id, node)| (&*node.name, id)).collect(),
            places_by_node: vec![Vec::new(); case.nodes.len()],
            versions: vec![BTreeMap::new(); case.nodes.len()],
            ends: BTreeSet::new(),
            log_ends: vec![None; case.nodes.len()],
            lives: Lives::default(),
            endings: Vec::new(),
            exhausted: Vec::new(),
            steps: AtomicU64::new(0),
        };
        for place in &case.places {
            database.places_by_node[place.node].push(place);
            let end = &mut database.log_ends[place.node];
            *end = (*end).max(place.runs.iter().map(|run| run.last.time).max());
        }
        for (series, Series { key, marks, .. }) in case.series.iter().enumerate() {
            key.hits.iter().for_each(|hit| {
                database.add(RowSet {
                    table: hit.table,
                    series,
                    values: hit.values.clone(),
                    marks: 0..marks.len() as u32,
                })
            });
        }
        for (id, node) in case.nodes.iter().enumerate().filter(|(_, node)| node.named) {
            node.aliases().chain([node.name.to_string()]).for_each(|alias| database.add_alias(&alias, id));
        }
        let of_nodes =
            (0..case.nodes.len()).flat_map(|node| [database.logs_end(node), case.nodes[node].collected]);
        let mut of_files = vec![None; case.files.len()];
        for series in &case.series {
            let end = &mut of_files[case.place_of(series).file];
            *end = (*end).max(series.marks.last().map(|mark| mark.time));
        }
        database.ends = of_nodes.chain(of_files).flatten().collect();
        database.add_table_aliases();
        database
    }

    pub(super) fn find_versions(&mut self) {
        for row in self.rows_of(Known::SoftwareVersion) {
            let (node, name, version) =
                (self.place(row).node, self.text(row, "name"), self.text(row, "version"));
            if !version.is_empty() {
                self.versions[node].insert(name, version);
            }
        }
    }

    pub(super) fn add(&mut self, group: RowSet) {
        self.by_table[group.table].push(self.groups.len() as u32);
        self.groups.push(group);
    }

    fn add_alias(&mut self, alias: &str, node: NodeId) {
        let known = self.aliases.entry(alias.to_ascii_lowercase()).or_insert(Some(node));
        *known = known.filter(|&other| other == node);
    }

    pub(super) fn add_table_aliases(&mut self) {
        for row in self.rows_of(Known::NodeAlias) {
            let node = self.place(row).node;
            let (name, is_named) = (self.text(row, "name"), self.case.nodes[node].named);
            if is_named && !name.is_empty() {
                self.add_alias(&name, node);
            }
        }
    }

    /// Nodes are one cluster if a tie joins them, or if one bundle or one file speaks of both.
    pub(super) fn find_clusters(&mut self) {
        let mut sets = Sets::with_len(self.case.nodes.len());
        let mut first_with: FxHashMap<String, NodeId> = FxHashMap::default();
        let ties = self
            .rows_of(Known::ClusterTie)
            .into_iter()
            .map(|row| (self.text(row, "key"), self.place(row).node));
        let together = self.case.places.iter().map(|place| {
            let input = self.case.files[place.file]
                .bundle
                .map_or(format!("file {}", place.file), |bundle| format!("bundle {bundle}"));
            // A controller's log holds all its models.
            (
                format!(
                    "\n{input} {}",
                    if place.pod.is_empty() && place.model.len() == 36 { &place.model } else { "" }
                ),
                place.node,
            )
        });
        for (key, node) in ties.chain(together).filter(|(key, _)| !key.is_empty()) {
            sets.join(*first_with.entry(key).or_insert(node), node);
        }
        self.clusters = (0..self.case.nodes.len()).map(|node| sets.find(node)).collect();
    }

    /// The last row of each group of a table that the engine knows, in order.
    pub fn rows_of(&self, table: Known) -> Vec<RowId> {
        let visible = self.tables.known(table).map(|table| self.visible(table, false)).unwrap_or_default();
        let mut rows: Vec<RowId> =
            visible.into_iter().map(|(group, marks)| RowId { group, mark: marks.end - 1 }).collect();
        self.sort(&mut rows);
        rows
    }

    pub fn value(&self, row: RowId, column: &str) -> &Value {
        let group = self.group(row.group);
        self.tables[group.table].get(&group.values, column)
    }

    pub fn text(&self, row: RowId, column: &str) -> String {
        self.value(row, column).to_string()
    }

    pub fn read(&self, row: RowId, field: Field) -> Value {
        let (group, case) = (self.group(row.group), self.case);
        let place = || self.place(row);
        match field {
            Field::Column(index) => group.values.get(index).cloned().unwrap_or_default(),
            Field::Detail(index) => {
                let hit = self
                    .sample(row)
                    .and_then(|sample| sample.hits.iter().find(|hit| hit.table == group.table));
                hit.map_or(&group.values, |hit| &hit.values).get(index).cloned().unwrap_or_default()
            }
            Field::Node => Value::Text(case.nodes[place().node].name.clone()),
            Field::Cluster => Value::Text(case.nodes[self.cluster(place().node)].name.clone()),
            Field::Model => Value::Text(place().model.clone()),
            Field::Machine => Value::Text(place().machine.clone()),
            Field::Agent if place().unit.is_empty() && !place().machine.is_empty() => {
                Value::text(&machine_tag(&place().machine))
            }
            Field::Unit | Field::Agent => Value::Text(place().unit.clone()),
            Field::App => Value::text(place().app()),
            Field::Pod => Value::Text(place().pod.clone()),
            Field::Program => Value::Text(place().program.clone()),
            Field::Service => Value::Text(place().service.clone()),
            Field::Boot => Value::Text(place().boot.clone()),
            Field::Command => Value::Text(place().command.clone()),
            Field::File => Value::Text(case.files[place().file].path.clone()),
            Field::Level => Value::text(&self.series(row).key.level.to_string()),
            Field::Time => self.mark(row).time.into(),
            Field::Line => Value::Int(self.mark(row).line.into()),
            Field::Repeats => Value::Int(self.series(row).key.repeats.into()),
        }
    }

    pub fn group(&self, group: u32) -> &RowSet {
        &self.groups[group as usize]
    }

    pub fn series(&self, row: RowId) -> &'c Series<Time> {
        &self.case.series[self.group(row.group).series]
    }

    pub fn mark(&self, row: RowId) -> Occurrence<Time> {
        self.series(row).marks[row.mark as usize]
    }

    pub fn place(&self, row: RowId) -> &'c Place {
        self.case.place_of(self.series(row))
    }

    pub fn micros(&self, row: RowId) -> Option<Micros> {
        self.mark(row).time.micros()
    }

    pub fn is_snapshot(&self, row: RowId) -> bool {
        self.series(row).key.snapshot.is_some()
    }

    pub fn order(&self, row: RowId) -> Order {
        let (series, mark) = (self.series(row), self.mark(row));
        (
            series.key.snapshot.is_some(),
            mark.time.micros().unwrap_or(Micros::MAX),
            self.case.place_of(series).file,
            mark.line,
        )
    }

    pub fn sort(&self, rows: &mut [RowId]) {
        if !rows.is_sorted_by_key(|&row| self.order(row)) {
            // The rows come as a few sorted runs, which the stable sort only has to merge.
            rows.sort_by_key(|&row| (self.order(row), row));
        }
    }

    /// The row's own sample, if it was kept whole.
    pub fn sample(&self, row: RowId) -> Option<&'c Sample> {
        let line = self.mark(row).line;
        self.series(row).samples.iter().find(|sample| sample.quote.line == line)
    }

    /// The groups of a table, each with those of its rows that `latest` does not hide.
    pub fn visible(&self, table: TableId, history: bool) -> Vec<(u32, Range<u32>)> {
        let all = self.by_table[table].iter().map(|&group| (group, self.group(group).marks.clone()));
        let Some(keys) = self.latest[table].as_ref().filter(|_| !history) else { return all.collect() };
        let mut by_key: IndexMap<Vec<Value>, Vec<RowId>, FxBuildHasher> = IndexMap::default();
        for (group, marks) in all {
            let last = marks.map(|mark| RowId { group, mark }).max_by_key(|&row| self.order(row));
            by_key
                .entry(keys.iter().map(|key| last.map_or(Value::Null, |row| self.read(row, *key))).collect())
                .or_default()
                .extend(last);
        }
        let block =
            |row: RowId| (self.place(row).file, self.series(row).key.snapshot.ok_or(self.mark(row).line));
        let mut visible = Vec::new();
        for rows in by_key.into_values() {
            let newest = rows.iter().copied().max_by_key(|&row| self.order(row)).map(block);
            visible.extend(
                rows.into_iter()
                    .filter(|&row| Some(block(row)) == newest)
                    .map(|row| (row.group, row.mark..row.mark + 1)),
            );
        }
        visible
    }

    /// Every row of a table, in no order.
    pub fn all_rows(&self, table: TableId) -> impl Iterator<Item = RowId> {
        let groups = self.visible(table, true).into_iter();
        groups.flat_map(|(group, marks)| marks.map(move |mark| RowId { group, mark }))
    }

    /// When the last record of a node was written.
    pub fn logs_end(&self, node: NodeId) -> Option<Time> {
        self.log_ends[node]
    }

    pub fn file(&self, row: RowId) -> &'c CaseFile {
        &self.case.files[self.place(row).file]
    }

    pub fn row_count(&self, table: TableId) -> usize {
        self.by_table[table].iter().map(|&group| self.group(group).marks.len()).sum()
    }

    /// For `rules why`: what an empty table was to be derived from, if anything.
    pub fn derivation_note(&self, table: TableId) -> String {
        let own =
            self.derivations.iter().filter(|&&(derived, _)| derived == table && self.row_count(table) == 0);
        let source = |from: TableId| {
            format!(
                "; its `where` kept none of {} in {}",
                plural(self.row_count(from), "row"),
                self.tables[from].name
            )
        };
        own.filter(|&&(_, from)| self.row_count(from) > 0).map(|&(_, from)| source(from)).collect()
    }

    pub fn cluster(&self, node: NodeId) -> NodeId {
        self.clusters[node]
    }

    /// The node that a row's `node` column names.
    pub fn node_named(&self, name: &str) -> Option<NodeId> {
        self.by_name.get(name).copied()
    }

    /// The node of that name, or else the one that goes by it.
    pub fn find_node(&self, name: &str) -> Option<NodeId> {
        self.node_named(name).or_else(|| self.node_of(name))
    }

    /// The one node that has this name, unit, address or URL.
    pub fn node_of(&self, alias: &str) -> Option<NodeId> {
        let host = address::host_and_port(alias).0;
        let short = address::ip_of(host).is_none().then(|| short_name(host));
        [Some(alias), Some(host), short]
            .into_iter()
            .flatten()
            .find_map(|name| *self.aliases.get(&name.to_ascii_lowercase())?)
    }
}
