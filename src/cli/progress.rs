//! A progress bar on standard error, when that is a terminal and the run is long.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(700);

pub struct Bar(Option<ProgressBar>);

fn bar(len: impl FnOnce() -> u64, template: &str) -> Bar {
    Bar(std::io::stderr().is_terminal().then(|| {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::with_draw_target(Some(len()), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }))
}

pub fn for_bytes(paths: &[PathBuf]) -> Bar {
    let files = paths.iter().flat_map(WalkDir::new).filter_map(|entry| entry.ok()?.metadata().ok());
    bar(
        || files.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len()).sum(),
        "reading {wide_bar} {bytes}/{total_bytes}, {eta} left",
    )
}

pub fn for_cases(cases: usize) -> Bar {
    bar(|| cases as u64, "{wide_bar} {pos}/{len} cases, {eta} left")
}

impl Bar {
    pub fn advance(&self, amount: u64) {
        if let Some(bar) = &self.0 {
            if bar.is_hidden() && bar.elapsed() > DELAY {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(amount);
        }
    }
}
