//! Whether one finding explains another. A link needs a mechanism, a place and a time.

use super::candidate::Candidate;
use super::episode::{Episode, Order, Start, Tolerance};
use super::profile::{Profile, dying_line};
use crate::model::life::{Ending, is_same_program};
use crate::model::report::Confidence;
use crate::model::time::{MINUTE, Micros, SECOND};
use crate::pack::components::{ComponentId, Components, Need};
use crate::pack::rule::{Link, Target};
use crate::pack::spec::detector::{Alone, Lasts};
use crate::query::database::Database;
use crate::query::expr::Env;
use crate::query::locations::Reach;

const SKEW: Micros = 2 * MINUTE;
/// A rule that names its effect is believed a little further.
const DECLARED_SKEW: Micros = 5 * MINUTE;
pub const AFTERMATH: Micros = 15 * MINUTE;

/// Why one finding is taken to explain another, the best reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The cause is what the failing program gave as its reason.
    LastWords,
    /// Both rest on one line.
    SameLine,
    /// The failing program logged the cause just before it exited.
    BeforeExit,
    SameProgram,
    /// The failing program's last words blame what the cause breaks.
    Blamed(ComponentId),
    /// One of the rules names the other.
    Declared,
    Dependency(ComponentId),
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub basis: Basis,
    pub order: Order,
    /// Each episode of the effect that is explained, with that of the cause.
    pub episodes: Vec<Pair>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub cause: usize,
    pub effect: usize,
}

impl Edge {
    pub fn confidence(&self) -> Confidence {
        match (self.basis, self.order) {
            (Basis::LastWords | Basis::SameLine, _) => Confidence::Certain,
            (Basis::Declared | Basis::Dependency(_), Order::Unknown) => Confidence::Possible,
            _ => Confidence::Likely,
        }
    }
}

/// A way in which the cause could bring the effect about.
#[derive(Clone, Copy)]
enum Route {
    Declared,
    SameProgram,
    /// The effect needs `follows`, which is or needs `broken`.
    Components {
        follows: ComponentId,
        broken: ComponentId,
    },
}

#[derive(Clone, Copy)]
pub struct Linker<'a> {
    pub database: &'a Database<'a>,
    pub components: &'a Components,
}

/// Whether the finding names a reason of its own.
fn is_own_cause(candidate: &Candidate) -> bool {
    candidate.alone() == Alone::RootCause || candidate.rule.spec().last_words.is_some()
}

