//! Runs every rule on a case and writes the report.

use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::candidate::{self, Candidate};
use super::compile::Rule;
use super::database::Database;
use super::load::RuleSet;
use super::mask::Masker;
use super::trace::TraceLine;
use super::unexplained::{self, Accounted};
use super::verdict::{self, Judged};
use super::wording::{Style, Wording};
use super::{evidence, overview};
use crate::extract::pattern::Pattern;
use crate::model::coverage::{Coverage, Problem};
use crate::model::report::{Collect, Confidence, Evidence, Finding, Report, Role};
use crate::model::time::Basis;
use crate::model::value::RowId;

const SCHEMA: u32 = 1;
const MAX_COLLECT: usize = 12;

pub struct Settings<'a> {
    pub masker: Masker<'a>,
    /// Shapes that a healthy bundle has too.
    pub baseline: &'a HashSet<String>,
    /// The rule whose evaluation to record.
    pub traced: Option<&'a str>,
    /// True stops the work between two rules.
    pub cancelled: &'a (dyn Fn() -> bool + Sync),
}

pub struct Conclusion {
    pub report: Report,
    /// The rules that only asked for more evidence, with what they asked.
    pub undecided: Vec<(String, Vec<Collect>)>,
    /// By finding: the series that hold its own rows.
    pub series: Vec<BTreeSet<usize>>,
    /// Whether any detector of the traced rule fired.
    pub traced_fired: bool,
    /// With each example row as its citation.
    pub trace: Vec<(TraceLine, Option<Evidence>)>,
}

struct Author<'a> {
    database: &'a Database<'a>,
    masker: Masker<'a>,
    coverage: Coverage,
}

pub fn conclude(database: &Database, rules: &RuleSet, settings: &Settings) -> Conclusion {
    let (case, masker) = (database.case, settings.masker);
    let mut author = Author { database, masker, coverage: case.coverage.clone() };
    for &table in &database.exhausted {
        author.coverage.problems.push(Problem::new(
            &database.tables[table].name,
            "this table ran out of its budget of steps and is incomplete; simplify its `select`",
        ));
    }
    let rules_left = rules.rules.par_iter().with_max_len(4).filter(|_| !(settings.cancelled)());
    let outcomes: Vec<_> =
        rules_left.map(|rule| candidate::find(database, rule, settings.traced == Some(&rule.id))).collect();
    let (mut trace, mut candidates) = (Vec::new(), Vec::new());
    for outcome in outcomes {
        author.coverage.problems.extend(outcome.problems);
        author.coverage.assumptions.extend(outcome.overflow);
        trace.extend(outcome.trace.lines);
        candidates.extend(outcome.candidates);
    }
    let traced_fired = candidates.iter().any(|candidate| settings.traced == Some(&candidate.rule.id));
    let (mut undecided, decided): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.best().undecided);
    let judged = verdict::judge(database, decided);
    undecided.retain(|open| {
        open.is_live()
            && !judged
                .iter()
                .any(|judged| judged.candidate.rule.id == open.rule.id && judged.role != Role::Note)
    });

    let findings: Vec<Finding> =
        judged.iter().enumerate().map(|(rank, judged)| author.finding(rank, judged)).collect();
    let undecided: Vec<(String, Vec<Collect>)> =
        undecided.iter().map(|open| (open.rule.id.clone(), author.asks(open))).collect();
    let collect_next = author.collect_next(rules, &judged, &undecided);
    let series_of = |rows: &[RowId]| {
        rows.chunk_by(|a, b| a.group == b.group)
            .map(|alike| database.group(alike[0].group).series)
            .collect::<BTreeSet<_>>()
    };
    let series: Vec<BTreeSet<usize>> = judged
        .iter()
        .map(|judged| {
            judged.candidate.detections.iter().flat_map(|detection| series_of(&detection.rows)).collect()
        })
        .collect();
    // What a symptom merely looked at may be the very lead that is missing.
    let explained = judged
        .iter()
        .filter(|judged| judged.role == Role::RootCause)
        .flat_map(|judged| &judged.candidate.detections);
    let accounted = series
        .iter()
        .flatten()
        .copied()
        .chain(explained.flat_map(|detection| detection.cited()).flat_map(series_of))
        .collect();
    let symptoms = judged.iter().filter(|judged| judged.role != Role::Note);
    let first_symptom =
        symptoms.filter_map(|judged| database.micros(judged.candidate.ends(database)?.0)).min();
    let accounted =
        Accounted { series: &accounted, first_symptom, noise: &rules.noise, baseline: settings.baseline };
    let report = Report {
        schema: SCHEMA,
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        rules_digest: rules.digest.clone(),
        nodes: overview::nodes(database, masker),
        findings,
        unexplained: unexplained::leads(database, &accounted, masker),
        collect_next,
        coverage: masked(author.coverage, masker),
        understood: case.understood,
    };
    let example = |row: RowId| {
        Some(evidence::cite(case, database.place(row), evidence::quote_of(database, row)?, masker))
    };
    let trace = trace
        .into_iter()
        .map(|line| (line.example.and_then(example), line))
        .map(|(example, line)| (TraceLine { text: masker.line(&line.text), ..line }, example));
    Conclusion { report, undecided, series, traced_fired, trace: trace.collect() }
}

