//! The host that a bundle was taken on, and the names it went by before.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::model::case::short_name;
use crate::model::scan::Scan;
use crate::model::table::{Known, Tables};
use crate::resolve::members::roots::Bundles;
use crate::resolve::scanned::{ScannedFile, facts};

/// Lines from before a rename can trail in after it, since logging daemons pick up the name at different times.
const RENAME_OVERLAP: u64 = 3;

#[derive(Clone, Debug, Default)]
pub struct BundleHost {
    /// Empty if nothing in the bundle names it.
    pub name: String,
    /// The name tells this host from others, so the same name elsewhere is the same host.
    pub is_distinctive: bool,
    former_names: BTreeSet<String>,
}

impl BundleHost {
    pub fn goes_by(&self, name: &str) -> bool {
        is_placeholder(name)
            || short_name(name).eq_ignore_ascii_case(short_name(&self.name))
            || self.former_names.contains(name)
    }

    pub fn earlier_names(&self) -> impl Iterator<Item = String> {
        self.former_names.iter().filter(|name| !is_common(name)).cloned()
    }
}

/// A name that stands for any host: `localhost`, or what `sos clean` writes.
pub fn is_placeholder(name: &str) -> bool {
    let short = short_name(name);
    let is_obfuscated = short.strip_prefix("host").is_some_and(|number| {
        number == "0" || (number.parse::<u32>().is_ok() && name.contains("obfuscated"))
    });
    matches!(short, "" | "localhost" | "-") || is_obfuscated || name.starts_with(['<', '[', '*'])
}

/// A name that an image gives every host until it is set up.
pub fn is_common(name: &str) -> bool {
    is_placeholder(name) || matches!(name, "ubuntu" | "debian" | "fedora" | "raspberrypi")
}

#[derive(Clone, Copy)]
struct Extent {
    first: u32,
    last: u32,
    records: u64,
}

fn extents(scan: &Scan) -> BTreeMap<&str, Extent> {
    let mut extents = BTreeMap::new();
    for (origin, runs) in
        scan.origins.iter().zip(&scan.runs).filter(|(origin, _)| !origin.host.is_empty() && !origin.remote)
    {
        for run in runs {
            let extent = extents.entry(origin.host.as_str()).or_insert(Extent {
                first: u32::MAX,
                last: 0,
                records: 0,
            });
            *extent = Extent {
                first: extent.first.min(run.first.line),
                last: extent.last.max(run.last.line),
                records: extent.records + run.records,
            };
        }
    }
    extents
}

/// A host that starts under its image's name is the one whose name comes next in the file.
pub fn renames(scan: &Scan) -> FxHashMap<&str, &str> {
    let extents = extents(scan);
    let successor = |old: &Extent| {
        extents
            .iter()
            .filter(|(name, new)| !is_common(name) && new.first > old.first)
            .min_by_key(|(_, new)| new.first)
    };
    let is_only = |new: &str| extents.keys().all(|name| is_common(name) || *name == new);
    let renamed = |(name, old): (&&str, &Extent)| {
        let (new_name, new) = successor(old).filter(|_| is_common(name))?;
        (new.first > old.last || (is_placeholder(name) && is_only(new_name))).then_some(*new_name)
    };
    extents.iter().filter_map(|entry| Some((*entry.0, renamed(entry)?))).collect()
}

/// The host of each bundle that is of one host.
pub fn of_bundles(files: &[ScannedFile], bundles: &Bundles, tables: &Tables) -> Vec<Option<BundleHost>> {
    let mut hosts: Vec<Option<BundleHost>> =
        bundles.all.iter().map(|bundle| bundle.layout.one_host.then(BundleHost::default)).collect();
    // The command's output sorts after `etc/hostname`, and is the name in use.
    for fact in facts(files, tables, Known::HostName) {
        if let Some(host) =
            bundles.of(&files[fact.file].member.path).and_then(|bundle| hosts[bundle].as_mut())
        {
            fact.text("name").unwrap_or_default().clone_into(&mut host.name);
        }
    }
    let mut logged: Vec<Vec<BTreeMap<&str, Extent>>> = vec![Vec::new(); hosts.len()];
    for file in files {
        if let Some(bundle) = bundles.of(&file.member.path) {
            logged[bundle].push(extents(&file.scan));
        }
    }
    for (host, logged) in hosts.iter_mut().zip(&logged) {
        if let Some(host) = host {
            name_from_logs(host, logged);
        }
    }
    let names: Vec<String> = hosts.iter().flatten().map(|host| host.name.clone()).collect();
    for host in hosts.iter_mut().flatten() {
        let is_shared = names.iter().filter(|name| **name == host.name).count() > 1;
        host.is_distinctive = !(is_placeholder(&host.name) || (is_common(&host.name) && is_shared));
    }
    hosts
}

fn name_from_logs(host: &mut BundleHost, logged: &[BTreeMap<&str, Extent>]) {
    if host.name.is_empty() {
        let mut last_words: BTreeMap<&str, usize> = BTreeMap::new();
        for (name, _) in logged.iter().filter_map(|file| file.iter().max_by_key(|(_, extent)| extent.last)) {
            *last_words.entry(name).or_default() += 1;
        }
        last_words
            .into_iter()
            .max_by_key(|&(name, files)| (!is_common(name), files))
            .unwrap_or_default()
            .0
            .clone_into(&mut host.name);
    }
    // Another name is a former one, unless its lines run on among the host's own, as on a log server.
    let mut is_other_host: BTreeMap<&str, bool> = BTreeMap::new();
    for file in logged {
        let own = file
            .iter()
            .find(|(name, _)| host.goes_by(name) && !is_placeholder(name))
            .map(|(_, extent)| extent);
        for (name, extent) in file.iter().filter(|(name, _)| !host.goes_by(name)) {
            let runs_on = |own: &Extent| {
                u64::from(extent.last.saturating_sub(own.first)) * RENAME_OVERLAP
                    > u64::from(own.last - own.first)
            };
            *is_other_host.entry(name).or_default() |=
                !is_common(name) && own.map_or(file.len() > 1, runs_on);
        }
    }
    host.former_names = is_other_host
        .into_iter()
        .filter(|(_, is_other)| !is_other)
        .map(|(name, _)| name.to_owned())
        .collect();
}
