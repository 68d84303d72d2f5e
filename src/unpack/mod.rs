//! Paths and bytes to a stream of members. Nothing is written to disk, and no link is followed.

mod archive;
mod codec;
mod folder;
mod meter;
mod peek;
mod tar;
mod zip;

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use crate::model::coverage::Problem;
use crate::model::limits::Limits;
use archive::Unpacker;
pub use peek::peek;

/// Something to analyse.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// A file or a folder.
    Path(PathBuf),
    /// Standard input, cited as `-`.
    Stdin,
    /// A file that is already in memory.
    Bytes {
        /// What citations call it.
        name: String,
        /// Its content, packed or not.
        data: Vec<u8>,
    },
}

impl<P: AsRef<Path>> From<P> for Input {
    fn from(path: P) -> Self {
        Self::Path(path.as_ref().to_owned())
    }
}

/// A file at any depth of an input.
#[derive(Clone, Debug)]
pub struct Member {
    /// As cited.
    pub path: String,
    /// Where the name inside its archive or folder argument starts in `path`.
    pub name_start: usize,
    /// The user named this file, rather than something that holds it.
    pub explicit: bool,
    /// Seconds since the epoch, from a tar header.
    pub modified: Option<i64>,
}

impl Member {
    fn explicit(path: &str) -> Self {
        let name_start = path.rfind('/').map_or(0, |slash| slash + 1);
        Self { path: path.to_owned(), name_start, explicit: true, modified: None }
    }

    pub fn inside(container: &str, separator: &str, name: &str) -> Self {
        let path = format!("{container}{separator}{}", name.trim_start_matches("./"));
        Self { path, name_start: container.len() + separator.len(), explicit: false, modified: None }
    }

    pub fn name(&self) -> &str {
        &self.path[self.name_start..]
    }
}

/// Receives what an input holds, from several threads at once.
pub trait Visitor: Sync {
    /// Asked before a member is opened. A refused archive is not looked into.
    fn wants(&self, member: &Member) -> bool;
    /// `content` is decompressed.
    fn file(&self, member: &Member, content: &mut dyn Read) -> io::Result<()>;
    fn link(&self, _member: &Member, _target: &str) {}
    fn special_file(&self, _member: &Member) {}
    fn problem(&self, problem: Problem);
    /// Bytes of input were read, before any decoding.
    fn progress(&self, _bytes: u64) {}
    /// True stops all reading.
    fn cancelled(&self) -> bool {
        false
    }
}

/// Hands every member of `input` to `visitor`. Damage becomes a problem and never stops the rest.
pub fn visit(input: &Input, limits: &Limits, visitor: &dyn Visitor) {
    match input {
        Input::Path(path) if path.is_dir() => folder::visit(path, limits, visitor),
        Input::Path(path) => visit_file(path, &Member::explicit(&path.to_string_lossy()), limits, visitor),
        Input::Stdin => Unpacker::new(limits, visitor).stream(&Member::explicit("-"), &mut io::stdin()),
        Input::Bytes { name, data } => {
            Unpacker::new(limits, visitor).seekable(&Member::explicit(name), Cursor::new(data));
        }
    }
}

/// Visits a file that is in memory as if it lay in a folder.
pub fn visit_member(member: &Member, data: &[u8], limits: &Limits, visitor: &dyn Visitor) {
    if visitor.wants(member) {
        Unpacker::new(limits, visitor).seekable(member, Cursor::new(data));
    }
}

fn visit_file(path: &Path, member: &Member, limits: &Limits, visitor: &dyn Visitor) {
    if !visitor.wants(member) {
        return;
    }
    let unpacker = Unpacker::new(limits, visitor);
    match File::open(path) {
        Ok(file) if file.metadata().is_ok_and(|metadata| metadata.is_file()) => {
            unpacker.seekable(member, file)
        }
        Ok(mut pipe) => unpacker.stream(member, &mut pipe),
        Err(error) => visitor.problem(unreadable(&member.path, &error)),
    }
}

fn unreadable(path: &str, error: &dyn std::error::Error) -> Problem {
    Problem::new(path, format!("cannot be opened: {error}; check its permissions"))
}
