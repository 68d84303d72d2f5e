//! The parts of a JSON report that show whether a fast answer is also right.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Report {
    findings: Vec<Finding>,
    unexplained: Vec<Shape>,
    coverage: Coverage,
}

#[derive(Deserialize)]
struct Shape {
    count: u64,
}

#[derive(Deserialize)]
struct Finding {
    rule: String,
    role: String,
    count: u64,
}

#[derive(Deserialize)]
struct Coverage {
    complete: bool,
    read: Vec<Read>,
}

#[derive(Deserialize)]
struct Read {
    records: u64,
}

impl Report {
    /// Each rule once, however many nodes it fired on.
    pub fn root_causes(&self) -> Vec<&str> {
        let causes = self.findings.iter().filter(|finding| finding.role == "root-cause");
        let mut rules: Vec<_> = causes.map(|finding| finding.rule.as_str()).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    pub fn occurrences(&self, rule: &str) -> u64 {
        self.findings.iter().filter(|finding| finding.rule == rule).map(|finding| finding.count).sum()
    }

    pub fn largest_unexplained_count(&self) -> u64 {
        self.unexplained.iter().map(|shape| shape.count).max().unwrap_or(0)
    }

    pub fn records(&self) -> u64 {
        self.coverage.read.iter().map(|read| read.records).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.coverage.complete
    }
}
