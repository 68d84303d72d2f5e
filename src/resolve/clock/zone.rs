//! What each bundle, and the case as a whole, says of its zone and of when it was taken.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use crate::model::scan::{Anchor, Scan};
use crate::model::table::{Known, Tables};
use crate::model::time::{Basis, DAY, Form, HOUR, MAX_ZONE_GAP, MINUTE, Micros, SECOND, Time};
use crate::model::value::Value;
use crate::parse::cursor::Cursor;
use crate::parse::timestamp;
use crate::resolve::members::roots::Bundles;
use crate::resolve::scanned::{Fact, Link, ScannedFile, facts};

/// What the user says of files that do not say it themselves.
#[derive(Clone, Debug, Default)]
pub struct Assumptions {
    pub zone: Option<TimeZone>,
    /// Midnight of the day on which undated logs end.
    pub date: Option<Micros>,
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub rules: TimeZone,
    pub basis: Basis,
}

impl Zone {
    pub fn fixed(offset: Micros, basis: Basis) -> Self {
        let offset =
            i32::try_from(offset / SECOND).ok().and_then(|seconds| Offset::from_seconds(seconds).ok());
        Self { rules: TimeZone::fixed(offset.unwrap_or(Offset::UTC)), basis }
    }

    pub fn offset_at(&self, instant: Micros) -> Micros {
        Timestamp::from_microsecond(instant)
            .map_or(0, |instant| i64::from(self.rules.to_offset(instant).seconds()) * SECOND)
    }
}

/// A moment near which undated lines lie.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub time: Time,
    /// The lines end by then, rather than lying on either side of it.
    pub is_end: bool,
}

#[derive(Clone, Debug, Default)]
pub struct BundleClock {
    pub zone: Option<Zone>,
    pub collected: Option<Time>,
    pub reference: Option<Reference>,
    pub boot: Option<Micros>,
}

fn quarter_hours(micros: Micros) -> Micros {
    (micros + 15 * MINUTE / 2).div_euclid(15 * MINUTE) * 15 * MINUTE
}

/// The offset from UTC that an anchor reveals, if its fuller time has a zone.
pub fn anchor_offset(anchor: &Anchor) -> Option<Micros> {
    matches!(anchor.full.form(), Form::Instant | Form::Utc).then_some(())?;
    let local = match anchor.partial.form() {
        Form::NoYear => super::calendar::nearest(anchor.partial.micros(), anchor.full.micros()),
        _ => anchor.partial.micros(),
    };
    Some(quarter_hours(local - anchor.full.micros())).filter(|offset| offset.abs() <= MAX_ZONE_GAP)
}

/// The last time in a file that has a date.
pub fn last_dated(scan: &Scan) -> Option<Micros> {
    let ends = scan
        .clock
        .ends
        .iter()
        .map(|(_, last)| last.time)
        .chain(scan.clock.anchors.iter().map(|anchor| anchor.full));
    ends.filter(|stamp| matches!(stamp.form(), Form::Instant | Form::Utc | Form::Local))
        .map(|stamp| stamp.micros())
        .max()
}

pub fn of_bundles(
    files: &[ScannedFile],
    links: &[Link],
    bundles: &Bundles,
    tables: &Tables,
) -> Vec<BundleClock> {
    let all_facts = facts(files, tables, Known::HostClock);
    let clock = |index: usize| {
        let is_inside = |path: &str| bundles.of(path) == Some(index);
        let members: Vec<&ScannedFile> = files.iter().filter(|file| is_inside(&file.member.path)).collect();
        let facts: Vec<&Fact> =
            all_facts.iter().filter(|fact| is_inside(&files[fact.file].member.path)).collect();
        let root = &bundles.all[index].root;
        let localtime =
            links.iter().find(|link| link.member.path.strip_prefix(root) == Some("etc/localtime"));
        of_bundle(
            root,
            &members,
            &facts,
            localtime.and_then(|link| Some(link.target.split_once("zoneinfo/")?.1)),
        )
    };
    (0..bundles.all.len()).map(clock).collect()
}

