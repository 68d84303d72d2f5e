//! Judged candidates as the report gives them. One fault on several nodes becomes one finding.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use sha2::{Digest, Sha256};

use super::evidence::{self, MAX_EVIDENCE};
use super::wording::Wording;
use super::{grounds, period};
use crate::diagnose::candidate::Candidate;
use crate::diagnose::episode::{self, Episode};
use crate::diagnose::profile::ending_of;
use crate::diagnose::verdict::Judged;
use crate::model::coverage::Problem;
use crate::model::report::{Evidence, Finding, Link};
use crate::pack::load::RuleSet;
use crate::pack::template::environment::Style;
use crate::query::database::Database;
use crate::report::mask::Masker;
use crate::util::order::dependency_order;
use crate::util::words::some_of;

const MAX_NAMED_NODES: usize = 4;

pub struct Writer<'a, 'r> {
    database: &'a Database<'a>,
    rules: &'a RuleSet,
    masker: Masker<'a>,
    judged: &'a [Judged<'r>],
    /// By finding: the ranks of its candidates. The first words it.
    pub members: Vec<Vec<usize>>,
}

impl<'a, 'r> Writer<'a, 'r> {
    pub fn new(
        database: &'a Database<'a>,
        rules: &'a RuleSet,
        masker: Masker<'a>,
        judged: &'a [Judged<'r>],
    ) -> Self {
        let mut writer = Self { database, rules, masker, judged, members: Vec::new() };
        let causes = |rank: usize| judged[rank].caused_by.iter().map(|cause| cause.index).collect::<Vec<_>>();
        let (mut groups, mut group_of) = (IndexMap::<_, Vec<usize>>::new(), vec![0; judged.len()]);
        for rank in dependency_order(judged.len(), None, causes, |_| {}) {
            let Judged { candidate, role, is_earlier, .. } = &judged[rank];
            let above: BTreeSet<usize> = causes(rank).into_iter().map(|cause| group_of[cause]).collect();
            let group = groups.entry((
                &candidate.rule.id,
                *role,
                *is_earlier,
                candidate.state(),
                above,
                writer.likeness(candidate).ok_or(rank),
            ));
            group_of[rank] = group.index();
            group.or_default().push(rank);
        }
        writer.members = groups.into_values().collect();
        writer.members.iter_mut().for_each(|ranks| ranks.sort_unstable());
        writer.members.sort();
        writer
    }

    /// The cluster, and the title without the node. Equal for the same fault on another node.
    fn likeness(&self, candidate: &Candidate) -> Option<(usize, String)> {
        let nodes = candidate.nodes();
        let node =
            *nodes.first().filter(|&&node| nodes.len() == 1 && self.database.case.nodes[node].named)?;
        let is_shared =
            self.judged.iter().filter(|other| other.candidate.rule.id == candidate.rule.id).nth(1).is_some();
        (is_shared && candidate.rule.has_episodes()).then(|| {
            let title = self.wording(candidate).title(&mut Vec::new());
            (self.database.cluster(node), title.replace(&*self.database.case.nodes[node].name, ""))
        })
    }

    pub fn wording<'w>(&'w self, candidate: &'w Candidate<'r>) -> Wording<'w, 'r> {
        Wording::new(self.database, self.rules, candidate, self.masker)
    }

    fn id_of(&self, rank: usize) -> String {
        format!("f{}", self.members.iter().position(|ranks| ranks.contains(&rank)).unwrap_or(0) + 1)
    }

    pub fn write(&self, ranks: &[usize], problems: &mut Vec<Problem>) -> Finding {
        let (database, judged) = (self.database, &self.judged[ranks[0]]);
        let all = || ranks.iter().map(|&rank| &self.judged[rank]);
        let (candidate, spec) = (&judged.candidate, judged.candidate.rule.spec());
        let wording = self.wording(candidate);
        let names = |judged: &Judged| {
            judged
                .candidate
                .nodes()
                .into_iter()
                .filter_map(|node| database.case.nodes[node].public_name().map(str::to_owned))
        };
        let elsewhere: IndexSet<String> =
            all().skip(1).flat_map(names).filter(|name| names(judged).all(|own| own != *name)).collect();
        let also = (!elsewhere.is_empty())
            .then(|| format!(" (also on {})", some_of(&Vec::from_iter(elsewhere), MAX_NAMED_NODES)));
        let episodes =
            episode::joined(all().flat_map(|judged| judged.candidate.episodes.iter().copied()).collect());
        let links = self.links(ranks);
        Finding {
            id: self.id_of(ranks[0]),
            rule: candidate.rule.id.clone(),
            role: judged.role,
            severity: candidate.rule.severity,
            confidence: candidate.best().confidence,
            state: candidate.state(),
            state_reason: grounds::of_state(database, candidate.reason()),
            earlier_incident: judged.is_earlier,
            nodes: all().flat_map(names).collect::<BTreeSet<_>>().into_iter().collect(),
            first_seen: episodes.iter().find_map(|episode| episode.first.time.rfc3339()),
            last_seen: episodes.iter().rev().find_map(|episode| episode.last.time.rfc3339()),
            episodes: period::listed(episodes.iter()),
            period: period::in_words(database, &episodes),
            title: wording.title(problems) + &also.unwrap_or_default(),
            explanation: wording.explanation(problems),
            remedy: wording.remedy(problems),
            confirm: spec
                .confirm
                .as_ref()
                .map(|template| wording.render(template, Style::Command, problems))
                .filter(|command| !command.is_empty()),
            caused_by: links.iter().map(|link| link.cause.clone()).collect(),
            links,
            contributes_to: all()
                .flat_map(|judged| &judged.contributes_to)
                .map(|&rank| self.id_of(rank))
                .collect::<IndexSet<_>>()
                .into_iter()
                .collect(),
            count: all().map(|judged| judged.candidate.count(database)).sum(),
            fingerprint: self.fingerprint(candidate),
            references: spec.references.clone(),
            evidence: self.evidence(ranks),
            last_words: self.last_words(candidate),
        }
    }

    fn links(&self, ranks: &[usize]) -> Vec<Link> {
        let mut by_cause: IndexMap<String, (Link, Vec<Episode>)> = IndexMap::new();
        for judged in ranks.iter().map(|&rank| &self.judged[rank]) {
            for cause in &judged.caused_by {
                let basis = grounds::of_link(&cause.edge, &self.rules.components);
                let link = Link {
                    cause: self.id_of(cause.index),
                    basis,
                    confidence: cause.confidence,
                    episodes: Vec::new(),
                };
                let (weakest, episodes) =
                    by_cause.entry(link.cause.clone()).or_insert((link.clone(), Vec::new()));
                if link.confidence > weakest.confidence {
                    *weakest = link;
                }
                episodes
                    .extend(cause.edge.episodes.iter().map(|pair| judged.candidate.episodes[pair.effect]));
            }
        }
        by_cause
            .into_values()
            .map(|(link, episodes)| Link {
                episodes: period::listed(episode::joined(episodes).iter()),
                ..link
            })
            .collect()
    }

    /// Every node gives its best line before any gives a second.
    fn evidence(&self, ranks: &[usize]) -> Vec<Evidence> {
        let lists: Vec<_> = ranks
            .iter()
            .take(MAX_EVIDENCE)
            .map(|&rank| evidence::choose(self.database, &self.judged[rank].candidate))
            .collect();
        evidence::in_turn(&lists)
            .take(MAX_EVIDENCE)
            .map(|(place, quote)| evidence::cite(self.database.case, place, quote))
            .collect()
    }

    fn last_words(&self, candidate: &Candidate) -> Option<Evidence> {
        let words = ending_of(self.database, candidate, candidate.latest_episode())?.words.as_ref()?;
        let (case, series) = (self.database.case, &self.database.case.series[words.series]);
        Some(evidence::cite(
            case,
            case.place_of(series),
            series.quote_near(series.marks[words.mark as usize].line)?,
        ))
    }

    fn fingerprint(&self, candidate: &Candidate) -> String {
        let mut digest = Sha256::new_with_prefix(&candidate.rule.id);
        for name in &candidate.rule.spec().fingerprint {
            digest.update(format!(
                "\n{}",
                self.masker.line(&candidate.variable(self.database, name).to_string())
            ));
        }
        format!("{:x}", digest.finalize())[..16].to_owned()
    }
}
