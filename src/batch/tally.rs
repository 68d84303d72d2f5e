//! Counts the records of a batch into its summary, one at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::record::{Record, Status};
use super::summary::{Cause, Duplicates, Shape, Summary, Trouble};
use crate::model::report::Role;

const MAX_SHAPES: usize = 50;
/// When this many shapes are being counted, those seen once are forgotten.
const MAX_COUNTED_SHAPES: usize = 200_000;
const MAX_VERSIONS: usize = 6;

#[derive(Default)]
pub struct Tally {
    summary: Summary,
    causes: BTreeMap<String, (usize, BTreeMap<String, usize>)>,
    duplicates: BTreeMap<String, Duplicates>,
    /// In how many cases, and in how many without a cause.
    shapes: BTreeMap<String, (usize, usize)>,
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        let (line, summary) = (&record.line, &mut self.summary);
        let is_solved = !line.root_causes.is_empty();
        summary.total += 1;
        summary.solved += usize::from(is_solved);
        summary.with_findings += usize::from(line.findings > 0);
        summary.incomplete += usize::from(line.status == Status::Incomplete);
        summary.failed += usize::from(!line.status.has_report());
        summary.unsolved.extend((!is_solved && line.status.has_report()).then(|| line.case.clone()));
        summary.troubles.extend(line.reason.clone().map(|reason| Trouble {
            case: line.case.clone(),
            status: line.status,
            reason,
        }));
        for rule in &line.root_causes {
            let (cases, versions) = self.causes.entry(rule.clone()).or_default();
            *cases += 1;
            line.versions.iter().for_each(|version| *versions.entry(version.clone()).or_default() += 1);
        }
        for root in record.findings.iter().filter(|finding| finding.role == Role::RootCause) {
            let first = || Duplicates {
                fingerprint: root.fingerprint.clone(),
                rule: root.rule.clone(),
                title: root.title.clone(),
                cases: Vec::new(),
            };
            let group = self.duplicates.entry(root.fingerprint.clone()).or_insert_with(first);
            group.cases.extend((group.cases.last() != Some(&line.case)).then(|| line.case.clone()));
        }
        if self.shapes.len() >= MAX_COUNTED_SHAPES {
            self.shapes.retain(|_, (cases, _)| *cases > 1);
        }
        for shape in &record.shapes {
            let (cases, unsolved) = self.shapes.entry(shape.clone()).or_default();
            *cases += 1;
            *unsolved += usize::from(!is_solved);
        }
    }

    pub fn finish(self, has_pages: bool) -> Summary {
        let cause = |(rule, (cases, versions)): (String, (usize, BTreeMap<String, usize>))| {
            let mut versions = Vec::from_iter(versions);
            versions.sort_by_key(|&(_, cases)| Reverse(cases));
            versions.truncate(MAX_VERSIONS);
            Cause { rule, cases, versions }
        };
        let mut summary = Summary {
            version: env!("CARGO_PKG_VERSION"),
            causes: self.causes.into_iter().map(cause).collect(),
            duplicates: self.duplicates.into_values().filter(|group| group.cases.len() > 1).collect(),
            shapes: self
                .shapes
                .into_iter()
                .map(|(shape, (cases, unsolved))| Shape { shape, cases, unsolved })
                .collect(),
            has_pages,
            ..self.summary
        };
        summary.causes.sort_by_key(|cause| Reverse(cause.cases));
        summary.duplicates.sort_by_key(|group| Reverse(group.cases.len()));
        // A shape that unsolved cases share is the one that most deserves a rule.
        summary.shapes.sort_by_key(|shape| Reverse((shape.unsolved, shape.cases)));
        summary.shapes.truncate(MAX_SHAPES);
        summary
    }
}
