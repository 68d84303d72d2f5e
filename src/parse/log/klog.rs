//! Kubernetes components: `E0507 08:52:09.123456    1234 kubelet.go:2412] …`.

use super::Header;
use crate::model::scan::Level;
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp::{self, LEAP_YEAR};

pub fn read(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    let level = match cursor.eat_any(b"IWEF")? {
        b'I' => Level::Info,
        b'W' => Level::Warning,
        b'E' => Level::Error,
        _ => Level::Fatal,
    };
    let start = cursor.0;
    let day = timestamp::midnight(LEAP_YEAR, cursor.number(2, 2)?, cursor.number(2, 2)?)?;
    cursor.eat(" ")?;
    let clock = timestamp::clock(&mut cursor)?;
    let time_text = cursor.since(start);
    cursor.blanks()?;
    cursor.attempt(|c| c.number(1, 10).and_then(|_| c.blanks()));
    cursor.attempt(|c| c.word().filter(|location| location.ends_with(']')));
    cursor.eat(" ");
    Some(Header {
        stamp: Stamp::new(Form::NoYear, day + clock.micros),
        time_text,
        precise: clock.fraction_digits > 0,
        level: Some(level),
        rest: cursor.0,
        ..Header::default()
    })
}
