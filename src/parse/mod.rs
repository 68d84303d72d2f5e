//! Formats: text or journal to records, and documents to trees.

pub mod chunk;
pub mod cursor;
pub mod document;
pub mod fields;
pub mod journal;
pub mod log;
pub mod names;
pub mod paste;
pub mod prompt;
pub mod prose;
pub mod stack;
pub mod timestamp;
