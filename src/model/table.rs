//! The shape of a table.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::mistake::Mistake;
use super::value::Value;

pub type TableId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ColumnType {
    Text,
    Int,
    Bool,
    /// Go's form, such as `1m3.5s`.
    Duration,
    /// A 64-bit id, read in hex or decimal and kept as hex text.
    Id,
}

impl ColumnType {
    pub fn missing(self) -> Value {
        match self {
            Self::Text | Self::Id => Value::text(""),
            Self::Int | Self::Bool | Self::Duration => Value::Null,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    pub kind: ColumnType,
    /// The texts that it can hold, if they are a closed set.
    pub values: Vec<String>,
    /// Kept only for quoted rows, because it differs on nearly every line.
    pub detail: bool,
}

impl Column {
    /// Refuses a text that a closed set lacks. A row that has no value has the empty text.
    pub fn admits(&self, text: &str) -> Result<(), Mistake> {
        if self.values.is_empty() || text.is_empty() || self.values.iter().any(|value| value == text) {
            return Ok(());
        }
        Err(Mistake::unknown("value", text, self.values.iter().map(String::as_str)))
    }
}

#[derive(Debug)]
pub struct Table {
    pub name: String,
    pub about: String,
    pub columns: IndexMap<String, Column>,
    /// The column that says how long before its time a row began.
    pub lasted: Option<usize>,
    pub trouble: bool,
    pub on_timeline: bool,
}

impl Table {
    pub fn is(&self, known: Known) -> bool {
        self.name == known.name()
    }

    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        self.columns.keys().map(String::as_str)
    }

    pub fn has_details(&self) -> bool {
        self.columns.values().any(|column| column.detail)
    }

    pub fn blank_row(&self) -> Vec<Value> {
        self.columns.values().map(|column| column.kind.missing()).collect()
    }

    /// The named column of a row. A user's table may replace a built-in one and lack the column.
    pub fn get<'a>(&self, values: &'a [Value], column: &str) -> &'a Value {
        self.columns.get_index_of(column).and_then(|index| values.get(index)).unwrap_or(&Value::Null)
    }

    pub fn row<'a>(&self, cells: impl IntoIterator<Item = (&'a str, Value)>) -> Vec<Value> {
        let mut values = self.blank_row();
        for (name, value) in cells {
            if let Some(index) = self.columns.get_index_of(name) {
                values[index] = value;
            }
        }
        values
    }
}

/// The tables that the engine itself reads or fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    HostName,
    HostClock,
    HostAddress,
    JujuAgent,
    JujuMachine,
    JujuUnit,
    JujuApp,
    JujuModel,
    JujuCharmUpgrade,
    Pod,
    NodeAlias,
    ClusterTie,
    ClusterMember,
    SoftwareVersion,
    ServiceExit,
    Life,
    LastWords,
    Boot,
    Distribution,
    Setting,
    HostFact,
    Property,
    CollectorTimeout,
    Source,
    Silence,
    StepBack,
    Traceback,
}

impl Known {
    pub fn name(self) -> &'static str {
        match self {
            Self::HostName => "host.name",
            Self::HostClock => "host.clock",
            Self::HostAddress => "host.address",
            Self::JujuAgent => "juju.agent",
            Self::JujuMachine => "juju.machine",
            Self::JujuUnit => "juju.unit",
            Self::JujuApp => "juju.app",
            Self::JujuModel => "juju.model",
            Self::JujuCharmUpgrade => "juju.charm_upgrade",
            Self::Pod => "k8s.pod",
            Self::NodeAlias => "node.alias",
            Self::ClusterTie => "cluster.tie",
            Self::ClusterMember => "cluster.member",
            Self::SoftwareVersion => "software.version",
            Self::ServiceExit => "service.exit",
            Self::Life => "program.life",
            Self::LastWords => "last_words",
            Self::Boot => "host.boot",
            Self::Distribution => "node.distribution",
            Self::HostFact => "host.fact",
            Self::Property => "node.property",
            Self::Setting => "node.setting",
            Self::CollectorTimeout => "collector.timeout",
            Self::Source => "source",
            Self::Silence => "silence",
            Self::StepBack => "clock.step_back",
            Self::Traceback => "python.traceback",
        }
    }
}

/// Every table, by name and by id.
#[derive(Debug, Default)]
pub struct Tables(pub IndexMap<String, Table>);

impl Tables {
    pub fn id(&self, name: &str) -> Option<TableId> {
        self.0.get_index_of(name)
    }

    pub fn known(&self, table: Known) -> Option<TableId> {
        self.id(table.name())
    }

    pub fn iter(&self) -> impl Iterator<Item = (TableId, &Table)> {
        self.0.values().enumerate()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl std::ops::Index<TableId> for Tables {
    type Output = Table;

    fn index(&self, id: TableId) -> &Table {
        &self.0[id]
    }
}
