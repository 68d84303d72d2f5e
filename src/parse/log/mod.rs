//! Log line headers, which may wrap one another. A new format is one file and one line in `FORMATS`.

mod capnslog;
mod cri;
mod dmesg;
mod generic;
mod json;
mod juju;
mod klog;
mod kubernetes_event;
mod logfmt;
pub mod marker;
mod pebble;
pub mod syslog;

use super::fields::unescape_into;
use super::timestamp::{self, Lead};
use crate::model::scan::Level;
use crate::model::time::{Form, SECOND, Stamp};

/// Reads one header off the start of a line. `lead` is the time that the line starts with, read once for all.
type Format = for<'a> fn(line: &'a str, lead: Option<&Lead<'a>>) -> Option<Header<'a>>;

/// The most particular first.
const FORMATS: &[Format] = &[
    json::read,
    klog::read,
    cri::read,
    pebble::read,
    capnslog::read,
    juju::read_agent_file,
    syslog::read,
    juju::read_debug_log,
    logfmt::read,
    dmesg::read,
    kubernetes_event::read,
    generic::read,
];

const MAX_LAYERS: usize = 4;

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
    /// `rest` is the inside of a JSON string.
    pub escaped: bool,
    pub rest: &'a str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stream {
    #[default]
    Stdout,
    Stderr,
}

impl<'a> Header<'a> {
    fn at(lead: &Lead<'a>, layer: Layer, rest: &'a str) -> Self {
        let precise = lead.fraction_digits > 0;
        Self { layer, stamp: lead.stamp, time_text: lead.text, precise, rest, ..Self::default() }
    }
}

/// A log line with all its headers read.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The headers folded into one; `rest` is the innermost message.
    pub header: Header<'a>,
    /// What the outermost header wraps.
    pub body: &'a str,
    /// A program's own header was among them.
    pub has_program_header: bool,
    /// A partial outer time and the fuller inner time of the same moment.
    pub anchor: Option<(Stamp, Stamp)>,
}

/// `scratch` holds the message if it has to be unescaped.
pub fn read<'a>(line: &'a str, scratch: &'a mut String) -> Option<Record<'a>> {
    read_header(line).map(|outer| read_within(outer, scratch))
}

pub fn read_header(line: &str) -> Option<Header<'_>> {
    let lead = timestamp::leading(line);
    FORMATS.iter().find_map(|format| format(line, lead.as_ref()))
}

/// Reads the headers that `outer` wraps.
pub fn read_within<'a>(mut outer: Header<'a>, scratch: &'a mut String) -> Record<'a> {
    if outer.escaped {
        scratch.clear();
        unescape_into(outer.rest, scratch);
        outer.rest = scratch.strip_suffix('\n').unwrap_or(scratch);
    }
    let has_program_header = outer.layer == Layer::Program;
    let mut record = Record { header: outer, body: outer.rest, has_program_header, anchor: None };
    for _ in 1..MAX_LAYERS {
        if record.has_program_header {
            break;
        }
        // `name[1]: text` inside a message is only text, unless a whole syslog line is wrapped.
        let wrapped =
            |inner: &Header| !inner.escaped && (inner.layer != Layer::System || !inner.stamp.is_absent());
        let Some(inner) = read_header(record.header.rest).filter(wrapped) else { break };
        record.fold(inner);
    }
    record
}

impl<'a> Record<'a> {
    fn fold(&mut self, inner: Header<'a>) {
        self.fold_time(&inner);
        let header = &mut self.header;
        header.rest = inner.rest;
        header.level = inner.level.or(header.level);
        header.repeats = header.repeats.max(inner.repeats);
        header.is_juju |= inner.is_juju;
        if inner.is_juju || header.program.is_empty() {
            header.program = inner.program;
        }
        for (known, found) in [(&mut header.agent, inner.agent), (&mut header.unit, inner.unit)] {
            if known.is_empty() {
                *known = found;
            }
        }
        self.has_program_header = inner.layer == Layer::Program;
    }

    /// The outer time stands, so that a file has one clock. An inner time refines it and reveals its zone and year.
    fn fold_time(&mut self, inner: &Header<'a>) {
        let outer = &mut self.header;
        let (form, inner_form) = (outer.stamp.form(), inner.stamp.form());
        if form == Form::Absent {
            (outer.stamp, outer.time_text, outer.precise) = (inner.stamp, inner.time_text, inner.precise);
            return;
        }
        if matches!(
            (form, inner_form),
            (Form::NoYear | Form::Local, Form::Instant | Form::Utc) | (Form::NoYear, Form::Local)
        ) {
            self.anchor = Some((outer.stamp, inner.stamp));
        }
        let second = |stamp: Stamp| stamp.micros().div_euclid(SECOND).rem_euclid(15 * 60);
        if !outer.precise
            && inner.precise
            && inner_form != Form::Uptime
            && second(outer.stamp) == second(inner.stamp)
        {
            outer.stamp = Stamp::new(form, outer.stamp.micros() + inner.stamp.micros().rem_euclid(SECOND));
            outer.precise = true;
        }
    }
}

/// A level as most loggers spell it.
pub fn level_named(name: &str) -> Option<Level> {
    let spellings: &[(&str, Level)] = match name.bytes().next()?.to_ascii_lowercase() {
        b'c' => &[("critical", Level::Fatal)],
        b'd' => &[("debug", Level::Debug), ("dpanic", Level::Fatal)],
        b'e' => &[("error", Level::Error), ("erro", Level::Error), ("err", Level::Error)],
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
