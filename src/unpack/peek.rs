//! A look at the first bytes of a stream.

use std::io::{self, Cursor, Read};

/// Up to `len` bytes from the start of `reader`. A failure is left for the next read to meet again.
pub fn peek(reader: &mut dyn Read, len: usize) -> Peeked<'_> {
    let mut head = Vec::with_capacity(len);
    let failure = reader.take(len as u64).read_to_end(&mut head).err();
    Peeked { head: Cursor::new(head), failure, rest: reader }
}

/// A reader whose first bytes can be looked at.
pub struct Peeked<'a> {
    head: Cursor<Vec<u8>>,
    failure: Option<io::Error>,
    rest: &'a mut dyn Read,
}

impl Peeked<'_> {
    pub fn head(&self) -> &[u8] {
        self.head.get_ref()
    }
}

impl Read for Peeked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.head.read(buffer)? {
            0 => self.failure.take().map_or_else(|| self.rest.read(buffer), Err),
            len => Ok(len),
        }
    }
}
