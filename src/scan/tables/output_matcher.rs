//! Knows which sources read a section of command output, and tries their `output` patterns on its lines.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::cell::RowBuilder;
use super::matches::Matches;
use super::sources::{Purpose, Reads, Source, Sources};
use crate::model::scan::Treatment;
use crate::parse::paste::prose;
use crate::pattern::lazy_regex::{Found, Pattern};
use crate::pattern::memo::Memo;
use crate::pattern::prefilter::Prefilter;

/// What earlier lines of a section left for a source.
#[derive(Debug, Default)]
struct Context {
    groups: Vec<(String, String)>,
}

impl Context {
    fn keep(&mut self, pattern: &Pattern, found: &Found) {
        self.groups.retain(|(kept, _)| pattern.group_names().all(|name| name != kept));
        self.groups.extend(found.named_groups().map(|(name, text)| (name.to_owned(), text.to_owned())));
    }
}

/// The file and the command whose output is being read.
struct Setting<'s> {
    sources: &'s Sources,
    treatment: Treatment,
    path: &'s str,
    command: String,
    /// Which `files` patterns the path matches.
    files: OnceCell<Vec<u32>>,
}

impl Setting<'_> {
    fn is_named_by(&self, source: &Source) -> bool {
        let files = || self.files.get_or_init(|| self.sources.files.matching(self.path));
        source.files.is_some_and(|index| files().contains(&index))
    }

    /// `None` if the source does not read this section.
    fn context_for(&self, source: &Source) -> Option<Context> {
        let mut context = Context::default();
        if self.treatment != Treatment::Paste || source.spec.bundled {
            self.is_named_by(source).then_some(())?;
        } else if let Some(pattern) = &source.command {
            let command = if self.command.is_empty() { self.path } else { &self.command };
            match pattern.matches(command).next() {
                Some(found) => context.keep(pattern, &found),
                None => (self.command.is_empty() && self.is_named_by(source)).then_some(())?,
            }
        }
        Some(context)
    }

    /// In a bundle a file's name decides who reads it: most files have no reader, and the rest have few.
    fn own_filter(&self) -> Option<Prefilter> {
        let reads = |source: &Source| matches!(source.reads, Reads::Output) && self.is_named_by(source);
        (matches!(self.treatment, Treatment::Output | Treatment::Ledger)
            && self.sources.sources.iter().any(reads))
        .then(|| Prefilter::new(self.sources.patterns_of(reads)))
    }
}

pub struct OutputMatcher<'s> {
    setting: Setting<'s>,
    own_filter: Option<Prefilter>,
    /// By source, once it has been asked about this section.
    contexts: FxHashMap<usize, Option<Context>>,
    /// The sources whose `under` has matched, and whose `until` has not since.
    under: Vec<usize>,
    memo: Memo,
}

impl<'s> OutputMatcher<'s> {
    pub fn new(sources: &'s Sources, treatment: Treatment, path: &'s str) -> Self {
        let setting = Setting { sources, treatment, path, command: String::new(), files: OnceCell::new() };
        Self {
            own_filter: setting.own_filter(),
            setting,
            contexts: FxHashMap::default(),
            under: Vec::new(),
            memo: Memo::default(),
        }
    }

    pub fn enter_section(&mut self, command: &str) {
        command.clone_into(&mut self.setting.command);
        self.contexts.clear();
        self.under.clear();
    }

    pub fn is_read_by(&mut self, source: usize) -> bool {
        let setting = &self.setting;
        self.contexts
            .entry(source)
            .or_insert_with(|| setting.context_for(&setting.sources.sources[source]))
            .is_some()
    }

    pub fn rows(&mut self, line: &str) -> Matches {
        let Self { setting, own_filter, contexts, under, memo } = self;
        let (sources, mut matches) = (setting.sources, Matches::default());
        let filter = match own_filter {
            Some(filter) => filter,
            None if setting.treatment == Treatment::Paste => sources.output_filter(),
            None => return matches,
        };
        under.retain(|&index| {
            !sources.sources[index].until.as_ref().is_some_and(|until| until.is_match(line))
        });
        memo.search(filter, line.as_bytes(), |_| false);
        for trigger in memo.candidates().iter().map(|&index| &sources.triggers[index as usize]) {
            let source = &sources.sources[trigger.source];
            let context = contexts.entry(trigger.source).or_insert_with(|| setting.context_for(source));
            let Some(context) = context else { continue };
            if trigger.purpose != Purpose::Row {
                if let Some(found) = trigger.pattern.matches(line).next() {
                    context.keep(&trigger.pattern, &found);
                    if trigger.purpose == Purpose::Under && !under.contains(&trigger.source) {
                        under.push(trigger.source);
                    }
                }
            } else if (source.spec.under.is_none() || under.contains(&trigger.source))
                && !matches.has(source.table)
            {
                let accept = |_| setting.treatment != Treatment::Paste || !prose::is_prose(line);
                let fill = |builder: &mut RowBuilder| {
                    context.groups.iter().for_each(|(name, text)| builder.set(name, text))
                };
                matches.add(sources, source, &trigger.pattern, line, accept, fill);
            }
        }
        matches
    }
}
