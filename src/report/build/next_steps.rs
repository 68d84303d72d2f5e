//! What to ask for next.

use std::collections::{BTreeSet, HashSet};

use minijinja::context;

use super::wording::Wording;
use crate::diagnose::candidate::Candidate;
use crate::diagnose::verdict::Judged;
use crate::model::coverage::{LOOSE_FILE, Problem};
use crate::model::report::{Collect, Confidence, Role};
use crate::pack::distributions::Fitted;
use crate::pack::load::{Advice, RuleSet};
use crate::pack::template::environment::{Style, environment, guarded};
use crate::query::database::Database;
use crate::query::system;
use crate::util::words::one_line;

/// No more than a client prints.
const FEW_RECORDS: u64 = 3;
const MAX_COLLECT: usize = 12;

/// Whether more evidence could change what is said of a finding.
pub fn is_open(judged: &Judged) -> bool {
    match judged.role {
        Role::RootCause => judged.candidate.best().confidence != Confidence::Certain,
        Role::Symptom => judged.caused_by.is_empty(),
        Role::Contributing | Role::Note => false,
    }
}

/// What a candidate's own rule asks for.
pub fn asks(wording: &Wording, candidate: &Candidate, problems: &mut Vec<Problem>) -> Vec<Collect> {
    let asks = candidate.rule.spec().collect.iter().map(|ask| Collect {
        command: wording.render(&ask.command, Style::Command, problems),
        reason: wording.render(&ask.reason, Style::Line, problems),
    });
    asks.filter(|ask| !ask.command.is_empty()).collect()
}

/// The advice for the case's topics. The general advice is a last resort, for when nothing else `is_asked`.
pub fn advice(database: &Database, rules: &RuleSet, is_asked: bool) -> Vec<Collect> {
    let (case, mut topics) = (database.case, database.case.topics.clone());
    let software = database.versions.iter().flat_map(|versions| versions.keys().map(String::as_str));
    let commands: BTreeSet<&str> = case.places.iter().map(|place| &*place.command).collect();
    let tables = database.tables.iter().filter(|&(id, _)| database.row_count(id) > 0);
    let has_logs = case.coverage.read.iter().map(|read| read.records).sum::<u64>() > FEW_RECORDS;
    let tables: String = tables.map(|(_, table)| format!("\ntable {}", table.name)).collect();
    topics.extend(software.chain(commands).flat_map(|name| ["\n", name]));
    let (everything, node) = (
        format!("{topics}{tables}\n{}", if has_logs { "" } else { "few log records" }),
        (!case.nodes.is_empty()).then_some(0),
    );
    let distribution = node.map(|node| system::distribution(database, node)).unwrap_or_default();
    let setting = node.map(|node| system::settings(database, node)).unwrap_or_default();
    let worded = |advice: &Advice| {
        let Fitted { template, assumes } =
            rules.distributions.fit(&advice.spec.command, &distribution).ok()?;
        let command = environment(&template)
            .render_str(&guarded(&template, Style::Command), context! { setting => &setting })
            .ok()?;
        Some(Collect {
            command,
            reason: one_line(&format!("{} {}", advice.spec.reason, assumes.unwrap_or_default())),
        })
    };
    // There is no use in asking for the kind of bundle that was given. Its name is its command, spaces aside.
    let is_given = |ask: &Collect| {
        let kinds = case.coverage.read.iter().map(|read| &read.kind).filter(|kind| *kind != LOOSE_FILE);
        kinds.map(|kind| kind.replace(' ', "")).any(|kind| ask.command.replace(' ', "").contains(&kind))
    };
    let asks = |is_wanted: &dyn Fn(&Advice) -> bool| {
        let fitting = rules.advice.iter().filter(|advice| {
            is_wanted(advice) && !advice.unless.as_ref().is_some_and(|unless| unless.is_match(&everything))
        });
        fitting.filter_map(worded).filter(|ask| !is_given(ask)).collect::<Vec<_>>()
    };
    let topical = asks(&|advice| advice.mentions.as_ref().is_some_and(|mentions| mentions.is_match(&topics)));
    if topical.is_empty() && !is_asked {
        asks(&|advice| advice.mentions.is_none()).into_iter().take(1).collect()
    } else {
        topical
    }
}

/// The first few, each command once.
pub fn best(asks: Vec<Collect>) -> Vec<Collect> {
    let mut seen = HashSet::new();
    asks.into_iter().filter(|ask| seen.insert(ask.command.clone())).take(MAX_COLLECT).collect()
}
