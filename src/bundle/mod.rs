//! What a bundle is and whose: layouts, node identity, zone and year.
//!
//! All of it is settled after scanning, because in a tar the answers can come after the logs.

mod align;
mod calendar;
mod clock;
mod hosts;
mod identity;
mod layouts;
mod path_hints;
mod resolve;
mod roots;
pub mod selection;
mod skips;
mod survey;
mod zone;

use crate::model::scan::{Origin, Scan, Series, Treatment};
use crate::model::table::{Known, Table, Tables};
use crate::model::time::Stamp;
use crate::model::value::Value;
use crate::unpack::Member;

pub use clock::FileClock;
pub use path_hints::target_path;
pub use resolve::{Resolved, StepBack, resolve};
pub use skips::{Skip, Skips};
pub use zone::Assumptions;

#[derive(Debug)]
pub struct ScannedFile {
    pub member: Member,
    pub treatment: Treatment,
    pub scan: Scan,
}

#[derive(Debug)]
pub struct Link {
    pub member: Member,
    pub target: String,
}

/// A row of a table that the engine reads by name, before nodes and times are known.
struct Fact<'a> {
    file: usize,
    origin: &'a Origin,
    series: &'a Series<Stamp>,
    table: &'a Table,
    values: &'a [Value],
}

impl<'a> Fact<'a> {
    fn value(&self, column: &str) -> &'a Value {
        self.table.get(self.values, column)
    }

    fn text(&self, column: &str) -> Option<&'a str> {
        Some(self.value(column).as_str()).filter(|text| !text.is_empty())
    }
}

fn facts<'a>(files: &'a [ScannedFile], tables: &'a Tables, table: Known) -> Vec<Fact<'a>> {
    let Some(id) = tables.known(table) else { return Vec::new() };
    let mut facts = Vec::new();
    for (file, ScannedFile { scan, .. }) in files.iter().enumerate() {
        for series in &scan.series {
            let origin = &scan.origins[series.key.place as usize];
            let hits = series.key.hits.iter().filter(|hit| hit.table == id);
            facts.extend(hits.map(|hit| Fact {
                file,
                origin,
                series,
                table: &tables[id],
                values: &hit.values,
            }));
        }
    }
    facts
}
