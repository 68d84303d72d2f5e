//! Log files in which each line is one record.

use std::io::{self, Write};

use fastrand::Rng;

use super::template::{Filler, SPAN, Template};
use super::vocabulary::{HOST, REFUSED, Voice};

pub const PASTE_LINES: u64 = 20;
const SYSLOG_HEADER: &str = "Mar <day> <clock> <host> ";
const PLANTED_LINES: u64 = 5;
/// The fault is the last thing logged, so only a reading of everything finds it.
const FAULT_BEGINS: u64 = SPAN - 5_000_000;
/// Programs log in bursts, so a line often has the format of the one before.
const REPEAT_CHANCE: f32 = 0.6;

pub struct Host {
    pub name: String,
    pub is_faulty: bool,
    pub seed: u64,
}

impl Host {
    pub fn new(number: u64, is_faulty: bool, rng: &mut Rng) -> Self {
        Self { name: format!("node-{number}"), is_faulty, seed: rng.u64(..) }
    }
}

pub struct Log<'a> {
    /// Each as many times as its weight.
    formats: Vec<Template>,
    current: usize,
    filler: Filler<'a>,
    line: Vec<u8>,
}

impl<'a> Log<'a> {
    /// The same `stream` of one host gives the same lines.
    pub fn new(host: &'a Host, voices: &[&Voice], stream: u64) -> Self {
        let formats = voices.iter().flat_map(|voice| {
            let header = if voice.tag.is_empty() { "" } else { SYSLOG_HEADER };
            let lines = voice.lines.iter().flat_map(|&(weight, line)| std::iter::repeat_n(line, weight));
            lines.map(move |line| Template::new(&[header, voice.tag, line, "\n"]))
        });
        let filler = Filler { host: &host.name, rng: Rng::with_seed(host.seed ^ stream), now: 0 };
        Self { formats: formats.collect(), current: 0, filler, line: Vec::new() }
    }

    /// Writes about `bytes`, spread over the whole span, and returns the number of lines.
    pub fn fill(&mut self, out: &mut dyn Write, bytes: u64) -> io::Result<u64> {
        let (mut written, mut lines) = (0, 0);
        while written < bytes {
            written += self.line(out, (written as f64 / bytes as f64 * FAULT_BEGINS as f64) as u64)?;
            lines += 1;
        }
        Ok(lines)
    }

    fn lines(&mut self, out: &mut dyn Write, count: u64, from: u64, until: u64) -> io::Result<u64> {
        let step = (until - from) / count;
        (0..count).try_for_each(|index| self.line(out, from + index * step).map(drop))?;
        Ok(count)
    }

    fn line(&mut self, out: &mut dyn Write, now: u64) -> io::Result<u64> {
        if self.filler.rng.f32() > REPEAT_CHANCE {
            self.current = self.filler.rng.usize(..self.formats.len());
        }
        self.filler.now = now;
        self.line.clear();
        self.formats[self.current].append(&mut self.filler, &mut self.line)?;
        out.write_all(&self.line)?;
        Ok(self.line.len() as u64)
    }
}

fn plant_fault(out: &mut dyn Write, host: &Host) -> io::Result<u64> {
    if host.is_faulty {
        Log::new(host, &[&REFUSED], 0).lines(out, PLANTED_LINES, FAULT_BEGINS, SPAN)
    } else {
        Ok(0)
    }
}

/// The host's journal: the lines of its syslog, collected just before the fault.
pub fn journal(out: &mut dyn Write, host: &Host, bytes: u64) -> io::Result<u64> {
    Log::new(host, &HOST, 0).fill(out, bytes)
}

pub fn syslog(out: &mut dyn Write, host: &Host, bytes: u64) -> io::Result<u64> {
    Ok(journal(out, host, bytes)? + plant_fault(out, host)?)
}

pub fn paste(out: &mut dyn Write, host: &Host) -> io::Result<u64> {
    let routine = PASTE_LINES - if host.is_faulty { PLANTED_LINES } else { 0 };
    let lines = Log::new(host, &HOST, 0).lines(out, routine, FAULT_BEGINS - 60_000_000, FAULT_BEGINS)?;
    Ok(lines + plant_fault(out, host)?)
}

pub fn flood(out: &mut dyn Write, host: &Host, voice: &Voice, lines: u64) -> io::Result<u64> {
    Log::new(host, &[voice], 0).lines(out, lines, 0, SPAN)
}
