//! Finds what each failing program gave as its reason.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::database::{Database, RowSet};
use super::window;
use crate::model::case::Place;
use crate::model::life::{Ending, Kind, Life, Lives, Sign, Words, bare_pod, program_key};
use crate::model::scan::{Level, Occurrence, Tone};
use crate::model::table::Known;
use crate::model::time::{MINUTE, Micros, SECOND, Time};
use crate::model::value::{RowId, Value};
use crate::parse::fields;
use crate::parse::paste::wrappers::has_only_ci_time;
use crate::pattern::prefilter::PatternSet;
use crate::util::string_enum::parsed;

/// A program that says why it exits does so within this.
pub const LAST_BREATH: Micros = 10 * SECOND;
/// One exit is logged in several lines within this.
pub const ONE_EXIT: Micros = 2 * SECOND;
const LONGEST_ATTEMPT: Micros = 5 * MINUTE;
/// A longer pause parts two runs of failures.
const RUN_PAUSE: Micros = 10 * MINUTE;
/// The last failures of a run may be refusals to start, before which the program says nothing.
const ATTEMPTS_TRIED: usize = 3;
/// Of one program, the newest first.
const MAX_ENDINGS: usize = 200;
/// How near the exit a line must stand when only its place says whose it is.
const NEAR_LINES: u32 = 12;

/// The rows of `program.life`, by program.
pub fn lives(database: &Database) -> Lives {
    let mut signs: BTreeMap<(Kind, String, usize), Vec<(RowId, Sign)>> = BTreeMap::new();
    for (group, marks) in
        database.tables.known(Known::Life).map(|table| database.visible(table, true)).unwrap_or_default()
    {
        let first = RowId { group, mark: marks.start };
        let [kind, sign, name] = ["kind", "sign", "name"].map(|column| database.text(first, column));
        if let Some((kind, sign)) = parsed::<Kind>(&kind).zip(parsed::<Sign>(&sign)) {
            let node = if kind == Kind::Pod { 0 } else { database.place(first).node };
            signs
                .entry((kind, name, node))
                .or_default()
                .extend(marks.map(|mark| (RowId { group, mark }, sign)));
        }
    }
    let mut lives = Lives::default();
    for ((kind, name, node), mut signs) in signs {
        signs.sort_by_key(|&(row, _)| database.order(row));
        lives.push(Life { node, kind, name: name.into(), signs });
    }
    lives
}

/// A paste shows a failed command without its exit: the last error of a section that is fatal, or was printed without a time.
pub(super) fn add_failed_commands(database: &mut Database) {
    let (case, Some(table)) = (database.case, database.tables.known(Known::Life)) else { return };
    let logs_exits = |row: RowId| {
        database.text(row, "sign") == Sign::Failed.to_string()
            && database.text(row, "kind") != Kind::Pod.to_string()
    };
    let with_exits: BTreeSet<(usize, u32)> = database
        .rows_of(Known::Life)
        .into_iter()
        .filter(|&row| logs_exits(row))
        .map(|row| database.place(row))
        .map(|place| (place.file, place.section))
        .collect();
    let mut last_errors: BTreeMap<(usize, u32), (u32, usize)> = BTreeMap::new();
    for (index, series) in case.series.iter().enumerate().filter(|(_, series)| series.is_trouble()) {
        let (place, last) = (case.place_of(series), series.marks[series.marks.len() - 1]);
        let quote = &series.samples[0].quote;
        let is_printed = last.time == Time::ABSENT || has_only_ci_time(&quote.text, &quote.time_text);
        let is_final = series.key.level == Level::Fatal || is_printed;
        if is_final && case.files[place.file].is_loose() && !with_exits.contains(&(place.file, place.section))
        {
            let known = last_errors.entry((place.file, place.section)).or_default();
            *known = (*known).max((last.line, index));
        }
    }
    let cells = [("kind", Kind::Command.to_string()), ("sign", Sign::Failed.to_string())];
    let values: Arc<[Value]> =
        database.tables[table].row(cells.map(|(column, text)| (column, Value::text(&text)))).into();
    for (_, series) in last_errors.into_values() {
        let end = case.series[series].marks.len() as u32;
        database.add(RowSet { table, series, values: values.clone(), marks: end - 1..end });
    }
}

/// Makes a row of `last_words` of each ending that has any.
pub(super) fn add_rows(database: &mut Database, endings: &[Ending], lives: &Lives) {
    let Some(table) = database.tables.known(Known::LastWords) else { return };
    for (life, words) in
        endings.iter().filter_map(|ending| Some((&lives.all[ending.life], ending.words.as_ref()?)))
    {
        let cells = [("name", &*life.name), ("kind", &life.kind.to_string()), ("message", &words.message)];
        let values =
            database.tables[table].row(cells.map(|(column, text)| (column, Value::text(text)))).into();
        database.add(RowSet { table, series: words.series, values, marks: words.mark..words.mark + 1 });
    }
}

