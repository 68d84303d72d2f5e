//! `bundlescope rules check` and `bundlescope rules test`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::output;
use crate::pack::diagnostic::Diagnostic;
use crate::pack::lint::lint;
use crate::pack::load::{RuleSet, Selection};
use crate::pack::rule::Rule;
use crate::pipeline::{self, Pipeline, labelled, rule_tests};
use crate::report::render::diagnostics;
use crate::report::render::style::{GREEN, RED, paint, wrap};
use crate::unpack::Input;
use crate::util::words::plural;

/// The rules with `paths` among them, or `None` once their mistakes are printed.
fn load(paths: &[PathBuf], global: &Global) -> Result<Option<RuleSet>, Error> {
    let mut selection: Selection = global.selection()?;
    // A file inside the pack is loaded with the pack.
    let is_in_pack =
        |path: &&PathBuf| global.pack.as_ref().is_some_and(|pack| real(path).starts_with(real(pack)));
    selection.paths.extend(paths.iter().filter(|path| !is_in_pack(path)).cloned());
    selection.thorough = selection.paths.is_empty();
    pipeline::check_exists(&selection.paths.iter().map(Input::from).collect::<Vec<_>>())?;
    RuleSet::load(&selection).map(Some).or_else(|found| print_mistakes(&found).map(|()| None))
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn print_mistakes(found: &[Diagnostic]) -> Result<(), Error> {
    output::print(&format!(
        "{}{}\n",
        diagnostics::coloured(found),
        paint(RED, &plural(found.len(), "mistake"))
    ))
}

/// The rules that the command is about: those in `paths`, else the user's, else all.
fn chosen<'r>(rules: &'r RuleSet, paths: &[PathBuf], global: &Global) -> Vec<&'r Rule> {
    let paths = if paths.is_empty() { &global.rule_paths } else { paths };
    let is_given = |rule: &Rule| {
        rule.file.is_checked && paths.iter().any(|path| real(rule.file.path.as_ref()).starts_with(real(path)))
    };
    let mut chosen: Vec<&Rule> =
        rules.rules.iter().filter(|rule| paths.is_empty() || is_given(rule)).collect();
    chosen.sort_by_key(|rule| &rule.id);
    chosen
}

pub fn check(paths: &[PathBuf], global: &Global) -> Result<Exit, Error> {
    let Some(rules) = load(paths, global)? else { return Ok(Exit::Failed) };
    let found = lint(&rules);
    if !found.is_empty() {
        return print_mistakes(&found).map(|()| Exit::Failed);
    }
    let checked = match chosen(&rules, paths, global).len() {
        0 => "no mistakes in the tables and lists; there is no rule here".to_owned(),
        count => format!("{} checked", plural(count, "rule")),
    };
    output::print(&format!("{} {checked}\n", paint(GREEN, "ok:")))?;
    Ok(Exit::Done)
}

pub fn test(paths: &[PathBuf], global: &Global) -> Result<Exit, Error> {
    let Some(rules) = load(paths, global)? else { return Ok(Exit::Failed) };
    let chosen = chosen(&rules, paths, global);
    let outcomes =
        chosen.par_iter().map(|rule| rule_tests::run(&rules, rule)).collect::<Result<Vec<_>, _>>()?;
    let (mut text, mut failed, mut passed) = (String::new(), 0, 0);
    for (rule, failures) in chosen.iter().zip(outcomes) {
        failed += failures.len();
        passed += rule
            .spec()
            .tests
            .iter()
            .filter(|test| failures.iter().all(|failure| failure.test != test.name))
            .count();
        for failure in failures {
            let _ =
                writeln!(text, "{} {}: {} ({})", paint(RED, "FAIL"), rule.id, failure.test, rule.file.path);
            text.extend([wrap("  expected: ", &failure.expected), wrap("  actual:   ", &failure.actual)]);
        }
    }
    if chosen.is_empty() {
        text.push_str("There is no rule here, so nothing was tested.\n");
    }
    conclude(&text, passed, failed)
}

pub fn test_cases(folders: &[PathBuf], paths: &[PathBuf], global: &Global) -> Result<Exit, Error> {
    let Some(rules) = load(paths, global)? else { return Ok(Exit::Failed) };
    let cases = folders.iter().map(|folder| labelled::find(folder)).collect::<Result<Vec<_>, _>>()?.concat();
    let pipeline = Pipeline::new(&rules);
    let failure = |case: &PathBuf| {
        // A case that cannot be run fails, and the others are still judged.
        let faults = labelled::faults(&pipeline, case, |understood| Exit::after_reading(understood) as u8)
            .unwrap_or_else(|error| vec![error.to_string()]);
        let line = pipeline.masker().line(&format!("{}: {}", case.display(), faults.join("; ")));
        (!faults.is_empty()).then(|| format!("{} {line}\n", paint(RED, "FAIL")))
    };
    let failures: Vec<String> = cases.par_iter().with_max_len(1).filter_map(failure).collect();
    if cases.is_empty() {
        output::print("No folder here has a case.json, so nothing was tested.\n")?;
    }
    conclude(&failures.concat(), cases.len() - failures.len(), failures.len())
}

/// A run that tested nothing fails.
fn conclude(text: &str, passed: usize, failed: usize) -> Result<Exit, Error> {
    output::print(&format!("{text}{passed} passed, {failed} failed\n"))?;
    Ok(if failed > 0 || passed == 0 { Exit::Failed } else { Exit::Done })
}
