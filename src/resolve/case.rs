//! Scanned files to a case, with every row's node and UTC time settled.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::clock::align::AgentRecords;
use super::clock::file_clock::{FileClock, Surroundings};
use super::clock::zone::{self, Assumptions, BundleClock, Reference};
use super::coverage;
use super::identity::nodes::{self, Identities};
use super::members::path_hints;
use super::members::roots::{Bundle, Bundles};
use super::members::skips::{Skip, Skips};
use super::scanned::{Link, ScannedFile, facts};
use crate::model::case::{Case, CaseFile, Place};
use crate::model::quote::Quote;
use crate::model::scan::{Run, Series, Treatment};
use crate::model::table::{Known, Tables};
use crate::model::time::{Basis, DAY, Form, Micros, Time};
use crate::parse::timestamp::{LEAP_YEAR, midnight};

/// A line at which a host's own log runs backwards.
pub struct StepBack {
    pub place: u32,
    pub time: Time,
    pub length: Micros,
    pub quote: Quote,
}

pub struct Resolved {
    pub case: Case,
    /// By file.
    pub clocks: Vec<FileClock>,
    pub steps_back: Vec<StepBack>,
}

/// `files` must be sorted by path.
pub fn resolve(
    mut files: Vec<ScannedFile>,
    links: &[Link],
    mut skips: Skips,
    tables: &Tables,
    assumptions: &Assumptions,
) -> Resolved {
    let bundles = Bundles::find(&files);
    let loose = files.iter().filter(|file| bundles.of(&file.member.path).is_none());
    let prose: String = loose.map(|file| file.scan.prose.as_str()).collect();
    files.retain(|file| {
        reason_to_drop(file, &bundles).map(|reason| skips.add(reason, &file.member.path)).is_none()
    });
    let outward =
        links.iter().filter(|link| bundles.of(&link.member.path).is_none() && link.target_path().is_none());
    outward.for_each(|link| skips.add(Skip::Link, &link.member.path));
    path_hints::apply(&mut files, links);
    name_models(&mut files, &bundles, tables);
    let mut identities = nodes::identify(&files, &bundles, tables);
    let bundle_clocks = zone::of_bundles(&files, links, &bundles, tables);
    for (node, clock) in identities.bundle_nodes.iter().zip(&bundle_clocks) {
        if let Some(node) = node.map(|node| &mut identities.nodes[node]) {
            node.collected = node.collected.max(clock.collected);
        }
    }
    let clocks = file_clocks(&files, &bundles, &bundle_clocks, &identities, tables, assumptions);
    let mut case = coverage::survey(&files, &bundles, &clocks, tables);
    case.topics.push_str(&prose);
    case.coverage.skipped = skips.into_coverage();
    let (mut steps_back, mut names) = (Vec::new(), FxHashSet::<Arc<str>>::default());
    // Most places repeat the names of others.
    let mut shared = |name: String| {
        let name = names.get(name.as_str()).cloned().unwrap_or_else(|| name.into());
        names.insert(name.clone());
        name
    };
    for (index, (file, clock)) in files.into_iter().zip(&clocks).enumerate() {
        let (first_place, scan) = (case.places.len(), file.scan);
        case.files.push(CaseFile {
            bundle: bundles.of(&file.member.path),
            path: file.member.path.into(),
            lines: scan.lines,
            first_place,
        });
        for ((origin, runs), &node) in scan.origins.into_iter().zip(scan.runs).zip(&identities.node_of[index])
        {
            let run = |run: Run<_>| Run {
                first: clock.mark(run.first),
                last: clock.mark(run.last),
                records: run.records,
                opening: run.opening,
            };
            case.places.push(Place {
                file: index,
                section: origin.section,
                node,
                model: shared(origin.model),
                machine: shared(origin.machine),
                unit: shared(origin.unit),
                pod: shared(origin.pod),
                program: shared(origin.program),
                service: shared(origin.service),
                boot: shared(origin.boot),
                command: shared(origin.command),
                runs: runs.into_iter().map(run).collect(),
            });
        }
        for Series { mut key, marks, samples } in scan.series {
            key.place += first_place as u32;
            case.series.push(Series {
                key,
                marks: marks.into_iter().map(|mark| clock.mark(mark)).collect(),
                samples,
            });
        }
        steps_back.extend(scan.clock.steps.into_iter().filter_map(|step| {
            let ((origin, quote), time) = (step.witness?, clock.time(step.line, step.to));
            let length = clock.time(step.line - 1, step.from).micros()? - time.micros()?;
            Some(StepBack { place: origin + first_place as u32, time, length, quote: *quote })
        }));
    }
    case.nodes = identities.nodes;
    Resolved { case, clocks, steps_back }
}

