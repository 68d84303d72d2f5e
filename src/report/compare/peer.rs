//! The few differences between a failing node and a healthy peer that touch the failing program.

use std::collections::BTreeMap;

use super::identity::Identities;
use super::properties;
use super::side::Side;
use crate::diagnose::profile::failing_program;
use crate::diagnose::verdict::Judged;
use crate::model::case::NodeId;
use crate::model::life::{is_package_of, is_same_program};
use crate::model::report::{Difference, DifferenceKind, Finding, PeerComparison, Role};
use crate::query::database::Database;
use crate::report::mask::Masker;

const MAX_DIFFERENCES: usize = 8;
/// A shorter name is found in a message by chance.
const MIN_MENTIONED: usize = 5;

/// `findings` is in rank order. The best live one that has a healthy peer is compared.
pub fn compare<'a>(
    database: &'a Database<'a>,
    findings: &[(&Finding, &Judged)],
    masker: Masker,
) -> Option<PeerComparison> {
    let live =
        || findings.iter().filter(|(_, judged)| judged.role != Role::Note && judged.candidate.is_live());
    if database.case.nodes.len() < 2 || live().next().is_none() {
        return None;
    }
    let hosts = Side::of_hosts(database);
    let nodes_of = |finding: &Finding| -> Vec<NodeId> {
        finding.nodes.iter().filter_map(|name| database.node_named(name)).collect()
    };
    live().filter(|_| hosts.len() > 1).find_map(|(finding, judged)| {
        let program = failing_program(database, &judged.candidate)?;
        let alike = live().filter(|(_, other)| {
            failing_program(database, &other.candidate).is_some_and(|other| is_same_program(other, program))
        });
        let failing: Vec<NodeId> = alike.flat_map(|(other, _)| nodes_of(other)).collect();
        let bad = nodes_of(finding).into_iter().find_map(|node| hosts.get(&node))?;
        let troubles = |node: NodeId| live().filter(|(other, _)| nodes_of(other).contains(&node)).count();
        let good = healthy_peer(&hosts, program, &failing, troubles)?;
        let said: String =
            finding.last_words.iter().chain(&finding.evidence).map(|line| line.quote.message()).collect();
        let mut differences = properties::differences([good, bad], &Identities::of([good, bad]), masker);
        differences.retain(|difference| touches(difference, program, &said));
        differences.sort_by_key(|difference| !is_mentioned(difference, &said));
        differences.truncate(MAX_DIFFERENCES);
        (!differences.is_empty()).then(|| PeerComparison {
            finding: finding.id.clone(),
            program: program.to_owned(),
            good_node: good.name(),
            bad_node: bad.name(),
            differences,
        })
    })
}

/// The least troubled host that runs `program` too.
fn healthy_peer<'s, 'a>(
    hosts: &'s BTreeMap<NodeId, Side<'a>>,
    program: &str,
    failing: &[NodeId],
    troubles: impl Fn(NodeId) -> usize,
) -> Option<&'s Side<'a>> {
    let runs_it = |node: NodeId, side: &Side| {
        let database = side.database;
        database.places_by_node[node]
            .iter()
            .flat_map(|place| place.speakers())
            .any(|name| is_same_program(name, program))
            || side.properties.iter().any(|&(kind, row)| {
                let column = if kind == DifferenceKind::Unit { "name" } else { "owner" };
                is_same_program(database.value(row, column).as_str(), program)
            })
    };
    let peers = hosts.iter().filter(|&(node, side)| !failing.contains(node) && runs_it(*node, side));
    peers.min_by_key(|&(node, _)| troubles(*node)).map(|(_, side)| side)
}

fn touches(difference: &Difference, program: &str, said: &str) -> bool {
    let owner = difference.program.as_deref().unwrap_or_default();
    match difference.kind {
        // That it is not running is the symptom itself.
        DifferenceKind::Unit if is_same_program(&difference.name, program) => false,
        DifferenceKind::UnitFile if is_same_program(&difference.name, program) => true,
        DifferenceKind::Version | DifferenceKind::Snap | DifferenceKind::Package
            if is_package_of(&difference.name, program) =>
        {
            true
        }
        _ => is_same_program(owner, program) || is_mentioned(difference, said),
    }
}

/// A message names a flag without its dashes, and a sysctl also as a path.
fn is_mentioned(difference: &Difference, said: &str) -> bool {
    let name = difference.name.trim_start_matches('-');
    let joins =
        |letter: Option<char>| letter.is_some_and(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    let is_word = |name: &str| {
        said.match_indices(name).any(|(at, _)| {
            let before = said[..at].trim_end_matches("--").chars().next_back();
            !joins(before) && !joins(said[at + name.len()..].chars().next())
        })
    };
    name.len() >= MIN_MENTIONED && (is_word(name) || is_word(&name.replace('.', "/")))
}