/// A warning or error that may be a program's reason.
#[derive(Clone, Copy)]
struct Line {
    series: usize,
    index: usize,
    at: Occurrence<Time>,
}

/// Knows the series of warnings and errors by who wrote them.
pub struct Listener<'d, 'c> {
    database: &'d Database<'c>,
    wrappers: &'d PatternSet,
    by_speaker: FxHashMap<String, Vec<usize>>,
    by_file: FxHashMap<usize, Vec<usize>>,
}

impl<'d, 'c> Listener<'d, 'c> {
    pub fn new(database: &'d Database<'c>, wrappers: &'d PatternSet) -> Self {
        let mut listener =
            Self { database, wrappers, by_speaker: FxHashMap::default(), by_file: FxHashMap::default() };
        for (index, series) in database
            .case
            .series
            .iter()
            .enumerate()
            .filter(|(_, series)| series.key.shape.is_some() && series.key.tone != Tone::Noise)
        {
            let place = database.case.place_of(series);
            let bare = bare_pod(&place.pod).unwrap_or_default();
            let programs = place.speakers().filter(|name| !name.contains('/')).map(program_key);
            let names = [&*place.unit, &*place.pod, bare].into_iter().map(str::to_owned).chain(programs);
            names
                .filter(|name| !name.is_empty())
                .for_each(|name| listener.by_speaker.entry(name).or_default().push(index));
            listener.by_file.entry(place.file).or_default().push(index);
        }
        listener
    }

    pub fn endings(&self, lives: &Lives) -> Vec<Ending> {
        let mut endings = Vec::new();
        for (index, life) in lives.all.iter().enumerate() {
            let failures: Vec<RowId> =
                life.signs.iter().filter(|(_, sign)| sign.is_failure()).map(|&(row, _)| row).collect();
            let ending = |exit: RowId, words| Ending { life: index, exit, since: None, words };
            let (timed, untimed) = window::split_timed(self.database, &failures);
            match life.kind {
                Kind::Pod => {
                    endings.extend(failures.last().map(|&exit| ending(exit, self.at_end_of_log(life))))
                }
                Kind::Command => endings.extend(
                    failures.iter().rev().take(MAX_ENDINGS).map(|&exit| ending(exit, self.above(exit))),
                ),
                Kind::Service | Kind::Hook => {
                    let runs: Vec<_> = window::runs(self.database, timed, RUN_PAUSE).collect();
                    endings.extend(
                        runs.iter().rev().take(MAX_ENDINGS).map(|run| self.end_of_run(index, life, run)),
                    );
                    endings.extend(
                        untimed
                            .last()
                            .filter(|_| timed.is_empty())
                            .map(|&exit| ending(exit, self.above(exit))),
                    );
                }
            }
        }
        // A line that ends a service is no command of its own.
        let is_command = |ending: &Ending| lives.all[ending.life].kind == Kind::Command;
        let series = |ending: &Ending| ending.words.as_ref().map(|words| words.series);
        let taken: BTreeSet<_> =
            endings.iter().filter(|ending| !is_command(ending)).filter_map(series).collect();
        endings
            .retain(|ending| !is_command(ending) || series(ending).is_some_and(|own| !taken.contains(&own)));
        endings
    }

