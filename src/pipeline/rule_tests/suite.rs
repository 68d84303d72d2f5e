//! The tests of one rule, and what they must cover.

use std::collections::BTreeSet;

use super::bystander::Bystander;
use super::expectation::{self, Mismatch};
use crate::Error;
use crate::model::case::Case;
use crate::pack::load::RuleSet;
use crate::pack::rule::Rule;
use crate::pack::spec::test::{Expect, TestSpec};
use crate::pipeline::Pipeline;
use crate::unpack::{self, Input, Member};

#[derive(Debug)]
pub struct Failure {
    pub test: String,
    pub expected: String,
    pub actual: String,
}

/// The failures of a rule's tests, and of the rule if it lacks a kind of test.
pub fn run(rules: &RuleSet, rule: &Rule) -> Result<Vec<Failure>, Error> {
    let (pipeline, tests) = (Pipeline::new(rules), &rule.spec().tests);
    let (mut failures, mut fired, mut has_near_miss) = (Vec::new(), BTreeSet::new(), false);
    for test in tests {
        let case = read(&pipeline, test, None)?;
        let conclusion = pipeline.diagnose(&case, Some(&rule.id));
        let mut mismatch = expectation::check(rule, test, &conclusion);
        if mismatch.is_none() && rule.has_episodes() && !is_miss(test) {
            mismatch = beside_bystanders(&pipeline, rule, test, &case)?;
        }
        failures.extend(mismatch.map(|Mismatch { expected, actual }| Failure {
            test: test.name.clone(),
            expected,
            actual,
        }));
        fired.extend(conclusion.traced_fired.iter().filter(|_| test.expect != Expect::Nothing).copied());
        // A near miss proves nothing if its text was not even read.
        has_near_miss |= is_miss(test) && (case.understood || !rule.has_episodes());
    }
    let unfired = (0..rule.spec().detect.len()).filter(|index| rule.has_episodes() && !fired.contains(index));
    let lacking = (tests
        .iter()
        .all(is_miss)
        .then(|| "a test in which the rule fires".to_owned())
        .into_iter())
    .chain((!has_near_miss).then(|| "a near miss, with `expect: nothing` and lines that are read".to_owned()))
    .chain(unfired.map(|index| format!("a test in which detector {} fires", index + 1)));
    failures.extend(lacking.map(|expected| Failure {
        test: "its set of tests".to_owned(),
        expected,
        actual: "none".to_owned(),
    }));
    Ok(failures)
}

pub(super) fn is_miss(test: &TestSpec) -> bool {
    matches!(test.expect, Expect::Nothing | Expect::Undecided)
}

fn beside_bystanders(
    pipeline: &Pipeline,
    rule: &Rule,
    test: &TestSpec,
    case: &Case,
) -> Result<Option<Mismatch>, Error> {
    for bystander in Bystander::all(test, case) {
        let conclusion = pipeline.diagnose(&read(pipeline, test, Some(&bystander))?, None);
        if let Some(mismatch) = bystander.check(rule, &conclusion.report) {
            return Ok(Some(mismatch));
        }
    }
    Ok(None)
}

pub(super) fn read(
    pipeline: &Pipeline,
    test: &TestSpec,
    bystander: Option<&Bystander>,
) -> Result<Case, Error> {
    let loose = test
        .input
        .iter()
        .map(|text| ("input.txt", text))
        .chain(bystander.map(|bystander| (Bystander::FILE, &bystander.log)));
    let loaded = pipeline.read_from(|visitor| {
        for (name, text) in loose {
            unpack::visit(
                &Input::Bytes { name: name.to_owned(), data: text.clone().into_bytes() },
                &pipeline.limits,
                visitor,
            );
        }
        for (path, text) in &test.files {
            unpack::visit_member(
                &Member::inside("case", "/", path),
                text.as_bytes(),
                &pipeline.limits,
                visitor,
            );
        }
    })?;
    Ok(loaded.case)
}
