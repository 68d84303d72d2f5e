//! The file that a look-up reads: a line of JSON, then a line for each case. It is streamed, so memory does not
//! grow with the archive.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};

use super::likeness::{Likeness, Weighed};
use super::rarity::Rarity;
use super::signature::{METHOD, Mark, Sketch};
use crate::util::json_lines;

#[derive(Serialize, Deserialize)]
struct Head<R> {
    signatures: u32,
    cases: usize,
    stale: usize,
    rarity: R,
}

pub struct Entry {
    pub case: String,
    pub has_resolution: bool,
    /// Its signature is missing, or was made by another method.
    pub is_stale: bool,
}

pub fn write(out: &mut dyn Write, entries: &[Entry], sketches: &[Sketch], rarity: &Rarity) -> io::Result<()> {
    let stale = entries.iter().filter(|entry| entry.is_stale).count();
    json_lines::write(out, &Head { signatures: METHOD, cases: entries.len(), stale, rarity })?;
    for (entry, sketch) in entries.iter().zip(sketches) {
        let marks = sketch.marks.iter().filter(|mark| !entry.is_stale && rarity.of(mark) > 0.0);
        let marks = Vec::from_iter(marks.map(|&mark| String::from(mark))).join(" ");
        let rules = Vec::from_iter(sketch.rules.iter().map(|rule| format!("{rule:x}"))).join(" ");
        writeln!(out, "{marks}\t{rules}\t{}\t{}", u8::from(entry.has_resolution), entry.case)?;
    }
    Ok(())
}

pub struct Match {
    pub case: String,
    pub likeness: Likeness,
    has_resolution: bool,
}

impl Match {
    /// Of equally good ones, that which says how it was solved is the more useful.
    fn rank(&self) -> impl Ord + use<> {
        ((self.likeness.score * 1e4).round() as u32, self.has_resolution)
    }
}

#[derive(Default)]
pub struct Found {
    /// Best first.
    pub matches: Vec<Match>,
    pub cases: usize,
    /// How many of the cases could not be searched.
    pub stale: usize,
}

/// The `most` cases that are most like `sought`.
pub fn search(mut index: impl BufRead, sought: &Sketch, most: usize) -> io::Result<Found> {
    let mut line = String::new();
    index.read_line(&mut line)?;
    let Head::<Rarity> { signatures, cases, stale, rarity } = serde_json::from_str(&line)?;
    if signatures != METHOD {
        return Ok(Found { cases, stale: cases, ..Found::default() });
    }
    let weighed = Weighed::new(sought, &rarity);
    let mut matches = Vec::<Match>::new();
    for number in 0..cases {
        line.clear();
        index.read_line(&mut line)?;
        let damaged = || io::Error::other(format!("line {} is damaged or missing", number + 2));
        let [marks, rules, has_resolution, case] = fields(&line).ok_or_else(damaged)?;
        // Most cases share too little, which their cores alone show.
        if !weighed.could_match(marks.split(' ').filter_map(Mark::core_of)) {
            continue;
        }
        let (sketch, has_resolution) = (sketch(marks, rules).ok_or_else(damaged)?, has_resolution == "1");
        if let Some(likeness) = weighed.compare(&Weighed::new(&sketch, &rarity)) {
            let found = Match { case: case.to_owned(), likeness, has_resolution };
            matches.insert(matches.partition_point(|kept| kept.rank() >= found.rank()), found);
            matches.truncate(most);
        }
    }
    Ok(Found { matches, cases, stale })
}

fn fields(line: &str) -> Option<[&str; 4]> {
    let mut fields = line.strip_suffix('\n')?.splitn(4, '\t');
    Some([fields.next()?, fields.next()?, fields.next()?, fields.next()?])
}

fn sketch(marks: &str, rules: &str) -> Option<Sketch> {
    Some(Sketch {
        marks: marks.split_terminator(' ').map(Mark::parse).collect::<Option<_>>()?,
        rules: rules
            .split_terminator(' ')
            .map(|rule| u32::from_str_radix(rule, 16).ok())
            .collect::<Option<_>>()?,
    })
}
