//! Loads the pack and the user's rule files into one checked set.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::GlobSet;
use indexmap::IndexMap;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::compile::{self, Names};
use super::components::Components;
use super::diagnostic::Diagnostic;
use super::discover::files_in;
use super::distributions::Distributions;
use super::expand::Shared;
use super::file::RuleFile;
use super::links::Linker;
use super::rule::{Detector, Links, Rule};
use super::spec::knowledge::AdviceSpec;
use super::{builtin, tables};
use crate::model::case::Case;
use crate::model::mistake::Mistake;
use crate::pattern::lazy_regex::Pattern;
use crate::pattern::prefilter::PatternSet;
use crate::query::database::Database;
use crate::query::schema::Schema;
use crate::scan::tables::sources::Sources;

/// Which rules to load.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// A folder that stands in for the built-in files.
    pub pack: Option<PathBuf>,
    pub paths: Vec<PathBuf>,
    pub disabled: GlobSet,
    /// The built-in tables, noise and secrets stay.
    pub without_builtin_rules: bool,
    /// Check the built-in files as closely as the user's, and load their tests.
    pub thorough: bool,
}

#[derive(Debug)]
pub struct Advice {
    pub mentions: Option<Pattern>,
    pub unless: Option<Pattern>,
    pub spec: AdviceSpec,
}

#[derive(Debug, Default)]
pub struct RuleSet {
    pub sources: Sources,
    pub schema: Schema,
    pub components: Components,
    pub distributions: Distributions,
    /// Sorted by id.
    pub rules: Vec<Rule>,
    /// Ids that are no rule any more, each with the rule that covers its fault.
    pub retired: IndexMap<String, String>,
    /// Every id that a link may name, with the id that it means.
    ids: IndexMap<String, String>,
    /// The ids that were turned off.
    pub disabled: Vec<String>,
    pub secrets: PatternSet,
    pub destructive: PatternSet,
    pub advice: Vec<Advice>,
    pub digest: String,
    pub files: Vec<Arc<RuleFile>>,
}

impl RuleSet {
    /// Fails with every mistake that it can find. A file that does not load is never skipped.
    pub fn load(selection: &Selection) -> Result<Self, Vec<Diagnostic>> {
        let pack = match &selection.pack {
            Some(folder) => files_in(std::slice::from_ref(folder), true),
            None => {
                builtin::FILES.par_iter().map(|file| RuleFile::builtin(file, selection.thorough)).collect()
            }
        };
        let (mut files, mut diagnostics) = (Vec::new(), Vec::new());
        for file in pack.into_iter().chain(files_in(&selection.paths, false)) {
            match file {
                Ok(file) => files.push(file),
                Err(diagnostic) => diagnostics.push(*diagnostic),
            }
        }
        // Shared tables come first, so that they name the kind of a line that a rule's own table matches too.
        files.sort_by_key(|file| (!file.is_builtin, file.is_builtin && !is_shared(&file.path)));
        // Without a broken file's tables and id, the others would show mistakes that are not theirs.
        if diagnostics.is_empty() { Self::of(files, selection) } else { Err(diagnostics) }
    }

    pub fn of(files: Vec<RuleFile>, selection: &Selection) -> Result<Self, Vec<Diagnostic>> {
        let files = expanded(files)?;
        let (mut set, mut diagnostics) = (Self::default(), Vec::new());
        let all = files.iter().map(|file| &**file);
        tables::compile(all.clone(), &mut set.sources, &mut set.schema, &mut diagnostics);
        set.components = Components::compile(all.clone(), &mut diagnostics);
        all.for_each(|file| set.add_lists(file, &mut diagnostics));
        set.add_rules(&files, selection, &mut diagnostics);
        set.digest = set.digest(&files, selection);
        blame_replacements(&files, &mut diagnostics);
        set.files = files;
        if diagnostics.is_empty() { Ok(set) } else { Err(diagnostics) }
    }

    pub fn database<'c>(&'c self, case: &'c Case) -> Database<'c> {
        self.schema.database(case, &self.sources.tables)
    }

    /// A retired id gives the rule that covers its fault.
    pub fn rule(&self, id: &str) -> Option<&Rule> {
        let find = |id: &str| self.rules.iter().find(|rule| rule.id == id);
        find(id).or_else(|| find(self.retired.get(id)?))
    }

