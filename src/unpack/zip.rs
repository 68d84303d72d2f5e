//! The members of a zip.

use std::io::{self, Cursor, Read, Seek};

use super::Member;
use super::archive::Unpacker;
use crate::model::limits::{Limit, refusal};

const MAX_LINK_TARGET: u64 = 4096;

impl Unpacker<'_> {
    pub fn nested_zip(&self, member: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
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

    pub fn zip(&self, archive: &Member, mut content: impl Read + Seek, depth: u64) -> io::Result<()> {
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
