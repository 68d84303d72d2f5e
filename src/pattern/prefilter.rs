//! Finds the few patterns of many that a line can match, by their literals.

use std::ops::Range;
use std::sync::OnceLock;

use super::lazy_regex::Pattern;
use super::literal_set::LiteralSet;

/// The label of a word; that of a pattern's literal is the pattern's index.
const WORD: u32 = u32::MAX;

#[derive(Debug)]
pub struct Prefilter {
    literals: LiteralSet,
    /// They have no literals.
    always: Vec<u32>,
}

fn mask_digit(byte: u8) -> u8 {
    if byte.is_ascii_digit() { b'0' } else { byte }
}

/// `text` with `0` for every digit. It is masked in whole blocks, each of which takes a few instructions.
pub fn mask_digits(text: &str, masked: &mut Vec<u8>) {
    const BLOCK: usize = 16;
    masked.clear();
    masked.extend_from_slice(text.as_bytes());
    masked.extend_from_slice(&[0; BLOCK]);
    masked.as_chunks_mut::<BLOCK>().0.iter_mut().for_each(|block| *block = block.map(mask_digit));
    masked.truncate(text.len());
}

impl Prefilter {
    pub fn new<'a>(patterns: impl IntoIterator<Item = (usize, &'a Pattern)>) -> Self {
        Self::build(patterns, &[], |byte| byte)
    }

    /// For text that has been through `mask_digits`. `words` are looked for in the same pass.
    pub fn of_masked<'a>(
        patterns: impl IntoIterator<Item = (usize, &'a Pattern)>,
        words: &[&'a str],
    ) -> Self {
        Self::build(patterns, words, mask_digit)
    }

    fn build<'a>(
        patterns: impl IntoIterator<Item = (usize, &'a Pattern)>,
        words: &[&'a str],
        mask: impl Fn(u8) -> u8 + Copy,
    ) -> Self {
        let mut always = Vec::new();
        let literals = patterns.into_iter().flat_map(|(index, pattern)| {
            always.extend(pattern.literals().next().is_none().then_some(index as u32));
            pattern.literals().map(move |literal| (index as u32, literal))
        });
        let all = literals.chain(words.iter().map(|word| (WORD, word.as_bytes())));
        let literals =
            LiteralSet::new(all.map(|(label, literal)| (label, literal.iter().copied().map(mask))));
        Self { literals, always }
    }

    /// The indexes of the patterns that may match, in order. `on_word` is told where each word is.
    pub fn candidates(&self, text: &[u8], mut on_word: impl FnMut(Range<usize>)) -> Vec<u32> {
        let mut candidates = self.always.clone();
        self.literals.search(text, |label, span| match label {
            WORD => on_word(span),
            pattern => candidates.push(pattern),
        });
        if candidates.len() > self.always.len() {
            candidates.sort_unstable();
            candidates.dedup();
        }
        candidates
    }
}

/// A list of patterns behind a prefilter, which is built when it is first needed.
#[derive(Debug, Default)]
pub struct PatternSet {
    patterns: Vec<Pattern>,
    filter: OnceLock<Prefilter>,
}

impl PatternSet {
    pub fn push(&mut self, pattern: Pattern) {
        self.patterns.push(pattern);
        self.filter.take();
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.candidates(text).any(|pattern| pattern.is_match(text))
    }

    /// The indexes of the patterns that match, in order.
    pub fn matching(&self, text: &str) -> Vec<u32> {
        let mut indexes = self.candidate_indexes(text);
        indexes.retain(|&index| self.patterns[index as usize].is_match(text));
        indexes
    }

    /// The patterns whose literals `text` holds.
    pub fn candidates(&self, text: &str) -> impl Iterator<Item = &Pattern> + use<'_> {
        self.candidate_indexes(text).into_iter().map(|index| &self.patterns[index as usize])
    }

    fn candidate_indexes(&self, text: &str) -> Vec<u32> {
        let filter = self.filter.get_or_init(|| Prefilter::new(self.patterns.iter().enumerate()));
        filter.candidates(text.as_bytes(), drop)
    }
}
