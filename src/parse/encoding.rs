//! A member's bytes as text, whatever they are encoded in.

use std::borrow::Cow;

use crate::model::quote::CUT;

/// How many bytes `Encoding::of` should see.
pub const SNIFF_LEN: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16(&'static encoding_rs::Encoding),
    Binary,
}

impl Encoding {
    pub fn of(head: &[u8]) -> Self {
        let blank_at = |parity: usize| {
            head.len() >= 16
                && head[..16].iter().enumerate().all(|(index, &byte)| (byte == 0) == (index % 2 == parity))
        };
        if head.starts_with(&[0xff, 0xfe]) || blank_at(1) {
            return Self::Utf16(encoding_rs::UTF_16LE);
        }
        if head.starts_with(&[0xfe, 0xff]) || blank_at(0) {
            return Self::Utf16(encoding_rs::UTF_16BE);
        }
        // A crash leaves a log with a few long runs of NULs; binary data has many short ones.
        let nul_runs = head.windows(2).filter(|pair| pair[0] == 0 && pair[1] != 0).count();
        let controls = head.iter().filter(|&&byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
        if nul_runs + controls > 4 + head.len() / 50 { Self::Binary } else { Self::Utf8 }
    }
}

/// Bytes as text, without colour codes, NUL runs or a byte-order mark. Lines keep their numbers.
pub fn plain_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(bytes);
    if memchr::memchr2(0x1b, 0, bytes).is_none() {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(at) = memchr::memchr2(0x1b, 0, rest.as_bytes()) {
        plain.push_str(&rest[..at]);
        rest = &rest[at..];
        let parameters = rest
            .strip_prefix("\x1b[")
            .map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
        if let Some(after) = parameters.and_then(|code| code.strip_prefix(|c: char| c.is_ascii_alphabetic()))
        {
            rest = after;
            continue;
        }
        rest = rest[1..].trim_start_matches('\0');
        if !plain.is_empty() && !plain.ends_with('\n') {
            plain.push(CUT);
        }
    }
    plain.push_str(rest);
    plain.into()
}
