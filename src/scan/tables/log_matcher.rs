//! Tries the `log` patterns on a message.

use std::ops::Range;

use super::cell::RowBuilder;
use super::matches::Matches;
use super::sources::Sources;
use crate::parse::fields;
use crate::parse::paste::{prose, source_code};
use crate::pattern::memo::Memo;
use crate::pattern::prefilter::mask_digits;
use crate::scan::series::shape;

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
    /// The message of the last glance, with its digits masked. Most differ from an earlier one only in numbers.
    masked: Vec<u8>,
    glances: Memo<Glance>,
    /// The patterns whose literals it holds, if it had to be searched.
    candidates: Vec<u32>,
}

impl<'s> LogMatcher<'s> {
    pub fn new(sources: &'s Sources) -> Self {
        Self { sources, masked: Vec::new(), glances: Memo::default(), candidates: Vec::new() }
    }

    pub fn glance(&mut self, message: &str) -> Glance {
        let Self { sources, masked, glances, candidates } = self;
        mask_digits(message, masked);
        candidates.clear();
        glances.of(masked, || {
            let mut complains = false;
            sources
                .log_filter()
                .search(masked, candidates, |span| complains |= shape::is_complaint(message, span));
            let triggers = candidates.partition_point(|&index| (index as usize) < sources.triggers.len());
            Glance { may_match: triggers > 0, may_be_noise: triggers < candidates.len(), complains }
        })
    }

    /// `message` must be that of the last glance.
    pub fn rows(&mut self, message: &str, glance: Glance, trust: Trust) -> Matches {
        let mut matches = Matches::default();
        if !glance.may_match {
            return matches;
        }
        if self.candidates.is_empty() {
            self.sources.log_filter().search(&self.masked, &mut self.candidates, drop);
        }
        let text = fields::searchable(message);
        for trigger in self.candidates.iter().map_while(|&index| self.sources.triggers.get(index as usize)) {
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
