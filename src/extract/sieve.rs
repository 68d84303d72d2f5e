//! Finds many literals in a line at once, ignoring ASCII case.
//!
//! It probes a hash table with a few bytes at every few positions. On logs that is several times faster than an
//! Aho-Corasick automaton of a thousand literals, and it takes no time to build.

/// From this length on, a literal is found by probing every fourth position with eight bytes.
const LONG: usize = 11;
const SLOT_BITS: u32 = 15;
/// Makes both cases of a letter one byte. What else it confuses is caught when the literal is compared.
const FOLD: u64 = 0x2020_2020_2020_2020;

#[derive(Debug)]
pub struct Sieve {
    literals: Vec<Vec<u8>>,
    passes: Vec<Pass>,
}

/// The probes for literals of one range of lengths.
#[derive(Debug)]
struct Pass {
    gram_mask: u64,
    stride: usize,
    /// One bit for each slot that has entries, small enough to stay in the first cache.
    occupied: Box<[u64; 1 << (SLOT_BITS - 6)]>,
    entries: rustc_hash::FxHashMap<u64, Vec<Entry>>,
}

#[derive(Debug)]
struct Entry {
    literal: usize,
    /// Where in the literal the gram starts.
    offset: usize,
}

fn word_at(bytes: &[u8], at: usize) -> u64 {
    match bytes[at..].first_chunk() {
        Some(&word) => u64::from_le_bytes(word) | FOLD,
        None => bytes[at..].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)) | FOLD,
    }
}

fn slot(gram: u64) -> usize {
    (gram.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}

impl Pass {
    fn new(literals: &[(usize, &Vec<u8>)], longest_gram: usize) -> Option<Self> {
        let shortest = literals.iter().map(|(_, literal)| literal.len()).min()?;
        let gram_len = shortest.min(longest_gram);
        let stride = (shortest - gram_len + 1).min(4);
        let gram_mask = u64::MAX >> (64 - 8 * gram_len);
        let mut pass =
            Self { gram_mask, stride, occupied: Box::new([0; _]), entries: Default::default() };
        for &(index, literal) in literals {
            // Messages open with common words and are told apart by their middles.
            let first = (literal.len() - (gram_len + stride - 1)).div_ceil(2);
            // Wherever the literal lies, a probe falls on exactly one of these.
            for offset in first..first + stride {
                let gram = word_at(literal, offset) & gram_mask;
                pass.occupied[slot(gram) / 64] |= 1 << (slot(gram) % 64);
                pass.entries.entry(gram).or_default().push(Entry { literal: index, offset });
            }
        }
        Some(pass)
    }
}

impl Sieve {
    /// An empty literal is never found.
    pub fn new(literals: Vec<Vec<u8>>) -> Self {
        let numbered = literals.iter().enumerate().filter(|(_, literal)| !literal.is_empty());
        let (long, short): (Vec<_>, Vec<_>) = numbered.partition(|(_, literal)| literal.len() >= LONG);
        let passes = [Pass::new(&long, 8), Pass::new(&short, 4)].into_iter().flatten().collect();
        Self { literals, passes }
    }

    /// Calls `found` with the index of the literal and its place, for every occurrence, in no particular order.
    pub fn search(&self, text: &[u8], mut found: impl FnMut(usize, std::ops::Range<usize>)) {
        for pass in &self.passes {
            let mut at = 0;
            while at < text.len() {
                let gram = word_at(text, at) & pass.gram_mask;
                if pass.occupied[slot(gram) / 64] >> (slot(gram) % 64) & 1 == 1 {
                    for entry in pass.entries.get(&gram).into_iter().flatten() {
                        let literal = &self.literals[entry.literal];
                        let span = at.checked_sub(entry.offset).map(|start| start..start + literal.len());
                        let is_there = |span: &std::ops::Range<usize>| {
                            text.get(span.clone()).is_some_and(|there| there.eq_ignore_ascii_case(literal))
                        };
                        if let Some(span) = span.filter(is_there) {
                            found(entry.literal, span);
                        }
                    }
                }
                at += pass.stride;
            }
        }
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
                expected.extend(windows.filter(|(_, w)| w.eq_ignore_ascii_case(literal)).map(|(at, _)| (index, at)));
            }
            let mut found = Vec::new();
            Sieve::new(literals).search(&text, |index, span| found.push((index, span.start)));
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
