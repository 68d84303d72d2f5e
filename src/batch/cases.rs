//! Which cases a batch has, what they are called, and whether one has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::Error;
use crate::history::resolution;
use crate::history::signature::hash;
use crate::model::quote::head;
use crate::report::mask::Masker;
use crate::resolve::members::selection::is_resolution;

/// Leaves room for an extension within the usual limit of 255 bytes.
const MAX_NAME: usize = 200;

#[derive(Debug)]
pub struct BatchCase {
    /// Unique in the batch, and safe as a file name.
    pub name: String,
    pub path: PathBuf,
}

/// One of `count` stable shares of the cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    index: u64,
    pub count: NonZeroU64,
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        numbers
            .map(|(index, count)| Self { index, count })
            .filter(|shard| shard.index < shard.count.get())
            .ok_or("write it as I/N with I from 0 to N-1, such as 0/4")
    }
}

impl Shard {
    /// By the name alone, so that adding a case moves no other.
    pub fn of(name: &str, count: NonZeroU64) -> Self {
        Self { index: hash(name) % count, count }
    }

    pub fn holds(self, name: &str) -> bool {
        Self::of(name, self.count) == self
    }
}

/// The entries of `folder`, but for hidden ones, pipes, a resolution and the folder of results.
pub fn in_folder(folder: &Path, out: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .map_err(Error::reading(folder))?;
    let (real_folder, real_out) =
        (folder.canonicalize().map_err(Error::reading(folder))?, out.canonicalize().ok());
    if real_out.as_ref() == Some(&real_folder) {
        return Err(Error::Usage(format!(
            "the results would be taken for cases; give --out a folder other than {}",
            folder.display()
        )));
    }
    let is_case = |entry: &fs::DirEntry| {
        let is_special =
            entry.path().metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
        let holds_results =
            real_out.as_ref().is_some_and(|out| out.starts_with(real_folder.join(entry.file_name())));
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with('.') && !is_resolution(&name) && !is_special && !holds_results
    };
    Ok(entries.into_iter().filter(is_case).map(|entry| entry.path()).collect())
}

/// One path a line; blank lines and `#` comments are skipped.
pub fn in_list(list: &Path) -> Result<Vec<PathBuf>, Error> {
    let text = if list.as_os_str() == "-" {
        std::io::read_to_string(std::io::stdin())
    } else {
        fs::read_to_string(list)
    }
    .map_err(Error::reading(list))?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(PathBuf::from)
        .collect())
}

/// Cases in the order of their names. A name that is unsafe or not unique gets a hash of its path.
pub fn named(paths: Vec<PathBuf>, masker: Masker) -> Vec<BatchCase> {
    let mut by_name: BTreeMap<String, BTreeSet<PathBuf>> = BTreeMap::new();
    for path in paths {
        let name = resolution::ticket_of(&path).and_then(Path::file_name).or(path.file_name());
        by_name.entry(name.unwrap_or_default().to_string_lossy().into_owned()).or_default().insert(path);
    }
    let mut cases = Vec::new();
    for (name, paths) in by_name {
        let safe = head(&masker.line(&name), MAX_NAME).to_owned();
        let is_plain = paths.len() == 1 && safe == name && !name.is_empty();
        cases.extend(paths.into_iter().map(|path| {
            let hash = || format!("{:x}", Sha256::digest(path.as_os_str().as_encoded_bytes()));
            BatchCase {
                name: if is_plain { safe.clone() } else { format!("{safe}-{}", &hash()[..12]) },
                path,
            }
        }));
    }
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    cases
}

impl BatchCase {
    /// Changes with `setup` and with the path, size or times of any file of the case. No content is read.
    pub fn stamp(&self, setup: &str) -> String {
        let mut stamp = Sha256::new_with_prefix(setup);
        let beside = resolution::ticket_of(&self.path).and_then(resolution::file_in);
        let roots = std::iter::once(&self.path).chain(&beside);
        for entry in roots.flat_map(|root| WalkDir::new(root).sort_by_file_name()).flatten() {
            stamp.update(entry.path().as_os_str().as_encoded_bytes());
            let metadata = if entry.depth() == 0 {
                entry.path().metadata().ok()
            } else {
                entry.path().symlink_metadata().ok()
            };
            if let Some(metadata) = metadata.filter(|metadata| !metadata.is_dir()) {
                stamp.update(format!(
                    "\0{} {:?} {}\0",
                    metadata.len(),
                    metadata.modified().ok(),
                    changed_at(&metadata)
                ));
            }
        }
        format!("{:x}", stamp.finalize())
    }
}

/// Unlike the time of modification, this cannot be set back by a copy that keeps times.
#[cfg(unix)]
fn changed_at(metadata: &fs::Metadata) -> String {
    use std::os::unix::fs::MetadataExt;
    format!("{}.{}", metadata.ctime(), metadata.ctime_nsec())
}

#[cfg(not(unix))]
fn changed_at(_: &fs::Metadata) -> String {
    String::new()
}
