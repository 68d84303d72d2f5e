//! The literals that any match of a pattern must contain, for the prefilter.

use std::cmp::Reverse;

use regex_syntax::hir::{Class, Hir, HirKind};

/// More alternatives than this cost more than they save.
const MAX_ALTERNATIVES: usize = 8;
/// A longer literal is no rarer in practice.
const ENOUGH: usize = 24;

/// What the least literal of a `log` pattern must have. A shorter one turns few lines away.
pub const MIN_LEN: usize = 4;
const MAX_SETS: usize = 5;
/// They part the literals of a set, and the sets.
const OR: u8 = 0;
const AND: u8 = 1;

type Literals = Vec<Vec<u8>>;

/// Sets of lower-case literals. Every match holds one literal of each. The first is the best for the prefilter, and
/// the others are the rarest of the rest. They are one text, which takes no time to load; `sets` reads it.
pub fn required(hir: &Hir) -> Vec<u8> {
    let mut sets = all(hir);
    let mut kept = Vec::from_iter(sets.iter().filter_map(searchable).max_by_key(score));
    sets.retain(|set| !kept.is_empty() && set.concat().iter().all(|byte| ![OR, AND].contains(byte)));
    sets.sort_by_cached_key(|set| Reverse(score(set)));
    for set in sets {
        if kept.len() < MAX_SETS && !kept.iter().any(|known| implies(known, &set)) {
            kept.push(set);
        }
    }
    kept.iter().map(|set| set.join(&OR)).collect::<Vec<_>>().join(&AND)
}

fn implies(known: &Literals, other: &Literals) -> bool {
    let holds = |whole: &[u8], part: &[u8]| whole.windows(part.len()).any(|window| window == part);
    known.iter().all(|whole| other.iter().any(|part| holds(whole, part)))
}

pub fn sets(required: &[u8]) -> impl DoubleEndedIterator<Item = impl Iterator<Item = &[u8]>> {
    required.split(|&byte| byte == AND).filter(|set| !set.is_empty()).map(|set| set.split(|&byte| byte == OR))
}

/// Digits count for little, since the filter of log messages takes any digit for any other.
fn score(literals: &Literals) -> (usize, usize, Reverse<usize>) {
    let least = |measure: fn(&[u8]) -> usize| {
        literals.iter().map(|literal| measure(literal.trim_ascii())).min().unwrap_or(0)
    };
    let letters = least(|literal| literal.iter().filter(|byte| !byte.is_ascii_digit()).count());
    (least(<[u8]>::len).min(MIN_LEN), letters.min(ENOUGH), Reverse(literals.len()))
}

/// The prefilter sees the raw line, where these bytes may be escaped, so a literal must not span them.
fn searchable(literals: &Literals) -> Option<Literals> {
    let parts = |byte: &u8| b"\"<>&*\\".contains(byte) || [OR, AND].contains(byte);
    let longest_piece =
        |literal: &Vec<u8>| literal.split(parts).max_by_key(|piece| piece.len()).map(<[u8]>::to_vec);
    as_set(literals.iter().map(longest_piece).collect::<Option<_>>()?)
}

/// `None` if any text at all holds one of them.
fn as_set(mut literals: Literals) -> Option<Literals> {
    literals.sort();
    literals.dedup();
    literals.first().is_some_and(|shortest| !shortest.is_empty()).then_some(literals)
}

/// Every set that can be found of which each match holds one literal.
fn all(hir: &Hir) -> Vec<Literals> {
    match hir.kind() {
        HirKind::Capture(capture) => all(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => all(&repetition.sub),
        HirKind::Alternation(branches) => {
            let each: Option<Vec<_>> = branches
                .iter()
                .map(|branch| all(branch).into_iter().max_by_key(|set| searchable(set).as_ref().map(score)))
                .collect();
            Vec::from_iter(each.and_then(|each| as_set(each.concat())))
        }
        // A run that ignores groups is longer, unless it is cut for its alternatives in the middle of one.
        HirKind::Concat(parts) => {
            [parts.iter().flat_map(all).collect(), runs(parts), runs(in_sequence(hir))].concat()
        }
        _ => Vec::from_iter(exact(hir).and_then(as_set)),
    }
}

/// What neighbouring parts spell out together.
fn runs<'h>(parts: impl IntoIterator<Item = &'h Hir>) -> Vec<Literals> {
    let (mut sets, mut run) = (Vec::new(), vec![Vec::new()]);
    for whole in parts.into_iter().map(exact) {
        let longer = whole.as_ref().and_then(|ends| cross(&run, ends));
        if longer.as_ref().is_none_or(|longer| longer.len() > run.len()) {
            sets.extend(as_set(run));
        }
        run = longer.or(whole).unwrap_or_else(|| vec![Vec::new()]);
    }
    sets.extend(as_set(run));
    sets
}

/// The parts that follow one another, whatever groups hold them.
fn in_sequence(hir: &Hir) -> Vec<&Hir> {
    match hir.kind() {
        HirKind::Capture(capture) => in_sequence(&capture.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(in_sequence).collect(),
        _ => vec![hir],
    }
}

fn cross(starts: &Literals, ends: &Literals) -> Option<Literals> {
    let joined =
        || starts.iter().flat_map(|start| ends.iter().map(move |end| [&start[..], end].concat())).collect();
    (starts.len() * ends.len() <= MAX_ALTERNATIVES).then(joined)
}

/// Everything that `hir` can match, if that is little.
fn exact(hir: &Hir) -> Option<Literals> {
    let mut all = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![Vec::new()],
        HirKind::Literal(literal) => vec![literal.0.to_ascii_lowercase()],
        HirKind::Class(Class::Bytes(class)) => class
            .iter()
            .flat_map(|range| range.start()..=range.end())
            .take(5)
            .map(|byte| vec![byte.to_ascii_lowercase()])
            .collect(),
        HirKind::Class(Class::Unicode(_)) => return None,
        HirKind::Capture(capture) => exact(&capture.sub)?,
        HirKind::Repetition(repetition) if repetition.max == Some(1) => {
            [exact(&repetition.sub)?, vec![Vec::new()]].concat()
        }
        HirKind::Repetition(_) => return None,
        HirKind::Concat(parts) => {
            parts.iter().try_fold(vec![Vec::new()], |run, part| cross(&run, &exact(part)?))?
        }
        HirKind::Alternation(branches) => branches.iter().map(exact).collect::<Option<Vec<_>>>()?.concat(),
    };
    if matches!(hir.kind(), HirKind::Class(_)) && all.len() > 4 {
        return None;
    }
    all.sort();
    all.dedup();
    (all.len() <= MAX_ALTERNATIVES).then_some(all)
}

/// The pattern's syntax tree, with ASCII classes.
pub fn parse(pattern: &str) -> Result<Hir, Box<regex_syntax::Error>> {
    regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build().parse(pattern).map_err(Box::new)
}
