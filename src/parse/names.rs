//! Juju's names for its agents, and network addresses.

use std::net::IpAddr;

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_app(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}

/// `k8s/0`.
pub fn is_unit(name: &str) -> bool {
    name.split_once('/').is_some_and(|(app, number)| is_app(app) && is_number(number))
}

/// `2` or `2/lxd/5`.
pub fn is_machine(name: &str) -> bool {
    name.split('/')
        .enumerate()
        .all(|(index, part)| if index % 2 == 0 { is_number(part) } else { matches!(part, "lxd" | "kvm") })
}

/// `db-k8s-2`, as in a tag or a pod's name, to `db-k8s/2`.
pub fn unit_of(hyphenated: &str) -> Option<String> {
    let (app, number) = hyphenated.rsplit_once('-')?;
    (is_app(app) && is_number(number)).then(|| format!("{app}/{number}"))
}

/// A unit's name, from its name or its tag.
pub fn unit_named(name: &str) -> String {
    name.strip_prefix("unit-").and_then(unit_of).unwrap_or_else(|| name.to_owned())
}

#[derive(Debug, PartialEq, Eq)]
pub enum Agent {
    Unit(String),
    Machine(String),
    /// A controller, model or application agent, which has only its tag.
    Other(String),
}

impl Agent {
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split_once('-')? {
            ("unit", rest) => unit_of(rest).map(Self::Unit),
            ("machine", rest) => Some(rest.replace('-', "/")).filter(|id| is_machine(id)).map(Self::Machine),
            _ => Some(Self::Other(tag.to_owned())),
        }
    }
}

/// The host and port of a URL, a `host:port` or a bare address. Of a list of URLs, the first.
pub fn host_and_port(address: &str) -> (&str, Option<u16>) {
    let authority = address.split_once("://").map_or(address, |(_, rest)| rest);
    let authority = authority.split(['/', ',', '?']).next().unwrap_or_default();
    let authority = authority.rsplit_once('@').map_or(authority, |(_, rest)| rest);
    if authority.parse::<IpAddr>().is_ok() {
        return (authority, None);
    }
    let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| is_number(port)) {
        Some((host, port)) => (host, port.parse().ok()),
        None => (authority, None),
    };
    // A hand-redacted `[server-ip]` keeps its brackets.
    let bracketed = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    (bracketed.filter(|inner| inner.parse::<IpAddr>().is_ok()).unwrap_or(host), port)
}

pub fn ip_of(address: &str) -> Option<IpAddr> {
    host_and_port(address).0.parse().ok()
}

pub fn is_loopback(address: &str) -> bool {
    let host = host_and_port(address).0;
    matches!(host, "localhost" | "localhost.localdomain" | "ip6-localhost")
        || ip_of(host).is_some_and(|ip| ip.is_loopback())
}
