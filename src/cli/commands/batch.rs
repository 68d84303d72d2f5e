//! `bundlescope batch`

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::Error;
use crate::batch::analysis::Analysis;
use crate::batch::cases::{self, Shard};
use crate::batch::plan::Plan;
use crate::batch::summary::Summary;
use crate::batch::tally::Tally;
use crate::batch::{Batch, Outcome, Store, worker};
use crate::cli::exit::{Exit, FailOn};
use crate::cli::global::Global;
use crate::cli::reading::Reading;
use crate::cli::values::duration;
use crate::cli::{output, progress};
use crate::pipeline::{self, Pipeline};
use crate::report::mask::Masker;
use crate::report::render::style::{BOLD, paint, wrap};

#[derive(clap::Args, Debug)]
#[command(
    group(clap::ArgGroup::new("cases").required(true).args(["folder", "from_list", "merge"])),
    after_help = "Examples:
  bundlescope batch tickets/ --out results/
  bundlescope batch tickets/ --out results/ --shard 3/16
  bundlescope batch --merge --out results/"
)]
pub struct Args {
    /// Each entry of this folder is one case: a bundle, or a folder of attachments
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Take the cases from this file, one path a line
    #[arg(long, value_name = "FILE")]
    from_list: Option<PathBuf>,
    /// Analyse nothing; build the summary from what shards wrote
    #[arg(long)]
    merge: bool,
    /// The folder of results; a second run does only what changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Do only this stable share of the cases, counted from 0, and leave the summary files to --merge
    #[arg(long, value_name = "I/N", conflicts_with = "merge")]
    shard: Option<Shard>,
    /// Also write each case's report as HTML
    #[arg(long, conflicts_with = "merge")]
    html: bool,
    /// Give up on a case after this long, such as 90, 90s or 10m
    #[arg(long, value_name = "TIME", value_parser = duration)]
    timeout: Option<Duration>,
    /// Exit with 1 if this holds for any case
    #[arg(long, value_enum, value_name = "CONDITION", value_delimiter = ',')]
    fail_on: Vec<FailOn>,
    /// Analyse, with this many threads, the cases that another `batch` sends
    #[arg(long, hide = true)]
    worker: Option<usize>,
    #[command(flatten)]
    reading: Reading,
}

/// A digest of everything but a case's own files that its report depends on.
fn setup(args: &Args, pipeline: &Pipeline) -> String {
    let Pipeline { rules, limits, assumptions, window, reveal_secrets, .. } = pipeline;
    let setup = format!(
        "{} {} {limits:?} {assumptions:?} {window:?} {reveal_secrets} {:?}",
        env!("SOURCE_DIGEST"),
        rules.digest,
        args.timeout
    );
    format!("{:x}", Sha256::digest(setup))
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    if let Some(threads) = args.worker {
        return pipeline::with_threads(Some(threads), || serve(args, global))?;
    }
    let summary = if args.merge { Store::open(&args.out)?.merge()? } else { analyse(args, global)? };
    if summary.is_mixed {
        output::warning(
            "the shards did not all use the same binary, rules and options; run them again alike",
            Masker::REVEALING,
        );
    }
    summary.unfinished.iter().for_each(|words| output::warning(words, Masker::REVEALING));
    output::print(&summary.text())?;
    let is_complete = summary.incomplete + summary.failed == 0 && summary.unfinished.is_none();
    let fails = args
        .fail_on
        .iter()
        .any(|condition| condition.holds(summary.solved, summary.with_findings, is_complete));
    Ok(if fails { Exit::Failed } else { Exit::Done })
}

fn serve(args: &Args, global: &Global) -> Result<Exit, Error> {
    let rules = global.load_rules()?;
    let pipeline = args.reading.pipeline(&rules, global)?;
    worker::serve(|case| Analysis::of(case, &pipeline, args.timeout, args.html))
        .map_err(Error::writing("standard output"))?;
    Ok(Exit::Done)
}

/// A worker gets the arguments of this run, and so the same rules and options.
fn worker_arguments(threads: usize) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let end_of_options = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
    arguments.insert(end_of_options, format!("--worker={threads}").into());
    arguments
}

fn analyse(args: &Args, global: &Global) -> Result<Summary, Error> {
    let rules = global.load_rules()?;
    let pipeline = args.reading.pipeline(&rules, global)?;
    let paths = match (&args.folder, &args.from_list) {
        (Some(folder), _) => cases::in_folder(folder, &args.out)?,
        (None, list) => list.as_deref().map(cases::in_list).transpose()?.unwrap_or_default(),
    };
    // An empty folder may be a share that is not mounted, and must not cost the results of its cases.
    let is_empty = paths.is_empty();
    if is_empty {
        output::warning("there is no case in the input; any earlier results are kept", Masker::REVEALING);
    }
    let is_own = |name: &str| args.shard.is_none_or(|shard| shard.holds(name));
    let (mut cases, store) = (cases::named(paths, pipeline.masker()), Store::create(&args.out)?);
    if !is_empty {
        let names = || cases.iter().map(|case| case.name.clone()).collect();
        store.set_plan(args.shard.map(|shard| Plan { shards: shard.count, cases: names() }).as_ref())?;
    }
    cases.retain(|case| is_own(&case.name));
    let batch = Batch {
        worker_arguments: &worker_arguments,
        masker: pipeline.masker(),
        store: &store,
        with_html: args.html,
        setup: setup(args, &pipeline),
    };
    let bar = progress::for_cases(cases.len());
    let outcome = batch.run(&cases, rayon::current_num_threads(), &|| bar.advance(1))?;
    drop(bar);
    let names: HashSet<&str> = cases.iter().map(|case| case.name.as_str()).collect();
    let removed = store.prune(|name| !is_empty && is_own(name) && !names.contains(name))?;
    tell(&outcome, removed)?;
    if args.shard.is_none() {
        return store.merge();
    }
    let mut tally = Tally::default();
    cases.iter().filter_map(|case| store.record(&case.name)).for_each(|record| tally.add(&record));
    let rarity = tally.rarity();
    Ok(tally.finish(&rarity, &|case| store.record(case)))
}

fn tell(outcome: &Outcome, removed: usize) -> Result<(), Error> {
    let removed = if removed > 0 {
        format!(", {removed} removed because they are no longer in the input")
    } else {
        String::new()
    };
    output::to_stderr(&format!("{} analysed, {} unchanged{removed}\n", outcome.analysed, outcome.unchanged));
    let changes: String = outcome
        .changed
        .iter()
        .map(|(case, before, now)| wrap("  ", &format!("{case}: {before} -> {now}")))
        .collect();
    if changes.is_empty() {
        Ok(())
    } else {
        output::print(&format!("{}\n{changes}\n", paint(BOLD, "Verdicts that changed")))
    }
}
