//! Entry points for the targets in `fuzz/`. This module exists only in a fuzzing build.

use std::sync::LazyLock;

use crate::model::limits::Limits;
use crate::pack::file::RuleFile;
use crate::pack::load::{RuleSet, Selection};
use crate::parse::content::{Content, Piece};
use crate::parse::encoding::plain_text;
use crate::parse::paste::{decoration, heading, prompt};
use crate::parse::{fields, journal, log, timestamp};
use crate::pipeline::Pipeline;
use crate::report::format::{self, Format};
use crate::report::render::diagnostics;
use crate::scan::event::Keep;
use crate::unpack::Input;

static RULES: LazyLock<RuleSet> =
    LazyLock::new(|| RuleSet::load(&Selection::default()).expect("the built-in rules load"));

/// Small, so that a few bytes of input reach every limit.
fn limits() -> Limits {
    Limits {
        max_bytes: 1 << 22,
        max_members: 200,
        max_line: 4096,
        max_decoder_memory: 1 << 24,
        max_buffer: 1 << 15,
        max_lines: 1 << 14,
        max_rows: 1 << 10,
        max_distinct: 16,
        ..Limits::default()
    }
}

/// Reads `data` as a binary journal and as an exported one.
pub fn journal(data: &[u8]) {
    for start in [journal::MAGIC, journal::EXPORT_START] {
        let Ok(Some(content)) = Content::open(start, data, &limits(), 512) else { continue };
        for piece in content {
            if let Piece::Entries(entries) = piece {
                entries.iter().for_each(|entry| drop(entry.readable()));
            }
        }
    }
}

/// Reads each line of `data` in every line format.
pub fn lines(data: &[u8]) {
    for line in plain_text(data).lines() {
        let text = decoration::undecorate(line).text;
        for text in decoration::without_prefixes(text).chain([text]) {
            if let Some(record) = log::read(text, &mut String::new()) {
                drop((
                    crate::scan::series::shape::of(record.header.rest),
                    fields::searchable(record.header.rest),
                ));
            }
        }
        drop((prompt::prompt(text), heading::banner(text), log::marker::read(text)));
    }
}

/// Reads `text` as every kind of time.
pub fn timestamps(text: &str) {
    let _ = (
        timestamp::leading(text),
        timestamp::instant(text),
        timestamp::duration(text),
        timestamp::from_epoch(text),
    );
}

/// Runs `data` through the tables, the rules and every report format.
pub fn tables(data: &[u8]) {
    diagnose(&RULES, data);
}

/// Loads `text` as a rule file, and runs it on its own tests' input.
pub fn rules(text: &str) {
    match RuleFile::parse("fuzzed.yaml", text.to_owned().into(), false)
        .map_err(|found| vec![*found])
        .and_then(|file| RuleSet::of(vec![file], &Selection::default()))
    {
        Ok(rules) => {
            let inputs =
                rules.rules.iter().flat_map(|rule| &rule.spec().tests).filter_map(|test| test.input.as_ref());
            inputs.for_each(|input| diagnose(&rules, input.as_bytes()));
        }
        Err(found) => drop(diagnostics::plain(&found)),
    }
}

fn diagnose(rules: &RuleSet, data: &[u8]) {
    let pipeline =
        Pipeline { limits: limits(), chunk_len: 1024, keep: Keep::Records, ..Pipeline::new(rules) };
    let case = pipeline
        .read(&[Input::Bytes { name: "input".to_owned(), data: data.to_vec() }])
        .expect("bytes can be read")
        .case;
    let database = rules.database(&case);
    let conclusion = pipeline.conclude(&database, None);
    for format in [Format::Text, Format::Markdown, Format::Html] {
        format::render(format, &conclusion, &database, pipeline.masker(), true);
    }
}
