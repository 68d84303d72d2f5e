//! The lines that only a paste has: fences, prompts, and output inside a person's text.

use super::classify::Lines;
use crate::parse::log::{self, Header, Layer};
use crate::parse::paste::decoration::{self, Undecorated};
use crate::parse::paste::heading::{self, Heading};
use crate::parse::paste::prose::has_program_form;
use crate::parse::paste::{folded, prompt, quoted};
use crate::scan::series::quoting::LinePosition;
use crate::scan::tables::log_matcher::Trust;

impl<'a> Lines<'a> {
    pub fn pasted(&mut self, spot: LinePosition, line: &'a str, scratch: &mut String) {
        let found = decoration::undecorate(line);
        if found.fence_before {
            self.toggle_fence(spot);
        }
        let section = &self.recorder.section;
        let opens_pods_log = !section.heading.pod.is_empty() && spot.line - section.first_line <= 2;
        if opens_pods_log && heading::is_refusal_of_logs(found.text) {
            self.enter(Heading { pod: String::new(), ..section.heading.clone() }, spot);
        }
        let header = log::read_header(found.text).or_else(|| {
            let is_sure = |header: &Header| {
                header.layer != Layer::Bare
                    && (!header.stamp.is_absent()
                        || header.layer == Layer::System
                        || header.rest.starts_with('{'))
            };
            decoration::without_prefixes(found.text).find_map(|text| log::read_header(text).filter(is_sure))
        });
        match header {
            Some(header) => self.headed(spot, &header, scratch),
            None if found.fence_before && found.text.is_empty() => {}
            None if self.recorder.continue_command(found.text, spot.line) => {}
            None => match prompt::prompt(found.text) {
                Some(heading) => self.enter(heading, spot),
                None => self.unheaded_paste(spot, &found, scratch),
            },
        }
        if found.fence_after {
            self.toggle_fence(spot);
        }
    }

    /// A line can hold output within itself, which is then read in its place.
    fn unheaded_paste(&mut self, spot: LinePosition, found: &Undecorated<'a>, scratch: &mut String) {
        let is_output = !self.recorder.section.shows_source && !self.tracebacks.is_open();
        let below = self.text.get(spot.offset..).unwrap_or_default();
        if spot.offset < self.folded_end {
            return self.recorder.output(spot, found.text);
        }
        if let Some(folded) = folded::read(below).filter(|_| is_output) {
            self.folded_end = spot.offset + folded.end;
            self.recorder.output(spot, found.text);
            let start = LinePosition {
                line: spot.line + u32::from(folded.start > 0),
                offset: spot.offset + folded.start,
            };
            return self.printed(start, &folded.message, scratch);
        }
        // What a program printed quotes other things than errors.
        let is_own = has_program_form(found.text) && !found.text.contains("=> {");
        let mut inner = if is_output && !is_own { quoted::within(found.text) } else { Vec::new() };
        inner.extend(
            (found.is_code && inner.is_empty() && has_program_form(found.text)).then_some(found.text.into()),
        );
        if inner.is_empty() {
            return self.headerless(spot, found.text);
        }
        self.recorder.prose(found.text);
        self.recorder.output(spot, found.text);
        inner.iter().for_each(|line| self.printed(spot, line, scratch));
        self.close_record();
    }

    fn printed(&mut self, spot: LinePosition, line: &str, scratch: &mut String) {
        match log::read_header(line) {
            Some(header) => self.headed(spot, &header, scratch),
            None => self.unowned(spot, line, Trust::Framed),
        }
    }

    fn toggle_fence(&mut self, spot: LinePosition) {
        let section = &mut self.recorder.section;
        section.fenced = !section.fenced;
        // People put a command in one fence, or before it, and its output in the next.
        let awaits_output = !section.heading.command.is_empty()
            && spot.line - section.first_line <= 1 + 3 * u32::from(section.fenced);
        if !awaits_output {
            self.enter(Heading::default(), spot);
        }
    }
}
