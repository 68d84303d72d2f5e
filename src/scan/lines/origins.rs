//! Remembers the origin of each set of names within one section, since building one for every line is slow.

use indexmap::{Equivalent, IndexMap};
use rustc_hash::FxBuildHasher;

use crate::parse::log::Header;

#[derive(Default)]
pub struct Origins {
    known: IndexMap<[String; 7], u32, FxBuildHasher>,
    /// Most records have the names of the one before.
    last: usize,
}

#[derive(Hash)]
struct Names<'a>([&'a str; 7]);

impl Equivalent<[String; 7]> for Names<'_> {
    fn equivalent(&self, known: &[String; 7]) -> bool {
        self.0.iter().zip(known).all(|(name, known)| is_same_name(name, known))
    }
}

/// Most names are empty, and `==` costs a call even for those.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.len() == b.len() && (a.is_empty() || a == b)
}

impl Origins {
    /// `intern` is asked for names that are new.
    pub fn of(&mut self, header: &Header, intern: impl FnOnce() -> u32) -> u32 {
        let Header { host, program, agent, unit, model, service, boot, .. } = *header;
        let names = Names([host, program, agent, unit, model, service, boot]);
        if !self.known.get_index(self.last).is_some_and(|(last, _)| names.equivalent(last)) {
            let known = self.known.get_index_of(&names);
            self.last =
                known.unwrap_or_else(|| self.known.insert_full(names.0.map(str::to_owned), intern()).0);
        }
        self.known[self.last]
    }
}
