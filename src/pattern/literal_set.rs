//! Finds many literals in a line at once, ignoring ASCII case.
//!
//! It probes a hash table with a few bytes at every few positions. On logs that is several times faster than an
//! Aho-Corasick automaton of a thousand literals, and it takes no time to build.

use std::ops::Range;

/// Makes both cases of a letter one byte. What else it confuses is caught when the literal is compared.
const FOLD: u64 = 0x2020_2020_2020_2020;
/// How far the main loop moves at a time.
const STEP: usize = 4;
/// The number of bytes by which the common parts of literals are told from the rare.
const RUN: usize = 4;
const NO_ENTRY: u32 = u32::MAX;

/// The longer a literal, the fewer probes find it.
#[derive(Debug)]
pub struct LiteralSet {
    /// All literals, end to end.
    bytes: Vec<u8>,
    long: Grams<8, STEP, 8192>,
    medium: Grams<4, STEP, 1024>,
    short: Grams<3, { STEP / 2 }, 256>,
    triples: Grams<3, 1, 256>,
    /// Too short for any gram.
    tiny: Vec<Literal>,
}

#[derive(Clone, Copy, Debug)]
struct Literal {
    label: u32,
    /// Its place in `LiteralSet::bytes`.
    start: u32,
    len: u32,
}

/// Literals that are found by probing with `LEN` bytes at every `STRIDE`th position.
#[derive(Debug)]
struct Grams<const LEN: usize, const STRIDE: usize, const WORDS: usize> {
    /// A bit for each gram. With a size that is fixed, the main loop needs no bounds check and few registers.
    bits: Box<[u64; WORDS]>,
    /// The first entry of each chain. Their number is a power of two.
    firsts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    gram: u64,
    literal: Literal,
    /// Where in the literal the gram starts.
    offset: u32,
    next: u32,
}

impl Literal {
    fn among<T>(self, all: &[T]) -> &[T] {
        &all[self.start as usize..][..self.len as usize]
    }

    fn stands_at(self, start: usize, text: &[u8], bytes: &[u8]) -> Option<Range<usize>> {
        let span = start..start + self.len as usize;
        let (there, own) = (text.get(span.clone())?, self.among(bytes));
        // Literals that share a gram mostly share their start too.
        (there.last()?.eq_ignore_ascii_case(own.last()?) && there.eq_ignore_ascii_case(own)).then_some(span)
    }
}

impl<const LEN: usize, const STRIDE: usize, const WORDS: usize> Grams<LEN, STRIDE, WORDS> {
    /// Takes those of `literals` that are long enough.
    fn take(literals: &mut Vec<Literal>, bytes: &[u8], commonness: &[u16]) -> Self {
        let stretch = LEN + STRIDE - 1;
        let taken: Vec<Literal> =
            literals.extract_if(.., |literal| literal.len as usize >= stretch).collect();
        let count = STRIDE * taken.len();
        let (bits, firsts) = (Box::new([0; WORDS]), vec![NO_ENTRY; count.next_power_of_two()]);
        let mut grams = Self { bits, firsts, entries: Vec::with_capacity(count) };
        for literal in taken {
            let first = rarest_stretch(literal.among(commonness), stretch);
            // Wherever the literal lies, a probe falls on exactly one of these.
            (first..first + STRIDE).for_each(|offset| grams.add(literal, offset, bytes));
        }
        grams
    }

    fn add(&mut self, literal: Literal, offset: usize, bytes: &[u8]) {
        let Some(gram) = Self::gram_at(literal.among(bytes), offset) else { return };
        let (bit, chain) = (Self::bit_of(gram), self.chain_of(gram));
        self.bits[bit / 64] |= 1 << (bit % 64);
        let next = std::mem::replace(&mut self.firsts[chain], self.entries.len() as u32);
        self.entries.push(Entry { gram, literal, offset: offset as u32, next });
    }

    fn gram_at(bytes: &[u8], at: usize) -> Option<u64> {
        let mut word = [0; 8];
        word[..LEN].copy_from_slice(bytes.get(at..at + LEN)?);
        Some(u64::from_le_bytes(word) | FOLD)
    }

    /// The shift of the factor drops the bytes of `word` that lie beyond the gram.
    #[inline(always)]
    fn bit_of(word: u64) -> usize {
        (word.wrapping_mul(0x9e37_79b9_7f4a_7c15 << (64 - 8 * LEN)) >> (64 - (WORDS * 64).ilog2())) as usize
    }

    fn chain_of(&self, gram: u64) -> usize {
        Self::bit_of(gram) & (self.firsts.len() - 1)
    }

    #[inline(always)]
    fn hit(&self, word: u64) -> u64 {
        let bit = Self::bit_of(word);
        self.bits[bit / 64] & (1 << (bit % 64))
    }

