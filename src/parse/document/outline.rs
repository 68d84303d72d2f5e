//! Follows where JSON and YAML documents start and end by the look of their lines, without parsing them.

use memchr::memchr;

use super::json::opens_json;
use super::yaml::is_yaml_line;

/// Enough of a line to tell what it is.
const HEAD_LEN: usize = 64;

/// Its calls must be given one growing text.
#[derive(Debug, Default)]
pub struct Outline {
    /// Where the first line that has not been looked at starts.
    next_line: usize,
    /// The start of the document that the last line is in.
    open: Option<usize>,
    /// Where the first document ended.
    first_end: Option<usize>,
    /// The last line leaves a list open, whose elements may follow unindented.
    awaits_element: bool,
}

fn head(line: &[u8]) -> &str {
    line[..line.len().min(HEAD_LEN)].utf8_chunks().next().map_or("", |start| start.valid())
}

fn opens(line: &str) -> bool {
    opens_json(line) || line.starts_with("apiVersion:") || line.trim_end() == "model:"
}

impl Outline {
    /// The outline of the text after a cut, which `is_inside` a document or not.
    pub fn after_cut(&self, is_inside: bool) -> Self {
        Self {
            open: is_inside.then_some(0),
            awaits_element: is_inside && self.awaits_element,
            ..Self::default()
        }
    }

    /// The start of the document that is still open at the end of `text`.
    pub fn open_document(&mut self, text: &[u8]) -> Option<usize> {
        self.follow(text);
        // A document can be one line.
        self.open.or(opens(head(&text[self.next_line..])).then_some(self.next_line))
    }

    /// Where the first document of `text` ends, if it does.
    pub fn end_of_document(&mut self, text: &[u8]) -> Option<usize> {
        self.follow(text);
        self.first_end
    }

    fn follow(&mut self, text: &[u8]) {
        while let Some(newline) = memchr(b'\n', &text[self.next_line..]) {
            let (start, line) = (self.next_line, &text[self.next_line..=self.next_line + newline]);
            self.next_line += line.len();
            if self.open.is_none() || !self.continues(line) {
                self.first_end = self.first_end.or(self.open.map(|_| start));
                self.open =
                    (matches!(line[0], b'{' | b'[' | b'a' | b'm') && opens(head(line))).then_some(start);
            }
            self.awaits_element = matches!(line.trim_ascii_end().last(), Some(b',' | b'['));
        }
    }

    fn continues(&self, line: &[u8]) -> bool {
        match line[0] {
            b' ' | b'\t' | b'\r' | b'\n' | b'"' | b'}' | b']' => true,
            b'{' | b'[' => self.awaits_element,
            _ => !opens(head(line)) && is_yaml_line(head(line)),
        }
    }
}
