//! Reads the headers of a line, which may wrap one another. A new format is one file and one line in a list below.

use super::header::{Escaping, Header, Layer};
use super::{capnslog, cri, dmesg, generic, json, juju, klog, kubernetes_event, logfmt, pebble, syslog};
use crate::model::time::{Form, SECOND, Stamp};
use crate::parse::encoding::plain_text;
use crate::parse::fields::unescape_into;
use crate::parse::timestamp::{self, Lead};

/// The formats that start with a time, which is read once for all. The most particular come first.
const AFTER_TIME: &[for<'a> fn(&Lead<'a>) -> Option<Header<'a>>] = &[
    cri::after_time,
    pebble::after_time,
    capnslog::after_time,
    juju::read_agent_file,
    syslog::after_time,
    generic::after_time,
];

/// The formats that start otherwise.
const OTHERS: &[fn(&str) -> Option<Header<'_>>] = &[
    json::read,
    klog::read,
    capnslog::read_raft,
    syslog::read,
    juju::read_debug_log,
    logfmt::read,
    dmesg::read,
    kubernetes_event::read,
    generic::level_first,
];

const MAX_LAYERS: usize = 4;

/// A log line with all its headers read.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The headers folded into one; `rest` is the innermost message.
    pub header: Header<'a>,
    /// What the outermost header wraps.
    pub body: &'a str,
    /// A program's own header was among them.
    pub has_program_header: bool,
    /// Its message can hold several lines, such as a whole traceback.
    pub holds_lines: bool,
    /// A partial outer time and the fuller inner time of the same moment.
    pub anchor: Option<(Stamp, Stamp)>,
}

/// `scratch` holds the message if it has to be unescaped.
pub fn read<'a>(line: &'a str, scratch: &'a mut String) -> Option<Record<'a>> {
    read_header(line).map(|outer| read_within(&outer, scratch))
}

#[inline(never)]
pub fn read_header(line: &str) -> Option<Header<'_>> {
    match &timestamp::leading(line) {
        Some(lead) => AFTER_TIME.iter().find_map(|format| format(lead)),
        None => OTHERS.iter().find_map(|format| format(line)),
    }
}

/// Reads the headers that `outer` wraps. Inlined, since copying a record takes as long as reading a header.
#[inline(always)]
pub fn read_within<'a>(outer: &Header<'a>, scratch: &'a mut String) -> Record<'a> {
    let holds_lines = outer.escaping != Escaping::None;
    let body = if holds_lines { unescaped(outer, scratch) } else { outer.rest };
    let (header, has_program_header) = (Header { rest: body, ..*outer }, outer.layer == Layer::Program);
    let mut record = Record { header, body, has_program_header, holds_lines, anchor: None };
    for _ in 1..MAX_LAYERS {
        if record.has_program_header {
            break;
        }
        // `name[1]: text` inside a message is only text, unless a whole syslog line is wrapped.
        let wrapped = |inner: &Header| {
            inner.escaping == Escaping::None && (inner.layer != Layer::System || !inner.stamp.is_absent())
        };
        match &read_header(record.header.rest) {
            Some(inner) if wrapped(inner) => record.fold(inner),
            _ => break,
        }
    }
    record
}

fn unescaped<'a>(header: &Header, scratch: &'a mut String) -> &'a str {
    scratch.clear();
    if header.escaping == Escaping::Bytes {
        let bytes: Vec<u8> = header.rest.split(',').filter_map(|byte| byte.trim().parse().ok()).collect();
        scratch.push_str(&plain_text(&bytes));
    } else {
        unescape_into(header.rest, scratch);
    }
    scratch.strip_suffix('\n').unwrap_or(scratch)
}

impl<'a> Record<'a> {
    fn fold(&mut self, inner: &Header<'a>) {
        self.fold_time(inner);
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
