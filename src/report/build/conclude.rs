//! Runs every rule on a case and puts the report together.

use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;

use super::finding::Writer;
use super::lead_rank::{Lead, Ranker};
use super::{changes, evidence, health, next_steps, nodes, unexplained};
use crate::diagnose::candidate::{self, Candidate, series_of};
use crate::diagnose::links::Linker;
use crate::diagnose::trace::{Trace, TraceLine};
use crate::diagnose::verdict::{self, Judged};
use crate::model::coverage::{Coverage, Problem};
use crate::model::report::{Collect, Evidence, Finding, Report, Role, Unexplained};
use crate::pack::load::RuleSet;
use crate::query::database::Database;
use crate::report::compare::peer;
use crate::report::mask::{Masked, Masker, maskable};

const SCHEMA: u32 = 1;

pub struct Settings<'a> {
    pub masker: Masker<'a>,
    /// Shapes that a healthy bundle has too.
    pub baseline: &'a HashSet<String>,
    /// The rule whose evaluation to record.
    pub traced: Option<&'a str>,
    /// The user chose the period with `--since` or `--until`.
    pub has_window: bool,
    /// True stops the work between two rules.
    pub cancelled: &'a (dyn Fn() -> bool + Sync),
}

pub struct Conclusion {
    pub report: Masked<Report>,
    /// The rules that only asked for more evidence, with what they asked.
    pub undecided: Vec<(String, Vec<Collect>)>,
    /// By finding: the series that hold its own rows.
    pub series: Vec<BTreeSet<usize>>,
    /// By unexplained error: why it ranks where it does.
    pub leads: Vec<Lead>,
    /// The detectors of the traced rule that fired.
    pub traced_fired: BTreeSet<usize>,
    /// With each example row as its citation.
    pub trace: Vec<(TraceLine, Option<Evidence>)>,
}

maskable!(Conclusion { report, undecided, trace; own: series, leads, traced_fired });
maskable!(TraceLine { text; own: depth, example });

pub fn conclude(database: &Database, rules: &RuleSet, settings: &Settings) -> Masked<Conclusion> {
    let (case, masker) = (database.case, settings.masker);
    let mut coverage = case.coverage.clone();
    let (candidates, Trace { lines: trace, fired: traced_fired, .. }) =
        run_rules(database, rules, settings, &mut coverage);
    let (open, decided): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.best().undecided);
    let judged =
        verdict::judge(Linker { database, components: &rules.components }, decided, settings.has_window);

    let (writer, problems) = (Writer::new(database, rules, masker, &judged), &mut coverage.problems);
    let own_series =
        |ranks: &Vec<usize>| ranks.iter().flat_map(|&rank| judged[rank].candidate.series(database)).collect();
    let series: Vec<BTreeSet<usize>> = writer.members.iter().map(own_series).collect();
    let (findings, (leads, unexplained)): (Vec<Finding>, _) = rayon::join(
        || writer.members.iter().map(|ranks| writer.write(ranks, problems)).collect(),
        || leads(database, rules, settings, &judged, &series).into_iter().unzip(),
    );
    let mut asks_of = |candidate| next_steps::asks(&writer.wording(candidate), candidate, problems);
    let is_settled = |open: &Candidate| {
        !open.is_live()
            || judged
                .iter()
                .any(|judged| judged.candidate.rule.id == open.rule.id && judged.role != Role::Note)
    };
    let undecided: Vec<_> = open
        .iter()
        .filter(|open| !is_settled(open))
        .map(|open| (open.rule.id.clone(), asks_of(open)))
        .collect();
    let mut asks: Vec<Collect> = judged
        .iter()
        .filter(|judged| next_steps::is_open(judged))
        .flat_map(|judged| asks_of(&judged.candidate))
        .collect();
    asks.extend(undecided.iter().flat_map(|(_, asks)| asks.iter().cloned()));
    let has_root_cause = judged.iter().any(|judged| judged.role == Role::RootCause);
    if !has_root_cause {
        asks.extend(next_steps::advice(database, rules, !asks.is_empty()));
    }

    let worded: Vec<(&Finding, &Judged)> =
        findings.iter().zip(writer.members.iter().map(|ranks| &judged[ranks[0]])).collect();
    let (health, changes) = (health::items(worded.iter().copied()), changes::list(database, &worded));
    let peer = peer::compare(database, &worded, masker);
    let report = Report {
        schema: SCHEMA,
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        rules_digest: rules.digest.clone(),
        nodes: nodes::nodes(database),
        findings,
        health,
        changes,
        peer,
        harmless: if has_root_cause { Vec::new() } else { unexplained::harmless(case) },
        unexplained,
        collect_next: next_steps::best(asks),
        similar: Vec::new(),
        coverage: settled(coverage),
        understood: case.understood,
    };
    let cited = |line: TraceLine| {
        let example = line.example.and_then(|row| evidence::cite_row(database, row));
        (line, example)
    };
    let (report, trace) = (masker.mask(report), trace.into_iter().map(cited).collect());
    masker.mask(Conclusion { report, undecided, series, leads, traced_fired, trace })
}

fn run_rules<'r>(
    database: &Database,
    rules: &'r RuleSet,
    settings: &Settings,
    coverage: &mut Coverage,
) -> (Vec<Candidate<'r>>, Trace) {
    const EXHAUSTED: &str =
        "this table ran out of its budget of steps and is incomplete; simplify its `select`";
    coverage.problems.extend(
        database.exhausted.iter().map(|&table| Problem::new(&database.tables[table].name, EXHAUSTED)),
    );
    let rules_left = rules.rules.par_iter().with_max_len(4).filter(|_| !(settings.cancelled)());
    let outcomes: Vec<_> = rules_left
        .map(|rule| candidate::find(database, rules, rule, settings.traced == Some(&rule.id)))
        .collect();
    let (mut trace, mut candidates) = (Trace::default(), Vec::new());
    for outcome in outcomes {
        coverage.problems.extend(outcome.problems);
        coverage.assumptions.extend(outcome.overflow);
        if outcome.trace.is_on {
            trace = outcome.trace;
        }
        candidates.extend(outcome.candidates);
    }
    (candidates, trace)
}

/// `own_series` holds the rows of each finding.
fn leads(
    database: &Database,
    rules: &RuleSet,
    settings: &Settings,
    judged: &[Judged],
    own_series: &[BTreeSet<usize>],
) -> Vec<(Lead, Unexplained)> {
    // What a symptom merely looked at may be the very lead that is missing.
    let roots = judged.iter().filter(|judged| judged.role == Role::RootCause);
    let cited = roots.flat_map(|judged| &judged.candidate.detections).flat_map(|detection| detection.cited());
    let mut series = series_of(database, cited);
    series.extend(own_series.iter().flatten());
    let ranker = Ranker::new(database, &rules.schema.wrappers, judged);
    unexplained::leads(&ranker, &series, settings.baseline, settings.masker)
}

fn settled(mut coverage: Coverage) -> Coverage {
    coverage.problems.sort();
    coverage.problems.dedup();
    coverage.complete = coverage.problems.is_empty();
    coverage
}
