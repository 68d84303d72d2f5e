//! Reads the contract's JSON.

use jiff::Timestamp;
use serde_json::Value;

/// Empty for a key that is absent.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Empty for a key that is absent.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn texts(list: &Value) -> Vec<&str> {
    items(list).iter().map(text).collect()
}

pub fn column<'a>(rows: &'a [Value], key: &str) -> Vec<&'a str> {
    rows.iter().map(|row| text(&row[key])).collect()
}

pub fn instant(event: &Value) -> Option<Timestamp> {
    event["time"].as_str().map(|time| time.parse().unwrap())
}

pub fn root_causes(report: &Value) -> Vec<&str> {
    let roots = items(&report["findings"]).iter().filter(|finding| finding["role"] == "root-cause");
    roots.map(|finding| text(&finding["rule"])).collect()
}

/// The findings without their citations, whose paths depend on the packing.
pub fn verdict(report: &Value) -> Vec<String> {
    let keys = ["rule", "role", "state", "confidence", "nodes", "first_seen", "last_seen", "title"];
    let summary = |finding: &Value| keys.map(|key| finding[key].to_string()).join(" ");
    items(&report["findings"]).iter().map(summary).collect()
}

/// Each of the coverage's problems as `path: message`, one a line.
pub fn problems(report: &Value) -> String {
    let line = |problem: &Value| format!("{}: {}\n", text(&problem["path"]), text(&problem["message"]));
    items(&report["coverage"]["problems"]).iter().map(line).collect()
}

/// Whether `row` has every key of `wanted` with the same value.
pub fn holds(row: &Value, wanted: &Value) -> bool {
    wanted.as_object().unwrap().iter().all(|(key, value)| row[key] == *value)
}
