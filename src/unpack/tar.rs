//! The members of a tar.

use std::cell::Cell;
use std::io::{self, Read};

use super::Member;
use super::archive::Unpacker;
use super::meter::Metered;
use crate::model::limits::is_refusal;

/// The tar crate holds long names and PAX records in memory whatever their size.
const MAX_TAR_HEADER: u64 = 1 << 20;

impl Unpacker<'_> {
    pub fn tar(&self, archive: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        let (header_room, ended) = (Cell::new(None::<u64>), Cell::new(false));
        let observe = |len| {
            ended.set(len == 0);
            let Some(room) = header_room.get() else { return Ok(()) };
            let left =
                room.checked_sub(len).ok_or_else(|| io::Error::other("a tar header is implausibly large"))?;
            header_room.set(Some(left));
            Ok(())
        };
        let mut tar = tar::Archive::new(Metered { inner: &mut *content, observe });
        let mut entries = tar.entries()?;
        let mut last = String::from("its start");
        let at = |error: io::Error, last: &str| match is_refusal(&error) {
            true => error,
            false => io::Error::new(error.kind(), format!("at {last}: {error}")),
        };
        loop {
            header_room.set(Some(MAX_TAR_HEADER));
            let Some(entry) = entries.next() else { break };
            header_room.set(None);
            let mut entry = entry.map_err(|error| at(error, &last))?;
            self.count_member()?;
            last = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            self.tar_entry(Member::inside(&archive.path, "!/", &last), &mut entry, depth)
                .map_err(|error| at(error, &last))?;
        }
        if ended.get() {
            return Err(at(io::Error::other("the archive has no end marker"), &last));
        }
        // Reading to the end makes the codec verify its checksum.
        io::copy(content, &mut io::sink()).map(drop).map_err(|error| at(error, "its end"))
    }

    fn tar_entry(&self, mut member: Member, entry: &mut tar::Entry<impl Read>, depth: u64) -> io::Result<()> {
        let kind = entry.header().entry_type();
        member.modified = entry.header().mtime().ok().and_then(|seconds| seconds.try_into().ok());
        // A sparse member is larger than the bytes that carry it; any other this large is refused unread.
        if kind.is_gnu_sparse() || entry.size() > self.limits.max_bytes {
            self.charge(entry.size())?;
        }
        let mut outcome = Ok(());
        if let Some(target) = entry.link_name_bytes().filter(|_| kind.is_symlink()) {
            self.link(&member, &String::from_utf8_lossy(&target));
        } else if kind.is_file() || kind.is_gnu_sparse() || kind.is_contiguous() {
            if self.visitor.wants(&member) {
                outcome = self.descend(&member, entry, depth);
            }
        } else if kind.is_fifo() || kind.is_block_special() || kind.is_character_special() {
            self.visitor.special_file(&member);
        }
        // If the archive itself is broken this fails too, and the damage is reported once, for the archive.
        io::copy(entry, &mut io::sink())?;
        self.charge(0)?;
        self.report(&member, outcome);
        Ok(())
    }
}
