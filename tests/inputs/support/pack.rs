//! Builds archives and folders from members that stay in the order given.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use tar::EntryType;
use zip::write::SimpleFileOptions;

pub const ZSTD_MAGIC: &[u8] = b"\x28\xb5\x2f\xfd";

#[derive(Clone)]
enum Content {
    File(Vec<u8>),
    Link(String),
    Special(EntryType),
}

#[derive(Clone, Default)]
pub struct Tree {
    members: Vec<(String, Content)>,
    /// The members' time in a tar, in seconds since the epoch.
    modified: u64,
}

impl Tree {
    /// The files below `folder`, named as they are from it.
    pub fn read(folder: &str) -> Self {
        let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.filter(|entry| entry.file_type().is_file()).fold(Self::default(), |tree, entry| {
            tree.file(
                entry.path().strip_prefix(folder).unwrap().to_str().unwrap(),
                fs::read(entry.path()).unwrap(),
            )
        })
    }

    fn with(mut self, name: &str, content: Content) -> Self {
        self.members.push((name.to_owned(), content));
        self
    }

    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.with(name, Content::File(content.as_ref().to_vec()))
    }

    pub fn link(self, name: &str, target: &str) -> Self {
        self.with(name, Content::Link(target.to_owned()))
    }

    /// A pipe or a device, which only a tar can hold.
    pub fn special(self, name: &str, kind: EntryType) -> Self {
        self.with(name, Content::Special(kind))
    }

    pub fn modified(self, time: &str) -> Self {
        Self { modified: time.parse::<jiff::Timestamp>().unwrap().as_second() as u64, ..self }
    }

    pub fn under(mut self, top: &str) -> Self {
        for (name, _) in &mut self.members {
            *name = format!("{top}/{name}");
        }
        self
    }

    pub fn reversed(mut self) -> Self {
        self.members.reverse();
        self
    }

    pub fn recoded(mut self, recode: impl Fn(&[u8]) -> Vec<u8>) -> Self {
        for (_, content) in &mut self.members {
            if let Content::File(bytes) = content {
                *bytes = recode(bytes);
            }
        }
        self
    }

    pub fn tar(&self) -> Vec<u8> {
        let mut tar = tar::Builder::new(Vec::new());
        for (name, content) in &self.members {
            let mut header = tar::Header::new_gnu();
            let (kind, data) = match content {
                Content::File(bytes) => (EntryType::Regular, &bytes[..]),
                Content::Link(target) => {
                    header.set_link_name_literal(target).unwrap();
                    (EntryType::Symlink, &[][..])
                }
                Content::Special(kind) => (*kind, &[][..]),
            };
            header.set_entry_type(kind);
            header.set_mode(0o644);
            header.set_mtime(self.modified);
            header.set_size(data.len() as u64);
            // The builder refuses `..` and a leading `/`, so a name that fits is written directly.
            if let Some(field) = header.as_old_mut().name.get_mut(..name.len()) {
                field.copy_from_slice(name.as_bytes());
                header.set_cksum();
                tar.append(&header, data).unwrap();
            } else {
                tar.append_data(&mut header, name, data).unwrap();
            }
        }
        tar.into_inner().unwrap()
    }

    pub fn zip(&self) -> Vec<u8> {
        let (mut zip, options) = (zip::ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        for (name, content) in &self.members {
            match content {
                Content::File(bytes) => {
                    zip.start_file(name.as_str(), options).unwrap();
                    zip.write_all(bytes).unwrap();
                }
                Content::Link(target) => zip.add_symlink(name.as_str(), target.as_str(), options).unwrap(),
                Content::Special(_) => panic!("a zip cannot hold {name}"),
            }
        }
        zip.finish().unwrap().into_inner()
    }

    /// Gives `folder` back.
    pub fn unpack(&self, folder: String) -> String {
        for (name, content) in &self.members {
            let path = Path::new(&folder).join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            match content {
                Content::File(bytes) => fs::write(path, bytes).unwrap(),
                Content::Link(target) => std::os::unix::fs::symlink(target, path).unwrap(),
                Content::Special(_) => panic!("{name} cannot be made in a folder"),
            }
        }
        folder
    }
}

fn drain(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn gzip(data: &[u8]) -> Vec<u8> {
    drain(flate2::read::GzEncoder::new(data, flate2::Compression::default()))
}

pub fn xz(data: &[u8]) -> Vec<u8> {
    drain(liblzma::read::XzEncoder::new(data, 1))
}

pub fn zstd(data: &[u8]) -> Vec<u8> {
    zstd::encode_all(data, 3).unwrap()
}

pub fn bzip2(data: &[u8]) -> Vec<u8> {
    drain(bzip2::read::BzEncoder::new(data, bzip2::Compression::fast()))
}

/// Takes off the layers that the labelled cases use.
pub fn decompress(data: Vec<u8>) -> Vec<u8> {
    match &data[..] {
        [0x1f, 0x8b, ..] => decompress(drain(flate2::read::MultiGzDecoder::new(&data[..]))),
        [0xfd, b'7', b'z', ..] => decompress(drain(liblzma::read::XzDecoder::new(&data[..]))),
        packed if packed.starts_with(ZSTD_MAGIC) => decompress(zstd::decode_all(packed).unwrap()),
        _ => data,
    }
}
