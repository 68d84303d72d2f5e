//! Bounds on what one input may cost.

const MIB: u64 = 1 << 20;

/// Limits on hostile or broken input, set well above real bundles.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Archives and compressed layers inside one another.
    pub max_depth: u64,
    /// Bytes unpacked from one input file.
    pub max_bytes: u64,
    /// Members of one input file.
    pub max_members: u64,
    /// Bytes of one line that are searched.
    pub max_line: u64,
    /// Memory that one xz or zstd decoder may ask for.
    pub max_decoder_memory: u64,
    /// Bytes held at once of a nested zip, a binary journal's messages, or a JSON or YAML document.
    pub max_buffer: u64,
    /// Nesting within a JSON or YAML document.
    pub max_document_depth: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_depth: 12,
            max_bytes: 32 * 1024 * MIB,
            max_members: 1_000_000,
            max_line: MIB,
            max_decoder_memory: 160 * MIB,
            max_buffer: 128 * MIB,
            max_document_depth: 100,
        }
    }
}

/// The message for a limit that was passed, naming the flag that raises it.
pub fn over_limit(what: &str, limit: u64, flag: &str) -> String {
    format!("{what} is over the limit of {limit}; raise it with --{flag}")
}
