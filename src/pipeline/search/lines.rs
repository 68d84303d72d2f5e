//! The lines of a member as they are written, and which of them match a pattern.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memrchr};
use regex::Regex;

use crate::model::limits::Limits;
use crate::parse::chunk::CHUNK_LEN;
use crate::parse::content::{Content, Piece};
use crate::parse::encoding::{SNIFF_LEN, plain_text};
use crate::parse::journal::Entry;
use crate::pattern::prefilter::PatternSet;
use crate::pattern::secrets;
use crate::unpack;

/// The lines around those that are shown can tell that one of them is a secret.
pub const MASKING_CONTEXT: usize = 100;

/// Gives `None` for binary data.
pub fn open<'a>(bytes: &'a mut dyn Read, limits: &Limits) -> io::Result<Option<Content<'a>>> {
    let bytes = unpack::peek(bytes, SNIFF_LEN);
    let head = bytes.head().to_vec();
    Ok(Content::open(&head, bytes, limits, CHUNK_LEN)?.map(Content::verbatim))
}

/// A piece, decoded once.
pub enum Lines<'p> {
    Text { text: Cow<'p, str>, lines_before: u32 },
    Entries(&'p [Entry]),
}

#[derive(Clone, Copy)]
pub struct Line<'p> {
    pub number: u32,
    pub text: &'p str,
    pub entry: Option<&'p Entry>,
}

impl Line<'_> {
    /// An entry is given as `journalctl` shows it.
    pub fn readable(&self) -> String {
        self.entry.map_or_else(|| self.text.to_owned(), Entry::readable)
    }
}

impl<'p> Lines<'p> {
    pub fn of(piece: &'p Piece) -> Self {
        match piece {
            Piece::Text(chunk) => {
                Self::Text { text: plain_text(&chunk.bytes), lines_before: chunk.lines_before }
            }
            Piece::Entries(entries) => Self::Entries(entries),
        }
    }

    pub fn remember_secrets(&self, patterns: &PatternSet, known: &mut BTreeSet<Box<str>>) {
        let mut remember = |text| secrets::remember(patterns, text, known);
        match self {
            Self::Text { text, .. } => remember(text),
            Self::Entries(entries) => entries.iter().map(Entry::message).for_each(remember),
        }
    }

    pub fn all(&self) -> Vec<Line<'_>> {
        match self {
            Self::Text { text, lines_before } => {
                let numbered = (lines_before.saturating_add(1)..=u32::MAX).zip(text.lines());
                numbered.map(|(number, text)| Line { number, text, entry: None }).collect()
            }
            Self::Entries(entries) => entries
                .iter()
                .map(|entry| Line { number: entry.number, text: entry.message(), entry: Some(entry) })
                .collect(),
        }
    }

    /// The indexes, in `all`, of the lines that match. An entry matches by its message, or as `journalctl` shows it.
    pub fn matching(&self, pattern: &Regex) -> Vec<usize> {
        match self {
            Self::Text { text, .. } => matching_lines(text, pattern),
            Self::Entries(entries) => (0..entries.len())
                .filter(|&index| {
                    pattern.is_match(entries[index].message()) || pattern.is_match(&entries[index].readable())
                })
                .collect(),
        }
    }
}

/// Searches the text whole, which is much faster than line by line, and then checks the lines that a match touches.
fn matching_lines(text: &str, pattern: &Regex) -> Vec<usize> {
    let (bytes, mut found, mut from, mut index) = (text.as_bytes(), Vec::new(), 0, 0);
    while let Some(hit) = (from < text.len()).then(|| pattern.find_at(text, from)).flatten() {
        let start = memrchr(b'\n', &bytes[..hit.start()]).map_or(0, |newline| newline + 1);
        let end = memchr(b'\n', &bytes[hit.end()..]).map_or(text.len(), |newline| hit.end() + newline + 1);
        index += memchr_iter(b'\n', &bytes[from..start]).count();
        for line in text[start..end].lines() {
            found.extend(pattern.is_match(line).then_some(index));
            index += 1;
        }
        from = end;
    }
    found
}

#[cfg(test)]
mod tests {
    use regex::RegexBuilder;

    use super::*;

    #[test]
    fn a_search_of_the_whole_finds_what_one_of_each_line_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for source in ["a", "^$", "", r"a\s+b", "^b", "a$", "[^a]+b", r"\bé"] {
            let pattern = RegexBuilder::new(source).multi_line(true).crlf(true).build().unwrap();
            for _ in 0..300 {
                let parts = ["a", "b", " ", "é", "\n", "\r\n"];
                let text: String =
                    (0..random.usize(..14)).map(|_| parts[random.usize(..parts.len())]).collect();
                let lines = text.lines().enumerate().filter(|(_, line)| pattern.is_match(line));
                let wanted: Vec<usize> = lines.map(|(index, _)| index).collect();
                assert_eq!(matching_lines(&text, &pattern), wanted, "{source} in {text:?}");
            }
        }
    }
}
