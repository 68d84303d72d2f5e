//! Rules: load, check, evaluate, link, rank and word. No Rust code names a fault.

mod builtin;
mod candidate;
mod compile;
mod conclude;
pub mod database;
mod derive;
mod detect;
pub mod diagnostic;
mod evidence;
mod expr;
mod file;
mod load;
mod lookup;
pub mod mask;
mod overview;
mod recovery;
pub mod spec;
pub mod trace;
mod unexplained;
mod verdict;
mod window;
mod wording;

pub use compile::{Rule, is_rule_id};
pub use conclude::{Conclusion, Settings, conclude};
#[cfg(fuzzing)]
pub use file::RuleFile;
pub use load::{RuleSet, Selection};
pub use overview::{masked_cells, nodes};
pub use unexplained::shapes_of;
