//! Records to typed rows, by the tables of the rule files.

mod activity;
mod cell;
mod collector;
mod documents;
pub mod event;
mod lines;
mod literal_set;
mod literals;
mod log_matcher;
mod matches;
pub mod merge;
mod output_matcher;
pub mod pattern;
pub mod prefilter;
mod recorder;
mod section;
pub mod shape;
pub mod sources;
pub mod spec;

pub use lines::{Job, scan};
