//! Blanks what tells two hosts apart without making them behave differently: names, addresses and ids.
//!
//! Unlike `parse::phrase`, it keeps numbers, ports and networks, since a setting can differ in just those.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::side::Side;
use crate::model::case::short_name;

const BLANK: &str = "#";

/// UUIDs, MAC addresses, hashes, Juju's numbers and the revision in a snap's path.
static IDS: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"[\da-f]{8}(-|\\x2d)[\da-f]{4}((-|\\x2d)[\da-f]{4}){2}(-|\\x2d)[\da-f]{12}",
        r"\b([\da-f]{2}:){5}[\da-f]{2}\b",
        r"\b(?<hash>[\da-f]{12,})\b",
        r"(?<kept>\b(machine|lxd|unit-[a-z][a-z\d-]*?)-|/snap/[\w-]+/)(x?\d+|current)\b",
    ];
    Regex::new(&format!("(?i-u){}", forms.join("|"))).expect("the pattern of ids is valid")
});

static ADDRESSES: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"(?i-u)(?<address>\b\d{1,3}(\.\d{1,3}){3}\b|[\da-f]*:[\da-f]*:[\da-f:]*)(/(?<prefix>\d{1,3})\b)?";
    Regex::new(pattern).expect("the pattern of addresses is valid")
});

pub struct Identities {
    /// Longest first, so that a name is not blanked inside a longer one.
    names: Vec<String>,
}

impl Identities {
    pub fn of(sides: [&Side; 2]) -> Self {
        let whole = sides.into_iter().flat_map(|side| side.database.case.host_names());
        let with_short = whole.flat_map(|name| [name, short_name(name)]);
        let is_a_name = |name: &&str| *name != "localhost" && name.contains(char::is_alphabetic);
        let mut names: Vec<String> = with_short.filter(is_a_name).map(str::to_ascii_lowercase).collect();
        names.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        names.dedup();
        Self { names }
    }

    pub fn blank(&self, text: &str) -> String {
        let text = self.names.iter().fold(text.to_owned(), |text, name| without_word(text, name));
        if !text.contains(|letter: char| letter.is_ascii_digit() || letter == '/') {
            return text;
        }
        let text = IDS.replace_all(&text, |found: &Captures| match found.name("hash") {
            Some(number) if !number.as_str().contains(char::is_alphabetic) => number.as_str().to_owned(),
            _ => format!("{}{BLANK}", found.name("kept").map_or("", |kept| kept.as_str())),
        });
        let address =
            |found: &Captures| if names_a_host(found) { BLANK.to_owned() } else { found[0].to_owned() };
        ADDRESSES.replace_all(&text, address).into_owned()
    }
}

/// Loopback, the wildcard and a network's range mean the same on every host, so they stay.
fn names_a_host(found: &Captures) -> bool {
    let prefix = found.name("prefix").and_then(|prefix| prefix.as_str().parse::<u32>().ok());
    let is_network =
        |address: Ipv4Addr| prefix.is_some_and(|prefix| prefix < 32 && address.to_bits() << prefix == 0);
    match found["address"].parse::<IpAddr>() {
        Ok(address) if address.is_loopback() || address.is_unspecified() => false,
        Ok(IpAddr::V4(address)) => !is_network(address),
        Ok(IpAddr::V6(_)) => !(prefix.is_some() && found["address"].ends_with("::")),
        Err(_) => false,
    }
}

fn without_word(mut text: String, word: &str) -> String {
    let lower_case = text.to_ascii_lowercase();
    let joins = |letter: Option<char>| letter.is_some_and(char::is_alphanumeric);
    for (start, _) in lower_case.rmatch_indices(word) {
        let end = start + word.len();
        if !joins(lower_case[..start].chars().next_back()) && !joins(lower_case[end..].chars().next()) {
            text.replace_range(start..end, BLANK);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_names_a_host_is_blanked() {
        let identities = Identities { names: vec!["oak".to_owned()] };
        for (text, blanked) in [
            ("https://192.0.2.7:2380,https://[2001:db8::7]:2380", "https://#:2380,https://[#]:2380"),
            ("Oak=https://oak:2380 cloak", "#=https://#:2380 cloak"),
            ("root=UUID=0c7e6f0a-3b1d-4c55-9a7e-1f2d3c4b5a69", "root=UUID=#"),
            ("jujud-machine-12-lxd-3 unit-ceph-osd-4", "jujud-machine-#-lxd-# unit-ceph-osd-#"),
            ("/var/snap/microk8s/7449/args", "/var/snap/microk8s/#/args"),
            ("192.0.2.7/24", "#"),
        ] {
            assert_eq!(identities.blank(text), blanked);
        }
        for kept in [
            "127.0.0.1:2380",
            "0.0.0.0",
            "[::1]:80",
            "10.1.0.0/16",
            "fd01::/64",
            "18446744073692774399",
            "00:10:00",
        ] {
            assert_eq!(identities.blank(kept), kept);
        }
    }
}
