//! Binary systemd journals, read front to back without their indexes.
//!
//! Objects are only ever appended, and an entry follows the data that it points to. So one pass
//! finds every entry, even in a file that was cut or never closed.

use std::io::{self, BufReader, ErrorKind, Read};

use rustc_hash::FxHashMap;

use super::log::{Header, Layer, level_of_priority};
use crate::model::limits::{Limit, Limits};
use crate::model::time::{Basis, Form, Stamp, Time};

pub const MAGIC: &[u8] = b"LPKSHHRH";

const FIXED_HEADER_LEN: usize = 96;
const FLAG_COMPACT: u32 = 16;
const OBJECT_HEADER_LEN: u64 = 16;
const DATA_OBJECT: u8 = 1;
const ENTRY_OBJECT: u8 = 3;
const LAST_OBJECT_KIND: u8 = 7;
/// Stands for a newline within a message, so that an entry is one line of text.
const NEWLINE: char = '\u{1e}';

#[derive(Clone, Copy)]
enum Field {
    Priority,
    Host,
    Identifier,
    Command,
    Message,
}

const FIELDS: [(&[u8], Field); 5] = [
    (b"PRIORITY=", Field::Priority),
    (b"_HOSTNAME=", Field::Host),
    (b"SYSLOG_IDENTIFIER=", Field::Identifier),
    (b"_COMM=", Field::Command),
    (b"MESSAGE=", Field::Message),
];

/// Gives a journal as text, one entry a line, for `read_line` to take apart.
pub struct Entries<R> {
    input: BufReader<R>,
    limits: Limits,
    compact: bool,
    offset: u64,
    /// Where the last object starts, by the header of a file that was closed.
    tail: u64,
    data: FxHashMap<u64, (Field, Box<str>)>,
    held: u64,
    object: Vec<u8>,
    line: io::Cursor<Vec<u8>>,
}

fn le(bytes: &[u8], at: usize, len: usize) -> u64 {
    bytes
        .get(at..at + len)
        .unwrap_or_default()
        .iter()
        .rev()
        .fold(0, |value, &byte| value << 8 | u64::from(byte))
}

impl<R: Read> Entries<R> {
    pub fn new(input: R, limits: Limits) -> io::Result<Self> {
        let mut input = BufReader::with_capacity(64 * 1024, input);
        let mut header = [0; FIXED_HEADER_LEN + 48];
        input.read_exact(&mut header)?;
        let mut entries = Self {
            input,
            limits,
            compact: le(&header, 12, 4) as u32 & FLAG_COMPACT != 0,
            offset: header.len() as u64,
            tail: le(&header, 136, 8),
            data: FxHashMap::default(),
            held: 0,
            object: Vec::new(),
            line: io::Cursor::default(),
        };
        let rest =
            le(&header, 88, 8).checked_sub(entries.offset).ok_or_else(|| entries.damage("a short header"))?;
        entries.skip(rest)?;
        Ok(entries)
    }

    fn damage(&self, what: &str) -> io::Error {
        io::Error::new(ErrorKind::InvalidData, format!("the journal has {what} at byte {}", self.offset))
    }

    fn skip(&mut self, len: u64) -> io::Result<()> {
        let skipped = io::copy(&mut self.input.by_ref().take(len), &mut io::sink())?;
        self.offset += skipped;
        if skipped < len { Err(self.damage("its end")) } else { Ok(()) }
    }

    /// Reads objects up to the next entry, and puts that in `line`. False at the end.
    fn advance(&mut self) -> io::Result<bool> {
        loop {
            let start = self.offset.next_multiple_of(8);
            let mut header = [0; OBJECT_HEADER_LEN as usize];
            let reading = self.skip(start - self.offset).and_then(|()| self.input.read_exact(&mut header));
            let (kind, flags, size) = (header[0], header[1], le(&header, 8, 8));
            // Unused space is zeroed, and a file that is still open may run past its header's tail.
            if reading.is_err() || !(1..=LAST_OBJECT_KIND).contains(&kind) || size < OBJECT_HEADER_LEN {
                let is_unused = reading.is_ok() && kind == 0 && size == 0;
                return if start > self.tail || (is_unused && self.rest_is_blank()?) {
                    Ok(false)
                } else {
                    Err(self.damage("no valid object"))
                };
            }
            self.offset += OBJECT_HEADER_LEN;
            let len = size - OBJECT_HEADER_LEN;
            if !matches!(kind, DATA_OBJECT | ENTRY_OBJECT) {
                self.skip(len)?;
                continue;
            }
            let kept = len.min(max_value(&self.limits));
            self.object.clear();
            self.offset += self.input.by_ref().take(kept).read_to_end(&mut self.object)? as u64;
            self.skip(len - self.object.len() as u64)?;
            if kind == DATA_OBJECT {
                self.keep_data(start, flags)?;
            } else if self.write_entry() {
                return Ok(true);
            }
        }
    }

