//! A month of routine lines and an unrelated restart loop, beside which a firing test must link to nothing new.

use jiff::Timestamp;

use super::expectation::{Mismatch, outline};
use crate::model::case::Case;
use crate::model::report::Report;
use crate::model::time::{DAY, HOUR, Micros, SECOND, Time};
use crate::pack::rule::Rule;
use crate::pack::spec::test::TestSpec;

/// Services that much else could break. The first that the test does not mention is taken.
const SERVICES: [&str; 4] = ["kube-scheduler", "kubelet", "etcd", "containerd"];
const MONTH: Micros = 30 * DAY;
/// For tests that have no time of their own.
const ANY_TIME: Micros = 19_900 * DAY;
/// Times since an unknown boot, and ages, are held before this.
const LAST_RELATIVE: Micros = 600 * DAY;

pub struct Bystander {
    pub log: String,
    service: &'static str,
    setting: &'static str,
    /// The fault is still among the newest lines, so it must still be found.
    keeps_fault: bool,
}

impl Bystander {
    pub const FILE: &str = "bystander.log";

    pub fn all(test: &TestSpec, case: &Case) -> Vec<Self> {
        let text: String = test.input.iter().chain(test.files.values()).map(String::as_str).collect();
        let Some(service) = SERVICES.into_iter().find(|service| !text.contains(service)) else {
            return Vec::new();
        };
        let host = case
            .nodes
            .iter()
            .find_map(|node| node.public_name())
            .filter(|name| !name.contains('/'))
            .unwrap_or("node-a");
        let times = || {
            case.series
                .iter()
                .flat_map(|series| &series.marks)
                .map(|mark| mark.time)
                .filter(|time| time.micros() > Some(LAST_RELATIVE))
        };
        let last = times().max();
        let stamp = if last.is_some_and(|time| time.dated().is_none()) {
            "%b %d %T"
        } else {
            "%Y-%m-%dT%T.000000+00:00"
        };
        let line = |at: Micros, text: &str| {
            format!("{} {host} {text}\n", Timestamp::from_microsecond(at).unwrap_or_default().strftime(stamp))
        };
        let routine = |from: Micros| {
            (0..MONTH / HOUR)
                .map(|hour| line(from + hour * HOUR, "CRON[70]: (root) CMD (run-parts /etc/cron.hourly)"))
                .collect::<String>()
        };
        let attempt = |at: Micros| {
            line(at, &format!("{service}[71]: Error: unknown flag: --bystander"))
                + &line(
                    at,
                    &format!(
                        "systemd[1]: {service}.service: Main process exited, code=exited, status=1/FAILURE"
                    ),
                )
                + &line(at, &format!("systemd[1]: {service}.service: Failed with result 'exit-code'."))
        };
        let restarts =
            |from: Micros| (0..5).map(|round| attempt(from + round * 5 * SECOND)).collect::<String>();
        let end = last.and_then(Time::micros).unwrap_or(ANY_TIME);
        vec![
            Self {
                log: routine(end - MONTH) + &restarts(end),
                service,
                setting: "at the end of a month of routine lines",
                keeps_fault: true,
            },
            Self {
                log: routine(end) + &restarts(end + MONTH),
                service,
                setting: "with a month of routine lines after it",
                keeps_fault: false,
            },
        ]
    }

    pub fn check(&self, rule: &Rule, report: &Report) -> Option<Mismatch> {
        let mut of_bystander = report
            .findings
            .iter()
            .filter(|finding| finding.evidence.iter().all(|line| line.path == Self::FILE));
        let expected = if of_bystander.any(|finding| report.is_below(finding, &rule.id))
            && !self.is_about_bystander(rule, report)
        {
            format!("no link to an unrelated restart loop of {}", self.service)
        } else if self.keeps_fault && report.findings.iter().all(|finding| finding.rule != rule.id) {
            format!("a finding beside an unrelated restart loop of {}", self.service)
        } else {
            return None;
        };
        Some(Mismatch::new(format!("{expected}, {}", self.setting), outline(report)))
    }

    /// The rule for unknown flags does explain the loop.
    fn is_about_bystander(&self, rule: &Rule, report: &Report) -> bool {
        report.findings.iter().any(|finding| {
            finding.rule == rule.id && finding.evidence.first().is_some_and(|line| line.path == Self::FILE)
        })
    }
}
