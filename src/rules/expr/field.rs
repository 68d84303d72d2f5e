//! The columns of a row: its table's own, and those that every row has.

use super::Type;
use crate::extract::mistake::Mistake;
use crate::model::case::machine_tag;
use crate::model::table::Table;
use crate::model::value::{RowId, Value};
use crate::rules::database::Database;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Column(usize),
    Detail(usize),
    Node,
    Cluster,
    Model,
    Machine,
    Unit,
    App,
    Agent,
    Pod,
    Program,
    Command,
    File,
    Level,
    Time,
    Line,
    Repeats,
}

const COMMON: [(&str, Field); 15] = [
    ("node", Field::Node),
    ("cluster", Field::Cluster),
    ("model", Field::Model),
    ("machine", Field::Machine),
    ("unit", Field::Unit),
    ("app", Field::App),
    ("agent", Field::Agent),
    ("pod", Field::Pod),
    ("program", Field::Program),
    ("command", Field::Command),
    ("file", Field::File),
    ("level", Field::Level),
    ("time", Field::Time),
    ("line", Field::Line),
    ("repeats", Field::Repeats),
];

impl Field {
    pub fn names(table: &Table) -> impl Iterator<Item = &str> {
        table.column_names().chain(COMMON.iter().map(|&(name, _)| name))
    }

    pub fn find(table: &Table, name: &str) -> Option<Self> {
        match table.columns.get_full(name) {
            Some((index, _, column)) => {
                Some(if column.detail { Self::Detail(index) } else { Self::Column(index) })
            }
            None => COMMON.iter().find(|(known, _)| *known == name).map(|&(_, field)| field),
        }
    }

    pub fn named(table: &Table, name: &str) -> Result<Self, Mistake> {
        Self::find(table, name).ok_or_else(|| {
            let mistake = Mistake::unknown("column", name, Self::names(table));
            let own = table.column_names().collect::<Vec<_>>().join(", ");
            Mistake { help: mistake.help.clone().or(Some(format!("{} has: {own}", table.name))), ..mistake }
        })
    }

    pub fn kind(self, table: &Table) -> Type {
        match self {
            Self::Column(index) | Self::Detail(index) => Type::of(table.columns[index].kind),
            Self::Time => Type::Time,
            Self::Line | Self::Repeats => Type::Int,
            _ => Type::Text,
        }
    }

    /// Whether rows of one group can differ in it.
    pub fn varies(self) -> bool {
        matches!(self, Self::Detail(_) | Self::Time | Self::Line)
    }

    pub fn read(self, database: &Database, row: RowId) -> Value {
        let (group, case) = (database.group(row.group), database.case);
        let place = || database.place(row);
        match self {
            Self::Column(index) => group.values.get(index).cloned().unwrap_or_default(),
            Self::Detail(index) => {
                let hit = database
                    .sample(row)
                    .and_then(|sample| sample.hits.iter().find(|hit| hit.table == group.table));
                hit.map_or(&group.values, |hit| &hit.values).get(index).cloned().unwrap_or_default()
            }
            Self::Node => Value::Text(case.nodes[place().node].name.clone()),
            Self::Cluster => Value::Text(case.nodes[database.cluster(place().node)].name.clone()),
            Self::Model => Value::Text(place().model.clone()),
            Self::Machine => Value::Text(place().machine.clone()),
            Self::Agent if place().unit.is_empty() && !place().machine.is_empty() => {
                Value::text(&machine_tag(&place().machine))
            }
            Self::Unit | Self::Agent => Value::Text(place().unit.clone()),
            Self::App => Value::text(place().app()),
            Self::Pod => Value::Text(place().pod.clone()),
            Self::Program => Value::Text(place().program.clone()),
            Self::Command => Value::Text(place().command.clone()),
            Self::File => Value::Text(case.files[place().file].path.clone()),
            Self::Level => Value::text(&database.series(row).key.level.to_string()),
            Self::Time => database.mark(row).time.into(),
            Self::Line => Value::Int(database.mark(row).line.into()),
            Self::Repeats => Value::Int(database.series(row).key.repeats.into()),
        }
    }
}
