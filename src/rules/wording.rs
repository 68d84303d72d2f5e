//! Fills a rule's templates. Values from a bundle stay text: masked, and never shell syntax inside a command.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use minijinja::value::{Value as Jinja, ValueKind};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior};

use super::candidate::Candidate;
use super::compile::Detector;
use super::database::Database;
use super::expr::{Env, Field, Type};
use super::mask::Masker;
use super::spec::FileSpec;
use super::trace::plural;
use crate::extract::spec::{Mistake, Under};
use crate::model::quote::{one_line, shorten};
use crate::model::table::Tables;
use crate::model::value::{RowId, Value};

pub const EXTRA_VARIABLES: [&str; 2] = ["state", "confidence"];

/// A list of rows is a map of its columns, so its length is kept beside them.
const ROW_COUNT: &str = "#rows";
const FUEL: u64 = 200_000;
const MAX_LISTED: usize = 8;
const MAX_ITEMS: usize = 2000;
const MAX_VALUE_LEN: usize = 400;
const MAX_TEXT_LEN: usize = 8000;
const MAX_NESTING: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Prose,
    Command,
}

fn environment(rule_text: &str) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_fuel(Some(FUEL));
    // These are ordinary names for a column.
    ["range", "namespace", "dict", "debug"].iter().for_each(|name| environment.remove_global(name));
    // Names are checked at load. What is left undefined is a column of a row that was not found.
    environment.set_undefined_behavior(UndefinedBehavior::Chainable);
    environment.set_formatter(|out, _, value| {
        out.write_str(&spoken(value)).map_err(|_| Error::from(ErrorKind::WriteFailure))
    });
    environment.add_filter("plural", |count: Jinja, noun: &str| plural(count.as_i64().unwrap_or(0), noun));
    environment.add_filter("times", |count: Jinja| match count.as_i64().unwrap_or(0) {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        count => format!("{count} times"),
    });
    for name in ["length", "count"] {
        let length =
            |value: Jinja| value.get_attr(ROW_COUNT).ok().and_then(|count| count.as_usize()).or(value.len());
        environment.add_filter(name, move |value: Jinja| length(value).unwrap_or(0));
    }
    let rule_text = rule_text.to_owned();
    environment
        .add_filter("shell_word", move |value: Jinja, name: &str| shell_words(&value, name, &rule_text));
    environment
}

fn items(value: &Jinja) -> Option<Vec<String>> {
    let is_list = matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable);
    Some(value.try_iter().ok().filter(|_| is_list)?.take(MAX_ITEMS).map(|item| spoken(&item)).collect())
}

