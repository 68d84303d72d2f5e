//! `bundlescope diff`

use std::path::PathBuf;
use std::slice;

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::output::{self, Format};
use crate::cli::reading::{self, Reading};
use crate::report::compare::{self, Side};
use crate::report::render;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  bundlescope diff sosreport-healthy.tar.xz sosreport-failing.tar.xz
  bundlescope diff 'ticket.zip!/monday.tar.xz' 'ticket.zip!/tuesday.tar.xz' --format json")]
pub struct Args {
    /// The bundle of the node that works, or from when it did
    good: PathBuf,
    /// The bundle of the node that fails
    bad: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show every difference, with its citations
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    let rules = global.load_rules()?;
    let pipeline = args.reading.pipeline(&rules, global)?;
    let read = |path| reading::load(&pipeline, slice::from_ref(path), None);
    let (good, bad) = rayon::join(|| read(&args.good), || read(&args.bad));
    let (good, bad) = (good?, bad?);
    [&good, &bad].into_iter().for_each(|loaded| reading::warn(loaded, &pipeline));
    let (good, bad) = (rules.database(&good.case), rules.database(&bad.case));
    let side = |database, path: &PathBuf| {
        Side::of_case(database).map_err(|hosts| {
            Error::Usage(format!(
                "{} holds several hosts ({}); give one host's bundle, also as 'ARCHIVE!/MEMBER'",
                path.display(),
                hosts.join(", ")
            ))
        })
    };
    let (good_side, bad_side) = (side(&good, &args.good)?, side(&bad, &args.bad)?);
    let secrets = good.case.secrets.joined(&bad.case.secrets);
    let comparison = compare::compare(&good_side, &bad_side, pipeline.masker().knowing(&secrets));
    match args.format {
        Format::Text => output::print(&render::comparison::as_text(&comparison, args.verbose)),
        Format::Json => output::json(&comparison),
    }?;
    Ok(Exit::after_reading(good.case.understood && bad.case.understood))
}
