//! `bundlescope analyze`

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::batch::similar::{Answer, History};
use crate::cli::exit::{Exit, FailOn};
use crate::cli::global::Global;
use crate::cli::output;
use crate::cli::reading::{self, Reading};
use crate::history::Extracted;
use crate::model::report::Role;
use crate::model::time::Window;
use crate::pipeline::Pipeline;
use crate::report::build::conclude::Conclusion;
use crate::report::build::unexplained::shapes_of;
use crate::report::file;
use crate::report::format::{self, Format};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  bundlescope analyze sosreport-*.tar.xz debug.log
  bundlescope analyze ticket/ -o report.html
  bundlescope analyze ticket/ --history results/ -o report.json -o comment.md
  bundlescope analyze issue.md attachments/ --format json --fail-on root-cause")]
pub struct Args {
    /// Bundles, logs, pasted text or folders of them, which make one case; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// [default: by the extension of -o, else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the report to this file, whole or not at all; repeat it for several formats
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// List the earlier cases that show the same failure, from this --out folder of `batch`
    #[arg(long, value_name = "DIR")]
    history: Option<PathBuf>,
    /// Exit with 1 if this holds
    #[arg(long, value_enum, value_name = "CONDITION", value_delimiter = ',')]
    fail_on: Vec<FailOn>,
    /// A healthy bundle, whose warnings are left out of the unexplained
    #[arg(long, value_name = "PATH")]
    baseline: Vec<PathBuf>,
    /// Show every finding, citation and lead
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    reading: Reading,
}

fn format_of(path: &Path) -> Option<Format> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "json" => Some(Format::Json),
        "md" | "markdown" => Some(Format::Markdown),
        "html" | "htm" => Some(Format::Html),
        _ => None,
    }
}

/// Where to write, and in which format. `--format` overrules the extension of a single file; among several, each
/// extension has its say.
fn destinations(args: &Args) -> Vec<(&Path, Format)> {
    let format = |path| match args.output.len() {
        1 => args.format.or(format_of(path)),
        _ => format_of(path).or(args.format),
    };
    let paths =
        args.output.iter().map(PathBuf::as_path).chain(args.output.is_empty().then_some(Path::new("-")));
    paths.map(|path| (path, format(path).unwrap_or(Format::Text))).collect()
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    if path.as_os_str() != "-" {
        return file::write(path, anstream::adapter::strip_str(text).to_string().as_bytes());
    }
    match output::print(text) {
        // The reader has seen enough, and the exit code still tells the verdict.
        Err(Error::Output { source, .. }) if source.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    let history = args.history.as_deref().map(History::open).transpose()?;
    let (rules, started) = args.reading.start_during(&args.paths, || global.load_rules());
    let rules = rules?;
    let mut pipeline = args.reading.pipeline(&rules, global)?;
    if !args.baseline.is_empty() {
        let whole = Pipeline { window: Window::default(), ..pipeline.clone() };
        pipeline.baseline = shapes_of(&reading::read(&whole, &args.baseline)?.case);
    }
    let loaded = reading::load(&pipeline, &args.paths, started)?;
    reading::warn(&loaded, &pipeline);
    let case = loaded.case;
    let database = rules.database(&case);
    let (mut conclusion, masker) =
        (pipeline.conclude(&database, None).into_inner(), pipeline.masker_of(&case));
    if let Some(history) = history {
        let extracted = Extracted::of(&conclusion, &database, &rules.schema.wrappers, masker);
        let Answer { similar, caveat } = history.look_up(&conclusion.report, &extracted, &args.paths);
        caveat.iter().for_each(|caveat| output::warning(caveat, masker));
        conclusion =
            Conclusion { report: conclusion.report.with_similar(masker.mask(similar)), ..conclusion };
    }
    let report = &conclusion.report;
    // Those that arose in reading have been told already.
    for problem in report
        .coverage
        .problems
        .iter()
        .filter(|problem| rules.rules.iter().any(|rule| rule.file.path == problem.path))
    {
        output::warning(&problem.to_string(), masker);
    }
    for (path, format) in destinations(args) {
        write(path, &format::render(format, &conclusion, &database, masker, args.verbose))?;
    }
    let findings = report.findings.iter().filter(|finding| finding.role != Role::Note).count();
    let fails = args
        .fail_on
        .iter()
        .any(|condition| condition.holds(report.root_causes().count(), findings, report.coverage.complete));
    let exit = match Exit::after_reading(report.understood_input()) {
        Exit::Done if fails => Exit::Failed,
        exit => exit,
    };
    // Freeing a large case takes time, and the process is about to end.
    std::mem::forget((database, conclusion));
    std::mem::forget(case);
    Ok(exit)
}
