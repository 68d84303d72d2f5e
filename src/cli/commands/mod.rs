//! Each command's arguments and work.

pub mod analyze;
pub mod batch;
pub mod diff;
pub mod facts;
pub mod generate;
pub mod grep;
pub mod ls;
pub mod rules;
pub mod show;
pub mod timeline;
