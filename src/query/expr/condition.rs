//! A condition, kept as the parts that `&&` joins: each can then be explained, and tried no more often than it can change.

use cel::common::ast::{Expr as Ast, IdedExpr, operators};

use super::check::parse;
use super::eval::{Env, Exhausted};
use super::scope::Scope;
use super::tree::{Expr, GroupVariable};
use super::types::Operator;
use crate::model::mistake::Mistake;
use crate::model::table::Tables;
use crate::query::field::Field;
use crate::util::words::one_line;

#[derive(Debug)]
pub struct Part {
    pub expr: Expr,
    /// It reads the variables of the group that is being judged.
    pub reads_group: bool,
    pub reads_row: bool,
}

/// True when it has no parts.
#[derive(Debug, Default)]
pub struct Condition {
    pub parts: Vec<Part>,
    text: String,
}

impl Condition {
    pub fn compile(scope: &mut Scope, tables: &Tables, text: Option<&str>) -> Result<Self, Mistake> {
        let Some(text) = text else { return Ok(Self::default()) };
        let part = |tree| {
            let expr = scope.test(tables, tree)?;
            let is_groups = |part: &Expr| {
                matches!(part, Expr::Group(_)) || matches!(part, Expr::Slot(slot) if *slot < scope.bound)
            };
            let (reads_group, reads_row) = (expr.contains(&is_groups), expr.reads_row());
            Ok(Part { reads_group, reads_row, expr })
        };
        let tree = parse(text)?;
        Ok(Self {
            parts: conjuncts(&tree).into_iter().map(part).collect::<Result<_, _>>()?,
            text: text.to_owned(),
        })
    }

    /// Takes out the parts such as `it.unit == unit` and `it.file == last.file`, which a hash join does faster.
    pub fn take_joins(&mut self) -> Vec<(Field, Expr)> {
        let is_groups_place = |expr: &Expr| match expr {
            Expr::Group(GroupVariable::Lead(field) | GroupVariable::Commonest(field)) => field.is_place(),
            Expr::Select(row, field) => {
                field.is_place() && matches!(**row, Expr::Group(GroupVariable::First | GroupVariable::Last))
            }
            _ => false,
        };
        let mut joins = Vec::new();
        for part in std::mem::take(&mut self.parts) {
            match part.expr {
                Expr::Binary(Operator::Equal, operands) => match *operands {
                    [Expr::Column(field), key] if field.is_place() && is_groups_place(&key) => {
                        joins.push((field, key))
                    }
                    other => {
                        self.parts.push(Part { expr: Expr::Binary(Operator::Equal, other.into()), ..part })
                    }
                },
                _ => self.parts.push(part),
            }
        }
        joins
    }

    /// For `rules why`. The tree has no offsets, so a part is the shortest text up to a `&&` that parses.
    pub fn text_of(&self, part: usize) -> String {
        let (mut start, mut parts) = (0, 0);
        for (end, _) in self.text.match_indices("&&").filter(|_| self.parts.len() > 1) {
            let Ok(tree) = parse(&self.text[start..end]) else { continue };
            parts += conjuncts(&tree).len();
            if parts > part {
                return one_line(&self.text[start..end]);
            }
            start = end + 2;
        }
        one_line(&self.text[start..])
    }

    /// The index of the first part that does not hold.
    pub fn first_false(&self, env: &mut Env) -> Result<Option<usize>, Exhausted> {
        self.first_false_of(env, |_| true)
    }

    pub fn first_false_of(
        &self,
        env: &mut Env,
        wanted: impl Fn(&Part) -> bool,
    ) -> Result<Option<usize>, Exhausted> {
        for (index, part) in self.parts.iter().enumerate().filter(|(_, part)| wanted(part)) {
            if !env.eval(&part.expr)?.is_true() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

/// The operands of the outermost `&&`, or the whole expression.
fn conjuncts(tree: &IdedExpr) -> Vec<&IdedExpr> {
    match &tree.expr {
        Ast::Call(call) if call.func_name == operators::LOGICAL_AND => {
            call.args.iter().flat_map(conjuncts).collect()
        }
        _ => vec![tree],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> Vec<String> {
        let condition = Condition::compile(&mut Scope::new(true), &Tables::default(), Some(text)).unwrap();
        (0..condition.parts.len()).map(|part| condition.text_of(part)).collect()
    }

    #[test]
    fn only_the_outermost_and_parts_a_condition() {
        assert_eq!(
            parts("'a && b' != '' && (true || false && true)"),
            ["'a && b' != ''", "(true || false && true)"]
        );
        assert_eq!(parts("true && false || true"), ["true && false || true"]);
        assert_eq!(
            parts("4 / 2 == 2 && (true && false)"),
            ["4 / 2 == 2", "(true && false)", "(true && false)"]
        );
    }
}
