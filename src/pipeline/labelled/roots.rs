//! Judges the root causes of a report: the keys `cause`, `root_causes`, `lead` and `mentions`.

use indexmap::IndexSet;

use super::label::{Cause, Label};
use super::words::{cites, own_words, prose};
use crate::model::report::{Finding, Report, Role, State};

/// How many of the unexplained shapes can hold the lead.
const LEADS: usize = 5;

pub fn faults(label: &Label, report: &Report) -> Vec<String> {
    let mechanism = label.cause.as_ref().map(|cause| by_mechanism(cause, label, report));
    let lead = label.lead.as_ref().map(|lead| by_lead(lead, label, report));
    let rules = match label.root_causes.as_deref() {
        Some([]) if mechanism.is_none() && lead.is_none() => Some(false_alarms(label, report)),
        Some([]) | None => None,
        Some(wanted) => Some(by_rule(wanted, label, report)),
    };
    [mechanism, lead, rules].into_iter().flatten().flatten().collect()
}

fn is_expected(label: &Label, finding: &Finding) -> bool {
    let mut named = label.root_causes.iter().flatten().chain(&label.findings).chain(&label.tolerated);
    named.any(|rule| *rule == finding.rule)
}

/// One fault that names the rules of `findings`, if there are any.
fn naming<'r>(what: &str, findings: impl Iterator<Item = &'r Finding>) -> Vec<String> {
    let rules: IndexSet<&str> = findings.map(|finding| finding.rule.as_str()).collect();
    Vec::from_iter((!rules.is_empty()).then(|| format!("{what} {}", Vec::from_iter(rules).join(", "))))
}

fn by_mechanism(cause: &Cause, label: &Label, report: &Report) -> Vec<String> {
    let is_beside =
        |root: &&Finding| !cites(&root.evidence, &cause.cites) && !label.tolerated.contains(&root.rule);
    let mut faults = naming("blames", report.root_causes().filter(is_beside));
    match report.root_causes().next().filter(|first| cites(&first.evidence, &cause.cites)) {
        None => faults.push(format!("no first root cause cites `{}`", cause.cites)),
        Some(first) => {
            let words = own_words(first);
            faults.extend(cause.says.iter().filter_map(|phrase| phrase.missing_from(&words, &first.rule)));
        }
    }
    faults
}

fn by_lead(lead: &str, label: &Label, report: &Report) -> Vec<String> {
    let is_beside = |root: &&Finding| !cites(&root.evidence, lead) && !is_expected(label, root);
    let mut faults = naming("blames", report.root_causes().filter(is_beside));
    let leads = report.unexplained.iter().take(LEADS).map(|shape| &shape.evidence);
    if !report.findings.iter().map(|finding| &finding.evidence).chain(leads).any(|lines| cites(lines, lead)) {
        faults.push(format!("does not lead to `{lead}`"));
    }
    faults
}

fn false_alarms(label: &Label, report: &Report) -> Vec<String> {
    let is_alarm = |finding: &&Finding| match finding.role {
        Role::RootCause => !label.tolerated.contains(&finding.rule),
        Role::Note => false,
        _ => finding.state != State::Recovered && !is_expected(label, finding),
    };
    naming("false alarm:", report.findings.iter().filter(is_alarm))
}

fn by_rule(wanted: &[String], label: &Label, report: &Report) -> Vec<String> {
    let roots: IndexSet<&String> = report.root_causes().map(|root| &root.rule).collect();
    if roots.first().copied() != wanted.first() || !wanted.iter().all(|rule| roots.contains(rule)) {
        return vec![format!("root causes {:?}, wanted {wanted:?}", Vec::from_iter(roots))];
    }
    let mut faults = naming("also blames", report.root_causes().filter(|root| !is_expected(label, root)));
    let leading = report.root_causes().filter(|root| Some(&root.rule) == wanted.first());
    let words = leading.map(prose).collect::<Vec<_>>().join(" ");
    let unnamed = label.mentions.iter().filter(|value| !words.contains(*value));
    faults.extend(unnamed.map(|value| format!("does not name `{value}`")));
    faults
}
