//! Which findings stand under which, and in which section of a report.

use crate::model::report::{Finding, Health, Report, Role};

/// A finding with its depth below the one that explains it.
pub type Chain<'r> = Vec<(usize, &'r Finding)>;

fn with_role(report: &Report, role: Role) -> impl Iterator<Item = &Finding> {
    report.findings.iter().filter(move |finding| finding.role == role)
}

/// What `cause` explains, each effect once and beneath its nearest cause.
pub fn effects<'r>(report: &'r Report, cause: &Finding) -> Chain<'r> {
    // Causes come before their effects in this list, since links form no cycle.
    let mut explained: Vec<&Finding> = Vec::new();
    let is_below = |finding: &Finding, found: &[&Finding]| {
        finding.caused_by.iter().any(|id| *id == cause.id || found.iter().any(|other| other.id == *id))
    };
    while let Some(next) = report
        .findings
        .iter()
        .find(|finding| explained.iter().all(|other| other.id != finding.id) && is_below(finding, &explained))
    {
        explained.push(next);
    }
    let parent = |finding: &Finding| {
        let causes: Vec<&&Finding> =
            explained.iter().filter(|other| finding.caused_by.contains(&other.id)).collect();
        let is_nearest = |cause: &&&&Finding| causes.iter().all(|other| !other.caused_by.contains(&cause.id));
        causes.iter().find(is_nearest).map_or(cause.id.clone(), |nearest| nearest.id.clone())
    };
    let parents: Vec<String> = explained.iter().map(|finding| parent(finding)).collect();
    let children = |id: &str, depth: usize| {
        explained
            .iter()
            .zip(&parents)
            .filter(|(_, parent)| *parent == id)
            .map(|(&child, _)| (depth, child))
            .rev()
            .collect::<Chain>()
    };
    let (mut chain, mut pending) = (Vec::new(), children(&cause.id, 0));
    while let Some((depth, finding)) = pending.pop() {
        chain.push((depth, finding));
        pending.extend(children(&finding.id, depth + 1));
    }
    chain
}

pub fn factors<'r>(report: &'r Report, root: &'r Finding) -> impl Iterator<Item = &'r Finding> {
    report.findings.iter().filter(|finding| finding.contributes_to.contains(&root.id))
}

/// Symptoms that no finding explains.
pub fn open_symptoms(report: &Report) -> impl Iterator<Item = &Finding> {
    with_role(report, Role::Symptom).filter(|finding| {
        finding
            .caused_by
            .iter()
            .all(|id| report.findings.iter().any(|cause| cause.id == *id && cause.role == Role::Contributing))
    })
}

/// The open symptoms, each with its own effects beneath it.
pub fn open_chains(report: &Report) -> Chain<'_> {
    chains(report, open_symptoms(report))
}

fn chains<'r>(report: &'r Report, tops: impl Iterator<Item = &'r Finding>) -> Chain<'r> {
    let below = |symptom| {
        std::iter::once((0, symptom))
            .chain(effects(report, symptom).into_iter().map(|(depth, effect)| (depth + 1, effect)))
    };
    let mut seen = std::collections::HashSet::new();
    tops.flat_map(below).filter(|(_, finding)| seen.insert(&finding.id)).collect()
}

/// Trouble that is over and did no harm, and latent risks. What is broken now is listed there instead.
pub fn notes(report: &Report) -> Chain<'_> {
    let is_listed =
        |note: &Finding| note.earlier_incident || report.health.iter().any(|item| item.finding == note.id);
    with_role(report, Role::Note).filter(|note| !is_listed(note)).map(|note| (0, note)).collect()
}

/// Faults that did harm long ago, each with its effects beneath it.
pub fn earlier_incidents(report: &Report) -> Chain<'_> {
    chains(
        report,
        report.findings.iter().filter(|finding| finding.earlier_incident && finding.caused_by.is_empty()),
    )
}

pub fn finding<'r>(report: &'r Report, id: &str) -> Option<&'r Finding> {
    report.findings.iter().find(|finding| finding.id == id)
}

/// What is broken now, but for the root causes, which are told apart.
pub fn broken(report: &Report) -> impl Iterator<Item = (&Health, &Finding)> {
    let items = report.health.iter().filter_map(|item| Some((item, finding(report, &item.finding)?)));
    items.filter(|(_, finding)| finding.role != Role::RootCause)
}
