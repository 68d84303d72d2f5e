//! A message that YAML, or a tool, folded over several lines.

pub struct Folded {
    pub message: String,
    /// Where its first word stands, and where its last line ends.
    pub start: usize,
    pub end: usize,
}

/// The one that `text` starts with.
pub fn read(text: &str) -> Option<Folded> {
    const KEYS: [&str; 5] = ["message", "msg", "stderr", "error", "lastError"];
    const MAX_LINES: usize = 30;
    let mut lines = text.split_inclusive('\n');
    let first = lines.next()?;
    let indent = first.len() - first.trim_start_matches([' ', '-']).len();
    let (key, value) = first[indent..].split_once(": ").filter(|(key, _)| KEYS.contains(key))?;
    // snap wraps its errors in the same way, and there the word is a part of the message.
    let value =
        if key == "error" && indent == 0 && value.starts_with(char::is_alphabetic) { first } else { value };
    let is_deeper = |line: &&str| !line.trim().is_empty() && line.len() - line.trim_start().len() > indent;
    let rest: Vec<&str> = lines.take_while(is_deeper).take(MAX_LINES).collect();
    if rest.is_empty() || value.starts_with('|') {
        return None;
    }
    let opening = Some(value).filter(|value| !value.starts_with('>'));
    let message = opening.iter().chain(&rest).map(|line| line.trim()).collect::<Vec<_>>().join(" ");
    Some(Folded {
        message: message.trim_matches(['\'', '"']).replace("''", "'"),
        start: if opening.is_some() { 0 } else { first.len() },
        end: first.len() + rest.iter().map(|line| line.len()).sum::<usize>(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folded_yaml_is_one_message() {
        let text = "  message: 'cannot pull\n    the image'\n  reason: x\n";
        let found = read(text).unwrap();
        assert_eq!((found.message.as_str(), &text[found.end..]), ("cannot pull the image", "  reason: x\n"));
    }
}
