//! What the header of a log line says.

use crate::model::scan::Level;
use crate::model::time::Stamp;
use crate::parse::timestamp::Lead;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    /// The program's own header; the message follows.
    #[default]
    Program,
    /// Syslog or the journal, where every line is an entry of its own.
    System,
    /// A container runtime or Pebble, which prefix each physical line of a record.
    Runtime,
    /// A bare time or level, which a person might also have typed.
    Bare,
}

/// What one header says. Empty means unsaid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Header<'a> {
    pub layer: Layer,
    pub stamp: Stamp,
    pub time_text: &'a str,
    /// The time has a fraction of a second.
    pub precise: bool,
    pub level: Option<Level>,
    pub host: &'a str,
    pub program: &'a str,
    /// The systemd service that wrote it, and the id of the boot.
    pub service: &'a str,
    pub boot: &'a str,
    /// A Juju agent's tag.
    pub agent: &'a str,
    pub unit: &'a str,
    pub model: &'a str,
    pub is_juju: bool,
    /// How often the line says it happened, if more than once.
    pub repeats: u32,
    /// The next line of the same stream goes on with this one.
    pub partial: bool,
    pub stream: Stream,
    pub escaping: Escaping,
    pub rest: &'a str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stream {
    #[default]
    Stdout,
    Stderr,
}

/// How the message is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Escaping {
    #[default]
    None,
    /// It is the inside of a JSON string.
    Json,
    /// It is a list of byte values, as the journal's JSON gives text with control characters.
    Bytes,
}

impl<'a> Header<'a> {
    pub(super) fn at(lead: &Lead<'a>, layer: Layer, rest: &'a str) -> Self {
        let precise = lead.fraction_digits > 0;
        Self { layer, stamp: lead.stamp, time_text: lead.text, precise, rest, ..Self::default() }
    }
}

/// A level as most loggers spell it.
#[inline]
pub fn level_named(name: &str) -> Option<Level> {
    (name.len() <= "critical".len()).then_some(())?;
    let spellings: &[(&str, Level)] = match name.bytes().next()?.to_ascii_lowercase() {
        b'c' => &[("critical", Level::Fatal), ("crit", Level::Fatal)],
        b'd' => &[
            ("debug", Level::Debug),
            ("debu", Level::Debug),
            ("dbug", Level::Debug),
            ("dpanic", Level::Fatal),
        ],
        b'e' => {
            &[("error", Level::Error), ("erro", Level::Error), ("eror", Level::Error), ("err", Level::Error)]
        }
        b'f' => &[("fatal", Level::Fatal), ("fata", Level::Fatal)],
        b'i' => &[("info", Level::Info)],
        b'n' => &[("notice", Level::Info)],
        b'p' => &[("panic", Level::Fatal)],
        b't' => &[("trace", Level::Debug)],
        b'w' => &[("warning", Level::Warning), ("warn", Level::Warning)],
        _ => return None,
    };
    spellings.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map(|&(_, level)| level)
}

/// Services that log through standard output all get priority 6, so only a worse one says anything.
pub fn level_of_priority(priority: i64) -> Option<Level> {
    match priority {
        0..=3 => Some(Level::Error),
        4 => Some(Level::Warning),
        _ => None,
    }
}
