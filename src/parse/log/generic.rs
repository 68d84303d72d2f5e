//! Any other line that starts with a time, a level or both: zap's console form, Go's logger, CoreDNS, status history.

use super::{Header, Layer, level_named};
use crate::model::scan::Level;
use crate::model::time::Form;
use crate::parse::cursor::Cursor;
use crate::parse::timestamp::{self, Lead};

pub fn after_time<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    let mut cursor = Cursor(lead.rest);
    cursor.eat(":");
    // A time alone is what `date` prints.
    if lead.fraction_digits <= 6 && cursor.0.trim_ascii_start().is_empty() {
        return None;
    }
    if !cursor.0.is_empty() {
        cursor.eat_any(b" \t")?;
    }
    // OpenStack's loggers put a process id before the level.
    let level = cursor.attempt(|c| {
        c.blanks();
        c.attempt(|c| c.number(1, 8).and_then(|_| c.blanks()));
        level(c)
    });
    match (level, lead.stamp.form()) {
        (Some(_), _) => Some(Header { level, ..Header::at(lead, Layer::Program, cursor.0) }),
        (None, Form::TimeOfDay) => None,
        // Only a runtime writes nanoseconds, as `kubectl logs --timestamps` shows them.
        (None, Form::Instant) if lead.fraction_digits > 6 => Some(Header::at(lead, Layer::Runtime, cursor.0)),
        (None, _) => Some(Header::at(lead, Layer::Bare, cursor.0.trim_start())),
    }
}

/// `INFO `, `[ERROR] `, `WARNING: `, or zap's lower-case level between tabs.
fn level(cursor: &mut Cursor) -> Option<Level> {
    let bracketed = cursor.eat("[").is_some();
    let name = cursor.take_while(|byte| byte.is_ascii_alphabetic());
    let level = level_named(name)?;
    let set_off = match bracketed {
        true => cursor.eat("]").is_some(),
        false if name.bytes().all(|byte| byte.is_ascii_uppercase()) => cursor.eat_any(b": \t").is_some(),
        false => cursor.0.starts_with('\t') || cursor.0.starts_with("  "),
    };
    cursor.blanks();
    set_off.then_some(level)
}

/// `[ERROR] …`, or gRPC's `WARNING: 2021/03/16 11:02:11 …`.
pub fn level_first(line: &str) -> Option<Header<'_>> {
    line.starts_with(['[', 'D', 'I', 'W', 'E', 'F']).then_some(())?;
    let mut cursor = Cursor(line);
    let level = Some(level(&mut cursor)?);
    match timestamp::leading(cursor.0) {
        Some(lead) => Some(Header { level, ..Header::at(&lead, Layer::Program, lead.rest.trim_start()) }),
        None => line.starts_with('[').then(|| Header { level, rest: cursor.0, ..Header::default() }),
    }
}
