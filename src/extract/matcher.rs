//! Tries the sources' patterns on one line.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cell::{Row, RowBuilder};
use super::pattern::{Found, Pattern};
use super::shape;
use super::sources::{Purpose, Reads, Source, Sources};
use crate::model::scan::Treatment;
use crate::model::table::TableId;
use crate::parse::{fields, prose};

/// A line can hold no more rows of one table than this.
const MAX_PER_LINE: usize = 256;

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
                && !prose::is_code(line)
                && (self == Self::Framed || prose::is_own_message(line, span)))
    }
}

/// What the literals in a message say of it.
#[derive(Clone, Copy)]
pub struct Glance {
    pub may_match: bool,
    pub complains: bool,
}

#[derive(Debug, Default)]
pub struct Matches {
    pub rows: Vec<Row>,
    /// What the first row matched.
    pub text: String,
}

/// What earlier lines of a section left for a source.
#[derive(Debug, Default)]
struct Context {
    is_under: bool,
    groups: Vec<(String, String)>,
}

impl Context {
    fn keep(&mut self, pattern: &Pattern, found: &Found) {
        self.groups.retain(|(kept, _)| pattern.group_names().all(|name| name != kept));
        self.groups.extend(found.named_groups().map(|(name, text)| (name.to_owned(), text.to_owned())));
    }
}

pub struct Matcher<'s> {
    sources: &'s Sources,
    treatment: Treatment,
    path: &'s str,
    /// Which `files` patterns this file's path matches, once that is needed.
    files: Option<regex::bytes::SetMatches>,
    command: String,
    /// By source: whether it reads this section, once that is needed.
    reads: Vec<Option<bool>>,
    /// Of the sources that do.
    contexts: FxHashMap<usize, Context>,
    candidates: Vec<u32>,
    /// Whether any output source reads this file, once that is needed.
    has_readers: Option<bool>,
}

impl<'s> Matcher<'s> {
    pub fn new(sources: &'s Sources, treatment: Treatment, path: &'s str) -> Self {
        Self {
            sources,
            treatment,
            path,
            files: None,
            command: String::new(),
            reads: vec![None; sources.sources.len()],
            contexts: FxHashMap::default(),
            candidates: Vec::new(),
            has_readers: None,
        }
    }

    pub fn enter_section(&mut self, command: &str) {
        command.clone_into(&mut self.command);
        self.reads.fill(None);
        self.contexts.clear();
    }

    /// Runs the prefilter for `log_rows`.
    pub fn prefilter(&mut self, message: &str) -> Glance {
        let mut complains = false;
        let on_word = |span| complains |= shape::is_complaint(message, span);
        self.sources.log_filter().search(message, &mut self.candidates, on_word);
        Glance { may_match: !self.candidates.is_empty(), complains }
    }

