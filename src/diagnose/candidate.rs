//! Merges a rule's detections into one candidate finding for each subject.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::detect;
use super::detection::Detection;
use super::episode::{self, Episode};
use super::state::Reason;
use super::trace::Trace;
use crate::model::case::NodeId;
use crate::model::coverage::Problem;
use crate::model::report::State;
use crate::model::value::{RowId, Value};
use crate::pack::load::RuleSet;
use crate::pack::rule::{Detector, Links, Rule};
use crate::pack::spec::detector::Alone;
use crate::query::database::Database;
use crate::query::locations::Locations;
use crate::query::window;

/// A finding before its role is known.
#[derive(Debug)]
pub struct Candidate<'r> {
    pub rule: &'r Rule,
    pub links: &'r Links,
    /// Never empty. The first words the finding.
    pub detections: Vec<Detection<'r>>,
    /// Episodes that are over, or did no harm, beside those that make the finding what it is.
    pub others: Vec<Detection<'r>>,
    /// Never empty.
    pub episodes: Vec<Episode>,
    /// Both where it was logged and whom it blames.
    pub here: Locations,
}

/// A firm, live detection outweighs any other of its subject.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    is_brief: bool,
    is_undecided: bool,
    is_note: bool,
    is_over: bool,
    is_harmless: bool,
}

impl Standing {
    fn of(detection: &Detection) -> Self {
        let is_over = !detection.reason.is_live();
        Self {
            is_brief: detection.is_brief,
            is_undecided: detection.undecided,
            is_note: detection.detector.alone == Alone::Note,
            is_over: is_over && (detection.detector.lasts.is_some() || !detection.harm),
            is_harmless: is_over && !detection.harm,
        }
    }
}

impl<'r> Candidate<'r> {
    pub fn best(&self) -> &Detection<'r> {
        &self.detections[0]
    }

    pub fn all(&self) -> impl Iterator<Item = &Detection<'r>> + Clone {
        self.detections.iter().chain(&self.others)
    }

    pub fn alone(&self) -> Alone {
        self.best().detector.alone
    }

    pub fn reason(&self) -> Reason {
        let reasons = self.detections.iter().map(|detection| detection.reason);
        reasons.min_by_key(|reason| (!reason.is_live(), reason.state())).unwrap_or(Reason::NoTimes)
    }

    pub fn state(&self) -> State {
        self.reason().state()
    }

    pub fn is_live(&self) -> bool {
        self.reason().is_live()
    }

    /// A program that exited and was not heard of again counts.
    pub fn did_harm(&self) -> bool {
        self.detections
            .iter()
            .any(|detection| detection.harm || matches!(detection.reason, Reason::Abandoned(_)))
    }

    /// The episode that says what the finding is now.
    pub fn latest(&self) -> usize {
        self.episodes.iter().rposition(|episode| episode.end.is_none()).unwrap_or(self.episodes.len() - 1)
    }

    pub fn latest_episode(&self) -> &Episode {
        &self.episodes[self.latest()]
    }

    /// In a rule without `lasts`, a variable that the first detection lacks is taken from another.
    pub fn variable(&self, database: &Database, name: &str) -> Value {
        let others = self.detections.iter().filter(|_| !self.rule.has_episodes());
        let borrowed = || {
            others.filter_map(|detection| detection.variable(database, name)).find(|value| !value.is_empty())
        };
        self.best().variable(database, name).or_else(borrowed).unwrap_or_default()
    }

    pub fn nodes(&self) -> BTreeSet<NodeId> {
        let blamed: BTreeSet<NodeId> =
            self.detections.iter().flat_map(|detection| detection.blamed.iter().copied()).collect();
        if blamed.is_empty() { self.here.spots.iter().map(|&(node, _)| node).collect() } else { blamed }
    }

    /// Detectors can read the same lines, so only those of the one that words the finding are counted.
    pub fn count(&self, database: &Database) -> u64 {
        let alike = self.all().filter(|detection| detection.detector.index == self.best().detector.index);
        alike.map(|detection| window::weight(database, &detection.rows)).sum()
    }

    /// The series that hold its own rows.
    pub fn series(&self, database: &Database) -> BTreeSet<usize> {
        series_of(database, self.all().map(|detection| &detection.rows[..]))
    }
}

pub fn series_of<'a>(database: &Database, lists: impl Iterator<Item = &'a [RowId]>) -> BTreeSet<usize> {
    let stretches = lists.flat_map(|rows| rows.chunk_by(|a, b| a.group == b.group));
    // Collecting would first list a series for every row.
    let mut series = BTreeSet::new();
    series.extend(stretches.map(|alike| database.group(alike[0].group).series));
    series
}

/// `detections` must be in the order of their detectors.
fn merge<'r>(
    database: &Database,
    rules: &RuleSet,
    rule: &'r Rule,
    detections: Vec<Detection<'r>>,
) -> Vec<Candidate<'r>> {
    let mut keyed: Vec<_> = detections
        .into_iter()
        .enumerate()
        .map(|(order, detection)| (subject(database, rule, &detection), order, detection))
        .collect();
    // What leaves part of its subject unsaid joins the first finding that it could be about.
    keyed.sort_by_key(|(key, ..)| key.iter().filter(|value| value.is_empty()).count());
    let mut subjects: IndexMap<Vec<Value>, Vec<(usize, Detection)>> = IndexMap::new();
    for (key, order, detection) in keyed {
        let could_be = |other: &Vec<Value>| {
            key.iter().zip(other).all(|(own, other)| own.is_empty() || other.is_empty() || own == other)
        };
        let is_vague = key.iter().any(Value::is_empty) && !subjects.contains_key(&key);
        let known =
            is_vague.then(|| subjects.keys().take(1000).find(|other| could_be(other)).cloned()).flatten();
        subjects.entry(known.unwrap_or(key)).or_default().push((order, detection));
    }
    subjects.into_values().map(|alike| candidate(database, rule, rules.links(rule), alike)).collect()
}

