//! Turns each classified line into rows, shapes and timeline events.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::origins::Origins;
use super::section::Section;
use crate::model::quote::head;
use crate::model::scan::{ClockClues, Level, Occurrence, RowValues, Scan, SeriesKey, Tone, Treatment};
use crate::model::table::Known;
use crate::model::time::Stamp;
use crate::parse::document::Tree;
use crate::parse::fields;
use crate::parse::log::{Header, Layer, Record};
use crate::parse::paste::heading::Heading;
use crate::parse::paste::prose;
use crate::parse::paste::wrappers::has_only_ci_time;
use crate::parse::stack::Exception;
use crate::scan::event::{Event, Events, Keep};
use crate::scan::job::Job;
use crate::scan::series::builder::{PendingSample, SeriesBuilder, copy_hash};
use crate::scan::series::merge::MAX_PROSE;
use crate::scan::series::quoting::{LinePosition, PendingQuote, Written};
use crate::scan::series::shape;
use crate::scan::tables::cell::{Row, RowBuilder};
use crate::scan::tables::documents;
use crate::scan::tables::log_matcher::{Glance, LogMatcher, Trust};
use crate::scan::tables::matches::Matches;
use crate::scan::tables::output_matcher::OutputMatcher;

/// A message, with its time and place.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub spot: LinePosition,
    pub origin: u32,
    pub stamp: Stamp,
    pub time_text: &'a str,
    pub level: Option<Level>,
    pub repeats: u32,
    pub message: &'a str,
    pub trust: Trust,
}

impl Message<'_> {
    fn mark(&self) -> Occurrence<Stamp> {
        Occurrence { time: self.stamp, line: self.spot.line, hash: copy_hash(self.message) }
    }

    fn quote(&self, written: Written) -> PendingQuote {
        let (time_text, message) = (self.time_text.to_owned(), written.find(self.spot, self.message));
        PendingQuote { spot: self.spot, time_text, matched: String::new(), message }
    }

    fn event(&self) -> Event {
        let level = self.level.unwrap_or(Level::Info);
        Event { origin: self.origin, line: self.spot.line, stamp: self.stamp, level, hits: Vec::new() }
    }
}

pub struct Recorder<'a> {
    pub job: Job<'a>,
    pub section: Section,
    logs: LogMatcher<'a>,
    outputs: OutputMatcher<'a>,
    collector: SeriesBuilder<'a>,
    events: Events,
    origins: Origins,
    /// A message's hash to its series, if any. Logs repeat themselves, and patterns are tried on a message only once.
    seen: FxHashMap<u64, Option<usize>>,
}

impl<'a> Recorder<'a> {
    pub fn new(job: Job<'a>, written: Written<'a>) -> Self {
        Self {
            job,
            section: Section::default(),
            logs: LogMatcher::new(job.sources),
            outputs: OutputMatcher::new(job.sources, job.treatment, job.name),
            collector: SeriesBuilder::new(written, &job.sources.tables),
            events: Events::default(),
            origins: Origins::default(),
            seen: FxHashMap::default(),
        }
    }

    pub fn finish(self, lines: u32) -> (Scan, Events) {
        (Scan { lines, ..self.collector.finish() }, self.events)
    }

    pub fn enter(&mut self, heading: Heading, line: u32) {
        self.section.open(heading, line);
        self.section_changed();
    }

    pub fn continue_command(&mut self, text: &str, line: u32) -> bool {
        let goes_on = self.section.continue_command(text, line);
        if goes_on {
            self.section_changed();
        }
        goes_on
    }

    fn section_changed(&mut self) {
        self.outputs.enter_section(&self.section.heading.command);
        self.origins = Origins::default();
    }

    pub fn clock(&mut self) -> &mut ClockClues {
        &mut self.collector.scan.clock
    }

    pub fn prose(&mut self, line: &str) {
        let prose = &mut self.collector.scan.prose;
        if prose.len() < MAX_PROSE {
            prose.extend([head(line, MAX_PROSE), "\n"]);
        }
    }

    pub fn problem(&mut self, message: String) {
        self.collector.scan.problems.push(message);
    }

    pub fn origin_of(&mut self, header: &Header) -> u32 {
        self.origins.of(header, || self.collector.intern(self.section.origin(header)))
    }

    pub fn open_record(&mut self, said: &Message, record: &Record, follows_same_host: bool) {
        let mark = if record.header.is_juju {
            said.mark()
        } else {
            Occurrence { time: said.stamp, line: said.spot.line, hash: 0 }
        };
        let written = self.collector.written;
        self.collector.record(said.origin, mark, follows_same_host, || said.quote(written));
        if record.header.is_juju {
            self.clock().juju_records.push(mark);
        }
        if self.job.keep == Keep::Records {
            let message = if record.header.layer == Layer::System { record.body } else { said.message };
            self.events.push(said.event(), said.time_text, message);
        }
    }

    pub fn extend_record(&mut self, line: &str) {
        if self.job.keep == Keep::Records {
            self.events.extend_last(line);
        }
    }

