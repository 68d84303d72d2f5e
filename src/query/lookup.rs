//! Selects the rows of a table, and joins them to a group by hash.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::database::{Database, Order};
use super::expr::{Bounds, Condition, Env, Exhausted, Expr};
use super::field::Field;
use super::locations::{Locations, Reach};
use crate::model::case::NodeId;
use crate::model::table::TableId;
use crate::model::time::{Micros, SECOND};
use crate::model::value::{RowId, Value};

#[derive(Debug)]
pub struct Lookup {
    pub name: String,
    pub table: TableId,
    pub history: bool,
    /// Only the first and last row of each series.
    pub ends: bool,
    pub reach: Reach,
    pub same: Vec<(Field, Expr)>,
    pub filter: Condition,
    pub cite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Required,
    Optional,
    Never,
}

#[derive(Debug)]
pub struct Step {
    pub lookup: Lookup,
    pub within: Option<Micros>,
    pub before: bool,
    pub need: Need,
}

/// For each part of a condition, how many rows it turned away, and one of them.
pub type Rejections = Vec<(usize, Option<RowId>)>;

/// The rows of a table that pass the parts of `filter` that need no group, in no order.
pub fn select(
    env: &mut Env,
    table: TableId,
    history: bool,
    filter: &Condition,
    rejections: &mut Rejections,
) -> Result<Vec<RowId>, Exhausted> {
    let visible = env.database.visible(table, history);
    env.allow_for_rows(env.database.row_count(table));
    select_among(env, visible, filter, rejections)
}

fn select_among(
    env: &mut Env,
    groups: Vec<(u32, Range<u32>)>,
    filter: &Condition,
    rejections: &mut Rejections,
) -> Result<Vec<RowId>, Exhausted> {
    rejections.resize(filter.parts.len(), (0, None));
    let mut reject =
        |part: usize, row: RowId, count: usize| rejections[part] = (rejections[part].0 + count, Some(row));
    let mut rows = Vec::new();
    for (group, marks) in groups {
        let first_false = |env: &mut Env| filter.first_false_of(env, |part| !part.reads_group);
        env.for_each_alike(group, marks, first_false, |failed, alike| match failed {
            Some(part) => reject(part, RowId { group, mark: alike.start }, alike.len()),
            None => rows.extend(alike.map(|mark| RowId { group, mark })),
        })?;
    }
    Ok(rows)
}

/// The rows of one join key at one node and unit, in order.
struct Bucket {
    node: NodeId,
    unit: Arc<str>,
    rows: Vec<RowId>,
    /// They are in the order of their lines too, as those of one log are.
    by_line: bool,
}

/// The buckets of one join key, in the order of their nodes.
#[derive(Default)]
struct Buckets {
    all: Vec<Bucket>,
    /// Those of input that names no host, which is near every node.
    unnamed: Vec<usize>,
}

