//! Written times and durations.

use jiff::civil::Date;

use super::cursor::Cursor;
use super::months::{MAX_MONTH_LEN, month_number};
use crate::model::time::{DAY, Form, HOUR, MINUTE, Micros, SECOND, Stamp};

/// The leap year in which times without a year are held.
pub const LEAP_YEAR: i64 = 2000;

/// A time at the start of a line.
#[derive(Clone, Copy, Debug)]
pub struct Lead<'a> {
    pub stamp: Stamp,
    pub text: &'a str,
    pub rest: &'a str,
    pub fraction_digits: usize,
    /// The offset from UTC, if one is stated.
    pub offset: Option<Micros>,
}

/// Reads the time that `line` starts with, in any known form.
pub fn leading(line: &str) -> Option<Lead<'_>> {
    match *line.as_bytes().first()? {
        b'0'..=b'9' => read(line, year_first).or_else(|| other_numeric(line)),
        b'A'..=b'Z' | b'a'..=b'z' | 0x80.. => read(line, month_first).or_else(|| read(line, weekday_first)),
        _ => None,
    }
}

fn other_numeric(line: &str) -> Option<Lead<'_>> {
    read(line, |cursor| Some((Form::TimeOfDay, 0, clock(cursor)?)))
        .or_else(|| read(line, day_first))
        .or_else(|| read(line, month_first))
        .or_else(|| read(line, epoch))
}

#[inline(always)]
fn read(line: &str, in_form: impl FnOnce(&mut Cursor) -> Option<Reading>) -> Option<Lead<'_>> {
    let mut cursor = Cursor(line);
    let (form, day, clock) = in_form(&mut cursor)?;
    let stated = clock.offset.filter(|_| form == Form::Local);
    let form = if stated.is_some() { Form::Instant } else { form };
    Some(Lead {
        stamp: Stamp::new(form, day + clock.micros - stated.unwrap_or(0)),
        text: cursor.since(line),
        rest: cursor.0,
        fraction_digits: clock.fraction_digits,
        offset: clock.offset,
    })
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub micros: Micros,
    pub fraction_digits: usize,
    offset: Option<Micros>,
}

type Reading = (Form, Micros, Clock);

/// The numbers of `10:52:09` or `26-05-07`, whatever stands between them. Nearly every line has these, and all six
/// digits can be checked and added up at once.
#[inline(always)]
fn three_pairs(bytes: [u8; 8]) -> Option<[i64; 3]> {
    const fn at_digits(byte: u8) -> u64 {
        u64::from_le_bytes([byte, byte, 0, byte, byte, 0, byte, byte])
    }
    let digits = (u64::from_le_bytes(bytes) ^ at_digits(b'0')) & at_digits(0xff);
    let has_only_digits = (digits | digits.wrapping_add(at_digits(6))) & at_digits(0xf0) == 0;
    has_only_digits.then(|| {
        let [first, _, _, second, _, _, third, _] = (digits * 10 + (digits >> 8)).to_le_bytes();
        [first, second, third].map(i64::from)
    })
}

/// `HH:MM:SS`, with any fraction and attached offset.
#[inline(always)]
pub fn clock(cursor: &mut Cursor) -> Option<Clock> {
    let written @ [_, _, b':', _, _, b':', _, _] = cursor.bytes()? else { return None };
    let [hour, minute, second] = three_pairs(written)?;
    (hour < 24 && minute < 60 && second <= 60).then_some(())?;
    let (fraction, fraction_digits) = cursor.attempt(fraction).unwrap_or((0, 0));
    let offset = cursor.attempt(numeric_offset);
    Some(Clock {
        micros: hour * HOUR + minute * MINUTE + second * SECOND + fraction,
        fraction_digits,
        offset,
    })
}

/// Microseconds, and how many digits were written.
#[inline(always)]
pub fn fraction(cursor: &mut Cursor) -> Option<(Micros, usize)> {
    const SCALES: [Micros; 6] = [100_000, 10_000, 1000, 100, 10, 1];
    cursor.eat_any(b".,")?;
    let start = cursor.0;
    let micros = cursor.number(1, SCALES.len())?;
    let scale = SCALES[cursor.since(start).len() - 1];
    cursor.take_while(|byte| byte.is_ascii_digit());
    Some((micros * scale, cursor.since(start).len()))
}

/// `Z`, `+02:00` or `+0200`.
#[inline(always)]
pub fn numeric_offset(cursor: &mut Cursor) -> Option<Micros> {
    let sign = match cursor.eat_any(b"Z+-")? {
        b'Z' => return Some(0),
        b'+' => 1,
        _ => -1,
    };
    let hours = cursor.number(2, 2).filter(|&hours| hours <= 14)?;
    cursor.eat(":");
    Some(sign * (hours * HOUR + cursor.number(2, 2)? * MINUTE))
}

