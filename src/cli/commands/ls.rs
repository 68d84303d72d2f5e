//! `bundlescope ls`

use std::path::PathBuf;

use crate::Error;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::members::{Format, Members};
use crate::cli::{output, progress, reading};
use crate::pipeline::Pipeline;
use crate::pipeline::listing::{self, Listed};
use crate::report::render::style::{DIM, paint};
use crate::util::json_lines;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:
  bundlescope ls ticket/ --glob '*vault*'

Each line says whether `analyze` reads the member, its unpacked size in bytes, and its path.")]
pub struct Args {
    /// Bundles, logs or folders of them; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    members: Members,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    let (rules, filter) = (global.load_rules()?, args.members.filter()?);
    let bar = progress::for_bytes(&args.paths);
    let pipeline = args.members.limits.pipeline(&rules, global);
    let watched = Pipeline { progress: Some(&|bytes| bar.advance(bytes)), ..pipeline.clone() };
    let (listed, case) = listing::list(&reading::inputs(&args.paths), &watched)?;
    drop(bar);
    let masker = pipeline.masker_of(&case);
    reading::warn_of(&case.coverage.problems, masker);
    output::stream(args.members.format == Format::Text, |out| {
        let mut wanted = listed.into_iter().filter(|member| filter.admits(&member.path));
        wanted.try_for_each(|member| {
            let member = masker.mask(member);
            let Listed { path, size, status, target } = &*member;
            let target = target.as_ref().map(|target| paint(DIM, &format!(" -> {target}")));
            match args.members.format {
                Format::Text => writeln!(out, "{status:<7} {size:>11}  {path}{}", target.unwrap_or_default()),
                Format::Jsonl => json_lines::write(out, &member),
            }
        })
    })?;
    Ok(Exit::Done)
}
