//! What was found in recent texts. Logs and listings repeat themselves, and hashing is quicker than searching.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

const SLOTS: usize = 1024;

/// A text takes the slot of any other, so the room is fixed.
pub struct Memo<T>(Vec<Option<(u64, T)>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Memo<T> {
    pub fn of(&mut self, text: &[u8], search: impl FnOnce() -> T) -> T {
        self.0.resize(SLOTS, None);
        let hash = FxBuildHasher.hash_one(text);
        let slot = &mut self.0[hash as usize % SLOTS];
        match *slot {
            Some((known, found)) if known == hash => found,
            _ => slot.insert((hash, search())).1,
        }
    }
}
