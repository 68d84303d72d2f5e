//! The pictures of causes and effects.

use serde::Serialize;

use crate::model::report::{Finding, Report, Role};
use crate::report::render::outline::{self, Chain};
use crate::report::render::phrases;

/// Of pictures, and of the factors and the effects in one.
const MAX_SHOWN: usize = 30;

/// A box in the picture of causes and effects.
#[derive(Serialize)]
struct Branch<'r> {
    id: &'r str,
    role: Role,
    title: &'r str,
    period: Option<&'r str>,
    /// Why it stands under its cause.
    link: Option<String>,
    effects: Vec<Branch<'r>>,
}

#[derive(Serialize)]
pub struct Picture<'r> {
    factors: Vec<Branch<'r>>,
    top: Branch<'r>,
}

fn branch<'r>(finding: &'r Finding, below: &[(usize, &'r Finding)], depth: usize) -> Branch<'r> {
    let effects = below
        .chunk_by(|_, (next_depth, _)| *next_depth > depth)
        .map(|family| branch(family[0].1, &family[1..], depth + 1));
    Branch {
        id: &finding.id,
        role: finding.role,
        title: &finding.title,
        period: finding.period.as_deref(),
        link: phrases::link(finding),
        effects: effects.collect(),
    }
}

pub fn pictures(report: &Report) -> Vec<Picture<'_>> {
    let picture = |top| {
        let mut effects: Chain = outline::effects(report, top);
        effects.truncate(MAX_SHOWN);
        Picture {
            factors: outline::factors(report, top)
                .take(MAX_SHOWN)
                .map(|factor| branch(factor, &[], 0))
                .collect(),
            top: branch(top, &effects, 0),
        }
    };
    let pictures = report.root_causes().chain(outline::open_symptoms(report)).take(MAX_SHOWN).map(picture);
    pictures.filter(|picture| !picture.factors.is_empty() || !picture.top.effects.is_empty()).collect()
}
