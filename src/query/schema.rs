//! What the rule files say of rows beyond their columns, and the database that this makes of a case.

use rayon::prelude::*;

use super::database::Database;
use super::derive::Derivation;
use super::field::Field;
use super::last_words::{self, Listener};
use crate::model::case::Case;
use crate::model::table::{Known, Tables};
use crate::pattern::prefilter::PatternSet;

#[derive(Debug, Default)]
pub struct Schema {
    /// By table: the key columns of `latest`.
    pub latest: Vec<Option<Vec<Field>>>,
    /// Each after those it reads.
    pub derivations: Vec<Derivation>,
    /// Lines that say that something failed, but not why.
    pub wrappers: PatternSet,
}

impl Schema {
    pub fn database<'c>(&'c self, case: &'c Case, tables: &'c Tables) -> Database<'c> {
        let mut database = Database::new(case, tables, &self.latest);
        let first_reader =
            self.derivations.iter().position(|derivation| tables[derivation.from].is(Known::LastWords));
        let (before, after) = self.derivations.split_at(first_reader.unwrap_or(self.derivations.len()));
        derive(&mut database, before);
        last_words::add_failed_commands(&mut database);
        let lives = last_words::lives(&database);
        let endings = Listener::new(&database, &self.wrappers).endings(&lives);
        last_words::add_rows(&mut database, &endings, &lives);
        (database.lives, database.endings) = (lives, endings);
        derive(&mut database, after);
        database.find_clusters();
        database.find_versions();
        database
    }
}

/// Those that need nothing from one another are worked out side by side.
fn derive(database: &mut Database, mut derivations: &[Derivation]) {
    while !derivations.is_empty() {
        let needs = |later: &Derivation, earlier: &Derivation| {
            let read_by_functions = [Known::NodeAlias, Known::Distribution];
            later.from == earlier.table
                || read_by_functions.iter().any(|&known| database.tables[earlier.table].is(known))
        };
        let waits =
            |&index: &usize| derivations[..index].iter().any(|earlier| needs(&derivations[index], earlier));
        let ready;
        (ready, derivations) =
            derivations.split_at((1..derivations.len()).find(waits).unwrap_or(derivations.len()));
        let derived: Vec<_> = ready.par_iter().map(|derivation| derivation.groups(database)).collect();
        for (derivation, groups) in ready.iter().zip(derived) {
            database.derivations.push((derivation.table, derivation.from));
            match groups {
                Ok(groups) => groups.into_iter().for_each(|group| database.add(group)),
                Err(_) => database.exhausted.push(derivation.table),
            }
            if database.tables[derivation.table].is(Known::NodeAlias) {
                database.add_table_aliases();
            }
        }
    }
}
