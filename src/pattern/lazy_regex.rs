//! A regex that is compiled only once a text holds its literals, and made fast only once it is in steady use.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use regex_automata::meta::{self, Regex};
use regex_automata::util::captures::Captures;
use regex_automata::{Input, PatternID};

use super::literals;
use crate::model::mistake::Mistake;
use crate::model::quote::head;

/// Worked out by `build.rs`, since parsing every pattern would take longer than reading a paste. Sorted.
static BUILTIN_LITERALS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/builtin_literals.rs"));

/// The plain engine searches this many bytes in about the time that it takes to build the fast one.
const STEADY_USE: usize = 2048;
/// How many times faster a text is turned away by literals than searched by the plain engine.
const LITERALS_GAIN: usize = 16;
/// `str::contains` needs no preparation for this many bytes.
const SHORT_NEEDLE: usize = 32;

#[derive(Debug)]
pub struct Pattern {
    pub source: String,
    /// Its literals, as the build worked them out or else as they were on demand.
    builtin: OnceLock<Option<&'static [u8]>>,
    parsed: OnceLock<Vec<u8>>,
    /// Most patterns see a few lines of a case, and for those it is the building that takes the time.
    plain: OnceLock<Option<Regex>>,
    fast: OnceLock<Option<Regex>>,
    /// In bytes, until `fast` is built.
    searched: AtomicUsize,
}

impl Pattern {
    pub fn new(source: &str) -> Self {
        let (builtin, parsed, plain, fast, searched) = Default::default();
        Self { source: source.to_owned(), builtin, parsed, plain, fast, searched }
    }

    /// Compiles the pattern now, to report a mistake in it.
    pub fn check(&self) -> Result<(), Mistake> {
        let invalid = |reason: &dyn std::fmt::Display| Mistake::new(format!("invalid pattern: {reason}"));
        let rest = |span: &regex_syntax::ast::Span| self.source.get(span.start.offset..).unwrap_or_default();
        if self.plain().is_some() {
            return Ok(());
        }
        Err(match literals::parse(&self.source).map_err(|error| *error) {
            Err(regex_syntax::Error::Parse(error)) => invalid(error.kind()).about(rest(error.span())),
            Err(regex_syntax::Error::Translate(error)) => invalid(error.kind()).about(rest(error.span())),
            _ => invalid(&"it exceeds the size limit once compiled").help("lower its counts in `{…}`"),
        })
    }

    fn compile(&self, engines: meta::Config) -> Option<Regex> {
        let hir = literals::parse(&self.source).ok()?;
        Regex::builder().configure(engines.utf8_empty(false).dfa(false)).build_from_hir(&hir).ok()
    }

    fn plain(&self) -> Option<&Regex> {
        let engines = || Regex::config().auto_prefilter(false).hybrid(false).onepass(false);
        self.plain.get_or_init(|| self.compile(engines())).as_ref()
    }

    /// `None` if `text` cannot match. Both engines give the same matches.
    fn engine_for(&self, text: &str) -> Option<&Regex> {
        if let Some(Some(fast)) = self.fast.get() {
            return Some(fast);
        }
        let may_match = self.may_match(text);
        let cost = 1 + if may_match { text.len() } else { text.len() / LITERALS_GAIN };
        if self.searched.fetch_add(cost, Ordering::Relaxed) + cost > STEADY_USE
            && let Some(fast) = self.fast.get_or_init(|| self.compile(Regex::config()))
        {
            return Some(fast);
        }
        may_match.then(|| self.plain()).flatten()
    }

