//! Remembers the origin of each set of names within one section, since building one for every line is slow.

use rustc_hash::FxHashMap;

use crate::parse::log::Header;

type Names = [String; 7];

#[derive(Default)]
pub struct Origins {
    known: FxHashMap<Names, u32>,
    /// Most records have the names of the one before.
    last_names: Names,
    last_origin: Option<u32>,
}

/// Most names are empty, and `==` costs a call even for those.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.len() == b.len() && (a.is_empty() || a == b)
}

impl Origins {
    /// `intern` is asked for names that are new.
    pub fn of(&mut self, header: &Header, intern: impl FnOnce() -> u32) -> u32 {
        let names = [
            header.host,
            header.program,
            header.agent,
            header.unit,
            header.model,
            header.service,
            header.boot,
        ];
        let is_same = |(name, last): (&&str, &String)| is_same_name(name, last);
        if let Some(origin) = self.last_origin.filter(|_| names.iter().zip(&self.last_names).all(is_same)) {
            return origin;
        }
        self.last_names.iter_mut().zip(names).for_each(|(last, name)| name.clone_into(last));
        let origin = match self.known.get(&self.last_names) {
            Some(&origin) => origin,
            None => *self.known.entry(self.last_names.clone()).or_insert_with(intern),
        };
        *self.last_origin.insert(origin)
    }
}
