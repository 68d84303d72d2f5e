//! Cuts a member into pieces of text that can be scanned apart.
//!
//! Where the cuts fall depends only on the content, never on the number of threads.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::document::{List, Outline};
use super::encoding::plain_text;
use super::log::{self, Layer};
use super::paste::heading::{CONTAINER_END, CONTAINER_START};
use super::stack;
use crate::model::limits::{Limit, Limits};

/// Small enough to stay in cache and keep every worker busy.
pub const CHUNK_LEN: usize = 512 * 1024;
/// Text with no log records in it is cut outside a document once it is this many chunks long.
const PATIENCE: usize = 8;
/// How far back from the end of what was read a record is sought to cut at.
const MAX_LINES_BACK: usize = 1000;

#[derive(Debug, Default)]
pub struct Chunk {
    pub bytes: Vec<u8>,
    /// How many lines of the member come before it.
    pub lines_before: u32,
    /// The container marker that was in force at its start.
    pub banner: Option<String>,
    /// The line at which the list began that its first document is a later part of. Such a chunk starts with the
    /// head of the list again, on the lines before its own.
    pub list_line: Option<u32>,
    /// It is all a part of one document that is too large to read.
    pub is_refused: bool,
}

pub struct Chunker<R> {
    reader: R,
    limits: Limits,
    chunk_len: usize,
    next: Chunk,
    outline: Outline,
    /// Any line end will do for a cut, since the lines are not read as records or documents.
    pub is_verbatim: bool,
    /// The list in which the next cut falls.
    list: Option<List>,
    ended: bool,
    /// Why the member ended early, to be reported after what came before.
    pub failure: Option<io::Error>,
    pub problems: Vec<String>,
}

impl<R: Read> Chunker<R> {
    pub fn new(reader: R, limits: Limits, chunk_len: usize) -> Self {
        Self {
            reader,
            limits,
            chunk_len,
            next: Chunk::default(),
            outline: Outline::default(),
            is_verbatim: false,
            list: None,
            ended: false,
            failure: None,
            problems: Vec::new(),
        }
    }

    fn fill(&mut self) {
        let bytes = &mut self.next.bytes;
        bytes.reserve(self.chunk_len);
        match self.reader.by_ref().take(self.chunk_len as u64).read_to_end(bytes) {
            Ok(len) => self.ended = len < self.chunk_len,
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
        // Thousands of small members can be waiting to be scanned. Larger buffers stay of one size, to be used again.
        if self.ended && bytes.len() < self.chunk_len / 8 {
            bytes.shrink_to_fit();
        }
    }

    fn note(&mut self, limit: Limit, what: &str) {
        let problem = self.limits.exceeded(limit, what);
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Where to cut what has been read, if anywhere yet. No cut was found before `searched`.
    fn cut_point(&mut self, searched: usize) -> Option<usize> {
        let bytes = &self.next.bytes;
        let last_line_end = memrchr(b'\n', &bytes[searched..]).map(|newline| searched + newline + 1);
        if self.next.is_refused {
            let end = self.outline.end_of_document(bytes);
            return end.or(self.ended.then_some(bytes.len())).or_else(|| self.cut_anywhere());
        }
        if self.ended {
            return Some(bytes.len());
        }
        let cut_before =
            |end| if self.is_verbatim { Some(end) } else { last_record_start(&bytes[..end], searched) };
        if let Some(cut) = last_line_end.and_then(cut_before) {
            return Some(cut);
        }
        let is_in_list = self.next.list_line.is_some();
        if bytes.len() < self.chunk_len * if is_in_list { 1 } else { PATIENCE } {
            return None;
        }
        let open = self.outline.open_document(bytes);
        let list = List::of(bytes).filter(|_| !self.is_verbatim && open == Some(0));
        if let Some(cut) = list.as_ref().and_then(|list| list.last_item(bytes)) {
            self.list = list;
            return Some(cut);
        }
        match open {
            // A document's tree takes several times the room of its text.
            Some(0) if (bytes.len() as u64) < self.limits.max_buffer / 4 => None,
            Some(0) => {
                self.note(Limit::Buffer, "four times the size of a document");
                self.next.is_refused = true;
                self.cut_anywhere()
            }
            start => start.or_else(|| self.cut_anywhere()),
        }
    }

    fn cut_anywhere(&mut self) -> Option<usize> {
        let cut = memrchr(b'\n', &self.next.bytes).map(|newline| newline + 1);
        if cut.is_none() {
            self.drop_middle_of_line();
        }
        cut
    }

    /// Keeps the start of an endless line and reads on to its end.
    fn drop_middle_of_line(&mut self) {
        // A crash can leave megabytes of NULs in a log, which are no part of any line.
        match self.next.bytes.iter().fold(0, |bits, byte| bits | byte) {
            0 => self.next.bytes.clear(),
            _ => self.next.bytes.retain(|&byte| byte != 0),
        }
        let keep = self.limits.max_line as usize;
        if self.next.bytes.len() <= keep {
            return;
        }
        self.note(Limit::Line, "the length of a line");
        while !self.ended {
            self.next.bytes.truncate(keep);
            self.fill();
            if let Some(newline) = memchr(b'\n', &self.next.bytes[keep..]) {
                self.next.bytes.drain(keep..keep + newline);
                return;
            }
        }
        self.next.bytes.truncate(keep);
    }

    /// Takes the first `cut` bytes as a chunk.
    fn split(&mut self, cut: usize) -> Chunk {
        let stays_refused = self.next.is_refused && self.outline.end_of_document(&self.next.bytes).is_none();
        let rest = self.next.bytes.split_off(cut);
        let mut chunk = std::mem::take(&mut self.next);
        self.outline = self.outline.after_cut(stays_refused);
        if !self.ended || !rest.is_empty() {
            let lines = u32::try_from(memchr_iter(b'\n', &chunk.bytes).count()).unwrap_or(u32::MAX);
            self.next = Chunk {
                bytes: rest,
                lines_before: chunk.lines_before.saturating_add(lines),
                banner: last_banner(&chunk.bytes).or_else(|| chunk.banner.clone()),
                list_line: None,
                is_refused: stays_refused,
            };
        }
        if let Some(list) = self.list.take() {
            list.close(&mut chunk.bytes);
            self.next.list_line = chunk.list_line.or(Some(chunk.lines_before.saturating_add(1)));
            self.next.lines_before -= memchr_iter(b'\n', &list.head).count() as u32;
            self.next.bytes.splice(..0, list.head);
        }
        chunk
    }
}

impl<R: Read> Iterator for Chunker<R> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        loop {
            let searched = self.next.bytes.len();
            if !self.ended {
                self.fill();
            }
            if self.ended && self.next.bytes.is_empty() {
                return None;
            }
            if let Some(cut) = self.cut_point(searched) {
                return Some(self.split(cut));
            }
        }
    }
}

