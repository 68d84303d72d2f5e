//! Cuts the few lines that are kept whole from the piece that is being scanned.

use std::ops::Range;

use crate::model::quote::{MessagePart, Quote, head, shorten, window};
use crate::parse::cursor::offset_in;
use crate::parse::journal::Entry;
use crate::parse::stack;

const MAX_QUOTE: usize = 1200;
/// Enough to reach the frames that tell one crash from another.
const STACK_LINES: usize = 14;

/// A place in a piece.
#[derive(Clone, Copy, Debug, Default)]
pub struct LinePosition {
    pub line: u32,
    /// In bytes of text, or in entries.
    pub offset: usize,
}

/// A line that may be quoted. Most never are, so the quote is cut only at the end.
#[derive(Clone, Debug, Default)]
pub struct PendingQuote {
    pub spot: LinePosition,
    pub time_text: String,
    /// What to point at within the line.
    pub matched: String,
    /// A range here counts from the start of the piece's text, or of the entry's first line.
    pub message: MessagePart,
}

/// A piece as it was written.
#[derive(Clone, Copy)]
pub enum Written<'t> {
    Text(&'t str),
    Entries(&'t [Entry]),
}

impl<'t> Written<'t> {
    fn text_at(self, spot: LinePosition) -> &'t str {
        match self {
            Self::Text(text) => text,
            Self::Entries(entries) => entries.get(spot.offset).map_or("", Entry::first_line),
        }
    }

    /// Whether a reader can look the line up in the file with the usual tool.
    pub fn can_be_checked(self, spot: LinePosition) -> bool {
        !matches!(self, Self::Entries(entries) if entries.get(spot.offset).is_some_and(|entry| entry.is_unlisted))
    }

    /// Where the message of the line at `spot` stands. It is copied only if it does not stand there as it reads.
    pub fn find(self, spot: LinePosition, message: &str) -> MessagePart {
        match offset_in(self.text_at(spot), message) {
            Some(start) => MessagePart::At(start..start + message.len()),
            None => MessagePart::Decoded(head(message, MAX_QUOTE).into()),
        }
    }

    pub fn quote(self, pending: PendingQuote, context: usize) -> Quote {
        let PendingQuote { spot, time_text, matched, message } = pending;
        let below = |line: &str| if stack::has_frames_below(line) { STACK_LINES } else { context };
        let (line, from, before, after) = match self {
            Self::Text(text) => {
                let offset = text.floor_char_boundary(spot.offset);
                let start =
                    memchr::memrchr(b'\n', &text.as_bytes()[..offset]).map_or(0, |newline| newline + 1);
                let mut following = lines_from(&text[start..]);
                let line = following.next().unwrap_or_default();
                let before = neighbours(lines_back(&text[..start]), context);
                (line, line.floor_char_boundary(offset - start), before, neighbours(following, below(line)))
            }
            Self::Entries(entries) => {
                let (before, rest) = entries.split_at(spot.offset.min(entries.len()));
                let before = neighbours(before.iter().rev().map(Entry::first_line), context);
                (
                    self.text_at(spot),
                    0,
                    before,
                    neighbours(rest.iter().skip(1).map(Entry::first_line), below(self.text_at(spot))),
                )
            }
        };
        let (text, span) = window(line, locate(line, from, &matched), MAX_QUOTE);
        let message = match message {
            MessagePart::At(range) => {
                let written = self.text_at(spot).get(range).unwrap_or_default();
                match offset_in(line, written).filter(|_| line.len() <= MAX_QUOTE) {
                    Some(start) => MessagePart::At(start..start + written.len()),
                    None => MessagePart::Decoded(head(written, MAX_QUOTE).into()),
                }
            }
            other => other,
        };
        Quote {
            line: spot.line,
            text,
            span,
            message,
            before: before.into_iter().rev().collect(),
            after,
            time_text,
        }
    }
}

/// As `str::lines`, whose search for a line's end is several times slower.
fn lines_from(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line;
        (line, rest) =
            rest.split_at(memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1));
        (!line.is_empty()).then(|| line.trim_end_matches(['\r', '\n']))
    })
}

/// The last line first. `rest` must end with a whole line.
fn lines_back(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let lines = rest.strip_suffix('\n')?;
        let start = memchr::memrchr(b'\n', lines.as_bytes()).map_or(0, |end| end + 1);
        rest = &lines[..start];
        Some(lines[start..].trim_end_matches('\r'))
    })
}

fn neighbours<'t>(lines: impl Iterator<Item = &'t str>, count: usize) -> Vec<String> {
    lines.take(count).map(|line| shorten(line, MAX_QUOTE)).collect()
}

/// The end of an indented block or of a PEM key may be a secret, whose name is out of the masker's sight.
pub fn drop_end_of_block(quote: &mut Quote) {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_inside = |line: &&String| line.is_empty() || indent(line) > indent(&quote.text);
    let key_end = quote.before.iter().rposition(|line| line.trim_start().starts_with("-----END"));
    let inside = quote.before.iter().take_while(is_inside).count();
    quote.before.drain(..inside.max(key_end.unwrap_or(0)));
}

/// Where `matched` stands in `line`. It was unescaped, so in an escaped line its two ends are sought apart.
fn locate(line: &str, from: usize, matched: &str) -> Range<usize> {
    // Setting up a substring searcher would take longer than this takes on one line.
    let find = |needle: &str, from: usize| {
        let (bytes, needle) = (&line.as_bytes()[from..], needle.as_bytes());
        let at = memchr::memchr_iter(*needle.first()?, bytes).find(|&at| bytes[at..].starts_with(needle))?;
        Some(from + at..from + at + needle.len())
    };
    let mut pieces = matched.split(['"', '<', '>', '&', '\n']).filter(|piece| piece.len() > 2);
    let mut by_ends = || {
        let first = find(pieces.next()?, from)?;
        Some(
            first.start
                ..pieces
                    .next_back()
                    .and_then(|last| find(last, first.end))
                    .map_or(first.end, |last| last.end),
        )
    };
    find(matched, from).or_else(&mut by_ends).unwrap_or(from..line.len())
}