/// A zone as a word of its own. Ambiguous abbreviations, such as CST and IST, give no offset.
fn zone_word(cursor: &mut Cursor) -> Option<Option<Micros>> {
    cursor.eat(" ")?;
    cursor
        .0
        .starts_with(|first: char| first.is_ascii_uppercase() || first == '+' || first == '-')
        .then_some(())?;
    if let Some(offset) =
        cursor.attempt(numeric_offset).filter(|_| !cursor.0.starts_with(char::is_alphanumeric))
    {
        cursor.attempt(zone_word);
        return Some(Some(offset));
    }
    let hours = match cursor.take_while(|byte| byte.is_ascii_alphanumeric()) {
        "UTC" | "GMT" | "WET" => 0,
        "CET" | "WEST" => 1,
        "CEST" | "EET" | "SAST" => 2,
        "EEST" | "MSK" => 3,
        "HKT" | "AWST" => 8,
        "JST" | "KST" => 9,
        "AEST" => 10,
        "AEDT" => 11,
        "NZST" => 12,
        "NZDT" => 13,
        "EDT" => -4,
        "EST" => -5,
        "MDT" => -6,
        "PDT" | "MST" => -7,
        "CST" | "CDT" | "IST" | "BST" | "PST" | "AST" | "WIB" => return Some(None),
        _ => return None,
    };
    Some(Some(hours * HOUR))
}

#[inline(always)]
fn clock_and_zone(cursor: &mut Cursor) -> Option<Clock> {
    let mut clock = clock(cursor)?;
    if clock.offset.is_none() {
        clock.offset = cursor.attempt(zone_word).flatten();
    }
    Some(clock)
}

/// Midnight of a date, counted from 1970 as if it were UTC.
#[inline]
pub fn midnight(year: i64, month: i64, day: i64) -> Option<Micros> {
    let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    Some(date.duration_since(Date::constant(1970, 1, 1)).as_secs() * SECOND)
}

#[inline(always)]
fn year_first(cursor: &mut Cursor) -> Option<Reading> {
    let century = cursor.number(2, 2)?;
    let written @ [_, _, b'-' | b'/', _, _, b'-' | b'/', _, _] = cursor.bytes()? else { return None };
    let [year, month, day] = three_pairs(written)?;
    let (day, gap) = (midnight(century * 100 + year, month, day)?, cursor.eat_any(b"T ")?);
    Some((Form::Local, day, if gap == b'T' { clock(cursor) } else { clock_and_zone(cursor) }?))
}

/// `09 May 2025 15:10:38Z`, as Juju's status has it.
fn day_first(cursor: &mut Cursor) -> Option<Reading> {
    let day = cursor.number(1, 2)?;
    cursor.eat(" ")?;
    let month = month(cursor)?;
    cursor.eat(" ")?;
    let year = cursor.number(4, 4)?;
    cursor.eat(" ")?;
    Some((Form::Local, midnight(year, month, day)?, clock_and_zone(cursor)?))
}

/// Syslog's `May  7 10:52:09`; also with a year after it, as `date` and OpenSSL write.
fn month_first(cursor: &mut Cursor) -> Option<Reading> {
    let name;
    (name, cursor.0) =
        cursor.0.split_at(cursor.0.bytes().take(MAX_MONTH_LEN + 1).position(|byte| byte == b' ')?);
    cursor.blanks()?;
    let day = cursor.number(1, 2)?;
    cursor.eat(",");
    cursor.eat(" ")?;
    let month = month_number(name)?;
    if let Some(year) = cursor.attempt(|c| c.number(4, 4).filter(|_| c.eat(" ").is_some())) {
        return Some((Form::Local, midnight(year, month, day)?, clock_and_zone(cursor)?));
    }
    let mut clock = clock(cursor)?;
    let dated = cursor.attempt(|c| {
        // `date` writes zones that have no abbreviation as `+04`.
        let hours_only = |c: &mut Cursor| {
            c.eat(" ")?;
            let sign = if c.eat_any(b"+-")? == b'+' { 1 } else { -1 };
            Some(Some(sign * c.number(2, 2)? * HOUR))
        };
        let before = c.attempt(zone_word).or_else(|| c.attempt(hours_only)).flatten();
        c.eat(" ")?;
        let year = c.number(4, 4).filter(|year| (1970..2200).contains(year))?;
        (c.0.is_empty() || c.0.starts_with([' ', ']', ':'])).then_some(())?;
        Some((year, before.or_else(|| c.attempt(zone_word).flatten())))
    });
    match dated {
        Some((year, offset)) => {
            clock.offset = clock.offset.or(offset);
            Some((Form::Local, midnight(year, month, day)?, clock))
        }
        None => Some((Form::NoYear, midnight(LEAP_YEAR, month, day)?, clock)),
    }
}

