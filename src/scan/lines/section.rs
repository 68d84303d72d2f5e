//! The part of a file that a line is in: under which prompt, inside a fence or not.

use crate::model::quote::head;
use crate::model::scan::{MAX_NAME, Origin};
use crate::parse::log::Header;
use crate::parse::names::{self, Agent};
use crate::parse::paste::heading::Heading;
use crate::parse::paste::prompt;
use crate::parse::paste::source_code;

const MAX_COMMAND: usize = 2000;
const MAX_COMMAND_LINES: u32 = 30;

#[derive(Debug, Default)]
pub struct Section {
    pub heading: Heading,
    pub first_line: u32,
    /// The first line of the current run of output, which is one snapshot.
    pub block: u32,
    /// The last line that gave a row of output, and the last blank one.
    pub last_row: u32,
    last_blank: u32,
    pub fenced: bool,
    /// No blank line has come since the heading, so this is surely still its output.
    pub unbroken: bool,
    pub shows_source: bool,
}

impl Section {
    pub fn open(&mut self, heading: Heading, line: u32) {
        let shows_source = source_code::prints_source(&heading.command);
        *self = Self {
            unbroken: heading != Heading::default(),
            heading,
            first_line: line,
            block: line,
            last_row: 0,
            last_blank: line,
            fenced: self.fenced,
            shows_source,
        };
    }

    /// A blank line ends an output, unless the paste has one after each row, as mail programs leave it.
    pub fn blank(&mut self, line: u32) {
        let is_double_spaced = self.last_row == line - 1 && line - self.last_blank <= 2;
        if !is_double_spaced {
            self.block = line;
        }
        (self.unbroken, self.last_blank) = (false, line);
    }

    /// Takes `text` as more of an unfinished command, if it is that.
    pub fn continue_command(&mut self, text: &str, line: u32) -> bool {
        let command = &self.heading.command;
        let goes_on = self.unbroken
            && line - self.first_line < MAX_COMMAND_LINES
            && command.len() < MAX_COMMAND
            && prompt::is_unfinished(command);
        if goes_on {
            self.heading = prompt::for_command(
                &format!("{} {}", command.trim_end_matches('\\'), text.trim()),
                &self.heading.host,
            );
        }
        goes_on
    }

    /// Whether a line here was surely printed by a program.
    pub fn is_trusted(&self) -> bool {
        self.fenced || self.unbroken || self.heading.is_log
    }

    /// Where a line of this section belongs, given what its own header says.
    pub fn origin(&self, header: &Header) -> Origin {
        let heading = &self.heading;
        let either = |own: &str, inherited: &str| {
            head(if own.is_empty() { inherited } else { own }, MAX_NAME).to_owned()
        };
        let mut origin = Origin {
            host: either(header.host, &heading.host),
            model: either(header.model, &heading.model),
            machine: heading.machine.clone(),
            unit: names::unit_named(&either(header.unit, &heading.unit)),
            pod: either("", &heading.pod),
            program: either(header.program, &heading.program),
            service: either(header.service, ""),
            boot: either(header.boot, ""),
            command: head(&heading.command, MAX_COMMAND).to_owned(),
            remote: !header.agent.is_empty() || !heading.unit.is_empty() || !heading.machine.is_empty(),
            section: self.first_line,
        };
        if !header.agent.is_empty() {
            // A debug-log is about its agents, wherever it was printed.
            origin.host.clear();
            match Agent::from_tag(head(header.agent, MAX_NAME)) {
                Some(Agent::Unit(unit)) => (origin.unit, origin.machine) = (unit, String::new()),
                Some(Agent::Machine(machine)) => {
                    (origin.machine, origin.unit) = (machine, names::unit_named(header.unit))
                }
                Some(Agent::Other(tag)) => origin.host = tag,
                None => {}
            }
        }
        origin
    }
}
