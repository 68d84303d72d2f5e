//! Python tracebacks and Go panics, which span lines.

use std::sync::LazyLock;

use memchr::memchr;
use memchr::memmem::Finder;

use crate::model::quote::head;
use crate::util::words::indent;

const MAX_TEXT: usize = 400;

/// Whether `message` belongs to a stack trace rather than saying something of its own.
pub fn is_stack_line(message: &str) -> bool {
    const OPENINGS: [&str; 7] = [
        "Traceback (most recent",
        "During handling of the above",
        "The above exception was",
        "goroutine ",
        "created by ",
        "stack trace:",
        "[signal ",
    ];
    let Some(first) = message.bytes().next() else { return true };
    if first == b'\t' || message.starts_with("  ") || message.starts_with("#011") {
        return true;
    }
    let word = || &message[..memchr(b' ', message.as_bytes()).unwrap_or(message.len())];
    let is_go_frame = (message.ends_with(')') && word().contains('.') && word().contains('('))
        || (first == b'/' && word().contains(".go:"));
    is_go_frame
        || OPENINGS.iter().any(|opening| opening.as_bytes()[0] == first && message.starts_with(opening))
}

pub fn is_go_panic(message: &str) -> bool {
    message.starts_with("panic: ") || message.starts_with("fatal error: ")
}

/// Whether `line` is a Go panic or a Java exception, whose frames stand below it.
pub fn has_frames_below(line: &str) -> bool {
    static SIGNS: LazyLock<[Finder; 2]> = LazyLock::new(|| ["panic: ", "java."].map(Finder::new));
    let [panic, java] = SIGNS.each_ref().map(|sign| sign.find(line.as_bytes()).is_some());
    panic || (java && line.contains("Exception"))
}

/// The innermost function outside the runtime, among the lines below a Go panic or a Java exception.
pub fn own_frame(below: &[String]) -> Option<String> {
    const RAISERS: [&str; 4] = ["Panic", "Logger", "assert", "Assert"];
    const RUNTIMES: [&str; 7] = ["runtime.", "runtime/", "go.uber.org/zap", "log.", "java.", "jdk.", "sun."];
    let go = below.iter().skip_while(|line| !line.contains("goroutine "));
    let java = below.iter().take_while(|line| line.contains("at ") && line.contains(".java:"));
    let mut functions = go.chain(java).filter_map(|line| {
        let (call, _) = line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        call.rsplit([' ', '\t']).next().filter(|function| function.contains('.'))
    });
    let is_own = |function: &&str| {
        !RUNTIMES.iter().any(|runtime| function.starts_with(runtime))
            && !RAISERS.iter().any(|raiser| function.contains(raiser))
    };
    Some(functions.find(is_own)?.rsplit('/').next()?.to_owned())
}

/// The frame `src/charm.py:58 in main` as `charm.py in main`, which holds wherever and whenever it is installed.
pub fn without_line(frame: &str) -> String {
    let (place, function) = frame.rsplit_once(" in ").unwrap_or((frame, ""));
    let file = place.rsplit(['/', '\\']).next().and_then(|file| file.split(':').next()).unwrap_or_default();
    format!("{file} in {function}")
}

#[derive(Debug, PartialEq, Eq)]
pub struct Exception {
    pub name: String,
    pub message: String,
    pub frame: String,
    pub own_frame: String,
    pub heading: String,
}

/// Follows the messages of a log and recognises each exception as its line passes.
#[derive(Debug, Default)]
pub struct Tracebacks {
    open: bool,
    /// How far the whole traceback is indented.
    margin: usize,
    heading: String,
    frame: String,
    own_frame: String,
}

impl Tracebacks {
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// `heading` gives the message of the record that this line continues.
    pub fn feed<'a>(&mut self, message: &str, heading: impl FnOnce() -> &'a str) -> Option<Exception> {
        if !self.open {
            if message
                .trim_end()
                .strip_suffix(':')
                .is_some_and(|text| text.ends_with("Traceback (most recent call last)"))
            {
                let heading = head(heading(), MAX_TEXT).to_owned();
                *self = Self { open: true, margin: indent(message), heading, ..Self::default() };
            }
            return None;
        }
        let message = &message[indent(message).min(self.margin)..];
        if let Some(frame) = message.trim_start().strip_prefix("File \"") {
            self.push_frame(frame);
            return None;
        }
        if message.is_empty() || message.starts_with([' ', '\t']) || message.starts_with("...") {
            return None;
        }
        let (name, text) = message.split_once(": ").unwrap_or((message.trim_end_matches(':'), ""));
        let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_');
        // A few old modules name theirs in lower case, such as `socket.gaierror`.
        let is_class = name.contains(|letter: char| letter.is_ascii_uppercase())
            || (name.contains('.') && (name.ends_with("error") || name.ends_with("timeout")));
        // A ticket may have lost the indentation of the source lines.
        if !is_name || !is_class {
            self.open = !self.frame.is_empty() && message.contains(['(', '=']);
            return None;
        }
        let Self { heading, frame, own_frame, .. } = std::mem::take(self);
        Some(Exception {
            name: name.to_owned(),
            message: head(text.trim_end(), MAX_TEXT).to_owned(),
            frame,
            own_frame,
            heading,
        })
    }

    /// `/path/src/charm.py", line 58, in main` becomes `src/charm.py:58 in main`.
    fn push_frame(&mut self, text: &str) {
        let Some((path, rest)) = text.split_once("\", line ") else { return };
        let short = path.rsplit_once("/charm/").map_or(path, |(_, inside)| inside).trim_start_matches("./");
        self.frame =
            head(&format!("{short}:{}", rest.trim_end().replacen(", in ", " in ", 1)), MAX_TEXT).to_owned();
        if !["venv/", "-packages/", "/usr/lib/"].iter().any(|library| path.contains(library)) {
            self.own_frame.clone_from(&self.frame);
        }
    }
}
