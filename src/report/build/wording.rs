//! Fills a rule's templates with the values of a finding, masked.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::value::Value as Jinja;
use minijinja::{Error, ErrorKind};

use super::evidence;
use crate::diagnose::candidate::Candidate;
use crate::model::case::NodeId;
use crate::model::coverage::Problem;
use crate::model::quote::shorten;
use crate::model::value::{RowId, Value};
use crate::pack::load::RuleSet;
use crate::pack::template::environment::{MAX_ITEMS, MAX_TEXT_LEN, ROW_COUNT, Style, environment, guarded};
use crate::pack::template::pieces::indexes;
use crate::query::database::Database;
use crate::query::expr::Env;
use crate::query::field::Field;
use crate::query::system;
use crate::report::mask::Masker;
use crate::util::words::one_line;

const MAX_VALUE_LEN: usize = 400;
const MAX_NESTING: usize = 4;

/// Words the templates of one candidate.
pub struct Wording<'a, 'r> {
    database: &'a Database<'a>,
    candidate: &'a Candidate<'r>,
    masker: Masker<'a>,
    /// Secrets from the cited lines. A pattern may have captured one without the words that mark it.
    secrets: Vec<&'a str>,
    rules: &'a RuleSet,
    distribution: String,
}

impl<'a, 'r> Wording<'a, 'r> {
    pub fn new(
        database: &'a Database<'a>,
        rules: &'a RuleSet,
        candidate: &'a Candidate<'r>,
        masker: Masker<'a>,
    ) -> Self {
        let cited = evidence::choose(database, candidate).into_iter();
        let secrets = cited.flat_map(|(_, quote)| masker.secret_texts(&quote.text)).collect();
        let distribution = system::distribution(database, subject_node(database, candidate));
        Self { database, candidate, masker, secrets, rules, distribution }
    }

    pub fn title(&self, problems: &mut Vec<Problem>) -> String {
        let rule = self.candidate.rule;
        let own = &rule.written(self.candidate.best().detector).title;
        self.render(own.as_ref().unwrap_or(&rule.spec().title), Style::Line, problems)
    }

    pub fn explanation(&self, problems: &mut Vec<Problem>) -> String {
        let rule = self.candidate.rule;
        let observed = rule.written(self.candidate.best().detector).observed.as_deref().unwrap_or_default();
        self.render(&format!("{} {}", observed.trim_end(), rule.spec().explanation), Style::Prose, problems)
    }

    /// With what it assumes of the node's distribution.
    pub fn remedy(&self, problems: &mut Vec<Problem>) -> String {
        let remedy = &self.candidate.rule.spec().remedy;
        let assumes =
            self.rules.distributions.fit(remedy, &self.distribution).ok().and_then(|fitted| fitted.assumes);
        self.render(&format!("{remedy}\n{}", assumes.unwrap_or_default()), Style::Prose, problems)
    }

    /// A template that fails gives the rule's id, and a problem.
    pub fn render(&self, template: &str, style: Style, problems: &mut Vec<Problem>) -> String {
        let rule = self.candidate.rule;
        self.try_render(template, style).unwrap_or_else(|error| {
            problems.push(Problem::new(
                &rule.file.path,
                format!("a template of the rule {} failed: {error}", rule.id),
            ));
            rule.id.clone()
        })
    }

    fn try_render(&self, template: &str, style: Style) -> Result<String, Error> {
        let fitted = self.rules.distributions.fit(template, &self.distribution);
        let fitted =
            fitted.map_err(|mistake| Error::new(ErrorKind::UndefinedError, mistake.message))?.template;
        let values = self.candidate.rule.spec().detect.iter().flat_map(|detector| detector.lets.values());
        let authored: String =
            values.flat_map(|value| &value.items).chain([&fitted]).map(String::as_str).collect();
        let (source, environment) = (guarded(&fitted, style), environment(&authored));
        let template = environment.template_from_str(&source)?;
        let variables = template.undeclared_variables(false).into_iter().filter(|name| name != "danger");
        let indexes = Vec::from_iter(indexes(&fitted));
        let context: BTreeMap<String, Jinja> =
            variables.map(|name| (name.clone(), self.variable(&name, &indexes))).collect();
        let text = self.masker.text(&shorten(&template.render(Jinja::from(context))?, MAX_TEXT_LEN));
        let lines = text.lines().map(one_line).filter(|line| !line.is_empty());
        Ok(lines.collect::<Vec<_>>().join(if style == Style::Prose { "\n" } else { " " }))
    }

