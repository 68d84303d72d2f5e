//! The result of `diff` for a terminal.

use super::phrases;
use super::style::{BOLD, DIM, paint, wrap};
use crate::model::report::{Difference, DifferenceKind};
use crate::report::compare::Comparison;
use crate::report::mask::Masked;

/// Of each kind, without `--verbose`.
const LISTED: usize = 15;
const LISTED_ERRORS: usize = 6;
const MAX_MESSAGE: usize = 240;

fn heading(difference: &Difference) -> &'static str {
    match difference.kind {
        DifferenceKind::Version => "Versions",
        DifferenceKind::Snap => "Snaps",
        DifferenceKind::Package => "Packages",
        DifferenceKind::Argument => "Arguments",
        DifferenceKind::Sysctl => "Sysctls",
        DifferenceKind::Module => "Kernel modules",
        DifferenceKind::Mount => "Mounts",
        DifferenceKind::Unit => "Unit states",
        DifferenceKind::UnitFile => "Unit files",
        DifferenceKind::Error if difference.bad.is_some() => "Errors that only the bad side has",
        DifferenceKind::Error => "Errors that only the good side has",
    }
}

pub fn as_text(comparison: &Masked<Comparison>, verbose: bool) -> String {
    let mut out = String::new();
    for (label, side) in [("Good", &comparison.good), ("Bad ", &comparison.bad)] {
        let collected =
            side.collected.as_deref().map(|time| format!(", collected {} UTC", phrases::second(time)));
        out += &format!("{}  {}{}\n", paint(BOLD, label), side.node, collected.unwrap_or_default());
    }
    for alike in comparison.differences.chunk_by(|a, b| heading(a) == heading(b)) {
        out += &format!("\n{}\n", paint(BOLD, heading(&alike[0])));
        let most = if alike[0].kind == DifferenceKind::Error { LISTED_ERRORS } else { LISTED };
        let shown = if verbose { alike } else { &alike[..alike.len().min(most)] };
        out.extend(shown.iter().map(|difference| entry(difference, verbose)));
        if shown.len() < alike.len() {
            out += &format!("  and {} more; add -v\n", alike.len() - shown.len());
        }
    }
    let words = |kinds: &mut dyn Iterator<Item = &DifferenceKind>| {
        kinds.map(ToString::to_string).collect::<Vec<_>>().join(", ")
    };
    let is_equal =
        |kind: &&DifferenceKind| comparison.differences.iter().all(|difference| difference.kind != **kind);
    out.push('\n');
    for (label, kinds) in [
        ("No difference in: ", words(&mut comparison.compared.iter().filter(is_equal))),
        ("Not compared, since one side lacks them: ", words(&mut comparison.not_compared.iter())),
    ] {
        out += &wrap(label, &kinds);
    }
    if comparison.compared.is_empty() {
        out += "Nothing could be compared. Give two bundles or logs of the same sort.\n";
    }
    out.trim_end().to_owned() + "\n"
}

fn entry(difference: &Difference, verbose: bool) -> String {
    let mut text = match (difference.count, difference.evidence.first()) {
        (Some(count), Some(line)) => {
            let program =
                difference.program.as_ref().map(|program| format!("{program}: ")).unwrap_or_default();
            wrap(&format!("  {count:>6}x "), &(program + &phrases::message(line, MAX_MESSAGE)))
        }
        _ => wrap("  - ", &phrases::difference(difference)),
    };
    for line in difference.evidence.iter().filter(|_| verbose || difference.count.is_some()) {
        text += &format!("          {}\n", paint(DIM, &line.citation()));
    }
    text
}
