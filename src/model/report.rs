//! The report: what `analyze --format json` prints.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::coverage::Coverage;
use super::quote::Quote;
use crate::util::string_enum::string_enum;

/// The diagnosis of one case.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format.
    pub schema: u32,
    /// The version of bundlescope.
    pub tool_version: String,
    /// Changes when any loaded rule file does.
    pub rules_digest: String,
    /// The hosts, or the units where no host is known.
    pub nodes: Vec<Node>,
    /// In rank order.
    pub findings: Vec<Finding>,
    /// What is broken at the end of the input, the most important first.
    pub health: Vec<Health>,
    /// Upgrades, reboots and the like, oldest first.
    pub changes: Vec<Change>,
    /// Null unless a failing node has a healthy peer in the input, and differs from it.
    pub peer: Option<PeerComparison>,
    /// Warnings and errors that no finding accounts for, best lead first.
    pub unexplained: Vec<Unexplained>,
    /// Pasted warnings that are known to be harmless. They are listed only when there is no root cause.
    pub harmless: Vec<Evidence>,
    /// Evidence that would settle what is undecided.
    pub collect_next: Vec<Collect>,
    /// Earlier cases that show the same failure, best first. Empty without `--history`.
    #[serde(default)]
    pub similar: Vec<Similar>,
    /// What was read.
    pub coverage: Coverage,
    #[serde(skip)]
    pub(crate) understood: bool,
}

impl Report {
    /// The findings whose role is root cause, in rank order.
    pub fn root_causes(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.role == Role::RootCause)
    }

    /// Whether the input held any log record, known output or table row.
    pub fn understood_input(&self) -> bool {
        self.understood
    }

    /// Whether a finding of the rule `effect` stands under one of the rule `cause`.
    pub(crate) fn explains(&self, cause: &str, effect: &str) -> bool {
        self.findings.iter().any(|finding| finding.rule == effect && self.is_below(finding, cause))
    }

    /// Whether `finding` stands under one of the rule `cause`, directly or not.
    pub(crate) fn is_below(&self, finding: &Finding, cause: &str) -> bool {
        let (mut pending, mut above) = (vec![finding], BTreeSet::new());
        while let Some(below) = pending.pop() {
            let causes = self.findings.iter().filter(|other| below.caused_by.contains(&other.id));
            pending.extend(causes.filter(|other| above.insert(&other.id)));
        }
        self.findings.iter().any(|other| other.rule == cause && above.contains(&other.id))
    }
}

/// A host, or a unit whose host is unknown.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Node {
    /// Its name.
    pub name: String,
    /// Its machine, units, addresses and earlier names.
    pub aliases: Vec<String>,
    /// Software name to version.
    pub versions: BTreeMap<String, String>,
}

/// One fault or effect, with the lines that prove it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// `f1`, `f2` and so on, in rank order.
    pub id: String,
    /// The rule's id.
    pub rule: String,
    /// Its place in the verdict.
    pub role: Role,
    /// How bad it is.
    pub severity: Severity,
    /// How sure the evidence is.
    pub confidence: Confidence,
    /// Whether it is over.
    pub state: State,
    /// Why it has that state.
    pub state_reason: String,
    /// It did harm, but more than seven days before the end of the input. Its role is then `note`.
    pub earlier_incident: bool,
    /// The stretches of time in which it was seen, oldest first; the latest 100.
    pub episodes: Vec<Episode>,
    /// Where it is; empty if the input names no host or unit.
    pub nodes: Vec<String>,
    /// RFC 3339, or null if the evidence has no date.
    pub first_seen: Option<String>,
    /// RFC 3339, or null if the evidence has no date.
    pub last_seen: Option<String>,
    /// One line.
    pub title: String,
    /// What happened and why. Commands stand in backticks.
    pub explanation: String,
    /// What to do, one step a line.
    pub remedy: String,
    /// A command that confirms the finding.
    pub confirm: Option<String>,
    /// The ids of the findings that cause this one.
    pub caused_by: Vec<String>,
    /// The grounds for each of `caused_by`.
    pub links: Vec<Link>,
    /// The ids of the root causes that this one may have triggered or made worse.
    pub contributes_to: Vec<String>,
    /// How many rows show it, without copies.
    pub count: u64,
    /// Equal for the same fault on other hosts and dates.
    pub fingerprint: String,
    /// Upstream documents.
    pub references: Vec<String>,
    /// At least one line.
    pub evidence: Vec<Evidence>,
    /// What the failing program gave as its reason.
    pub last_words: Option<Evidence>,
    /// When it was seen, for people; as written if there is no date.
    #[serde(skip)]
    pub(crate) period: Option<String>,
}

