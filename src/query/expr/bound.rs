//! The stretch of times or lines outside which a condition cannot hold. A binary search finds its ends.

use std::cmp::Ordering;

use super::condition::Condition;
use super::eval::{Env, Exhausted};
use super::tree::Expr;
use super::types::Operator;
use crate::model::value::{RowId, Value};
use crate::query::field::Field;

/// What parts such as `it.time > last.time` and `last.line - it.line < 40` say of one field.
#[derive(Debug)]
pub struct Bounds<'e> {
    from: Option<Test<'e>>,
    until: Option<Test<'e>>,
}

/// It holds wherever the condition does, and changes at most once as the field grows.
#[derive(Debug)]
enum Test<'e> {
    Part(&'e Expr),
    /// One half of `it.line == …`: the line does not compare with it in this way.
    LineNot(Ordering, &'e Expr),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// How a value changes as the field grows. False is less than true.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    Flat,
    Rises,
    Falls,
}

impl Trend {
    /// `None` if it may do both.
    fn of(expr: &Expr, field: Field) -> Option<Self> {
        let of = |part| Self::of(part, field);
        match expr {
            _ if !expr.reads_row() => Some(Self::Flat),
            Expr::Column(read) if *read == field => Some(Self::Rises),
            Expr::Not(operand) => Some(of(operand)?.opposite()),
            Expr::Binary(operator, operands) => {
                let (left, right) = (of(&operands[0])?, of(&operands[1])?);
                match operator {
                    Operator::Add => left.with(right),
                    Operator::Subtract | Operator::Greater | Operator::GreaterOrEqual => {
                        left.with(right.opposite())
                    }
                    Operator::Less | Operator::LessOrEqual => left.opposite().with(right),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Flat => Self::Flat,
            Self::Rises => Self::Falls,
            Self::Falls => Self::Rises,
        }
    }

    fn with(self, other: Self) -> Option<Self> {
        if self == Self::Flat { Some(other) } else { (other == Self::Flat || other == self).then_some(self) }
    }
}

impl<'e> Test<'e> {
    /// Takes whatever has not this trend for true. `None` if that leaves nothing.
    fn of(expr: &'e Expr, field: Field, trend: Trend) -> Option<Self> {
        let of = |part| Self::of(part, field, trend);
        match expr {
            _ if Trend::of(expr, field).is_some_and(|own| own == trend || own == Trend::Flat) => {
                Some(Self::Part(expr))
            }
            Expr::And(parts) => Some(Self::All(parts.iter().filter_map(of).collect())),
            Expr::Or(parts) => parts.iter().map(of).collect::<Option<_>>().map(Self::Any),
            Expr::Choice(parts) => Some(Self::Any(vec![of(&parts[1])?, of(&parts[2])?])),
            Expr::Binary(Operator::Equal, operands) if field == Field::Line => match &**operands {
                [Expr::Column(Field::Line), line] if !line.reads_row() => Some(Self::LineNot(
                    if trend == Trend::Rises { Ordering::Less } else { Ordering::Greater },
                    line,
                )),
                _ => None,
            },
            _ => None,
        }
    }

    fn reads_row(&self) -> bool {
        match self {
            Self::Part(part) => part.reads_row(),
            Self::LineNot(..) => true,
            Self::All(tests) | Self::Any(tests) => tests.iter().any(Self::reads_row),
        }
    }

    fn holds(&self, env: &mut Env, row: RowId) -> bool {
        env.set_row(row);
        match self {
            Self::Part(part) => env.eval(part).is_ok_and(|value| value.is_true()),
            Self::LineNot(order, line) => match env.eval(line) {
                Ok(Value::Int(line)) => i64::from(env.database.mark(row).line).cmp(&line) != *order,
                _ => true,
            },
            Self::All(tests) => tests.iter().all(|test| test.holds(env, row)),
            Self::Any(tests) => tests.iter().any(|test| test.holds(env, row)),
        }
    }
}

impl<'e> Bounds<'e> {
    /// `None` if the condition sets the field no bounds.
    pub fn of(condition: &'e Condition, field: Field) -> Option<Self> {
        let side = |trend| {
            let tests = condition.parts.iter().filter_map(|part| Test::of(&part.expr, field, trend));
            Some(Test::All(tests.filter(Test::reads_row).collect())).filter(Test::reads_row)
        };
        let (from, until) = (side(Trend::Rises), side(Trend::Falls));
        (from.is_some() || until.is_some()).then_some(Self { from, until })
    }

    /// Those of `rows`, which are in the order of the field, that lie within the bounds.
    pub fn narrow<'r>(&self, env: &mut Env, mut rows: &'r [RowId]) -> Result<&'r [RowId], Exhausted> {
        if let Some(from) = &self.from {
            rows = &rows[rows.partition_point(|&row| !from.holds(env, row))..];
        }
        if let Some(until) = &self.until {
            rows = &rows[..rows.partition_point(|&row| until.holds(env, row))];
        }
        // A budget that ran out during the search is still out.
        env.spend(1).map(|()| rows)
    }
}
