//! Timeline events as text, JSON lines or CSV.

use std::io::{self, Write};

use super::csv;
use super::style::{CYAN, DIM, paint};
use crate::model::time::Basis;
use crate::parse::fields;
use crate::report::mask::Masked;
use crate::report::views::timeline::Line;
use crate::util::json_lines;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Jsonl,
    Csv,
}

const CSV_HEADER: [&str; 10] =
    ["time", "time_text", "time_basis", "node", "kind", "message", "fields", "count", "path", "line"];

pub struct Writer<'a> {
    out: &'a mut dyn Write,
    format: Format,
    node_width: usize,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write, format: Format, node_width: usize) -> io::Result<Self> {
        if format == Format::Csv {
            out.write_all(&csv::line(CSV_HEADER)?)?;
        }
        Ok(Self { out, format, node_width })
    }

    pub fn write(&mut self, line: &Masked<Line>) -> io::Result<()> {
        match self.format {
            Format::Text => self.text(line),
            Format::Jsonl => json_lines::write(self.out, line),
            Format::Csv => self.csv(line),
        }
    }

    fn csv(&mut self, line: &Line) -> io::Result<()> {
        let cells: [&str; CSV_HEADER.len()] = [
            line.time.as_deref().unwrap_or_default(),
            &line.time_text,
            &serde_json::to_string(&line.time_basis)?.replace('"', ""),
            line.node.as_ref().map_or("", |node| node),
            &line.kind,
            &line.message,
            &serde_json::to_string(&line.fields)?,
            &line.count.to_string(),
            &line.path,
            &line.line.to_string(),
        ];
        self.out.write_all(&csv::line(cells)?)
    }

    fn text(&mut self, line: &Line) -> io::Result<()> {
        let node = line.lane.trim_start_matches("the host of ");
        let time = line
            .time
            .as_ref()
            .map_or(line.time_text.clone(), |time| format!("{}Z", time.get(..23).unwrap_or(time)));
        let doubt = if line.time_basis == Basis::Assumed { '?' } else { ' ' };
        let mut message = fields::gist(&line.message).trim_end().replace('\n', " ⏎ ");
        for name in ["program", "pod", "unit"] {
            let speaker = line.fields.get(name).and_then(|speaker| speaker.as_str());
            // Juju's agent wrote every line of its log that names no other program.
            if let Some(speaker) = speaker.filter(|&speaker| speaker != node && speaker != "juju") {
                message = format!("{speaker}: {message}");
            }
        }
        // A structured line's own fields say who and where.
        let shown = line.fields.iter().filter(|(name, _)| {
            line.message.starts_with('{') && !["unit", "pod", "program"].contains(&name.as_str())
        });
        let shown =
            shown.map(|(name, value)| (name, value.as_str().map_or(value.to_string(), str::to_owned)));
        let extra: String = shown
            .filter(|(_, value)| !message.contains(value))
            .map(|(name, value)| format!(" {name}={}", value.replace('\n', " ")))
            .collect();
        let count = if line.count > 1 { format!(" (x{})", line.count) } else { String::new() };
        let (kind, width) = (paint(CYAN, &format!("{:<20}", line.kind)), self.node_width);
        writeln!(
            self.out,
            "{time:<24}{doubt} {node:<width$}  {kind} {message}{}",
            paint(DIM, &(extra + &count))
        )
    }
}
