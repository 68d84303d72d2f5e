//! A folder of mixed cases, each named for what a batch should find in it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::logs::{self, Host};
use super::{Codec, PLANTED_RULE, sosreport};
use crate::Result;

const DAMAGED_EVERY: u64 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Healthy,
    Faulty,
    Damaged,
}

impl Condition {
    pub fn from_name(case: &str) -> Option<Self> {
        [Self::Healthy, Self::Faulty, Self::Damaged].into_iter().find(|kind| case.contains(kind.word()))
    }

    pub fn planted_rule(self) -> Option<&'static str> {
        (self == Self::Faulty).then_some(PLANTED_RULE)
    }

    fn word(self) -> &'static str {
        match self {
            Self::Healthy => "healthy",
            Self::Faulty => "faulty",
            Self::Damaged => "damaged",
        }
    }
}

pub fn write(folder: &Path, count: u64, rng: &mut Rng) -> Result<()> {
    fs::create_dir(folder)?;
    for number in 1..=count {
        let condition = match number % DAMAGED_EVERY {
            0 => Condition::Damaged,
            _ if rng.bool() => Condition::Faulty,
            _ => Condition::Healthy,
        };
        let host = Host::new(number, condition == Condition::Faulty, rng);
        let case = folder.join(format!("{number:04}-{}", condition.word()));
        match condition {
            Condition::Damaged => damaged(&case, &host, rng)?,
            _ => intact(&case, &host, rng)?,
        }
    }
    Ok(())
}

fn intact(case: &Path, host: &Host, rng: &mut Rng) -> Result<()> {
    let bytes = rng.u64(200_000..3_000_000);
    match rng.u8(..10) {
        0..3 => plain(&case.with_extension("txt"), |out| logs::paste(out, host)),
        3 => plain(&case.with_extension("log"), |out| logs::syslog(out, host, bytes / 4)),
        4 => Codec::Gzip.pack(&case.with_extension("log.gz"), |out| logs::syslog(out, host, bytes)).map(drop),
        5 => {
            fs::create_dir(case)?;
            plain(&case.join("paste.txt"), |out| logs::paste(out, host))?;
            bundle(&case.join("sosreport"), host, bytes, rng).map(drop)
        }
        _ => bundle(case, host, bytes, rng).map(drop),
    }
}

fn damaged(case: &Path, host: &Host, rng: &mut Rng) -> Result<()> {
    let path = bundle(case, host, 1_000_000, rng)?;
    let mut bytes = fs::read(&path)?;
    let place = rng.usize(bytes.len() / 4..bytes.len() * 3 / 4);
    match rng.u8(..5) {
        0 | 1 => bytes.truncate(place),
        2 => rng.fill(&mut bytes[place..place + 64]),
        3 => rng.fill(&mut bytes),
        _ => bytes.clear(),
    }
    Ok(fs::write(path, bytes)?)
}

fn plain(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<u64>) -> Result<()> {
    let mut content = Vec::new();
    write(&mut content)?;
    Ok(fs::write(path, content)?)
}

fn bundle(stem: &Path, host: &Host, bytes: u64, rng: &mut Rng) -> Result<PathBuf> {
    let codec = [Codec::Xz, Codec::Xz, Codec::Gzip, Codec::Zstd][rng.usize(..4)];
    let path = stem.with_extension(format!("tar.{codec}"));
    codec.pack(&path, |out| sosreport::write(out, host, bytes))?;
    Ok(path)
}
