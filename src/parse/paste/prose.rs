//! Tells what a program printed from what a person wrote, for lines that have no log header.

/// Words of a person talking. Programs say "you", so that is not among them.
const PERSONAL_WORDS: [&str; 46] = [
    "i",
    "i'm",
    "i've",
    "i'd",
    "i’m",
    "i’ve",
    "we",
    "we're",
    "we've",
    "we’re",
    "we’ve",
    "my",
    "our",
    "me",
    "anyone",
    "someone",
    "somebody",
    "thanks",
    "hello",
    "think",
    "thought",
    "guess",
    "maybe",
    "saw",
    "seeing",
    "noticed",
    "wonder",
    "means",
    "says",
    "said",
    "mentions",
    "mentioned",
    "yesterday",
    "usually",
    "sometimes",
    "someone's",
    "nobody",
    "suspect",
    "suspected",
    "colleague",
    "customer",
    "apparently",
    "googled",
    "grepped",
    "indicates",
    "appeared",
];

/// The words outside quotes, where a program would have put text that it was given.
fn own_words(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').step_by(2).flat_map(str::split_whitespace)
}

/// A logger puts `[811]` after the time, and no person does.
fn opens_with_process_id(line: &str) -> bool {
    let inside = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    inside.is_some_and(|(number, _)| number.len() > 1 && number.parse::<u32>().is_ok())
}

pub fn is_prose(line: &str) -> bool {
    if opens_with_process_id(line) {
        return false;
    }
    let is_personal = |word: &str| {
        let word = word.trim_end_matches([',', '.', '!', '?']);
        word.len() <= 10 && PERSONAL_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    // A lone `I` is also a level and a process state, so it needs a lower-case word after it.
    let mut words = own_words(line).peekable();
    while let Some(word) = words.next() {
        let in_sentence = word.len() > 1
            || words.peek().is_some_and(|next| next.bytes().all(|byte| byte.is_ascii_lowercase()));
        if in_sentence && is_personal(word) {
            return true;
        }
    }
    false
}

/// Whether the line starts as programs' messages do: `Error: …`, `[preflight] …`, `modprobe: …`, `failed to …`.
pub fn has_program_form(line: &str) -> bool {
    const OPENINGS: [&str; 16] = [
        "error",
        "fatal",
        "panic",
        "failed ",
        "unable to ",
        "cannot ",
        "could not ",
        "warning",
        "the error was",
        "the connection to the server",
        "rpc error",
        "err=",
        "get \"",
        "post \"",
        "dial ",
        "internal error",
    ];
    // Java prints each cause of an exception as it does the exception.
    let line = line.trim_start().trim_start_matches("Caused by: ");
    let opens_with =
        |opening: &&str| line.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    let first = line.split(' ').next().unwrap_or_default();
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-/".contains(&byte))
    };
    let is_program = first.strip_suffix(':').is_some_and(|name| {
        is_name(name)
            && (name.starts_with(|first: char| !first.is_ascii_uppercase())
                || name.ends_with("Error")
                || name.ends_with("Exception"))
    });
    let is_place_in_file = first.trim_end_matches(':').rsplit_once(':').is_some_and(|(path, number)| {
        path.starts_with('/') && is_name(path) && number.parse::<u32>().is_ok()
    });
    let is_bracketed = line.starts_with('[') && !line.contains("](");
    is_program || is_place_in_file || is_bracketed || OPENINGS.iter().any(opens_with) || is_failed_task(line)
}

/// snapd and Pebble list their failed tasks as `- Download snap "x" (why)`. Other list items are a person's.
pub fn is_failed_task(line: &str) -> bool {
    let task = line.trim().strip_prefix("- ").filter(|task| task.starts_with(char::is_uppercase));
    task.and_then(|task| task.split_once(" ("))
        .is_some_and(|(what, why)| what.contains('"') && (why.ends_with(')') || why.contains("\":")))
}

/// Whether a match at `span` of a line that stands bare in a ticket is the line's own message and not a quotation.
pub fn is_own_message(line: &str, span: std::ops::Range<usize>) -> bool {
    let (before, after) = (line.get(..span.start).unwrap_or(line), line.get(span.end..).unwrap_or(""));
    if before.matches('`').count() % 2 == 1 {
        return false;
    }
    // Go chains its errors with colons, and a sentence of several plain words does not.
    let plain_words = |text: &str| {
        text.split_whitespace().filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic())).count()
    };
    let sentence_follows =
        line.trim_end().ends_with(['.', '?', '!']) && plain_words(after) >= 3 && !after.contains(':');
    if has_program_form(line) {
        let is_tagged = ["[", "ERROR "].iter().any(|tag| line.trim_start().starts_with(tag));
        return line.contains(": ") || is_tagged || !sentence_follows;
    }
    let starts_as_message =
        line.trim_start().starts_with(|first: char| first.is_ascii_lowercase() || first.is_ascii_digit());
    let in_error_chain = starts_as_message
        && before.contains(": ")
        && before.matches('"').count() % 2 == 0
        && line.matches(": ").count() >= 2;
    (before.trim().is_empty() || in_error_chain) && !sentence_follows
}