    pub fn detectors<'r>(&self, rule: &'r Rule) -> &'r [Detector] {
        compile::detectors_of(rule, self.names())
    }

    pub fn links<'r>(&self, rule: &'r Rule) -> &'r Links {
        rule.links.get_or_init(|| self.linker().links(rule).unwrap_or_default())
    }

    fn add_lists(&mut self, file: &RuleFile, diagnostics: &mut Vec<Diagnostic>) {
        let mut pattern = |key: &str, index: usize, text: &str| {
            let pattern = Pattern::new(text);
            let check = || match pattern.check() {
                Ok(())
                    if key == "secrets"
                        && pattern.group_names().all(|name| !matches!(name, "secret" | "keep")) =>
                {
                    Err(Mistake::new("the pattern does not say what to mask")
                        .help("put the secret in a group: (?<secret>…)"))
                }
                outcome => outcome,
            };
            if let Some(Err(mistake)) = file.is_checked.then(check) {
                diagnostics.push(file.diagnose(mistake.under(index).under(key)));
            }
            pattern
        };
        let spec = &file.spec;
        for (key, texts, set) in [
            ("noise", &spec.noise, &mut self.sources.noise),
            ("wrappers", &spec.wrappers, &mut self.schema.wrappers),
            ("secrets", &spec.secrets, &mut self.secrets),
            ("destructive", &spec.destructive, &mut self.destructive),
        ] {
            texts.iter().enumerate().for_each(|(index, text)| set.push(pattern(key, index, text)));
        }
        for (index, advice) in spec.advice.iter().enumerate() {
            let [mentions, unless] =
                [&advice.mentions, &advice.unless].map(|text| Some(pattern("advice", index, text.as_ref()?)));
            self.advice.push(Advice { mentions, unless, spec: advice.clone() });
        }
        spec.distributions.iter().for_each(|(name, distribution)| self.distributions.add(name, distribution));
        self.retired.extend(spec.retired.clone());
    }

    fn add_rules(
        &mut self,
        files: &[Arc<RuleFile>],
        selection: &Selection,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let by_id = rule_files(files, diagnostics);
        let own = by_id.keys().map(|&id| (id.to_owned(), id.to_owned()));
        self.ids = self.retired.clone().into_iter().chain(own).collect();
        self.disabled = self.ids.keys().filter(|id| selection.disabled.is_match(id)).cloned().collect();
        // The built-in rules are known to compile, until a file on disk changes what they rest on.
        let is_eager = files.iter().any(|file| file.is_checked);
        for (id, file) in &by_id {
            if selection.disabled.is_match(id) || (selection.without_builtin_rules && file.is_builtin) {
                continue;
            }
            match compile::rule(id, file, self.names(), is_eager) {
                Ok(rule) => self.rules.push(rule),
                Err(mistakes) => {
                    diagnostics.extend(mistakes.into_iter().map(|mistake| file.diagnose(mistake)))
                }
            }
        }
        for rule in self.rules.iter().filter(|_| is_eager) {
            match self.linker().links(rule) {
                Ok(links) => _ = rule.links.get_or_init(|| links),
                Err(mistake) => diagnostics.push(rule.file.diagnose(mistake)),
            }
        }
    }

    fn names(&self) -> Names<'_> {
        Names {
            tables: &self.sources.tables,
            components: &self.components,
            distributions: &self.distributions,
        }
    }

    fn linker(&self) -> Linker<'_> {
        Linker { names: self.names(), rules: &self.rules, ids: &self.ids }
    }

    fn digest(&self, files: &[Arc<RuleFile>], selection: &Selection) -> String {
        let mut digest = Sha256::new_with_prefix(builtin::DIGEST);
        let on_disk = files.iter().filter(|file| !file.is_builtin || selection.pack.is_some());
        let mut own: Vec<&str> = on_disk.map(|file| &*file.yaml).collect();
        own.sort_unstable();
        own.into_iter()
            .chain(self.rules.iter().map(|rule| rule.id.as_str()))
            .for_each(|text| digest.update(text));
        format!("{:x}", digest.finalize())[..16].to_owned()
    }
}

