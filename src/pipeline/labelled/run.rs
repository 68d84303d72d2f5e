//! Finds labelled cases, and runs one.

use std::fs;
use std::path::{Path, PathBuf};

use super::label::Label;
use super::{claims, roots};
use crate::Error;
use crate::pipeline::Pipeline;
use crate::report::format::{self, Format};
use crate::unpack::Input;

const LABEL: &str = "case.json";
const INPUT: &str = "input";

fn entries(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(Error::reading(folder))?;
    paths.sort();
    Ok(paths)
}

/// `folder` if it is a case, or else the cases in it.
pub fn find(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_case = |path: &Path| path.join(LABEL).is_file();
    if is_case(folder) {
        return Ok(vec![folder.to_owned()]);
    }
    Ok(entries(folder)?.into_iter().filter(|path| is_case(path)).collect())
}

/// The ways in which the report of a case misses its label. `exit_of` gives the exit code of `analyze` from whether
/// the input was understood.
pub fn faults(pipeline: &Pipeline, case: &Path, exit_of: fn(bool) -> u8) -> Result<Vec<String>, Error> {
    let path = case.join(LABEL);
    let label: Label = serde_json::from_slice(&fs::read(&path).map_err(Error::reading(&path))?)
        .map_err(|error| Error::Usage(format!("{}: {error}; mend the label", path.display())))?;
    let paths = match &label.inputs {
        Some(listed) => listed.iter().map(|path| case.join(path)).collect(),
        None => entries(&case.join(INPUT))?,
    };
    let case = pipeline.read(&Vec::from_iter(paths.iter().map(Input::from)))?.case;
    let database = pipeline.rules.database(&case);
    let conclusion = pipeline.conclude(&database, None);
    let (report, exit) = (&conclusion.report, exit_of(case.understood));
    if !label.exit.as_ref().map_or(case.understood, |codes| codes.contains(&exit)) {
        return Ok(vec![format!("ends with exit code {exit}")]);
    }
    let [text, json] = [Format::Text, Format::Json].map(|format| {
        let rendered = format::render(format, &conclusion, &database, pipeline.masker_of(&case), false);
        anstream::adapter::strip_str(&rendered).to_string()
    });
    let words = claims::of_words(&label, report, &text, &json);
    let (findings, links) = (claims::of_findings(&label, report), claims::of_links(&label, report));
    Ok([roots::faults(&label, report), findings, links, words].concat())
}
