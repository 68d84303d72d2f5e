//! Descends through the layers of one input file, and holds it to the limits.

use std::cell::Cell;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek};

use super::codec::Streams;
use super::meter::Metered;
use super::packing::{MAGIC_LEN, MAIL_HEADER_LEN, Packing, is_mail, may_start_mail};
use super::{Member, Visitor, peek};
use crate::model::coverage::Problem;
use crate::model::limits::{Limit, Limits, is_refusal, refusal};

/// Roughly what is held of a link or a problem, beside its name.
const NAME_COST: usize = 128;
const DECODED_BUFFER: usize = 128 * 1024;
const ENCRYPTED: &str =
    "encrypted with GnuPG; decrypt it with `gpg --output report.tar.xz --decrypt FILE` and give the result";

pub struct Unpacker<'a> {
    pub limits: &'a Limits,
    pub visitor: &'a dyn Visitor,
    bytes: Cell<u64>,
    members: Cell<u64>,
    files: Cell<u64>,
    /// Bytes of the nested zips and mails that are open.
    buffered: Cell<u64>,
    /// Bytes of the names of the members that were not skipped.
    listed: Cell<u64>,
}

impl<'a> Unpacker<'a> {
    pub fn new(limits: &'a Limits, visitor: &'a dyn Visitor) -> Self {
        Self {
            limits,
            visitor,
            bytes: Cell::new(0),
            members: Cell::new(0),
            files: Cell::new(0),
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

    pub fn report(&self, member: &Member, outcome: io::Result<()>) {
        let Err(error) = outcome else { return };
        self.list(member, 0);
        let message = match error.kind() {
            _ if is_refusal(&error) => error.to_string(),
            ErrorKind::OutOfMemory => "there is not enough memory to read it; lower --jobs".to_owned(),
            ErrorKind::Unsupported => format!("unsupported: {error}; unpack it and give the result"),
            _ => format!("damaged or cut short ({error}); what came before was read. Ask for a fresh copy"),
        };
        self.visitor.problem(Problem::new(&member.path, message));
    }

    pub fn charge(&self, len: u64) -> io::Result<()> {
        self.bytes.set(self.bytes.get().saturating_add(len));
        self.limits.check(Limit::Bytes, "the unpacked size", self.bytes.get())?;
        if self.visitor.cancelled() {
            return Err(refusal("reading was stopped before the end"));
        }
        Ok(())
    }

    /// Charges for the holes of a sparse member, or refuses that member alone.
    pub fn charge_ahead(&self, len: u64) -> io::Result<()> {
        self.limits.check(Limit::Bytes, "the unpacked size", self.bytes.get().saturating_add(len))?;
        self.charge(len)
    }

    /// For a format that cannot be streamed. `what` names its size in a refusal.
    pub fn buffering(
        &self,
        content: &mut dyn Read,
        what: &str,
        unpack: impl FnOnce(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (held, mut bytes) = (self.buffered.get(), Vec::new());
        let room = self.limits.max_buffer.saturating_sub(held);
        let reading = content.take(room.saturating_add(1)).read_to_end(&mut bytes);
        self.limits.check(Limit::Buffer, what, held + bytes.len() as u64)?;
        self.buffered.set(held + bytes.len() as u64);
        let outcome = unpack(&bytes);
        self.buffered.set(held);
        reading.and(outcome)
    }

    pub fn charged(&self, inner: impl Read) -> impl Read {
        Metered { inner, observe: |len| self.charge(len) }
    }

    pub fn count_member(&self) -> io::Result<()> {
        self.members.set(self.members.get() + 1);
        self.limits.check(Limit::Members, "the number of members", self.members.get())?;
        self.limits.check(Limit::Files, "the number of members to read", self.files.get())?;
        self.limits.check(Limit::Buffer, "the size of the list of members", self.listed.get())?;
        self.charge(0)
    }

    fn list(&self, member: &Member, more: usize) {
        self.listed.set(self.listed.get() + (member.path.len() + NAME_COST + more) as u64);
    }

    pub fn link(&self, member: &Member, target: &str) {
        self.list(member, target.len());
        self.visitor.link(member, target);
    }

    fn file(&self, member: &Member, content: &mut dyn Read) -> io::Result<()> {
        self.list(member, 0);
        self.files.set(self.files.get() + 1);
        self.visitor.file(member, content)
    }

    pub fn decoded(&self, member: &Member, decoder: impl Read, depth: u64) -> io::Result<()> {
        self.descend(member, &mut BufReader::with_capacity(DECODED_BUFFER, self.charged(decoder)), depth)
    }

    pub fn descend(&self, member: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        let mut content = peek(content, MAGIC_LEN);
        match Packing::of(content.head()) {
            Packing::Plain if depth < self.limits.max_depth && may_start_mail(content.head()) => {
                let mut content = peek(&mut content, MAIL_HEADER_LEN);
                match is_mail(content.head()) {
                    true => self.mailbox(member, &mut content, depth + 1),
                    false => self.file(member, &mut content),
                }
            }
            Packing::Plain => self.file(member, &mut content),
            Packing::Encrypted => Err(refusal(ENCRYPTED)),
            Packing::Unsupported(kind) => {
                Err(refusal(format!("unsupported: packed with {kind}; unpack it and give the result")))
            }
            _ if depth >= self.limits.max_depth => {
                Err(refusal(self.limits.exceeded(Limit::Depth, "the nesting of archives")))
            }
            Packing::Compressed(codec) => {
                self.decoded(member, Streams::new(codec, content, self.limits)?, depth + 1)
            }
            Packing::Tar => self.tar(member, &mut content, depth + 1),
            Packing::Zip => self.buffering(&mut content, "the size of a nested zip", |bytes| {
                self.zip(member, Cursor::new(bytes), depth + 1)
            }),
        }
    }
}
