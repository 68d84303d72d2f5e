//! A fault is found as well at the end of a long, healthy log as on its own.

use std::fs;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use crate::support::assert_no_faults;
use crate::support::case::Case;
use crate::support::json::{items, root_causes, texts};
use crate::support::run::{Scratch, analyze};

const LINES: i64 = 20_000;

/// Programs and their messages; `#` becomes a random number.
const ROUTINE: [(&str, &str); 16] = [
    ("systemd[1]", "Started Session # of user ubuntu."),
    ("systemd[1]", "session-#.scope: Succeeded."),
    ("systemd[1]", "run-containerd-runc-k8s.io-#-runc.mount: Deactivated successfully."),
    ("systemd[1]", "Condition check resulted in Ubuntu Pro reboot cmds being skipped."),
    ("CRON[#]", "(root) CMD (command -v debian-sa1 > /dev/null && debian-sa1 1 1)"),
    ("CRON[#]", "pam_unix(cron:session): session closed for user root"),
    ("sshd[#]", "Accepted publickey for ubuntu from 198.51.100.7 port # ssh2"),
    ("sshd[#]", "error: kex_exchange_identification: Connection closed by remote host"),
    (
        "systemd-resolved[612]",
        "Using degraded feature set UDP instead of UDP+EDNS0 for DNS server 192.0.2.1.",
    ),
    ("systemd-networkd[598]", "cali#f2: Lost carrier"),
    ("systemd-udevd[#]", "veth#a: Could not generate persistent MAC address: No data available"),
    ("kernel", "IPv6: ADDRCONF(NETDEV_CHANGE): cali#f2: link becomes ready"),
    (
        "kernel",
        "audit: type=1400 apparmor=\"STATUS\" operation=\"profile_replace\" profile=\"unconfined\" pid=#",
    ),
    (
        "snapd[803]",
        "storehelpers.go:769: cannot refresh: snap has no updates available: \"core20\", \"snapd\"",
    ),
    ("etcd[911]", "store.index: compact #"),
    ("etcd[911]", "finished scheduled compaction at # (took 1.#ms)"),
];

/// The time and host of a line that starts `May  7 10:52:09 node-a program: `.
fn syslog_header(line: &str) -> Option<(DateTime, &str)> {
    let time = DateTime::strptime("%Y %b %e %T", format!("2024 {}", line.get(..15)?)).ok()?;
    let mut words = line[15..].split_whitespace();
    let host = words.next()?;
    words.next()?.ends_with(':').then_some((time, host))
}

/// `log` with routine lines of its own host before its first record, if it has a host and times.
fn behind_noise(log: &str, random: &mut fastrand::Rng) -> Option<String> {
    let lines: Vec<_> = log.split_inclusive('\n').collect();
    let (first, (end, host)) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, syslog_header(line)?)))?;
    let noise = (1..=LINES).rev().map(|ago| {
        let (program, message) = random.choice(ROUTINE).unwrap();
        let time = (end - SignedDuration::from_secs(2 * ago)).strftime("%b %d %T");
        format!("{time} {host} {program}: {message}\n").replace('#', &random.u32(1000..60000).to_string())
    });
    Some(lines[..first].concat() + &noise.collect::<String>() + &lines[first..].concat())
}

#[test]
fn small_cases_keep_their_root_cause_behind_routine_lines() {
    let (mut random, mut faults, mut tried) = (fastrand::Rng::with_seed(4), Vec::new(), 0);
    for case in Case::all().iter().filter(|case| case.name.starts_with("field-")) {
        let (scratch, mut is_buried) = (Scratch::new(), false);
        for path in &case.inputs {
            let content = fs::read(path).unwrap();
            let buried = str::from_utf8(&content).ok().and_then(|log| behind_noise(log, &mut random));
            is_buried |= buried.is_some();
            scratch.write(path.rsplit('/').next().unwrap(), buried.map_or(content, String::into_bytes));
        }
        if !is_buried {
            continue;
        }
        tried += 1;
        let report = analyze(&[&scratch.path("")]);
        let read: i64 =
            items(&report["coverage"]["read"]).iter().filter_map(|file| file["records"].as_i64()).sum();
        assert!(read > LINES, "{}: only {read} records were read", case.name);
        let (mut roots, tolerated) = (root_causes(&report), texts(&case.label["tolerated"]));
        roots.retain(|rule| !tolerated.contains(rule));
        roots.dedup();
        if roots != texts(&case.label["root_causes"]) {
            faults.push(format!("{}: root causes {roots:?}", case.name));
        }
    }
    assert!(tried >= 15, "only {tried} cases have a host and times");
    assert_no_faults(&faults);
}