/// A list as `a, b and c`.
fn spoken(value: &Jinja) -> String {
    let Some(mut items) = items(value) else {
        return if value.is_none() || value.is_undefined() {
            String::new()
        } else {
            shorten(&value.to_string(), MAX_TEXT_LEN)
        };
    };
    if items.len() > MAX_LISTED + 1 {
        let more = format!("{} more", items.len() - MAX_LISTED);
        items.splice(MAX_LISTED.., [more]);
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A value inside a command. Text that the rule itself holds in quotes is its author's, and stays.
fn shell_words(value: &Jinja, name: &str, rule_text: &str) -> String {
    let is_safe = |word: &String| {
        let is_plain = !word.starts_with('-')
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_./:@=,+-%[]".contains(&byte));
        let is_authored = || {
            word.contains(char::is_alphabetic)
                && ['\'', '"'].iter().any(|quote| rule_text.contains(&format!("{quote}{word}{quote}")))
        };
        !word.is_empty() && (is_plain || is_authored())
    };
    let words = items(value).unwrap_or_else(|| vec![spoken(value)]);
    if !words.is_empty() && words.iter().all(is_safe) { words.join(" ") } else { format!("<{name}>") }
}

/// Sends every value that is printed inside a command through `shell_word`.
fn guarded(template: &str, style: Style) -> String {
    let (mut guarded, mut rest, mut in_command) = (String::new(), template, style == Style::Command);
    while let Some(at) = rest.find(['`', '{']) {
        guarded.push_str(&rest[..at]);
        rest = &rest[at..];
        let close = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")]
            .iter()
            .find(|(open, _)| rest.starts_with(open))
            .and_then(|(_, close)| rest[2..].find(close));
        let (tag, after) = rest.split_at(close.map_or(1, |close| close + 4));
        in_command ^= tag == "`" && style == Style::Prose;
        if in_command && tag.starts_with("{{") {
            let inside = tag[2..tag.len() - 2].trim_matches('-');
            let name = inside
                .split(['|', ' ', '[', '('])
                .find(|word| !word.is_empty())
                .and_then(|path| path.rsplit('.').next());
            let name = name
                .filter(|name| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_'))
                .unwrap_or("value");
            let _ = write!(guarded, "{{{{ ({inside}) | shell_word('{name}') }}}}");
        } else {
            guarded.push_str(tag);
        }
        rest = after;
    }
    guarded + rest
}

/// Words the templates of one candidate.
pub struct Wording<'a, 'r> {
    database: &'a Database<'a>,
    candidate: &'a Candidate<'r>,
    masker: Masker<'a>,
    /// Secrets from the cited lines. A pattern may have captured one without the words that mark it.
    secrets: Vec<&'a str>,
    environment: Environment<'static>,
}

impl<'a, 'r> Wording<'a, 'r> {
    pub fn new(
        database: &'a Database<'a>,
        candidate: &'a Candidate<'r>,
        masker: Masker<'a>,
        secrets: Vec<&'a str>,
    ) -> Self {
        Self { database, candidate, masker, secrets, environment: environment(&candidate.rule.file.yaml) }
    }

    pub fn render(&self, template: &str, style: Style) -> Result<String, Error> {
        let source = guarded(template, style);
        let template = self.environment.template_from_str(&source)?;
        let variables = template.undeclared_variables(false).into_iter();
        let context: BTreeMap<String, Jinja> =
            variables.map(|name| (name.clone(), self.variable(&name))).collect();
        let text = self.masker.text(&shorten(&template.render(Jinja::from(context))?, MAX_TEXT_LEN));
        let lines = text.lines().map(one_line).filter(|line| !line.is_empty());
        Ok(lines.collect::<Vec<_>>().join(if style == Style::Command { " " } else { "\n" }))
    }

    fn variable(&self, name: &str) -> Jinja {
        let (database, candidate) = (self.database, self.candidate);
        let own = || candidate.variable(database, name);
        let is_builtin = !candidate.best().detector.scope.binds(name);
        let value = match name {
            "nodes" if is_builtin => candidate
                .nodes()
                .into_iter()
                .map(|node| Value::Text(database.case.nodes[node].name.clone()))
                .collect(),
            "units" if is_builtin => {
                let units =
                    candidate.here.spots.iter().map(|(_, unit)| unit.clone()).filter(|unit| !unit.is_empty());
                units.collect::<BTreeSet<_>>().into_iter().map(Value::Text).collect()
            }
            "count" if is_builtin => Value::Int(candidate.count(database) as i64),
            "state" | "confidence" if candidate.best().variable(database, name).is_some() => own(),
            "state" => Value::text(&candidate.state().to_string()),
            "confidence" => Value::text(&candidate.best().detector.confidence.to_string()),
            _ => own(),
        };
        self.convert(&value, MAX_NESTING)
    }

    fn convert(&self, value: &Value, depth: usize) -> Jinja {
        let database = self.database;
        let columns = |row: RowId, count: usize, cell: &dyn Fn(Field) -> Value| {
            let table = &database.tables[database.group(row.group).table];
            let cells = Field::names(table).filter_map(|name| {
                Some((name.to_owned(), self.convert(&cell(Field::find(table, name)?), 1)))
            });
            Jinja::from(cells.chain([(ROW_COUNT.to_owned(), Jinja::from(count))]).collect::<BTreeMap<_, _>>())
        };
        match value {
            Value::Null => Jinja::from(()),
            Value::Bool(value) => Jinja::from(*value),
            Value::Int(value) => Jinja::from(*value),
            Value::List(items) => items
                .iter()
                .take(if depth > 0 { MAX_ITEMS >> (2 * (MAX_NESTING - depth).min(3)) } else { 0 })
                .map(|item| self.convert(item, depth - 1))
                .collect(),
            Value::Row(row) => columns(*row, 1, &|field| field.read(database, *row)),
            Value::Rows(rows) => rows.first().map_or(Jinja::from(Vec::<Jinja>::new()), |&first| {
                let distinct = |field: Field| {
                    Env::new(database)
                        .tally(if field.varies() { &rows[..rows.len().min(MAX_ITEMS)] } else { rows }, field)
                };
                columns(first, rows.len(), &|field| {
                    distinct(field).map(|tally| tally.into_keys().collect()).unwrap_or_default()
                })
            }),
            other => {
                let text = self.masker.line_without(&other.to_string(), &self.secrets);
                // A backtick would open or close a command.
                Jinja::from(shorten(&text, MAX_VALUE_LEN).replace('`', "'"))
            }
        }
    }
}

/// The mistakes in a rule's templates. `names` are the variables that any of its detectors has.
pub fn check(spec: &FileSpec, names: &[&str], detectors: &[Detector], tables: &Tables) -> Vec<Mistake> {
    let environment = environment("");
    let check_one = |template: &str| {
        let invalid = |error: Error| {
            Mistake::new(format!(
                "invalid template: {}",
                error.detail().map_or(error.kind().to_string(), str::to_owned)
            ))
        };
        let compiled = environment.template_from_str(template).map_err(invalid)?;
        let mut paths: Vec<String> = compiled.undeclared_variables(true).into_iter().collect();
        paths.sort();
        for path in &paths {
            let (name, column) = path
                .split_once('.')
                .map_or((path.as_str(), None), |(name, rest)| (name, rest.split('.').next()));
            if !names.contains(&name) {
                return Err(Mistake::unknown("variable", name, names.iter().copied()));
            }
            let kinds = detectors
                .iter()
                .filter_map(|detector| detector.scope.variable(tables, name))
                .map(|(_, kind)| kind.element().unwrap_or(kind));
            let outcomes: Vec<_> = kinds
                .filter_map(|kind| {
                    if let Type::Row(table) = kind {
                        Some(Field::named(&tables[table], column?))
                    } else {
                        None
                    }
                })
                .collect();
            if outcomes.iter().all(Result::is_err) {
                outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))?;
            }
        }
        check_filters(&environment, template)
    };
    let plain = [
        ("title", Some(&spec.title)),
        ("explanation", Some(&spec.explanation)),
        ("remedy", Some(&spec.remedy)),
        ("confirm", spec.confirm.as_ref()),
    ];
    let plain = plain.into_iter().filter_map(|(key, template)| check_one(template?).under(key).err());
    let asks = spec.collect.iter().enumerate().flat_map(|(index, ask)| {
        [("command", &ask.command), ("reason", &ask.reason)]
            .map(|(key, template)| check_one(template).under(key).under(index).under("collect"))
    });
    plain.chain(asks.filter_map(Result::err)).collect()
}

/// Jinja finds an unknown filter only when it reaches it, which may be in a branch that no test takes.
fn check_filters(environment: &Environment, template: &str) -> Result<(), Mistake> {
    let tags = template
        .split('{')
        .filter_map(|rest| rest.split_once('}'))
        .map(|(tag, _)| tag.split(['\'', '"']).step_by(2).collect::<String>());
    for tag in tags {
        for name in tag.split('|').skip(1).filter_map(|rest| {
            rest.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
        }) {
            if environment
                .render_str(&format!("{{{{ '{name}' is filter }}}}"), ())
                .is_ok_and(|known| known.eq_ignore_ascii_case("false"))
            {
                return Err(Mistake::unknown(
                    "filter",
                    name,
                    ["times", "plural", "join", "first", "last", "length", "default", "lower"],
                ));
            }
        }
    }
    Ok(())
}
