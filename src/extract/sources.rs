//! The sources of all tables, checked and indexed behind one literal prefilter.

use std::sync::OnceLock;

use indexmap::IndexMap;
use regex::bytes::{RegexSet, RegexSetBuilder};

use super::cell::{PLACE_NAMES, convert};
use super::documents::Path;
use super::pattern::Pattern;
use super::prefilter::Prefilter;
use super::shape::TROUBLE_WORDS;
use super::spec::{Mistake, SourceSpec, TableSpec, Under, texts};
use crate::model::table::{Column, Table, TableId, Tables};

const MIN_LOG_LITERAL: usize = 4;

#[derive(Debug)]
pub enum Reads {
    Log,
    Output,
    Document(Box<DocumentSource>),
}

#[derive(Debug)]
pub struct DocumentSource {
    pub path: Path,
    pub fields: Vec<(String, Vec<Path>)>,
    pub needs: Vec<Path>,
    pub lacks: Vec<Path>,
    pub message: Vec<Path>,
}

#[derive(Debug)]
pub struct Source {
    pub table: TableId,
    pub reads: Reads,
    pub spec: SourceSpec,
    pub unless: Vec<Pattern>,
    pub command: Option<Pattern>,
    pub until: Option<Pattern>,
    /// An index into the patterns of `files`.
    pub files: Option<usize>,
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
    file_patterns: IndexMap<String, ()>,
    files: OnceLock<RegexSet>,
    log_filter: OnceLock<Prefilter>,
    output_filter: OnceLock<Prefilter>,
}

impl Sources {
    pub fn log_filter(&self) -> &Prefilter {
        self.log_filter.get_or_init(|| self.filter(|reads| matches!(reads, Reads::Log), &TROUBLE_WORDS))
    }

    pub fn output_filter(&self) -> &Prefilter {
        self.output_filter.get_or_init(|| self.filter(|reads| matches!(reads, Reads::Output), &[]))
    }

    fn filter(&self, wanted: impl Fn(&Reads) -> bool, words: &[&str]) -> Prefilter {
        let triggers = self.triggers.iter().enumerate();
        let triggers = triggers.filter(|(_, trigger)| wanted(&self.sources[trigger.source].reads));
        Prefilter::new(triggers.map(|(index, trigger)| (index, &trigger.pattern)), words)
    }

    /// The `files` patterns of all sources.
    pub fn files(&self) -> &RegexSet {
        self.files.get_or_init(|| {
            RegexSetBuilder::new(self.file_patterns.keys()).unicode(false).build().unwrap_or_default()
        })
    }

    /// Adds a table. `thorough` compiles its patterns to find mistakes; the built-in tables are spared that.
    pub fn add(&mut self, name: &str, spec: &TableSpec, thorough: bool) -> Vec<Mistake> {
        let columns = spec
            .columns
            .iter()
            .map(|(name, &kind)| (name.clone(), Column { kind, detail: spec.detail.contains(name) }));
        let table = Table {
            name: name.to_owned(),
            about: spec.about.clone(),
            columns: columns.collect(),
            trouble: spec.trouble,
            on_timeline: spec.timeline.unwrap_or(true),
        };
        let (id, _) = self.tables.0.insert_full(name.to_owned(), table);
        let undeclared = spec.detail.iter().filter(|name| !spec.columns.contains_key(*name));
        let mut mistakes: Vec<_> = undeclared
            .map(|name| {
                Mistake::unknown("column", name, spec.columns.keys().map(String::as_str)).under("detail")
            })
            .collect();
        for (index, source) in spec.read.iter().enumerate() {
            mistakes.extend(self.add_source(id, source, thorough).under(index).under("read").err());
        }
        mistakes
    }

    fn add_source(&mut self, table: TableId, spec: &SourceSpec, thorough: bool) -> Result<(), Mistake> {
        let paths = |key: &str, given: &[String]| {
            given.iter().map(|text| Path::parse(text)).collect::<Result<Vec<_>, _>>().under(key)
        };
        let (reads, key, patterns) = match (&spec.log, &spec.output, &spec.document, &spec.from) {
            (Some(patterns), None, None, None) => (Reads::Log, "log", &patterns.items[..]),
            (None, Some(patterns), None, None) => (Reads::Output, "output", &patterns.items[..]),
            (None, None, Some(path), None) => {
                let field = |(name, choices): (&String, &String)| {
                    let choices: Vec<_> = choices.split('|').map(str::to_owned).collect();
                    Ok((name.clone(), paths(name, &choices).under("fields")?))
                };
                let source = DocumentSource {
                    path: Path::parse(path).under("document")?,
                    fields: spec.fields.iter().map(field).collect::<Result<_, _>>()?,
                    needs: paths("needs", texts(&spec.needs))?,
                    lacks: paths("lacks", texts(&spec.lacks))?,
                    message: paths("message", texts(&spec.message))?,
                };
                (Reads::Document(Box::new(source)), "document", &[][..])
            }
            (None, None, None, Some(_)) => return check_keys(spec, "from"),
            _ => {
                return Err(Mistake::new(
                    "a source needs exactly one of `log`, `output`, `document` and `from`",
                ));
            }
        };
        if thorough {
            check_keys(spec, key)?;
            check_source(&self.tables[table], spec, &reads, key, patterns)?;
        }
        let source = self.sources.len();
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
        self.sources.push(Source {
            table,
            reads,
            unless: texts(&spec.unless).iter().map(|pattern| Pattern::new(pattern)).collect(),
            command: spec.command.as_deref().map(Pattern::new),
            until: spec.until.as_deref().map(Pattern::new),
            files: spec.files.as_ref().map(|pattern| self.file_patterns.insert_full(pattern.clone(), ()).0),
            spec: spec.clone(),
        });
        Ok(())
    }
}

