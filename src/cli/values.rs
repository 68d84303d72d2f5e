//! Reads the values of flags, and says how to write one that is wrong.

use std::time::Duration;

use globset::{Glob, GlobSet, GlobSetBuilder};
use jiff::tz::{Offset, TimeZone};

use crate::Error;
use crate::model::mistake::Mistake;
use crate::model::scan::Level;
use crate::model::time::{DAY, Micros, SECOND};
use crate::parse::cursor::Cursor;
use crate::parse::timestamp;

pub fn instant(text: &str) -> Result<Micros, &'static str> {
    timestamp::instant(text).ok_or(
        "write it as 2026-05-07, '2026-05-07 08:52' or 2026-05-07T08:52:00+02:00; the default zone is UTC",
    )
}

pub fn last_instant(text: &str) -> Result<Micros, &'static str> {
    instant(text).map(|micros| if text.contains(':') { micros } else { micros + DAY - 1 })
}

pub fn day(text: &str) -> Result<Micros, &'static str> {
    timestamp::instant(text).filter(|micros| micros % DAY == 0).ok_or("write it as 2026-05-07")
}

/// The path and line of `PATH:LINE`, also with the mark that `grep` prints after it.
pub fn citation(text: &str) -> Option<(&str, u32)> {
    let (path, line) = text.trim().trim_end_matches([':', '-']).rsplit_once(':')?;
    Some((path, line.parse().ok()?))
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    let levels = [Level::Debug, Level::Info, Level::Warning, Level::Error, Level::Fatal];
    let is_meant =
        |level: &Level| !text.is_empty() && level.to_string().starts_with(&text.to_ascii_lowercase());
    levels.into_iter().find(is_meant).ok_or("give debug, info, warning, error or fatal")
}

pub fn zone(text: &str) -> Result<TimeZone, &'static str> {
    let offset = timestamp::numeric_offset(&mut Cursor(text))
        .and_then(|micros| Offset::from_seconds((micros / SECOND) as i32).ok());
    TimeZone::get(text)
        .ok()
        .or(offset.map(TimeZone::fixed))
        .ok_or("give a name such as Europe/Berlin or UTC, or an offset such as +02:00")
}

const SIZE_UNITS: [&str; 5] = ["", "K", "M", "G", "T"];

/// `bytes` in the largest unit that divides it.
pub fn size_text(bytes: u64) -> String {
    let power = (bytes.trailing_zeros() as usize / 10).min(SIZE_UNITS.len() - 1);
    format!("{}{}", bytes >> (10 * power), SIZE_UNITS[power])
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    let power = SIZE_UNITS
        .iter()
        .position(|known| known.eq_ignore_ascii_case(unit.trim_end_matches(['i', 'B', 'b'])));
    let bytes = number
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)));
    bytes.filter(|&bytes| bytes > 0).ok_or("give a positive number, such as 4096, 64M or 2G")
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let micros = timestamp::duration(text).or_else(|| timestamp::duration(&format!("{text}s")));
    micros
        .and_then(|micros| micros.try_into().ok())
        .map(Duration::from_micros)
        .ok_or("write it as 90, 90s or 10m")
}

pub fn glob_set(globs: &[Glob]) -> Result<GlobSet, Error> {
    globs
        .iter()
        .cloned()
        .fold(&mut GlobSetBuilder::new(), GlobSetBuilder::add)
        .build()
        .map_err(|error| Error::Usage(error.to_string()))
}

/// The error for a name that is not among `known`. `advice` is for when none of them is near.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>, advice: &str) -> Error {
    let Mistake { message, help, .. } = Mistake::unknown(kind, name, known);
    Error::Usage(format!("{message}; {}", help.unwrap_or_else(|| advice.to_owned())))
}
