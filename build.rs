//! Builds every file under `rules/` into the binary, so that a new rule is one new file.
//!
//! Each is also stored as JSON without its tests, which loads many times faster than YAML.

#[path = "src/pattern/fragments.rs"]
mod fragments;
#[expect(dead_code, reason = "only the product reads what `required` writes")]
#[path = "src/pattern/literals.rs"]
mod literals;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=src");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut paths: Vec<PathBuf> = WalkDir::new(root.join("rules"))
        .into_iter()
        .map(|entry| Ok(entry?.into_path()))
        .collect::<Result<_, walkdir::Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();

    let (mut files, mut digest) = (String::new(), Sha256::new());
    let (mut patterns, mut named) = (BTreeSet::new(), BTreeMap::new());
    for path in paths {
        let (name, yaml) =
            (path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/"), fs::read_to_string(&path)?);
        let options = serde_saphyr::options! { strict_booleans: true };
        let mut value: serde_json::Map<String, Value> = serde_saphyr::from_str_with_options(&yaml, options)
            .map_err(|error| format!("{name}: {error}"))?;
        value.shift_remove("tests");
        value.iter().for_each(|(key, value)| gather_patterns(key, value, &mut patterns));
        named.extend(value.get("patterns").and_then(Value::as_object).cloned().unwrap_or_default());
        digest.update(&yaml);
        let json = serde_json::to_string(&value)?;
        writeln!(files, "BuiltinFile {{ path: {name:?}, yaml: include_str!({path:?}), json: {json:?} }},")?;
    }
    println!("cargo::rustc-env=SOURCE_DIGEST={}", source_digest(&root)?);
    let code = format!(
        "pub const DIGEST: &str = \"{:x}\";\npub static FILES: &[BuiltinFile] = &[{files}];",
        digest.finalize()
    );
    let expanded = |pattern: &String| fragments::expand(pattern, &|name| named.get(name)?.as_str()).ok();
    let patterns = patterns.iter().filter_map(expanded).collect();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("builtin_literals.rs"), literal_table(&patterns))?;
    Ok(fs::write(out.join("builtin_rules.rs"), code)?)
}

/// A pattern that this misses still works, but slows start-up. A test of `pack::load` finds those.
fn gather_patterns(key: &str, value: &Value, patterns: &mut BTreeSet<String>) {
    const KEYS: [&str; 17] = [
        "log",
        "output",
        "carry",
        "under",
        "command",
        "unless",
        "noise",
        "secrets",
        "mentions",
        "wrappers",
        "programs",
        "shown_by",
        "felt_as",
        "until",
        "last_words",
        "matching",
        "files",
    ];
    match value {
        Value::String(pattern) if KEYS.contains(&key) => _ = patterns.insert(pattern.clone()),
        Value::Array(items) => items.iter().for_each(|item| gather_patterns(key, item, patterns)),
        Value::Object(entries) => {
            entries.iter().for_each(|(key, value)| gather_patterns(key, value, patterns))
        }
        _ => {}
    }
}

fn literal_table(patterns: &BTreeSet<String>) -> String {
    let row = |pattern: &String| {
        let literals = literals::required(&literals::parse(pattern).ok()?);
        Some(format!("({pattern:?}, b\"{}\"),", literals.escape_ascii()))
    };
    format!("&[{}]", patterns.iter().filter_map(row).collect::<String>())
}

/// Tells one build from another of the same version, so that `batch` knows when to do its cases again.
fn source_digest(root: &Path) -> Result<String, Box<dyn Error>> {
    let mut digest = Sha256::new_with_prefix(env::var("CARGO_PKG_VERSION")?);
    for entry in WalkDir::new(root.join("src")).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            digest.update(fs::read(entry.path())?);
        }
    }
    Ok(format!("{:x}", digest.finalize()))
}
