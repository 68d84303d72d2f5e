//! Tries the `log` patterns on a message.

use std::cell::OnceCell;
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
    memo: Memo,
}

impl<'s> LogMatcher<'s> {
    pub fn new(sources: &'s Sources) -> Self {
        Self { sources, masked: Vec::new(), memo: Memo::default() }
    }

    pub fn glance(&mut self, message: &str) -> Glance {
        let Self { sources, masked, memo } = self;
        mask_digits(message, masked);
        let complains = memo.search(sources.log_filter(), masked, |span| shape::is_complaint(message, span));
        let is_trigger = |&index: &u32| (index as usize) < sources.triggers.len();
        let (first, last) = (memo.candidates().first(), memo.candidates().last());
        Glance {
            may_match: first.is_some_and(is_trigger),
            may_be_noise: !last.is_none_or(is_trigger),
            complains,
        }
    }

    /// `message` must be that of the last glance.
    pub fn rows(&self, message: &str, trust: Trust) -> Matches {
        let mut matches = Matches::default();
        let searchable = OnceCell::new();
        for trigger in
            self.memo.candidates().iter().map_while(|&index| self.sources.triggers.get(index as usize))
        {
            let text = searchable.get_or_init(|| fields::searchable(message));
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
                    text,
                    |span| trust.accepts(text, span),
                    fill,
                );
            }
        }
        matches
    }
}
