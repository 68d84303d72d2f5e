//! Cuts a message into the parts that every occurrence of it has, and those that differ between hosts and days.

use std::collections::BTreeSet;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use regex::Regex;

use crate::model::case::short_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Spaces and punctuation.
    Gap,
    Word,
    /// It seems to name a thing of this site, such as a pod or a user.
    Name,
    Host,
    /// An IP or MAC address, or anything with a port or line number.
    Address,
    Number,
    /// Generated, such as a hash or the name of a replica.
    Id,
    /// The name of a month, day or zone.
    Calendar,
    /// The mark that stands for a secret.
    Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x-u)
        \[REDACTED\]
        | \[[0-9a-fA-F]*:[0-9a-fA-F:.]+(%\w+)?\](:\d+)?
        | \b[0-9a-fA-F]{1,4}(:[0-9a-fA-F]{0,4}){1,6}:[0-9a-fA-F]{1,4}\b
        | \w([\w.-]*\w)?(:\d+(\.\d+)?Z?\b)*";
    Regex::new(pattern).expect("the pattern is valid")
});

const CALENDAR: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec January February March April June July \
    August September October November December Mon Tue Wed Thu Fri Sat Sun Monday Tuesday Wednesday Thursday \
    Friday Saturday Sunday AM PM UTC GMT BST CET CEST EET EEST MSK IST JST KST HKT SGT AEST AEDT NZST NZDT EST EDT \
    CST CDT MST MDT PST PDT";
/// Words with digits in them that are the same everywhere.
const TECHNICAL: &str = "x509 k8s microk8s k3s k8sd rke2 ipv4 ipv6 ip6tables s3 ec2 http2 ext4 v1 v2 v3 python3 \
    sqlite3 sha1 sha256 md5 base64 utf8 x86_64 amd64 arm64 oauth2 psycopg2 urllib3 boto3 cgroup2 nfs4";
const DOMAINS: &str = "com org net io edu gov info biz dev cloud local internal lan corp home example test invalid \
    localdomain svc maas lxd arpa intra private";
const SHORT_EXTENSIONS: &str = "py go sh so db js ts rs rb pl md gz xz ko cc";
/// What follows one of these is a name, whatever it looks like.
const NAMING: &str = "lookup host hostname node user";
const NEVER_NAMES: &str = "is not has was does in to of on for and with name status address info lease found failed \
    error network key path unreachable down";
/// After one of these, a word with a hyphen is a name.
const POINTING: &str = "to from on at for with of peer member server pod unit model cluster namespace";
const NAMED_IN_PATHS: &str = "home Users namespaces nodes pods leases";
/// The number after one of these says what went wrong.
const CODED: &str = "status code errno signal http";
/// The value of one of these keys is more of the message.
const WORDY_KEYS: &str = "err error msg message reason desc";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The names of a case's hosts, in lower case.
#[derive(Debug, Default)]
pub struct Hosts(BTreeSet<String>);

impl Hosts {
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| short_name(name.as_ref()).to_ascii_lowercase());
        Self(names.filter(|name| name.contains(char::is_alphabetic) && name != "localhost").collect())
    }

    /// Also in a longer name, such as that of a static pod.
    fn are_in(&self, word: &str) -> bool {
        const MAX_PARTS: usize = 12;
        let word = word.to_ascii_lowercase();
        let cuts = || word.match_indices(['-', '_', '.']).map(|(at, _)| at).take(MAX_PARTS);
        let mut starts = std::iter::once(0).chain(cuts().map(|at| at + 1));
        starts.any(|start| {
            cuts().chain([word.len()]).any(|end| end > start && self.0.contains(&word[start..end]))
        })
    }
}

/// The parts of `message`, which joined give it back.
pub fn parts<'a>(message: &'a str, hosts: &Hosts) -> Vec<Part<'a>> {
    let (mut parts, mut end, mut previous) = (Vec::new(), 0, "");
    for found in TOKEN.find_iter(message) {
        let (token, gap) = (found.as_str(), &message[end..found.start()]);
        let around = Around { previous, gap, after: &message[found.end()..] };
        parts.extend((!gap.is_empty()).then_some(Part { kind: Kind::Gap, text: gap }));
        match kind_of(token, &around, hosts) {
            // Only the numbers of `libssl.so.3` or `syslog.2.gz` vary.
            Kind::Id if token.contains('.') => {
                for (index, text) in token.split('.').enumerate() {
                    parts.extend((index > 0).then_some(Part { kind: Kind::Gap, text: "." }));
                    parts.push(Part { kind: generated(text).unwrap_or(Kind::Word), text });
                }
            }
            kind => parts.push(Part { kind, text: token }),
        }
        (end, previous) = (found.end(), token);
    }
    parts.extend((end < message.len()).then(|| Part { kind: Kind::Gap, text: &message[end..] }));
    parts
}

struct Around<'a> {
    previous: &'a str,
    /// Between the previous token and this one.
    gap: &'a str,
    after: &'a str,
}

