//! Times as written and times as resolved, each packed into eight bytes because one is kept per row.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Micros = i64;

pub const SECOND: Micros = 1_000_000;
pub const MINUTE: Micros = 60 * SECOND;
pub const HOUR: Micros = 60 * MINUTE;
pub const DAY: Micros = 24 * HOUR;

/// The farthest that any zone is from UTC, and so how far a time can be off when its zone was guessed.
pub const MAX_ZONE_GAP: Micros = 14 * HOUR;

/// About 9,000 years: what fits beside the tag, with room to subtract any two.
const MAX_MICROS: Micros = 1 << 58;

/// What a written time leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Absent,
    /// States its zone.
    Instant,
    /// In UTC by the format's convention.
    Utc,
    /// Has a date but no zone.
    Local,
    /// Counted from the start of a leap year, so that `Feb 29` survives until the year is known.
    NoYear,
    TimeOfDay,
    Uptime,
    /// An age, such as a Kubernetes event's, counted back from when the output was made.
    Ago,
}

/// A time as written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(i64);

impl Stamp {
    pub const ABSENT: Self = Self(0);

    pub fn new(form: Form, micros: Micros) -> Self {
        Self(micros.clamp(-MAX_MICROS, MAX_MICROS) << 3 | form as i64)
    }

    pub fn form(self) -> Form {
        use Form::*;
        [Absent, Instant, Utc, Local, NoYear, TimeOfDay, Uptime, Ago][(self.0 & 7) as usize]
    }

    pub fn micros(self) -> Micros {
        self.0 >> 3
    }

    pub fn is_absent(self) -> bool {
        self == Self::ABSENT
    }
}

/// How a time became UTC, from the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    #[serde(rename = "none")]
    Absent,
    /// No date is known. The time orders and spaces the lines of its file, and is never shown as UTC.
    #[serde(rename = "none")]
    Floating,
    Assumed,
    Inferred,
    Stated,
}

/// A resolved time. Rows without one sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    pub const ABSENT: Self = Self(i64::MIN);

    pub fn new(basis: Basis, micros: Micros) -> Self {
        Self(micros.clamp(-MAX_MICROS, MAX_MICROS) << 3 | basis as i64)
    }

    pub fn basis(self) -> Basis {
        match self.0 & 7 {
            0 => Basis::Absent,
            1 => Basis::Floating,
            2 => Basis::Assumed,
            3 => Basis::Inferred,
            _ => Basis::Stated,
        }
    }

    pub fn micros(self) -> Option<Micros> {
        (self != Self::ABSENT).then_some(self.0 >> 3)
    }

    /// The time, if it has a place in the calendar.
    pub fn dated(self) -> Option<Micros> {
        self.micros().filter(|_| self.basis() > Basis::Floating)
    }

    /// How far off a comparison with `other` may be, or `None` if the two cannot be compared at all.
    pub fn slack(self, other: Self, same_file: bool) -> Option<Micros> {
        // Times since an unknown boot, and ages, are held in the first years after 1970.
        let frame = |time: Self| {
            time.micros()
                .map(|micros| (time.basis() == Basis::Floating).then_some((micros / (300 * DAY)).min(2)))
        };
        let is_relative = matches!(frame(self)?, Some(0 | 1));
        match (frame(self) == frame(other), same_file) {
            (false, _) => None,
            (true, true) => Some(0),
            (true, false) if is_relative => None,
            (true, false) => {
                Some(if self.basis().min(other.basis()) > Basis::Assumed { 0 } else { MAX_ZONE_GAP })
            }
        }
    }

    pub fn rfc3339(self) -> Option<String> {
        Some(format!("{:.6}", Timestamp::from_microsecond(self.dated()?).ok()?))
    }

    /// For people: whole seconds, and only the time of day when the date is unknown.
    pub fn readable(self) -> Option<String> {
        let instant = Timestamp::from_microsecond(self.micros()?).ok()?;
        let format = if self.dated().is_some() { "%Y-%m-%d %H:%M:%S UTC" } else { "%H:%M:%S" };
        Some(instant.strftime(format).to_string())
    }
}

/// The `--since` and `--until` bounds. Undated rows are always inside.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub since: Option<Micros>,
    pub until: Option<Micros>,
}

impl Window {
    pub fn is_set(self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    pub fn contains(self, time: Time) -> bool {
        self.overlaps(time, time)
    }

    pub fn overlaps(self, first: Time, last: Time) -> bool {
        last.dated().zip(self.since).is_none_or(|(last, since)| last >= since)
            && first.dated().zip(self.until).is_none_or(|(first, until)| first <= until)
    }
}

/// `850ms`, `3.4s`, `1m 3s`, `2h 5m`.
pub fn readable_duration(micros: Micros) -> String {
    let sign = if micros < 0 { "-" } else { "" };
    let length = micros.saturating_abs();
    let two_units =
        |large: Micros, large_name: &str, small: Micros, small_name: &str| match length % large / small {
            0 => format!("{sign}{}{large_name}", length / large),
            rest => format!("{sign}{}{large_name} {rest}{small_name}", length / large),
        };
    match length {
        0 => "0s".to_owned(),
        1..1000 => format!("{sign}{length}µs"),
        1000..SECOND => format!("{sign}{}ms", length / 1000),
        SECOND..MINUTE => format!("{sign}{}s", (length / 100_000) as f64 / 10.0),
        MINUTE..HOUR => two_units(MINUTE, "m", SECOND, "s"),
        HOUR..DAY => two_units(HOUR, "h", MINUTE, "m"),
        _ => two_units(DAY, "d", HOUR, "h"),
    }
}
