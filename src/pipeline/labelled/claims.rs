//! Judges what a report says besides its root causes.

use super::label::Label;
use super::words::prose;
use crate::model::report::{Report, Role};
use crate::util::words::one_line;

const SCREEN_LINES: usize = 50;

/// The keys `findings`, `absent`, `not_root`, `roles` and `states`.
pub fn of_findings(label: &Label, report: &Report) -> Vec<String> {
    let of = |rule: &String| Vec::from_iter(report.findings.iter().filter(|finding| finding.rule == *rule));
    let has_role = |rule: &String, role: Role| of(rule).iter().any(|finding| finding.role == role);
    let mut faults = Vec::new();
    let mut flag = |rules: &[String], is_wrong: &dyn Fn(&String) -> bool, fault: &str| {
        faults.extend(rules.iter().filter(|rule| is_wrong(rule)).map(|rule| format!("{rule} {fault}")));
    };
    flag(&label.findings, &|rule| of(rule).is_empty(), "is missing");
    flag(&label.absent, &|rule| !of(rule).is_empty(), "must not be reported");
    flag(&label.not_root, &|rule| has_role(rule, Role::RootCause), "must not be a root cause");
    for (rule, &role) in &label.roles {
        if !has_role(rule, role) || has_role(rule, Role::RootCause) {
            faults.push(format!("{rule} should be {role}"));
        }
    }
    for (rule, states) in &label.states {
        let wrong = of(rule).into_iter().find(|finding| !states.contains(&finding.state));
        faults.extend(wrong.map(|finding| format!("{rule} must not be {}", finding.state)));
    }
    faults
}

/// The keys `linked` and `unlinked`.
pub fn of_links(label: &Label, report: &Report) -> Vec<String> {
    let missing = label.linked.iter().filter(|(cause, effect)| !report.explains(cause, effect));
    let untrue = label.unlinked.iter().filter(|(cause, effect)| report.explains(cause, effect));
    missing
        .map(|(cause, effect)| format!("{cause} should cause {effect}"))
        .chain(untrue.map(|(cause, effect)| format!("{cause} is said to cause {effect}")))
        .collect()
}

/// The keys `screen`, `never` and `secrets`. `text` and `json` are the report in those formats.
pub fn of_words(label: &Label, report: &Report, text: &str, json: &str) -> Vec<String> {
    let screen = one_line(&Vec::from_iter(text.lines().take(SCREEN_LINES)).join(" "));
    let said = Vec::from_iter(report.findings.iter().map(prose).chain([one_line(text)])).join(" ");
    let unseen = label.screen.iter().filter_map(|phrase| phrase.missing_from(&screen, "the first screen"));
    let forbidden = label.never.iter().filter_map(|phrase| {
        phrase.find(&said).map_or_else(Some, |found| found.map(|words| format!("says `{words}`")))
    });
    let leaks = label.secrets.iter().any(|secret| json.contains(secret) || text.contains(secret));
    unseen.chain(forbidden).chain(leaks.then(|| "prints a secret".to_owned())).collect()
}