/// A pack keeps what the rules of an area share in files such as `_tables.yaml`.
fn is_shared(path: &str) -> bool {
    Path::new(path).file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"_"))
}

fn expanded(mut files: Vec<RuleFile>) -> Result<Vec<Arc<RuleFile>>, Vec<Diagnostic>> {
    let mut shared = Shared::default();
    files.iter().for_each(|file| shared.add(&file.spec));
    let expand =
        |file: &mut RuleFile| shared.expand(&mut file.spec).err().map(|mistake| file.diagnose(mistake));
    let diagnostics: Vec<Diagnostic> = files.par_iter_mut().filter_map(expand).collect();
    if diagnostics.is_empty() { Ok(files.into_iter().map(Arc::new).collect()) } else { Err(diagnostics) }
}

/// Sorted by id. A user's file replaces a built-in one.
fn rule_files<'f>(
    files: &'f [Arc<RuleFile>],
    diagnostics: &mut Vec<Diagnostic>,
) -> IndexMap<&'f str, &'f Arc<RuleFile>> {
    let mut by_id: IndexMap<&str, &Arc<RuleFile>> = IndexMap::new();
    for file in files {
        match &file.spec.id {
            Some(id) => {
                let other = by_id.insert(id, file).filter(|other| other.is_builtin == file.is_builtin);
                diagnostics.extend(other.map(|other| file.diagnose(other.duplicate("rule", id).under("id"))));
            }
            None if file.spec.detect.is_empty() && file.spec.title.is_empty() => {}
            None => diagnostics
                .push(file.diagnose(Mistake::new("this rule has no `id`").help("add `id: area/name`"))),
        }
    }
    by_id.sort_keys();
    by_id
}

/// The built-in files have no mistakes of their own, so any that show there come from a table that was replaced.
fn blame_replacements(files: &[Arc<RuleFile>], diagnostics: &mut Vec<Diagnostic>) {
    let (builtin, own): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.is_builtin);
    let is_elsewhere = |found: &Diagnostic| own.iter().all(|file| file.path != found.path);
    let Some(broken) = diagnostics.iter().find(|found| is_elsewhere(found)) else { return };
    let mut blamed = Vec::new();
    for (file, name) in own.iter().flat_map(|file| file.spec.tables.keys().map(move |name| (file, name))) {
        if builtin.iter().any(|other| other.spec.tables.contains_key(name)) {
            let message = format!(
                "this replaces the built-in table `{name}`, and {} then fails: {}",
                broken.path, broken.message
            );
            let mistake =
                Mistake::new(message).help("rename your table, or keep the columns of the built-in one");
            blamed.push(file.diagnose(mistake.at_key(name).under("tables")));
        }
    }
    if !blamed.is_empty() {
        diagnostics.retain(|found| !is_elsewhere(found));
        diagnostics.extend(blamed);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A built-in rule that is compiled late has nowhere to report a mistake.
    #[test]
    fn every_rule_compiles_as_the_build_stored_it() {
        let rules = RuleSet::load(&Selection::default()).unwrap();
        for rule in &rules.rules {
            assert!(rule.detectors.get().is_none(), "{} was compiled at load", rule.id);
        }
        for rule in &rules.rules {
            assert_eq!(rules.detectors(rule).len(), rule.spec().detect.len(), "{}", rule.id);
            assert!(rules.linker().links(rule).is_ok(), "{}", rule.id);
        }
    }

    /// A later file's would silently take the place of an earlier one's.
    #[test]
    fn no_pattern_or_lookup_is_named_twice() {
        let rules = RuleSet::load(&Selection::default()).unwrap();
        let (mut patterns, mut lookups) = (HashSet::new(), HashSet::new());
        for file in &rules.files {
            file.spec.patterns.keys().for_each(|name| assert!(patterns.insert(name), "{name}"));
            file.spec.lookups.keys().for_each(|name| assert!(lookups.insert(name), "{name}"));
        }
    }

    #[test]
    fn the_build_worked_out_the_literals_of_every_source() {
        let rules = RuleSet::load(&Selection::default()).unwrap();
        for trigger in &rules.sources.triggers {
            assert!(trigger.pattern.has_builtin_literals(), "{}", trigger.pattern.source);
        }
    }
}