fn weekday_first(cursor: &mut Cursor) -> Option<Reading> {
    matches!(&cursor.bytes()?, b"Mon" | b"Tue" | b"Wed" | b"Thu" | b"Fri" | b"Sat" | b"Sun").then_some(())?;
    cursor.eat(",");
    cursor.eat(" ")?;
    cursor.attempt(year_first).or_else(|| cursor.attempt(month_first)).or_else(|| cursor.attempt(day_first))
}

fn epoch(cursor: &mut Cursor) -> Option<Reading> {
    let seconds = cursor.number(10, 10)?;
    let (micros, fraction_digits) = fraction(cursor)?;
    Some((Form::Local, seconds * SECOND, Clock { micros, fraction_digits, offset: Some(0) }))
}

/// Seconds or milliseconds since 1970, as JSON loggers write them.
pub fn from_epoch(text: &str) -> Option<Stamp> {
    let number = text.parse::<f64>().ok().filter(|number| *number > 1e8)?;
    let micros = if number > 1e11 { number * 1e3 } else { number * 1e6 };
    Some(Stamp::new(Form::Instant, micros.round() as Micros))
}

fn month(cursor: &mut Cursor) -> Option<i64> {
    month_number(cursor.take_while(|byte| byte != b' ' && !byte.is_ascii_digit()))
}

/// A Go duration such as `1m3.5s`; also days and years, as Kubernetes writes ages.
pub fn duration(text: &str) -> Option<Micros> {
    let mut cursor = Cursor(text.trim());
    let sign = if cursor.eat("-").is_some() { -1.0 } else { 1.0 };
    let mut total = 0.0;
    loop {
        let number: f64 = cursor.take_while(|byte| byte.is_ascii_digit() || byte == b'.').parse().ok()?;
        let unit = match cursor.take_while(|byte| !byte.is_ascii_digit()).trim() {
            "ns" => 1e-3,
            "us" | "µs" | "μs" => 1.0,
            "ms" => 1e3,
            "s" => SECOND as f64,
            "m" | "min" => MINUTE as f64,
            "h" => HOUR as f64,
            "d" => DAY as f64,
            "y" => 365.0 * DAY as f64,
            _ => return None,
        };
        total += number * unit;
        if cursor.0.is_empty() {
            return Some((sign * total.min(1e17)).round() as Micros);
        }
    }
}

/// A whole date or time from a flag or a rule, taken as UTC if it states no zone.
pub fn instant(text: &str) -> Option<Micros> {
    let text = text.trim();
    let dated = |text: &str| {
        let stamp = leading(text)?.stamp;
        matches!(stamp.form(), Form::Instant | Form::Local).then(|| stamp.micros())
    };
    let with_seconds = || {
        let colon = text.find(':').filter(|_| text.matches(':').count() <= 2)?;
        let (start, zone) = text.split_at_checked(colon + 3)?;
        dated(&format!("{start}:00{zone}"))
    };
    dated(text).or_else(with_seconds).or_else(|| dated(&format!("{text} 00:00:00")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_pairs_are_read_only_if_all_six_are_digits() {
        assert_eq!(three_pairs(*b"09:90-99"), Some([9, 90, 99]));
        for (place, byte) in (0..8).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte))) {
            let mut bytes = *b"19:29:39";
            bytes[place] = byte;
            let pair = |at: usize| {
                let digit = |at: usize| char::from(bytes[at]).to_digit(10).map(i64::from);
                Some(digit(at)? * 10 + digit(at + 1)?)
            };
            let expected: Option<Vec<i64>> = [0, 3, 6].into_iter().map(pair).collect();
            assert_eq!(three_pairs(bytes).map(Vec::from), expected, "{bytes:?}");
        }
    }

    #[test]
    fn a_fraction_of_any_length_is_read_to_the_microsecond() {
        let expected = [100_000, 120_000, 123_000, 123_400, 123_450, 123_456, 123_456, 123_456, 123_456];
        for (len, micros) in (1..).zip(expected) {
            let text = format!(".{}Z", &"123456789"[..len]);
            let mut cursor = Cursor(&text);
            assert_eq!((fraction(&mut cursor), cursor.0), (Some((micros, len)), "Z"));
        }
        assert_eq!(fraction(&mut Cursor(". ")), None);
    }
}
