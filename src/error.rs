//! What stops a run. Damaged input does not: it is reported in coverage.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why no report could be made.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// An input does not exist or cannot be reached.
    Input {
        /// The path as given.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// Rule files do not load. The text shows each mistake at its file and line.
    Rules(String),
    /// An option has a value that cannot be used.
    Usage(String),
    /// Writing a result, or a temporary file, failed.
    Output {
        /// What was being written.
        what: String,
        /// The cause.
        source: io::Error,
    },
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Input { path: path.to_owned(), source }
    }

    pub(crate) fn writing_temporary(source: io::Error) -> Self {
        Self::writing("a temporary file (set TMPDIR to move it)")(source)
    }

    pub(crate) fn writing(what: impl fmt::Display) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Output { what: what.to_string(), source }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input { path, source } => {
                write!(f, "cannot read {}: {source}; check the path", path.display())
            }
            Self::Rules(text) | Self::Usage(text) => f.write_str(text),
            Self::Output { what, source } => {
                write!(f, "cannot write {what}: {source}; check the path and the free space")
            }
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Input { source, .. } | Self::Output { source, .. } => Some(source),
            Self::Rules(_) | Self::Usage(_) => None,
        }
    }
}
