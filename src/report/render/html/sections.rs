//! The parts of a report as the templates take them: each with its words, and its cited lines ready to draw.

use serde::Serialize;

use crate::model::report::{Change, Evidence, Finding, Health, PeerComparison, Report, Similar, Unexplained};
use crate::report::render::phrases;
use crate::report::views::lanes::lead_id;

#[derive(Serialize)]
pub struct Snippet<'r> {
    path: &'r str,
    line: u32,
    node: Option<&'r str>,
    before: &'r [String],
    /// The cited line: before, within and after what matched.
    parts: [&'r str; 3],
    after: &'r [String],
}

pub fn snippet(evidence: &Evidence) -> Snippet<'_> {
    let quote = &evidence.quote;
    let parts = [0..quote.span.start, quote.span.clone(), quote.span.end..quote.text.len()]
        .map(|range| quote.text.get(range).unwrap_or_default());
    let (path, node) = (&evidence.path, evidence.node.as_deref());
    Snippet { path, line: evidence.line, node, before: &quote.before, parts, after: &quote.after }
}

#[derive(Serialize)]
pub struct ShownFinding<'r> {
    #[serde(flatten)]
    finding: &'r Finding,
    period: &'r Option<String>,
    state_words: String,
    link_words: Option<String>,
    snippets: Vec<Snippet<'r>>,
}

pub fn finding(finding: &Finding) -> ShownFinding<'_> {
    ShownFinding {
        finding,
        period: &finding.period,
        state_words: phrases::state(finding),
        link_words: phrases::link(finding),
        snippets: finding.evidence.iter().map(snippet).collect(),
    }
}

#[derive(Serialize)]
pub struct ShownLead<'r> {
    id: String,
    count: u64,
    message: String,
    /// Who said it, and when.
    source: String,
    snippets: Vec<Snippet<'r>>,
}

pub fn lead((index, lead): (usize, &Unexplained)) -> ShownLead<'_> {
    const MAX_MESSAGE: usize = 300;
    let messages: Vec<String> =
        lead.evidence.iter().map(|line| phrases::message(line, MAX_MESSAGE)).collect();
    let mut snippets: Vec<Snippet> = lead.evidence.iter().map(snippet).collect();
    // The lines of one error are one another's context, which need not be shown twice.
    for next in 1..snippets.len() {
        (snippets[next - 1].after, snippets[next].before) = (&[], &[]);
    }
    let (id, source) = (lead_id(index), phrases::source(lead));
    ShownLead { id, count: lead.count, message: messages.join(" "), source, snippets }
}

#[derive(Serialize)]
pub struct ShownHealth<'r> {
    #[serde(flatten)]
    item: &'r Health,
    said: Option<String>,
}

pub fn health(item: &Health) -> ShownHealth<'_> {
    const MAX_MESSAGE: usize = 600;
    ShownHealth { item, said: item.last_words.as_ref().map(|line| phrases::message(line, MAX_MESSAGE)) }
}

/// Those that came just before a fault, and the others. Both have the latest first, after any that touch what fails.
pub fn changes(report: &Report, most: usize) -> (Vec<&Change>, Vec<&Change>) {
    let mut changes: Vec<&Change> = report.changes.iter().rev().collect();
    changes.sort_by_key(|change| (!change.touches_failing, change.precedes.is_empty()));
    changes.into_iter().take(most).partition(|change| !change.precedes.is_empty())
}

#[derive(Serialize)]
pub struct ShownPeer {
    heading: String,
    differences: Vec<String>,
}

pub fn peer(peer: &PeerComparison) -> ShownPeer {
    ShownPeer { heading: phrases::peer_heading(peer), differences: phrases::peer_differences(peer).collect() }
}

#[derive(Serialize)]
pub struct ShownSimilar<'r> {
    #[serde(flatten)]
    similar: &'r Similar,
    verdict: String,
}

pub fn similar(similar: &Similar) -> ShownSimilar<'_> {
    ShownSimilar { similar, verdict: phrases::earlier_verdict(similar) }
}
