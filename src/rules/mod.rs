//! Rules: load, check, evaluate, link, rank and word. No Rust code names a fault.

mod builtin;
mod candidate;
mod collect;
mod compile;
mod conclude;
pub mod database;
mod derive;
mod detect;
pub mod diagnostic;
mod discover;
mod evidence;
mod expr;
mod file;
mod finding;
mod links;
mod lint;
mod load;
mod lookup;
pub mod mask;
mod order;
mod overview;
mod recovery;
pub mod spec;
mod template;
mod template_check;
mod trace;
mod unexplained;
mod verdict;
mod whereabouts;
mod window;
mod wording;

pub use compile::{Rule, is_rule_id};
pub use conclude::{Conclusion, Settings, conclude};
#[cfg(fuzzing)]
pub use file::RuleFile;
pub use lint::unfilled_columns;
pub use load::{RuleSet, Selection};
pub use overview::{masked_cells, nodes};
pub use unexplained::shapes_of;