impl Linker<'_> {
    pub fn edge(self, cause: &Profile, effect: &Profile) -> Option<Edge> {
        let to = effect.candidate;
        if cause.candidate.alone() == Alone::Note {
            return None;
        }
        let routes = self.routes(cause, effect);
        // A fault that is a cause in its own right is explained only by what its rule allows.
        let may_be_own_words =
            effect.endings.iter().any(Option::is_some) && (!is_own_cause(to) || !routes.is_empty());
        if routes.is_empty() && !may_be_own_words {
            return None;
        }
        let explain = |episode: usize| {
            let by_words = effect.endings[episode]
                .filter(|_| may_be_own_words)
                .and_then(|ending| self.own_words(cause, effect, episode, ending));
            let by_routes = routes
                .iter()
                .filter_map(|&(route, within)| self.along(route, within, cause, effect, episode));
            let (basis, order, cause) = by_words.into_iter().chain(by_routes).min()?;
            Some((basis, order, Pair { cause, effect: episode }))
        };
        let explained: Vec<_> = (0..to.episodes.len()).filter_map(explain).collect();
        // What is going on now needs a cause for its latest episode.
        let &(basis, order, _) =
            explained.iter().rfind(|(.., pair)| !to.is_live() || pair.effect == to.latest())?;
        Some(Edge { basis, order, episodes: explained.into_iter().map(|(.., pair)| pair).collect() })
    }

    /// Each with how long after its cause an effect can begin, if the link says.
    fn routes(self, cause: &Profile, effect: &Profile) -> Vec<(Route, Option<Micros>)> {
        let (from, to) = (cause.candidate, effect.candidate);
        let follows = to.links.follows.as_deref();
        let named = from
            .links
            .causes
            .iter()
            .filter(|link| link.names(to.rule))
            .chain(follows.into_iter().flatten().filter(|link| link.names(from.rule)));
        let mut routes: Vec<_> = named
            .filter(|link| self.holds(link, cause, effect))
            .map(|link| (Route::Declared, link.within))
            .collect();
        let (is_fault, is_symptom) = (from.alone() != Alone::Symptom, !is_own_cause(to));
        if is_fault
            && is_symptom
            && is_same_program(cause.failing, effect.failing)
            && self.is_near(Reach::Node, cause, effect)
        {
            routes.push((Route::SameProgram, None));
        }
        let own = effect
            .breaks
            .iter()
            .filter(|_| is_symptom && (follows.is_none() || !effect.failing.is_empty()))
            .map(|&component| (component, None));
        let listed = follows.into_iter().flatten().filter_map(|link| match link.target {
            Target::Component(component) => Some((component, Some(link))),
            Target::Rule(_) => None,
        });
        for (follows, link) in own.chain(listed) {
            for &broken in &cause.breaks {
                // Two symptoms of one component have no order, unless a rule gives it.
                let direct = (follows == broken && (is_fault || !effect.breaks.contains(&broken)))
                    .then_some(Need { component: broken, reach: Reach::Node, beside: None });
                let mut needs =
                    self.components.needs(follows, broken).filter(|_| follows != broken).chain(direct);
                if needs.any(|need| self.is_within_need(need, link, cause, effect))
                    && link.is_none_or(|link| self.meets_condition(link, cause, effect))
                {
                    routes.push((Route::Components { follows, broken }, link.and_then(|link| link.within)));
                }
            }
        }
        routes
    }

    /// `link` is how the effect's rule names the component that has the need, if it does.
    fn is_within_need(self, need: Need, link: Option<&Link>, cause: &Profile, effect: &Profile) -> bool {
        let wide = link.filter(|link| link.reach != Reach::Node);
        let followed =
            wide.and_then(|link| if let Target::Component(id) = link.target { Some(id) } else { None });
        let beside = need.beside.or(followed).filter(|&beside| beside != need.component);
        let has_it = |beside: ComponentId| {
            cause.candidate.here.spots.iter().any(|&(node, _)| {
                let database = self.database;
                let logging = database.places_by_node[node].iter().flat_map(|place| place.speakers());
                let listed =
                    database.lives.all.iter().filter(|life| life.node == node).map(|life| &*life.name);
                let units = database.case.nodes[node].units.iter().map(String::as_str);
                self.components.may_be_among(beside, units.chain(logging).chain(listed))
            })
        };
        self.is_near(wide.map_or(need.reach, |link| link.reach.max(need.reach)), cause, effect)
            && (self.is_near(Reach::Node, cause, effect) || beside.is_none_or(has_it))
    }

    fn own_words(
        self,
        cause: &Profile,
        effect: &Profile,
        episode: usize,
        ending: &Ending,
    ) -> Option<(Basis, Order, usize)> {
        let (from, during) = (cause.candidate, &effect.candidate.episodes[episode]);
        let is_reason = ending.words.as_ref().is_some_and(|words| cause.series.contains(&words.series));
        let is_dying =
            || from.all().any(|detection| dying_line(self.database, ending, &detection.rows).is_some());
        // Several failing programs can stand behind one general rule's line, but none explains itself.
        if from.rule.id == effect.candidate.rule.id || !(is_reason || is_dying()) {
            return None;
        }
        let index = from.episodes.iter().rposition(|own| own.meets(during, SKEW))?;
        Some((if is_reason { Basis::LastWords } else { Basis::BeforeExit }, Order::Seen, index))
    }

    /// How `route` explains one episode of the effect, and by which episode of the cause.
    fn along(
        self,
        route: Route,
        within: Option<Micros>,
        cause: &Profile,
        effect: &Profile,
        episode: usize,
    ) -> Option<(Basis, Order, usize)> {
        let (from, to) = (cause.candidate, effect.candidate);
        let words = effect.endings[episode]
            .and_then(|ending| ending.words.as_ref())
            .filter(|words| words.is_complaint);
        let basis = match (route, words) {
            (Route::Declared, _) => Basis::Declared,
            // A program that names its own reason is not explained by something else that happened nearby.
            (Route::SameProgram, Some(_)) => return None,
            (Route::SameProgram, None) => Basis::SameProgram,
            (Route::Components { follows, broken }, Some(words)) => {
                self.components.blames(&words.message, follows, broken).then_some(Basis::Blamed(broken))?
            }
            // Nothing is known of what such a program needs.
            (Route::Components { .. }, None)
                if effect.breaks.is_empty() && to.best().detector.failing.is_some() =>
            {
                return None;
            }
            (Route::Components { broken, .. }, None) => Basis::Dependency(broken),
        };
        let is_declared = basis == Basis::Declared;
        let tolerance = Tolerance {
            skew: if is_declared { DECLARED_SKEW } else { SKEW },
            aftermath: within.unwrap_or(AFTERMATH),
            effect_stays: (is_declared && !from.rule.has_episodes())
                || to.best().detector.lasts == Some(Lasts::UntilCleared),
        };
        let fits = from.episodes.iter().enumerate().rev().filter_map(|(index, own)| {
            // Where a paste starts is no ground to demote a fault that can stand alone.
            let is_strict = own.start == Start::Pasted && to.alone() == Alone::RootCause;
            let own = if is_strict { Episode { start: Start::Seen, ..*own } } else { *own };
            Some((own.precedes(&to.episodes[episode], tolerance)?, index))
        });
        let (order, index) = fits.min_by_key(|&(order, _)| order)?;
        Some((if cause.series.is_disjoint(&effect.series) { basis } else { Basis::SameLine }, order, index))
    }

    fn is_near(self, reach: Reach, from: &Profile, to: &Profile) -> bool {
        let mut spots = to.candidate.here.spots.iter();
        spots.any(|(node, unit)| from.candidate.here.reaches(self.database, reach, *node, unit, true))
    }

    fn holds(self, link: &Link, cause: &Profile, effect: &Profile) -> bool {
        self.is_near(link.reach, cause, effect) && self.meets_condition(link, cause, effect)
    }

    fn meets_condition(self, link: &Link, cause: &Profile, effect: &Profile) -> bool {
        let Some((scope, expr)) = &link.when else { return true };
        let value = |(slot, name): (usize, &str)| match name.split_once('.').filter(|_| expr.reads_slot(slot))
        {
            Some(("cause", name)) => cause.variable(self.database, name),
            Some((_, name)) => effect.variable(self.database, name),
            None => Default::default(),
        };
        let mut env = Env::new(self.database);
        env.slots = scope.names(self.database.tables).enumerate().map(value).collect();
        env.eval(expr).is_ok_and(|value| value.is_true())
    }

    pub fn contributes(self, factor: &Profile, root: &Profile) -> bool {
        let (from, to) = (factor.candidate, root.candidate);
        let (first, last) = (&from.episodes[0], &to.episodes[to.episodes.len() - 1]);
        let is_in_time =
            first.start == Start::Unseen || to.is_live() || !first.first.is_after(last.last, DECLARED_SKEW);
        is_in_time
            && from
                .links
                .contributes_to
                .iter()
                .any(|link| link.names(to.rule) && self.holds(link, factor, root))
    }

    /// Whether `narrow` says all that `wide` says of the present.
    pub fn replaces(self, narrow: &Profile, wide: &Profile) -> bool {
        let (own, other) = (narrow.candidate, wide.candidate);
        let shares_line = || !narrow.series.is_disjoint(&wide.series);
        let is_named =
            || own.links.replaces.iter().any(|link| link.names(other.rule) && self.holds(link, narrow, wide));
        let is_narrower = || {
            let shares_exit = || {
                wide.endings[other.latest()].is_some_and(|ending| {
                    own.all().any(|found| dying_line(self.database, ending, &found.rows).is_some())
                })
            };
            own.rule.spec().gives_way < other.rule.spec().gives_way
                && matches!(own.alone(), Alone::RootCause | Alone::Nothing)
                && (shares_line() || shares_exit())
        };
        let latest = other.latest_episode();
        let covers = |episode: &Episode| {
            // Among lines of one kind, the latest says which reading holds now.
            episode.meets(latest, AFTERMATH)
                && !(shares_line()
                    && latest.last.is_after(episode.last, 2 * SECOND)
                    && !self.shares_latest_line(narrow, wide))
        };
        let outweighs = (own.is_live() || !other.is_live())
            && (own.alone() != Alone::Note || other.alone() == Alone::Note)
            && (!own.best().is_brief || other.best().is_brief);
        outweighs && (is_named() || is_narrower()) && own.episodes.iter().any(covers)
    }

    fn shares_latest_line(self, narrow: &Profile, wide: &Profile) -> bool {
        let last = wide.candidate.latest_episode().rows[1];
        narrow.series.contains(&self.database.group(last.group).series)
    }
}
