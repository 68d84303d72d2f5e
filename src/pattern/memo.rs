//! What a prefilter found in recent texts. Logs and listings repeat themselves, and hashing is quicker than searching.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::prefilter::Prefilter;

/// A text takes the slot of any other, so the room is fixed.
const SLOTS: usize = 1024;
const MAX_KEPT: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    /// Its candidates, in `Memo::kept`.
    start: u32,
    end: u32,
    has_word: bool,
}

/// It must always be used with the same prefilter.
#[derive(Default)]
pub struct Memo {
    slots: Vec<Option<Slot>>,
    kept: Vec<u32>,
    last: Slot,
}

impl Memo {
    /// Finds the candidates of `text`. True if it holds a word of the prefilter at a place that `counts`.
    #[inline]
    pub fn search(&mut self, filter: &Prefilter, text: &[u8], counts: impl Fn(Range<usize>) -> bool) -> bool {
        let hash = FxBuildHasher.hash_one(text);
        self.last = match self.slots.get(hash as usize % SLOTS) {
            Some(&Some(slot)) if slot.hash == hash => slot,
            _ => self.search_anew(filter, text, hash, counts),
        };
        self.last.has_word
    }

    #[inline(never)]
    fn search_anew(
        &mut self,
        filter: &Prefilter,
        text: &[u8],
        hash: u64,
        counts: impl Fn(Range<usize>) -> bool,
    ) -> Slot {
        if self.slots.is_empty() || self.kept.len() > MAX_KEPT {
            (self.slots, self.kept) = (vec![None; SLOTS], Vec::new());
        }
        let (start, mut has_word) = (self.kept.len() as u32, false);
        self.kept.extend(filter.candidates(text, |span| has_word |= counts(span)));
        *self.slots[hash as usize % SLOTS].insert(Slot { hash, start, end: self.kept.len() as u32, has_word })
    }

    /// Those of the last search, in order.
    pub fn candidates(&self) -> &[u32] {
        &self.kept[self.last.start as usize..self.last.end as usize]
    }
}
