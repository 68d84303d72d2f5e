//! Reports, timelines and facts as text, JSON, Markdown, HTML and CSV.

pub mod catalogue;
pub mod diagnostics;
pub mod facts;
mod outline;
mod snippet;
pub mod style;
pub mod text;
pub mod timeline;
pub mod file;
pub mod why;

use crate::model::report::Report;
use crate::rules::Conclusion;
use crate::rules::database::Database;
use crate::rules::mask::Masker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Markdown,
    Html,
}

pub fn render(format: Format, conclusion: &Conclusion, database: &Database, masker: Masker, verbose: bool) -> String {
    let report = &conclusion.report;
    match format {
        Format::Text => text::render(report, verbose),
        Format::Json => json(report),
        _ => { let _ = (database, masker); String::new() }
    }
}

pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report has only text keys") + "\n"
}
