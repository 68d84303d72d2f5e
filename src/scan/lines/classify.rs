//! Decides what each line is: a record, more of one, output, or a person's words.

use super::embedded::Embedded;
use super::ledger::Ledger;
use super::origins::is_same_name;
use super::partial_lines::Pieces;
use super::recorder::{Message, Recorder};
use crate::model::limits::Limit;
use crate::model::quote::head;
use crate::model::scan::{Anchor, Level, Treatment};
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::offset_in;
use crate::parse::log::marker::{self, Marker};
use crate::parse::log::{self, Header, Layer, Record, syslog};
use crate::parse::paste::heading::{self, CONTAINER_END, Heading};
use crate::parse::paste::prose;
use crate::parse::paste::wrappers::{self, Unwrapped};
use crate::parse::stack::{self, Tracebacks};
use crate::scan::job::Job;
use crate::scan::series::quoting::{LinePosition, Written};
use crate::scan::tables::log_matcher::Trust;

const MAX_HEADING: usize = 120;

/// The record that a line without a header would continue.
struct Open<'a> {
    spot: LinePosition,
    /// Its message, if that stands in the text as it reads.
    written: Option<&'a str>,
    /// It gave a row or is a warning.
    is_kept: bool,
    origin: u32,
    stamp: Stamp,
    time_text: String,
    /// Otherwise the start of its message.
    decoded: String,
    has_program_header: bool,
    is_debug: bool,
    in_panic: bool,
    /// Lines without a header of their own have followed it.
    is_continued: bool,
    after_blank: bool,
}

pub struct Lines<'a> {
    job: Job<'a>,
    pub text: &'a str,
    pub unwrapped: Option<&'a Unwrapped<'a>>,
    pub recorder: Recorder<'a>,
    open: Option<Open<'a>>,
    pub tracebacks: Tracebacks,
    pub pieces: Pieces,
    pub embedded: Embedded,
    ledger: Ledger,
    boot_marker: Option<(LinePosition, &'a str)>,
    /// The host of the record before, unless a marker came between.
    previous_host: Option<String>,
    /// The lines before this offset are the rest of a folded message.
    pub folded_end: usize,
}

impl<'a> Lines<'a> {
    pub fn new(job: Job<'a>, text: &'a str, written: Written<'a>) -> Self {
        Self {
            job,
            text,
            unwrapped: None,
            recorder: Recorder::new(job, written),
            open: None,
            tracebacks: Tracebacks::default(),
            pieces: Pieces::default(),
            embedded: Embedded::default(),
            ledger: Ledger::default(),
            boot_marker: None,
            previous_host: None,
            folded_end: 0,
        }
    }

    pub fn line(&mut self, spot: LinePosition, whole: &'a str, scratch: &mut String) {
        let line = head(whole, self.job.limits.max_line as usize);
        if self.job.treatment == Treatment::Ledger {
            return self.ledger.line(spot, line, &mut self.recorder);
        }
        if self.embedded.covers(spot) {
            return self.recorder.output(spot, line);
        }
        if let Some(output) = self.unwrapped.and_then(|_| wrappers::after_doubtful_time(line)) {
            self.recorder.output(spot, output);
        }
        let is_whole = |header: &&Header| match (self.job.treatment, header.layer) {
            (Treatment::Paste, _) => true,
            // Only a person cuts the time off a syslog line. In a bundle it is a fragment, whose host is a fragment too.
            (_, Layer::System) => !header.stamp.is_absent(),
            // A table can open its rows with a time, even one that is still to come.
            (Treatment::Output, Layer::Bare) => self.recorder.section.heading.is_log,
            _ => true,
        };
        match log::read_header(line).as_ref().filter(is_whole) {
            Some(header) if !line.ends_with(['`', '*']) => self.headed(spot, header, scratch),
            _ if self.job.treatment == Treatment::Paste => self.pasted(spot, line, scratch),
            Some(header) => self.headed(spot, header, scratch),
            None => self.headerless(spot, line),
        }
        if line.len() < whole.len() && !self.embedded.covers(spot) {
            self.note_long_line();
        }
        // A container's log may lack its last newline.
        if self.recorder.section.heading.is_log && line.ends_with(" ====") && line.contains(CONTAINER_END) {
            self.enter(Heading::default(), spot);
        }
    }

    pub fn note_long_line(&mut self) {
        self.recorder.problem(self.job.limits.exceeded(Limit::Line, "the length of a line"));
    }

    pub fn enter(&mut self, heading: Heading, spot: LinePosition) {
        self.recorder.enter(heading, spot.line);
        (self.open, self.previous_host, self.tracebacks) = (None, None, Tracebacks::default());
    }