    #[inline(always)]
    fn probe(&self, text: &[u8], at: usize, bytes: &[u8], found: &mut impl FnMut(u32, Range<usize>)) {
        let Some(gram) = Self::gram_at(text, at).filter(|&gram| self.hit(gram) != 0) else { return };
        let mut next = self.firsts[self.chain_of(gram)];
        while let Some(entry) = self.entries.get(next as usize) {
            let start = at.checked_sub(entry.offset as usize).filter(|_| entry.gram == gram);
            if let Some(span) = start.and_then(|start| entry.literal.stands_at(start, text, bytes)) {
                found(entry.literal.label, span);
            }
            next = entry.next;
        }
    }
}

/// For each position, how often the `RUN` bytes that start there occur in all. What many literals hold, logs are full of.
fn commonness(bytes: &[u8]) -> Vec<u16> {
    let slot = |run: &[u8; RUN]| (u32::from_le_bytes(*run).wrapping_mul(0x9e37_79b9) >> 18) as usize;
    let mut counts = vec![0_u16; 1 << 14];
    bytes.array_windows().map(slot).for_each(|slot| counts[slot] = counts[slot].saturating_add(1));
    bytes.array_windows().map(|run| counts[slot(run)]).chain([0; RUN]).collect()
}

/// Where the `len` bytes of a literal start whose runs are the least common.
fn rarest_stretch(commonness: &[u16], len: usize) -> usize {
    let runs = len.saturating_sub(RUN - 1);
    let sum = |start: &usize| commonness[*start..][..runs].iter().map(|&count| u32::from(count)).sum::<u32>();
    (0..=commonness.len() - len).min_by_key(sum).unwrap_or(0)
}

impl LiteralSet {
    /// Each literal comes with the label by which it is reported.
    pub fn new(labelled: impl IntoIterator<Item = (u32, impl IntoIterator<Item = u8>)>) -> Self {
        let (mut bytes, mut left) = (Vec::new(), Vec::new());
        for (label, literal) in labelled {
            let start = bytes.len() as u32;
            bytes.extend(literal);
            left.push(Literal { label, start, len: bytes.len() as u32 - start });
        }
        let commonness = commonness(&bytes);
        Self {
            long: Grams::take(&mut left, &bytes, &commonness),
            medium: Grams::take(&mut left, &bytes, &commonness),
            short: Grams::take(&mut left, &bytes, &commonness),
            triples: Grams::take(&mut left, &bytes, &commonness),
            tiny: left,
            bytes,
        }
    }

    /// Calls `found` with the label of the literal and its place, for every occurrence, in no particular order.
    /// Of a literal of one or two bytes it gives only the first.
    pub fn search(&self, text: &[u8], mut found: impl FnMut(u32, Range<usize>)) {
        let (bytes, mut at) = (&self.bytes[..], self.skip_misses(text, 0));
        while at < text.len() {
            self.long.probe(text, at, bytes, &mut found);
            self.medium.probe(text, at, bytes, &mut found);
            self.short.probe(text, at, bytes, &mut found);
            self.short.probe(text, at + STEP / 2, bytes, &mut found);
            at = self.skip_misses(text, at + STEP);
        }
        if !self.triples.entries.is_empty() {
            let mut word = 0;
            for (end, &byte) in text.iter().enumerate() {
                word = word >> 8 | u64::from(byte) << 16;
                if self.triples.hit(word | FOLD) != 0 && end >= 2 {
                    self.triples.probe(text, end - 2, bytes, &mut found);
                }
            }
        }
        for literal in &self.tiny {
            let Some(first) = literal.among(bytes).first() else { continue };
            let mut starts =
                memchr::memchr2_iter(first.to_ascii_lowercase(), first.to_ascii_uppercase(), text);
            if let Some(span) = starts.find_map(|at| literal.stands_at(at, text, bytes)) {
                found(literal.label, span);
            }
        }
    }

    /// The next step at which a probe may hit, or too few bytes are left to tell in one word.
    /// Kept apart from its caller so that the whole loop stays in registers.
    #[inline(never)]
    fn skip_misses(&self, text: &[u8], mut at: usize) -> usize {
        while let Some(&bytes) = text.get(at..).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(bytes) | FOLD;
            let short = self.short.hit(word) | self.short.hit(word >> (8 * STEP / 2));
            if self.long.hit(word) | self.medium.hit(word) | short != 0 {
                break;
            }
            at += STEP;
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_exactly_what_a_plain_search_finds() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..300 {
            let text: Vec<u8> = (0..random.usize(30..90)).map(|_| b"aAb @`"[random.usize(..6)]).collect();
            let shortest = random.usize(1..14);
            let literals: Vec<Vec<u8>> = (0..8)
                .map(|_| {
                    let len = random.usize(shortest..20);
                    text[random.usize(..=text.len() - len)..][..len].to_ascii_lowercase()
                })
                .collect();
            let mut expected = Vec::new();
            for (index, literal) in literals.iter().enumerate() {
                let windows = text.windows(literal.len()).enumerate();
                let places =
                    windows.filter(|(_, w)| w.eq_ignore_ascii_case(literal)).map(|(at, _)| (index, at));
                expected.extend(places.take(if literal.len() < 3 { 1 } else { usize::MAX }));
            }
            let mut found = Vec::new();
            LiteralSet::new((0..).zip(literals.clone()))
                .search(&text, |index, span| found.push((index as usize, span.start)));
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
