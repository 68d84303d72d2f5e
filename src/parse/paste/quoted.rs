//! Errors that stand inside something else: a person's sentence or Ansible's result.

use std::borrow::Cow;

use super::prose::has_program_form;
use crate::parse::fields;

/// Words with which a manual or a guess speaks of a message that need not have been seen.
const HYPOTHETICAL: [&str; 24] = [
    "if",
    "whether",
    "unless",
    "means",
    "mean",
    "indicates",
    "should",
    "might",
    "may",
    "would",
    "could",
    "can",
    "example",
    "e.g",
    "such",
    "like",
    "think",
    "thought",
    "guess",
    "mentioned",
    "mentions",
    "never",
    "no",
    "not",
];
/// Words that end a sentence which introduces output.
const INTRODUCTIONS: [&str; 7] = ["this", "following", "error", "message", "get", "with", "output"];
const MIN_WORDS: usize = 4;

/// The lines of output that `line` holds within itself.
pub fn within(line: &str) -> Vec<Cow<'_, str>> {
    let of_ansible = ansible_output(line);
    if !of_ansible.is_empty() {
        return of_ansible;
    }
    after_stray_quote(line).or_else(|| in_sentence(line)).map(Cow::Borrowed).into_iter().collect()
}

fn ansible_output(line: &str) -> Vec<Cow<'_, str>> {
    let is_result = line.contains("=> {")
        || ["\"stderr\":", "\"msg\":"].iter().any(|key| line.trim_start().starts_with(key));
    let texts = ["msg", "stdout", "stderr"]
        .into_iter()
        .filter(|_| is_result)
        .filter_map(|key| fields::get(line, key));
    texts
        .flat_map(|text| text.lines().map(|line| line.trim().to_owned().into()).collect::<Vec<_>>())
        .collect()
}

/// Someone began a quotation, and its end is on a later line or nowhere.
fn after_stray_quote(line: &str) -> Option<&str> {
    let inside = line.trim().strip_prefix(['"', '\'', '“', '`'])?;
    let is_unclosed = |mark| line.trim().starts_with(mark) && inside.matches(mark).count() % 2 == 0;
    let whole = inside
        .strip_suffix(['"', '\'', '”'])
        .or(['"', '\'', '“', '`'].into_iter().any(is_unclosed).then_some(inside));
    whole.filter(|text| is_error(text))
}

/// A whole error in backticks or after a colon, in a sentence that reports it as seen.
fn in_sentence(line: &str) -> Option<&str> {
    let in_backticks = line
        .split('`')
        .skip(1)
        .step_by(2)
        .filter(|_| line.matches('`').count().is_multiple_of(2))
        .find(|text| is_error(text));
    let introduced = || {
        let (sentence, rest) = line.split_once(": ")?;
        let is_sentence = sentence.split(' ').count() >= MIN_WORDS && !has_program_form(sentence);
        (is_sentence && INTRODUCTIONS.contains(&sentence.rsplit(' ').next()?) && is_error(rest))
            .then_some(rest)
    };
    let text = in_backticks.or_else(introduced)?;
    let (before, after) = line.split_once(text)?;
    // A clause that was closed before the quotation says nothing of it.
    let clause = before.rsplit([',', ';']).next().unwrap_or(before);
    let words = |text: &'_ str| {
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '.')
            .map(str::to_ascii_lowercase)
            .collect::<Vec<_>>()
    };
    let is_hypothetical = words(clause)
        .iter()
        .chain(&words(after))
        .chain(words(before).first())
        .any(|word| HYPOTHETICAL.contains(&word.trim_end_matches('.')));
    (!is_hypothetical && !before.contains('?') && !after.contains('?')).then_some(text.trim())
}

fn is_error(text: &str) -> bool {
    text.split_whitespace().count() >= MIN_WORDS
        && (has_program_form(text) || text.contains(": ") || text.contains(" level="))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_that_was_seen_is_heard_and_one_that_is_discussed_is_not() {
        const ERROR: &str = "open /etc/app/key.pem: permission denied";
        for (line, is_heard) in [
            (format!("Since Monday it stops with `{ERROR}` each time."), true),
            (format!("It does not start, and all I get is this: {ERROR}"), true),
            (format!("\"{ERROR}"), true),
            (format!("fatal: [web]: FAILED! => {{\"rc\": 1, \"stderr\": \"{ERROR}\"}}"), true),
            (format!("If you see `{ERROR}`, fix the owner."), false),
            (format!("What is behind `{ERROR}`?"), false),
            (format!("The line `{ERROR}` means that the key is not readable."), false),
            (format!("I do not get `{ERROR}` here."), false),
        ] {
            assert_eq!(within(&line) == [ERROR], is_heard, "{line}");
        }
    }
}