    pub fn headed(&mut self, spot: LinePosition, header: &Header, scratch: &mut String) {
        if self.recorder.section.shows_source {
            return;
        }
        if !self.pieces.is_piece(header) {
            self.record(spot, &log::read_within(header, scratch));
        } else if let Some(line) = self.pieces.add(spot, header, self.job.limits.max_line as usize, scratch) {
            self.record(line.spot, &log::read_within(&line.header(), scratch));
        }
    }

    pub fn record(&mut self, spot: LinePosition, record: &Record) {
        let header = &record.header;
        let message = header.rest;
        let is_bare = header.layer == Layer::Bare
            && !record.has_program_header
            && self.job.treatment == Treatment::Paste;
        if is_bare && prose::is_prose(message) {
            return self.recorder.prose(message);
        }
        // A runtime prefixes every line of a traceback, and the lines still belong to the record above.
        let continues = |open: &Open| {
            let is_stack =
                || self.tracebacks.is_open() || stack::is_stack_line(message) || stack::is_go_panic(message);
            open.in_panic
                || (open.has_program_header && is_stack() && (open.is_continued || !message.is_empty()))
        };
        if header.layer == Layer::Runtime
            && !record.has_program_header
            && self.open.as_ref().is_some_and(continues)
        {
            return self.continuation(spot, message, Trust::Full);
        }
        let origin = self.recorder.origin_of(header);
        let said = Message {
            spot,
            origin,
            stamp: header.stamp,
            time_text: header.time_text,
            level: header.level,
            repeats: header.repeats,
            message,
            trust: Trust::Full,
        };
        if let Some((spot, message)) = self.boot_marker.take() {
            self.recorder.say(&Message { spot, message, level: None, ..said }, None);
        }
        let same_host = self.previous_host.as_ref().is_some_and(|host| is_same_name(host, header.host));
        self.recorder.open_record(
            &said,
            record,
            same_host && header.layer == Layer::System && self.job.treatment != Treatment::Output,
        );
        if !same_host {
            self.previous_host = Some(header.host.to_owned());
        }
        let audit = || {
            Some((header.stamp, syslog::audit_time(message).filter(|_| header.stamp.form() == Form::NoYear)?))
        };
        if let Some((partial, full)) = record.anchor.or_else(audit) {
            self.recorder.clock().add_anchor(Anchor { line: spot.line, partial, full });
        }
        let exception = if record.holds_lines {
            let heading = message.lines().next().unwrap_or_default();
            message.lines().filter_map(|line| self.tracebacks.feed(line, || heading)).last()
        } else {
            self.tracebacks.feed(message, || "")
        };
        let series = self.recorder.say(&said, exception);
        if series.is_some_and(|series| self.recorder.is_exit(series)) {
            self.keep_open_record(&said);
        }
        self.reopen(&said, record.has_program_header, series.is_some());
    }

    /// The record before an exit may be the reason, whatever its level.
    fn keep_open_record(&mut self, exit: &Message) {
        if let Some(open) = self.open.as_ref().filter(|open| !open.is_kept && open.origin != exit.origin) {
            let Open { spot, origin, stamp, .. } = *open;
            self.recorder.keep_before_exit(&Message {
                spot,
                origin,
                stamp,
                time_text: &open.time_text,
                message: open.written.unwrap_or(&open.decoded),
                ..*exit
            });
        }
    }

    /// Reuses the buffers of the record before, since this runs for every record.
    fn reopen(&mut self, said: &Message, has_program_header: bool, is_kept: bool) {
        let (mut time_text, mut decoded) =
            self.open.take().map(|open| (open.time_text, open.decoded)).unwrap_or_default();
        said.time_text.clone_into(&mut time_text);
        let written =
            offset_in(self.text, said.message).map(|start| &self.text[start..][..said.message.len()]);
        if written.is_none() {
            head(said.message, MAX_HEADING).clone_into(&mut decoded);
        }
        let in_panic = stack::is_go_panic(said.message);
        self.open = Some(Open {
            spot: said.spot,
            written,
            is_kept,
            origin: said.origin,
            stamp: said.stamp,
            time_text,
            decoded,
            has_program_header,
            is_debug: said.level == Some(Level::Debug),
            in_panic,
            is_continued: false,
            after_blank: false,
        });
    }

