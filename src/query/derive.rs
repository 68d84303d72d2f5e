//! Tables made from the rows of other tables.

use super::database::{Database, RowSet};
use super::expr::{Condition, Env, Exhausted, Expr, Scope, Type};
use super::field::Field;
use crate::model::mistake::{Mistake, Under};
use crate::model::table::{Table, TableId, Tables};
use crate::model::value::Value;
use crate::pattern::lazy_regex::Pattern;
use crate::scan::tables::cell::convert;
use crate::scan::tables::spec::{SourceSpec, texts};

/// Bounds the memory of a table that differs in every row of a flood.
const STEPS_PER_NEW_ROW: usize = 20;

#[derive(Debug)]
pub struct Derivation {
    pub table: TableId,
    pub from: TableId,
    history: bool,
    filter: Condition,
    /// The column `message`, if patterns are to be tried on it.
    message: Option<Field>,
    matching: Vec<Pattern>,
    unless: Vec<Pattern>,
    /// By column of the new table.
    select: Vec<Option<Expr>>,
}

pub fn table_named(tables: &Tables, name: &str) -> Result<TableId, Mistake> {
    tables.id(name).ok_or_else(|| Mistake::unknown("table", name, tables.names()).under("from"))
}

pub fn derivation(
    table: TableId,
    from_name: &str,
    source: &SourceSpec,
    tables: &Tables,
    thorough: bool,
) -> Result<Derivation, Mistake> {
    let (from, columns) = (table_named(tables, from_name)?, &tables[table].columns);
    if let Some(name) = source.select.keys().find(|name| !columns.contains_key(*name)) {
        return Err(Mistake::unknown("column", name, columns.keys().map(String::as_str))
            .at_key(name)
            .under("select"));
    }
    let mut scope = Scope::new(thorough).with_row(from);
    let mut select = Vec::new();
    for (name, column) in columns {
        let carried = tables[from]
            .columns
            .get(name)
            .filter(|other| Type::of(other.kind) == Type::of(column.kind))
            .map(|_| format!("it.{name}"));
        let text = source.select.get(name).or(carried.as_ref());
        let expr = text
            .map(|text| scope.expect(tables, text, &Type::of(column.kind)))
            .transpose()
            .under(name)
            .under("select")?;
        if let Some(Expr::Constant(value)) = &expr {
            column.admits(value.as_str()).under(name).under("select")?;
        }
        select.push(expr);
    }
    let filter = Condition::compile(&mut scope, tables, source.filter.as_deref()).under("where")?;
    if filter.parts.iter().map(|part| &part.expr).chain(select.iter().flatten()).any(Expr::reads_cluster) {
        let mistake = Mistake::new("`cluster` is not known yet when tables are derived");
        return Err(mistake.about("cluster").help("use it in the rule instead"));
    }
    let patterns = |key: &str, given| {
        let patterns: Vec<Pattern> = texts(given).iter().map(|text| Pattern::new(text)).collect();
        let check = |pattern: &Pattern| {
            pattern.check()?;
            pattern.group_names().try_for_each(|name| Field::named(&tables[table], name).map(drop))
        };
        patterns.iter().filter(|_| thorough).try_for_each(check).under(key).map(|()| patterns)
    };
    let (matching, unless) = (patterns("matching", &source.matching)?, patterns("unless", &source.unless)?);
    let message = (matching.len() + unless.len() > 0)
        .then(|| Field::named(&tables[from], "message"))
        .transpose()
        .under("from")?;
    Ok(Derivation { table, from, history: source.history, filter, message, matching, unless, select })
}

impl Derivation {
    pub fn groups(&self, database: &Database) -> Result<Vec<RowSet>, Exhausted> {
        let (mut env, mut groups) = (Env::new(database), Vec::<RowSet>::new());
        for (group, marks) in database.visible(self.from, self.history) {
            let (series, first_new) = (database.group(group).series, groups.len());
            env.for_each_alike(
                group,
                marks,
                |env| self.values(env),
                |values, marks| {
                    let Some(values) = values else { return };
                    match groups[first_new..].last_mut() {
                        Some(last) if last.marks.end == marks.start && *last.values == *values => {
                            last.marks.end = marks.end
                        }
                        _ => groups.push(RowSet { table: self.table, series, values: values.into(), marks }),
                    }
                },
            )?;
        }
        Ok(groups)
    }

    /// The new row that the current one gives, if it passes the filter.
    fn values(&self, env: &mut Env) -> Result<Option<Vec<Value>>, Exhausted> {
        if self.filter.first_false(env)?.is_some() {
            return Ok(None);
        }
        env.spend(STEPS_PER_NEW_ROW)?;
        let mut values = env.database.tables[self.table].blank_row();
        for (value, expr) in values.iter_mut().zip(&self.select) {
            match expr.as_ref().map(|expr| env.eval(expr)).transpose()? {
                None | Some(Value::Null) => {}
                Some(found) => *value = found,
            }
        }
        let Some(message) = self.message else { return Ok(Some(values)) };
        let message = env.eval(&Expr::Column(message))?;
        env.spend(message.as_str().len() * self.matching.len() / 8)?;
        Ok(self.capture(message.as_str(), &env.database.tables[self.table], &mut values).map(|()| values))
    }

    /// Fills columns from the first pattern that matches; `None` if the row is not wanted.
    fn capture(&self, message: &str, table: &Table, values: &mut [Value]) -> Option<()> {
        let found = self.matching.iter().find_map(|pattern| pattern.matches(message).next());
        if (found.is_none() && !self.matching.is_empty())
            || self.unless.iter().any(|unless| unless.is_match(message))
        {
            return None;
        }
        for (name, text) in found.iter().flat_map(|found| found.named_groups()) {
            if let Some((index, _, column)) = table.columns.get_full(name) {
                values[index] = convert(column.kind, text).unwrap_or(column.kind.missing());
            }
        }
        Some(())
    }
}
