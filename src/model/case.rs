//! Everything on one command line, with nodes and times resolved.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::coverage::Coverage;
use super::scan::{Run, Series};
use super::secrets::KnownSecrets;
use super::time::Time;

pub type NodeId = usize;

#[derive(Clone, Debug, Default)]
pub struct CaseNode {
    pub name: Arc<str>,
    /// False for the stand-in of input that names no host or unit.
    pub named: bool,
    pub other_names: BTreeSet<String>,
    pub machines: BTreeSet<String>,
    pub units: BTreeSet<String>,
    pub addresses: BTreeSet<String>,
    /// When its bundle was taken.
    pub collected: Option<Time>,
}

impl CaseNode {
    pub fn public_name(&self) -> Option<&str> {
        self.named.then_some(&*self.name)
    }

    /// Known only as a Juju machine's number, so it may be where any unit of the case runs.
    pub fn is_bare_machine(&self) -> bool {
        self.units.is_empty()
            && self.addresses.is_empty()
            && self.machines.first().is_some_and(|machine| machine_tag(machine) == *self.name)
    }

    pub fn goes_by(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(&self.name) || self.aliases().any(|alias| alias == name)
    }

    pub fn aliases(&self) -> impl Iterator<Item = String> {
        let machines = self.machines.iter().map(|machine| machine_tag(machine));
        let rest = self.units.iter().chain(&self.other_names).chain(&self.addresses).cloned();
        machines.chain(rest).filter(|alias| **alias != *self.name)
    }
}

/// `2/lxd/5` as Juju writes it in logs: `machine-2-lxd-5`.
pub fn machine_tag(machine: &str) -> String {
    format!("machine-{}", machine.replace('/', "-"))
}

/// A host's name without its domain.
pub fn short_name(host: &str) -> &str {
    host.split_once('.').map_or(host, |(short, _)| short)
}

/// The application of a unit such as `k8s/0`.
pub fn app_of(unit: &str) -> &str {
    unit.rsplit_once('/').map_or("", |(app, _)| app)
}

/// Where rows belong.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: usize,
    pub section: u32,
    pub node: NodeId,
    pub model: Arc<str>,
    pub machine: Arc<str>,
    pub unit: Arc<str>,
    pub pod: Arc<str>,
    pub program: Arc<str>,
    /// The systemd service that wrote the lines, without `.service`. Only the journal's own formats give it.
    pub service: Arc<str>,
    /// The id of the host's boot, from the same formats.
    pub boot: Arc<str>,
    pub command: Arc<str>,
    /// When anything was logged here, whether it matched a table or not.
    pub runs: Vec<Run<Time>>,
}

impl Place {
    pub fn app(&self) -> &str {
        app_of(&self.unit)
    }
}

#[derive(Clone, Debug)]
pub struct CaseFile {
    pub path: Arc<str>,
    /// An index into the bundles in coverage; `None` for a loose file.
    pub bundle: Option<usize>,
    pub lines: u32,
    /// Where its places start among the case's.
    pub first_place: usize,
}

impl CaseFile {
    pub fn is_loose(&self) -> bool {
        self.bundle.is_none()
    }
}

#[derive(Debug, Default)]
pub struct Case {
    /// Sorted by path.
    pub files: Vec<CaseFile>,
    pub nodes: Vec<CaseNode>,
    pub places: Vec<Place>,
    pub series: Vec<Series<Time>>,
    pub coverage: Coverage,
    /// Prose, program names and bundle kinds: what the case seems to be about.
    pub topics: String,
    pub secrets: KnownSecrets,
    pub understood: bool,
}

impl Case {
    pub fn place_of(&self, series: &Series<Time>) -> &Place {
        &self.places[series.key.place as usize]
    }

    /// The index in `files` of the one at `path`.
    pub fn file_at(&self, path: &str) -> Option<usize> {
        self.files.binary_search_by(|file| (*file.path).cmp(path)).ok()
    }

    /// The runs of records of all places, each with the index of its file.
    pub fn runs(&self) -> impl Iterator<Item = (usize, &Run<Time>)> {
        self.places.iter().flat_map(|place| place.runs.iter().map(|run| (place.file, run)))
    }

    /// Every name by which a host of the case is known.
    pub fn host_names(&self) -> impl Iterator<Item = &str> {
        let named = self.nodes.iter().filter(|node| node.named);
        named.flat_map(|node| node.other_names.iter().map(String::as_str).chain([&*node.name]))
    }

    /// Input that names no host could be from any of them.
    pub fn may_be_same_node(&self, a: NodeId, b: NodeId) -> bool {
        a == b || !self.nodes[a].named || !self.nodes[b].named
    }
}
