//! Year, day and zone come from the input. The generated cases are seeded, and a failure names its seed.

use std::collections::BTreeMap;

use fastrand::Rng;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::support::assert_no_faults;
use crate::support::case::Case;
use crate::support::fixture::{at, sosreport, sosreport_at};
use crate::support::json::{column, instant, items, text};
use crate::support::run::{Scratch, analyze, records};

const SEEDS: u64 = 16;
const ZONES: [&str; 8] = [
    "Europe/Berlin",
    "America/New_York",
    "America/St_Johns",
    "Australia/Lord_Howe",
    "Pacific/Auckland",
    "Asia/Kathmandu",
    "Pacific/Honolulu",
    "UTC",
];
/// The zones at the start of `ZONES` that have daylight saving.
const WITH_DAYLIGHT_SAVING: usize = 5;

/// Rising times on both sides of `centre`, at most `max_step` seconds apart.
fn around(centre: Timestamp, max_step: i64, random: &mut Rng) -> Vec<Timestamp> {
    let mut walk = |sign: i64| -> Vec<_> {
        let mut time = centre;
        (0..random.usize(1..40))
            .map(|_| {
                time += SignedDuration::from_secs(sign * random.i64(1..=max_step));
                time
            })
            .collect()
    };
    let mut times = [walk(-1), walk(1)].concat();
    times.sort();
    times
}

fn local_midnight(zone: &str, year: i16, month: i8, day: i8) -> Timestamp {
    jiff::civil::date(year, month, day).in_tz(zone).unwrap().timestamp()
}

/// One line for each time, whose header is in the `strftime` format given.
fn log(times: &[Timestamp], zone: &str, header: &str) -> String {
    let line = |(index, time): (usize, &Timestamp)| {
        format!("{} step {index} done\n", time.in_tz(zone).unwrap().strftime(header))
    };
    times.iter().enumerate().map(line).collect()
}

/// The first record of the file named `file` that is not at its time.
fn misplaced(args: &[&str], file: &str, times: &[Timestamp]) -> Option<String> {
    let mut found = records(args);
    found.retain(|record| text(&record["path"]).ends_with(file));
    found.sort_by_key(|record| record["line"].as_u64());
    assert_eq!(found.len(), times.len());
    let (record, time) = found.iter().zip(times).find(|(record, time)| instant(record) != Some(**time))?;
    Some(format!("line {} ({}) is at {}, not {time}", record["line"], record["time_text"], record["time"]))
}

/// Asserts that a sosreport's syslog lands on the times, and in the zone, that `generate` gives.
fn assert_syslog_is_placed(generate: impl Fn(&mut Rng) -> (&'static str, Vec<Timestamp>)) {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let (zone, times) = generate(random);
        let collected = times[times.len() - 1] + SignedDuration::from_secs(random.i64(0..20 * 86_400));
        let bundle = sosreport_at("node-a", zone, collected)
            .file("var/log/syslog", log(&times, zone, "%b %e %T node-a widgetd[7]:"));
        let ordered = if random.bool() { bundle.reversed() } else { bundle };
        let path = scratch.write("upload", ordered.under("sosreport").tar());
        faults.extend(
            misplaced(&[&path], "syslog", &times).map(|fault| format!("seed {seed}, {zone}: {fault}")),
        );
    }
    assert_no_faults(&faults);
}

#[test]
fn yearless_lines_cross_new_year() {
    assert_syslog_is_placed(|random| {
        let zone = random.choice(ZONES).unwrap();
        let max_step = random.choice([5, 3600, 86_400]).unwrap();
        (zone, around(local_midnight(zone, random.i16(2016..2036), 1, 1), max_step, random))
    });
}

#[test]
fn yearless_lines_cross_the_end_of_february() {
    assert_syslog_is_placed(|random| {
        let zone = random.choice(ZONES).unwrap();
        (zone, around(local_midnight(zone, random.i16(2023..=2024), 3, 1), 4 * 3600, random))
    });
}

#[test]
fn local_times_cross_daylight_saving() {
    assert_syslog_is_placed(|random| {
        let zone = ZONES[random.usize(..WITH_DAYLIGHT_SAVING)];
        let rules = TimeZone::get(zone).unwrap();
        let change = rules.following(at("2019-01-01T00:00:00Z")).nth(random.usize(..12)).unwrap().timestamp();
        // Short steps, so that the repeated half hour of Lord Howe still shows as a step back.
        (zone, around(change, 600, random))
    });
}

