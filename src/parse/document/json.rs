//! JSON to a tree.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::tree::{Failure, Parsed, Shape, Tree, VALUE_COST, entry, too_deep, too_large};
use crate::model::limits::Limits;
use crate::parse::cursor::offset_in;

/// Whether `line` can open a JSON document.
pub fn opens_json(line: &str) -> bool {
    let opens_map = |text: &str| {
        text.strip_prefix('{')
            .is_some_and(|rest| rest.trim().is_empty() || rest.trim_start().starts_with('"'))
    };
    opens_map(line) || line.strip_prefix('[').is_some_and(|rest| rest.trim().is_empty() || opens_map(rest))
}

/// The JSON value at the start of `text`.
pub fn json<'a>(text: &'a str, limits: &Limits) -> Result<Parsed<'a>, Failure> {
    let budget =
        &Budget { values_left: Cell::new(limits.max_buffer / VALUE_COST), is_too_deep: Cell::new(false) };
    let seed = JsonSeed { text, offset: 0, depth_left: limits.max_document_depth, budget };
    let mut parser = serde_json::Deserializer::from_str(text);
    // The seed bounds the depth, at a limit that the user can raise.
    parser.disable_recursion_limit();
    if let Ok(tree) = seed.deserialize(&mut parser) {
        return Ok(Parsed { tree, len: parser.into_iter::<de::IgnoredAny>().byte_offset(), is_whole: true });
    }
    // Text that is no JSON at all has met no limit.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<de::IgnoredAny>();
    Err(match values.next() {
        Some(Err(error)) => Failure::Malformed(
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum(),
        ),
        _ if budget.is_too_deep.get() => too_deep(limits),
        _ if budget.values_left.get() == 0 => too_large(limits),
        _ => Failure::Malformed(values.byte_offset()),
    })
}

struct Budget {
    values_left: Cell<u64>,
    is_too_deep: Cell<bool>,
}

#[derive(Clone, Copy)]
struct JsonSeed<'a, 'b> {
    text: &'a str,
    offset: usize,
    depth_left: u64,
    budget: &'b Budget,
}

impl<'a> JsonSeed<'a, '_> {
    fn count_value<E: de::Error>(self) -> Result<(), E> {
        let left =
            self.budget.values_left.get().checked_sub(1).ok_or_else(|| E::custom("too many values"))?;
        self.budget.values_left.set(left);
        Ok(())
    }

    fn leaf<E>(self, shape: Shape<'a>) -> Result<Tree<'a>, E> {
        Ok(Tree { offset: self.offset, shape })
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        self.budget.is_too_deep.set(self.depth_left == 0);
        Ok(Self { depth_left: self.depth_left.checked_sub(1).ok_or_else(|| E::custom("too deep"))?, ..self })
    }
}

impl<'a> DeserializeSeed<'a> for JsonSeed<'a, '_> {
    type Value = Tree<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, deserializer: D) -> Result<Tree<'a>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for JsonSeed<'a, '_> {
    type Value = Tree<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Scalar(if value { "true" } else { "false" }.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Scalar(value.to_string().into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Scalar(value.to_string().into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Scalar(value.to_string().into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree<'a>, E> {
        self.leaf(Shape::Scalar(value.to_owned().into()))
    }

    fn visit_borrowed_str<E>(self, value: &'a str) -> Result<Tree<'a>, E> {
        Ok(Tree {
            offset: offset_in(self.text, value).unwrap_or(self.offset),
            shape: Shape::Scalar(value.into()),
        })
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Tree<'a>, A::Error> {
        let (seed, mut elements) = (self.deeper()?, Vec::new());
        while let Some(element) = access.next_element_seed(seed)? {
            self.count_value()?;
            elements.push(element);
        }
        self.leaf(Shape::List(elements))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Tree<'a>, A::Error> {
        let (seed, mut entries) = (self.deeper()?, Vec::new());
        while let Some(key) = access.next_key_seed(seed)? {
            let value = access.next_value_seed(Self { offset: key.offset, ..seed })?;
            self.count_value()?;
            entries.extend(entry(key, value));
        }
        Ok(Tree {
            offset: entries.first().map_or(self.offset, |entry| entry.key_offset),
            shape: Shape::Map(entries),
        })
    }
}
