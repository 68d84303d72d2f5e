//! What scanning keeps of one file: times and names still as written.

use std::sync::Arc;

use super::quote::Quote;
use super::table::TableId;
use super::time::{Micros, Stamp};
use super::value::Value;
use crate::util::string_enum::string_enum;

string_enum! {
    Level {
        Debug = "debug",
        Info = "info",
        Warning = "warning",
        Error = "error",
        Fatal = "fatal",
    }
}

/// How the lines of a file are to be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// A log in a bundle: every line is a program's.
    Log,
    /// A command's output or a configuration file in a bundle.
    Output,
    /// A package manager's log, which only the tables that name it read.
    Ledger,
    /// A loose file, which may mix logs, output and a person's prose.
    Paste,
}

/// The longest name that DNS allows. The names in an origin are cut to it.
pub const MAX_NAME: usize = 253;

/// Where a line says it belongs. Empty means unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub host: String,
    pub model: String,
    pub machine: String,
    pub unit: String,
    pub pod: String,
    pub program: String,
    /// The systemd service that wrote it, without `.service`.
    pub service: String,
    /// The id of the host's boot.
    pub boot: String,
    /// The command under whose prompt it stands.
    pub command: String,
    /// The line is about the named host, machine or unit, which need not be where the file was collected.
    pub remote: bool,
    /// The first line of its section of a paste.
    pub section: u32,
}

/// One row of one table, without its time and place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowValues {
    pub table: TableId,
    pub values: Arc<[Value]>,
}

/// The few bytes that are kept of every row.
#[derive(Clone, Copy, Debug)]
pub struct Occurrence<T> {
    pub time: T,
    pub line: u32,
    /// Of the message, to recognise a copy in another file.
    pub hash: u32,
}

/// A row that was kept whole.
#[derive(Clone, Debug)]
pub struct Sample {
    pub quote: Quote,
    /// With their `detail` columns.
    pub hits: Vec<RowValues>,
}

/// Why lines that have a shape are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tone {
    /// A warning that is known to be harmless.
    Noise,
    /// No warning, but the last thing that a program wrote before it exited.
    BeforeExit,
    #[default]
    Trouble,
}

/// What the lines of a series have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeriesKey {
    /// An index into the file's origins, and later into the case's places.
    pub place: u32,
    pub hits: Vec<RowValues>,
    pub level: Level,
    /// For warnings and errors, the message with its variable parts masked.
    pub shape: Option<Arc<str>>,
    pub tone: Tone,
    pub repeats: u32,
    /// For command output, the first line of the output.
    pub snapshot: Option<u32>,
}

/// Lines of one file that give the same rows.
#[derive(Clone, Debug)]
pub struct Series<T> {
    pub key: SeriesKey,
    /// In line order.
    pub marks: Vec<Occurrence<T>>,
    /// The first and last few; never empty.
    pub samples: Vec<Sample>,
}

impl<T> Series<T> {
    /// The kept line that is nearest to `line`.
    pub fn quote_near(&self, line: u32) -> Option<&Quote> {
        self.samples.iter().map(|sample| &sample.quote).min_by_key(|quote| quote.line.abs_diff(line))
    }

    pub fn last_quote(&self) -> &Quote {
        &self.samples[self.samples.len() - 1].quote
    }

    /// Whether its lines are warnings or errors that are not known to be harmless.
    pub fn is_trouble(&self) -> bool {
        self.key.shape.is_some() && self.key.tone == Tone::Trouble
    }
}

/// A run with this many records was busy, so the silence after it may mean something.
pub const BUSY_RECORDS: u64 = 20;

/// Records of one origin with no long pause between them.
#[derive(Clone, Debug)]
pub struct Run<T> {
    pub first: Occurrence<T>,
    pub last: Occurrence<T>,
    pub records: u64,
    /// Its first line, if it opens the stream or follows a busy run.
    pub opening: Option<Box<Quote>>,
}

/// A jump between the times of two neighbouring records.
#[derive(Clone, Debug)]
pub struct TimeJump {
    pub line: u32,
    pub from: Stamp,
    pub to: Stamp,
    /// The origin and line, when one host's own log runs backwards.
    pub witness: Option<(u32, Box<Quote>)>,
}

/// A line that has both a partial time and a fuller one.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub line: u32,
    pub partial: Stamp,
    pub full: Stamp,
}

/// A date that a file's own header gives.
#[derive(Clone, Copy, Debug)]
pub struct Dateline {
    pub near: Stamp,
    pub offset: Option<Micros>,
}

/// What a file shows about its own clock.
#[derive(Debug, Default)]
pub struct ClockClues {
    pub steps: Vec<TimeJump>,
    pub anchors: Vec<Anchor>,
    pub dateline: Option<Dateline>,
    /// The first and last record of each partial form.
    pub ends: Vec<(Occurrence<Stamp>, Occurrence<Stamp>)>,
    /// Juju records, by which a debug-log is aligned with an agent's own file.
    pub juju_records: Vec<Occurrence<Stamp>>,
}

/// The result of scanning a file, or a chunk of one.
#[derive(Debug, Default)]
pub struct Scan {
    pub origins: Vec<Origin>,
    pub series: Vec<Series<Stamp>>,
    /// By origin.
    pub runs: Vec<Vec<Run<Stamp>>>,
    pub clock: ClockClues,
    pub lines: u32,
    pub records: u64,
    /// The start of what a person wrote. It is never evidence, but its topic says what to ask for.
    pub prose: String,
    pub problems: Vec<String>,
}