/// Each detection comes with its place in the order of detectors.
fn candidate<'r>(
    database: &Database,
    rule: &'r Rule,
    links: &'r Links,
    mut alike: Vec<(usize, Detection<'r>)>,
) -> Candidate<'r> {
    let last_time = |detection: &Detection| {
        window::split_timed(database, &detection.rows).0.last().and_then(|&row| database.micros(row))
    };
    let newest = alike
        .iter()
        .filter(|(_, detection)| !detection.is_brief)
        .filter_map(|(_, detection)| last_time(detection))
        .max();
    alike.sort_by_key(|(order, detection)| {
        // What is over is told by its latest episode, whichever detector saw that.
        let is_older = rule.has_episodes()
            && last_time(detection)
                .zip(newest)
                .is_some_and(|(last, newest)| newest - last > episode::EPISODE_PAUSE);
        (Standing::of(detection), is_older, is_older.then(|| Reverse(last_time(detection))), *order)
    });
    let standing = Standing::of(&alike[0].1);
    let (detections, mut others): (Vec<_>, Vec<_>) = alike
        .into_iter()
        .map(|(_, detection)| detection)
        .partition(|detection| Standing::of(detection) == standing);
    others.retain(|other| {
        let other = Standing::of(other);
        rule.has_episodes()
            && other.is_over
            && !other.is_brief
            && (other.is_undecided, other.is_note) == (standing.is_undecided, standing.is_note)
    });
    let blamed = detections.iter().flat_map(|detection| &detection.blamed).map(|&node| (node, "".into()));
    let spots =
        detections.iter().flat_map(|detection| detection.here.spots.iter().cloned()).chain(blamed).collect();
    let episodes = episode::episodes(database, detections.iter().chain(&others));
    Candidate { rule, links, here: Locations { spots }, episodes, detections, others }
}

/// The cluster and the subject's values. A host that has no name is left unsaid.
fn subject(database: &Database, rule: &Rule, detection: &Detection) -> Vec<Value> {
    let is_unnamed = |value: &Value| {
        database.node_named(value.as_str()).is_some_and(|node| !database.case.nodes[node].named)
    };
    let named =
        detection.here.spots.iter().map(|&(node, _)| node).find(|&node| database.case.nodes[node].named);
    let values = rule.subject.iter().map(|name| {
        detection
            .variable(database, name)
            .filter(|value| !value.is_empty() && !is_unnamed(value))
            .unwrap_or_default()
    });
    values.chain([named.map_or(Value::Null, |node| Value::Int(database.cluster(node) as i64))]).collect()
}

/// What running one rule gave.
#[derive(Default)]
pub struct Outcome<'r> {
    pub candidates: Vec<Candidate<'r>>,
    pub problems: Vec<Problem>,
    /// Says how many candidates there were, if not all are kept.
    pub overflow: Option<String>,
    pub trace: Trace,
}

pub fn find<'r>(database: &Database, rules: &RuleSet, rule: &'r Rule, is_traced: bool) -> Outcome<'r> {
    const MAX_FINDINGS: usize = 40;
    let (mut outcome, mut detections) = (Outcome::default(), Vec::new());
    let Outcome { candidates, problems, overflow, trace } = &mut outcome;
    trace.is_on = is_traced;
    let has_rows = |from: &str| database.tables.id(from).is_some_and(|table| database.row_count(table) > 0);
    let may_fire = is_traced || rule.spec().detect.iter().any(|detector| has_rows(&detector.from));
    let detectors = if may_fire { rules.detectors(rule) } else { &[] };
    let run = |detector: &'r Detector| {
        let mut own = Trace { is_on: is_traced, ..Trace::default() };
        own.note(0, None, || format!("Detector {} of {}", detector.index + 1, detectors.len()));
        (detect::run(database, detector, &mut own), own.lines)
    };
    for (found, lines) in detectors.par_iter().map(run).collect::<Vec<_>>() {
        trace.lines.extend(lines);
        match found {
            Ok(found) => detections.extend(found),
            Err(_) => {
                let message = format!(
                    "the rule {} ran out of its budget of steps and was stopped; narrow its `where`, or join with `same`",
                    rule.id
                );
                trace.note(1, None, || message.clone());
                problems.push(Problem::new(&rule.file.path, message));
            }
        }
    }
    trace.fired = detections.iter().map(|detection| detection.detector.index).collect();
    *candidates = merge(database, rules, rule, detections);
    candidates.retain(|candidate| !(candidate.best().is_brief && candidate.best().undecided));
    if candidates.len() > MAX_FINDINGS {
        let reported = candidates.iter().filter(|candidate| !candidate.best().is_brief).count();
        *overflow = (reported > MAX_FINDINGS)
            .then(|| format!("{} has {reported} findings; only {MAX_FINDINGS} are listed", rule.id));
        candidates.sort_by_key(|candidate| {
            let newest = Reverse(candidate.latest_episode().last.time);
            (
                candidate.best().is_brief,
                candidate.best().undecided,
                candidate.alone(),
                candidate.state(),
                newest,
            )
        });
        candidates.truncate(MAX_FINDINGS);
    }
    outcome
}
