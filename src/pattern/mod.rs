//! Patterns that cost nothing until a line holds one of their literals.

pub mod fragments;
pub mod lazy_regex;
pub mod literal_set;
pub mod literals;
pub mod memo;
pub mod prefilter;
pub mod secrets;
