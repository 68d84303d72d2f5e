//! Small tools that know nothing of bundles.

pub mod json_lines;
pub mod lock;
pub mod order;
pub mod sets;
pub mod string_enum;
pub mod words;