#[test]
fn a_dateless_debug_log_crosses_midnight() {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let zone = random.choice(ZONES).unwrap();
        let times = around(
            local_midnight(zone, 2026, 1, random.i8(1..=3)),
            random.choice([5, 7200]).unwrap(),
            random,
        );
        let last_day = times[times.len() - 1].in_tz(zone).unwrap().date().to_string();
        let path = scratch.write("debug.log", log(&times, zone, "unit-db-0: %T INFO juju.worker.uniter"));
        let fault = misplaced(&[&path, "--assume-tz", zone, "--assume-date", &last_day], "debug.log", &times);
        faults.extend(fault.map(|fault| format!("seed {seed}, {zone}: {fault}")));
    }
    assert_no_faults(&faults);
}

#[test]
fn a_dateless_debug_log_is_aligned_by_records_that_it_shares_with_a_bundle() {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let client_zone = random.choice(ZONES).unwrap();
        let times = around(local_midnight(client_zone, 2026, 5, random.i8(1..5)), 1800, random);
        let shared = &times[..random.usize(2..=times.len())];
        let agent_log = log(shared, "UTC", "%F %T INFO juju.worker.uniter uniter.go:347");
        let bundle = sosreport("node-a").file("var/log/juju/unit-db-0.log", agent_log).under("sosreport");
        let debug_log =
            scratch.write("debug.log", log(&times, client_zone, "unit-db-0: %T INFO juju.worker.uniter"));
        let fault = misplaced(&[&debug_log, &scratch.write("sos.tar", bundle.tar())], "debug.log", &times);
        faults.extend(fault.map(|fault| format!("seed {seed}, {client_zone}: {fault}")));
    }
    assert_no_faults(&faults);
}

#[test]
fn a_guess_is_marked_as_one() {
    let scratch = Scratch::new();
    let dated = scratch.write("dated.log", "2026-05-07T10:52:09+02:00 node-a widgetd[7]: started\n");
    let yearless = scratch.write("yearless.log", "May  7 10:53:09 node-b widgetd[7]: started\n");
    let found = records(&[&dated, &yearless]);
    assert_eq!(column(&found, "time_basis"), ["stated", "assumed"]);
    assert_eq!(found[1]["time_text"], "May  7 10:53:09");
    assert!(!items(&analyze(&[&dated, &yearless])["coverage"]["assumptions"]).is_empty());
    assert!(items(&analyze(&[&dated])["coverage"]["assumptions"]).is_empty());
}

/// From `A became leader at term T` or `B […] cast MsgVote for A […] at term T`.
fn winner_and_term(message: &str) -> String {
    let words: Vec<_> = message.split([' ', '"']).collect();
    let position = |word| words.iter().rposition(|&other| other == word);
    let winner = position("became").map_or_else(|| position("for").unwrap() + 1, |became| became - 1);
    format!("{} at term {}", words[winner], words[position("term").unwrap() + 1])
}

#[test]
fn one_election_lands_within_two_seconds_on_all_nodes() {
    let (mut faults, mut compared) = (Vec::new(), 0);
    // The clock-drift case is skewed on purpose, and times are never corrected for that.
    let is_wanted = |case: &Case| {
        case.name.starts_with("lab-")
            && !case.name.ends_with("-bundles-only")
            && !case.name.contains("clock-drift")
    };
    for case in Case::all().into_iter().filter(is_wanted) {
        let mut elections: BTreeMap<String, BTreeMap<String, Timestamp>> = BTreeMap::new();
        // Only the winner and its voters took part; a member that joins later just learns the result.
        let taking_part = "became leader at term|cast MsgVote for";
        for record in records(&[&case.paths()[..], &["--grep", taking_part]].concat()) {
            let seen = elections.entry(winner_and_term(text(&record["message"]))).or_default();
            seen.insert(text(&record["node"]).to_owned(), instant(&record).unwrap());
        }
        for (election, seen) in elections.iter().filter(|(_, seen)| seen.len() > 1) {
            compared += 1;
            let spread = seen.values().max().unwrap().duration_since(*seen.values().min().unwrap());
            if spread > SignedDuration::from_secs(2) {
                faults.push(format!("{}: {election}: {seen:?}", case.name));
            }
        }
    }
    assert!(compared >= 15, "only {compared} elections were seen by several nodes");
    assert_no_faults(&faults);
}
