//! The parts of a condition that hold for one stretch of times or lines, which a binary search can find.

use super::eval::Env;
use super::tree::Expr;
use super::types::Operator;
use crate::model::value::{RowId, Value};
use crate::query::field::Field;

/// A part such as `it.time > last.time` or `last.line - it.line < 40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub field: Field,
    side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    From,
    Until,
    /// `it.line == last.line`
    At,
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
            Expr::And(parts) | Expr::Or(parts) => {
                parts.iter().try_fold(Self::Flat, |trend, part| trend.with(of(part)?))
            }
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

/// What the line of a row must equal.
fn wanted_line(part: &Expr) -> Option<&Expr> {
    let Expr::Binary(Operator::Equal, operands) = part else { return None };
    let [Expr::Column(Field::Line), line] = &**operands else { return None };
    (!line.reads_row()).then_some(line)
}

impl Bound {
    pub fn of(part: &Expr) -> Option<Self> {
        if wanted_line(part).is_some() {
            return Some(Self { field: Field::Line, side: Side::At });
        }
        [Field::Time, Field::Line].into_iter().find_map(|field| match Trend::of(part, field)? {
            Trend::Flat => None,
            Trend::Rises => Some(Self { field, side: Side::From }),
            Trend::Falls => Some(Self { field, side: Side::Until }),
        })
    }

    /// Those of `rows`, which are in the order of the field, for which `part` holds.
    pub fn narrow<'r>(self, env: &mut Env, part: &Expr, rows: &'r [RowId]) -> &'r [RowId] {
        let mut holds = |row: &RowId| {
            env.set_row(*row);
            env.eval(part).is_ok_and(|value| value.is_true())
        };
        match self.side {
            Side::From => &rows[rows.partition_point(|row| !holds(row))..],
            Side::Until => &rows[..rows.partition_point(holds)],
            Side::At => {
                let Some(Ok(Value::Int(wanted))) = wanted_line(part).map(|line| env.eval(line)) else {
                    return rows;
                };
                let start =
                    |line: i64| rows.partition_point(|&row| i64::from(env.database.mark(row).line) < line);
                &rows[start(wanted)..start(wanted.saturating_add(1))]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binary(left: Expr, operator: Operator, right: Expr) -> Expr {
        Expr::Binary(operator, Box::new([left, right]))
    }

    #[test]
    fn only_a_part_that_turns_once_is_a_bound() {
        use Operator::*;
        let (line, limit) = (|| Expr::Column(Field::Line), || Expr::Slot(0));
        let side = |part: Expr| Bound::of(&part).map(|bound| bound.side);
        let (near_above, near_below) = (
            || binary(binary(limit(), Subtract, line()), Less, limit()),
            || binary(binary(line(), Subtract, limit()), Less, limit()),
        );
        assert_eq!(side(near_above()), Some(Side::From));
        assert_eq!(side(near_below()), Some(Side::Until));
        assert_eq!(side(Expr::Not(near_below().into())), Some(Side::From));
        assert_eq!(side(Expr::Or(vec![near_above(), limit()])), Some(Side::From));
        assert_eq!(side(binary(line(), Equal, limit())), Some(Side::At));
        assert_eq!(side(Expr::Or(vec![near_above(), near_below()])), None);
        assert_eq!(side(Expr::Or(vec![near_above(), Expr::Column(Field::Column(0))])), None);
        assert_eq!(side(binary(binary(line(), Multiply, limit()), Less, limit())), None);
        assert_eq!(side(binary(line(), NotEqual, limit())), None);
    }
}