    fn builtin_literals(&self) -> Option<&'static [u8]> {
        *self.builtin.get_or_init(|| {
            let index = BUILTIN_LITERALS.binary_search_by_key(&self.source.as_str(), |&(pattern, _)| pattern);
            Some(BUILTIN_LITERALS[index.ok()?].1)
        })
    }

    /// Lower-case literals of which every match holds one, if there are any.
    pub fn literals(&self) -> impl Iterator<Item = &[u8]> {
        let parse = || literals::parse(&self.source).map(|hir| literals::required(&hir)).unwrap_or_default();
        literals::sets(self.builtin_literals().unwrap_or_else(|| self.parsed.get_or_init(parse)))
            .take(1)
            .flatten()
    }

    /// False only if `text` cannot match. Working out literals just for this would cost more than it saves.
    fn may_match(&self, text: &str) -> bool {
        let Some(required) = self.builtin_literals().or_else(|| Some(self.parsed.get()?)) else {
            return true;
        };
        let lower_case = text.to_ascii_lowercase();
        let holds = |literal: &[u8]| {
            literal.len() <= text.len()
                && str::from_utf8(literal)
                    .ok()
                    .is_none_or(|literal| lower_case.contains(head(literal, SHORT_NEEDLE)))
        };
        // Most texts come from a prefilter, which has found one of the first set.
        literals::sets(required).rev().all(|mut set| set.any(holds))
    }

    #[cfg(test)]
    pub fn has_builtin_literals(&self) -> bool {
        self.builtin_literals().is_some()
    }

    pub fn group_names(&self) -> impl Iterator<Item = &str> {
        let regex = self.fast.get().and_then(Option::as_ref).or_else(|| self.plain());
        regex.into_iter().flat_map(names_of_groups).flatten()
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.engine_for(text).is_some_and(|regex| regex.search_half(&Input::new(text)).is_some())
    }

    pub fn matches<'t>(&self, text: &'t str) -> impl Iterator<Item = Found<'_, 't>> {
        self.engine_for(text).into_iter().flat_map(move |regex| {
            regex.captures_iter(text).map(move |captures| Found { regex, text, captures })
        })
    }
}

fn names_of_groups(regex: &Regex) -> impl Iterator<Item = Option<&str>> {
    regex.group_info().pattern_names(PatternID::ZERO)
}

pub struct Found<'p, 't> {
    regex: &'p Regex,
    text: &'t str,
    captures: Captures,
}

