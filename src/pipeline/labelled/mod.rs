//! Labelled cases: a folder with an input and a `case.json` that says what its report must and must not say.

mod claims;
mod label;
mod roots;
mod run;
mod words;

pub use run::{faults, find};
