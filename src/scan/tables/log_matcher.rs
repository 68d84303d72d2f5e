//! Tries the `log` patterns on a message.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::cell::RowBuilder;
use super::matches::Matches;
use super::sources::Sources;
use crate::parse::fields;
use crate::parse::paste::{prose, source_code};
use crate::pattern::prefilter::mask_digit;
use crate::scan::series::shape;

const REMEMBERED: usize = 1024;

/// How far a line without a log header can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Full,
    /// In a fence, under a prompt or below a record: believed unless it reads as prose or code.
    Framed,
    /// Bare in a ticket: it must also have a program's form.
    Bare,
}

impl Trust {
    pub fn accepts(self, line: &str, span: Range<usize>) -> bool {
        self == Self::Full
            || (!prose::is_prose(line)
                && !source_code::is_code(line)
                && (self == Self::Framed || prose::is_own_message(line, span)))
    }
}

/// What the literals in a message say of it.
#[derive(Clone, Copy)]
pub struct Glance {
    pub may_match: bool,
    pub may_be_noise: bool,
    pub complains: bool,
}

pub struct LogMatcher<'s> {
    sources: &'s Sources,
    /// The triggers that the last glance found.
    candidates: Vec<u32>,
    /// The last message, with its digits masked.
    masked: Vec<u8>,
    /// Masked messages that no trigger can match, by their hash. Most lines differ from an earlier one only in numbers.
    passed_over: Vec<Option<(u64, Glance)>>,
}

impl<'s> LogMatcher<'s> {
    pub fn new(sources: &'s Sources) -> Self {
        Self { sources, candidates: Vec::new(), masked: Vec::new(), passed_over: vec![None; REMEMBERED] }
    }

    pub fn glance(&mut self, message: &str) -> Glance {
        let Self { sources, candidates, masked, passed_over } = self;
        masked.clear();
        masked.extend(message.bytes().map(mask_digit));
        let hash = FxBuildHasher.hash_one(&masked[..]);
        let slot = &mut passed_over[hash as usize % REMEMBERED];
        if let Some((_, glance)) = slot.filter(|&(known, _)| known == hash) {
            candidates.clear();
            return glance;
        }
        let mut complains = false;
        sources
            .log_filter()
            .search(masked, candidates, |span| complains |= shape::is_complaint(message, span));
        let triggers = candidates.partition_point(|&index| (index as usize) < sources.triggers.len());
        let glance = Glance { may_match: triggers > 0, may_be_noise: triggers < candidates.len(), complains };
        candidates.truncate(triggers);
        if !glance.may_match {
            *slot = Some((hash, glance));
        }
        glance
    }

    /// `message` must be that of the last glance.
    pub fn rows(&self, message: &str, trust: Trust) -> Matches {
        let mut matches = Matches::default();
        if self.candidates.is_empty() {
            return matches;
        }
        let text = fields::searchable(message);
        for trigger in self.candidates.iter().map(|&index| &self.sources.triggers[index as usize]) {
            let source = &self.sources.sources[trigger.source];
            let fill = |builder: &mut RowBuilder| {
                for (name, keys) in &source.spec.fields {
                    if let Some(value) = keys.split('|').find_map(|key| fields::get(message, key)) {
                        builder.set(name, &value);
                    }
                }
            };
            if !matches.has(source.table) {
                matches.add(
                    self.sources,
                    source,
                    &trigger.pattern,
                    &text,
                    |span| trust.accepts(&text, span),
                    fill,
                );
            }
        }
        matches
    }
}
