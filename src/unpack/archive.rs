//! Descends through the layers of one input file, and holds it to the limits.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Seek};

use super::codec::{MAGIC_LEN, Packing};
use super::meter::Metered;
use super::{Member, Visitor, peek};
use crate::model::coverage::Problem;
use crate::model::limits::{Limit, Limits, is_refusal, refusal};

/// Roughly what is held of a scanned member or a link, beside its name.
const FILE_COST: usize = 2048;
const LINK_COST: usize = 128;
const DECODED_BUFFER: usize = 128 * 1024;
const ENCRYPTED: &str =
    "encrypted with GnuPG; decrypt it with `gpg --output report.tar.xz --decrypt FILE` and give the result";

pub struct Unpacker<'a> {
    pub limits: &'a Limits,
    pub visitor: &'a dyn Visitor,
    bytes: Cell<u64>,
    members: Cell<u64>,
    /// Bytes of the nested zips that are open.
    pub buffered: Cell<u64>,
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

    pub fn report(&self, member: &Member, outcome: io::Result<()>) {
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

    pub fn charge(&self, len: u64) -> io::Result<()> {
        self.bytes.set(self.bytes.get().saturating_add(len));
        self.limits.check(Limit::Bytes, "the unpacked size", self.bytes.get())?;
        if self.visitor.cancelled() {
            return Err(refusal("reading was stopped before the end"));
        }
        Ok(())
    }

    pub fn charged(&self, inner: impl Read) -> impl Read {
        Metered { inner, observe: |len| self.charge(len) }
    }

    pub fn count_member(&self) -> io::Result<()> {
        self.members.set(self.members.get() + 1);
        self.limits.check(Limit::Members, "the number of members", self.members.get())?;
        self.limits.check(Limit::Buffer, "the size of the list of members", self.listed.get())?;
        self.charge(0)
    }

    fn list(&self, member: &Member, cost: usize) {
        self.listed.set(self.listed.get() + (member.path.len() + cost) as u64);
    }

    pub fn link(&self, member: &Member, target: &str) {
        self.list(member, LINK_COST + target.len());
        self.visitor.link(member, target);
    }

    pub fn descend(&self, member: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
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
}
