//! Juju's text formats: `juju debug-log`, the controller's `logsink.log` and the agents' own files.

use super::{Header, Layer, level_named};
use crate::model::scan::Level;
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp::{self, Lead};

const UUID_LEN: usize = 36;

/// `2026-05-07 08:52:09 INFO juju.worker.uniter resolver.go:154 …`, always in UTC.
pub fn read_agent_file<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    (lead.stamp.form() == Form::Local).then_some(())?;
    let (header, module) = after_time(lead)?;
    let is_juju = module.starts_with("juju") || module.starts_with("unit.");
    is_juju.then(|| in_utc(header))
}

/// `unit-db-0: 08:52:09 INFO …`, or `<model uuid>: machine-3 2026-05-07 08:52:09 INFO …`.
pub fn read_debug_log(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    let name = cursor.take_while(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
    cursor.eat(": ")?;
    let is_tag = |name: &str| {
        name.split_once('-').is_some_and(|(kind, _)| {
            matches!(kind, "unit" | "machine" | "controller" | "application" | "model")
        })
    };
    if is_tag(name) {
        return Some(Header { agent: name, ..after_time(&timestamp::leading(cursor.0)?)?.0 });
    }
    (name.len() == UUID_LEN).then_some(())?;
    let agent = cursor.word().filter(|agent| is_tag(agent))?;
    cursor.eat(" ")?;
    let header = in_utc(after_time(&timestamp::leading(cursor.0)?)?.0);
    Some(Header { agent, model: name, rest: header.rest.trim_end(), ..header })
}

fn in_utc(header: Header<'_>) -> Header<'_> {
    Header { stamp: Stamp::new(Form::Utc, header.stamp.micros()), ..header }
}

fn after_time<'a>(lead: &Lead<'a>) -> Option<(Header<'a>, &'a str)> {
    let mut cursor = Cursor(lead.rest);
    cursor.blanks()?;
    let level = level_named(cursor.word()?)?;
    cursor.blanks()?;
    let module = cursor.word()?;
    cursor.eat(" ");
    if cursor
        .attempt(|c| {
            c.word()
                .filter(|location| location.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(".go:"))
        })
        .is_some()
    {
        cursor.eat(" ");
    }
    Some((with_module(Header::at(lead, Layer::Program, cursor.0), level, module), module))
}

/// Fills in who wrote the line: the agent, the charm's logging, or a hook's output.
pub fn with_module<'a>(header: Header<'a>, level: Level, module: &'a str) -> Header<'a> {
    let (unit, program) = match module.strip_prefix("unit.").and_then(|rest| rest.split_once('.')) {
        Some(found) => found,
        None => ("", if module == "juju-log" { module } else { "juju" }),
    };
    // All of a hook's standard error is logged as a warning, so the level says nothing.
    let level = matches!(program, "juju" | "juju-log").then_some(level);
    Header { level, unit, program, is_juju: true, ..header }
}
