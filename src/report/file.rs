//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Once, PoisonError, RwLock};

use crate::Error;

/// Held for reading while a temporary file exists, so that an interrupt waits for it to be renamed or removed.
static WRITING: RwLock<()> = RwLock::new(());
static HANDLER: Once = Once::new();
const INTERRUPTED: i32 = 130;

/// The start of the name of a file that is still being written.
pub const UNFINISHED: &str = ".unfinished-";

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    HANDLER.call_once(|| {
        // Without a handler an interrupt can only leave the temporary file behind.
        let _ = ctrlc::set_handler(|| {
            let _no_more_files = WRITING.write();
            std::process::exit(INTERRUPTED);
        });
    });
    replace(path, bytes).map_err(Error::writing(path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe must be written to, not replaced.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let _writing = WRITING.read().unwrap_or_else(PoisonError::into_inner);
    // Made as any other file, so that the user's umask decides who can read it.
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    existing.map_or(Ok(()), |metadata| file.as_file().set_permissions(metadata.permissions()))?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
