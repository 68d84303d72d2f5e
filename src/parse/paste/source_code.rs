//! Source code and manuals, which may quote the very messages that rules look for.

const CODE_MARKS: [&str; 18] = [
    "Errorf(\"",
    "Sprintf(\"",
    "Printf(\"",
    "errors.New(\"",
    "Fatalf(\"",
    "Panicf(\"",
    "Warningf(\"",
    "Infof(\"",
    ".Warn(\"",
    ".Info(\"",
    ".Error(\"",
    ".Fatal(\"",
    "InfoS(\"",
    "ErrorS(",
    "logger.",
    "logging.",
    "raise ",
    " := ",
];

const CODE_OPENINGS: [&str; 13] = [
    "//",
    "# ",
    "echo ",
    "grep ",
    "if [",
    "return ",
    "print(",
    "assert ",
    "assert.",
    "assert_",
    "self.assert",
    "expect(",
    "def ",
];

pub fn is_code(line: &str) -> bool {
    let line = line.trim_start();
    // Juju names `logger.go` as the source of all that a hook prints.
    let may_be_call = || line.contains(['(', '=']) && !line.contains(" logger.go:");
    CODE_OPENINGS.iter().any(|opening| line.starts_with(opening))
        || (may_be_call() && CODE_MARKS.iter().any(|mark| line.contains(mark)))
}

/// Whether the command prints source code or a manual.
pub fn prints_source(command: &str) -> bool {
    let is_viewer = |word: &str| matches!(word, "cat" | "less" | "head" | "tail" | "sed" | "grep" | "bat");
    let mut words = command.split_whitespace().skip_while(|&word| word == "sudo");
    match words.next() {
        Some("man" | "git" | "diff") => true,
        Some(first) if is_viewer(first) => words.any(is_source_name),
        _ => false,
    }
}

pub fn is_source_name(name: &str) -> bool {
    const EXTENSIONS: [&str; 24] = [
        "c", "cc", "cpp", "css", "go", "h", "html", "j2", "java", "js", "patch", "diff", "pl", "py", "pyc",
        "rb", "rs", "rst", "sh", "tmpl", "ts", "whl", "charm", "adoc",
    ];
    let base = name.rsplit('/').next().unwrap_or(name);
    base.starts_with("README")
        || base.starts_with("CHANGELOG")
        || base.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&end))
}
