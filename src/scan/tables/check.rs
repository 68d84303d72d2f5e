//! Finds the mistakes in a table's source.

use super::cell::{PlaceName, convert};
use super::documents::DocumentSource;
use super::spec::{SourceSpec, texts};
use crate::model::mistake::{Mistake, Under};
use crate::model::table::Table;
use crate::pattern::lazy_regex::Pattern;
use crate::pattern::literals::MIN_LEN;

/// A key that does nothing for this kind of source is a mistake, not something to ignore.
pub fn keys(spec: &SourceSpec, kind: &str) -> Result<(), Mistake> {
    let keys: [(&str, bool, &[&str]); 17] = [
        ("where", spec.filter.is_some(), &["from"]),
        ("select", !spec.select.is_empty(), &["from"]),
        ("matching", spec.matching.is_some(), &["from"]),
        ("history", spec.history, &["from"]),
        ("set", !spec.set.is_empty(), &["log", "output", "document"]),
        ("fields", !spec.fields.is_empty(), &["log", "document"]),
        ("unless", spec.unless.is_some(), &["log", "output", "from"]),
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

pub fn source(
    table: &Table,
    spec: &SourceSpec,
    document: Option<&DocumentSource>,
    key: &str,
    patterns: &[String],
) -> Result<(), Mistake> {
    let extra: &[&str] = if document.is_some() { &["time", "repeats"] } else { &[] };
    let known =
        || table.column_names().chain(PlaceName::ALL.map(PlaceName::name)).chain(extra.iter().copied());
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
            let check = || {
                pattern.check()?;
                pattern.group_names().try_for_each(check_name)?;
                if key == "log" { has_literals(&pattern) } else { Ok(()) }
            };
            check().under(index).under(key)?;
        }
    }
    let names_groups = |text: &String| Pattern::new(text).group_names().next().is_some();
    if document.is_some() && spec.command.as_ref().is_some_and(names_groups) {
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
        table.columns.get(name).map_or(Ok(()), |column| column.admits(&text)).under(name).under("set")?;
        if table.columns.get(name).is_some_and(|column| convert(column.kind, &text).is_none()) {
            return Err(Mistake::new(format!("`{text}` is not a value of column `{name}`'s type"))
                .under(name)
                .under("set"));
        }
    }
    document
        .into_iter()
        .flat_map(|document| document.path.captured_names())
        .try_for_each(check_name)
        .under("document")
}

fn has_literals(pattern: &Pattern) -> Result<(), Mistake> {
    match pattern.literals().map(<[u8]>::len).min() {
        Some(MIN_LEN..) => Ok(()),
        _ => Err(Mistake::new("this pattern would have to be tried on every line")
            .help(format!("give every alternative a literal run of {MIN_LEN} or more characters"))),
    }
}
