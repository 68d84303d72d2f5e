//! `bundlescope timeline`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::support::case::input_folder;
use crate::support::fixture::{ELECTION, sosreport};
use crate::support::json::{column, instant};
use crate::support::run::{Scratch, bundlescope, records, run, timeline};

fn line(time: &str, host: &str, message: &str) -> String {
    format!("2026-05-07T{time}+00:00 {host} etcd[911]: {message}\n")
}

fn counts(events: &[Value]) -> Vec<u64> {
    events.iter().map(|event| event["count"].as_u64().unwrap()).collect()
}

#[test]
fn the_cases_show_their_kinds_of_event_in_order() {
    for (case, kinds) in [
        ("lab-etcd-peer-url-loopback", &["etcd.peer_url", "etcd.election", "service.event"][..]),
        ("report-k8s-split-brain", &["juju.watcher_error"]),
        ("report-charm-pre-upgrade-check-failed", &["juju.charm_upgrade", "juju.hook"]),
    ] {
        let events = timeline(&[&input_folder(case)]);
        for kind in kinds {
            assert!(column(&events, "kind").contains(kind), "{case} has no {kind}");
        }
        assert!(events.iter().filter_map(instant).is_sorted(), "{case}");
    }
}

#[test]
fn copies_count_once_and_true_repeats_all_count() {
    let repeated = |header: &str, times| format!("{header} node-a etcd[911]: {ELECTION}\n").repeat(times);
    let bundle = sosreport("node-a")
        .file("sos_commands/logs/journalctl_--no-pager", repeated("May 07 10:52:09", 3))
        .file("sos_commands/logs/journalctl_--no-pager_--boot", repeated("May 07 10:52:09", 2))
        .file("var/log/syslog", repeated("2026-05-07T10:52:09.123456+02:00", 3));
    let scratch = Scratch::new();
    let [path, copy] = ["sos.tar", "again.tar"]
        .map(|name| scratch.write(name, bundle.clone().under("sosreport-node-a").tar()));
    assert_eq!(counts(&timeline(&[&path, "--kind", "etcd.election"])), [3]);
    assert_eq!(counts(&timeline(&[&path, &copy, "--kind", "etcd.election"])), [3]);
    assert_eq!(counts(&records(&[&path])), [1; 8]);
}

#[test]
fn the_same_line_on_two_hosts_is_no_copy() {
    let scratch = Scratch::new();
    let [a, b] = ["node-a", "node-b"].map(|host| scratch.write(host, line("08:52:09", host, ELECTION)));
    assert_eq!(column(&timeline(&[&a, &b]), "node"), ["node-a", "node-b"]);
}

#[test]
fn filters() {
    let log = [
        line("08:00:00", "node-a", ELECTION),
        line("08:00:10", "node-b", "wound the mainspring"),
        line("08:00:20", "node-a", "polished the widget"),
    ];
    let scratch = Scratch::new();
    let path = scratch.write("syslog", log.concat());
    for (filter, lines) in [
        (["--node", "node-a"], &[1, 3][..]),
        (["--kind", "etcd.*"], &[1]),
        (["--grep", "main(spring|stay)"], &[2]),
        (["--since", "2026-05-07T08:00:05Z"], &[2, 3]),
        (["--until", "2026-05-07T10:00:15+02:00"], &[1, 2]),
    ] {
        let found = records(&[&path, filter[0], filter[1]]);
        assert_eq!(
            found.iter().map(|record| record["line"].as_u64().unwrap()).collect::<Vec<_>>(),
            lines,
            "{filter:?}"
        );
    }
}

#[test]
fn silences_and_reboots_are_marked() {
    let busy = |hour: u32| {
        (0..120)
            .map(move |tick| line(&format!("{hour:02}:{:02}:{:02}", tick / 60, tick % 60), "node-a", "tick"))
    };
    let boot = "2026-05-07T10:00:00+00:00 node-a kernel: Linux version 6.8.0-57-generic (buildd@lcy02) #59-Ubuntu SMP\n";
    let scratch = Scratch::new();
    let path = scratch.write("syslog", busy(8).chain([boot.to_owned()]).chain(busy(10)).collect::<String>());
    let events = timeline(&[&path]);
    let kinds = column(&events, "kind");
    assert!(kinds.contains(&"silence") && kinds.contains(&"host.boot"), "{kinds:?}");
}

#[test]
fn csv_has_a_header_and_a_row_for_each_event() {
    let scratch = Scratch::new();
    let output =
        run(&["timeline", "--format", "csv", &scratch.write("syslog", line("08:52:09", "node-a", ELECTION))])
            .stdout;
    let rows: Vec<_> = output.lines().collect();
    assert!(
        matches!(rows[..], [header, row] if header.starts_with("time,") && row.contains(",node-a,etcd.election,")),
        "{output}"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    // Far more than a pipe holds, so that the writer must meet the closed end.
    let log: String =
        (0..20_000).map(|step| line("08:52:09", "node-a", &format!("step {step} done"))).collect();
    let scratch = Scratch::new();
    let path = scratch.write("syslog", log);
    for args in [
        &["timeline", "--all", &path][..],
        &["timeline", "--all", "--format", "jsonl", &path],
        &["show", &path],
    ] {
        let mut child = bundlescope(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(first.contains("step 0 done"), "{first}");
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{args:?}"
        );
    }
}
