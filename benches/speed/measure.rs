//! Runs a child under GNU `time`, which gives its CPU time and peak memory without `unsafe` here.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::Result;

/// A program and its arguments.
#[derive(Clone)]
pub struct Call(Vec<OsString>);

impl Call {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self(vec![program.as_ref().into()])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.0.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Cost {
    /// The median of the times, and the worst of the peaks.
    pub fn typical(runs: &[Self]) -> Self {
        let median = |time: fn(&Self) -> Duration| {
            let mut times: Vec<_> = runs.iter().map(time).collect();
            times.sort();
            (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
        };
        Self {
            wall: median(|run| run.wall),
            cpu: median(|run| run.cpu),
            peak_bytes: runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0),
        }
    }
}

pub struct Meter {
    pub binary: PathBuf,
    pub runs: usize,
    scratch: TempDir,
}

impl Meter {
    pub fn new(binary: &Path, work: &Path, runs: usize) -> Result<Self> {
        let scratch = TempDir::with_prefix_in("scratch-", work)?;
        // A copy, so that a rebuild during the run cannot mix two binaries in one table.
        let copy = scratch.path().join("bundlescope");
        fs::copy(binary, &copy).map_err(|error| format!("{}: {error}", binary.display()))?;
        Ok(Self { binary: copy, runs, scratch })
    }

    pub fn bundlescope<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Call {
        Call::new(&self.binary).args(args)
    }

    pub fn empty_folder(&self) -> io::Result<TempDir> {
        TempDir::new_in(&self.scratch)
    }

    /// Takes turns between two calls, so that a drift in the machine's speed falls on both.
    pub fn compare(&self, first: &Call, second: &Call) -> Result<(Cost, Cost)> {
        let turns = (0..self.runs).map(|_| Ok((self.once(first)?, self.once(second)?)));
        let (firsts, seconds): (Vec<_>, Vec<_>) = turns.collect::<Result<_>>()?;
        Ok((Cost::typical(&firsts), Cost::typical(&seconds)))
    }

    /// Discards the output, so that a decompressor pays for no pipe.
    pub fn once(&self, call: &Call) -> Result<Cost> {
        Ok(self.run(call, Stdio::null(), |_| Ok(()))?.0)
    }

    pub fn reading<T>(&self, call: &Call, read: impl FnOnce(ChildStdout) -> Result<T>) -> Result<(Cost, T)> {
        self.run(call, Stdio::piped(), |output| read(output.ok_or("the child has no output")?))
    }

    fn run<T>(
        &self,
        call: &Call,
        output: Stdio,
        read: impl FnOnce(Option<ChildStdout>) -> Result<T>,
    ) -> Result<(Cost, T)> {
        let (usage, errors) = (self.scratch.path().join("usage"), self.scratch.path().join("errors"));
        // A fresh one for each run, so that nothing unpacked by an earlier run is found again.
        let temporary = self.empty_folder()?;
        let mut time = Command::new("time");
        time.args(["--format", "%U %S %M", "--output"]).arg(&usage).args(&call.0);
        time.env("TMPDIR", temporary.path())
            .stdin(Stdio::null())
            .stdout(output)
            .stderr(File::create(&errors)?);
        let start = Instant::now();
        let mut child = time.spawn().map_err(|error| format!("cannot start GNU time: {error}"))?;
        let output = read(child.stdout.take());
        let status = child.wait()?;
        let wall = start.elapsed();
        if !status.success() {
            let errors = fs::read_to_string(errors)?;
            let command = call.0.join(OsStr::new(" "));
            let last_words = errors.lines().last().unwrap_or_default();
            return Err(format!("`{}` ended with {status}: {last_words}", command.display()).into());
        }
        let usage = fs::read_to_string(usage)?;
        let [user, system, peak_kib] = usage.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("GNU time printed {usage:?}").into());
        };
        let cpu = Duration::from_secs_f64(user.parse::<f64>()? + system.parse::<f64>()?);
        Ok((Cost { wall, cpu, peak_bytes: peak_kib.parse::<u64>()? * 1024 }, output?))
    }
}