/// A key that does nothing for this kind of source is a mistake, not something to ignore.
fn check_keys(spec: &SourceSpec, kind: &str) -> Result<(), Mistake> {
    let keys: [(&str, bool, &[&str]); 16] = [
        ("where", spec.filter.is_some(), &["from"]),
        ("select", !spec.select.is_empty(), &["from"]),
        ("history", spec.history, &["from"]),
        ("set", !spec.set.is_empty(), &["log", "output", "document"]),
        ("fields", !spec.fields.is_empty(), &["log", "document"]),
        ("unless", spec.unless.is_some(), &["log", "output"]),
        ("every", spec.every, &["log", "output"]),
        ("files", spec.files.is_some(), &["output", "document"]),
        ("bundled", spec.bundled, &["output", "document"]),
        ("command", spec.command.is_some(), &["output", "document"]),
        ("under", spec.under.is_some(), &["output"]),
        ("until", spec.until.is_some(), &["output"]),
        ("carry", spec.carry.is_some(), &["output"]),
        ("needs", spec.needs.is_some(), &["document"]),
        ("lacks", spec.lacks.is_some(), &["document"]),
        ("message", spec.message.is_some(), &["document"]),
    ];
    match keys.iter().find(|(_, given, kinds)| *given && !kinds.contains(&kind)) {
        Some((key, _, kinds)) => Err(Mistake::new(format!("`{key}` does nothing with `{kind}`"))
            .help(format!("it goes with `{}`", kinds.join("` or `")))
            .at_key(key)),
        None => Ok(()),
    }
}

fn check_source(
    table: &Table,
    spec: &SourceSpec,
    reads: &Reads,
    key: &str,
    patterns: &[String],
) -> Result<(), Mistake> {
    let extra: &[&str] = if matches!(reads, Reads::Document(_)) { &["time", "repeats"] } else { &[] };
    let known = || table.columns.keys().map(String::as_str).chain(PLACE_NAMES).chain(extra.iter().copied());
    let check_name = |name: &str| {
        if known().any(|known| known == name) {
            Ok(())
        } else {
            Err(Mistake::unknown("column", name, known()))
        }
    };
    let keyed_patterns = [
        (key, patterns),
        ("unless", texts(&spec.unless)),
        ("carry", texts(&spec.carry)),
        ("under", spec.under.as_slice()),
        ("until", spec.until.as_slice()),
        ("command", spec.command.as_slice()),
        ("files", spec.files.as_slice()),
    ];
    for (key, patterns) in keyed_patterns {
        for (index, pattern) in patterns.iter().map(|text| Pattern::new(text)).enumerate() {
            let is_fast = || {
                !pattern.literals().is_empty()
                    && pattern.literals().iter().all(|literal| literal.len() >= MIN_LOG_LITERAL)
            };
            let checked = pattern
                .check()
                .and_then(|()| pattern.group_names().try_for_each(check_name))
                .and_then(|()| match key != "log" || is_fast() {
                    true => Ok(()),
                    false => {
                        Err(Mistake::new("this pattern would have to be tried on every line").help(format!(
                            "give every alternative a literal run of {MIN_LOG_LITERAL} or more characters"
                        )))
                    }
                });
            checked.under(index).under(key)?;
        }
    }
    let names_groups = |text: &String| Pattern::new(text).group_names().next().is_some();
    if key == "document" && spec.command.as_ref().is_some_and(names_groups) {
        return Err(
            Mistake::new("named groups of `command` fill columns only with `output`").under("command")
        );
    }
    for name in spec.fields.keys() {
        check_name(name).map_err(|mistake| mistake.at_key(name).under("fields"))?;
    }
    for (name, value) in &spec.set {
        check_name(name).map_err(|mistake| mistake.at_key(name).under("set"))?;
        let text = value.items.join(",");
        if table.columns.get(name).is_some_and(|column| convert(column.kind, &text).is_none()) {
            return Err(Mistake::new(format!("`{text}` is not a value of column `{name}`'s type"))
                .under(name)
                .under("set"));
        }
    }
    match reads {
        Reads::Document(source) => source.path.captured_names().try_for_each(check_name).under("document"),
        _ => Ok(()),
    }
}
