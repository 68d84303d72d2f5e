//! A row of `kubectl describe` or `kubectl get events`, whose time is an age.

use super::Header;
use crate::model::scan::Level;
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp;

pub fn read(line: &str) -> Option<Header<'_>> {
    let line = line.trim_ascii_start();
    described(line).or_else(|| listed(line))
}

fn event_type(cursor: &mut Cursor) -> Option<Level> {
    let level = cursor
        .eat("Warning")
        .map(|()| Level::Warning)
        .or_else(|| cursor.eat("Normal").map(|()| Level::Info))?;
    cursor.blanks().map(|()| level)
}

/// `50s`, or `50s (x171 over 43m)`.
fn age<'a>(cursor: &mut Cursor<'a>) -> Option<Header<'a>> {
    cursor.0.starts_with(|first: char| first.is_ascii_digit() || first == '<').then_some(())?;
    let time_text = cursor.word().filter(|word| word.ends_with(['s', 'm', 'h', 'd', 'y', '>']))?;
    let stamp = match time_text {
        "<unknown>" | "<invalid>" => Stamp::ABSENT,
        _ => Stamp::new(Form::Ago, -timestamp::duration(time_text)?),
    };
    let repeats = cursor.attempt(|c| {
        c.eat(" (x")?;
        let repeats = c.number(1, 9)?;
        c.take_while(|byte| byte != b')');
        c.eat(")").map(|()| repeats as u32)
    });
    cursor.blanks()?;
    Some(Header { stamp, time_text, repeats: repeats.unwrap_or(0), program: "event", ..Header::default() })
}

/// `Warning  BackOff  50s (x171 over 43m)  kubelet  Back-off restarting…`
fn described(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    let level = Some(event_type(&mut cursor)?);
    let rest = cursor.0;
    cursor.word()?;
    cursor.blanks()?;
    Some(Header { level, rest, ..age(&mut cursor)? })
}

/// `[namespace]  50s  Warning  BackOff  pod/web-0  Back-off restarting…`
fn listed(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    let header = cursor.attempt(age).or_else(|| {
        cursor.take_while(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
        cursor.blanks()?;
        age(&mut cursor)
    })?;
    Some(Header { level: Some(event_type(&mut cursor)?), rest: cursor.0, ..header })
}
