//! Decides from its name alone whether a member is read, and how far its lines are trusted.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::layouts::{LAYOUTS, Layout};
use crate::extract::sources::Sources;
use crate::model::coverage::Skipped;
use crate::model::scan::Treatment;
use crate::parse::prompt::is_source_name;
use crate::unpack::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    NotNeeded,
    SourceOrManual,
    Binary,
    Special,
    Link,
    Unrecognised,
}

impl Skip {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NotNeeded => "no table reads this part of the bundle",
            Self::SourceOrManual => "source code or a manual, which is never evidence",
            Self::Binary => "binary data",
            Self::Special => "a device, socket or pipe",
            Self::Link => "a link that leads out of the input, which is never followed",
            Self::Unrecognised => "no log record or known output in it",
        }
    }
}

/// For each reason, how many files were skipped and the first of their paths.
#[derive(Debug, Default)]
pub struct Skips(BTreeMap<Skip, (u64, String)>);

impl Skips {
    pub fn add(&mut self, reason: Skip, path: &str) {
        let (count, example) = self.0.entry(reason).or_default();
        *count += 1;
        if *count == 1 || path < example.as_str() {
            path.clone_into(example);
        }
    }

    pub fn into_coverage(self) -> Vec<Skipped> {
        self.0
            .into_iter()
            .map(|(reason, (count, example))| Skipped { reason: reason.reason().to_owned(), count, example })
            .collect()
    }
}

pub(super) fn path_pattern(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().expect("the layouts' patterns are valid")
}

fn any_of(part: fn(&Layout) -> &'static [&'static str]) -> Regex {
    path_pattern(&LAYOUTS.iter().flat_map(part).copied().collect::<Vec<_>>().join("|"))
}

static LOGS: LazyLock<Regex> = LazyLock::new(|| any_of(|layout| layout.logs));
static OUTPUTS: LazyLock<Regex> = LazyLock::new(|| any_of(|layout| layout.outputs));
static IGNORED: LazyLock<Regex> = LazyLock::new(|| any_of(|layout| layout.ignored));
/// Records of packages, logins and requests, whose text is not the system's own complaint.
static LEDGERS: LazyLock<Regex> = LazyLock::new(|| {
    path_pattern(
        r"/var/log/(apt/|dpkg|dnf|yum|alternatives|installer/|anaconda/|unattended-|sysstat/|sa/|cloud-init|[wb]tmp|lastlog|.*audit)|journalctl_--(disk-usage|list-boots|verify)",
    )
});
static MANUALS: LazyLock<Regex> =
    LazyLock::new(|| path_pattern(r"/(docs?|man\d?|site-packages|venv|node_modules|\.git)/"));

/// The name by which tables know a member: from its bundle's top folder, with a `/` in front.
pub fn logical_name(member: &Member) -> String {
    let name = member.name();
    // Whatever holds a bundle, such as `var/tmp/`, says nothing about the files in it.
    let start =
        ["sosreport-", "inspection-report/"].iter().filter_map(|top| name.rfind(top)).max().unwrap_or(0);
    format!("/{}", &name[start..])
}

pub fn select(member: &Member, sources: &Sources) -> Result<Treatment, Skip> {
    if member.explicit {
        return Ok(Treatment::Paste);
    }
    let name = logical_name(member);
    let is = |pattern: &Regex| pattern.is_match(name.as_bytes());
    if is_source_name(&name) {
        Err(Skip::SourceOrManual)
    } else if is(&LOGS) && !is(&LEDGERS) {
        Ok(Treatment::Log)
    } else if is(&OUTPUTS) || sources.files().is_match(untailed(&name).as_bytes()) {
        Ok(Treatment::Output)
    } else if is(&IGNORED) || is(&LEDGERS) {
        Err(Skip::NotNeeded)
    } else if is(&MANUALS) {
        Err(Skip::SourceOrManual)
    } else {
        Ok(Treatment::Paste)
    }
}

/// The name of the command output that sos cut to its tail and moved.
pub fn untailed(name: &str) -> std::borrow::Cow<'_, str> {
    name.strip_suffix(".tailed")
        .map_or(name.into(), |name| name.replacen("/sos_strings/", "/sos_commands/", 1).into())
}
