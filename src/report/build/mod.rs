//! A verdict in words, with its evidence.

pub mod changes;
pub mod conclude;
pub mod evidence;
pub mod finding;
pub mod grounds;
pub mod health;
pub mod lead_rank;
pub mod next_steps;
pub mod nodes;
pub mod period;
pub mod shape;
pub mod unexplained;
pub mod wording;
