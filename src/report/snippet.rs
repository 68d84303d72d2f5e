//! A cited line with its neighbours, drawn by ariadne.

use ariadne::{Color, Config, IndexType, Label, Report, ReportKind, Source};

use super::style::WIDTH;
use crate::model::quote::{shorten, window};
use crate::model::report::Evidence;

/// Room for the indent, the line numbers and the marks of a cut.
const MARGIN: usize = 14;

/// `name` is the path as the reader will see it.
pub fn draw(evidence: &Evidence, name: &str, context: usize) -> String {
    let quote = &evidence.quote;
    // ariadne would end a line at any of these, and give a tab its own width.
    let flat = |line: &str| line.replace(['\t', '\n'], " ");
    let (line, span) = window(&flat(&quote.text), quote.span.clone(), WIDTH - MARGIN);
    let before = &quote.before[quote.before.len().saturating_sub(context)..];
    let neighbour = |line: &String| shorten(&flat(line), WIDTH - MARGIN) + "\n";
    let mut text: String = before.iter().map(neighbour).collect();
    let span = text.len() + span.start..text.len() + span.end;
    text.extend([line, "\n".to_owned()].into_iter().chain(quote.after.iter().take(context).map(neighbour)));

    let mut report = Report::build(ReportKind::Advice, (name, span.clone())).with_config(Config::default().with_index_type(IndexType::Byte));
    report.add_label(Label::new((name, span.clone())).with_message("").with_color(Color::Red));
    // ariadne shows only lines that have a label, and one without a message draws nothing else.
    let starts = text.split_inclusive('\n').scan(0, |at, line| Some((std::mem::replace(at, *at + line.len()), line.len())));
    report.add_labels(starts.filter(|(start, len)| !(*start..start + len).contains(&span.start)).map(|(start, _)| Label::new((name, start..start))));
    let first_line = (quote.line as usize).saturating_sub(before.len() + 1);
    let mut drawn = Vec::new();
    // Writing to memory cannot fail.
    let _ = report.finish().write((name, Source::from(&text).with_display_line_offset(first_line)), &mut drawn);
    tidy(&String::from_utf8_lossy(&drawn), &format!(":{}", evidence.line), name)
}

/// Keeps the frame, the lines and the underline, and gives the heading the citation's own line without a column.
fn tidy(drawn: &str, line: &str, name: &str) -> String {
    let plain = |row: &str| anstream::adapter::strip_str(row).to_string();
    let is_filler = |row: &&str| plain(row).trim_matches([' ', '│']).is_empty() || plain(row).trim_start_matches([' ', '│']).starts_with('╰');
    let mut rows = drawn.lines().skip(1).filter(|row| !is_filler(row));
    let heading = rows.next().and_then(|row| row.split_once(name)).map(|(frame, _)| format!("{frame}{name}{line} ]"));
    heading.into_iter().chain(rows.map(|row| row.replace('┬', "─"))).map(|row| format!("{}\n", row.trim_end())).collect()
}
