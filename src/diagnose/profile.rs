//! What links need to know of a candidate, worked out once.

use std::collections::BTreeSet;

use super::candidate::Candidate;
use super::episode::{Episode, Moment};
use crate::model::life::{Ending, Kind, is_same_program};
use crate::model::time::SECOND;
use crate::model::value::{RowId, Value};
use crate::pack::components::{ComponentId, Components};
use crate::query::database::Database;
use crate::query::last_words::LAST_BREATH;
use crate::query::window;

pub struct Profile<'a, 'r> {
    pub candidate: &'a Candidate<'r>,
    /// The service, pod or unit that fails, if the rule says.
    pub failing: &'a str,
    pub breaks: BTreeSet<ComponentId>,
    /// By episode: how the failing program last ended in it.
    pub endings: Vec<Option<&'a Ending>>,
    pub series: BTreeSet<usize>,
}

impl<'a, 'r> Profile<'a, 'r> {
    pub fn of(database: &'a Database, components: &Components, candidate: &'a Candidate<'r>) -> Self {
        let best = candidate.best();
        let mut breaks: BTreeSet<ComponentId> = best.detector.breaks.iter().copied().collect();
        breaks.extend(components.of_program(&best.failing));
        let endings =
            candidate.episodes.iter().map(|episode| ending_of(database, candidate, episode)).collect();
        Self { candidate, failing: &best.failing, breaks, endings, series: candidate.series(database) }
    }

    /// A name in the condition of a link.
    pub fn variable(&self, database: &Database, name: &str) -> Value {
        let (candidate, lead) = (self.candidate, self.candidate.best().lead(database));
        match name {
            "rule" => Value::text(&candidate.rule.id),
            "failing" => Value::text(self.failing),
            "text" => Value::text(&text_of(database, lead)),
            _ => candidate.variable(database, name),
        }
    }
}

/// What the rule says fails, or else what wrote the line that is cited first.
pub fn failing_program<'a>(database: &'a Database, candidate: &'a Candidate) -> Option<&'a str> {
    let best = candidate.best();
    Some(best.failing.as_str())
        .filter(|name| !name.is_empty())
        .or_else(|| database.place(best.lead(database)).speakers().next())
}

fn text_of(database: &Database, row: RowId) -> String {
    database
        .series(row)
        .quote_near(database.mark(row).line)
        .map(|quote| quote.message().to_owned())
        .unwrap_or_default()
}

/// The last ending of the candidate's failing program that lies in the episode.
pub fn ending_of<'a>(database: &'a Database, candidate: &Candidate, episode: &Episode) -> Option<&'a Ending> {
    let best = candidate.best();
    best.detector.failing.as_ref()?;
    let lives = database.lives.named(database.case, database.place(best.rows[0]).node, &best.failing);
    let is_within = |ending: &&Ending| {
        let exit = Moment::of(database, ending.exit);
        let is_inside = !episode.first.is_after(exit, LAST_BREATH)
            && (episode.end.is_none() || !exit.is_after(episode.last, LAST_BREATH));
        lives.contains(&ending.life) && (is_inside || database.lives.all[ending.life].kind == Kind::Pod)
    };
    database
        .endings
        .iter()
        .filter(is_within)
        .max_by_key(|ending| (database.micros(ending.exit), ending.words.is_some()))
}

/// The last of `rows` that the failing program logged in the attempt that `ending` quotes, just before it exited.
pub fn dying_line(database: &Database, ending: &Ending, rows: &[RowId]) -> Option<RowId> {
    let (life, exit, since) =
        (&database.lives.all[ending.life], database.micros(ending.exit)?, ending.since?);
    let timed = window::split_timed(database, rows).0;
    let &row = timed[..timed.partition_point(|&row| database.micros(row) <= Some(exit + SECOND))].last()?;
    let (place, at) = (database.place(row), database.micros(row)?);
    let is_own = database.case.may_be_same_node(place.node, life.node)
        && place.speakers().any(|name| is_same_program(name, &life.name));
    let mut failures = life
        .signs
        .iter()
        .rev()
        .filter(|(_, sign)| sign.is_failure())
        .filter_map(|&(sign, _)| database.micros(sign));
    (is_own && at > since && failures.any(|time| (at - SECOND..=at + LAST_BREATH).contains(&time)))
        .then_some(row)
}
