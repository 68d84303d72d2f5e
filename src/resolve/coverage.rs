//! What was read of each input, and what had to be guessed, for the report's coverage.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::file_clock::FileClock;
use super::members::roots::Bundles;
use super::scanned::{ScannedFile, facts};
use crate::model::case::Case;
use crate::model::coverage::{LOOSE_FILE, Problem, Read};
use crate::model::table::{Known, Tables};
use crate::model::time::{Basis, Form};

/// A case that so far holds only its coverage and topics.
pub fn survey(files: &[ScannedFile], bundles: &Bundles, clocks: &[FileClock], tables: &Tables) -> Case {
    let mut case = Case::default();
    let mut read: BTreeMap<&str, Read> = BTreeMap::new();
    let mut topics = BTreeSet::new();
    let mut caveats: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (ScannedFile { member, scan, .. }, clock) in files.iter().zip(clocks) {
        case.understood |= scan.records > 0 || !scan.series.is_empty();
        topics.extend(scan.origins.iter().map(|origin| origin.program.as_str()));
        let bundle = bundles.of(&member.path).map(|bundle| &bundles.all[bundle]);
        let (path, kind) =
            bundle.map_or((&member.path, LOOSE_FILE), |bundle| (&bundle.root, bundle.layout.kind));
        let entry = read.entry(path).or_insert_with(|| Read {
            path: path.clone(),
            kind: kind.to_owned(),
            files: 0,
            records: 0,
        });
        entry.files += 1;
        entry.records += scan.records;
        topics.insert(kind);
        case.coverage
            .problems
            .extend(scan.problems.iter().map(|message| Problem::new(&member.path, message)));

        let mut note = |caveat: String| caveats.entry(caveat).or_default().push(&member.path);
        let guesses = scan
            .clock
            .ends
            .iter()
            .filter_map(|(_, last)| guess(last.time.form(), clock.time(last.line, last.time).basis()));
        guesses.take(1).for_each(|guess| note(guess.to_owned()));
        if member.path.ends_with(".tailed") {
            note("sos kept only the end of the log".to_owned());
        }
    }
    for fact in facts(files, tables, Known::CollectorTimeout) {
        let message = format!(
            "{} timed out during collection, so its output may be missing; collect again with a longer time-out",
            fact.text("what").unwrap_or("a step")
        );
        case.coverage.problems.push(Problem::new(&files[fact.file].member.path, message));
    }
    let caveat = |(caveat, paths): (String, Vec<&str>)| match paths.len() {
        1 => format!("{}: {caveat}", paths[0]),
        count => format!("{} and {} more: {caveat}", paths[0], count - 1),
    };
    case.coverage.assumptions = caveats.into_iter().map(caveat).collect();
    case.coverage.read = read.into_values().collect();
    case.topics = topics.into_iter().collect::<Vec<_>>().join("\n") + "\n";
    case
}

fn guess(form: Form, basis: Basis) -> Option<&'static str> {
    match (form, basis) {
        (Form::NoYear, Basis::Floating) => {
            Some("no year is known, so times are as written; give --assume-date and --assume-tz")
        }
        (Form::TimeOfDay, Basis::Floating) => {
            Some("no date is known, so times are as written; give --assume-date and --assume-tz")
        }
        (Form::NoYear | Form::TimeOfDay, Basis::Assumed) => {
            Some("the zone or the date is assumed; --assume-tz and --assume-date set them")
        }
        (Form::Local, Basis::Assumed) => Some("the zone is assumed; --assume-tz sets it"),
        (Form::Uptime, Basis::Inferred) => {
            Some("times count from the boot, so they are early after any suspend")
        }
        (Form::Ago, Basis::Inferred) => {
            Some("ages count back from the collection, so they can be minutes off")
        }
        _ => None,
    }
}
