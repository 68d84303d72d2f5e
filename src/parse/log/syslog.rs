//! Syslog files and the journal as text: `May  7 10:52:09 node-a etcd[2211]: …`, with any form of time or none.

use super::{Header, Layer, level_named, level_of_priority};
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::{Cursor, alphanumeric_or};
use crate::parse::timestamp::{self, Lead};

pub fn read(line: &str) -> Option<Header<'_>> {
    if line.starts_with('<') { with_priority(line) } else { tagged(line) }
}

fn is_name_byte(byte: u8) -> bool {
    const IS_NAME: [bool; 256] = alphanumeric_or(b"-._/@()<>*");
    IS_NAME[usize::from(byte)]
}

/// `etcd[2211]: ` or `kernel: `; gives the program and whether it surely is one.
fn tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, bool)> {
    let program = Some(cursor.take_while(is_name_byte)).filter(|name| !name.is_empty())?;
    let pid = cursor.attempt(|c| c.eat("[").and_then(|()| c.number(1, 10)).and_then(|_| c.eat("]")));
    cursor.eat(":")?;
    (cursor.0.is_empty() || cursor.eat(" ").is_some()).then_some(())?;
    let is_go_trace = program == "Trace";
    Some((program, !is_go_trace && (pid.is_some() || program == "kernel")))
}

/// `host tag: ` or `tag: ` where the tag is unmistakable.
pub fn tagged(text: &str) -> Option<Header<'_>> {
    // No name holds a colon, so the first ends the tag. Most text is refused here.
    let names = &text[..memchr::memchr(b':', text.as_bytes())?];
    (names.ends_with(']') || names.ends_with("kernel")).then_some(())?;
    let mut cursor = Cursor(text);
    let host = if names.contains(' ') { host(&mut cursor)? } else { "" };
    let (program, _) = tag(&mut cursor).filter(|&(_, sure)| sure)?;
    // "The kernel: …" is prose.
    let is_prose = program == "kernel" && host.starts_with(|first: char| first.is_ascii_uppercase());
    (!is_prose).then(|| entry(Header::default(), host, program, cursor.0))
}

fn host<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let host = cursor.take_while(|byte| is_name_byte(byte) || byte == b'[' || byte == b']');
    cursor.eat(" ")?;
    // A `>` quotes the line in a ticket.
    (!host.is_empty() && !host.starts_with('>') && level_named(host.trim_matches(['[', ']'])).is_none())
        .then_some(host)
}

fn entry<'a>(header: Header<'a>, host: &'a str, program: &'a str, message: &'a str) -> Header<'a> {
    let folded = || {
        let mut cursor = Cursor(message.trim_start().strip_prefix("message repeated ")?);
        let repeats = cursor.number(1, 9)?;
        cursor.eat(" times: [")?;
        Some((repeats as u32, cursor.0.trim_start().strip_suffix(']')?))
    };
    let (repeats, rest) = folded().unwrap_or((0, message));
    Header { layer: Layer::System, host, program, repeats, rest, ..header }
}

pub fn after_time<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    let text = lead.rest.strip_prefix(' ')?;
    let timed = Header::at(lead, Layer::System, text);
    if let Some(found) = tagged(text).filter(|_| lead.stamp.form() != Form::TimeOfDay) {
        return Some(Header {
            stamp: timed.stamp,
            time_text: timed.time_text,
            precise: timed.precise,
            ..found
        });
    }
    // Without a process id, only the form of the time tells syslog from `kubectl logs --timestamps`.
    let is_syslog_time = match lead.stamp.form() {
        Form::NoYear => true,
        Form::Instant => lead.fraction_digits <= 6 && !lead.text.ends_with('Z'),
        _ => false,
    };
    is_syslog_time.then_some(())?;
    let mut cursor = Cursor(text);
    let host = host(&mut cursor)?;
    match cursor.attempt(tag) {
        Some((program, _)) => Some(entry(timed, host, program, cursor.0)),
        None => Some(Header { layer: Layer::Bare, ..timed }),
    }
}

/// `<30>` and then a traditional line, or RFC 5424.
fn with_priority(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    cursor.eat("<")?;
    let level = level_of_priority(cursor.number(1, 3)? % 8);
    cursor.eat(">")?;
    if cursor.eat("1 ").is_none() {
        return Some(Header { level, ..after_time(&timestamp::leading(cursor.0)?)? });
    }
    let lead = timestamp::leading(cursor.0)?;
    let mut parts = lead.rest.trim_start().splitn(5, ' ');
    let (host, program, data) = (parts.next()?, parts.next()?, parts.nth(2)?);
    let message = data.strip_prefix('-').or_else(|| Some(data.split_once("] ")?.1)).unwrap_or(data);
    Some(entry(Header { level, ..Header::at(&lead, Layer::System, "") }, host, program, message.trim_start()))
}

/// The time in a kernel audit record, `audit(1711089444.123:45)`, which reveals the zone of a yearless log.
pub fn audit_time(message: &str) -> Option<Stamp> {
    let (_, rest) = message.strip_prefix("audit: ")?.split_once("audit(")?;
    Some(timestamp::leading(rest)?.stamp)
}
