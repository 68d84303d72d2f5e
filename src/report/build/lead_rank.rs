//! How promising an unexplained warning is: how near it is to what is broken, and to the end of the input.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::shape::Shape;
use crate::diagnose::verdict::Judged;
use crate::model::case::NodeId;
use crate::model::life::{Kind, is_same_program};
use crate::model::report::Role;
use crate::model::scan::{Level, Series, Tone};
use crate::model::table::Known;
use crate::model::time::{MINUTE, Micros, SECOND, Time};
use crate::parse::fields;
use crate::pattern::prefilter::PatternSet;
use crate::query::database::Database;
use crate::scan::series::shape::OTHER_SHAPES;

const JUST_BEFORE: Micros = 2 * MINUTE;
/// A first symptom is often logged in the same breath as its cause, or by a quicker clock.
const JUST_AFTER: Micros = 10 * SECOND;
const STILL_GOING: Micros = 5 * MINUTE;
const BOOTING: Micros = 2 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    LastWords,
    Fatal,
    OfBroken,
    BeforeSymptom,
    Ongoing,
    EarlierExit,
    Earlier,
    AtBoot,
    Wrapper,
    Uncounted,
}

impl Lead {
    pub fn reason(self, shape: &Shape) -> &'static str {
        match self {
            Self::LastWords => "the last words of something that failed",
            Self::Fatal => "fatal",
            Self::OfBroken => "logged by what is broken",
            Self::BeforeSymptom => "begins about when the latest trouble does",
            Self::Ongoing if shape.last.time == Time::ABSENT => "has no time",
            Self::Ongoing => "seen in the last 5 minutes of the logs",
            Self::EarlierExit => "logged just before an earlier exit",
            Self::Earlier => "not seen in the last 5 minutes of the logs, or not since the last boot",
            Self::AtBoot => "logged only while the host booted",
            Self::Wrapper => "says that something failed, but not why",
            Self::Uncounted => "past the limit on distinct shapes",
        }
    }
}

pub struct Ranker<'a> {
    pub database: &'a Database<'a>,
    wrappers: &'a PatternSet,
    /// The findings that are no notes.
    findings: Vec<&'a Judged<'a>>,
    last_words: BTreeSet<usize>,
    boots: Vec<(NodeId, Micros)>,
    /// By file and section of a paste: its last record.
    section_ends: BTreeMap<(usize, u32), Time>,
}

