//! The values of columns and of rule expressions.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::time::{Micros, Time, readable_duration};

/// One row: an occurrence within a group of rows that have the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowId {
    pub group: u32,
    pub mark: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Duration(Micros),
    Time(Time),
    Text(Arc<str>),
    List(Arc<[Value]>),
    Row(RowId),
    /// A list of rows, at a third of the size.
    Rows(Arc<Vec<RowId>>),
}

static EMPTY_TEXT: LazyLock<Arc<str>> = LazyLock::new(|| Arc::from(""));

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(if text.is_empty() { EMPTY_TEXT.clone() } else { text.into() })
    }

    pub fn as_str(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Rows(rows) => rows.is_empty(),
            _ => false,
        }
    }

    /// The elements of a list; anything else has none.
    pub fn items(&self) -> impl Iterator<Item = Value> {
        let values = if let Self::List(items) = self { &items[..] } else { &[] };
        values.iter().cloned().chain(self.rows().iter().map(|&row| Self::Row(row)))
    }

    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Bool(value) => (*value).into(),
            Self::Int(value) => (*value).into(),
            other => other.to_string().into(),
        }
    }

    pub fn rows(&self) -> &[RowId] {
        if let Self::Rows(rows) = self { rows } else { &[] }
    }
}

impl From<Time> for Value {
    fn from(time: Time) -> Self {
        if time == Time::ABSENT { Self::Null } else { Self::Time(time) }
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let (mut values, mut rows) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                Self::Row(row) => rows.push(row),
                value => values.push(value),
            }
        }
        if rows.is_empty() { Self::List(values.into()) } else { Self::Rows(rows.into()) }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Duration(micros) => readable_duration(*micros).fmt(f),
            Self::Time(time) => time.readable().unwrap_or_default().fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ").fmt(f),
            Self::Row(_) => f.write_str("a row"),
            Self::Rows(rows) => write!(f, "{} rows", rows.len()),
        }
    }
}
