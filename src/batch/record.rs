//! What a batch keeps of each case. Stored folders must stay readable, so fields are only ever added, with defaults.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cases::BatchCase;
use crate::history::signature::Signature;
use crate::model::report::{Confidence, Finding, Report, Role, Severity, State};
use crate::report::mask::{Masked, Masker};
use crate::util::string_enum::string_enum;

const FORMAT: u32 = 1;
const SHAPES_KEPT: usize = 20;

string_enum! {
    Status {
        Ok = "ok",
        /// Part of it was damaged or over a limit; the rest was analysed.
        Incomplete = "incomplete",
        /// It holds no log record or known output.
        Unrecognised = "unrecognised",
        Unreadable = "unreadable",
        Timeout = "timeout",
    }
}

/// One line of `cases.jsonl`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub case: String,
    pub path: String,
    pub status: Status,
    pub reason: Option<String>,
    /// Of the first root cause.
    pub root_cause: Option<String>,
    pub title: Option<String>,
    pub confidence: Option<Confidence>,
    pub fingerprint: Option<String>,
    pub root_causes: Vec<String>,
    /// Without notes.
    pub findings: usize,
    pub nodes: usize,
    /// Such as `etcd 3.5.16`.
    pub versions: Vec<String>,
    pub complete: bool,
    /// A digest of the lines that are nearest to its failure.
    #[serde(default)]
    pub signature: Option<String>,
}

/// One line of `findings.csv`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindingLine {
    pub id: String,
    pub rule: String,
    pub role: Role,
    pub severity: Severity,
    pub confidence: Confidence,
    pub state: State,
    pub nodes: String,
    pub first_seen: String,
    pub last_seen: String,
    pub fingerprint: String,
    pub title: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub line: Line,
    pub findings: Vec<FindingLine>,
    /// Of its best leads. They stand in for a signature that is missing or stale.
    pub shapes: Vec<String>,
    #[serde(default)]
    signature: Signature,
    #[serde(default)]
    pub resolution: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Stored {
    pub format: u32,
    /// Of the input and the set-up that gave the record.
    pub stamp: String,
    /// Of the set-up alone, which the shards of one batch should share.
    #[serde(default)]
    pub setup: String,
    pub record: Record,
}

impl Stored {
    pub fn new(stamp: String, setup: &str, record: Record) -> Self {
        Self { format: FORMAT, stamp, setup: setup.to_owned(), record }
    }
}

impl Status {
    pub fn has_report(self) -> bool {
        self <= Self::Unrecognised
    }
}

impl Record {
    pub fn failed(case: &BatchCase, status: Status, reason: &str, masker: Masker) -> Self {
        let line = Line {
            case: case.name.clone(),
            path: masker.line(&case.path.to_string_lossy()),
            status,
            reason: Some(masker.line(reason)),
            root_cause: None,
            title: None,
            confidence: None,
            fingerprint: None,
            root_causes: Vec::new(),
            findings: 0,
            nodes: 0,
            versions: Vec::new(),
            complete: false,
            signature: None,
        };
        Self {
            line,
            findings: Vec::new(),
            shapes: Vec::new(),
            signature: Signature::default(),
            resolution: None,
        }
    }

    pub fn of(
        case: &BatchCase,
        report: &Masked<Report>,
        signature: Signature,
        resolution: Option<String>,
        masker: Masker,
    ) -> Self {
        let problem = report.coverage.problems.first().map(|problem| problem.to_string());
        let (status, reason) = match (problem, report.understood_input()) {
            (Some(problem), _) => (Status::Incomplete, Some(problem)),
            (None, false) => {
                (Status::Unrecognised, Some("no log record or known output was found".to_owned()))
            }
            (None, true) => (Status::Ok, None),
        };
        let root = report.root_causes().next();
        let versions: BTreeSet<String> = report
            .nodes
            .iter()
            .flat_map(|node| &node.versions)
            .map(|(name, version)| format!("{name} {version}"))
            .collect();
        let line = Line {
            reason,
            root_cause: root.map(|root| root.rule.clone()),
            title: root.map(|root| root.title.clone()),
            confidence: root.map(|root| root.confidence),
            fingerprint: root.map(|root| root.fingerprint.clone()),
            root_causes: report
                .root_causes()
                .map(|root| root.rule.clone())
                .collect::<indexmap::IndexSet<_>>()
                .into_iter()
                .collect(),
            findings: report.findings.iter().filter(|finding| finding.role != Role::Note).count(),
            nodes: report.nodes.len(),
            versions: versions.into_iter().collect(),
            complete: report.coverage.complete,
            signature: signature.digest(),
            ..Self::failed(case, status, "", masker).line
        };
        let shapes = report.unexplained.iter().take(SHAPES_KEPT).map(|lead| lead.shape.clone()).collect();
        Self {
            line,
            findings: report.findings.iter().map(FindingLine::of).collect(),
            shapes,
            signature,
            resolution,
        }
    }

    pub fn signature(&self) -> Cow<'_, Signature> {
        match self.signature.is_current() {
            true => Cow::Borrowed(&self.signature),
            false => Cow::Owned(Signature::of_shapes(&self.shapes)),
        }
    }

    pub fn verdict(&self) -> String {
        match self.line.status {
            status if !status.has_report() => status.to_string(),
            _ if self.line.root_causes.is_empty() => "no cause".to_owned(),
            _ => self.line.root_causes.join(", "),
        }
    }
}

impl FindingLine {
    pub const HEADER: [&str; 12] = [
        "case",
        "id",
        "rule",
        "role",
        "severity",
        "confidence",
        "state",
        "nodes",
        "first_seen",
        "last_seen",
        "fingerprint",
        "title",
    ];

    fn of(finding: &Finding) -> Self {
        Self {
            id: finding.id.clone(),
            rule: finding.rule.clone(),
            role: finding.role,
            severity: finding.severity,
            confidence: finding.confidence,
            state: finding.state,
            nodes: finding.nodes.join(";"),
            first_seen: finding.first_seen.clone().unwrap_or_default(),
            last_seen: finding.last_seen.clone().unwrap_or_default(),
            fingerprint: finding.fingerprint.clone(),
            title: finding.title.clone(),
        }
    }

    pub fn cells(self, case: &str) -> [String; Self::HEADER.len()] {
        [
            case.to_owned(),
            self.id,
            self.rule,
            self.role.to_string(),
            self.severity.to_string(),
            self.confidence.to_string(),
            self.state.to_string(),
            self.nodes,
            self.first_seen,
            self.last_seen,
            self.fingerprint,
            self.title,
        ]
    }
}
