//! Cuts a member into pieces of text that can be scanned apart.
//!
//! Where the cuts fall depends only on the content, never on the number of threads.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::log::{self, Layer};
use super::prompt::{CONTAINER_END, CONTAINER_START};
use super::{document, journal, stack};
use crate::model::limits::{Limits, over_limit};
use crate::model::quote::CUT;

/// Small enough to stay in cache and keep every worker busy.
pub const CHUNK_LEN: usize = 512 * 1024;
/// Text with no log records in it is cut at any line once it is this many chunks long.
const PATIENCE: usize = 8;
/// How many bytes `Encoding::of` should see.
pub const SNIFF_LEN: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16(&'static encoding_rs::Encoding),
    Journal,
    Binary,
}

impl Encoding {
    pub fn of(head: &[u8]) -> Self {
        let blank_at = |parity: usize| {
            head.len() >= 16
                && head[..16].iter().enumerate().all(|(index, &byte)| (byte == 0) == (index % 2 == parity))
        };
        if head.starts_with(journal::MAGIC) {
            return Self::Journal;
        }
        if head.starts_with(&[0xff, 0xfe]) || blank_at(1) {
            return Self::Utf16(encoding_rs::UTF_16LE);
        }
        if head.starts_with(&[0xfe, 0xff]) || blank_at(0) {
            return Self::Utf16(encoding_rs::UTF_16BE);
        }
        // A crash leaves a log with a few long runs of NULs; binary data has many short ones.
        let nul_runs = head.windows(2).filter(|pair| pair[0] == 0 && pair[1] != 0).count();
        let controls = head.iter().filter(|&&byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
        if nul_runs + controls > 4 + head.len() / 50 { Self::Binary } else { Self::Utf8 }
    }

    /// `content` as UTF-8 lines, numbered as citations number them.
    pub fn decoder<'a>(self, content: impl Read + 'a, limits: &Limits) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match self {
            Self::Journal => Box::new(journal::Entries::new(content, *limits)?),
            Self::Utf16(order) => {
                Box::new(DecodeReaderBytesBuilder::new().encoding(Some(order)).strip_bom(true).build(content))
            }
            Self::Utf8 | Self::Binary => Box::new(content),
        })
    }
}

#[derive(Debug, Default)]
pub struct Chunk {
    pub bytes: Vec<u8>,
    /// How many lines of the member come before it.
    pub lines_before: u32,
    /// The container marker that was in force at its start.
    pub banner: Option<String>,
}

pub struct Chunker<R> {
    reader: R,
    limits: Limits,
    chunk_len: usize,
    is_journal: bool,
    next: Chunk,
    ended: bool,
    /// Why the member ended early, to be reported after what came before.
    pub failure: Option<io::Error>,
    pub problems: Vec<String>,
}

impl<R: Read> Chunker<R> {
    pub fn new(reader: R, encoding: Encoding, limits: Limits, chunk_len: usize) -> Self {
        let is_journal = encoding == Encoding::Journal;
        Self {
            reader,
            limits,
            chunk_len,
            is_journal,
            next: Chunk::default(),
            ended: false,
            failure: None,
            problems: Vec::new(),
        }
    }

    fn fill(&mut self) {
        let bytes = &mut self.next.bytes;
        if !bytes.is_empty() {
            bytes.reserve(self.chunk_len);
        }
        match self.reader.by_ref().take(self.chunk_len as u64).read_to_end(bytes) {
            Ok(len) => self.ended = len < self.chunk_len,
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
    }

    fn note(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Where to cut what has been read, if anywhere yet.
    fn cut_point(&mut self, searched: usize) -> Option<usize> {
        let bytes = &self.next.bytes;
        let last_line_end = memrchr(b'\n', &bytes[searched..]).map(|newline| searched + newline + 1);
        if self.is_journal {
            return last_line_end;
        }
        if let Some(cut) = last_line_end.and_then(|end| last_record_start(&bytes[..end], searched)) {
            return Some(cut);
        }
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        let first_line = start.lines().next().unwrap_or_default();
        let is_document = document::opens_json(first_line)
            || first_line.starts_with("apiVersion:")
            || first_line == "model:";
        // A document's tree takes several times the room of its text.
        let patience =
            if is_document { self.limits.max_buffer as usize / 4 } else { self.chunk_len * PATIENCE };
        if bytes.len() < patience {
            return None;
        }
        let cut = last_line_end.or_else(|| memrchr(b'\n', bytes).map(|newline| newline + 1));
        if is_document {
            self.note(over_limit("four times the size of a document", self.limits.max_buffer, "max-buffer"));
        }
        if cut.is_none() {
            self.drop_middle_of_line();
        }
        cut
    }

    /// Keeps the start of an endless line and reads on to its end.
    fn drop_middle_of_line(&mut self) {
        self.next.bytes.retain(|&byte| byte != 0);
        let keep = self.limits.max_line as usize;
        if self.next.bytes.len() <= keep {
            return;
        }
        self.note(over_limit("the length of a line", self.limits.max_line, "max-line"));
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
}

impl<R: Read> Iterator for Chunker<R> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let cut = loop {
            let searched = self.next.bytes.len();
            if !self.ended {
                self.fill();
            }
            if self.ended {
                break self.next.bytes.len();
            }
            if let Some(cut) = self.cut_point(searched) {
                break cut;
            }
        };
        if cut == 0 {
            return None;
        }
        let rest = self.next.bytes.split_off(cut);
        let chunk = std::mem::take(&mut self.next);
        if !self.ended {
            let lines = u32::try_from(memchr_iter(b'\n', &chunk.bytes).count()).unwrap_or(u32::MAX);
            let banner = last_banner(&chunk.bytes).or_else(|| chunk.banner.clone());
            self.next = Chunk { bytes: rest, lines_before: chunk.lines_before.saturating_add(lines), banner };
        }
        Some(chunk)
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
    while start > floor.max(1) {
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

/// Bytes as text, without colour codes, NUL runs or a byte-order mark. Lines keep their numbers.
pub fn plain_text(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let text = std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
    if memchr::memchr2(0x1b, 0, bytes).is_none() {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(at) = memchr::memchr2(0x1b, 0, rest.as_bytes()) {
        plain.push_str(&rest[..at]);
        rest = &rest[at..];
        let parameters = rest
            .strip_prefix("\x1b[")
            .map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        if let Some(after) = parameters.and_then(|code| code.strip_prefix(|c: char| c.is_ascii_alphabetic()))
        {
            rest = after;
            continue;
        }
        rest = rest[1..].trim_start_matches('\0');
        if !plain.is_empty() && !plain.ends_with('\n') {
            plain.push(CUT);
        }
    }
    plain.push_str(rest);
    plain.into()
}
