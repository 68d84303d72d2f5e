//! A zip that was written to a pipe gives the size of each member only after its data, and in the index at its end.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const DESCRIPTOR: &[u8] = b"PK\x07\x08";
const HAS_DESCRIPTOR: u8 = 8;
/// The signature, the checksum and the low half of the packed size.
const TELLING_LEN: usize = 12;

/// The packed data of one member.
pub struct Extent {
    pub len: u64,
    /// `None` if the file ends within the member.
    pub checksum: Option<u32>,
    /// Where the descriptor starts.
    pub end: u64,
}

/// The extent of the member that starts here, if its header leaves that open. The position stays.
pub fn find(content: &mut (impl Read + Seek)) -> io::Result<Option<Extent>> {
    let (start, mut header) = (content.stream_position()?, [0; 30]);
    content.read_exact(&mut header)?;
    let field = |at: usize| u64::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let extent = if header.starts_with(LOCAL_HEADER) && header[6] & HAS_DESCRIPTOR != 0 {
        let data = content.seek(SeekFrom::Current((field(26) + field(28)) as i64))?;
        let (len, checksum) = measure(content)?;
        Some(Extent { len, checksum, end: data + len })
    } else {
        None
    };
    content.seek(SeekFrom::Start(start))?;
    Ok(extent)
}

/// A descriptor is told from data that looks like one by stating its own distance from the start.
fn measure(data: &mut impl Read) -> io::Result<(u64, Option<u32>)> {
    let (mut window, mut read) = (0_u128, 0_u64);
    for byte in BufReader::new(data).bytes() {
        (window, read) = (window >> 8 | u128::from(byte?) << (8 * (TELLING_LEN - 1)), read + 1);
        let len = read.saturating_sub(TELLING_LEN as u64);
        if window.to_le_bytes().starts_with(DESCRIPTOR) && (window >> 64) as u32 == len as u32 {
            return Ok((len, Some((window >> 32) as u32)));
        }
    }
    Ok((read, None))
}

impl Extent {
    /// Moves to what follows the descriptor, which is longer in zip64.
    pub fn skip(&self, content: &mut (impl Read + Seek)) -> io::Result<()> {
        let mut next = [0; 2];
        content.seek(SeekFrom::Start(self.end + 16))?;
        content.read_exact(&mut next)?;
        content.seek(SeekFrom::Start(self.end + if &next == b"PK" { 16 } else { 24 })).map(drop)
    }
}
