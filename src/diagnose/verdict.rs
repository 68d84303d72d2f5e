//! From candidates to a verdict: chains, roles and rank.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::candidate::Candidate;
use super::links::{Edge, Linker};
use super::profile::Profile;
use crate::model::report::{Confidence, Role};
use crate::model::time::{DAY, MINUTE, Micros};
use crate::pack::spec::detector::Alone;
use crate::query::{activity, excerpt};
use crate::util::order::dependency_order;

/// What was over this long before the end of the input is an earlier incident.
const RECENT: Micros = 7 * DAY;
/// Trouble that clears this soon after a node's logs begin is part of starting up.
const START_UP: Micros = 30 * MINUTE;

#[derive(Debug)]
pub struct Judged<'r> {
    pub candidate: Candidate<'r>,
    pub role: Role,
    /// It did harm, but too long ago to be the answer.
    pub is_earlier: bool,
    pub caused_by: Vec<Cause>,
    /// Indexes into the ranked list.
    pub contributes_to: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Cause {
    /// An index into the ranked list.
    pub index: usize,
    pub edge: Edge,
    /// Of the weakest finding or link from the top of the chain down to here.
    pub confidence: Confidence,
}

/// What is known of one candidate's place in the verdict. Indexes are the candidates'.
#[derive(Clone, Default)]
struct Standing {
    causes: Vec<Cause>,
    /// What it causes, directly or not.
    explained: BTreeSet<usize>,
    /// `None` if it is not reported.
    role: Option<Role>,
    is_earlier: bool,
    contributes_to: Vec<usize>,
}

struct Judge<'a, 'r> {
    linker: Linker<'a>,
    profiles: Vec<Profile<'a, 'r>>,
    standings: Vec<Standing>,
    /// The user chose the period, so nothing in it is too old.
    has_window: bool,
}

/// The result is in rank order.
pub fn judge<'r>(linker: Linker, candidates: Vec<Candidate<'r>>, has_window: bool) -> Vec<Judged<'r>> {
    let candidates = without_replaced(linker, candidates);
    let profiles = profiles(linker, &candidates);
    let mut judge =
        Judge { linker, standings: vec![Standing::default(); profiles.len()], profiles, has_window };
    let order = judge.link();
    judge.assign_roles(&order);
    judge.find_factors();
    let (ranked, standings) = (judge.ranked(), judge.standings);
    let rank_of = |index: usize| ranked.iter().position(|&other| other == index);
    let mut candidates: Vec<Option<Candidate>> = candidates.into_iter().map(Some).collect();
    let judged = |&index: &usize| {
        let Standing { causes, role, is_earlier, contributes_to, .. } = standings[index].clone();
        let mut caused_by: Vec<Cause> = causes
            .into_iter()
            .filter_map(|cause| Some(Cause { index: rank_of(cause.index)?, ..cause }))
            .collect();
        caused_by.sort_by_key(|cause| cause.index);
        let contributes_to =
            contributes_to.into_iter().filter_map(rank_of).collect::<BTreeSet<_>>().into_iter().collect();
        Some(Judged {
            candidate: candidates[index].take()?,
            role: role?,
            is_earlier,
            caused_by,
            contributes_to,
        })
    };
    ranked.iter().filter_map(judged).collect()
}

fn profiles<'a, 'r>(linker: Linker<'a>, candidates: &'a [Candidate<'r>]) -> Vec<Profile<'a, 'r>> {
    candidates
        .par_iter()
        .map(|candidate| Profile::of(linker.database, linker.components, candidate))
        .collect()
}

/// Drops the findings that a narrower one stands in for.
fn without_replaced<'r>(linker: Linker, mut candidates: Vec<Candidate<'r>>) -> Vec<Candidate<'r>> {
    let profiles = profiles(linker, &candidates);
    let is_replaced = |wide: &Profile| profiles.iter().any(|narrow| linker.replaces(narrow, wide));
    let mut replaced = profiles.par_iter().map(is_replaced).collect::<Vec<_>>().into_iter();
    candidates.retain(|_| replaced.next() != Some(true));
    candidates
}