impl Around<'_> {
    fn follows(&self, list: &str, gaps: &[&str]) -> bool {
        gaps.contains(&self.gap) && is_among(list, &self.previous.to_ascii_lowercase())
    }

    fn marks_name(&self, token: &str) -> bool {
        let is_quoted = self.gap.ends_with('"') && self.after.starts_with('"');
        let is_value = matches!(self.gap, "=" | "=\"") && !is_among(WORDY_KEYS, self.previous);
        let in_path = self.gap.ends_with('/');
        // `namespace/pod` and `unit/0`
        let is_pair = (self.gap.ends_with('"') || token.contains('-')) && self.after.starts_with('/');
        let is_lettered = token.rsplit_once('-').is_some_and(|(_, last)| last.len() == 1);
        match in_path {
            true => self.gap == "/" && is_among(NAMED_IN_PATHS, self.previous),
            false => {
                is_quoted
                    || is_value
                    || is_pair
                    || is_lettered
                    || self.after.starts_with('@')
                    || (self.follows(NAMING, &[" ", " '"]) && !is_among(NEVER_NAMES, token))
                    || (self.follows(POINTING, &[" ", " '"]) && token.contains('-'))
            }
        }
    }
}

fn kind_of(token: &str, around: &Around, hosts: &Hosts) -> Kind {
    let is_flag = around.gap.ends_with("--");
    let is_code = token.len() <= 3
        && token.parse::<u16>().is_ok()
        && around.follows(CODED, &[" ", ": ", "=", " -", "=-"]);
    let is_in_url = around.gap.ends_with("://") || around.gap == "@";
    match token {
        "[REDACTED]" => Kind::Secret,
        _ if is_code || (is_flag && generated(token).is_none()) => Kind::Word,
        _ if token.contains(':')
            || token.parse::<Ipv4Addr>().is_ok()
            || token.parse::<Ipv6Addr>().is_ok() =>
        {
            Kind::Address
        }
        _ if is_among(CALENDAR, token) => Kind::Calendar,
        _ if is_in_url || hosts.are_in(token) || (!around.gap.ends_with('/') && is_domain(token)) => {
            Kind::Host
        }
        _ => generated(token).unwrap_or(if around.marks_name(token) { Kind::Name } else { Kind::Word }),
    }
}

fn is_domain(token: &str) -> bool {
    // The groups of the Kubernetes API are written as domains.
    token.rsplit_once('.').filter(|_| !token.ends_with("k8s.io")).is_some_and(|(_, last)| {
        let is_country = last.len() == 2 && last.bytes().all(|byte| byte.is_ascii_lowercase());
        is_among(DOMAINS, last) || (is_country && !is_among(SHORT_EXTENSIONS, last))
    })
}

fn generated(token: &str) -> Option<Kind> {
    let has_digit = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    let is_technical = |text: &str| is_among(TECHNICAL, &text.to_ascii_lowercase());
    let is_made = |piece: &str| {
        let is_hash = piece.len() >= 8 && piece.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_class = piece.ends_with("Error") || piece.ends_with("Exception");
        is_hash || (has_digit(piece) && !is_technical(piece) && !is_class)
    };
    // Kubernetes leaves the vowels out of the suffixes that it makes up.
    let has_suffix = token.rsplit_once('-').is_some_and(|(_, last)| {
        last.len() == 5 && last != "https" && last.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz".contains(&byte))
    });
    let is_temporary = token.len() == 11 && token.starts_with("tmp");
    let is_quantity = token.starts_with(|letter: char| letter.is_ascii_digit())
        && !token.trim_end_matches(char::is_alphabetic).ends_with('.')
        && token
            .trim_end_matches(char::is_alphabetic)
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.');
    match token {
        _ if is_technical(token) => None,
        _ if is_quantity => Some(Kind::Number),
        _ => (has_suffix || is_temporary || token.split(['-', '_', '.']).any(is_made)).then_some(Kind::Id),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(message: &str) -> String {
        let parts = parts(message, &Hosts::new(["Alpha.example.org"]));
        assert_eq!(parts.iter().map(|part| part.text).collect::<String>(), message);
        Vec::from_iter(parts.iter().filter(|part| part.kind == Kind::Word).map(|part| part.text)).join(" ")
    }

    #[test]
    fn hosts_addresses_dates_ids_and_line_numbers_are_no_words() {
        for (message, expected) in [
            ("etcd-alpha lost db.corp.example, [fe80::1]:53 and fd00::be:ef", "lost and"),
            ("Get \"https://vault/v1/sys\": dial tcp 10.0.0.1:443", "Get https v1 sys dial tcp"),
            ("expired on Tue Mar 4 10:00:00 CET 2025 (raft.go:81)", "expired on"),
            ("pod coredns-wgmrgwfxm-xczjt of 8e9e05c52164694d took 1.5s", "pod of took"),
            ("{ID:1df818194e3a8c32 Peer:df818194e3a8c321} in 12.json", "ID Peer in json"),
            ("lookup beta: secret \"keys\" for db-primary", "lookup secret for"),
        ] {
            assert_eq!(words(message), expected);
        }
    }

    #[test]
    fn flags_paths_and_codes_are_words() {
        let message = "--pod-cidr: read-only /etc/app/x509.conf libssl.so.3 é exit status 137";
        assert_eq!(words(message), "pod-cidr read-only etc app x509.conf libssl so exit status 137");
    }
}
