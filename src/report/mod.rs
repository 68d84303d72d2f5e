//! Reports, timelines and facts as text, JSON, Markdown, HTML and CSV.

pub mod catalogue;
pub mod csv;
pub mod diagnostics;
pub mod facts;
pub mod file;
pub mod html;
mod markdown;
mod outline;
pub mod rows;
mod snippet;
pub mod style;
mod text;
pub mod timeline;
pub mod why;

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

/// Only the text format has colour codes.
pub fn render(
    format: Format,
    conclusion: &Conclusion,
    database: &Database,
    masker: Masker,
    verbose: bool,
) -> String {
    let report = &conclusion.report;
    match format {
        Format::Text => text::render(report, verbose),
        Format::Json => serde_json::to_string_pretty(report).expect("a report has only text keys") + "\n",
        Format::Markdown => markdown::render(report),
        Format::Html => html::report(conclusion, database, masker),
    }
}