fn masked(mut coverage: Coverage, masker: Masker) -> Coverage {
    coverage.problems.sort();
    coverage.problems.dedup();
    coverage.complete = coverage.problems.is_empty();
    let texts = coverage.problems.iter_mut().flat_map(|problem| [&mut problem.path, &mut problem.message]);
    let texts = texts
        .chain(coverage.read.iter_mut().map(|read| &mut read.path))
        .chain(coverage.skipped.iter_mut().map(|skipped| &mut skipped.example));
    texts
        .chain(coverage.spans.iter_mut().map(|span| &mut span.node))
        .chain(&mut coverage.assumptions)
        .for_each(|text| *text = masker.line(text));
    coverage
}

fn finding_id(rank: &usize) -> String {
    format!("f{}", rank + 1)
}

impl<'a> Author<'a> {
    fn wording<'w, 'r>(&self, candidate: &'w Candidate<'r>) -> Wording<'w, 'r>
    where
        'a: 'w,
    {
        let lines =
            evidence::choose(self.database, candidate).into_iter().map(|(_, quote)| quote.text.as_str());
        Wording::new(
            self.database,
            candidate,
            self.masker,
            lines.flat_map(|line| self.masker.secret_texts(line)).collect(),
        )
    }

    fn render(&mut self, wording: &Wording, rule: &Rule, template: &str, style: Style) -> String {
        wording.render(template, style).unwrap_or_else(|error| {
            self.coverage.problems.push(Problem::new(
                &rule.file.path,
                format!("a template of the rule {} failed: {error}", rule.id),
            ));
            rule.id.clone()
        })
    }

    fn finding(&mut self, rank: usize, judged: &Judged) -> Finding {
        let (database, candidate, masker) = (self.database, &judged.candidate, self.masker);
        let (rule, spec, wording) = (candidate.rule, candidate.rule.spec(), self.wording(candidate));
        let (first, last) = candidate.ends(database).unzip();
        let seen = |row: Option<RowId>| database.mark(row?).time.rfc3339();
        let names = candidate.nodes().into_iter().filter_map(|node| database.case.nodes[node].public_name());
        let mut fingerprint = Sha256::new_with_prefix(&rule.id);
        spec.fingerprint.iter().for_each(|name| {
            fingerprint.update(format!("\n{}", masker.line(&candidate.variable(database, name).to_string())))
        });
        Finding {
            id: finding_id(&rank),
            rule: rule.id.clone(),
            role: judged.role,
            severity: rule.severity,
            confidence: candidate.best().detector.confidence,
            state: candidate.state(),
            nodes: names.map(|name| masker.line(name)).collect::<BTreeSet<_>>().into_iter().collect(),
            first_seen: seen(first),
            last_seen: seen(last),
            title: self.render(&wording, rule, &spec.title, Style::Prose).replace('\n', " "),
            explanation: self.render(&wording, rule, &spec.explanation, Style::Prose),
            remedy: self.render(&wording, rule, &spec.remedy, Style::Prose),
            confirm: spec
                .confirm
                .as_ref()
                .map(|template| self.render(&wording, rule, template, Style::Command))
                .filter(|command| !command.is_empty()),
            caused_by: judged.caused_by.iter().map(finding_id).collect(),
            contributes_to: judged.contributes_to.iter().map(finding_id).collect(),
            count: candidate.count(database),
            fingerprint: format!("{:x}", fingerprint.finalize())[..16].to_owned(),
            references: spec.references.clone(),
            evidence: evidence::choose(database, candidate)
                .into_iter()
                .map(|(place, quote)| evidence::cite(database.case, place, quote, masker))
                .collect(),
            period: first.zip(last).and_then(|(first, last)| self.period(first, last)),
        }
    }

