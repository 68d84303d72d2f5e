//! From candidates to a verdict: links, roles and rank.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::candidate::Candidate;
use super::database::Database;
use super::spec::{Alone, LinkSpec};
use super::{recovery, window};
use crate::model::report::Role;
use crate::model::time::{HOUR, MINUTE, Micros};
use crate::model::value::RowId;

/// Clocks differ, and a cause can be logged a little after its first effect.
const SKEW: Micros = 5 * MINUTE;
/// How long after a cause ended its effects can begin.
const AFTERMATH: Micros = 15 * MINUTE;
/// A longer pause parts two episodes of a finding.
const EPISODE_PAUSE: Micros = 10 * MINUTE;
const START_UP: Micros = 30 * MINUTE;

#[derive(Debug)]
pub struct Judged<'r> {
    pub candidate: Candidate<'r>,
    pub role: Role,
    /// Indexes into the ranked list.
    pub caused_by: Vec<usize>,
    pub contributes_to: Vec<usize>,
}

/// When a candidate happened, as far as its rows tell.
struct Period {
    ends: Option<(RowId, RowId)>,
    /// The first row of each episode, in order.
    onsets: Vec<RowId>,
    /// It may have begun before its first row: it shows in a snapshot, or its log starts with it.
    is_open: bool,
}

impl Period {
    fn of(database: &Database, candidate: &Candidate) -> Self {
        let ends = candidate.ends(database);
        let runs = candidate.detections.iter().flat_map(|detection| {
            window::runs(database, window::split_timed(database, &detection.rows).0, EPISODE_PAUSE)
        });
        let mut runs: Vec<_> = runs
            .map(|run| (database.micros(run[0]).unwrap_or(0), window::span(database, run), run[0]))
            .collect();
        runs.sort_unstable();
        let (mut onsets, mut reached) = (Vec::new(), None);
        for (start, span, first) in runs {
            onsets.extend(reached.is_none_or(|reached| start - reached > EPISODE_PAUSE).then_some(first));
            reached = reached.max(Some(start + span));
        }
        let in_snapshot = candidate
            .detections
            .iter()
            .any(|detection| detection.rows.last().is_some_and(|&row| database.is_snapshot(row)));
        // A paste starts wherever its author chose, so only a bundle's log says anything by where it starts.
        let starts_log = |row: RowId| {
            database.case.files[database.place(row).file].bundle.is_some()
                && recovery::logged_before(database, row, true).is_some_and(|logged| logged < MINUTE)
        };
        Self {
            is_open: in_snapshot || ends.is_some_and(|(first, _)| candidate.is_live() && starts_log(first)),
            ends,
            onsets,
        }
    }
}

/// Whether `earlier` is no more than `allowance` after `later`, or cannot be shown to be.
fn no_later(database: &Database, earlier: RowId, later: RowId, allowance: Micros) -> bool {
    let (a, b) = (database.mark(earlier).time, database.mark(later).time);
    let slack = a.slack(b, database.place(earlier).file == database.place(later).file);
    slack.zip(a.micros().zip(b.micros())).is_none_or(|(slack, (a, b))| a <= b + allowance + slack)
}

struct Judge<'a, 'r> {
    database: &'a Database<'a>,
    candidates: &'a [Candidate<'r>],
    periods: Vec<Period>,
}

fn is_linked(database: &Database, from: &Candidate, links: &[LinkSpec], to: &Candidate) -> bool {
    let is_near = |link: &LinkSpec| {
        to.here.spots.iter().any(|(node, unit)| from.here.reaches(database, link.reach(), *node, unit, true))
    };
    links.iter().any(|link| link.rule() == to.rule.id && is_near(link))
}

impl Judge<'_, '_> {
    fn causes(&self, cause: usize, effect: usize) -> bool {
        let (database, from, to) = (self.database, &self.candidates[cause], &self.candidates[effect]);
        if from.alone() == Alone::Note || !is_linked(database, from, &from.rule.spec().causes, to) {
            return false;
        }
        let Some((first, last)) = self.periods[cause].ends else { return true };
        let Some((_, effect_last)) = self.periods[effect].ends else {
            return from.is_live()
                || (from.did_harm()
                    && recovery::logged_after(database, last, false).is_none_or(|ago| ago <= HOUR));
        };
        // What is going on now needs a cause for its latest episode.
        let onsets = &self.periods[effect].onsets;
        let onsets = if to.is_live() { &onsets[onsets.len().saturating_sub(1)..] } else { &onsets[..] };
        onsets.iter().any(|&onset| {
            // A fault that can stand alone is demoted only by a cause that was there when it began.
            let deadline =
                if to.alone() == Alone::RootCause || !from.is_live() { onset } else { effect_last };
            (self.periods[cause].is_open || no_later(database, first, deadline, SKEW))
                && (from.is_live() || no_later(database, onset, last, AFTERMATH))
        })
    }

    fn contributes(&self, factor: usize, root: usize) -> bool {
        let (from, to) = (&self.candidates[factor], &self.candidates[root]);
        let in_time = match self.periods[factor].ends.zip(self.periods[root].ends) {
            Some(((first, _), (_, last))) => {
                self.periods[factor].is_open || to.is_live() || no_later(self.database, first, last, SKEW)
            }
            None => true,
        };
        in_time && is_linked(self.database, from, &from.rule.spec().contributes_to, to)
    }

    /// A symptom with several episodes must not hand a later fault the effects of an earlier episode.
    fn ended_before(&self, effect: usize, origin: usize) -> bool {
        let ends = self.periods[effect].ends.zip(self.periods[origin].ends);
        !self.candidates[effect].is_live()
            && !self.periods[origin].is_open
            && ends.is_some_and(|((_, last), (first, _))| !no_later(self.database, first, last, SKEW))
    }

