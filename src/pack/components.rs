//! Which part of a system depends on which. Links between findings follow from it.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::diagnostic::Diagnostic;
use super::file::RuleFile;
use super::spec::knowledge::ComponentSpec;
use crate::model::mistake::{Mistake, Under};
use crate::pattern::lazy_regex::Pattern;
use crate::query::locations::Reach;

pub type ComponentId = usize;

/// One way in which a component needs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub component: ComponentId,
    /// How far away that can be: a path reaches as far as its widest step.
    pub reach: Reach,
    /// Where the path last left the node. Any host's disk may be far from etcd's clients, but it must be under etcd.
    pub beside: Option<ComponentId>,
}

#[derive(Debug)]
pub struct Component {
    pub about: String,
    programs: Option<Pattern>,
    felt_as: Option<Pattern>,
    shown_by: Option<Pattern>,
    /// What it needs, directly or not.
    needs: BTreeSet<Need>,
}

#[derive(Debug, Default)]
pub struct Components(pub IndexMap<String, Component>);

impl Components {
    pub fn compile<'f>(files: impl Iterator<Item = &'f RuleFile>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let written = files.flat_map(|file| {
            file.spec.components.iter().map(move |(name, spec)| (name.as_str(), (spec, file)))
        });
        let written: IndexMap<&str, (&ComponentSpec, &RuleFile)> = written.collect();
        let mut components = Self::default();
        for (&name, &(spec, file)) in &written {
            let mut report =
                |mistake: Mistake| diagnostics.push(file.diagnose(mistake.under(name).under("components")));
            let shown_by = spec.shown_by.clone().or_else(|| spec.programs.clone());
            let [programs, shown_by, felt_as] =
                [("programs", &spec.programs), ("shown_by", &shown_by), ("felt_as", &spec.felt_as)].map(
                    |(key, text)| {
                        let pattern = Pattern::new(text.as_ref()?);
                        file.is_checked.then(|| pattern.check().under(key).map_err(&mut report));
                        Some(pattern)
                    },
                );
            let mut needs = BTreeSet::new();
            for link in &spec.depends_on {
                match written.get_index_of(link.target()) {
                    Some(component) => {
                        let beside = (link.reach() != Reach::Node).then_some(component);
                        needs.insert(Need { component, reach: link.reach(), beside });
                    }
                    None => report(
                        Mistake::unknown("component", link.target(), written.keys().copied())
                            .under("depends_on"),
                    ),
                }
            }
            components.0.insert(
                name.to_owned(),
                Component { about: spec.about.clone(), programs, felt_as, shown_by, needs },
            );
        }
        components.close();
        components
    }

    fn close(&mut self) {
        let direct: Vec<BTreeSet<Need>> = self.0.values().map(|component| component.needs.clone()).collect();
        for component in self.0.values_mut() {
            let mut pending = Vec::from_iter(component.needs.iter().copied());
            while let Some(path) = pending.pop() {
                let longer = direct[path.component].iter().map(|step| Need {
                    component: step.component,
                    reach: step.reach.max(path.reach),
                    beside: step.beside.or(path.beside),
                });
                pending.extend(longer.filter(|&need| component.needs.insert(need)));
            }
        }
    }

    pub fn named(&self, name: &str) -> Result<ComponentId, Mistake> {
        self.0
            .get_index_of(name)
            .ok_or_else(|| Mistake::unknown("component", name, self.0.keys().map(String::as_str)))
    }

    /// The components that a service, pod or process of this name is.
    pub fn of_program(&self, name: &str) -> impl Iterator<Item = ComponentId> {
        let is_it = move |pattern: &Pattern| pattern.is_match(name);
        (0..self.0.len()).filter(move |&id| self.0[id].programs.as_ref().is_some_and(is_it))
    }

    /// The ways in which `component` depends on `needed`.
    pub fn needs(&self, component: ComponentId, needed: ComponentId) -> impl Iterator<Item = Need> {
        self.0[component].needs.iter().copied().filter(move |need| need.component == needed)
    }

    /// Whether a node on which these `names` show can have the component.
    pub fn may_be_among<'n>(&self, component: ComponentId, mut names: impl Iterator<Item = &'n str>) -> bool {
        let shown_by = self.0[component].shown_by.as_ref();
        shown_by.is_none_or(|pattern| names.any(|name| pattern.is_match(name)))
    }

    /// Whether `words` blame `broken`, or something through which `component` depends on it.
    pub fn blames(&self, words: &str, component: ComponentId, broken: ComponentId) -> bool {
        let leads = |from, to| from == to || self.needs(from, to).next().is_some();
        let on_path = (0..self.0.len()).filter(|&id| leads(component, id) && leads(id, broken));
        on_path.filter_map(|id| self.0[id].felt_as.as_ref()).any(|pattern| pattern.is_match(words))
    }
}