impl<'a> Ranker<'a> {
    pub fn new(database: &'a Database<'a>, wrappers: &'a PatternSet, judged: &'a [Judged<'a>]) -> Self {
        let exits =
            database.endings.iter().filter(|ending| database.lives.all[ending.life].kind != Kind::Command);
        let boots = database.tables.known(Known::Boot).into_iter().flat_map(|table| database.all_rows(table));
        let mut section_ends = BTreeMap::new();
        for place in &database.case.places {
            if let Some(last) = place.runs.iter().map(|run| run.last.time).max() {
                let end = section_ends.entry((place.file, place.section)).or_insert(last);
                *end = last.max(*end);
            }
        }
        Self {
            database,
            section_ends,
            wrappers,
            findings: judged.iter().filter(|judged| judged.role != Role::Note).collect(),
            last_words: exits.filter_map(|ending| Some(ending.words.as_ref()?.series)).collect(),
            boots: boots.filter_map(|row| Some((database.place(row).node, database.micros(row)?))).collect(),
        }
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.is_empty()
    }

    pub fn is_lead(&self, series: usize) -> bool {
        self.database.case.series[series].key.tone == Tone::Trouble || self.last_words.contains(&series)
    }

    pub fn is_wrapper(&self, shape: &Shape) -> bool {
        self.wrappers.is_match(&fields::searchable(shape.latest.samples[0].quote.message()))
    }

    fn series(&self, shape: &Shape) -> impl Iterator<Item = &Series<Time>> {
        shape.series.iter().map(|&series| &self.database.case.series[series])
    }

    pub fn lead(&self, shape: &Shape) -> Lead {
        let (is_ongoing, is_fatal) = (self.is_ongoing(shape), shape.worst_level == Level::Fatal);
        let (is_last_words, is_of_broken) =
            (shape.series.iter().any(|series| self.last_words.contains(series)), self.is_of_broken(shape));
        let onsets =
            self.findings.iter().filter_map(|judged| judged.candidate.latest_episode().first.time.micros());
        match shape.first.micros().zip(onsets.min()) {
            _ if shape.text == OTHER_SHAPES => Lead::Uncounted,
            _ if is_last_words && (is_of_broken || (is_ongoing && !self.has_findings())) => Lead::LastWords,
            _ if is_fatal && (is_ongoing || is_of_broken || self.is_pasted(shape)) => Lead::Fatal,
            _ if is_of_broken => Lead::OfBroken,
            _ if self.is_at_boot(shape) => Lead::AtBoot,
            Some((first, symptom)) if (symptom - JUST_BEFORE..=symptom + JUST_AFTER).contains(&first) => {
                Lead::BeforeSymptom
            }
            _ if is_ongoing => Lead::Ongoing,
            _ if is_last_words || is_fatal => Lead::EarlierExit,
            _ => Lead::Earlier,
        }
    }

    /// Orders the leads of one kind: known trouble, then the worse level.
    pub fn weight(&self, shape: &Shape) -> impl Ord + use<> {
        let is_known = self
            .series(shape)
            .flat_map(|series| &series.key.hits)
            .any(|hit| self.database.tables[hit.table].trouble);
        (!self.is_ongoing(shape), !is_known, Reverse(shape.worst_level))
    }

    fn is_pasted(&self, shape: &Shape) -> bool {
        self.database.case.files[self.database.case.place_of(shape.latest).file].is_loose()
    }

    /// A quiet log ends long before the others do, so a line is held against all that share its clock.
    fn is_ongoing(&self, shape: &Shape) -> bool {
        let (place, time) = (self.database.case.place_of(shape.latest), shape.last.time);
        let end = match self.database.case.files[place.file].bundle {
            Some(_) => self.database.logs_end(place.node).and_then(Time::micros),
            None => {
                let shares_clock = |&(&(file, section), end): &(&(usize, u32), &Time)| {
                    (file, section) == (place.file, place.section) || end.slack(time, false) == Some(0)
                };
                self.section_ends.iter().filter(shares_clock).filter_map(|(_, end)| end.micros()).max()
            }
        };
        let has_booted_since =
            |last| self.boots.iter().any(|&(node, boot)| node == place.node && boot > last + SECOND);
        time.micros().zip(end).is_none_or(|(last, end)| end - last <= STILL_GOING && !has_booted_since(last))
    }

    /// Whether a program that a live finding is about logged it during that finding's latest episode.
    fn is_of_broken(&self, shape: &Shape) -> bool {
        let (case, place) = (self.database.case, self.database.case.place_of(shape.latest));
        self.findings.iter().map(|judged| &judged.candidate).filter(|candidate| candidate.is_live()).any(
            |candidate| {
                let onset = candidate.latest_episode().first.time.micros();
                let is_during = onset
                    .zip(shape.last.time.micros())
                    .is_none_or(|(onset, last)| last >= onset - JUST_BEFORE);
                let is_here =
                    || candidate.here.spots.iter().any(|&(node, _)| case.may_be_same_node(node, place.node));
                is_during
                    && place.speakers().any(|name| is_same_program(name, &candidate.best().failing))
                    && (!place.pod.is_empty() || is_here())
            },
        )
    }

    fn is_at_boot(&self, shape: &Shape) -> bool {
        self.series(shape).all(|series| {
            let place = self.database.case.place_of(series);
            // The kernel's own log begins with the boot.
            let kernel_start =
                place.runs.first().and_then(|run| run.first.time.micros()).filter(|_| {
                    &*place.program == "kernel" && !self.is_pasted(shape) && self.boots.is_empty()
                });
            let boots = self
                .boots
                .iter()
                .filter(|&&(node, _)| node == place.node)
                .map(|&(_, at)| at)
                .chain(kernel_start);
            // The kernel's banner is not quite its first line. Others' lines before it are those of a shutdown.
            let early = if &*place.program == "kernel" { SECOND } else { 0 };
            series.marks.iter().all(|mark| {
                mark.time.micros().is_some_and(|time| {
                    boots.clone().any(|boot| (boot - early..=boot + BOOTING).contains(&time))
                })
            })
        })
    }
}
