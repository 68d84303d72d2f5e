//! Message shapes: what warnings have in common once their variable parts are masked.

use std::ops::Range;

use crate::model::quote::{CUT, head};
use crate::model::scan::Level;
use crate::parse::cursor::alphanumeric_or;
use crate::parse::paste::prose;
use crate::parse::{fields, stack};

const MAX_SHAPE: usize = 200;
const MAX_SEARCHED: usize = 2000;

/// Stands for the shapes of a file that came after its cap.
pub const OTHER_SHAPES: &str = "(other messages, too varied to tell apart)";

/// Words with digits in them that are not variable.
const FIXED_WORDS: [&str; 12] =
    ["x509", "k8s", "microk8s", "k3s", "k8sd", "ipv4", "ipv6", "s3", "http2", "ext4", "v1", "v2"];

const IN_WORD: [bool; 256] = alphanumeric_or(b"-_");
const IS_PLAIN: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        table[byte as usize] = !matches!(byte, b'0'..=b'9' | b'=' | b'\\');
        byte += 1;
    }
    table
};

/// A generated name, such as a pod's, is variable as a whole if any part of it is.
fn is_variable(word: &[u8]) -> bool {
    let has_digit = |part: &[u8]| part.iter().any(u8::is_ascii_digit);
    let is_fixed = |part: &[u8]| {
        !has_digit(part) || FIXED_WORDS.iter().any(|fixed| fixed.as_bytes().eq_ignore_ascii_case(part))
    };
    has_digit(word)
        && (word[0].is_ascii_digit() || !word.split(|byte| matches!(byte, b'-' | b'_')).all(is_fixed))
}

pub fn of(message: &str) -> String {
    let gist = fields::gist(head(message, MAX_SEARCHED));
    let mut rest = gist.trim();
    let mut shape = String::with_capacity(MAX_SHAPE + 16);
    while !rest.is_empty() && shape.len() < MAX_SHAPE {
        let plain;
        (plain, rest) =
            rest.split_at(plain_len(rest.as_bytes(), MAX_SHAPE - shape.len() - 1, shape.ends_with(' ')));
        shape.push_str(plain);
        let len = rest.bytes().position(|byte| !IN_WORD[usize::from(byte)]);
        let (word, after) = rest.split_at(len.unwrap_or(rest.len()));
        if is_variable(word.as_bytes()) {
            // The parts of an address, a time or a UUID become one mark.
            match shape.strip_suffix(['.', ':', '/', ',']).filter(|start| start.ends_with('#')) {
                Some(start) => shape.truncate(start.len()),
                None => shape.push('#'),
            }
        } else {
            shape.push_str(word);
        }
        rest = after;
        // The fields of a structured line name the object; only its error says what went wrong.
        if let Some(value) =
            rest.strip_prefix("=\"").filter(|_| !matches!(word, "err" | "error" | "msg" | "message"))
        {
            shape.push_str("=#");
            rest = value.get(fields::quoted(value).len() + 1..).unwrap_or_default();
        } else if let Some(letter) = rest.chars().next() {
            match letter {
                '\\' => {}
                _ if letter.is_whitespace() && shape.ends_with(' ') => {}
                _ => shape.push(if letter.is_whitespace() { ' ' } else { letter }),
            }
            rest = &rest[letter.len_utf8()..];
        }
    }
    if !rest.is_empty() {
        shape.push(CUT);
    }
    shape
}

/// How many bytes of whole words, at most `room`, go into a shape as they are. Copying them at once is much quicker.
fn plain_len(text: &[u8], room: usize, mut after_space: bool) -> usize {
    let mut word_start = 0;
    for (index, &byte) in text.iter().enumerate().take(room) {
        if !IS_PLAIN[usize::from(byte)] | (after_space & (byte == b' ')) {
            break;
        }
        after_space = byte == b' ';
        word_start = if IN_WORD[usize::from(byte)] { word_start } else { index + 1 };
    }
    word_start
}

pub const TROUBLE_WORDS: [&str; 20] = [
    "error",
    "failed",
    "failure",
    "fatal",
    "cannot ",
    "could not ",
    "couldn't ",
    "unable to ",
    "refused",
    "denied",
    "timed out",
    "not found",
    "no such ",
    "rejected",
    "invalid ",
    "segfault",
    "out of memory",
    "too many ",
    "exceeded",
    "no space",
];

/// Whether the trouble word at `span` stands alone. `ignore_errors`, `--failed` and `/error.log` are names.
pub fn is_complaint(message: &str, span: Range<usize>) -> bool {
    let bytes = message.as_bytes();
    let joins = |byte: Option<&u8>| byte.is_some_and(|byte| b"_-/=".contains(byte));
    let (before, after) = (span.start.checked_sub(1).and_then(|index| bytes.get(index)), bytes.get(span.end));
    span.end <= MAX_SEARCHED && !joins(before) && !joins(after) && !matches!(after, Some(b's' | b'S'))
}

/// Whether a line that a command printed turns something down. These words are too common in logs to count there.
pub fn is_refusal(message: &str) -> bool {
    const WORDS: [&str; 18] = [
        "unknown ",
        "unexpected",
        "missing ",
        "not defined",
        "undefined ",
        "unavailable",
        "timeout ",
        "no route",
        "refusing",
        "not permitted",
        "not supported",
        "not allowed",
        "already exists",
        "can't ",
        "is not a ",
        "must be ",
        "requires ",
        "forbidden",
    ];
    let lower_case = head(message, MAX_SEARCHED).to_ascii_lowercase();
    // The rows of a table have such words as their values.
    prose::is_failed_task(message)
        || (!message.contains("   ") && WORDS.iter().any(|word| lower_case.contains(word)))
}

/// The level of a line that states none.
pub fn guess_level(message: &str, complains: bool) -> Level {
    match complains && !stack::is_stack_line(message) {
        _ if stack::is_go_panic(message) => Level::Fatal,
        true => Level::Warning,
        false => Level::Info,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_names_addresses_and_times_are_masked_whole() {
        let line = "x509: pod coredns-6f9b2-xczjt_kube-system on 10.0.0.1:443 at 2024-01-02T03:04:05Z via k8s-dqlite";
        assert_eq!(of(line), "x509: pod # on # at # via k8s-dqlite");
    }

    #[test]
    fn a_name_with_a_trouble_word_in_it_is_no_complaint() {
        assert!(is_complaint("Mount FAILED for /data", 6..12));
        assert!(!is_complaint("reading /var/log/error.log", 17..22));
        assert!(!is_complaint("0 errors", 2..7));
        assert!(!is_complaint("| ERRORS |", 2..7));
    }
}
