//! The measurements of `bundlescope batch`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use crate::Result;
use crate::generate::Generated;
use crate::generate::tickets::Condition;
use crate::measure::{Cost, Meter};
use crate::table::{Table, Target};

/// One line of `cases.jsonl`.
#[derive(Deserialize)]
struct Line {
    case: String,
    status: String,
    root_causes: Vec<String>,
}

pub fn tickets(input: &Generated, meter: &Meter, table: &mut Table) -> Result<()> {
    let batch = |jobs, out: &Path| {
        meter.once(&meter.bundlescope(["batch", "--jobs", jobs, "--out"]).args([out, &input.path]))
    };
    let (mut one, mut two, mut again) = (Vec::new(), Vec::new(), Vec::new());
    let mut out = meter.empty_folder()?;
    for _ in 0..meter.runs {
        one.push(batch("1", meter.empty_folder()?.path())?);
        out = meter.empty_folder()?;
        two.push(batch("2", out.path())?);
        again.push(batch("2", out.path())?);
    }
    let [one, two, again] = [one, two, again].map(|runs| Cost::typical(&runs));
    let work = format!("`batch` on {}", input.recipe);
    table.memory(&work, one.peak_bytes.max(two.peak_bytes).max(again.peak_bytes), two.wall, 500.0);
    table.ratio(&work, "wall of 1 job / 2 jobs", (one.wall, two.wall), Target::AtLeast(1.7));
    table.ratio(
        &work,
        "wall of an unchanged second run / first",
        (again.wall, two.wall),
        Target::Under(0.05),
    );
    check_results(&work, &input.path, out.path(), meter, table)
}

fn check_results(work: &str, cases: &Path, out: &Path, meter: &Meter, table: &mut Table) -> Result<()> {
    let names: BTreeSet<String> = fs::read_dir(cases)?
        .map(|entry| Ok(entry?.file_name().display().to_string()))
        .collect::<Result<_>>()?;
    let lines = fs::read_to_string(out.join("cases.jsonl"))?;
    let lines: Vec<Line> = lines.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?;
    let mut tally = |measure: &str, holds: &dyn Fn(&str) -> bool| {
        let failed: Vec<_> = names.iter().filter(|name| !holds(name)).collect();
        failed.iter().for_each(|name| eprintln!("{name} is not among the {measure}"));
        table.count(work, measure, (names.len() - failed.len()) as u64, names.len() as u64);
    };
    tally("cases with one line", &|name| lines.iter().filter(|line| line.case == name).count() == 1);
    tally("cases with the planted verdict or damage", &|name| {
        lines.iter().any(|line| line.case == name && is_as_planted(line))
    });
    tally("reports equal to `analyze`", &|name| {
        let mut analyze = Command::new(&meter.binary);
        let alone = analyze.args(["analyze", "--format", "json"]).arg(cases.join(name)).output();
        let stored = fs::read(out.join("cases").join(format!("{name}.json")));
        matches!((alone, stored), (Ok(alone), Ok(stored)) if alone.stdout == stored)
    });
    Ok(())
}

fn is_as_planted(line: &Line) -> bool {
    match Condition::from_name(&line.case) {
        Some(Condition::Damaged) => line.status != "ok",
        Some(condition) => {
            let causes: BTreeSet<_> = line.root_causes.iter().map(String::as_str).collect();
            line.status == "ok" && causes.into_iter().eq(condition.planted_rule())
        }
        None => false,
    }
}
