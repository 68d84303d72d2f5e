//! The work of the built-in rules grows with its input, not with the square of it.

use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use regex::Regex;

use super::suite::{is_miss, read};
use crate::pack::load::{RuleSet, Selection};
use crate::pack::spec::test::TestSpec;
use crate::pipeline::Pipeline;

const SMALL_FLEET: usize = 8;
const GROWTH: usize = 10;
/// A square would give 100.
const MAX_STEP_GROWTH: u64 = 25;
/// Below this, a step more or less for each member decides the ratio.
const NEGLIGIBLE_STEPS: u64 = 20_000;

/// The exceptions, whose tests make a rule compare each member of a fleet with all the others.
const PAIRWISE: [&str; 1] = ["juju/leadership-flapping"];

/// The number of a unit, pod or machine, the letter of a host, and the third part of an address.
static DISTINGUISHING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?<stem>\b(node|[a-z]{2,})[/-])(?<own>[0-9a-c])\b|(?<net>\b(10|172|192|198|203)\.\d+\.)\d+\.",
    )
    .unwrap()
});

/// The same fault on many hosts and units.
fn fleet(test: &TestSpec, members: usize) -> TestSpec {
    let renamed = |text: &str, member: usize| {
        let rename = |found: &regex::Captures| match found.name("net") {
            Some(net) => format!("{}{member}.", net.as_str()),
            None => format!("{}{member}{}", &found["stem"], &found["own"]),
        };
        DISTINGUISHING.replace_all(text, rename).into_owned()
    };
    let input = test.input.as_ref().map(|text| (1..=members).map(|member| renamed(text, member)).collect());
    let files = (1..=members).flat_map(|member| {
        test.files.iter().map(move |(path, text)| (format!("{member}/{path}"), renamed(text, member)))
    });
    TestSpec { input, files: files.collect(), ..test.clone() }
}

fn steps(rules: &RuleSet, test: &TestSpec) -> u64 {
    let pipeline = Pipeline::new(rules);
    let case = read(&pipeline, test, None).unwrap();
    let database = rules.database(&case);
    pipeline.conclude(&database, None);
    database.steps.load(Relaxed)
}

#[test]
fn ten_times_the_fleet_costs_about_ten_times_the_steps() {
    let rules =
        RuleSet::load(&Selection { pack: Some("rules".into()), thorough: true, ..Selection::default() })
            .unwrap();
    let too_costly = |rule: &crate::pack::rule::Rule| {
        let test = rule.spec().tests.iter().find(|test| !is_miss(test))?;
        let [small, large] = [1, GROWTH].map(|times| steps(&rules, &fleet(test, SMALL_FLEET * times)));
        assert!(small > 0, "{} cost nothing", rule.id);
        (large > NEGLIGIBLE_STEPS.max(small * MAX_STEP_GROWTH)).then(|| rule.id.clone())
    };
    let costly: Vec<String> = rules.rules.par_iter().filter_map(too_costly).collect();
    assert_eq!(costly, PAIRWISE);
}