impl Buckets {
    /// The buckets that can be within reach, so that a join on the node does not look at the whole fleet.
    fn around(&self, database: &Database, here: &Locations, reach: Reach) -> Vec<usize> {
        let nodes = || here.spots.iter().map(|(node, _)| *node);
        if reach != Reach::Node || nodes().any(|node| !database.case.nodes[node].named) {
            return (0..self.all.len()).collect();
        }
        let start = |node: NodeId| self.all.partition_point(|bucket| bucket.node < node);
        let own = nodes().flat_map(|node| start(node)..start(node + 1));
        own.chain(self.unnamed.iter().copied()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// A lookup's table, indexed once for all groups.
pub struct Index<'r> {
    lookup: &'r Lookup,
    times: Option<Bounds<'r>>,
    lines: Option<Bounds<'r>>,
    buckets: OnceCell<FxHashMap<Vec<Value>, Buckets>>,
    /// By key and place, when nothing else of the group decides them.
    found: BTreeMap<(Vec<Value>, Locations), Arc<Vec<RowId>>>,
}

impl<'r> Index<'r> {
    pub fn new(lookup: &'r Lookup) -> Self {
        let [times, lines] = [Field::Time, Field::Line].map(|field| Bounds::of(&lookup.filter, field));
        Self { lookup, times, lines, buckets: OnceCell::new(), found: BTreeMap::new() }
    }

    fn build(&self, env: &mut Env) -> Result<FxHashMap<Vec<Value>, Buckets>, Exhausted> {
        let (lookup, database) = (self.lookup, env.database);
        let mut groups = database.visible(lookup.table, lookup.history);
        if lookup.ends {
            let ends = |(group, marks): (u32, Range<u32>)| {
                let last = (marks.len() > 1).then(|| (group, marks.end - 1..marks.end));
                [(group, marks.start..marks.end.min(marks.start + 1))].into_iter().chain(last)
            };
            groups = groups.into_iter().flat_map(ends).collect();
        }
        env.allow_for_rows(database.row_count(lookup.table));
        let rows = select_among(env, groups, &lookup.filter, &mut Vec::new())?;
        let varies = lookup.same.iter().any(|(field, _)| field.varies());
        let mut by_spot: BTreeMap<(Vec<Value>, NodeId, Arc<str>), Vec<RowId>> = BTreeMap::new();
        for alike in rows.chunk_by(|a, b| a.group == b.group && !varies) {
            let (key, place) = (
                lookup.same.iter().map(|(field, _)| database.read(alike[0], *field)).collect(),
                database.place(alike[0]),
            );
            by_spot.entry((key, place.node, place.unit.clone())).or_default().extend(alike);
        }
        let mut buckets: FxHashMap<Vec<Value>, Buckets> = FxHashMap::default();
        for ((key, node, unit), mut rows) in by_spot {
            database.sort(&mut rows);
            let of_key = buckets.entry(key).or_default();
            of_key.unnamed.extend((!database.case.nodes[node].named).then_some(of_key.all.len()));
            let by_line = self.lines.is_some() && rows.is_sorted_by_key(|&row| database.mark(row).line);
            of_key.all.push(Bucket { node, unit, rows, by_line });
        }
        Ok(buckets)
    }

    /// The buckets that join the current group, unless the filter rules them all out.
    fn near(&self, env: &mut Env, here: &Locations) -> Result<Vec<&Bucket>, Exhausted> {
        let all = match self.buckets.get() {
            Some(built) => built,
            None => self.build(env).map(|built| self.buckets.get_or_init(|| built))?,
        };
        if self.lookup.filter.first_false_of(env, |part| !part.reads_row)?.is_some() {
            return Ok(Vec::new());
        }
        let key = self.key(env)?;
        let Some(buckets) = all.get(&key) else {
            return Ok(Vec::new());
        };
        let around = buckets.around(env.database, here, self.lookup.reach);
        env.spend(around.len() / 4)?;
        let is_near = |bucket: &&Bucket| {
            here.reaches(env.database, self.lookup.reach, bucket.node, &bucket.unit, false)
        };
        Ok(around.into_iter().map(|index| &buckets.all[index]).filter(is_near).collect())
    }

    /// All rows that join the current group, in order.
    pub fn all(&mut self, env: &mut Env, here: &Locations) -> Result<Arc<Vec<RowId>>, Exhausted> {
        if self.lookup.filter.parts.iter().any(|part| part.reads_group) {
            return self.search(env, here).map(Arc::new);
        }
        let key = (self.key(env)?, here.as_far_as_matters(self.lookup.reach));
        if let Some(found) = self.found.get(&key) {
            return Ok(found.clone());
        }
        let found = Arc::new(self.search(env, here)?);
        self.found.insert(key, found.clone());
        Ok(found)
    }

    fn key(&self, env: &mut Env) -> Result<Vec<Value>, Exhausted> {
        self.lookup.same.iter().map(|(_, expr)| env.eval(expr)).collect()
    }

    fn search(&self, env: &mut Env, here: &Locations) -> Result<Vec<RowId>, Exhausted> {
        let (mut sieve, mut found) = (CachedFilter::new(&self.lookup.filter), Vec::new());
        let database = env.database;
        let buckets = self.near(env, here)?;
        for Bucket { rows, by_line, .. } in &buckets {
            let lines = self.lines.as_ref().filter(|_| *by_line);
            let rows = lines.map_or(Ok(&rows[..]), |bounds| bounds.narrow(env, rows))?;
            let is_timed = |&row: &RowId| !database.is_snapshot(row) && database.micros(row).is_some();
            let (timed, untimed) = rows.split_at(rows.partition_point(is_timed));
            let timed = self.times.as_ref().map_or(Ok(timed), |bounds| bounds.narrow(env, timed))?;
            for &row in timed.iter().chain(untimed) {
                if sieve.passes(env, row)? {
                    found.push(row);
                }
            }
        }
        if buckets.len() > 1 {
            database.sort(&mut found);
        }
        Ok(found)
    }

    /// The nearest row that follows `from`, or with `before` precedes it.
    pub fn nearest(
        &mut self,
        env: &mut Env,
        here: &Locations,
        from: RowId,
        step: &Step,
    ) -> Result<Option<RowId>, Exhausted> {
        let (database, mut sieve, mut best) =
            (env.database, CachedFilter::new(&self.lookup.filter), None::<(Micros, u32, RowId)>);
        let (_, time, file, line) = database.order(from);
        let reach = step.within.unwrap_or(Micros::MAX / 4);
        for Bucket { rows, .. } in self.near(env, here)? {
            let position = |bound: Micros| {
                rows.partition_point(|&row| !database.is_snapshot(row) && database.order(row).1 < bound)
            };
            let untimed = position(Micros::MAX)..rows.len();
            let timed: Range<usize> = match (database.micros(from), step.before) {
                (None, _) => 0..untimed.start,
                (Some(time), false) => position(time - SECOND)..position(time + reach + 1),
                (Some(time), true) => position(time - reach)..position(time + SECOND),
            };
            for range in [timed, untimed] {
                let in_turn: &mut dyn Iterator<Item = &RowId> =
                    if step.before { &mut rows[range].iter().rev() } else { &mut rows[range].iter() };
                for &row in in_turn {
                    env.spend(1)?;
                    let order = database.order(row);
                    let is_placed = if step.before {
                        follows((false, time, file, line), order)
                    } else {
                        follows(order, (false, time, file, line))
                    };
                    if is_placed && sieve.passes(env, row)? {
                        let distance = (
                            order.1.abs_diff(time).min(Micros::MAX as u64) as Micros,
                            order.3.abs_diff(line),
                            row,
                        );
                        best = Some(best.map_or(distance, |best| best.min(distance)));
                        break;
                    }
                }
            }
        }
        Ok(best.map(|(.., row)| row))
    }
}

/// Whether one row may come after another. Within a second, and without times, only one file's line order tells.
fn follows((_, later_time, later_file, later_line): Order, (_, time, file, line): Order) -> bool {
    let is_timed = later_time != Micros::MAX && time != Micros::MAX;
    match later_file == file {
        true if is_timed && later_time.abs_diff(time) >= SECOND as u64 => later_time > time,
        true => later_line > line,
        false => is_timed && later_time > time - SECOND,
    }
}

/// Whether `later` comes after `earlier`. Command output follows any log, except further up in the same file.
pub fn comes_after(database: &Database, later: RowId, earlier: RowId) -> bool {
    let (a, b) = (database.order(later), database.order(earlier));
    match (a.0, b.0) {
        (true, false) if a.2 != b.2 => true,
        (false, false) if a.2 != b.2 => a.1 != Micros::MAX && a.1 > b.1,
        _ => follows(a, b),
    }
}

/// Tries the parts of a condition that read the group, and remembers the answers that hold for all like rows.
struct CachedFilter<'r> {
    filter: &'r Condition,
    reads_group: bool,
    verdicts: FxHashMap<u32, bool>,
}

impl<'r> CachedFilter<'r> {
    fn new(filter: &'r Condition) -> Self {
        Self {
            filter,
            reads_group: filter.parts.iter().any(|part| part.reads_group),
            verdicts: FxHashMap::default(),
        }
    }

    fn passes(&mut self, env: &mut Env, row: RowId) -> Result<bool, Exhausted> {
        env.spend(1)?;
        if !self.reads_group {
            return Ok(true);
        }
        if let Some(&verdict) = self.verdicts.get(&row.group) {
            return Ok(verdict);
        }
        env.set_row(row);
        let verdict = self.filter.first_false_of(env, |part| part.reads_group && part.reads_row)?.is_none();
        if !env.read_varying {
            self.verdicts.insert(row.group, verdict);
        }
        Ok(verdict)
    }
}
