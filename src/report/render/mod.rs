//! Reports, timelines and facts as text, JSON, Markdown, HTML and CSV.
//!
//! Text from a bundle arrives here only as a `Masked` value.

pub mod catalogue;
pub mod comparison;
pub mod csv;
pub mod diagnostics;
pub mod facts;
pub mod html;
pub mod markdown;
mod outline;
mod phrases;
pub mod rows;
pub mod snippet;
pub mod style;
pub mod text;
pub mod timeline;
pub mod why;
