//! Which events the user asked for.

use globset::GlobSet;
use regex::bytes::Regex;

use crate::model::case::{Case, Place};
use crate::model::life::is_same_program;
use crate::model::scan::Level;
use crate::model::time::{Micros, Time, Window};

/// An empty list admits any.
#[derive(Debug, Default)]
pub struct Filter {
    /// Every record, with copies and without collapsing.
    pub all: bool,
    pub window: Window,
    pub around: Option<Around>,
    /// Names or aliases.
    pub nodes: Vec<String>,
    pub programs: Names,
    /// Juju's or systemd's.
    pub units: Names,
    pub least_level: Option<Level>,
    pub kinds: Option<GlobSet>,
    pub grep: Option<Regex>,
}

/// Names as they were given, each of which is also a glob.
#[derive(Debug, Default)]
pub struct Names {
    pub given: Vec<String>,
    pub globs: GlobSet,
}

#[derive(Clone, Copy, Debug)]
pub struct Around {
    pub moment: Time,
    pub reach: Micros,
    /// The file that the moment was taken from. A time since boot means nothing in another.
    pub file: Option<usize>,
}

impl Names {
    fn admit(&self, is_meant: impl Fn(&str) -> bool, names: &[&str]) -> bool {
        self.given.is_empty()
            || self.given.iter().any(|given| is_meant(given))
            || names.iter().any(|name| !name.is_empty() && self.globs.is_match(name))
    }
}

impl Filter {
    pub fn admits_place(&self, case: &Case, place: &Place) -> bool {
        let node = &case.nodes[place.node];
        (self.nodes.is_empty() || self.nodes.iter().any(|name| node.goes_by(name)))
            && self.admits_program(place)
            && self.admits_unit(place)
    }

    pub fn admits_program(&self, place: &Place) -> bool {
        let names = [&*place.program, &*place.service, &*place.pod];
        self.programs.admit(|given| names.iter().any(|name| is_same_program(name, given)), &names)
    }

    /// A text log does not name the systemd unit of a line, so its program stands in.
    pub fn admits_unit(&self, place: &Place) -> bool {
        let service = if place.service.is_empty() { &*place.program } else { &*place.service };
        let is_meant = |given: &str| !given.contains('/') && is_same_program(service, given);
        self.units.admit(is_meant, &[&place.unit, place.app(), service])
    }

    pub fn admits_kind(&self, kind: &str) -> bool {
        self.kinds.as_ref().is_none_or(|kinds| kinds.is_match(kind))
    }

    pub fn admits_message(&self, level: Level, message: &[u8]) -> bool {
        self.least_level.is_none_or(|least| level >= least)
            && self.grep.as_ref().is_none_or(|grep| grep.is_match(message))
    }

    /// Whether anything between `first` and `last` of a file is at a wanted time.
    pub fn admits_times(&self, file: usize, first: Time, last: Time) -> bool {
        let is_near = |Around { moment, reach, file: own }| {
            let centre = moment.micros().filter(|_| moment.slack(first, own == Some(file)).is_some());
            centre.is_some_and(|centre| {
                first.micros() <= Some(centre.saturating_add(reach))
                    && last.micros() >= Some(centre.saturating_sub(reach))
            })
        };
        self.window.overlaps(first, last) && self.around.is_none_or(is_near)
    }
}