impl<'r> Judge<'_, 'r> {
    fn candidate(&self, index: usize) -> &Candidate<'r> {
        self.profiles[index].candidate
    }

    /// Finds the links, and gives the candidates with each after its causes.
    fn link(&mut self) -> Vec<usize> {
        let len = self.profiles.len();
        let pairs = (0..len)
            .into_par_iter()
            .flat_map_iter(|cause| (0..len).map(move |effect| (cause, effect)))
            .filter(|(cause, effect)| cause != effect);
        let mut edges: Vec<_> = pairs
            .filter_map(|(cause, effect)| {
                Some((cause, effect, self.linker.edge(&self.profiles[cause], &self.profiles[effect])?))
            })
            .collect();
        // Where two findings could explain each other, the better link stays, and of equals the earlier cause.
        edges.sort_by_key(|(cause, _, edge)| (edge.confidence(), self.onset(*cause), edge.basis));
        let mut below: Vec<BTreeSet<usize>> = vec![BTreeSet::new(); len];
        for (cause, effect, edge) in edges {
            if below[effect].contains(&cause) {
                continue;
            }
            let added: Vec<usize> = below[effect].iter().copied().chain([effect]).collect();
            for (_, set) in
                below.iter_mut().enumerate().filter(|(index, set)| *index == cause || set.contains(&cause))
            {
                set.extend(&added);
            }
            self.standings[effect].causes.push(Cause { index: cause, confidence: edge.confidence(), edge });
        }
        let causes = |index: usize| self.standings[index].causes.iter().map(|cause| cause.index).collect();
        let order = dependency_order(len, None, causes, |_| {});
        order.iter().for_each(|&index| self.keep_unbroken_chains(index));
        for &index in order.iter().rev() {
            let reached: Vec<usize> =
                self.standings[index].explained.iter().copied().chain([index]).collect();
            for cause in self.standings[index].causes.clone() {
                self.standings[cause.index].explained.extend(&reached);
            }
        }
        order
    }

    /// A finding with several episodes must not hand its cause the effects of an episode that the cause does not explain.
    fn keep_unbroken_chains(&mut self, index: usize) {
        let mut causes = std::mem::take(&mut self.standings[index].causes);
        let (is_live, latest) = (self.candidate(index).is_live(), self.candidate(index).latest());
        causes.retain_mut(|cause| {
            let above = &self.standings[cause.index].causes;
            let is_explained = |episode: usize| {
                above.iter().any(|top| top.edge.episodes.iter().any(|pair| pair.effect == episode))
            };
            cause.edge.episodes.retain(|pair| above.is_empty() || is_explained(pair.cause));
            cause.edge.episodes.iter().any(|pair| !is_live || pair.effect == latest)
        });
        self.standings[index].causes = causes;
    }

    fn assign_roles(&mut self, order: &[usize]) {
        for &index in order {
            let mut causes = std::mem::take(&mut self.standings[index].causes);
            causes.retain(|cause| {
                let above = &self.standings[cause.index];
                above.is_earlier || matches!(above.role, Some(Role::RootCause | Role::Symptom))
            });
            for cause in &mut causes {
                let above = self.standings[cause.index].causes.iter().map(|top| top.confidence).min();
                cause.confidence =
                    cause.confidence.max(above.unwrap_or(self.candidate(cause.index).best().confidence));
            }
            let is_dropped = self.candidate(index).best().is_brief && self.effects(index).next().is_none();
            let role = if causes.is_empty() { self.role_without_cause(index) } else { Some(Role::Symptom) }
                .filter(|_| !is_dropped);
            let is_old = match causes.is_empty() {
                true => !self.is_recent(index),
                false => causes.iter().all(|cause| self.standings[cause.index].is_earlier),
            };
            let standing = &mut self.standings[index];
            standing.is_earlier = is_old && role.is_some_and(|role| role != Role::Note);
            standing.role = if standing.is_earlier { Some(Role::Note) } else { role };
            standing.causes = causes;
        }
    }

    /// What it causes that would be worth reporting by itself.
    fn effects(&self, index: usize) -> impl Iterator<Item = usize> {
        self.standings[index].explained.iter().copied().filter(|&effect| {
            let effect = self.candidate(effect);
            matches!(effect.alone(), Alone::RootCause | Alone::Symptom) && !effect.best().is_brief
        })
    }

    /// Whether it, or anything that it causes, goes on.
    fn is_current(&self, index: usize) -> bool {
        self.effects(index).chain([index]).any(|index| self.candidate(index).is_live())
    }

    fn role_without_cause(&self, index: usize) -> Option<Role> {
        let candidate = self.candidate(index);
        let matters = self.is_current(index) || candidate.did_harm();
        let had_effect = || {
            let last = candidate.latest_episode().rows[1];
            let is_start_up = activity::logged_before(self.linker.database, last, false)
                .is_some_and(|logged| logged < START_UP);
            self.effects(index).next().is_some() && !is_start_up
        };
        match candidate.alone() {
            Alone::RootCause if matters || had_effect() => Some(Role::RootCause),
            Alone::Symptom if matters => Some(Role::Symptom),
            Alone::Nothing => {
                let has_live_effect = self.effects(index).any(|effect| self.candidate(effect).is_live());
                (has_live_effect || self.is_only_answer(index)).then_some(Role::RootCause)
            }
            _ => Some(Role::Note),
        }
    }

    /// Whether it is the last words of a pasted failure, and no narrower rule has a cause to offer.
    fn is_only_answer(&self, index: usize) -> bool {
        let (database, candidate) = (self.linker.database, self.candidate(index));
        let is_better = |other: &Candidate| {
            other.alone() == Alone::RootCause
                && other.is_live()
                && other.rule.spec().gives_way < candidate.rule.spec().gives_way
        };
        candidate.rule.spec().last_words.is_some()
            && candidate.is_live()
            && excerpt::is_excerpt(database, &candidate.best().rows)
            && !self.profiles.iter().any(|other| is_better(other.candidate))
    }

    /// Whether its harm, its own or an effect's, lies in the last days of the input.
    fn is_recent(&self, index: usize) -> bool {
        let (database, candidate) = (self.linker.database, self.candidate(index));
        let own = candidate
            .detections
            .iter()
            .filter(|_| candidate.did_harm())
            .filter_map(|detection| detection.rows.last().copied());
        let of_effects = self.effects(index).flat_map(|effect| {
            let pairs = self.standings[effect].causes.iter().flat_map(|cause| &cause.edge.episodes);
            pairs.map(move |pair| self.candidate(effect).episodes[pair.effect].rows[1])
        });
        let is_recent = |row| {
            let time = database.mark(row).time;
            activity::input_end(database, time).zip(time.micros()).is_none_or(|(end, at)| end - at <= RECENT)
        };
        self.has_window || self.is_current(index) || own.chain(of_effects).any(is_recent)
    }

    fn find_factors(&mut self) {
        let all = 0..self.profiles.len();
        for index in all.clone() {
            if !self.standings[index].causes.is_empty() || self.candidate(index).best().is_brief {
                continue;
            }
            let bears_on = |&target: &usize| {
                self.candidate(target).alone() == Alone::RootCause
                    && self.linker.contributes(&self.profiles[index], &self.profiles[target])
            };
            let roots = all
                .clone()
                .filter(|&root| root != index && self.standings[root].role == Some(Role::RootCause));
            // A factor that bears on an effect bears on the root cause above it.
            let roots: Vec<usize> = roots
                .filter(|root| self.standings[*root].explained.iter().chain([root]).any(bears_on))
                .collect();
            if !roots.is_empty() && !self.standings[index].is_earlier {
                (self.standings[index].role, self.standings[index].contributes_to) =
                    (Some(Role::Contributing), roots);
            }
        }
    }

    fn onset(&self, index: usize) -> Micros {
        let candidate = self.candidate(index);
        candidate.latest_episode().first.time.micros().unwrap_or(Micros::MAX)
    }

    fn ranked(&self) -> Vec<usize> {
        let mut ranked: Vec<usize> =
            (0..self.profiles.len()).filter(|&index| self.standings[index].role.is_some()).collect();
        ranked.sort_by_cached_key(|&index| {
            let (candidate, standing) = (self.candidate(index), &self.standings[index]);
            let explained_rules: BTreeSet<_> = standing
                .explained
                .iter()
                .filter(|&&effect| self.standings[effect].role.is_some())
                .map(|&effect| &self.candidate(effect).rule.id)
                .collect();
            (
                (standing.role == Some(Role::Note), standing.is_earlier),
                (!self.is_current(index), standing.role, !candidate.is_live()),
                (candidate.rule.spec().gives_way > 0, Reverse(explained_rules.len())),
                (candidate.rule.severity, candidate.best().confidence),
                (self.onset(index), &candidate.rule.id),
            )
        });
        ranked
    }
}
