//! What is broken at the end of the input: the symptoms that go on, and the findings of rules with `health`.

use crate::diagnose::verdict::Judged;
use crate::model::report::{Finding, Health, HealthKind, Role};

pub fn items<'a>(findings: impl Iterator<Item = (&'a Finding, &'a Judged<'a>)>) -> Vec<Health> {
    let item = |(finding, judged): (&Finding, &Judged)| {
        let candidate = &judged.candidate;
        let own = candidate.rule.written(candidate.best().detector).health.or(candidate.rule.spec().health);
        let kind = own
            .or((finding.role == Role::Symptom).then_some(HealthKind::Other))
            .filter(|_| candidate.is_live())?;
        Some((
            finding.role == Role::Note,
            Health {
                kind,
                summary: finding.title.clone(),
                finding: finding.id.clone(),
                nodes: finding.nodes.clone(),
                since: candidate.latest_episode().first.time.rfc3339(),
                last_words: finding.last_words.clone(),
                evidence: finding.evidence.iter().take(1).cloned().collect(),
            },
        ))
    };
    let mut items: Vec<(bool, Health)> = findings.filter_map(item).collect();
    items.sort_by_key(|(is_note, item)| (item.kind == HealthKind::Minor, *is_note, item.kind));
    items.into_iter().map(|(_, item)| item).collect()
}
