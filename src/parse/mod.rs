//! Formats: text or journal to records, and documents to trees.

pub mod address;
pub mod chunk;
pub mod cursor;
pub mod document;
pub mod encoding;
pub mod fields;
pub mod journal;
pub mod log;
mod months;
pub mod names;
pub mod own_report;
pub mod paste;
pub mod prompt;
pub mod prose;
pub mod source_code;
pub mod stack;
pub mod timestamp;
