//! logrus and logfmt: `time="…" level=info msg="…"`, and `INFO[0012] …` on a terminal.

use super::{Header, Layer, level_named};
use crate::parse::fields;
use crate::parse::timestamp;

pub fn read(line: &str) -> Option<Header<'_>> {
    if !(line.starts_with("time=") || line.starts_with("level=") || line.starts_with("ts=")) {
        return read_terminal(line);
    }
    let level = Some(level_named(fields::raw(line, "level")?)?);
    let lead = fields::raw(line, "time").or_else(|| fields::raw(line, "ts")).and_then(timestamp::leading);
    let header = lead
        .map_or(Header { rest: line, ..Header::default() }, |lead| Header::at(&lead, Layer::Program, line));
    Some(Header { level, ..header })
}

fn read_terminal(line: &str) -> Option<Header<'_>> {
    let (name, rest) = line.split_at_checked(4)?;
    let (time, message) = rest.strip_prefix('[')?.split_once("] ")?;
    let level = Some(level_named(name)?);
    let lead = timestamp::leading(time);
    let header = lead.map_or(Header::default(), |lead| Header::at(&lead, Layer::Program, message));
    Some(Header { level, rest: message, ..header })
}