    /// Searches a message with the `log` patterns, and takes its shape if it is a warning or worse.
    /// Gives the series that keeps it, if any.
    pub fn say(&mut self, said: &Message, exception: Option<Exception>) -> Option<usize> {
        let glance = self.logs.glance(said.message);
        let level = self.level_of(said, glance);
        if !glance.may_match && level < Level::Warning && exception.is_none() {
            return None;
        }
        let is_plain = exception.is_none() && said.trust == Trust::Full;
        let identity =
            is_plain.then(|| FxBuildHasher.hash_one((said.message, said.origin, said.level, said.repeats)));
        match identity.and_then(|identity| self.seen.get(&identity)) {
            Some(&Some(series)) => {
                let written = self.collector.written;
                self.collector.repeat(series, said.mark(), || said.quote(written));
                self.add_to_timeline(said, series, None);
                Some(series)
            }
            Some(None) => None,
            None => {
                let mut matches = self.logs.rows(said.message, said.trust);
                matches.rows.extend(exception.and_then(|exception| self.exception_row(&exception)));
                let tables = &self.job.sources.tables;
                let has_details = matches.rows.iter().any(|row| tables[row.hit.table].has_details());
                let series = self.add_message(said, level, matches, glance);
                self.seen.extend(identity.filter(|_| !has_details).map(|identity| (identity, series)));
                series
            }
        }
    }

    /// Whether the lines of a series say that a service exited.
    pub fn is_exit(&self, series: usize) -> bool {
        let mut hits = self.collector.key_of(series).into_iter().flat_map(|key| &key.hits);
        hits.any(|hit| self.job.sources.tables[hit.table].is(Known::ServiceExit))
    }

    /// Keeps a line that was passed over, now that it turns out to be a program's last.
    pub fn keep_before_exit(&mut self, said: &Message) {
        let (shape, tone) = (Some(shape::of(said.message).into()), Tone::BeforeExit);
        let key = SeriesKey {
            place: said.origin,
            hits: Vec::new(),
            level: Level::Info,
            shape,
            tone,
            repeats: 1,
            snapshot: None,
        };
        let quote = PendingQuote { matched: said.message.to_owned(), ..said.quote(self.collector.written) };
        self.collector.add(key, said.mark(), PendingSample { quote, hits: Vec::new() });
    }

    fn level_of(&self, said: &Message, glance: Glance) -> Level {
        // A wrapper passes a tool's error on at its own, lower level.
        let stated =
            said.level.filter(|&level| level >= Level::Warning || !said.message.starts_with("Error: "));
        stated.unwrap_or_else(|| {
            let has_ci_time = || match self.collector.written {
                Written::Text(text) => {
                    text.get(said.spot.offset..).is_some_and(|line| has_only_ci_time(line, said.time_text))
                }
                Written::Entries(_) => false,
            };
            let is_printed = self.job.treatment == Treatment::Paste
                && (said.stamp.is_absent() || said.trust != Trust::Full || has_ci_time());
            shape::guess_level(
                said.message,
                glance.complains || (is_printed && shape::is_refusal(said.message)),
            )
        })
    }

    fn exception_row(&self, exception: &Exception) -> Option<Row> {
        let tables = &self.job.sources.tables;
        let id = tables.known(Known::Traceback)?;
        let mut builder = RowBuilder::new(id, &tables[id]);
        let Exception { name, message, frame, own_frame, heading } = exception;
        for (column, text) in [
            ("exception", name),
            ("message", message),
            ("frame", frame),
            ("own_frame", own_frame),
            ("heading", heading),
        ] {
            builder.set(column, text);
        }
        Some(builder.finish())
    }

    fn add_message(
        &mut self,
        said: &Message,
        level: Level,
        matches: Matches,
        glance: Glance,
    ) -> Option<usize> {
        let tables = &self.job.sources.tables;
        let is_complaint = || match said.trust {
            Trust::Bare => {
                self.job.treatment == Treatment::Paste
                    && prose::has_program_form(said.message)
                    && Trust::Bare.accepts(said.message, 0..0)
            }
            trust => trust.accepts(said.message, 0..0),
        };
        let is_trouble = matches.rows.iter().any(|row| tables[row.hit.table].trouble)
            || (level >= Level::Warning && (!matches.rows.is_empty() || is_complaint()));
        if matches.rows.is_empty() && !is_trouble {
            return None;
        }
        let place = self.place(said.origin, &matches.rows, false);
        let hits: Vec<RowValues> = matches.rows.into_iter().map(|row| row.hit).collect();
        let detailed = (self.job.keep != Keep::Nothing).then(|| hits.clone());
        let matched = if matches.text.is_empty() { head(said.message, 400).to_owned() } else { matches.text };
        let quote = PendingQuote { matched, ..said.quote(self.collector.written) };
        let sample = PendingSample { quote, hits: hits.clone() };
        let shape = is_trouble.then(|| shape::of(said.message).into());
        let is_noise = is_trouble
            && glance.may_be_noise
            && self.job.sources.noise.is_match(&fields::searchable(said.message));
        let tone = if is_noise { Tone::Noise } else { Tone::Trouble };
        let key = SeriesKey { place, hits, level, shape, tone, repeats: said.repeats.max(1), snapshot: None };
        let series = self.collector.add(key, said.mark(), sample);
        self.add_to_timeline(said, series, detailed.as_deref());
        Some(series)
    }

