//! Each log format, alone and wrapped in others, gives its record with the right time.

use serde_json::{Value, json};

use crate::support::assert_no_faults;
use crate::support::fixture::{ELECTION, OOM_KILL, at, sosreport};
use crate::support::json::{column, holds, instant, items, text};
use crate::support::run::{Scratch, facts, records};

const ZAP: &str = r#"{"level":"info","ts":"2026-05-07T10:52:09.123+0200","logger":"raft","caller":"etcdserver/zap_raft.go:77","msg":"MESSAGE"}"#;

/// Asserts that each sample is one record of `kind` at its second past 08:52 UTC, holding `message`.
#[track_caller]
fn assert_each_is_one_record(kind: &str, message: &str, samples: &[(&str, &str)]) {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for (seconds, sample) in samples {
        let path = scratch.write(
            "sample.txt",
            format!("{}\n", sample.replace("MESSAGE", message).replace("@KEY", "MESSAGE")),
        );
        let found = records(&[&path, "--assume-tz", "Europe/Berlin", "--assume-date", "2026-05-07"]);
        let time = Some(at(&format!("2026-05-07T08:52:{seconds}Z")));
        if !matches!(&found[..], [one] if instant(one) == time && one["kind"] == kind && text(&one["message"]).contains(message))
        {
            faults.push(format!("{sample}\n  gave {}", Value::from(found)));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn juju() {
    let message = "error trying to stop watcher: websocket: close sent";
    assert_each_is_one_record(
        "juju.watcher_error",
        message,
        &[
            ("09", "machine-2: 10:52:09 ERROR juju.api.watcher MESSAGE"),
            ("09.123", "machine-2: 10:52:09.123 ERROR juju.api.watcher MESSAGE"),
            ("09", "machine-2-lxd-5: 2026-05-07 10:52:09 ERROR juju.api.watcher MESSAGE"),
            ("09", "unit-db-0: 2026-05-07 10:52:09 ERROR juju.api.watcher watcher.go:88 MESSAGE"),
            ("09", "unit-db-0: 10:52:09 ERROR juju.api.watcher logger-tags:api MESSAGE"),
            ("09", "unit-db-0: 10:52:09 \x1b[91mERROR\x1b[0m juju.api.watcher MESSAGE"),
            ("09", "2026-05-07 08:52:09 ERROR juju.api.watcher watcher.go:88 MESSAGE"),
            (
                "09",
                "0a1b2c3d-1111-4222-8333-444455556666: machine-3 2026-05-07 08:52:09 ERROR juju.api.watcher watcher.go:88 MESSAGE ",
            ),
            (
                "09.123456",
                r#"{"timestamp":"2026-05-07T08:52:09.123456Z","entity":"unit-db-0","level":"ERROR","module":"juju.api.watcher","location":"watcher.go:88","message":"MESSAGE"}"#,
            ),
            (
                "09.789",
                "2026-05-07T08:52:09.789Z [container-agent] 2026-05-07 08:52:09 ERROR juju.api.watcher watcher.go:88 MESSAGE",
            ),
        ],
    );
}

#[test]
fn etcd() {
    assert_each_is_one_record(
        "etcd.election",
        ELECTION,
        &[
            ("09.123456", "2026-05-07 10:52:09.123456 I | raft: MESSAGE"),
            ("09", "raft2026/05/07 10:52:09 INFO: MESSAGE"),
            ("09", "May 07 10:52:09 node-a etcd[911]: MESSAGE"),
            ("09.123", ZAP),
            ("09", r#"{"msg":"MESSAGE","ts":"2026-05-07T08:52:09Z","level":"info"}"#),
            ("09.145367", "2026-05-07T08:52:09.145367Z\tinfo\traft\tetcdserver/zap_raft.go:77\tMESSAGE"),
        ],
    );
}

#[test]
fn klog_logfmt_and_pebble() {
    assert_each_is_one_record(
        "log",
        "polished the widget",
        &[
            ("09.123456", "I0507 10:52:09.123456    1234 kubelet.go:2412] MESSAGE"),
            (
                "09.123456",
                r#"E0507 10:52:09.123456    1234 kubelet.go:2412] "MESSAGE" pod="prod/db-0" err="a \"b\"""#,
            ),
            ("09.125", r#"{"ts":1778143929125.0,"caller":"app/server.go:88","msg":"MESSAGE","v":0}"#),
            (
                "09.123456",
                r#"time="2026-05-07T10:52:09.123456+02:00" level=info msg="MESSAGE" version=v1.7.27"#,
            ),
            ("09", "2026/05/07 10:52:09 MESSAGE"),
            ("09.456", "2026-05-07T08:52:09.456Z [pgbackrest server] MESSAGE"),
        ],
    );
}

#[test]
fn syslog_and_journalctl() {
    assert_each_is_one_record(
        "etcd.election",
        ELECTION,
        &[
            ("09", "May  7 10:52:09 node-a etcd: MESSAGE"),
            ("09.123456", "2026-05-07T05:52:09.123456-03:00 node-a etcd[911]: MESSAGE"),
            ("09.123456", "May 07 10:52:09.123456 node-a etcd[911]: MESSAGE"),
            ("09", "2026-05-07T14:22:09+0530 node-a etcd[911]: MESSAGE"),
            ("09", "Thu 2026-05-07 10:52:09 CEST node-a etcd[911]: MESSAGE"),
            ("09.123456", "1778143929.123456 node-a etcd[911]: MESSAGE"),
            ("09", "2026-05-07T10:52:09+02:00 k8s.etcd[911]: MESSAGE"),
            (
                "09",
                "-- Logs begin at Thu 2026-05-07 10:40:10 CEST, end at Thu 2026-05-07 13:45:02 CEST. --\nMay 07 10:52:09 node-a etcd[911]: MESSAGE",
            ),
            (
                "09.123456",
                r#"{"__REALTIME_TIMESTAMP":"1778143929123456","_HOSTNAME":"node-a","SYSLOG_IDENTIFIER":"etcd","PRIORITY":"6","@KEY":"MESSAGE"}"#,
            ),
        ],
    );
}

#[test]
fn container_runtimes_and_wrapped_formats() {
    let docker = json!({"log": format!("{ZAP}\n"), "stream": "stderr", "time": "2026-05-07T08:52:09.123Z"});
    let (head, rest) = ZAP.split_at(40);
    assert_each_is_one_record(
        "etcd.election",
        ELECTION,
        &[
            ("09.123", &format!("2026-05-07T10:52:09.123000000+02:00 stderr F {ZAP}")),
            (
                "09.123",
                &format!(
                    "2026-05-07T08:52:09.123Z stderr P {head}\n2026-05-07T08:52:09.123Z stderr F {rest}"
                ),
            ),
            ("09.123", &docker.to_string()),
            ("09.123", &format!("2026-05-07T08:52:09.123Z {ZAP}")),
            ("09.123", &format!("May  7 10:52:09 node-a k8s.etcd[911]: {ZAP}")),
            ("09.123", &format!("2026-05-07T08:52:09.123Z stdout F 2026-05-07T08:52:09.123Z [etcd] {ZAP}")),
        ],
    );
}

#[test]
fn dmesg_is_dated_by_the_boot_time() {
    let bundle = sosreport("node-a")
        .file("proc/stat", "cpu  1 2 3 4\nbtime 1778143000\n")
        .file("sos_commands/kernel/dmesg", format!("[  929.500000] {OOM_KILL}\n"));
    let scratch = Scratch::new();
    let found = records(&[&scratch.write("sos.tar", bundle.under("sosreport-node-a").tar())]);
    assert_eq!(column(&found, "time"), ["2026-05-07T08:52:09.500000Z"]);
    let readable = scratch.write("dmesg.txt", format!("[Thu May  7 10:52:09 2026] {OOM_KILL}\n"));
    assert_eq!(
        column(&records(&[&readable, "--assume-tz", "+02:00"]), "time"),
        ["2026-05-07T08:52:09.000000Z"]
    );
}

#[test]
fn a_traceback_stays_with_its_record() {
    let log = "unit-db-0: 2026-05-07 08:52:09 ERROR unit.db/0.juju-log Uncaught exception while in charm code:\n\
        Traceback (most recent call last):\n  File \"./src/charm.py\", line 41, in _on_start\n    self.peers.pop()\n\
        IndexError: pop from empty list\n\
        unit-db-0: 2026-05-07 08:52:10 INFO juju.worker.uniter awaiting error resolution for \"start\" hook\n";
    let scratch = Scratch::new();
    let path = scratch.write("debug.log", log);
    assert_eq!(records(&[&path]).iter().map(|record| &record["line"]).collect::<Vec<_>>(), [1, 6]);
    let rows = facts(&[&path, "--table", "python.traceback"]);
    let wanted = json!({"exception": "IndexError", "time": "2026-05-07T08:52:09.000000Z", "line": 5});
    assert!(matches!(items(&rows), [row] if holds(row, &wanted)), "{rows}");
}

#[test]
fn a_go_panic_stays_with_its_record() {
    let log = "2026-05-07 08:52:09.123456 C | etcdserver: the widget is missing\npanic: the widget is missing\n\n\
        goroutine 1 [running]:\nmain.main()\n\t/go/src/etcd/main.go:28 +0x20\n\
        2026-05-07 08:52:19.000001 I | etcdmain: Go OS/Arch: linux/amd64\n";
    let scratch = Scratch::new();
    let found = records(&[&scratch.write("etcd.log", log)]);
    assert_eq!(found.iter().map(|record| &record["line"]).collect::<Vec<_>>(), [1, 7]);
    assert!(text(&found[0]["message"]).contains("main.go:28"), "{}", found[0]);
}
