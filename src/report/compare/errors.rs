//! The warnings and errors that only one of two nodes logs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::identity::Identities;
use super::side::Side;
use crate::model::case::Case;
use crate::model::report::{Difference, DifferenceKind};
use crate::report::build::evidence::cite;
use crate::report::build::shape::Shape;
use crate::report::mask::Masker;
use crate::scan::series::shape::{self, OTHER_SHAPES};

/// Shapes are cut at a fixed length, so a longer host name moves the cut.
const COMPARED_LEN: usize = 150;

fn gather<'a>(side: &Side<'a>, identities: &Identities) -> BTreeMap<String, Shape<'a>> {
    let (case, mut shapes) = (side.database.case, BTreeMap::new());
    for (index, series) in case.series.iter().enumerate() {
        let text = series.key.shape.as_deref().filter(|&text| text != OTHER_SHAPES && series.is_trouble());
        if let Some(text) = text.filter(|_| side.holds(case.place_of(series))) {
            // Only the words are left: one host's name may be a mark where the other's is a word or two.
            let key = identities
                .blank(text)
                .chars()
                .filter(|letter| letter.is_alphabetic())
                .take(COMPARED_LEN)
                .collect();
            shapes.entry(key).or_insert_with(|| Shape::new(text, series)).add(index, series);
        }
    }
    shapes.remove("");
    shapes
}

/// Some loggers give each line of a traceback a header and a level. Its frames, and the code below each, are no errors.
fn drop_frames(case: &Case, shapes: &mut Vec<&Shape>) {
    let spot = |shape: &Shape| (case.place_of(shape.latest).file, shape.last.line);
    let is_frame = |shape: &Shape| shape.text.contains("File \"") && shape.text.contains("\", line ");
    let frames: BTreeSet<(usize, u32)> =
        shapes.iter().filter(|shape| is_frame(shape)).map(|shape| spot(shape)).collect();
    shapes.retain(|shape| {
        let (file, line) = spot(shape);
        !is_frame(shape) && !shape.text.contains("^^^") && !frames.contains(&(file, line.saturating_sub(1)))
    });
}

/// Those of the failing side first, and then the worst and the most frequent.
pub fn differences(sides: [&Side; 2], identities: &Identities, masker: Masker) -> Vec<Difference> {
    let shapes = sides.map(|side| gather(side, identities));
    let mut found = Vec::new();
    for (own, other) in [(1, 0), (0, 1)] {
        let case = sides[own].database.case;
        let only = shapes[own].iter().filter(|(key, _)| !shapes[other].contains_key(*key));
        let mut only: Vec<&Shape> = only.map(|(_, shape)| shape).collect();
        drop_frames(case, &mut only);
        only.sort_by_cached_key(|shape| Reverse((shape.worst_level, shape.count)));
        found.extend(only.into_iter().map(|shape| {
            let (place, quote) = (case.place_of(shape.latest), shape.latest.last_quote());
            // Blanking the digits of a secret would hide it from the patterns, and leave its letters.
            let message = masker.quote(quote).message().to_owned();
            Difference {
                kind: DifferenceKind::Error,
                program: place.speakers().next().map(str::to_owned),
                name: identities.blank(&shape::of(&message)),
                good: (own == 0).then(|| message.clone()),
                bad: (own == 1).then_some(message),
                count: Some(shape.count),
                evidence: vec![cite(case, place, quote)],
            }
        }));
    }
    found
}
