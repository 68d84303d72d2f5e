//! The sources of all tables, checked and indexed behind one literal prefilter.

use std::sync::OnceLock;

use indexmap::IndexSet;

use super::cell::RowBuilder;
use super::check;
use super::documents::DocumentSource;
use super::spec::{ColumnSpec, SourceSpec, TableSpec, texts};
use crate::model::mistake::Mistake;
use crate::model::table::{Column, ColumnType, Table, TableId, Tables};
use crate::parse::cursor::Cursor;
use crate::pattern::lazy_regex::Pattern;
use crate::pattern::prefilter::{PatternSet, Prefilter};
use crate::scan::series::shape::TROUBLE_WORDS;

#[derive(Debug)]
pub enum Reads {
    Log,
    Output,
    Document(Box<DocumentSource>),
}

impl Reads {
    pub fn document(&self) -> Option<&DocumentSource> {
        if let Self::Document(document) = self { Some(document) } else { None }
    }
}

#[derive(Debug)]
pub struct Source {
    pub table: TableId,
    pub reads: Reads,
    pub spec: Box<SourceSpec>,
    pub unless: Vec<Pattern>,
    pub command: Option<Box<Pattern>>,
    pub until: Option<Box<Pattern>>,
    /// An index into the patterns of `files`.
    pub files: Option<u32>,
}

impl Source {
    /// A row with the values of `set` in it.
    pub fn new_row<'t>(&self, tables: &'t Tables) -> RowBuilder<'t> {
        let mut builder = RowBuilder::new(self.table, &tables[self.table]);
        self.spec.set.iter().for_each(|(name, value)| builder.set(name, &value.items.join(",")));
        builder
    }
}

/// What a match of a pattern does for its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Carry,
    Under,
    Row,
}

#[derive(Debug)]
pub struct Trigger {
    pub source: usize,
    pub purpose: Purpose,
    pub pattern: Pattern,
}

#[derive(Debug, Default)]
pub struct Sources {
    pub tables: Tables,
    pub sources: Vec<Source>,
    /// In the order in which they are tried.
    pub triggers: Vec<Trigger>,
    /// Harmless warnings.
    pub noise: PatternSet,
    /// The `files` patterns of all sources, each once.
    pub files: PatternSet,
    file_patterns: IndexSet<String>,
    /// The indexes of the sources that read documents.
    documents: Vec<usize>,
    log_filter: OnceLock<Prefilter>,
    output_filter: OnceLock<Prefilter>,
}

impl Sources {
    /// For messages whose digits are masked. The indexes past those of the triggers are patterns of noise.
    pub fn log_filter(&self) -> &Prefilter {
        self.log_filter.get_or_init(|| {
            let triggers = self.patterns_of(|source| matches!(source.reads, Reads::Log));
            let noise = (self.triggers.len()..).zip(self.noise.patterns());
            Prefilter::of_masked(triggers.chain(noise), &TROUBLE_WORDS)
        })
    }

    pub fn output_filter(&self) -> &Prefilter {
        let reads = |source: &Source| matches!(source.reads, Reads::Output);
        self.output_filter.get_or_init(|| Prefilter::new(self.patterns_of(reads)))
    }

    /// Each with the index of its source.
    pub fn documents(&self) -> impl Iterator<Item = (usize, &DocumentSource)> {
        self.documents.iter().filter_map(|&index| Some((index, self.sources[index].reads.document()?)))
    }

    /// Whether `line` is a top-level key of a YAML document that some table reads.
    pub fn opens_yaml(&self, line: &str) -> bool {
        let mut cursor = Cursor(line.trim_start_matches("- "));
        let key = cursor.take_while(|byte| !matches!(byte, b':' | b' ' | b'\t'));
        let mut documents = self.documents().map(|(_, document)| document);
        cursor.eat(":").is_some()
            && documents.any(|document| document.opens_with(key, line.starts_with("- ")))
    }

