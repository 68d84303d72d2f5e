//! Container runtime files: `2026-05-07T10:52:09.669794202+02:00 stderr F …`.

use super::{Header, Layer, Stream};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp::Lead;

pub fn after_time<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    let mut cursor = Cursor(lead.rest);
    let stream = match cursor.eat(" stdout ") {
        Some(()) => Stream::Stdout,
        None => cursor.eat(" stderr ").map(|()| Stream::Stderr)?,
    };
    let partial = match cursor.word()?.split(':').next()? {
        "P" => true,
        "F" => false,
        _ => return None,
    };
    cursor.eat(" ");
    Some(Header { partial, stream, ..Header::at(lead, Layer::Runtime, cursor.0) })
}