    /// `detailed` holds the line's rows if they have more than their series keeps.
    fn add_to_timeline(&mut self, said: &Message, series: usize, detailed: Option<&[RowValues]>) {
        let Some(key) = self.collector.key_of(series).filter(|_| self.job.keep != Keep::Nothing) else {
            return;
        };
        let hits =
            detailed.unwrap_or(&key.hits).iter().filter(|hit| self.job.sources.tables[hit.table].on_timeline);
        let hits: Vec<RowValues> = hits.cloned().collect();
        match (self.job.keep, self.events.last_mut()) {
            (Keep::Matches, _) if !hits.is_empty() => {
                let event = Event { origin: key.place, level: key.level, hits, ..said.event() };
                self.events.push(event, said.time_text, said.message);
            }
            (Keep::Records, Some(event)) if event.stamp == said.stamp && event.origin == said.origin => {
                event.hits.extend(hits);
                event.level = if event.line == said.spot.line { key.level } else { event.level };
            }
            _ => {}
        }
    }

    fn place(&mut self, origin: u32, rows: &[Row], is_snapshot: bool) -> u32 {
        if rows.iter().all(|row| row.place.is_empty()) {
            return origin;
        }
        let placed = rows
            .iter()
            .fold(self.collector.origin(origin).clone(), |origin, row| row.placed(origin, is_snapshot));
        self.collector.intern(placed)
    }

    /// Searches a line with the `output` patterns.
    pub fn output(&mut self, spot: LinePosition, line: &str) {
        self.timed_output(spot, line, Stamp::ABSENT, "");
    }

    pub fn timed_output(&mut self, spot: LinePosition, line: &str, stamp: Stamp, time_text: &str) {
        let matches = self.outputs.rows(line);
        for row in matches.rows {
            self.section.last_row = spot.line;
            let mark = Occurrence { time: stamp, line: spot.line, hash: copy_hash(line) };
            let (time_text, matched, hit) = (time_text.to_owned(), matches.text.clone(), row.hit.clone());
            let quote =
                PendingQuote { spot, time_text: time_text.clone(), matched, ..PendingQuote::default() };
            let origin = self.add_fact(row, mark, 1, quote);
            if stamp.is_absent() {
                continue;
            }
            self.clock().advance(mark, mark, || None);
            if self.job.keep == Keep::Matches && self.job.sources.tables[hit.table].on_timeline {
                let event = Event { origin, line: spot.line, stamp, level: Level::Info, hits: vec![hit] };
                self.events.push(event, &time_text, line);
            }
        }
    }

    fn add_fact(&mut self, row: Row, mark: Occurrence<Stamp>, repeats: u32, quote: PendingQuote) -> u32 {
        let origin = self.origin_of(&Header::default());
        let place = self.place(origin, std::slice::from_ref(&row), true);
        let snapshot = mark.time.is_absent().then_some(self.section.block);
        let key = SeriesKey {
            place,
            hits: vec![row.hit.clone()],
            level: Level::Info,
            shape: None,
            tone: Tone::default(),
            repeats,
            snapshot,
        };
        self.collector.add(key, mark, PendingSample { quote, hits: vec![row.hit] });
        place
    }

    /// Gives the rows of a document that starts at `start`, as a part of the output at line `snapshot`. False if it has none.
    pub fn document(&mut self, start: LinePosition, snapshot: u32, text: &str, tree: &Tree) -> bool {
        let sources = self.job.sources;
        let newlines: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let spot_at = |offset: usize| LinePosition {
            line: start.line.saturating_add(newlines.partition_point(|&newline| newline < offset) as u32),
            offset: start.offset + offset,
        };
        let mut taken = rustc_hash::FxHashSet::default();
        self.section.block = snapshot;
        for (index, document) in sources.documents() {
            let source = &sources.sources[index];
            if !self.outputs.is_read_by(index) {
                continue;
            }
            for found in documents::rows(tree, document, &sources.tables[source.table], || {
                source.new_row(&sources.tables)
            }) {
                if !taken.insert((source.table, found.identity)) {
                    continue;
                }
                let spot = spot_at(found.offset);
                let mark = Occurrence { time: found.stamp, line: spot.line, hash: 0 };
                let quote =
                    PendingQuote { spot, time_text: found.time_text.clone(), ..PendingQuote::default() };
                let origin = self.add_fact(found.row, mark, found.repeats, quote);
                if let Some((message, offset)) = &found.message {
                    let (stamp, time_text, repeats) = (found.stamp, found.time_text.as_str(), found.repeats);
                    self.say(
                        &Message {
                            spot: spot_at(*offset),
                            origin,
                            stamp,
                            time_text,
                            level: None,
                            repeats,
                            message,
                            trust: Trust::Full,
                        },
                        None,
                    );
                }
            }
        }
        !taken.is_empty()
    }
}
