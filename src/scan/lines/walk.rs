//! Cuts a piece of a file into lines or entries, after undoing what saving it did.

use super::classify::Lines;
use super::embedded::Embedded;
use crate::model::quote::head;
use crate::model::scan::{Scan, Treatment};
use crate::parse::chunk::Chunk;
use crate::parse::content::Piece;
use crate::parse::encoding::plain_text;
use crate::parse::journal::Entry;
use crate::parse::log::{self, Record};
use crate::parse::paste::line_breaks::Wrapping;
use crate::parse::paste::{heading, mangling, wrappers};
use crate::scan::event::Events;
use crate::scan::job::Job;
use crate::scan::series::quoting::{LinePosition, Written};

const LONE_RETURNS: &str =
    "not read, because its lines end in a carriage return alone; convert it with `tr '\\r' '\\n'`";

/// `on_text` is shown the text of the piece as it was written, so that nobody has to decode it again.
pub fn scan(job: Job, piece: &Piece, mut on_text: impl FnMut(&str)) -> (Scan, Events) {
    match piece {
        Piece::Text(chunk) => {
            let written = plain_text(&chunk.bytes);
            on_text(&written);
            scan_text(job, chunk, &written)
        }
        Piece::Entries(entries) => {
            entries.iter().map(Entry::message).for_each(on_text);
            scan_entries(job, entries)
        }
    }
}

fn scan_entries(job: Job, entries: &[Entry]) -> (Scan, Events) {
    let (mut lines, mut scratch) = (Lines::new(job, "", Written::Entries(entries)), String::new());
    for (offset, entry) in entries.iter().enumerate() {
        let time_text = entry.time.to_string();
        let mut header = entry.header(&time_text);
        if header.rest.len() as u64 > job.limits.max_line {
            header.rest = head(header.rest, job.limits.max_line as usize);
            lines.note_long_line();
        }
        let record = Record { holds_lines: true, ..log::read_within(&header, &mut scratch) };
        lines.record(LinePosition { line: entry.number, offset }, &record);
    }
    lines.recorder.finish(entries.last().map_or(0, |entry| entry.number))
}

fn scan_text(job: Job, chunk: &Chunk, written: &str) -> (Scan, Events) {
    if chunk.is_refused {
        return (Scan { lines: chunk.lines_before, ..Scan::default() }, Events::default());
    }
    // A table can name a file by chance that a person saved and put beside the others.
    let is_saved = job.treatment == Treatment::Paste
        || (job.treatment == Treatment::Output && job.name.rfind('/') == Some(0));
    if is_saved && mangling::has_lone_returns(written) {
        return (Scan { problems: vec![LONE_RETURNS.to_owned()], ..Scan::default() }, Events::default());
    }
    let unwrapped = is_saved.then(|| wrappers::unwrap(mangling::restored(written)));
    let text = unwrapped.as_ref().map_or(written, |unwrapped| &unwrapped.text);
    let wrapping = is_saved.then(|| Wrapping::of(text)).flatten();
    let rejoined = wrapping.map(|wrapping| wrapping.rejoin(text)).unwrap_or_default();
    let mut lines = Lines::new(job, text, Written::Text(written));
    (lines.unwrapped, lines.embedded) = (unwrapped.as_ref(), Embedded::new(chunk.list_line));
    if let Some(heading) = chunk.banner.as_deref().and_then(heading::banner) {
        lines.recorder.enter(heading, 0);
    }
    if let Some(Wrapping { width, .. }) = wrapping {
        lines.recorder.problem(format!(
            "its lines seem to be wrapped at {width} columns, and were joined again by guess; \
             ask for the file itself, or for a copy from a wider window"
        ));
    }
    let (mut spot, mut scratch) = (LinePosition { line: chunk.lines_before, offset: 0 }, String::new());
    let (mut rejoined, mut joined_already) = (rejoined.iter().peekable(), 0);
    let unterminated = (!text.ends_with('\n')).then_some(text.len());
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain(unterminated) {
        spot.line = spot.line.saturating_add(1);
        if joined_already > 0 {
            joined_already -= 1;
        } else if let Some(whole) = rejoined.next_if(|whole| whole.offset == spot.offset) {
            joined_already = whole.more_pieces;
            lines.line(spot, &whole.text, &mut scratch);
        } else {
            lines.line(spot, text[spot.offset..end].trim_end_matches('\r'), &mut scratch);
        }
        spot.offset = end + 1;
    }
    for line in std::mem::take(&mut lines.pieces).into_unfinished() {
        lines.record(line.spot, &log::read_within(&line.header(), &mut scratch));
    }
    lines.recorder.finish(spot.line)
}
