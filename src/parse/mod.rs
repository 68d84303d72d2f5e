//! Formats: text or journal to records, and documents to trees.

pub mod chunk;
pub mod cursor;
pub mod document;
pub mod encoding;
pub mod fields;
pub mod journal;
pub mod log;
pub mod names;
mod outline;
pub mod paste;
pub mod prompt;
pub mod prose;
pub mod stack;
pub mod timestamp;
