//! The words that the text, Markdown and HTML reports share.

use super::outline;
use crate::model::quote::{CUT, MessagePart, head, shorten, window};
use crate::model::report::{
    Change, Difference, Evidence, Finding, Health, Link, PeerComparison, Report, Similar, State, Unexplained,
};
use crate::parse::fields;
use crate::util::words::{one_line, plural, some_of};

pub const OPEN_SYMPTOMS: &str = "Symptoms with no cause found";

/// The verdict when there is no root cause. It never says that all is well.
pub fn without_cause(report: &Report) -> (&'static str, String) {
    if !report.understood_input() {
        return ("Nothing to analyse", "The input holds no log record or known output. A person's description is never taken as evidence.".to_owned());
    }
    let detail = match (outline::open_symptoms(report).count(), report.unexplained.is_empty()) {
        (0, true) => "No rule names a fault. That says nothing of what was not read or collected.".to_owned(),
        (0, false) => {
            "No rule names a fault. The best of the unexplained warnings and errors are below.".to_owned()
        }
        (symptoms, _) => {
            format!("The input shows {}, and no rule names what lies behind.", plural(symptoms, "symptom"))
        }
    };
    ("No root cause established", detail)
}

pub fn state(finding: &Finding) -> String {
    let state = match finding.state {
        State::Ongoing => "ongoing",
        State::Recovered => "recovered",
        State::Unknown => "not known whether it is over",
    };
    format!("{state}: {}", finding.state_reason)
}

pub fn surest_link(finding: &Finding) -> Option<&Link> {
    finding.links.iter().min_by_key(|link| link.confidence)
}

/// Why a symptom stands under its cause.
pub fn link(finding: &Finding) -> Option<String> {
    let link = surest_link(finding)?;
    let share = match (link.episodes.len(), finding.episodes.len()) {
        (some, all) if some < all => format!(", for {some} of its {all} episodes"),
        _ => String::new(),
    };
    Some(format!("{}{share}: {}", link.confidence, link.basis))
}

/// What follows the name of something that is broken, if its lines have a date.
pub fn since(item: &Health) -> String {
    item.since.as_deref().map(|since| format!(", seen since {} UTC", second(since))).unwrap_or_default()
}

/// An RFC 3339 time to the second, without its zone.
pub fn second(time: &str) -> String {
    time.get(..19).unwrap_or(time).replace('T', " ")
}

/// What a cited line says, without its headers. It is cut in the middle, since errors put their cause last.
pub fn message(evidence: &Evidence, max_bytes: usize) -> String {
    let quote = &evidence.quote;
    // What stands far from the match in a document on one line is about something else.
    if matches!(quote.message, MessagePart::Whole) && quote.text.starts_with(CUT) {
        return one_line(&window(&quote.text, quote.span.clone(), max_bytes).0).replace('`', "'");
    }
    let written = quote.message();
    let text = one_line(&fields::gist(written)).replace('`', "'");
    if text.len() <= max_bytes {
        return text;
    }
    // What a rule matched stays in view; a lead matched nothing in particular.
    let matched = one_line(quote.text.get(quote.span.clone()).unwrap_or_default());
    let (head_len, tail_len) = (max_bytes * 2 / 5, max_bytes * 3 / 5);
    let found = text.find(&matched).filter(|&start| start > head_len / 2 && !matched.is_empty());
    let end =
        found.map_or(text.len(), |start| (start + matched.len() + tail_len / 3).clamp(max_bytes, text.len()));
    let (tail, end) = (text.ceil_char_boundary(end - tail_len), text.floor_char_boundary(end));
    let mark = |is_cut: bool| if is_cut { CUT.to_string() } else { String::new() };
    let start = head(&text, head_len);
    format!("{start}{}{}{}", mark(tail > start.len()), &text[tail..end], mark(end < text.len()))
}

pub const LEAD_COUNTS: &str = "Each is the latest of the lines counted, whose numbers and names may differ.";