    fn period(&self, first: RowId, last: RowId) -> Option<String> {
        let shown = |row: RowId| match self.database.mark(row).time {
            time if time.dated().is_some() => time.readable(),
            _ => Some(self.masker.line(&evidence::quote_of(self.database, row)?.time_text)),
        };
        let (start, end) = (shown(first)?, shown(last)?);
        let is_dated = self.database.mark(first).time.dated().is_some();
        let period = match start.split_once(' ').zip(end.split_once(' ')) {
            _ if start == end => start.clone(),
            Some(((day, _), (end_day, clock))) if is_dated && day == end_day => {
                format!("{} to {clock}", start.trim_end_matches(" UTC"))
            }
            _ => format!("{} to {end}", start.trim_end_matches(" UTC")),
        };
        Some(match self.database.mark(first).time.basis() {
            Basis::Floating => format!("{period} (as written)"),
            Basis::Assumed => format!("{period} (assumed)"),
            _ => period,
        })
    }

    fn asks(&mut self, candidate: &Candidate) -> Vec<Collect> {
        let (rule, wording) = (candidate.rule, self.wording(candidate));
        let asks = rule.spec().collect.iter().map(|ask| Collect {
            command: self.render(&wording, rule, &ask.command, Style::Command),
            reason: self.render(&wording, rule, &ask.reason, Style::Prose).replace('\n', " "),
        });
        asks.filter(|ask| !ask.command.is_empty()).collect()
    }

    fn collect_next(
        &mut self,
        rules: &RuleSet,
        judged: &[Judged],
        undecided: &[(String, Vec<Collect>)],
    ) -> Vec<Collect> {
        let is_open = |judged: &&Judged| match judged.role {
            Role::RootCause => judged.candidate.best().detector.confidence != Confidence::Certain,
            Role::Symptom => judged.caused_by.is_empty(),
            Role::Contributing | Role::Note => false,
        };
        let mut asks: Vec<Collect> =
            judged.iter().filter(is_open).flat_map(|judged| self.asks(&judged.candidate)).collect();
        asks.extend(undecided.iter().flat_map(|(_, asks)| asks.iter().cloned()));
        if judged.iter().all(|judged| judged.role != Role::RootCause) {
            let topics = &self.database.case.topics;
            let is_topical = |pattern: &Pattern| pattern.may_match(topics) && pattern.is_match(topics);
            let (topical, general): (Vec<_>, Vec<_>) = rules
                .advice
                .iter()
                .filter(|(mentions, _)| mentions.as_ref().is_none_or(is_topical))
                .partition(|(mentions, _)| mentions.is_some());
            let advice = if topical.is_empty() && asks.is_empty() { general } else { topical };
            // There is no use in asking for the kind of bundle that was given.
            let is_new = |command: &str| {
                !self.coverage.read.iter().any(|read| {
                    command.replace("sos report", "sosreport").contains(&read.kind) && read.kind != "file"
                })
            };
            asks.extend(advice.into_iter().filter(|(_, advice)| is_new(&advice.command)).map(
                |(_, advice)| Collect { command: advice.command.clone(), reason: advice.reason.clone() },
            ));
        }
        let mut seen = HashSet::new();
        asks.into_iter().filter(|ask| seen.insert(ask.command.clone())).take(MAX_COLLECT).collect()
    }
}
