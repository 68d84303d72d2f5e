//! The kernel's ring buffer: `[ 1234.567890] …`, `dmesg -T`, `dmesg -H` and `dmesg -r`.

use super::{Header, Layer, level_of_priority};
use crate::model::time::{Form, Micros, SECOND, Stamp};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp;

const MAX_TIME_LEN: usize = 40;

pub fn read(line: &str) -> Option<Header<'_>> {
    let mut cursor = Cursor(line);
    // A dump has each line's priority in front.
    let priority =
        cursor.attempt(|c| c.eat("<").and_then(|()| c.number(1, 3)).filter(|_| c.eat(">").is_some()));
    let inside = cursor.0.strip_prefix('[')?;
    let close = inside.bytes().take(MAX_TIME_LEN).position(|byte| byte == b']')?;
    let (time_text, rest) = (inside[..close].trim(), &inside[close + 1..]);
    let rest = rest.strip_prefix(' ').unwrap_or(rest);
    let header = Header {
        level: priority.and_then(|number| level_of_priority(number % 8)),
        program: "kernel",
        time_text,
        rest,
        ..Header::default()
    };
    if let Some(uptime) = seconds(time_text) {
        // `journalctl -o short-monotonic` has a host and a program after the time.
        let header = super::syslog::tagged(rest).filter(|entry| !entry.host.is_empty()).unwrap_or(header);
        return Some(Header { stamp: Stamp::new(Form::Uptime, uptime), time_text, precise: true, ..header });
    }
    if time_text.strip_prefix('+').and_then(|delta| seconds(delta.trim())).is_some() {
        return Some(header);
    }
    if let Some(lead) = timestamp::leading(time_text).filter(|lead| lead.rest.is_empty()) {
        let is_ctime = time_text.starts_with(|first: char| first.is_alphabetic());
        return Some(if is_ctime {
            Header { stamp: lead.stamp, ..header }
        } else {
            Header::at(&lead, Layer::Bare, rest)
        });
    }
    Some(Header { stamp: minute_mark(time_text)?, ..header })
}

fn seconds(text: &str) -> Option<Micros> {
    let mut cursor = Cursor(text);
    let whole = cursor.number(1, 10)?;
    let (fraction, _) = timestamp::fraction(&mut cursor)?;
    cursor.0.is_empty().then_some(whole * SECOND + fraction)
}

/// `May 7 10:52` or `May17 10:52`.
fn minute_mark(text: &str) -> Option<Stamp> {
    let (month, rest) = text.split_at(text.find(|letter: char| letter == ' ' || letter.is_ascii_digit())?);
    let stamp = timestamp::leading(&format!("{month} {}:00", rest.trim()))?.stamp;
    (stamp.form() == Form::NoYear).then_some(stamp)
}
