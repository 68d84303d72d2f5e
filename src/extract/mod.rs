//! Records to typed rows, by the tables of the rule files.

mod activity;
mod cell;
mod check;
mod collector;
mod documents;
mod embedded;
pub mod event;
mod job;
mod lines;
mod literal_set;
mod literals;
mod log_matcher;
mod matches;
pub mod merge;
pub mod mistake;
mod origins;
mod output_matcher;
pub mod pattern;
mod pieces;
pub mod prefilter;
mod recorder;
mod section;
pub mod shape;
pub mod sources;
pub mod spec;

pub use job::Job;
pub use lines::scan;