    fn variable(&self, name: &str, indexes: &[i64]) -> Jinja {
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
            "count" if is_builtin && !candidate.rule.has_episodes() => {
                Value::Int(candidate.count(database) as i64)
            }
            _ if candidate
                .all()
                .any(|detection| detection.detector.scope.variable(database.tables, name).is_some()) =>
            {
                own()
            }
            "total" => Value::Int(candidate.count(database) as i64),
            "episodes" => Value::Int(candidate.episodes.len() as i64),
            "distribution" => Value::text(&self.distribution),
            "setting" => {
                let settings = system::settings(database, subject_node(database, candidate)).into_iter();
                return Jinja::from(
                    settings
                        .map(|(name, value)| (name, self.convert(&Value::text(&value), 1, &[])))
                        .collect::<BTreeMap<_, _>>(),
                );
            }
            "state" => Value::text(&candidate.state().to_string()),
            "confidence" => Value::text(&candidate.best().confidence.to_string()),
            _ => own(),
        };
        self.convert(&value, MAX_NESTING, indexes)
    }

    /// Masking every row of a long list would be slow, so a list has only those at the `indexes` that a template writes.
    fn convert(&self, value: &Value, depth: usize, indexes: &[i64]) -> Jinja {
        let database = self.database;
        let columns = |row: RowId, count: usize, cell: &dyn Fn(Field) -> Value| {
            let table = &database.tables[database.group(row.group).table];
            let cells = Field::names(table).filter_map(|name| {
                Some((Jinja::from(name), self.convert(&cell(Field::find(table, name)?), 1, &[])))
            });
            cells.chain([(Jinja::from(ROW_COUNT), Jinja::from(count))]).collect::<BTreeMap<_, _>>()
        };
        let one_row = |row: RowId| Jinja::from(columns(row, 1, &|field| database.read(row, field)));
        match value {
            Value::Null => Jinja::from(()),
            Value::Bool(value) => Jinja::from(*value),
            Value::Int(value) => Jinja::from(*value),
            Value::List(items) => items
                .iter()
                .take(if depth > 0 { MAX_ITEMS >> (2 * (MAX_NESTING - depth).min(3)) } else { 0 })
                .map(|item| self.convert(item, depth - 1, indexes))
                .collect(),
            Value::Row(row) => one_row(*row),
            Value::Rows(rows) => rows.first().map_or(Jinja::from(Vec::<Jinja>::new()), |&first| {
                let distinct = |field: Field| {
                    Env::new(database)
                        .tally(if field.varies() { &rows[..rows.len().min(MAX_ITEMS)] } else { rows }, field)
                };
                let mut list = columns(first, rows.len(), &|field| {
                    distinct(field).map(|tally| tally.into_keys().collect()).unwrap_or_default()
                });
                list.extend(indexes.iter().filter_map(|&index| {
                    let position = if index < 0 { index + rows.len() as i64 } else { index };
                    Some((Jinja::from(index), one_row(*rows.get(usize::try_from(position).ok()?)?)))
                }));
                Jinja::from(list)
            }),
            other => {
                let text = self.masker.line_without(&other.to_string(), &self.secrets);
                // A backtick would open or close a command.
                Jinja::from(shorten(&text, MAX_VALUE_LEN).replace('`', "'"))
            }
        }
    }
}

/// The node that a fix is run on.
fn subject_node(database: &Database, candidate: &Candidate) -> NodeId {
    candidate
        .best()
        .blamed
        .first()
        .copied()
        .unwrap_or_else(|| database.place(candidate.best().lead(database)).node)
}
