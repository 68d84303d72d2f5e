//! Decides from its name alone whether a member is read, and how far its lines are trusted.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use regex::bytes::{RegexSet, RegexSetBuilder};

use super::skips::Skip;
use crate::model::scan::Treatment;
use crate::parse::paste::source_code::is_source_name;
use crate::resolve::layouts::{LAYOUTS, Layout};
use crate::scan::tables::sources::Sources;
use crate::unpack::Member;

/// What a name can say of a member, in the order of `NAMES`.
#[derive(Clone, Copy)]
enum Kind {
    Log,
    Output,
    Ignored,
    GuestConsole,
    PackageLog,
    /// Records of installations, logins and requests, whose text is not the system's own complaint.
    Bookkeeping,
    Manual,
    /// A log that a person put in a folder of the ticket, which only by chance has a name that is skipped.
    FiledLog,
}

/// One pass over a name tells all its kinds. A sosreport has tens of thousands.
static NAMES: LazyLock<RegexSet> = LazyLock::new(|| {
    let any_of = |part: fn(&Layout) -> &'static [&'static str]| {
        LAYOUTS.iter().flat_map(part).copied().collect::<Vec<_>>().join("|")
    };
    let bookkeeping = in_var_log(&[
        "alternatives|unattended-|cloud-init|[wb]tmp|lastlog",
        "(installer|anaconda|sysstat|sa|audit)[/.]",
        r"([^/]+/)?([\w-]*[_.-])?audit(-\d{4}-[\dT.-]+)?\.(log|json)",
    ]);
    let patterns = [
        any_of(|layout| layout.logs),
        any_of(|layout| layout.outputs),
        any_of(|layout| layout.ignored),
        r"[/.](lxd|lxc|incus|libvirt|nova|multipassd?)[/.](.*[/._-])?(console|serial\d*)\.log".to_owned(),
        in_var_log(&["apt[/.]", "dpkg", "dnf", "yum"]),
        format!("{bookkeeping}|journalctl_--(disk-usage|list-boots|verify)"),
        r"/(docs?|man\d?|site-packages|venv|node_modules|\.git)/".to_owned(),
        r"^(/[^/]+)?/(boot|docs?|etc|lib|proc|sys|usr)/[^/]+\.log$".to_owned(),
    ];
    RegexSetBuilder::new(patterns).unicode(false).build().expect("the patterns of names are valid")
});
static TOPS: LazyLock<Vec<Finder>> =
    LazyLock::new(|| LAYOUTS.iter().filter_map(|layout| layout.top.map(Finder::new)).collect());

/// sos writes dots for slashes in the name of a file that it cut to its tail.
fn in_var_log(names: &[&str]) -> String {
    format!("/var[/.]log[/.]({})", names.join("|"))
}

/// A member's name from its bundle's top folder, with a `/` in front.
fn logical_name(member: &Member) -> String {
    let whole = [member.folder.as_deref().unwrap_or_default(), "/", member.name()].concat();
    // Whatever holds a bundle, such as `var/tmp/`, says nothing about the files in it.
    let top = TOPS.iter().filter_map(|top| top.find_iter(whole.as_bytes()).last()).max();
    ["/", top.map_or(member.name(), |start| &whole[start..])].concat()
}

/// Whether the file at `path` says how its ticket was solved.
pub fn is_resolution(path: &str) -> bool {
    path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case("resolution.md"))
}

pub fn select(member: &Member, sources: &Sources) -> Result<Treatment, Skip> {
    if is_resolution(member.name()) {
        return Err(Skip::Resolution);
    }
    if member.explicit {
        return Ok(Treatment::Paste);
    }
    let name = logical_name(member);
    let kinds = NAMES.matches(name.as_bytes());
    let is = |kind: Kind| kinds.matched(kind as usize);
    let is_named_by_table = || sources.files.is_match(&untailed(&name));
    if is_source_name(&name) {
        Err(Skip::SourceOrManual)
    } else if is(Kind::GuestConsole) {
        Err(Skip::GuestConsole)
    } else if is(Kind::PackageLog) {
        is_named_by_table().then_some(Treatment::Ledger).ok_or(Skip::NotNeeded)
    } else if is(Kind::Log) && !is(Kind::Bookkeeping) {
        Ok(Treatment::Log)
    } else if is(Kind::Output) || is_named_by_table() {
        Ok(Treatment::Output)
    } else if is(Kind::FiledLog) {
        Ok(Treatment::Paste)
    } else if is(Kind::Ignored) || is(Kind::Bookkeeping) {
        Err(Skip::NotNeeded)
    } else if is(Kind::Manual) {
        Err(Skip::SourceOrManual)
    } else {
        Ok(Treatment::Paste)
    }
}

/// The name by which tables know a member.
pub fn table_name(member: &Member) -> String {
    if member.explicit { member.name().to_owned() } else { untailed(&logical_name(member)).into_owned() }
}

/// The name of the command output that sos cut to its tail and moved.
fn untailed(name: &str) -> std::borrow::Cow<'_, str> {
    name.strip_suffix(".tailed")
        .map_or(name.into(), |name| name.replacen("/sos_strings/", "/sos_commands/", 1).into())
}