/// Who logged a lead, and when.
pub fn source(lead: &Unexplained) -> String {
    const MAX_NAMED: usize = 2;
    let who = match [&lead.programs, &lead.nodes].map(|names| some_of(names, MAX_NAMED)) {
        [programs, nodes] if programs.is_empty() || nodes.is_empty() || programs == nodes => {
            if programs.is_empty() { nodes } else { programs }
        }
        [programs, nodes] => format!("{programs} on {nodes}"),
    };
    let when = match [&lead.first_seen, &lead.last_seen].map(|time| time.as_deref().map(second)) {
        [Some(first), Some(last)] if first != last => {
            format!("{first} to {} UTC", last.strip_prefix(&first[..11]).unwrap_or(&last))
        }
        [_, last] => last.map(|last| format!("{last} UTC")).unwrap_or_default(),
    };
    [who, when, lead.reason.clone()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("; ")
}

/// The changes just before a fault, those that touch its program first, and then the nearest.
pub fn changes(report: &Report) -> Vec<String> {
    let mut near: Vec<&Change> =
        report.changes.iter().rev().filter(|change| !change.precedes.is_empty()).collect();
    near.sort_by_key(|change| !change.touches_failing);
    let line = |change: &Change| {
        let time = change.time.as_deref().map(|time| format!("{} UTC: ", second(time))).unwrap_or_default();
        let node = change.node.as_ref().map(|node| format!(" on {node}")).unwrap_or_default();
        let bearing = if change.touches_failing { "concerns what fails" } else { "may be a coincidence" };
        format!("{time}{}{node} ({bearing})", change.summary)
    };
    near.into_iter().map(line).collect()
}

/// The healthy side's value, and then the failing side's.
pub fn difference(difference: &Difference) -> String {
    const MAX_VALUE: usize = 300;
    let [good, bad] = [&difference.good, &difference.bad].map(|value| {
        value.as_deref().map_or("absent".to_owned(), |value| shorten(value, MAX_VALUE).replace('`', "'"))
    });
    let program = difference.program.as_ref().map(|program| format!("{program} ")).unwrap_or_default();
    format!("{program}{}: {good} → {bad}", difference.name)
}

pub fn peer_heading(peer: &PeerComparison) -> String {
    format!(
        "Differences from {}, where {} is not seen to fail, to {}",
        peer.good_node, peer.program, peer.bad_node
    )
}

pub fn peer_differences(peer: &PeerComparison) -> impl Iterator<Item = String> {
    peer.differences.iter().map(|differing| format!("{} {}", differing.kind, difference(differing)))
}

pub const SIMILAR: &str = "Similar earlier cases";

/// How alike an earlier case is, and its verdict.
pub fn earlier_verdict(similar: &Similar) -> String {
    let likeness = match similar.is_same_input {
        true => "this same input".to_owned(),
        false if similar.is_likely_duplicate => {
            format!("{:.0}% alike, a likely duplicate", similar.score * 100.0)
        }
        false => format!("{:.0}% alike", similar.score * 100.0),
    };
    match &similar.title {
        Some(title) => format!("({likeness}): {title} ({})", similar.root_causes.join(", ")),
        None => format!("({likeness}): no root cause was established"),
    }
}

pub fn nodes(names: &[String]) -> String {
    const MAX_NAMED: usize = 6;
    some_of(names, MAX_NAMED)
}

/// One sentence on how much was read.
pub fn coverage(report: &Report) -> String {
    let read = &report.coverage.read;
    let (files, records) =
        (read.iter().map(|read| read.files).sum::<u64>(), read.iter().map(|read| read.records).sum::<u64>());
    let skipped: u64 = report.coverage.skipped.iter().map(|skipped| skipped.count).sum();
    let skipped = if skipped > 0 { format!("; skipped {}", plural(skipped, "file")) } else { String::new() };
    let state = if report.coverage.complete { "Complete" } else { "Incomplete" };
    format!("{state}. Read {} in {}{skipped}.", plural(records, "log record"), plural(files, "file"))
}
