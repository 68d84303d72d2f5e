//! The members of a tar, and of any that were joined to it.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use super::sparse::Sparse;
use crate::model::limits::{is_refusal, refusal};
use crate::unpack::Member;
use crate::unpack::archive::Unpacker;
use crate::unpack::codec::TRAILING_DATA;
use crate::unpack::meter::Metered;
use crate::unpack::packing::Packing;
use crate::unpack::peek::peek;

const BLOCK: usize = 512;
/// The tar crate holds long names and PAX records in memory whatever their size.
const MAX_TAR_HEADER: u64 = 1 << 20;

fn at(error: io::Error, place: &str) -> io::Error {
    if is_refusal(&error) { error } else { io::Error::new(error.kind(), format!("at {place}: {error}")) }
}

/// A stream that skips by reading. The tar crate's own way clears a large buffer for every member.
struct Forward<R> {
    inner: R,
    position: u64,
}

impl<R: Read> Read for Forward<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect(|&len| self.position += len as u64)
    }
}

impl<R: Read> Seek for Forward<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(ahead @ 0..) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        let (mut left, mut block) = (ahead as u64, [0; BLOCK]);
        while left > 0 {
            match self.read(&mut block[..left.min(BLOCK as u64) as usize])? {
                0 => return Err(io::Error::other("unexpected EOF during skip")),
                len => left -= len as u64,
            }
        }
        Ok(self.position)
    }
}

impl Unpacker<'_> {
    pub fn tar(&self, archive: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        self.tar_members(archive, content, depth)?;
        // Reading to the end also makes the codec verify its checksum.
        loop {
            let mut next = peek(content, BLOCK);
            let is_blank = next.head().iter().all(|&byte| byte == 0);
            match Packing::of(next.head()) {
                Packing::Tar => self.tar_members(archive, &mut next, depth)?,
                Packing::Plain if is_blank && next.head().len() == BLOCK => {}
                Packing::Plain if is_blank => {
                    return io::copy(&mut next, &mut io::sink())
                        .map(drop)
                        .map_err(|error| at(error, "its end"));
                }
                Packing::Plain => return Err(refusal(TRAILING_DATA)),
                _ => return self.descend(archive, &mut next, depth),
            }
        }
    }

    /// Reads up to the first end marker.
    fn tar_members(&self, archive: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        let (header_room, ended) = (Cell::new(None::<u64>), Cell::new(false));
        let observe = |len| {
            ended.set(len == 0);
            let Some(room) = header_room.get() else { return Ok(()) };
            let left =
                room.checked_sub(len).ok_or_else(|| io::Error::other("a tar header is implausibly large"))?;
            header_room.set(Some(left));
            Ok(())
        };
        let mut tar = tar::Archive::new(Forward { inner: Metered { inner: content, observe }, position: 0 });
        let mut entries = tar.entries_with_seek()?;
        let (mut last, mut unread) = (String::from("its start"), 0);
        loop {
            header_room.set(Some(MAX_TAR_HEADER.saturating_add(unread)));
            let Some(entry) = entries.next() else { break };
            header_room.set(None);
            let mut entry = entry.map_err(|error| at(error, &last))?;
            self.count_member()?;
            let sparse =
                if entry.header().entry_type().is_file() { Sparse::of(&mut entry) } else { Ok(None) };
            let mut sparse = sparse.map_err(|error| at(error, &last))?;
            let name = sparse.as_mut().and_then(|sparse| sparse.name.take());
            last = name.unwrap_or_else(|| String::from_utf8_lossy(&entry.path_bytes()).into_owned());
            let member = Member::inside(&archive.path, "!/", &last);
            unread = self.tar_entry(member, &mut entry, sparse, depth).map_err(|error| at(error, &last))?;
        }
        if ended.get() {
            return Err(at(io::Error::other("the archive has no end marker"), &last));
        }
        Ok(())
    }

    /// Gives the most bytes of the entry that are left for the tar crate to skip.
    fn tar_entry(
        &self,
        mut member: Member,
        entry: &mut tar::Entry<impl Read>,
        sparse: Option<Sparse>,
        depth: u64,
    ) -> io::Result<u64> {
        let kind = entry.header().entry_type();
        let stored = if kind.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
        member.modified = entry.header().mtime().ok().and_then(|seconds| seconds.try_into().ok());
        if stored > self.limits.max_bytes {
            self.charge(stored)?;
        }
        let mut outcome = Ok(());
        if let Some(target) = entry.link_name_bytes().filter(|_| kind.is_symlink()) {
            self.link(&member, &String::from_utf8_lossy(&target));
        } else if let Some(target) = entry.link_name_bytes().filter(|_| kind.is_hard_link()) {
            // Its target is named from the top of the archive.
            let to_top = "../".repeat(member.name().matches('/').count());
            self.link(&member, &format!("{to_top}{}", String::from_utf8_lossy(&target)));
        } else if kind.is_fifo() || kind.is_block_special() || kind.is_character_special() {
            self.visitor.special_file(&member);
        } else if (kind.is_file() || kind.is_gnu_sparse() || kind.is_contiguous())
            && self.visitor.wants(&member)
        {
            let holes = sparse.as_ref().map_or(entry.size(), |sparse| sparse.size).saturating_sub(stored);
            outcome = self.charge_ahead(holes).and_then(|()| match sparse {
                Some(sparse) => self.descend(&member, &mut sparse.expand(&mut *entry)?, depth),
                None => self.descend(&member, entry, depth),
            });
        }
        // If the archive itself is broken this fails too, and the damage is reported once, for the archive.
        // Draining a sparse entry would spell out its holes, which can be terabytes.
        if !kind.is_gnu_sparse() {
            io::copy(entry, &mut io::sink())?;
        }
        self.charge(0)?;
        self.report(&member, outcome);
        Ok(if kind.is_gnu_sparse() { stored } else { 0 })
    }
}
