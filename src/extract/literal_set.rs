//! Finds many literals in a line at once, ignoring ASCII case.
//!
//! It probes a hash table with a few bytes at every few positions. On logs that is several times faster than an
//! Aho-Corasick automaton of a thousand literals, and it takes no time to build.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// A shorter literal is never found.
pub const MIN_LEN: usize = 3;
const SLOT_BITS: u32 = 16;
/// Makes both cases of a letter one byte. What else it confuses is caught when the literal is compared.
const FOLD: u64 = 0x2020_2020_2020_2020;

/// The longer a literal, the fewer probes find it.
#[derive(Debug)]
pub struct LiteralSet {
    long: Pass<8, 4>,
    medium: Pass<4, 4>,
    short: Pass<3, 2>,
    shortest: Pass<MIN_LEN, 1>,
}

/// Probes with `GRAM` bytes at every `STRIDE`th position.
#[derive(Debug)]
struct Pass<const GRAM: usize, const STRIDE: usize> {
    /// One bit for each slot that has entries, small enough to stay in the first cache.
    occupied: Box<[u64; 1 << (SLOT_BITS - 6)]>,
    entries: FxHashMap<u64, Vec<Entry>>,
}

#[derive(Debug)]
struct Entry {
    index: usize,
    literal: Box<[u8]>,
    /// Where in the literal the gram starts.
    offset: usize,
}

fn slot(gram: u64) -> usize {
    (gram.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}

impl<const GRAM: usize, const STRIDE: usize> Pass<GRAM, STRIDE> {
    fn new() -> Self {
        Self { occupied: Box::new([0; _]), entries: FxHashMap::default() }
    }

    fn gram_at(bytes: &[u8], at: usize) -> Option<u64> {
        let mut word = [0; 8];
        word[..GRAM].copy_from_slice(bytes.get(at..at + GRAM)?);
        Some(u64::from_le_bytes(word) | FOLD)
    }

    /// `None` if the literal is too short for this pass.
    fn add(&mut self, index: usize, literal: &[u8]) -> Option<()> {
        // Messages open with common words and are told apart by their middles.
        let first = literal.len().checked_sub(GRAM + STRIDE - 1)?.div_ceil(2);
        // Wherever the literal lies, a probe falls on exactly one of these.
        for offset in first..first + STRIDE {
            let gram = Self::gram_at(literal, offset)?;
            self.occupied[slot(gram) / 64] |= 1 << (slot(gram) % 64);
            self.entries.entry(gram).or_default().push(Entry { index, literal: literal.into(), offset });
        }
        Some(())
    }

    /// Kept apart from its caller so that the whole loop stays in registers.
    #[inline(never)]
    fn next_hit(&self, text: &[u8], mut at: usize) -> Option<(usize, u64)> {
        let occupied = &*self.occupied;
        loop {
            let gram = Self::gram_at(text, at)?;
            if occupied[slot(gram) / 64] >> (slot(gram) % 64) & 1 == 1 {
                return Some((at, gram));
            }
            at += STRIDE;
        }
    }

    fn search(&self, text: &[u8], found: &mut impl FnMut(usize, Range<usize>)) {
        let mut from = if self.entries.is_empty() { text.len() } else { 0 };
        while let Some((at, gram)) = self.next_hit(text, from) {
            for entry in self.entries.get(&gram).into_iter().flatten().filter(|entry| entry.offset <= at) {
                let span = at - entry.offset..at - entry.offset + entry.literal.len();
                if text.get(span.clone()).is_some_and(|there| there.eq_ignore_ascii_case(&entry.literal)) {
                    found(entry.index, span);
                }
            }
            from = at + STRIDE;
        }
    }
}

impl LiteralSet {
    pub fn new<'a>(literals: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut set =
            Self { long: Pass::new(), medium: Pass::new(), short: Pass::new(), shortest: Pass::new() };
        for (index, literal) in literals.into_iter().enumerate() {
            (set.long.add(index, literal))
                .or_else(|| set.medium.add(index, literal))
                .or_else(|| set.short.add(index, literal))
                .or_else(|| set.shortest.add(index, literal));
        }
        set
    }

    /// Calls `found` with the index of the literal and its place, for every occurrence, in no particular order.
    pub fn search(&self, text: &[u8], mut found: impl FnMut(usize, Range<usize>)) {
        self.long.search(text, &mut found);
        self.medium.search(text, &mut found);
        self.short.search(text, &mut found);
        self.shortest.search(text, &mut found);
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
            let shortest = random.usize(MIN_LEN..14);
            let literals: Vec<Vec<u8>> = (0..8)
                .map(|_| {
                    let len = random.usize(shortest..20);
                    text[random.usize(..=text.len() - len)..][..len].to_ascii_lowercase()
                })
                .collect();
            let mut expected = Vec::new();
            for (index, literal) in literals.iter().enumerate() {
                let windows = text.windows(literal.len()).enumerate();
                expected.extend(
                    windows.filter(|(_, w)| w.eq_ignore_ascii_case(literal)).map(|(at, _)| (index, at)),
                );
            }
            let mut found = Vec::new();
            LiteralSet::new(literals.iter().map(Vec::as_slice))
                .search(&text, |index, span| found.push((index, span.start)));
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
