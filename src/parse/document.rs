//! JSON and YAML as one tree that remembers where each value stands.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_saphyr::granit_parser::{Event, Parser};

use super::cursor::offset_in;
use crate::model::limits::{Limit, Limits};

#[derive(Debug)]
pub struct Tree<'a> {
    /// A byte offset into the parsed text: of the value, or else of its key.
    pub offset: usize,
    pub shape: Shape<'a>,
}

#[derive(Debug)]
pub enum Shape<'a> {
    Null,
    Scalar(Cow<'a, str>),
    List(Vec<Tree<'a>>),
    Map(Vec<Entry<'a>>),
}

#[derive(Debug)]
pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub key_offset: usize,
    pub value: Tree<'a>,
}

impl<'a> Tree<'a> {
    pub fn entries(&self) -> &[Entry<'a>] {
        if let Shape::Map(entries) = &self.shape { entries } else { &[] }
    }

    pub fn elements(&self) -> &[Tree<'a>] {
        if let Shape::List(elements) = &self.shape { elements } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Tree<'a>> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    pub fn scalar(&self) -> Option<&str> {
        if let Shape::Scalar(text) = &self.shape { Some(text) } else { None }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Not a document, as this many bytes showed.
    Malformed(usize),
    /// The message names the limit.
    OverLimit(String),
}

/// Roughly what a value takes in the tree, however short its text.
const VALUE_COST: u64 = 128;

fn too_deep(limits: &Limits) -> Failure {
    Failure::OverLimit(limits.exceeded(Limit::DocumentDepth, "the nesting of a JSON or YAML document"))
}

fn too_large(limits: &Limits) -> Failure {
    Failure::OverLimit(limits.exceeded(Limit::Buffer, "the tree of a JSON or YAML document"))
}

/// Whether `line` can open a JSON document.
pub fn opens_json(line: &str) -> bool {
    let opens_map = |text: &str| {
        text.strip_prefix('{')
            .is_some_and(|rest| rest.trim().is_empty() || rest.trim_start().starts_with('"'))
    };
    opens_map(line) || line.strip_prefix('[').is_some_and(|rest| rest.trim().is_empty() || opens_map(rest))
}

/// The JSON value at the start of `text`, and its length.
pub fn json<'a>(text: &'a str, limits: &Limits) -> Result<(Tree<'a>, usize), Failure> {
    // Finding the end first is cheap, and keeps a failed parse from building a tree.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<de::IgnoredAny>();
    if let Some(Err(error)) = values.next() {
        return Err(Failure::Malformed(
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum(),
        ));
    }
    let len = values.byte_offset();
    let values_left = &Cell::new(limits.max_buffer / VALUE_COST);
    let seed = JsonSeed { text, offset: 0, depth_left: limits.max_document_depth, values_left };
    let tree = seed.deserialize(&mut serde_json::Deserializer::from_str(&text[..len]));
    tree.map(|tree| (tree, len)).map_err(|error| match error.to_string().contains("recursion limit") {
        true => too_deep(limits),
        false if values_left.get() == 0 => too_large(limits),
        false => Failure::Malformed(len),
    })
}

#[derive(Clone, Copy)]
struct JsonSeed<'a, 'b> {
    text: &'a str,
    offset: usize,
    depth_left: u64,
    values_left: &'b Cell<u64>,
}

impl<'a> JsonSeed<'a, '_> {
    fn count_value<E: de::Error>(self) -> Result<(), E> {
        let left = self.values_left.get().checked_sub(1).ok_or_else(|| E::custom("too many values"))?;
        self.values_left.set(left);
        Ok(())
    }

    fn leaf<E>(self, shape: Shape<'a>) -> Result<Tree<'a>, E> {
        Ok(Tree { offset: self.offset, shape })
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        Ok(Self {
            depth_left: self
                .depth_left
                .checked_sub(1)
                .ok_or_else(|| E::custom("recursion limit exceeded"))?,
            ..self
        })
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

fn entry<'a>(key: Tree<'a>, value: Tree<'a>) -> Option<Entry<'a>> {
    let Shape::Scalar(text) = key.shape else { return None };
    Some(Entry { key: text, key_offset: key.offset, value })
}

/// Whether `line`, with its newline, is indented, a key or an item.
pub fn is_yaml_line(line: &str) -> bool {
    let is_key =
        |(key, rest): (&str, &str)| !key.contains([' ', '@', '/']) && rest.starts_with([' ', '\r', '\n']);
    line.starts_with([' ', '\r', '\n']) || line.starts_with("- ") || line.split_once(':').is_some_and(is_key)
}

/// The length of the YAML document at the start of `text`.
pub fn yaml_extent(text: &str) -> usize {
    text.split_inclusive('\n').take_while(|line| is_yaml_line(line)).map(str::len).sum()
}

/// The first YAML document in `text`, or as much of it as is well formed. Aliases are not expanded.
pub fn yaml<'a>(text: &'a str, limits: &Limits) -> Result<Tree<'a>, Failure> {
    // Keys are counted too.
    let mut values_left = 2 * (limits.max_buffer / VALUE_COST);
    let mut open: Vec<(usize, bool, Vec<Tree>)> = Vec::new();
    let close = |(offset, is_map, children): (usize, bool, Vec<_>)| {
        let mut children = children.into_iter();
        let shape = match is_map {
            true => Shape::Map(
                std::iter::from_fn(|| Some(entry(children.next()?, children.next()?))).flatten().collect(),
            ),
            false => Shape::List(children.collect()),
        };
        Tree { offset, shape }
    };
    let mut events = Parser::new_from_str(text);
    let mut is_broken = false;
    loop {
        let next = if is_broken { None } else { events.next() };
        is_broken = !matches!(next, Some(Ok(_)));
        let finished = match next {
            Some(Err(error)) if error.to_string().contains("recursion limit") => {
                return Err(too_deep(limits));
            }
            Some(Ok((event, span))) => {
                let offset = span.start.byte_offset().unwrap_or(0);
                match event {
                    Event::Scalar { value, .. } if value == "null" || value == "~" => {
                        Tree { offset, shape: Shape::Null }
                    }
                    Event::Scalar { value, .. } => Tree { offset, shape: Shape::Scalar(value) },
                    Event::Alias { .. } => Tree { offset, shape: Shape::Null },
                    Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                        if open.len() as u64 >= limits.max_document_depth {
                            return Err(too_deep(limits));
                        }
                        open.push((offset, matches!(event, Event::MappingStart { .. }), Vec::new()));
                        continue;
                    }
                    Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                        close(open.pop().ok_or(Failure::Malformed(offset))?)
                    }
                    _ => continue,
                }
            }
            _ => close(open.pop().ok_or(Failure::Malformed(text.len()))?),
        };
        values_left = values_left.checked_sub(1).ok_or_else(|| too_large(limits))?;
        match open.last_mut() {
            Some((_, _, siblings)) => siblings.push(finished),
            None => return Ok(finished),
        }
    }
}
