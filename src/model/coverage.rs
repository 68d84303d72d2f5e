//! What was read, what was not, and what was guessed.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// How much of the input the report rests on.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Coverage {
    /// False if anything was damaged, over a limit or cut short.
    pub complete: bool,
    /// What made it incomplete.
    pub problems: Vec<Problem>,
    /// The bundles and loose files that were read.
    pub read: Vec<Read>,
    /// Files that were left out on purpose, or held nothing known.
    pub skipped: Vec<Skipped>,
    /// The time that each node's logs cover.
    pub spans: Vec<Span>,
    /// Guesses about zones and dates, and other caveats.
    pub assumptions: Vec<String>,
}

/// Something that could not be read or finished.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    /// The file, in the form of a citation's path.
    pub path: String,
    /// The cause and the way out.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(path: &str, message: impl Into<String>) -> Self {
        Self { path: path.to_owned(), message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// The `kind` of what belongs to no bundle.
pub const LOOSE_FILE: &str = "file";

/// A bundle or loose file that was read.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Read {
    /// The file, or the prefix of the bundle's members.
    pub path: String,
    /// Such as `sosreport` or `file`.
    pub kind: String,
    /// Files that were scanned.
    pub files: u64,
    /// Log records in them, with copies.
    pub records: u64,
}

/// Files that were skipped for one reason.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Skipped {
    /// Why.
    pub reason: String,
    /// How many.
    pub count: u64,
    /// One of them.
    pub example: String,
}

/// The first and last record of a node.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Span {
    /// The node.
    pub node: String,
    /// RFC 3339, or null if its logs have no date.
    pub first: Option<String>,
    /// RFC 3339, or null if its logs have no date.
    pub last: Option<String>,
}
