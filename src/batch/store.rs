//! The folder of results.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::plan::Plan;
use super::record::{FindingLine, Record, Stored};
use super::summary::Summary;
use super::tally::Tally;
use crate::Error;
use crate::report::file;
use crate::report::mask::Masker;
use crate::report::render::{csv, html};
use crate::util::json_lines;

const REPORTS: &str = "cases";
const RECORDS: &str = "state";
/// Among the records, until a merge has found all its cases.
const PLAN: &str = "plan";
/// Among the records: the signatures of all cases.
const INDEX: &str = "index";

pub struct Store {
    root: PathBuf,
}

impl Store {
    pub fn create(root: &Path) -> Result<Self, Error> {
        [REPORTS, RECORDS]
            .iter()
            .try_for_each(|folder| fs::create_dir_all(root.join(folder)))
            .map_err(Error::writing(root.display()))?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn open(root: &Path) -> Result<Self, Error> {
        match root.join(RECORDS).is_dir() {
            true => Ok(Self { root: root.to_owned() }),
            false => Err(Error::Usage(format!(
                "{} holds no batch results; give the --out folder of the shards",
                root.display()
            ))),
        }
    }

    fn path(&self, folder: &str, case: &str, extension: &str) -> PathBuf {
        self.root.join(folder).join(format!("{case}.{extension}"))
    }

    /// A record that does not load is as good as none: its case is analysed again.
    pub fn load(&self, case: &str) -> Option<Stored> {
        serde_json::from_slice(&fs::read(self.path(RECORDS, case, "json")).ok()?).ok()
    }

    pub fn save(&self, stored: &Stored) -> Result<(), Error> {
        let path = self.path(RECORDS, &stored.record.line.case, "json");
        file::write_with(&path, |out| Ok(serde_json::to_writer(out, stored)?))
    }

    /// A run without shards needs no plan, and overrules an earlier one.
    pub fn set_plan(&self, plan: Option<&Plan>) -> Result<(), Error> {
        let path = self.root.join(RECORDS).join(PLAN);
        match plan {
            Some(plan) => file::write_with(&path, |out| Ok(serde_json::to_writer(out, plan)?)),
            None => remove(&path),
        }
    }

    fn plan(&self) -> Result<Option<Plan>, Error> {
        let path = self.root.join(RECORDS).join(PLAN);
        match fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            plan => plan.map(Some).map_err(Error::reading(&path)),
        }
    }

    pub fn index(&self) -> io::Result<impl io::BufRead> {
        Ok(io::BufReader::with_capacity(1 << 16, fs::File::open(self.root.join(RECORDS).join(INDEX))?))
    }

    pub fn record(&self, case: &str) -> Option<Record> {
        Some(self.load(case)?.record)
    }

    pub fn has_reports(&self, record: &Record, with_html: bool) -> bool {
        let has = |extension| self.path(REPORTS, &record.line.case, extension).exists();
        !record.line.status.has_report() || (has("json") && (!with_html || has("html")))
    }

    /// A report that is not given is removed, since it would be an earlier run's.
    pub fn save_reports(&self, case: &str, json: Option<&str>, html: Option<&str>) -> Result<(), Error> {
        [("json", json), ("html", html)].into_iter().try_for_each(|(extension, text)| {
            let path = self.path(REPORTS, case, extension);
            text.map_or_else(|| remove(&path), |text| file::write(&path, text.as_bytes()))
        })
    }

    fn cases(&self) -> Result<BTreeSet<String>, Error> {
        Ok(names_in(&self.root.join(RECORDS))?
            .iter()
            .filter_map(|name| name.strip_suffix(".json"))
            .map(str::to_owned)
            .collect())
    }

    /// Removes the results of the cases that `is_gone` picks, so that the folder is as a fresh run would leave it.
    pub fn prune(&self, is_gone: impl Fn(&str) -> bool) -> Result<usize, Error> {
        let gone: Vec<String> = self.cases()?.into_iter().filter(|case| is_gone(case)).collect();
        gone.iter().try_for_each(|case| {
            self.save_reports(case, None, None).and_then(|()| remove(&self.path(RECORDS, case, "json")))
        })?;
        Ok(gone.len())
    }

    /// Writes `cases.jsonl`, `findings.csv`, `groups.jsonl`, `summary.html` and the index from every record. No shard may be running.
    pub fn merge(&self) -> Result<Summary, Error> {
        for folder in [self.root.clone(), self.root.join(REPORTS), self.root.join(RECORDS)] {
            names_in(&folder)?
                .iter()
                .filter(|name| name.starts_with(file::UNFINISHED))
                .try_for_each(|name| remove(&folder.join(name)))?;
        }
        let cases = self.cases()?;
        let (mut tally, mut has_pages, mut setups) = (Tally::default(), false, BTreeSet::new());
        // Streamed, since a million records do not fit in memory.
        file::write_with(&self.root.join("cases.jsonl"), |lines| {
            file::write_with(&self.root.join("findings.csv"), |findings| {
                findings.write_all(&csv::line(FindingLine::HEADER)?)?;
                for case in &cases {
                    let damaged =
                        || io::Error::other(format!("the record of {case} is damaged; run the batch again"));
                    let Stored { record, setup, .. } = self.load(case).ok_or_else(damaged)?;
                    setups.insert(setup);
                    has_pages = has_pages || self.path(REPORTS, case, "html").exists();
                    json_lines::write(lines, &record.line)?;
                    tally.add(&record);
                    record
                        .findings
                        .into_iter()
                        .try_for_each(|finding| findings.write_all(&csv::line(finding.cells(case))?))?;
                }
                Ok(())
            })
            .map_err(io::Error::other)
        })?;
        let unfinished = self.plan()?.and_then(|plan| plan.unfinished(&cases));
        if unfinished.is_none() {
            self.set_plan(None)?;
        }
        let rarity = tally.rarity();
        file::write_with(&self.root.join(RECORDS).join(INDEX), |out| tally.write_index(out, &rarity))?;
        // Each record was masked when it was made, with the rules of that run.
        let summary = Masker::REVEALING.mask(Summary {
            is_mixed: setups.len() > 1,
            unfinished,
            has_pages,
            ..tally.finish(&rarity, &|case| self.record(case))
        });
        file::write_with(&self.root.join("groups.jsonl"), |out| {
            summary.groups.iter().try_for_each(|group| json_lines::write(out, group))
        })?;
        file::write(&self.root.join("summary.html"), html::summary(&summary).as_bytes())?;
        Ok(summary.into_inner())
    }
}

fn names_in(folder: &Path) -> Result<BTreeSet<String>, Error> {
    let names = fs::read_dir(folder).and_then(|entries| {
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    });
    names.map_err(Error::reading(folder))
}

fn remove(path: &Path) -> Result<(), Error> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
        .map_err(Error::writing(path.display()))
}
