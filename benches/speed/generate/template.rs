//! Fills the `<slots>` of a line with a time and with values from a seed.

use std::io::{self, Write};

use fastrand::Rng;

const APPS: [&str; 12] = [
    "coredns",
    "metrics-server",
    "ingress",
    "billing",
    "catalog",
    "checkout",
    "search",
    "mailer",
    "gateway",
    "ledger",
    "reports",
    "scheduler",
];
const NAMESPACES: [&str; 5] = ["default", "kube-system", "shop", "monitoring", "staging"];
const RESOURCES: [&str; 7] =
    ["pods", "services", "configmaps", "endpoints", "leases", "events", "replicasets"];
const SECOND: u64 = 1_000_000;
const DAY: u64 = 86_400 * SECOND;
/// Logs run from 8 March 2025 for this many microseconds.
pub const SPAN: u64 = 3 * DAY;

pub struct Filler<'a> {
    pub host: &'a str,
    pub rng: Rng,
    /// Microseconds since the logs began.
    pub now: u64,
}

enum Piece {
    Text(&'static str),
    Slot(fn(&mut Filler, &mut Vec<u8>) -> io::Result<()>),
}

pub struct Template(Vec<Piece>);

impl Template {
    pub fn new(parts: &[&'static str]) -> Self {
        let pieces = parts.iter().flat_map(|part| part.split(['<', '>']).enumerate());
        Self(
            pieces.map(|(index, text)| if index % 2 == 0 { Piece::Text(text) } else { slot(text) }).collect(),
        )
    }

    pub fn append(&self, filler: &mut Filler, out: &mut Vec<u8>) -> io::Result<()> {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => out.write_all(text.as_bytes()),
            Piece::Slot(fill) => fill(filler, out),
        })
    }
}

fn slot(name: &str) -> Piece {
    Piece::Slot(match name {
        "host" => |filler, out| out.write_all(filler.host.as_bytes()),
        "day" => |filler, out| write!(out, "{:02}", 8 + filler.now / DAY),
        "clock" => |filler, out| {
            let second = filler.now % DAY / SECOND;
            write!(out, "{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60)
        },
        "micros" => |filler, out| write!(out, "{:06}", filler.now % SECOND),
        "revision" => |filler, out| write!(out, "{}", 1_000_000 + filler.now / 100_000),
        "small" => |filler, out| write!(out, "{}", filler.rng.u8(1..20)),
        "number" => |filler, out| write!(out, "{}", filler.rng.u16(100..10_000)),
        "ip" => |filler, out| write!(out, "198.51.100.{}", filler.rng.u8(10..40)),
        "app" => |filler, out| out.write_all(filler.pick(&APPS)),
        "namespace" => |filler, out| out.write_all(filler.pick(&NAMESPACES)),
        "resource" => |filler, out| out.write_all(filler.pick(&RESOURCES)),
        "pod" => |filler, out| {
            let mut pod = filler.live_object();
            let (app, owner) = (APPS[pod.usize(..APPS.len())], pod.u32(..));
            write!(out, "{app}-7{owner:08x}-{:05x}", pod.u32(..1 << 20))
        },
        "id" => |filler, out| {
            let mut object = filler.live_object();
            write!(out, "{:032x}{:032x}", object.u128(..), object.u128(..))
        },
        "hex" => |filler, out| write!(out, "{:08x}", filler.rng.u32(..)),
        // Letters past `f`, so that it cannot be masked as a number or a hash.
        "word" => |filler, out| out.write_all(&[(); 7].map(|()| filler.rng.u8(b'g'..=b'z'))),
        _ => panic!("no slot is named {name}"),
    })
}

impl Filler<'_> {
    fn pick(&mut self, words: &[&'static str]) -> &'static [u8] {
        words[self.rng.usize(..words.len())].as_bytes()
    }

    /// One of a few dozen objects, of which one is replaced every ten minutes.
    fn live_object(&mut self) -> Rng {
        Rng::with_seed(self.now / (600 * SECOND) + self.rng.u64(..40))
    }
}