    pub fn log_rows(&self, message: &str, trust: Trust) -> Matches {
        let mut matches = Matches::default();
        if self.candidates.is_empty() {
            return matches;
        }
        let text = fields::searchable(message);
        for trigger in self.candidates.iter().map(|&index| &self.sources.triggers[index as usize]) {
            let source = &self.sources.sources[trigger.source];
            if !matches.has(source.table) {
                let fill = |builder: &mut RowBuilder| {
                    let found = source.spec.fields.iter().filter_map(|(name, keys)| {
                        Some((name, keys.split('|').find_map(|key| fields::get(message, key))?))
                    });
                    found.for_each(|(name, value)| builder.set(name, &value));
                };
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

    /// Whether an output or document source reads the current section.
    pub fn reads_section(&mut self, index: usize) -> bool {
        if self.reads[index].is_none() {
            let context = self.first_context(&self.sources.sources[index]);
            self.reads[index] = Some(context.is_some());
            self.contexts.extend(context.map(|context| (index, context)));
        }
        self.reads[index] == Some(true)
    }

    fn first_context(&mut self, source: &Source) -> Option<Context> {
        let (sources, path) = (self.sources, self.path);
        let mut is_named = || {
            source.files.is_some_and(|index| {
                self.files.get_or_insert_with(|| sources.files().matches(path.as_bytes())).matched(index)
            })
        };
        let mut context = Context::default();
        if self.treatment != Treatment::Paste || source.spec.bundled {
            is_named().then_some(())?;
        } else if let Some(pattern) = &source.command {
            let command = if self.command.is_empty() { path } else { &self.command };
            let found = pattern
                .may_match(&command.to_ascii_lowercase())
                .then(|| pattern.matches(command).next())
                .flatten();
            match found {
                Some(found) => context.keep(pattern, &found),
                None => (self.command.is_empty() && is_named()).then_some(())?,
            }
        }
        Some(context)
    }

    /// In a bundle a file's name decides who reads it, and most files have no reader.
    fn has_readers(&mut self) -> bool {
        if self.has_readers.is_none() {
            let mut outputs =
                self.sources.sources.iter().filter(|source| matches!(source.reads, Reads::Output));
            let has_readers = self.treatment == Treatment::Paste
                || outputs.any(|source| self.first_context(source).is_some());
            self.has_readers = Some(has_readers);
        }
        self.has_readers == Some(true)
    }

    pub fn output_rows(&mut self, line: &str) -> Matches {
        let sources = self.sources;
        if !self.has_readers() {
            return Matches::default();
        }
        for (&index, context) in &mut self.contexts {
            let ends = || sources.sources[index].until.as_ref().is_some_and(|until| until.is_match(line));
            context.is_under = context.is_under && !ends();
        }
        let mut candidates = std::mem::take(&mut self.candidates);
        sources.output_filter().search(line, &mut candidates, drop);
        let (mut matches, lower_case) =
            (Matches::default(), std::cell::LazyCell::new(|| line.to_ascii_lowercase()));
        for trigger in candidates.iter().map(|&index| &sources.triggers[index as usize]) {
            if !self.reads_section(trigger.source) || !trigger.pattern.may_match(&lower_case) {
                continue;
            }
            let source = &sources.sources[trigger.source];
            let Some(context) = self.contexts.get_mut(&trigger.source) else { continue };
            if trigger.purpose != Purpose::Row {
                if let Some(found) = trigger.pattern.matches(line).next() {
                    context.keep(&trigger.pattern, &found);
                    context.is_under |= trigger.purpose == Purpose::Under;
                }
            } else if (context.is_under || source.spec.under.is_none()) && !matches.has(source.table) {
                let accept = |_| self.treatment != Treatment::Paste || !prose::is_prose(line);
                let fill = |builder: &mut RowBuilder| {
                    context.groups.iter().for_each(|(name, text)| builder.set(name, text))
                };
                matches.add(sources, source, &trigger.pattern, line, accept, fill);
            }
        }
        candidates.clear();
        self.candidates = candidates;
        matches
    }
}

impl Matches {
    fn has(&self, table: TableId) -> bool {
        self.rows.iter().any(|row| row.hit.table == table)
    }

    fn add(
        &mut self,
        sources: &Sources,
        source: &Source,
        pattern: &Pattern,
        text: &str,
        accept: impl Fn(Range<usize>) -> bool,
        fill: impl Fn(&mut RowBuilder),
    ) {
        for found in pattern.matches(text).take(if source.spec.every { MAX_PER_LINE } else { 1 }) {
            if source.unless.iter().any(|unless| unless.is_match(text)) || !accept(found.span()) {
                return;
            }
            let mut builder = RowBuilder::new(source.table, &sources.tables[source.table]);
            source.spec.set.iter().for_each(|(name, value)| builder.set(name, &value.items.join(",")));
            fill(&mut builder);
            found.named_groups().for_each(|(name, text)| builder.set(name, text));
            if self.rows.is_empty() {
                text[found.span()].trim().clone_into(&mut self.text);
            }
            self.rows.push(builder.finish());
        }
    }
}
