//! What people add around the output that they paste.

pub mod decoration;
pub mod folded;
pub mod heading;
pub mod line_breaks;
pub mod mangling;
pub mod own_report;
pub mod prompt;
pub mod prose;
pub mod quoted;
pub mod source_code;
pub mod wrappers;