    fn place(&self, series: usize) -> &'c Place {
        self.database.case.place_of(&self.database.case.series[series])
    }

    fn of_speaker(&self, name: &str) -> impl Iterator<Item = usize> + use<'_> {
        self.by_speaker.get(name).into_iter().flatten().copied()
    }

    /// The last line of a series among those for which `is_early` holds, which come first.
    fn last_line(&self, series: usize, is_early: impl Fn(&Occurrence<Time>) -> bool) -> Option<Line> {
        let marks = &self.database.case.series[series].marks;
        let index = marks.partition_point(is_early).checked_sub(1)?;
        Some(Line { series, index, at: marks[index] })
    }

    fn end_of_run(&self, index: usize, life: &Life, run: &[RowId]) -> Ending {
        let database = self.database;
        let time = |row: RowId| database.micros(row).unwrap_or_default();
        let exits: Vec<&[RowId]> =
            run.chunk_by(|&a, &b| time(b) - time(a) <= ONE_EXIT).rev().take(ATTEMPTS_TRIED + 1).collect();
        let mut ending = Ending { life: index, exit: run[run.len() - 1], since: None, words: None };
        for (attempt, lines) in exits.iter().enumerate().take(ATTEMPTS_TRIED) {
            let previous = exits.get(attempt + 1).map(|lines| time(lines[lines.len() - 1]));
            let since = previous.unwrap_or(Micros::MIN).max(time(lines[0]) - LONGEST_ATTEMPT);
            ending.since = Some(since);
            if life.signs.iter().rev().any(|(row, sign)| *sign == Sign::Killed && lines.contains(row)) {
                break;
            }
            ending.words = self.before_exit(life, since, lines);
            if ending.words.is_some() {
                break;
            }
        }
        ending
    }

    /// `exit` holds the lines in which the manager logs one exit, or several in quick succession.
    fn before_exit(&self, life: &Life, since: Micros, exit: &[RowId]) -> Option<Words> {
        let (database, last) = (self.database, exit[exit.len() - 1]);
        let (manager, began, at) = (database.place(last), database.micros(exit[0])?, database.micros(last)?);
        let last_line = |series: usize| {
            // The exit's time may have lost its fraction, or been stamped a moment sooner.
            let line =
                self.last_line(series, |mark| mark.time.micros().is_some_and(|time| time <= at + SECOND))?;
            (line.at.time.micros()? > since
                && database.case.may_be_same_node(self.place(series).node, life.node))
            .then_some(line)
        };
        let is_managers = |series: &usize| self.place(*series).program == manager.program;
        let name = if life.kind == Kind::Hook { life.name.to_string() } else { program_key(&life.name) };
        let mut lines: Vec<Line> =
            self.of_speaker(&name).filter(|series| !is_managers(series)).filter_map(last_line).collect();
        if !lines.iter().any(|line| line.at.time.micros() >= Some(began - LAST_BREATH)) {
            // A unit can run a program of another name, which then ends when the unit does.
            let ends_here = |line: &Line| {
                let place = self.place(line.series);
                let is_last = place.runs.iter().any(|run| {
                    run.last.time.micros().is_some_and(|end| (began - ONE_EXIT..=at + SECOND).contains(&end))
                });
                let is_near = (database.mark(exit[0]).line.saturating_sub(NEAR_LINES)
                    ..=database.mark(last).line)
                    .contains(&line.at.line);
                is_near
                    && is_last
                    && place.unit == manager.unit
                    && line.at.time.micros() >= Some(began - ONE_EXIT)
            };
            let neighbours = self.by_file.get(&manager.file).into_iter().flatten().copied();
            lines = neighbours
                .filter(|series| !is_managers(series))
                .filter_map(last_line)
                .filter(ends_here)
                .collect();
        }
        // What cannot be started at all leaves only its manager's words.
        let of_manager = || {
            let subject = format!("{}.service: ", life.name);
            let is_about =
                |line: &Line| self.message(line).is_some_and(|message| message.starts_with(&subject));
            self.best(
                self.of_speaker(&program_key(&manager.program))
                    .filter_map(last_line)
                    .filter(is_about)
                    .collect(),
            )
        };
        match self.best(lines) {
            Some(words) if words.is_complaint => Some(words),
            plain => of_manager().or(plain),
        }
    }

    /// A container's log ends where it exited.
    fn at_end_of_log(&self, life: &Life) -> Option<Words> {
        const LAST_LINES: u32 = 3;
        let last_line = |series: usize| {
            let line = self.last_line(series, |_| true)?;
            // A pasted log without times has no records to tell where it ends. Others' lines about the pod have none either.
            let place = self.place(series);
            let is_bare = line.at.time == Time::ABSENT && place.program.is_empty();
            let end = place.runs.iter().map(|run| run.last.line).max().or(is_bare.then_some(line.at.line))?;
            (self.level(&line) == Level::Fatal || end.saturating_sub(line.at.line) < LAST_LINES)
                .then_some(line)
        };
        // A listing gives the namespace, which the prompt above a log may lack.
        let bare = bare_pod(&life.name).unwrap_or_default();
        let without_namespace = self.of_speaker(bare).filter(|&series| *self.place(series).pod == *bare);
        self.best(self.of_speaker(&life.name).chain(without_namespace).filter_map(last_line).collect())
    }

    /// The row's own line, or one just above it in the same output.
    fn above(&self, exit: RowId) -> Option<Words> {
        let (own, end) = (self.database.place(exit), self.database.mark(exit).line);
        let near = self.by_file.get(&own.file)?.iter().filter(|&&series| {
            let place = self.place(series);
            (place.section, &place.program, &place.unit) == (own.section, &own.program, &own.unit)
        });
        let lines = near.filter_map(|&series| self.last_line(series, |mark| mark.line <= end));
        self.best(lines.filter(|line| end - line.at.line <= NEAR_LINES).collect())
    }

    fn level(&self, line: &Line) -> Level {
        self.database.case.series[line.series].key.level
    }

    fn message(&self, line: &Line) -> Option<String> {
        self.database.case.series[line.series]
            .quote_near(line.at.line)
            .map(|quote| quote.message().to_owned())
    }

    /// The last fatal line, or else the last warning or error, or else the last line, among those that give a reason.
    fn best(&self, mut lines: Vec<Line>) -> Option<Words> {
        let tone = |line: &Line| self.database.case.series[line.series].key.tone;
        lines.sort_by_key(|line| (self.level(line) == Level::Fatal, tone(line), line.at.time, line.at.line));
        lines.iter().rev().find_map(|line| {
            let message = fields::searchable(&self.message(line)?).into_owned();
            let words = Words {
                series: line.series,
                mark: line.index as u32,
                message,
                is_complaint: tone(line) == Tone::Trouble,
            };
            (!self.wrappers.is_match(&words.message)).then_some(words)
        })
    }
}