/// Why a scanned file is no part of the case after all.
fn reason_to_drop(file: &ScannedFile, bundles: &Bundles) -> Option<Skip> {
    let (path, scan) = (&file.member.path, &file.scan);
    let bundle = bundles.of(path).map(|bundle| &bundles.all[bundle]);
    // Only a file that someone added at the top of a collector's bundle is worth reading as a paste.
    let is_stray = |bundle: &Bundle| bundle.layout.is_closed && path[bundle.root.len()..].contains('/');
    if file.treatment == Treatment::Paste && !file.member.explicit && bundle.is_some_and(is_stray) {
        Some(Skip::NotNeeded)
    } else {
        (bundle.is_none() && scan.records == 0 && scan.series.is_empty() && scan.problems.is_empty())
            .then_some(Skip::Unrecognised)
    }
}

/// A host's agent files do not name their model, but its `agent.conf` does.
fn name_models(files: &mut [ScannedFile], bundles: &Bundles, tables: &Tables) {
    let mut models = vec![BTreeSet::new(); bundles.all.len()];
    for fact in facts(files, tables, Known::JujuAgent) {
        if let Some(bundle) = bundles.of(&files[fact.file].member.path) {
            models[bundle].insert(fact.origin.model.clone());
        }
    }
    for file in files {
        let Some(model) = bundles
            .of(&file.member.path)
            .map(|bundle| &models[bundle])
            .filter(|models| models.len() == 1)
            .and_then(BTreeSet::first)
        else {
            continue;
        };
        for origin in file
            .scan
            .origins
            .iter_mut()
            .filter(|origin| !origin.remote && origin.model.is_empty() && origin.pod.is_empty())
        {
            origin.model.clone_from(model);
        }
    }
}

fn file_clocks(
    files: &[ScannedFile],
    bundles: &Bundles,
    bundle_clocks: &[BundleClock],
    identities: &Identities,
    tables: &Tables,
    assumptions: &Assumptions,
) -> Vec<FileClock> {
    let collected = bundle_clocks.iter().filter_map(|clock| clock.collected?.micros());
    let dated =
        collected.max().or_else(|| files.iter().filter_map(|file| zone::last_dated(&file.scan)).max());
    let ends = files.iter().flat_map(|file| &file.scan.clock.ends).map(|(_, last)| last.time);
    let yearless = ends.filter(|stamp| stamp.form() == Form::NoYear).map(|stamp| stamp.micros()).max();
    let undated =
        Time::new(Basis::Floating, yearless.unwrap_or(midnight(LEAP_YEAR, 1, 1).unwrap_or(0) + DAY - 1));
    let case =
        Reference { time: dated.map_or(undated, |micros| Time::new(Basis::Assumed, micros)), is_end: false };
    let (agent_records, no_bundle) = (AgentRecords::of(files), BundleClock::default());
    let juju_client_offset = zone::juju_client_offset(files, tables);
    let clock = |(file, nodes): (&ScannedFile, &Vec<usize>)| {
        let same_host = identities
            .bundle_nodes
            .iter()
            .position(|node| node.is_some_and(|node| nodes.iter().all(|&other| other == node)));
        let around = Surroundings {
            bundle: bundles.of(&file.member.path).map_or(&no_bundle, |bundle| &bundle_clocks[bundle]),
            host_zone: same_host.and_then(|bundle| bundle_clocks[bundle].zone.as_ref()),
            case,
            juju_client_offset,
            agent_records: &agent_records,
            assumptions,
        };
        FileClock::new(file, &around)
    };
    files.iter().zip(&identities.node_of).map(clock).collect()
}
