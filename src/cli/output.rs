//! Standard output and standard error, with colour where it is wanted.

use std::io::{self, BufWriter, Write};

use crate::Error;
use crate::report::mask::Masker;
use crate::report::render::style::{YELLOW, paint};

/// For a command that prints one result.
#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn print(text: &str) -> Result<(), Error> {
    stream(true, |out| out.write_all(text.as_bytes()))
}

/// `has_colour` is false for formats that hold no colour codes, which then need no stripping.
pub fn stream(has_colour: bool, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let stdout: Box<dyn Write> =
        if has_colour { Box::new(anstream::stdout().lock()) } else { Box::new(io::stdout().lock()) };
    let mut out = BufWriter::with_capacity(64 * 1024, stdout);
    write(&mut out).and_then(|()| out.flush()).map_err(Error::writing("standard output"))
}

pub fn json(value: &impl serde::Serialize) -> Result<(), Error> {
    stream(false, |out| {
        serde_json::to_writer_pretty(&mut *out, value)
            .map_err(io::Error::from)
            .and_then(|()| out.write_all(b"\n"))
    })
}

/// There is nowhere left to report a failure to write here.
pub fn to_stderr(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn warning(message: &str, masker: Masker) {
    to_stderr(&format!("{} {}\n", paint(YELLOW, "warning:"), masker.line(message)));
}
