//! A reader that counts and bounds what passes through it.

use std::io::{self, Read};

/// Shows `observe` the length of every read, zero at the end; its error stops the reading.
pub struct Metered<R, F> {
    pub inner: R,
    pub observe: F,
}

impl<R: Read, F: FnMut(u64) -> io::Result<()>> Read for Metered<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        let len = self.inner.read(buffer)?;
        (self.observe)(len as u64)?;
        Ok(len)
    }
}
