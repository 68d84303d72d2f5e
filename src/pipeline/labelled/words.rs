//! The words of a report, as a label speaks of them.

use crate::model::report::{Evidence, Finding};
use crate::util::words::one_line;

/// A run of this many words that stands in the evidence too only repeats it.
const ECHO_WORDS: usize = 6;

pub fn cites(evidence: &[Evidence], text: &str) -> bool {
    evidence.iter().any(|cited| one_line(&cited.text).contains(&one_line(text)))
}

pub fn prose(finding: &Finding) -> String {
    one_line(&format!("{} {} {}", finding.title, finding.explanation, finding.remedy))
}

/// The prose without its echoes of the evidence, which explain nothing.
pub fn own_words(finding: &Finding) -> String {
    let (prose, cited) = (prose(finding), finding.evidence.iter().map(|cited| one_line(&cited.text)));
    let (words, cited) = (Vec::from_iter(prose.split(' ')), Vec::from_iter(cited).join(" "));
    let mut is_echo = vec![false; words.len()];
    for (start, run) in words.windows(ECHO_WORDS).enumerate() {
        if cited.contains(run.join(" ").trim_matches(['`', '"', '\'', '.'])) {
            is_echo[start..start + ECHO_WORDS].fill(true);
        }
    }
    let own = words.into_iter().zip(is_echo).filter(|(_, is_echo)| !is_echo);
    own.map(|(word, _)| word).collect::<Vec<_>>().join(" ")
}
