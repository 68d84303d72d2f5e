//! Descends through the layers of one input file.

use std::cell::Cell;
use std::io::{self, BufReader, Cursor, Read, Seek};

use super::codec::{MAGIC_LEN, Packing};
use super::meter::Metered;
use super::{Member, Visitor, peek};
use crate::model::coverage::Problem;
use crate::model::limits::{Limit, Limits, is_refusal, refusal};

/// The tar crate holds long names and PAX records in memory whatever their size.
const MAX_TAR_HEADER: u64 = 1 << 20;
const MAX_LINK_TARGET: u64 = 4096;
/// Roughly what is held of a scanned member or a link, beside its name.
const FILE_COST: usize = 2048;
const LINK_COST: usize = 128;
const DECODED_BUFFER: usize = 128 * 1024;
const ENCRYPTED: &str =
    "encrypted with GnuPG; decrypt it with `gpg --output report.tar.xz --decrypt FILE` and give the result";

pub struct Unpacker<'a> {
    limits: &'a Limits,
    visitor: &'a dyn Visitor,
    bytes: Cell<u64>,
    members: Cell<u64>,
    /// Bytes of the nested zips that are open.
    buffered: Cell<u64>,
    /// Bytes held of the members that were not skipped.
    listed: Cell<u64>,
}

impl<'a> Unpacker<'a> {
    pub fn new(limits: &'a Limits, visitor: &'a dyn Visitor) -> Self {
        Self {
            limits,
            visitor,
            bytes: Cell::new(0),
            members: Cell::new(0),
            buffered: Cell::new(0),
            listed: Cell::new(0),
        }
    }

    /// A zip's index is at its end, so one that can be sought needs no buffering.
    pub fn seekable(&self, member: &Member, mut file: impl Read + Seek) {
        let is_zip = Packing::of(peek(&mut file, 4).head()) == Packing::Zip;
        match file.rewind() {
            Ok(()) if is_zip => self.report(member, self.zip(member, BufReader::new(file), 1)),
            Ok(()) => self.stream(member, &mut file),
            failure => self.report(member, failure),
        }
    }

    pub fn stream(&self, member: &Member, content: &mut dyn Read) {
        let observe = |len| {
            self.visitor.progress(len);
            self.charge(0)
        };
        self.report(member, self.descend(member, &mut Metered { inner: content, observe }, 0));
    }

    fn report(&self, member: &Member, outcome: io::Result<()>) {
        let Err(error) = outcome else { return };
        self.list(member, FILE_COST);
        let message = match is_refusal(&error) {
            true => error.to_string(),
            false => {
                format!("damaged or cut short ({error}); what came before was read. Ask for a fresh copy")
            }
        };
        self.visitor.problem(Problem::new(&member.path, message));
    }

    fn charge(&self, len: u64) -> io::Result<()> {
        self.bytes.set(self.bytes.get().saturating_add(len));
        self.limits.check(Limit::Bytes, "the unpacked size", self.bytes.get())?;
        if self.visitor.cancelled() {
            return Err(refusal("reading was stopped before the end"));
        }
        Ok(())
    }

    fn charged(&self, inner: impl Read) -> impl Read {
        Metered { inner, observe: |len| self.charge(len) }
    }

    fn count_member(&self) -> io::Result<()> {
        self.members.set(self.members.get() + 1);
        self.limits.check(Limit::Members, "the number of members", self.members.get())?;
        self.limits.check(Limit::Buffer, "the size of the list of members", self.listed.get())?;
        self.charge(0)
    }

    fn list(&self, member: &Member, cost: usize) {
        self.listed.set(self.listed.get() + (member.path.len() + cost) as u64);
    }

    fn link(&self, member: &Member, target: &str) {
        self.list(member, LINK_COST + target.len());
        self.visitor.link(member, target);
    }

    fn descend(&self, member: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        let mut content = peek(content, MAGIC_LEN);
        match Packing::of(content.head()) {
            Packing::Plain => {
                self.list(member, FILE_COST);
                self.visitor.file(member, &mut content)
            }
            Packing::Encrypted => Err(refusal(ENCRYPTED)),
            Packing::Unsupported(kind) => {
                Err(refusal(format!("a {kind} archive, which cannot be read; unpack it and give the folder")))
            }
            _ if depth >= self.limits.max_depth => {
                Err(refusal(self.limits.exceeded(Limit::Depth, "the nesting of archives")))
            }
            Packing::Compressed(codec) => {
                let decoder = self.charged(codec.decoder(content, self.limits)?);
                self.descend(member, &mut BufReader::with_capacity(DECODED_BUFFER, decoder), depth + 1)
            }
            Packing::Tar => self.tar(member, &mut content, depth + 1),
            Packing::Zip => self.nested_zip(member, &mut content, depth + 1),
        }
    }

    fn tar(&self, archive: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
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

    fn nested_zip(&self, member: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        let held = self.buffered.get();
        let room = self.limits.max_buffer.saturating_sub(held);
        let mut bytes = Vec::new();
        let reading = content.take(room.saturating_add(1)).read_to_end(&mut bytes);
        self.limits.check(Limit::Buffer, "the size of a nested zip", held + bytes.len() as u64)?;
        self.buffered.set(held + bytes.len() as u64);
        let outcome = self.zip(member, Cursor::new(bytes), depth);
        self.buffered.set(held);
        reading.and(outcome)
    }

    fn zip(&self, archive: &Member, mut content: impl Read + Seek, depth: u64) -> io::Result<()> {
        let index_error = match zip::ZipArchive::new(&mut content) {
            Ok(mut zip) => {
                for index in 0..zip.len() {
                    self.count_member()?;
                    let name = zip.name_for_index(index).and_then(Result::ok).unwrap_or_default();
                    let member = Member::inside(&archive.path, "!/", &name);
                    match zip.by_index(index) {
                        Ok(mut file) => self.zip_entry(&member, &mut file, depth),
                        Err(error) => self.report(
                            &member,
                            Err(refusal(format!(
                                "cannot be read ({error}); unpack the zip and give the folder"
                            ))),
                        ),
                    }
                }
                return Ok(());
            }
            Err(error) => error,
        };
        // A cut zip has lost its index, but each member also has a header of its own.
        content.rewind()?;
        while let Ok(Some(mut file)) = zip::read::read_zipfile_from_stream(&mut content) {
            self.count_member()?;
            let member = Member::inside(&archive.path, "!/", &String::from_utf8_lossy(file.name_raw()));
            self.zip_entry(&member, &mut file, depth);
        }
        Err(index_error.into())
    }

    fn zip_entry(&self, member: &Member, file: &mut zip::read::ZipFile<impl Read>, depth: u64) {
        if depth == 1 {
            self.visitor.progress(file.compressed_size());
        }
        if file.is_symlink() {
            let mut target = String::new();
            if file.take(MAX_LINK_TARGET).read_to_string(&mut target).is_ok() {
                self.link(member, &target);
            }
        } else if !file.is_dir() && self.visitor.wants(member) {
            self.report(member, self.descend(member, &mut self.charged(file), depth));
        }
    }
}
