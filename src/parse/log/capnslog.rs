//! etcd's text formats: `2021-03-16 11:02:11.123456 W | rafthttp: …` and `raft2021/03/16 11:02:11 INFO: …`.

use super::{Header, Layer, level_named};
use crate::model::scan::Level;
use crate::parse::cursor::Cursor;
use crate::parse::timestamp::{self, Lead};

pub fn after_time<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    let mut cursor = Cursor(lead.rest);
    cursor.eat(" ")?;
    if cursor.0.starts_with('[') {
        cursor.word();
        cursor.eat(" ")?;
    }
    let level = match cursor.eat_any(b"CEWNIDT")? {
        b'C' => Level::Fatal,
        b'E' => Level::Error,
        b'W' => Level::Warning,
        b'N' | b'I' => Level::Info,
        _ => Level::Debug,
    };
    cursor.eat(" | ")?;
    Some(Header { level: Some(level), program: "etcd", ..Header::at(lead, Layer::Program, cursor.0) })
}

pub fn read_raft(line: &str) -> Option<Header<'_>> {
    let lead = timestamp::leading(line.strip_prefix("raft")?)?;
    let (level, message) =
        lead.rest.trim_start().split_once(": ").filter(|(level, _)| level_named(level).is_some()).unzip();
    let message = message.unwrap_or(lead.rest.trim_start());
    Some(Header {
        level: level.and_then(level_named),
        program: "etcd",
        ..Header::at(&lead, Layer::Program, message)
    })
}