/// A stretch of time in which a fault was seen.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Episode {
    /// RFC 3339, or null if the evidence has no date.
    pub first_seen: Option<String>,
    /// RFC 3339, or null if the evidence has no date.
    pub last_seen: Option<String>,
}

/// Why a finding is put under its cause.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Link {
    /// The id of the cause.
    pub cause: String,
    /// What the link rests on, in words.
    pub basis: String,
    /// That of the weakest finding or link from the root cause down to here.
    pub confidence: Confidence,
    /// The episodes of this finding that the cause explains.
    pub episodes: Vec<Episode>,
}

/// Something that is not well at the end of the input.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Health {
    /// What sort of thing it is.
    pub kind: HealthKind,
    /// One line.
    pub summary: String,
    /// The id of the finding that has the details.
    pub finding: String,
    /// Where it is.
    pub nodes: Vec<String>,
    /// RFC 3339: when its latest episode was first seen. Null if the evidence has no date.
    pub since: Option<String>,
    /// What it gave as its reason.
    pub last_words: Option<Evidence>,
    /// At least one line.
    pub evidence: Vec<Evidence>,
}

/// Something that was changed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Change {
    /// Its table, such as `change.package`.
    pub kind: String,
    /// One line.
    pub summary: String,
    /// RFC 3339, or null if the evidence has no date.
    pub time: Option<String>,
    /// Where.
    pub node: Option<String>,
    /// The ids of the findings that began just after it.
    pub precedes: Vec<String>,
    /// It concerns a program that fails in one of those. Otherwise it may be a coincidence.
    pub touches_failing: bool,
    /// Its line.
    pub evidence: Vec<Evidence>,
}

/// How a failing node differs from a healthy one that runs the same program.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PeerComparison {
    /// The id of the finding.
    pub finding: String,
    /// What fails.
    pub program: String,
    /// Where it does not.
    pub good_node: String,
    /// Where it does.
    pub bad_node: String,
    /// The few that touch the program, or that its error names.
    pub differences: Vec<Difference>,
}

/// One thing in which a failing node differs from a healthy one.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// What sort of thing it is.
    pub kind: DifferenceKind,
    /// The program whose argument or error it is.
    pub program: Option<String>,
    /// Its name. For an error, the message with `#` for the parts that vary.
    pub name: String,
    /// Its value on the healthy side, or null if that side lacks it. For an error, the latest message.
    pub good: Option<String>,
    /// The same for the failing side.
    pub bad: Option<String>,
    /// For an error, how many lines have it.
    pub count: Option<u64>,
    /// The line of each side that has it, the healthy side's first.
    pub evidence: Vec<Evidence>,
}

/// A cited line.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// The argument as given, then `!/` and the member's name for each archive level.
    pub path: String,
    /// Counted from 1; in a binary journal, entries.
    pub line: u32,
    /// The line or a part of it. A secret is `[REDACTED]` and a cut is `…`.
    pub text: String,
    /// The node that it is about.
    pub node: Option<String>,
    #[serde(skip)]
    pub(crate) quote: Quote,
}

impl Evidence {
    /// As `show` takes it.
    pub(crate) fn citation(&self) -> String {
        format!("{}:{}", self.path, self.line)
    }
}

