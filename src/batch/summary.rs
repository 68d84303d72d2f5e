//! What recurs across the cases of a batch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::record::{Record, Status};
use crate::model::report::Role;
use crate::model::words::{plural, some_of};
use crate::report::style::{BOLD, columns, paint, wrap};

const MAX_SHAPES: usize = 50;
/// When this many shapes are being counted, those seen once are forgotten.
const MAX_COUNTED_SHAPES: usize = 200_000;
const MAX_VERSIONS: usize = 6;
const LISTED: usize = 10;

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    version: &'static str,
    pub total: usize,
    pub solved: usize,
    pub with_findings: usize,
    pub incomplete: usize,
    pub failed: usize,
    unsolved: Vec<String>,
    causes: Vec<Cause>,
    duplicates: Vec<Duplicates>,
    shapes: Vec<Shape>,
    troubles: Vec<Trouble>,
    has_pages: bool,
}

#[derive(Debug, Serialize)]
struct Cause {
    rule: String,
    cases: usize,
    versions: Vec<(String, usize)>,
}

#[derive(Debug, Default, Serialize)]
struct Duplicates {
    fingerprint: String,
    rule: String,
    title: String,
    cases: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Shape {
    shape: String,
    cases: usize,
    unsolved: usize,
}

#[derive(Debug, Serialize)]
struct Trouble {
    case: String,
    status: Status,
    reason: String,
}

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

impl Summary {
    pub fn text(&self) -> String {
        let cause = |cause: &Cause| {
            let versions: Vec<String> = cause
                .versions
                .iter()
                .take(3)
                .map(|(version, cases)| format!("{version} ({cases})"))
                .collect();
            vec![format!("{:>5}", cause.cases), cause.rule.clone(), versions.join(", ")]
        };
        let counted = |count: usize, text: String| wrap(&format!("  {count:>5}  "), &text.replace('`', "'"));
        let sections = [
            (
                "Root causes",
                columns("  ", &self.causes.iter().take(2 * LISTED).map(cause).collect::<Vec<_>>()),
            ),
            (
                "Likely duplicates",
                self.duplicates
                    .iter()
                    .take(LISTED)
                    .map(|group| {
                        counted(
                            group.cases.len(),
                            format!("{} {}: {}", group.rule, group.fingerprint, some_of(&group.cases, 3)),
                        )
                    })
                    .collect(),
            ),
            ("No established cause", wrap("  ", &some_of(&self.unsolved, LISTED))),
            (
                "Unexplained shapes that most cases share",
                self.shapes
                    .iter()
                    .take(LISTED)
                    .map(|shape| counted(shape.cases, shape.shape.clone()))
                    .collect(),
            ),
            (
                "Not read whole",
                self.troubles
                    .iter()
                    .take(LISTED)
                    .map(|trouble| {
                        wrap("  ", &format!("{} ({}): {}", trouble.case, trouble.status, trouble.reason))
                    })
                    .collect(),
            ),
        ];
        let (total, unsolved) = (plural(self.total, "case"), self.unsolved.len());
        let headline = format!(
            "{total}: {} with a root cause, {unsolved} without, {} not analysed; {} read only in part\n",
            self.solved, self.failed, self.incomplete
        );
        let shown = sections
            .iter()
            .filter(|(_, body)| !body.is_empty())
            .map(|(title, body)| format!("\n{}\n{body}", paint(BOLD, title)));
        headline + &shown.collect::<String>()
    }
}
