//! Drafts a rule from a cited line, and tries it on that line.

mod outline;

use std::path::Path;

use self::outline::Outline;
use super::{Pipeline, rule_tests, show};
use crate::Error;
use crate::model::case::Case;
use crate::pack::load::{RuleSet, Selection};
use crate::parse::log;
use crate::parse::phrase::Hosts;
use crate::report::mask::Masker;
use crate::unpack::Input;

const TEST_HEADER: &str = "May 07 10:52:09 node-a";

pub struct Draft {
    pub yaml: String,
    /// What its author has to see to.
    pub caveats: Vec<String>,
}

/// The key of the short form that reads the line.
#[derive(Clone, Copy)]
enum Source {
    Log,
    Output,
}

/// `selection` is the one that gave `rules`. Secrets are always replaced, since a rule is written to be shared.
pub fn from_citation(
    id: &str,
    (path, number): (&str, u32),
    rules: &RuleSet,
    selection: &Selection,
) -> Result<Draft, Error> {
    let (pipeline, mut line) = (Pipeline::new(rules), String::new());
    show::read(path, number..=number, &pipeline, &mut |_, text| {
        text.clone_into(&mut line);
        Ok(())
    })?;
    // The file around the line tells which words are hosts and secrets. Standard input cannot be read again.
    let mut outers = path.match_indices("!/").map(|(end, _)| &path[..end]).chain([path]);
    let inputs = Vec::from_iter(outers.find(|outer| Path::new(outer).is_file()).map(Input::from));
    let case = pipeline.read(&inputs)?.case;
    let cited = CitedLine::read(&line, &case, pipeline.masker_of(&case));
    let Some(outline) = cited.outline else {
        return Err(Error::Usage(format!(
            "{path}:{number} has too few fixed words for a pattern; cite the line that states the error"
        )));
    };
    let mut drafts = Vec::new();
    for source in if cited.is_record { &[Source::Log][..] } else { &[Source::Log, Source::Output] } {
        let yaml = rule(id, *source, &cited.program, &outline);
        drafts.push(Draft { caveats: try_out(id, &yaml, &inputs, selection)?, yaml });
    }
    let is_output_better = drafts.get(1).is_some_and(|output| output.caveats.len() < drafts[0].caveats.len());
    let mut best = drafts.swap_remove(usize::from(is_output_better));
    best.caveats.extend(rules.rule(id).map(|_| format!("{id} exists already, and this would replace it")));
    Ok(best)
}

struct CitedLine {
    is_record: bool,
    program: String,
    outline: Option<Outline>,
}

impl CitedLine {
    fn read(line: &str, case: &Case, masker: Masker) -> Self {
        let (line, mut scratch) = (masker.text(line), String::new());
        let header = log::read(&line, &mut scratch).map(|record| record.header);
        let hosts = Hosts::new(case.host_names().chain(header.map(|header| header.host)));
        let message = header.map_or(&*line, |header| header.rest).lines().next().unwrap_or_default();
        let is_plain = |name: &&str| {
            !name.is_empty()
                && name.chars().all(|letter| letter.is_ascii_alphabetic() || "._-8".contains(letter))
        };
        let program = header.map(|header| header.program).filter(is_plain).unwrap_or("app").to_owned();
        Self { is_record: header.is_some(), program, outline: Outline::of(message.trim(), &hosts) }
    }
}

fn rule(id: &str, source: Source, program: &str, outline: &Outline) -> String {
    let (key, header) = match source {
        Source::Log => ("log", format!("{TEST_HEADER} {program}[81]: ")),
        Source::Output => ("output", String::new()),
    };
    let name = id.rsplit('/').next().unwrap_or(id).replace('-', " ");
    let (first, rest) = name.split_at_checked(1).unwrap_or_default();
    let (title, pattern, example) =
        (first.to_uppercase() + rest, outline.pattern.replace('\'', "''"), &outline.example);
    format!(
        "\
# Drafted from one line. Check the pattern and the test for names that are left, then fill in the words.
format: 1
id: {id}
severity: error # critical, error, warning or info
about: What the message means, and why it matters.
{key}: '{pattern}' # named groups are variables
lasts: while-logged # or event, or until-cleared

title: {title} on {{{{ node }}}}
remedy: What to do about it.

tests:
  - name: the line that it was drafted from
    input: |
      {header}{example}
    expect: root-cause
  - name: another line of the same program
    input: |
      {TEST_HEADER} {program}[81]: ready
    expect: nothing
"
    )
}

/// What is amiss when the draft is loaded, tested and run on `inputs`.
fn try_out(id: &str, yaml: &str, inputs: &[Input], selection: &Selection) -> Result<Vec<String>, Error> {
    let saved = tempfile::NamedTempFile::with_suffix(".yaml")
        .and_then(|file| std::fs::write(&file, yaml).map(|()| file));
    let file = saved.map_err(Error::writing_temporary)?;
    let selection =
        Selection { pack: selection.pack.clone(), paths: vec![file.path().into()], ..Selection::default() };
    let loaded = RuleSet::load(&selection).ok();
    let Some((rules, rule)) = loaded.as_ref().and_then(|rules| Some((rules, rules.rule(id)?))) else {
        return Ok(vec!["the draft does not load yet; `bundlescope rules check` shows why".to_owned()]);
    };
    let failures = rule_tests::run(rules, rule)?;
    let mut caveats = Vec::from_iter(
        failures.first().map(|_| "a test of the draft fails; `bundlescope rules test` shows why".to_owned()),
    );
    let pipeline = Pipeline::new(rules);
    if !inputs.is_empty() && pipeline.diagnose(&pipeline.read(inputs)?.case, Some(id)).traced_fired.is_empty()
    {
        caveats
            .push("the draft does not fire on the cited file; `bundlescope rules why` shows why".to_owned());
    }
    Ok(caveats)
}