/// Warnings or errors that read alike.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Unexplained {
    /// The message, with `#` for the parts that vary.
    pub shape: String,
    /// The latest such message as it was written, without its headers.
    pub message: String,
    /// The programs, pods or units that wrote it.
    pub programs: Vec<String>,
    /// RFC 3339, or null if its lines have no date.
    pub first_seen: Option<String>,
    /// RFC 3339, or null if its lines have no date.
    pub last_seen: Option<String>,
    /// How many lines, without copies.
    pub count: u64,
    /// Where.
    pub nodes: Vec<String>,
    /// Why it ranks where it does.
    pub reason: String,
    /// An example: one line, or each line of an error that has several.
    pub evidence: Vec<Evidence>,
    /// The series of the case that hold its lines.
    #[serde(skip)]
    pub(crate) series: Vec<usize>,
}

/// An earlier case that shows the same failure. It is a hint, and never a root cause.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Similar {
    /// Its name in the batch.
    pub case: String,
    /// Where the batch read it.
    pub path: String,
    /// How much of what is distinctive in the two cases they share, up to 1.
    pub score: f64,
    /// The lines of this case that it has too, the most telling first.
    pub shared: Vec<Evidence>,
    /// The rule ids of its root causes; empty if none was established.
    pub root_causes: Vec<String>,
    /// The title of its first root cause.
    pub title: Option<String>,
    /// The text of its `resolution.md`.
    pub resolution: Option<String>,
    /// What surrounds the failure is alike too, so it may be the same incident and not only the same fault.
    pub is_likely_duplicate: bool,
    /// The batch read it from the paths that this report is made from.
    pub is_same_input: bool,
}

/// Evidence to ask for.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Collect {
    /// The command that produces it.
    pub command: String,
    /// What it would settle.
    pub reason: String,
}

string_enum! {
    /// A finding's place in the verdict.
    Role {
        /// The deepest fault that the evidence establishes.
        RootCause = "root-cause",
        /// A suspected trigger or aggravating condition of a root cause.
        Contributing = "contributing",
        /// An effect, whose cause may not have been found.
        Symptom = "symptom",
        /// A latent risk, or trouble that cleared and did no harm.
        Note = "note",
    }
}

string_enum! {
    /// How bad a finding is, worst first.
    Severity {
        /// An outage or lost data.
        Critical = "critical",
        /// Something does not work.
        Error = "error",
        /// Something is degraded or at risk.
        Warning = "warning",
        /// Worth knowing.
        Info = "info",
    }
}

string_enum! {
    /// How sure a finding is, surest first.
    Confidence {
        /// The cited lines state it.
        Certain = "certain",
        /// It is the usual reason for the cited lines.
        Likely = "likely",
        /// It is one of several reasons.
        Possible = "possible",
    }
}

string_enum! {
    /// Whether a finding is over.
    State {
        /// It shows at the collection, or lasts to the end of the logs.
        Ongoing = "ongoing",
        /// The evidence has no times, or does not show what became of the program.
        Unknown = "unknown",
        /// It cleared, or its source ran on for long without it.
        Recovered = "recovered",
    }
}

string_enum! {
    /// What sort of thing is not well, the most important first.
    HealthKind {
        /// An API that refuses its clients.
        Api = "api",
        /// A systemd unit.
        Service = "service",
        /// A Kubernetes node.
        Node = "node",
        /// A Juju unit.
        Unit = "unit",
        /// A pod.
        Pod = "pod",
        /// A filesystem.
        Filesystem = "filesystem",
        /// The host's memory.
        Memory = "memory",
        /// The host's load.
        Load = "load",
        /// The host's clock.
        Clock = "clock",
        /// Any other symptom.
        Other = "other",
        /// A log that should be there and is not.
        Logs = "logs",
        /// A failure that is most often harmless.
        Minor = "minor",
    }
}

string_enum! {
    /// What sort of thing differs, in the order in which differences are listed.
    DifferenceKind {
        /// The version of the system, the kernel or a program.
        Version = "version",
        /// A snap.
        Snap = "snap",
        /// A deb or rpm package.
        Package = "package",
        /// An argument or setting of a service, or of the kernel.
        Argument = "argument",
        /// A sysctl.
        Sysctl = "sysctl",
        /// A loaded kernel module.
        Module = "module",
        /// A mount point.
        Mount = "mount",
        /// The state of a systemd unit.
        Unit = "unit",
        /// Whether a systemd unit is enabled.
        UnitFile = "unit-file",
        /// A warning or error that only one side logs.
        Error = "error",
    }
}
