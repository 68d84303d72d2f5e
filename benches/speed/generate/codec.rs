//! Compression by the usual programs, so that no input is shaped by the libraries that read it.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;

#[derive(Clone, Copy, Debug)]
pub enum Codec {
    Xz,
    Gzip,
    Zstd,
}

impl Codec {
    pub fn pack<T>(self, path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        let (program, args): (_, &[_]) = match self {
            // One thread makes one block, as sos does, which no decoder can split.
            Self::Xz => ("xz", &["-1", "-T1"]),
            Self::Gzip => ("gzip", &["-6", "-n"]),
            Self::Zstd => ("zstd", &["-1", "-q"]),
        };
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(File::create(path)?)
            .spawn()
            .map_err(|error| format!("cannot start {program}: {error}"))?;
        let mut input = BufWriter::with_capacity(1 << 16, child.stdin.take().ok_or("no pipe to compress")?);
        let written = write(&mut input).and_then(|written| input.flush().map(|()| written));
        drop(input);
        let status = child.wait()?;
        if status.success() { Ok(written?) } else { Err(format!("{program} ended with {status}").into()) }
    }
}

impl fmt::Display for Codec {
    /// The file extension.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Xz => "xz",
            Self::Gzip => "gz",
            Self::Zstd => "zst",
        })
    }
}
