//! Sparse members as a PAX tar holds them: only their data, with a map of where it belongs.

use std::io::{self, BufRead, BufReader, Read};

const BLOCK: u64 = 512;
const MAX_EXTENTS: u64 = 1 << 20;
const MAX_NUMBER_LEN: u64 = 24;

/// What the PAX header of a member says of its holes.
#[derive(Debug, Default)]
pub struct Sparse {
    /// The header's own name is a made-up one.
    pub name: Option<String>,
    pub size: u64,
    /// Offsets and lengths in turn. Format 1.0 has them in front of the data instead.
    map: Vec<u64>,
    has_map_in_data: bool,
}

fn number(text: &str) -> io::Result<u64> {
    text.trim_end().parse().map_err(|_| io::Error::other("the map of a sparse member is malformed"))
}

impl Sparse {
    pub fn of(entry: &mut tar::Entry<impl Read>) -> io::Result<Option<Self>> {
        let mut found: Option<Self> = None;
        // A record that the tar crate cannot split is some other attribute, with a newline in its value.
        for record in entry.pax_extensions()?.into_iter().flatten().flatten() {
            let Some(key) = record.key_bytes().strip_prefix(b"GNU.sparse.") else { continue };
            let (sparse, value) =
                (found.get_or_insert_default(), String::from_utf8_lossy(record.value_bytes()));
            match key {
                b"name" => sparse.name = Some(value.into_owned()),
                b"size" | b"realsize" => sparse.size = number(&value)?,
                b"major" => sparse.has_map_in_data = number(&value)? > 0,
                b"map" | b"offset" | b"numbytes" => {
                    sparse.map.extend(value.split(',').map(number).collect::<io::Result<Vec<_>>>()?);
                }
                _ => {}
            }
        }
        Ok(found)
    }

    /// The member's content, with zeros in its holes.
    pub fn expand(self, stored: impl Read) -> io::Result<impl Read> {
        let mut stored = BufReader::new(stored);
        let map = if self.has_map_in_data { read_map(&mut stored)? } else { self.map };
        let mut extents: Vec<_> = map.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        extents.push((self.size, 0));
        extents.reverse();
        Ok(Expanded { stored, extents, position: 0 }.take(self.size))
    }
}

fn read_map(stored: &mut impl BufRead) -> io::Result<Vec<u64>> {
    let mut len = 0;
    let mut next = || {
        let mut line = String::new();
        len += stored.take(MAX_NUMBER_LEN).read_line(&mut line)? as u64;
        number(&line)
    };
    let extents = next()?;
    if extents > MAX_EXTENTS {
        return Err(io::Error::other("the map of a sparse member is implausibly large"));
    }
    let map = (0..2 * extents).map(|_| next()).collect::<io::Result<_>>()?;
    io::copy(&mut stored.take(len.next_multiple_of(BLOCK) - len), &mut io::sink())?;
    Ok(map)
}

struct Expanded<R> {
    stored: R,
    /// The offset and length of each run of data that is still to come, the next one last.
    extents: Vec<(u64, u64)>,
    position: u64,
}

impl<R: Read> Read for Expanded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end_of = |&mut (start, len): &mut (u64, u64)| start.saturating_add(len);
        while self.extents.pop_if(|extent| end_of(extent) <= self.position).is_some() {}
        let Some(extent) = self.extents.last_mut() else { return Ok(0) };
        let len = match extent.0.saturating_sub(self.position) {
            0 => self.stored.by_ref().take(end_of(extent) - self.position).read(buffer)?,
            hole => io::repeat(0).take(hole).read(buffer)?,
        };
        self.position += len as u64;
        Ok(len)
    }
}