    /// After a power cut the header can promise objects that never reached the disk.
    fn rest_is_blank(&mut self) -> io::Result<bool> {
        let mut next = Vec::new();
        self.input.by_ref().take(1 << 20).read_to_end(&mut next)?;
        Ok(next.iter().all(|&byte| byte == 0))
    }

    fn keep_data(&mut self, offset: u64, flags: u8) -> io::Result<()> {
        let packed = self.object.get(if self.compact { 56 } else { 48 }..).unwrap_or_default();
        let unpacked = (flags & 7 != 0).then(|| unpack(packed, flags, &self.limits));
        let payload = unpacked.as_deref().unwrap_or(packed);
        let Some((value, field)) =
            FIELDS.iter().find_map(|&(name, field)| Some((payload.strip_prefix(name)?, field)))
        else {
            return Ok(());
        };
        let text = String::from_utf8_lossy(value);
        let text = match field {
            Field::Message => text.replace('\n', NEWLINE.encode_utf8(&mut [0; 4])),
            _ => text.replace(['\n', '\t'], " "),
        };
        self.held += text.len() as u64 + 32;
        self.limits.check(Limit::Buffer, "the size of a journal's messages", self.held)?;
        self.data.insert(offset, (field, text.into()));
        Ok(())
    }

    fn write_entry(&mut self) -> bool {
        let time = le(&self.object, 8, 8);
        let (item_len, offset_len) = if self.compact { (4, 4) } else { (16, 8) };
        let mut values = [""; FIELDS.len()];
        for item in self.object.get(48..).unwrap_or_default().chunks_exact(item_len) {
            if let Some((field, text)) = self.data.get(&le(item, 0, offset_len)) {
                values[*field as usize] = text;
            }
        }
        let [priority, host, identifier, command, message] = values;
        let program = if identifier.is_empty() { command } else { identifier };
        self.line =
            io::Cursor::new(format!("{time}\t{priority}\t{host}\t{program}\t{message}\n").into_bytes());
        time != 0
    }
}

/// More than a line may hold, so that whoever reads the line sees that it was cut.
fn max_value(limits: &Limits) -> u64 {
    limits.max_line.saturating_add(4096)
}

/// As much of a compressed value as can be had.
fn unpack(packed: &[u8], flags: u8, limits: &Limits) -> Vec<u8> {
    let mut value = Vec::new();
    let mut read_all = |decoder: &mut dyn Read| drop(decoder.take(max_value(limits)).read_to_end(&mut value));
    if flags & 1 != 0 {
        if let Ok(stream) = liblzma::stream::Stream::new_stream_decoder(limits.max_decoder_memory, 0) {
            read_all(&mut liblzma::bufread::XzDecoder::new_stream(packed, stream));
        }
    } else if flags & 2 != 0 {
        // A block is decoded whole or not at all, and grows at most 255 times.
        let len = le(packed, 0, 8).min(255 * packed.len() as u64).min(limits.max_buffer) as usize;
        value = lz4_flex::block::decompress(packed.get(8..).unwrap_or_default(), len).unwrap_or_default();
        value.truncate(max_value(limits) as usize);
    } else if let Ok(mut decoder) = zstd::Decoder::with_buffer(packed) {
        read_all(&mut decoder);
    }
    value
}

impl<R: Read> Read for Entries<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.line.read(buffer)? {
            0 if !buffer.is_empty() && self.advance()? => self.line.read(buffer),
            len => Ok(len),
        }
    }
}

/// Takes apart a line that `Entries` wrote.
pub fn read_line(line: &str) -> Option<Header<'_>> {
    let mut cells = line.splitn(5, '\t');
    let time_text = cells.next()?;
    Some(Header {
        layer: Layer::System,
        stamp: Stamp::new(Form::Instant, time_text.parse().ok()?),
        time_text,
        precise: true,
        level: cells.next()?.parse().ok().and_then(level_of_priority),
        host: cells.next()?,
        program: cells.next()?,
        rest: cells.next()?,
        ..Header::default()
    })
}

/// A line that `Entries` wrote, as `journalctl` would show it.
pub fn readable(line: &str) -> String {
    let Some(Header { stamp, host, program, rest, .. }) = read_line(line) else { return String::new() };
    format!(
        "{} {host} {program}: {}",
        Time::new(Basis::Stated, stamp.micros()).rfc3339().unwrap_or_default(),
        restore_newlines(rest)
    )
}

/// A message with its newlines back.
pub fn restore_newlines(message: &str) -> String {
    message.replace(NEWLINE, "\n")
}

/// The first line of the message in a line that `Entries` wrote.
pub fn first_message_line(line: &str) -> &str {
    read_line(line)
        .and_then(|header| header.rest.split(NEWLINE).find(|part| !part.is_empty()))
        .unwrap_or_default()
}