fn of_bundle(root: &str, files: &[&ScannedFile], facts: &[&Fact], linked_zone: Option<&str>) -> BundleClock {
    let texts = |column| facts.iter().filter_map(move |fact| fact.text(column));
    let local = texts("local").find_map(wall_clock).or_else(|| time_in_name(root));
    let stated =
        texts("local").find_map(|text| timestamp::leading(text).filter(|lead| lead.offset.is_some()));
    let utc = texts("utc").find_map(timestamp::instant).or(stated.map(|lead| lead.stamp.micros()));
    let packed = files
        .iter()
        .filter_map(|file| file.member.modified)
        .max()
        .map(|seconds| seconds.saturating_mul(SECOND));

    let measured = local
        .zip(utc)
        .map(|(local, utc)| quarter_hours(local - utc))
        .filter(|offset| offset.abs() <= MAX_ZONE_GAP);
    // `etc/timezone` goes stale, so a name counts only if it agrees with the clock.
    let agrees = |zone: &Zone| measured.zip(utc).is_none_or(|(offset, utc)| zone.offset_at(utc) == offset);
    let names = linked_zone.into_iter().chain(texts("zone").rev());
    let named = names
        .filter_map(|name| TimeZone::get(name).ok())
        .map(|rules| Zone { rules, basis: Basis::Inferred })
        .find(agrees);
    let anchored = || {
        files.iter().filter_map(|file| file.scan.clock.anchors.iter().rev().find_map(anchor_offset)).next()
    };
    let headed = || files.iter().find_map(|file| file.scan.clock.dateline?.offset);
    let by_file_times = || {
        local
            .zip(packed)
            .map(|(local, packed)| local - packed)
            .filter(|gap| gap.abs() <= MAX_ZONE_GAP && (gap - quarter_hours(*gap)).abs() < 5 * MINUTE)
    };
    let offset = measured.or_else(anchored).or_else(headed).or_else(|| by_file_times().map(quarter_hours));
    let zone = named.or(offset.map(|offset| Zone::fixed(offset, Basis::Inferred)));

    let from_local = local.map(|local| match &zone {
        Some(zone) => Time::new(Basis::Inferred, local - zone.offset_at(local)),
        None => Time::new(Basis::Assumed, local),
    });
    let collected = utc.map(|utc| Time::new(Basis::Inferred, utc)).or(from_local);
    let end = |basis, micros| Reference { time: Time::new(basis, micros), is_end: true };
    let logged = files
        .iter()
        .filter_map(|file| {
            last_dated(&file.scan).max(file.scan.clock.dateline.map(|line| line.near.micros()))
        })
        .max();
    let reference = (collected.and_then(Time::micros).map(|micros| end(Basis::Inferred, micros)))
        .or(logged.map(|micros| Reference { is_end: false, ..end(Basis::Inferred, micros) }))
        // Repacking a bundle can reset these.
        .or(packed.filter(|&micros| micros > 0).map(|micros| end(Basis::Assumed, micros)));
    let booted = facts.iter().find_map(|fact| {
        if let Value::Int(seconds) = fact.value("boot") { seconds.checked_mul(SECOND) } else { None }
    });
    let boot = booted.or_else(|| Some(collected?.micros()? - texts("uptime").find_map(uptime)?));
    BundleClock { zone, collected, reference, boot }
}

/// The local time in `date`'s output, whatever its zone is called.
fn wall_clock(text: &str) -> Option<Micros> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [_, month, day, clock, .., year] = words[..] else { return None };
    timestamp::instant(&format!("{month} {day} {clock} {year}"))
}

/// The local time in `inspection-report-20210316_113756`.
fn time_in_name(path: &str) -> Option<Micros> {
    let mut cursor =
        Cursor(path.rmatch_indices("inspection-report-").next().map(|(at, name)| &path[at + name.len()..])?);
    let day = timestamp::midnight(cursor.number(4, 4)?, cursor.number(2, 2)?, cursor.number(2, 2)?)?;
    cursor.eat("_")?;
    Some(day + cursor.number(2, 2)? * HOUR + cursor.number(2, 2)? * MINUTE + cursor.number(2, 2)? * SECOND)
}

/// `3 days,  6:57` or `25 min`.
fn uptime(text: &str) -> Option<Micros> {
    let part = |text: &str| {
        let mut cursor = Cursor(text.trim());
        let number = cursor.number(1, 5)?;
        match cursor.eat(":") {
            Some(()) => Some(number * HOUR + cursor.number(2, 2)? * MINUTE),
            None => Some(number * if cursor.0.starts_with(" day") { DAY } else { MINUTE }),
        }
    };
    text.split(',').take(2).map(part).sum()
}

/// The offset of the Juju client, which `juju status` shows and `juju debug-log` uses.
pub fn juju_client_offset(files: &[ScannedFile], tables: &Tables) -> Option<Micros> {
    facts(files, tables, Known::JujuModel)
        .iter()
        .find_map(|fact| timestamp::numeric_offset(&mut Cursor(fact.text("offset")?)))
}
