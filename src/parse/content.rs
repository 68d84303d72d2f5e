//! A member as pieces that can be scanned apart: chunks of text, or batches of a journal's entries.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::chunk::{Chunk, Chunker};
use super::encoding::Encoding;
use super::journal::{self, Binary, Entry, Export, Journal};
use crate::model::limits::Limits;

/// Roughly what an entry takes beside its message.
const ENTRY_COST: usize = 160;

pub enum Piece {
    Text(Chunk),
    Entries(Vec<Entry>),
}

impl Piece {
    /// In bytes.
    pub fn size(&self) -> usize {
        match self {
            Self::Text(chunk) => chunk.bytes.len(),
            Self::Entries(entries) => entries.iter().map(size_of_entry).sum(),
        }
    }

    /// The memory that it holds, in bytes.
    pub fn room(&self) -> usize {
        if let Self::Text(chunk) = self { chunk.bytes.capacity() } else { self.size() }
    }

    /// How many lines of the member come before it.
    pub fn lines_before(&self) -> u32 {
        match self {
            Self::Text(chunk) => chunk.lines_before,
            Self::Entries(entries) => entries.first().map_or(0, |entry| entry.number.saturating_sub(1)),
        }
    }
}

fn size_of_entry(entry: &Entry) -> usize {
    entry.message().len() + ENTRY_COST
}

pub enum Content<'a> {
    Text(Box<Chunker<Box<dyn Read + 'a>>>),
    Journal { entries: Box<dyn Journal + 'a>, piece_len: usize, end: Option<io::Result<()>> },
}

impl<'a> Content<'a> {
    /// `head` is the start of `bytes`. Gives `None` for binary data.
    pub fn open(
        head: &[u8],
        bytes: impl Read + 'a,
        limits: &Limits,
        piece_len: usize,
    ) -> io::Result<Option<Self>> {
        let text = |text: Box<dyn Read + 'a>| Self::Text(Box::new(Chunker::new(text, *limits, piece_len)));
        let entries = |entries: Box<dyn Journal + 'a>| Self::Journal { entries, piece_len, end: None };
        Ok(Some(match Encoding::of(head) {
            _ if head.starts_with(journal::MAGIC) => entries(Box::new(Binary::new(bytes, limits)?)),
            _ if head.starts_with(journal::EXPORT_START) => entries(Box::new(Export::new(bytes, limits))),
            Encoding::Utf8 => text(Box::new(bytes)),
            Encoding::Utf16(order) => text(Box::new(
                DecodeReaderBytesBuilder::new().encoding(Some(order)).strip_bom(true).build(bytes),
            )),
            Encoding::Binary => return Ok(None),
        }))
    }

    /// Gives every line as it is written, where scanning would have a long list cut into shorter ones.
    pub fn verbatim(mut self) -> Self {
        if let Self::Text(chunks) = &mut self {
            chunks.is_verbatim = true;
        }
        self
    }

    pub fn is_journal(&self) -> bool {
        matches!(self, Self::Journal { .. })
    }

    /// What was lost on the way, and why the member ended early if it did.
    pub fn finish(self) -> (Vec<String>, io::Result<()>) {
        match self {
            Self::Text(chunks) => (chunks.problems, chunks.failure.map_or(Ok(()), Err)),
            Self::Journal { entries, end, .. } => (entries.problems(), end.unwrap_or(Ok(()))),
        }
    }
}

impl Iterator for Content<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let (entries, piece_len, end) = match self {
            Self::Text(chunks) => return chunks.next().map(Piece::Text),
            Self::Journal { entries, piece_len, end } => (entries, *piece_len, end),
        };
        let (mut batch, mut size) = (Vec::new(), 0);
        while end.is_none() && size < piece_len {
            match entries.next_entry() {
                Ok(Some(entry)) => {
                    size += size_of_entry(&entry);
                    batch.push(entry);
                }
                last => *end = Some(last.map(drop)),
            }
        }
        (!batch.is_empty()).then_some(Piece::Entries(batch))
    }
}
