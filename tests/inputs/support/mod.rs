//! What the topics share: running the binary, building inputs and reading its JSON.

pub mod case;
pub mod citation;
pub mod fixture;
pub mod journal;
pub mod json;
pub mod pack;
pub mod run;

/// Fails once with every fault, so that one row of a table does not hide the others.
#[track_caller]
pub fn assert_no_faults(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