/// The start of the last line after `floor` that opens a record and does not depend on the line before.
fn last_record_start(bytes: &[u8], floor: usize) -> Option<usize> {
    let line_ending_at = |end: usize| {
        let start = memrchr(b'\n', &bytes[..end - 1]).map_or(0, |newline| newline + 1);
        (start, plain_text(&bytes[start..end - 1]))
    };
    let is_whole =
        |line: &str, needs_header: bool| match log::read(line.trim_end_matches('\r'), &mut String::new()) {
            Some(record) => {
                let continues = record.header.layer == Layer::Runtime
                    && !record.has_program_header
                    && record.header.rest.contains("Error");
                !(record.header.partial
                    || continues
                    || stack::is_stack_line(record.header.rest)
                    || stack::is_go_panic(record.header.rest))
            }
            None => !needs_header,
        };
    let (mut start, mut line) = line_ending_at(bytes.len());
    for _ in 0..MAX_LINES_BACK {
        if start <= floor.max(1) {
            break;
        }
        let (previous_start, previous) = line_ending_at(start);
        if is_whole(&line, true) && is_whole(&previous, false) {
            return Some(start);
        }
        (start, line) = (previous_start, previous);
    }
    None
}

fn last_banner(bytes: &[u8]) -> Option<String> {
    let is_banner = |&at: &usize| {
        [CONTAINER_START, CONTAINER_END].iter().any(|marker| bytes[at..].starts_with(marker.as_bytes()))
    };
    let start = memmem::find_iter(bytes, b"==== ").filter(is_banner).last()?;
    let line = bytes[start..].split(|&byte| byte == b'\n').next()?;
    Some(String::from_utf8_lossy(line).trim_end().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORD: &str = "May 07 10:52:09 node-a app[1]: started\n";

    #[test]
    fn chunks_add_up_to_the_text_and_only_documents_are_refused() {
        let lines = [
            "{\n",
            "  \"é\": [\n",
            "{\"a\": 1},\n",
            "}\n",
            "apiVersion: v1\n",
            "- a: b\n",
            "\n",
            "plain\n",
            RECORD,
        ];
        let (mut random, mut refused) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..500 {
            let stretch = |_| lines[random.usize(..lines.len())].repeat(random.usize(1..60));
            let text: String = (0..12).map(stretch).collect();
            let limits = Limits { max_buffer: random.u64(1..4000), ..Limits::default() };
            let mut joined = String::new();
            for chunk in Chunker::new(text.as_bytes(), limits, random.usize(16..64)) {
                assert_eq!(chunk.lines_before as usize, joined.lines().count());
                let own = String::from_utf8(chunk.bytes).unwrap();
                assert!(!chunk.is_refused || !(own.contains(RECORD) || own.contains("plain")), "{own}");
                refused += usize::from(chunk.is_refused);
                joined += &own;
            }
            assert_eq!(joined, text);
        }
        assert!(refused > 0);
    }
}
