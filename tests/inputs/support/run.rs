//! Runs the binary.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Far above any honest run, so that a hang fails its test and a busy machine does not.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Outcome {
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}", self.stderr))
    }

    /// Exit 3 still prints a result.
    #[track_caller]
    fn with_result(self) -> Self {
        assert!(matches!(self.code, Some(0 | 3)), "exit {:?}: {}", self.code, self.stderr);
        self
    }
}

pub fn bundlescope(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bundlescope"));
    command.args(args);
    command
}

pub fn finish(command: &mut Command, stdin: &[u8]) -> Outcome {
    let [mut input, output, errors] = [(); 3].map(|()| tempfile::tempfile().unwrap());
    input.write_all(stdin).unwrap();
    input.rewind().unwrap();
    command.stdin(input).stdout(output.try_clone().unwrap()).stderr(errors.try_clone().unwrap());
    let (mut child, started) = (command.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    let status = child.wait().unwrap();
    assert!(started.elapsed() < PATIENCE, "{command:?} hangs");
    Outcome { code: status.code(), stdout: content(output), stderr: content(errors) }
}

fn content(mut file: File) -> String {
    let mut text = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut text).expect("the output is UTF-8");
    text
}

pub fn run(args: &[&str]) -> Outcome {
    finish(&mut bundlescope(args), b"")
}

#[track_caller]
pub fn analyze(args: &[&str]) -> Value {
    run(&[&["analyze", "--format", "json"], args].concat()).with_result().json()
}

#[track_caller]
pub fn facts(args: &[&str]) -> Value {
    run(&[&["facts", "--format", "json"], args].concat()).with_result().json()
}

#[track_caller]
pub fn timeline(args: &[&str]) -> Vec<Value> {
    let outcome = run(&[&["timeline", "--format", "jsonl"], args].concat()).with_result();
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every log record.
#[track_caller]
pub fn records(args: &[&str]) -> Vec<Value> {
    timeline(&[&["--all"], args].concat())
}

/// A folder that is removed when its test ends.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Gives the file's path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}
