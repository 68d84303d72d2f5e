//! The members of a zip.

use std::io::{self, Read, Seek};

use zip::ZipArchive;
use zip::read::{ZipReadOptions, read_zipfile_from_stream_with_options};

use super::zip_descriptor;
use crate::unpack::Member;
use crate::unpack::archive::Unpacker;

const MAX_LINK_TARGET: u64 = 4096;

/// Windows PowerShell writes its own separator.
fn member_of(archive: &Member, name: &str) -> Member {
    Member::inside(&archive.path, "!/", &name.replace('\\', "/"))
}

impl Unpacker<'_> {
    pub fn zip(&self, archive: &Member, mut content: impl Read + Seek, depth: u64) -> io::Result<()> {
        let index_error = match ZipArchive::new(&mut content) {
            Ok(zip) => return self.zip_by_index(archive, zip, depth),
            Err(error) => error,
        };
        content.rewind()?;
        self.zip_by_headers(archive, content, depth)?;
        Err(index_error.into())
    }

    fn zip_by_index(
        &self,
        archive: &Member,
        mut zip: ZipArchive<impl Read + Seek>,
        depth: u64,
    ) -> io::Result<()> {
        for index in 0..zip.len() {
            self.count_member()?;
            let member = match zip.name_for_index(index).transpose() {
                Ok(name) => member_of(archive, &name.unwrap_or_default()),
                Err(error) => {
                    self.report(archive, Err(error.into()));
                    continue;
                }
            };
            match zip.by_index(index) {
                Ok(mut file) => self.zip_entry(&member, &mut file, depth),
                Err(error) if self.visitor.wants(&member) => self.report(&member, Err(error.into())),
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// A cut zip has lost its index, but each member also has a header of its own.
    fn zip_by_headers(&self, archive: &Member, mut content: impl Read + Seek, depth: u64) -> io::Result<()> {
        loop {
            let (extent, mut options) = (zip_descriptor::find(&mut content)?, ZipReadOptions::default());
            if let Some(extent) = &extent {
                options = options.override_compressed_size(extent.len);
                options = options.override_crc(extent.checksum.unwrap_or_default());
            }
            let Some(mut file) = read_zipfile_from_stream_with_options(&mut content, options)? else {
                return Ok(());
            };
            self.count_member()?;
            self.zip_entry(&member_of(archive, &String::from_utf8_lossy(file.name_raw())), &mut file, depth);
            drop(file);
            extent.map_or(Ok(()), |extent| extent.skip(&mut content))?;
        }
    }

    fn zip_entry(&self, member: &Member, file: &mut zip::read::ZipFile<impl Read>, depth: u64) {
        if depth == 1 {
            self.visitor.progress(file.compressed_size());
        }
        if file.is_symlink() {
            let mut target = Vec::new();
            let reading = file.take(MAX_LINK_TARGET).read_to_end(&mut target);
            self.report(member, reading.map(|_| self.link(member, &String::from_utf8_lossy(&target))));
        } else if !file.is_dir() && self.visitor.wants(member) {
            self.report(member, self.descend(member, &mut self.charged(file), depth));
        }
    }
}
