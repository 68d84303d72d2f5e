//! Reads one rule file.

use std::borrow::Cow;

use serde_saphyr::granit_parser::{Event, Parser};

use super::builtin::BuiltinFile;
use super::diagnostic::Diagnostic;
use super::expand::as_written;
use super::spec::file::{FORMAT, FileSpec};
use crate::model::mistake::Mistake;

/// The parser's words for the commonest mistakes, and the way out.
const YAML_HINTS: [(&str, &str); 5] = [
    ("expected string scalar", "this must be text; quote it if it starts with `{` or `[`"),
    ("mapping values are not allowed", "quote a value that holds `: `"),
    ("expected sequence start", "this must be a list; put it in `[…]`"),
    ("expected mapping start", "this must have keys, as in `count: {at_least: 3}`"),
    ("unknown escape character", "put a pattern in single quotes"),
];

#[derive(Debug)]
pub struct RuleFile {
    pub path: String,
    pub yaml: Cow<'static, str>,
    pub spec: Box<FileSpec>,
    /// It belongs to the pack, not to the user.
    pub is_builtin: bool,
    /// Its patterns and templates are compiled at load, to find mistakes. The build has done that for its own files.
    pub is_checked: bool,
}

impl RuleFile {
    pub fn parse(path: &str, yaml: Cow<'static, str>, is_builtin: bool) -> Result<Self, Box<Diagnostic>> {
        let at = |offset, mistake| Box::new(Diagnostic::at(path, &yaml, offset, mistake));
        if let Some(offset) = first_tag(&yaml) {
            let mistake = Mistake::new("YAML reads a value that starts with `!` as a tag, and drops it");
            return Err(at(offset, mistake.help("put the whole value in double quotes")));
        }
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let spec: Box<FileSpec> = serde_saphyr::from_str_with_options(&yaml, options).map_err(|error| {
            at(
                error.location().map_or(0, |location| offset_of(&yaml, &location)),
                yaml_mistake(&error.to_string()),
            )
        })?;
        let file = Self { path: path.to_owned(), yaml, spec, is_builtin, is_checked: true };
        match file.spec.format {
            Some(FORMAT) => Ok(file),
            Some(other) => Err(Box::new(
                file.diagnose(
                    Mistake::new(format!("format {other} is unknown to this version of bundlescope"))
                        .help(format!("it reads format {FORMAT}; upgrade it"))
                        .under("format"),
                ),
            )),
            None => Err(Box::new(
                file.diagnose(
                    Mistake::new("the file does not state its format")
                        .help(format!("add `format: {FORMAT}` as its first line")),
                ),
            )),
        }
    }

    /// `with_tests` takes the slow way, through the YAML.
    pub(super) fn builtin(file: &BuiltinFile, with_tests: bool) -> Result<Self, Box<Diagnostic>> {
        if with_tests {
            return Self::parse(file.path, file.yaml.into(), true);
        }
        let spec = serde_json::from_str(file.json)
            .map_err(|error| Box::new(Diagnostic::at(file.path, "", 0, Mistake::new(error.to_string()))))?;
        Ok(Self {
            path: file.path.to_owned(),
            yaml: file.yaml.into(),
            spec,
            is_builtin: true,
            is_checked: false,
        })
    }

    pub fn diagnose(&self, mistake: Mistake) -> Diagnostic {
        Diagnostic::new(&self.path, &self.yaml, as_written(&self.spec, mistake))
    }

    /// The mistake of another file that defines `name` again.
    pub fn duplicate(&self, kind: &str, name: &str) -> Mistake {
        Mistake::new(format!("the {kind} `{name}` is defined twice"))
            .help(format!("it is also in {}", self.path))
    }
}

/// The scanner's errors have only a line and a column.
fn offset_of(yaml: &str, location: &serde_saphyr::Location) -> usize {
    let by_line = || {
        let line = yaml.lines().nth(location.line().checked_sub(1)? as usize)?;
        let column = line.char_indices().nth(location.column().saturating_sub(1) as usize);
        Some(crate::parse::cursor::offset_in(yaml, line)? + column.map_or(0, |(at, _)| at))
    };
    location
        .span()
        .byte_offset()
        .filter(|&offset| offset > 0)
        .map(|offset| offset as usize)
        .or_else(by_line)
        .unwrap_or(0)
}

fn first_tag(yaml: &str) -> Option<usize> {
    let is_tagged = |event: &Event| {
        matches!(
            event,
            Event::Scalar { tag: Some(_), .. }
                | Event::SequenceStart { tag: Some(_), .. }
                | Event::MappingStart { tag: Some(_), .. }
        )
    };
    for event in Parser::new_from_str(yaml) {
        match event {
            Ok((event, span)) if is_tagged(&event) => {
                return span.tag_start().unwrap_or(span.start).byte_offset();
            }
            Ok(_) => {}
            // `!a && b` is a tag and then a malformed anchor.
            Err(error) => {
                let line = yaml.lines().nth(error.marker().line().checked_sub(1)?)?;
                return Some(crate::parse::cursor::offset_in(yaml, line)? + line.find(": !")? + 2);
            }
        }
    }
    None
}

/// serde gives the names that it expected only within its message.
fn yaml_mistake(message: &str) -> Mistake {
    let message = message.split(" at line ").next().unwrap_or(message).trim_start_matches("error: ");
    let unknown = |prefix: &str, kind: &str| {
        let (name, expected) = message.split_once(prefix)?.1.split_once('`')?;
        let known = expected.rsplit("expected ").next()?.trim_start_matches("one of ").split([',', ' ', '`']);
        Some(Mistake::unknown(kind, name, known.filter(|word| !word.is_empty() && *word != "or")))
    };
    unknown("unknown field `", "key")
        .or_else(|| unknown("unknown variant `", "value"))
        .unwrap_or_else(|| Mistake::new(message).hinted(message, &YAML_HINTS))
}
