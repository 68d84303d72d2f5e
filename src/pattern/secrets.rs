//! Finds secrets in text by the `secrets` patterns of the rule files.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::{memchr, memrchr};
use regex::bytes::{Regex, RegexBuilder};
use rustc_hash::FxHashSet;

use super::lazy_regex::Pattern;
use super::prefilter::PatternSet;
use crate::model::quote::head;
use crate::model::secrets;

/// A value may stand on the lines below a name that is this near the end of its own.
const NAME_TAIL: usize = 16;
const BLOCK_LEN: usize = 2048;
/// How far before its name a value is expected.
const BEFORE_CUE: usize = 48;

/// Trying the patterns on every line of a bundle would take longer than all the rest, so only lines with one of
/// these are searched for values to remember. Each starts with a literal, which makes the search fast.
/// That of a URL is so short that it would slow the search for the others.
static CUES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let names =
        "assword|ASSWORD|asswd|assphrase|_pass|_PASS|_PWD|ecret|ECRET|oken|OKEN|_key|-key|_KEY|acaroon|oauth";
    let others =
        r#"uthorization["'\\]*\s*[:=]|@tcp\(|redis-cli|rabbitmqctl|sshpass|unseal|sql['" ](?:.*['" ])?-p"#;
    let cues = format!(r#"(?m)(?:{names})(?:[_-]id)?(?:["'\\]*(?: *[:=,]|\r?$)| '| \S*\d)|{others}"#);
    let compiled = |cues| RegexBuilder::new(cues).unicode(false).build().expect("the cues are valid");
    [&cues, r"://[^/@\s]*:[^@\s]+@"].map(compiled)
});

fn spans_lines(pattern: &Pattern) -> bool {
    pattern.source.starts_with("(?m")
}

fn makes_exceptions(pattern: &Pattern) -> bool {
    pattern.source.contains("(?<keep>")
}

fn groups<'p>(patterns: impl Iterator<Item = &'p Pattern>, text: &str, name: &str) -> Vec<Range<usize>> {
    let matches = patterns.flat_map(|pattern| pattern.matches(text));
    matches.filter_map(|found| found.span_of(name)).filter(|span| !span.is_empty()).collect()
}

fn in_line(patterns: &PatternSet, line: &str) -> Vec<Range<usize>> {
    let masking =
        patterns.candidates(line).filter(|pattern| !spans_lines(pattern) && !makes_exceptions(pattern));
    let mut found = groups(masking, line, "secret");
    if !found.is_empty() {
        let kept =
            groups(patterns.candidates(line).filter(|pattern| makes_exceptions(pattern)), line, "keep");
        found.retain(|secret| kept.iter().all(|word| word.start != secret.start));
    }
    found
}

/// A span for each line of a secret, so that masking leaves the lines as they are.
pub fn across_lines(patterns: &PatternSet, text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for block in groups(patterns.candidates(text).filter(|pattern| spans_lines(pattern)), text, "secret") {
        let mut start = block.start;
        for line in text[block].split_inclusive('\n') {
            found.push(start + line.len() - line.trim_start().len()..start + line.trim_end().len());
            start += line.len();
        }
    }
    found.retain(|span| !span.is_empty());
    found
}

/// Where the secrets of `text` are, in no order.
pub fn find(patterns: &PatternSet, text: &str) -> Vec<Range<usize>> {
    let mut found = if text.contains('\n') { across_lines(patterns, text) } else { Vec::new() };
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let spans = in_line(patterns, line.trim_end_matches(['\r', '\n']));
        found.extend(spans.into_iter().map(|span| start + span.start..start + span.end));
        start += line.len();
    }
    found
}

/// Adds the secrets of a long text to `known`, so that they can be masked where nothing marks them.
pub fn remember(patterns: &PatternSet, text: &str, known: &mut BTreeSet<Box<str>>) {
    CUES.iter().for_each(|cues| remember_near(cues, patterns, text, known));
}

fn remember_near(cues: &Regex, patterns: &PatternSet, text: &str, known: &mut BTreeSet<Box<str>>) {
    let (bytes, mut from, mut seen) = (text.as_bytes(), 0, FxHashSet::default());
    while let Some(cue) = cues.find_at(bytes, from) {
        let start = memrchr(b'\n', &bytes[..cue.start()]).map_or(0, |newline| newline + 1);
        from = memchr(b'\n', &bytes[cue.end()..]).map_or(text.len(), |newline| cue.end() + newline);
        let (line, mut found) = (text[start..from].trim_end(), Vec::new());
        if from - cue.end() <= NAME_TAIL {
            found = across_lines(patterns, head(&text[start..], BLOCK_LEN));
        }
        // Logs repeat themselves, but for the time at the start of each line.
        if seen.insert(&bytes[start.max(cue.start().saturating_sub(BEFORE_CUE))..from]) {
            found.extend(in_line(patterns, line));
        }
        found.into_iter().for_each(|span| secrets::add(known, &text[start..][span]));
    }
}
