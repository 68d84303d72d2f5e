//! Network addresses.

use std::net::IpAddr;

use super::names::is_number;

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
