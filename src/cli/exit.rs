//! Exit codes, and the conditions that choose among them.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    Failed = 1,
    Usage = 2,
    NothingFound = 3,
}

impl Exit {
    pub fn after_reading(understood: bool) -> Self {
        if understood { Self::Done } else { Self::NothingFound }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FailOn {
    /// A root cause is established
    RootCause,
    /// There is any finding but a note
    Finding,
    /// Part of the input could not be read
    Incomplete,
}

impl FailOn {
    pub fn holds(self, root_causes: usize, findings: usize, complete: bool) -> bool {
        match self {
            Self::RootCause => root_causes > 0,
            Self::Finding => findings > 0,
            Self::Incomplete => !complete,
        }
    }
}
