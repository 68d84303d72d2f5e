//! The flags that set limits.

use clap::Args;

use super::global::Global;
use super::values::{size, size_text};
use crate::model::limits::Limits;
use crate::pack::load::RuleSet;
use crate::pipeline::Pipeline;

pub const HEADING: &str = "Limits (sizes take K, M or G)";

#[derive(Args, Debug)]
#[command(next_help_heading = HEADING)]
pub struct LimitArgs {
    /// Archives and compressed layers inside one another
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_depth, value_parser = clap::value_parser!(u64).range(..=200), hide_short_help = true)]
    max_depth: u64,
    /// Bytes unpacked from one input file
    #[arg(long, value_name = "SIZE", default_value = size_text(Limits::default().max_bytes), value_parser = size, hide_short_help = true)]
    max_bytes: u64,
    /// Members of one input file
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_members, value_parser = size, hide_short_help = true)]
    max_members: u64,
    /// Members of one input file that are read rather than skipped
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_files, value_parser = size, hide_short_help = true)]
    max_files: u64,
    /// Lines of one member
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_lines, value_parser = clap::value_parser!(u64).range(1..=4_000_000_000), hide_short_help = true)]
    max_lines: u64,
    /// Lines of one member that are held, because they match a table or are warnings
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_rows, value_parser = size, hide_short_help = true)]
    max_rows: u64,
    /// Distinct combinations of values and place among the held lines of one member
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_distinct, value_parser = size, hide_short_help = true)]
    max_distinct: u64,
    /// Bytes of one line that are searched
    #[arg(long, value_name = "SIZE", default_value = size_text(Limits::default().max_line), value_parser = size, hide_short_help = true)]
    max_line: u64,
    /// Memory that one xz or zstd decoder may ask for
    #[arg(long, value_name = "SIZE", default_value = size_text(Limits::default().max_decoder_memory), value_parser = size, hide_short_help = true)]
    max_decoder_memory: u64,
    /// Bytes held at once of a nested zip, a mail, a journal's messages or a document's tree
    #[arg(long, value_name = "SIZE", default_value = size_text(Limits::default().max_buffer), value_parser = size, hide_short_help = true)]
    max_buffer: u64,
    /// Nesting within a JSON or YAML document
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_document_depth, value_parser = clap::value_parser!(u64).range(..=2000), hide_short_help = true)]
    max_document_depth: u64,
}

impl LimitArgs {
    pub fn pipeline<'a>(&self, rules: &'a RuleSet, global: &Global) -> Pipeline<'a> {
        Pipeline { limits: self.limits(), reveal_secrets: global.no_redact, ..Pipeline::new(rules) }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            max_depth: self.max_depth,
            max_bytes: self.max_bytes,
            max_members: self.max_members,
            max_files: self.max_files,
            max_distinct: self.max_distinct,
            max_lines: self.max_lines,
            max_rows: self.max_rows,
            max_line: self.max_line,
            max_decoder_memory: self.max_decoder_memory,
            max_buffer: self.max_buffer,
            max_document_depth: self.max_document_depth,
        }
    }
}