    /// Each with the index of its trigger.
    pub fn patterns_of(&self, wanted: impl Fn(&Source) -> bool) -> impl Iterator<Item = (usize, &Pattern)> {
        let triggers = self.triggers.iter().enumerate();
        let triggers = triggers.filter(move |(_, trigger)| wanted(&self.sources[trigger.source]));
        triggers.map(|(index, trigger)| (index, &trigger.pattern))
    }

    fn add_file_pattern(&mut self, pattern: &str) -> u32 {
        let (index, is_new) = self.file_patterns.insert_full(pattern.to_owned());
        if is_new {
            self.files.push(Pattern::new(pattern));
        }
        index as u32
    }

    /// Adds a table without its sources.
    pub fn add_table(&mut self, name: &str, spec: &TableSpec) -> Result<(), Mistake> {
        let column = |(name, column): (&String, &ColumnSpec)| {
            let (kind, values) = match column {
                ColumnSpec::Type(kind) => (*kind, Vec::new()),
                ColumnSpec::OneOf(values) => (ColumnType::Text, values.clone()),
            };
            (name.clone(), Column { kind, values, detail: spec.detail.contains(name) })
        };
        let table = Table {
            name: name.to_owned(),
            about: spec.about.clone(),
            columns: spec.columns.iter().map(column).collect(),
            lasted: spec.lasted.as_ref().and_then(|name| spec.columns.get_index_of(name)),
            trouble: spec.trouble,
            on_timeline: spec.timeline.unwrap_or(true),
        };
        self.tables.0.insert(name.to_owned(), table);
        let named = spec.detail.iter().map(|name| ("detail", name));
        match named
            .chain(spec.lasted.iter().map(|name| ("lasted", name)))
            .find(|(_, name)| !spec.columns.contains_key(*name))
        {
            Some((key, name)) => {
                Err(Mistake::unknown("column", name, spec.columns.keys().map(String::as_str)).under(key))
            }
            None => Ok(()),
        }
    }

    /// `thorough` compiles its patterns to find mistakes; the built-in tables are spared that.
    pub fn add_source(&mut self, table: TableId, spec: &SourceSpec, thorough: bool) -> Result<(), Mistake> {
        let (reads, key, patterns) = match (&spec.log, &spec.output, &spec.document, &spec.from) {
            (Some(patterns), None, None, None) => (Reads::Log, "log", &patterns.items[..]),
            (None, Some(patterns), None, None) => (Reads::Output, "output", &patterns.items[..]),
            (None, None, Some(path), None) => {
                (Reads::Document(Box::new(DocumentSource::new(path, spec)?)), "document", &[][..])
            }
            (None, None, None, Some(_)) => return check::keys(spec, "from"),
            _ => {
                return Err(Mistake::new(
                    "a source needs exactly one of `log`, `output`, `document` and `from`",
                ));
            }
        };
        if thorough {
            check::keys(spec, key)?;
            check::source(&self.tables[table], spec, reads.document(), key, patterns)?;
        }
        let source = self.sources.len();
        self.documents.extend(reads.document().map(|_| source));
        for (purpose, patterns) in [
            (Purpose::Carry, texts(&spec.carry)),
            (Purpose::Under, spec.under.as_slice()),
            (Purpose::Row, patterns),
        ] {
            self.triggers.extend(patterns.iter().map(|pattern| Trigger {
                source,
                purpose,
                pattern: Pattern::new(pattern),
            }));
        }
        let files = spec.files.as_deref().map(|pattern| self.add_file_pattern(pattern));
        self.sources.push(Source {
            table,
            reads,
            unless: texts(&spec.unless).iter().map(|pattern| Pattern::new(pattern)).collect(),
            command: spec.command.as_deref().map(|text| Pattern::new(text).into()),
            until: spec.until.as_deref().map(|text| Pattern::new(text).into()),
            files,
            spec: spec.clone().into(),
        });
        Ok(())
    }
}