    fn continuation(&mut self, spot: LinePosition, message: &str, trust: Trust) {
        let Some(open) = &mut self.open else { return };
        (open.after_blank, open.is_continued) = (false, true);
        open.in_panic = stack::is_go_panic(message) || (open.in_panic && stack::is_stack_line(message));
        let exception =
            self.tracebacks.feed(message, || head(open.written.unwrap_or(&open.decoded), MAX_HEADING));
        self.recorder.extend_record(message);
        if !self.tracebacks.is_open() {
            let said = Message {
                spot,
                origin: open.origin,
                stamp: open.stamp,
                time_text: &open.time_text,
                // What a debug record dumps is no warning. In a paste, the lines below it may be anyone's.
                level: (open.is_debug && trust != Trust::Bare && !open.in_panic && exception.is_none())
                    .then_some(Level::Debug),
                repeats: 0,
                message: message.trim_start(),
                trust,
            };
            self.recorder.say(&said, exception);
        }
    }

    pub fn headerless(&mut self, spot: LinePosition, line: &'a str) {
        if let Some(heading) = heading::banner(line) {
            return self.enter(heading, spot);
        }
        if let Some(marker) = marker::read(line) {
            return self.marker(spot, line, marker);
        }
        let section = &self.recorder.section;
        if section.shows_source {
            return;
        }
        let is_log = self.job.treatment == Treatment::Log || section.heading.is_log;
        if line.trim().is_empty() {
            return self.blank(spot, is_log);
        }
        if !is_log {
            let below = self.text.get(spot.offset..).unwrap_or_default();
            if let Some(unit) = heading::unit_heading(line).or_else(|| heading::unit_of_result(below)) {
                let Heading { command, model, .. } = section.heading.clone();
                return self
                    .enter(Heading { command, model, unit: unit.to_owned(), ..Heading::default() }, spot);
            }
            if !section.heading.unit.is_empty() && heading::opens_juju_status(line) {
                self.enter(Heading::default(), spot);
            }
            let start = LinePosition { offset: offset_in(self.text, line).unwrap_or(spot.offset), ..spot };
            if self.embedded.try_at(start, line, self.text, &mut self.recorder) {
                self.open = None;
                return self.recorder.output(spot, line);
            }
        }
        self.plain(spot, line, is_log);
    }

    fn marker(&mut self, spot: LinePosition, line: &'a str, marker: Marker) {
        match marker {
            Marker::Dateline(dateline) => self.recorder.clock().dateline = Some(dateline),
            Marker::Boot => self.boot_marker = Some((spot, line)),
            Marker::Filler => return,
        }
        (self.open, self.previous_host) = (None, None);
    }

    fn blank(&mut self, spot: LinePosition, is_log: bool) {
        if let Some(open) = &mut self.open {
            open.after_blank = true;
        }
        if !is_log {
            self.recorder.output(spot, "");
            self.recorder.section.blank(spot.line);
            self.previous_host = None;
        }
    }

    /// A line with no header and no structure: more of the record above, a program's output, or prose.
    fn plain(&mut self, spot: LinePosition, line: &str, is_log: bool) {
        let is_paste = self.job.treatment == Treatment::Paste;
        let is_stack = self.tracebacks.is_open() || stack::is_stack_line(line) || stack::is_go_panic(line);
        let is_framed = self.recorder.section.is_trusted()
            || is_stack
            || self.job.name.ends_with(".log")
            || self.unwrapped.is_some_and(|text| text.is_printed(spot.offset));
        let trust = match (is_log, is_paste && is_framed) {
            (true, _) => Trust::Full,
            (false, true) => Trust::Framed,
            (false, false) => Trust::Bare,
        };
        if !is_log {
            self.recorder.output(spot, line);
        }
        if is_paste && trust == Trust::Bare {
            self.recorder.prose(line);
        }
        if self.open.as_ref().is_some_and(|open| is_log || is_stack || !open.after_blank) {
            // Right below a record, a line that holds quoted data is the rest of a dump.
            let is_dump = trust == Trust::Bare && is_paste && (line.starts_with('}') || line.contains("{\""));
            return self.continuation(spot, line, if is_dump { Trust::Framed } else { trust });
        }
        self.unowned(spot, line, trust);
    }

    /// The lines that follow do not continue the last record.
    pub fn close_record(&mut self) {
        self.open = None;
    }

    /// A message that belongs to no record.
    pub fn unowned(&mut self, spot: LinePosition, line: &str, trust: Trust) {
        self.open = None;
        let exception = self.tracebacks.feed(line, || "");
        if !self.tracebacks.is_open() {
            let origin = self.recorder.origin_of(&Header::default());
            let said = Message {
                spot,
                origin,
                stamp: Stamp::ABSENT,
                time_text: "",
                level: None,
                repeats: 0,
                message: line.trim_start(),
                trust,
            };
            self.recorder.say(&said, exception);
        }
    }
}