impl<'p, 't> Found<'p, 't> {
    /// Patterns match bytes, so a match can end inside a character.
    fn widen(&self, span: regex_automata::Span) -> Range<usize> {
        self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end)
    }

    pub fn span(&self) -> Range<usize> {
        self.captures.get_match().map(|whole| self.widen(whole.span())).unwrap_or_default()
    }

    pub fn span_of(&self, name: &str) -> Option<Range<usize>> {
        Some(self.widen(self.captures.get_group_by_name(name)?))
    }

    /// The first group that took part, or else the whole match.
    pub fn first_group(&self) -> &'t str {
        let group = self.captures.iter().skip(1).flatten().next();
        &self.text[group.map_or_else(|| self.span(), |group| self.widen(group))]
    }

    pub fn named_groups(&self) -> impl Iterator<Item = (&'p str, &'t str)> {
        let groups = names_of_groups(self.regex).zip(self.captures.iter());
        groups.filter_map(|(name, group)| Some((name?, &self.text[self.widen(group?)])))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use regex_syntax::hir::{Class, Hir, HirKind};

    use super::*;
    use crate::pattern::prefilter::{PatternSet, Prefilter, mask_digits};

    /// Appends a text that `hir` matches, but for its anchors.
    fn sample(hir: &Hir, random: &mut Rng, text: &mut Vec<u8>) {
        match hir.kind() {
            HirKind::Empty | HirKind::Look(_) => {}
            HirKind::Literal(literal) => text.extend(&literal.0),
            HirKind::Class(Class::Bytes(class)) => {
                let bytes = class.iter().flat_map(|range| range.start()..=range.end());
                text.extend(random.choice(Vec::from_iter(bytes.filter(u8::is_ascii))));
            }
            HirKind::Class(Class::Unicode(class)) => {
                let letter = random.choice(class.ranges()).map(|range| range.start());
                text.extend(String::from_iter(letter).bytes());
            }
            HirKind::Capture(capture) => sample(&capture.sub, random, text),
            HirKind::Repetition(repetition) => {
                let times = random.u32(repetition.min..=repetition.max.unwrap_or(repetition.min + 2));
                (0..times).for_each(|_| sample(&repetition.sub, random, text));
            }
            HirKind::Concat(parts) => parts.iter().for_each(|part| sample(part, random, text)),
            HirKind::Alternation(branches) => sample(&branches[random.usize(..branches.len())], random, text),
        }
    }

    fn made_up(random: &mut Rng, depth: usize) -> String {
        const ATOMS: [&str; 13] =
            ["a", "47", "Bc", "def", "é", " ", "\"", "<", "[gH]", "[i-m]", ".", r"\b", r"\*"];
        let mut part = || made_up(&mut random.fork(), depth.saturating_sub(1));
        let [a, b, c] = if depth == 0 { Default::default() } else { [part(), part(), part()] };
        match random.usize(..8) {
            _ if depth == 0 => ATOMS[random.usize(..ATOMS.len())].to_owned(),
            0 => format!("({a}|{b})"),
            1 => format!("(?:{a}|{b}|)"),
            2 => format!("(?:{a}){}{b}", ["?", "*", "+", "{2}", "{0}", "{0,1}"][random.usize(..6)]),
            3 => format!("(?i:{a}){b}"),
            _ => format!("{a}{b}{c}"),
        }
    }

    #[test]
    fn a_literal_runs_on_past_the_end_of_a_group() {
        let pattern = Pattern::new(r"(?<name>\w+(Error|Fault)): ");
        assert!(pattern.literals().eq([b"error: ", b"fault: "]));
    }

    #[test]
    fn a_pattern_is_built_only_as_far_as_it_is_used() {
        let pattern = Pattern::new(r"failed to polish (?<what>\w+) .*in time");
        let what = |text| pattern.matches(text).next().map(|found| found.first_group());
        let built = || (pattern.plain.get().is_some(), pattern.fast.get().is_some());
        assert!(pattern.literals().eq([b"failed to polish "]));
        assert_eq!((what("failed to polish gizmo today"), built()), (None, (false, false)));
        let text = "failed to polish gizmo again in time";
        assert_eq!((what(text), built()), (Some("gizmo"), (true, false)));
        assert!((0..STEADY_USE).all(|_| what(text) == Some("gizmo")));
        assert_eq!(built(), (true, true));
    }

    /// A pattern whose literals miss one of its matches would be turned off without a word.
    #[test]
    fn whatever_a_pattern_matches_passes_the_prefilter() {
        let random = &mut Rng::with_seed(11);
        let invented: Vec<String> = (0..1500).map(|_| made_up(random, 3)).collect();
        let builtin = BUILTIN_LITERALS.iter().map(|&(source, _)| source);
        let mut filtered = 0;
        for source in builtin.chain(invented.iter().map(String::as_str)) {
            let (pattern, hir, mut set) =
                (Pattern::new(source), literals::parse(source).unwrap(), PatternSet::default());
            set.push(Pattern::new(source));
            let (has_literals, blind) =
                (pattern.literals().count() > 0, Prefilter::of_masked([(0, &pattern)], &[]));
            for _ in 0..12 {
                let (mut bytes, mut masked) = (Vec::new(), Vec::new());
                sample(&hir, random, &mut bytes);
                let text = String::from_utf8_lossy(&bytes);
                mask_digits(&text, &mut masked);
                let candidates = blind.candidates(&masked, drop);
                let passes =
                    pattern.may_match(&text) && set.candidates(&text).count() == 1 && candidates == [0];
                assert!(passes || !pattern.plain().unwrap().is_match(&*text), "{source} matches {text:?}");
                filtered += usize::from(passes && has_literals);
            }
        }
        assert!(filtered > 10_000, "{filtered}");
    }
}