    fn ended_at_start_up(&self, index: usize) -> bool {
        self.periods[index]
            .ends
            .and_then(|(_, last)| recovery::logged_before(self.database, last, false))
            .is_some_and(|logged| logged < START_UP)
    }
}

/// `candidates` must have each rule before those it causes. The result is in rank order.
pub fn judge<'r>(database: &Database, candidates: Vec<Candidate<'r>>) -> Vec<Judged<'r>> {
    let candidates = without_replaced(database, candidates);
    let judge = Judge {
        database,
        periods: candidates.iter().map(|candidate| Period::of(database, candidate)).collect(),
        candidates: &candidates,
    };
    let all = 0..candidates.len();
    let effects: Vec<Vec<usize>> = all
        .clone()
        .map(|cause| (cause + 1..all.end).filter(|&effect| judge.causes(cause, effect)).collect())
        .collect();
    let mut explained: Vec<BTreeSet<usize>> = vec![BTreeSet::new(); all.end];
    for cause in all.clone().rev() {
        explained[cause] = effects[cause]
            .iter()
            .flat_map(|&effect| explained[effect].iter().copied().chain([effect]))
            .collect();
    }
    let (mut roles, mut caused_by): (Vec<Option<Role>>, Vec<Vec<usize>>) = (Vec::new(), Vec::new());
    // By candidate: the faults at the top of its chain.
    let mut origins: Vec<BTreeSet<usize>> = Vec::new();
    for (index, candidate) in candidates.iter().enumerate() {
        let causes: Vec<usize> = (0..index)
            .filter(|&cause| {
                matches!(roles[cause], Some(Role::RootCause | Role::Symptom))
                    && effects[cause].contains(&index)
                    && origins[cause]
                        .iter()
                        .any(|&origin| origin == cause || !judge.ended_before(index, origin))
            })
            .collect();
        let mut real_effects = explained[index]
            .iter()
            .map(|&effect| &candidates[effect])
            .filter(|effect| matches!(effect.alone(), Alone::RootCause | Alone::Symptom))
            .peekable();
        let (has_effect, has_live_effect) =
            (real_effects.peek().is_some(), real_effects.any(Candidate::is_live));
        let matters = candidate.is_live() || candidate.did_harm() || has_live_effect;
        roles.push(match candidate.alone() {
            _ if !causes.is_empty() => Some(Role::Symptom),
            Alone::RootCause if matters || (has_effect && !judge.ended_at_start_up(index)) => {
                Some(Role::RootCause)
            }
            Alone::Symptom if matters => Some(Role::Symptom),
            Alone::Nothing => has_live_effect.then_some(Role::RootCause),
            _ => Some(Role::Note),
        });
        let above = causes.iter().flat_map(|&cause| origins[cause].iter().copied());
        origins.push(above.chain(causes.is_empty().then_some(index)).collect());
        caused_by.push(causes);
    }
    let roots: Vec<usize> = all.clone().filter(|&index| roles[index] == Some(Role::RootCause)).collect();
    let mut contributes_to = vec![Vec::new(); all.end];
    for index in all.clone().filter(|&index| caused_by[index].is_empty()) {
        // A factor that bears on an effect bears on the root cause above it.
        let bears_on = |root: usize| {
            root != index
                && explained[root].iter().chain([&root]).any(|&target| {
                    judge.contributes(index, target) && candidates[target].alone() == Alone::RootCause
                })
        };
        contributes_to[index] = roots
            .iter()
            .copied()
            .filter(|&root| roles[root] == Some(Role::RootCause) && bears_on(root))
            .collect();
        if !contributes_to[index].is_empty() {
            roles[index] = Some(Role::Contributing);
        }
    }
    let mut ranked: Vec<usize> = all.filter(|&index| roles[index].is_some()).collect();
    ranked.sort_by_cached_key(|&index| {
        let (candidate, first) =
            (&candidates[index], judge.periods[index].ends.and_then(|(first, _)| database.micros(first)));
        let explains =
            explained[index].iter().map(|&effect| &candidates[effect].rule.id).collect::<BTreeSet<_>>().len();
        (
            roles[index],
            Reverse(explains),
            candidate.rule.severity,
            candidate.best().detector.confidence,
            first.unwrap_or(Micros::MAX),
            &candidate.rule.id,
        )
    });
    let rank = |indexes: &[usize]| -> Vec<usize> {
        (0..ranked.len()).filter(|&rank| indexes.contains(&ranked[rank])).collect()
    };
    let mut candidates: Vec<Option<Candidate>> = candidates.into_iter().map(Some).collect();
    let judged = |&index: &usize| {
        Some(Judged {
            candidate: candidates[index].take()?,
            role: roles[index]?,
            caused_by: rank(&caused_by[index]),
            contributes_to: rank(&contributes_to[index]),
        })
    };
    ranked.iter().filter_map(judged).collect()
}

/// Drops the findings that a narrower one stands in for.
fn without_replaced<'r>(database: &Database, mut candidates: Vec<Candidate<'r>>) -> Vec<Candidate<'r>> {
    let outweighs = |narrow: &Candidate, wide: &Candidate| {
        (narrow.is_live() || !wide.is_live())
            && (narrow.alone() != Alone::Note || wide.alone() == Alone::Note)
    };
    let is_replaced = |wide: &Candidate| {
        candidates.iter().any(|narrow| {
            outweighs(narrow, wide) && is_linked(database, narrow, &narrow.rule.spec().replaces, wide)
        })
    };
    let mut replaced = candidates.iter().map(is_replaced).collect::<Vec<_>>().into_iter();
    candidates.retain(|_| replaced.next() != Some(true));
    candidates
}
