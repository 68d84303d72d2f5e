//! Checks citations against the input, without the binary's own readers.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use serde_json::Value;

use super::journal;
use super::json::text;
use super::pack::{ZSTD_MAGIC, decompress};

/// A quotation that masks and cuts leave shorter than this proves nothing.
const LEAST_QUOTED: usize = 8;

#[derive(Default)]
pub struct Sources(HashMap<String, Vec<u8>>);

impl Sources {
    pub fn bear_out(&mut self, evidence: &Value) -> bool {
        let Some(data) = self.read(text(&evidence["path"])) else { return false };
        let quoted = squeeze(text(&evidence["text"]).lines().next().unwrap_or_default());
        let source = if data.starts_with(journal::MAGIC) {
            squeeze(&journal_payloads(data))
        } else {
            let index = evidence["line"].as_u64().and_then(|line| line.checked_sub(1));
            let content = String::from_utf8_lossy(data);
            let Some(line) = index.and_then(|index| content.split('\n').nth(index as usize)) else {
                return false;
            };
            squeeze(line)
        };
        let pieces: Vec<_> =
            quoted.split("[REDACTED]").flat_map(|part| part.split('…')).map(str::trim).collect();
        let says_enough = pieces.concat().len() >= LEAST_QUOTED || (quoted == source && !source.is_empty());
        says_enough && pieces.iter().all(|piece| source.contains(piece))
    }

    /// The decompressed bytes behind `outer.zip!/inner.tar!/member`.
    pub fn read(&mut self, path: &str) -> Option<&[u8]> {
        if !self.0.contains_key(path) {
            let packed = match path.rsplit_once("!/") {
                Some((archive, name)) => member(self.read(archive)?, name)?,
                None => std::fs::read(path).ok()?,
            };
            self.0.insert(path.to_owned(), decompress(packed));
        }
        Some(&self.0[path])
    }
}

fn member(archive: &[u8], name: &str) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    if archive.starts_with(b"PK") {
        zip::ZipArchive::new(Cursor::new(archive))
            .ok()?
            .by_name(name)
            .ok()?
            .read_to_end(&mut content)
            .ok()?;
    } else {
        let is_it = |entry: &tar::Entry<_>| {
            let path = entry.path_bytes();
            entry.header().entry_type().is_file()
                && path.strip_prefix(b"./").unwrap_or(&path) == name.as_bytes()
        };
        tar::Archive::new(archive).entries().ok()?.flatten().find(is_it)?.read_to_end(&mut content).ok()?;
    }
    Some(content)
}

/// The values of all data objects, in no particular order.
fn journal_payloads(file: &[u8]) -> String {
    let number = |at: usize| u64::from_le_bytes(file[at..at + 8].try_into().unwrap()) as usize;
    let payload_start = if file[12] & journal::COMPACT != 0 { 72 } else { 64 };
    let (mut at, mut payloads) = (number(88), String::new());
    while at + 16 <= file.len() && file[at] != 0 {
        let end = at + number(at + 8);
        if file[at] == journal::DATA_OBJECT {
            let payload = &file[at + payload_start..end];
            let plain = if payload.starts_with(ZSTD_MAGIC) { &decompress(payload.to_vec()) } else { payload };
            payloads += &String::from_utf8_lossy(plain);
            payloads.push('\n');
        }
        at = end.next_multiple_of(8);
    }
    payloads
}

/// Without colour codes, a byte-order mark or runs of white space.
fn squeeze(line: &str) -> String {
    let mut parts = line.trim_start_matches('\u{feff}').split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        plain += part.split_once(|c: char| c.is_ascii_alphabetic()).map_or(part, |(_, rest)| rest);
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
