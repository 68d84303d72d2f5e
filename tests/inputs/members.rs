//! Which members of a bundle are read, and as what.

use serde_json::{Value, json};

use crate::support::fixture::{OOM_KILL, oom_line, sosreport};
use crate::support::json::{column, holds, items, text};
use crate::support::pack::{Tree, gzip};
use crate::support::run::{Scratch, analyze, facts, records, timeline};

fn records_of(name: &str, content: &str) -> Vec<Value> {
    let bundle = sosreport("node-a").file(name, content).under("sosreport-node-a");
    records(&[&Scratch::new().write("sos.tar", bundle.tar())])
}

#[test]
fn logs_are_read_and_consoles_of_guests_and_audit_trails_are_not() {
    let read = [
        "var/log/juju/unit-auditd-0.log",
        "var/log/pods/audit_collector-0_1f/audit/0.log",
        "var/snap/app/common/logs/server.log.1",
        "var/snap/app/common/logs/server.log.2.gz",
        "sos_strings/app/var.snap.app.common.logs.server.log.tailed",
        "var/snap/lxd/common/lxd/logs/lxd.log",
        "sys/fs/pstore/dmesg-ramoops-0",
        "var/crash/202605070852/dmesg.202605070852",
    ];
    let skipped = [
        "var/log/audit/audit.log.1",
        "var/log/kubernetes/kube-apiserver-audit.log",
        "sos_strings/auditd/var.log.audit.audit.log.tailed",
        "var/snap/lxd/common/lxd/logs/guest-1/console.log",
        "sos_strings/lxd/var.snap.lxd.common.lxd.logs.guest-1.console.log.tailed",
        "var/log/libvirt/qemu/guest-1-serial0.log",
        "var/crash/_usr_bin_widgetd.0.crash",
    ];
    let is_read = |name: &&str| !records_of(name, &oom_line("node-a")).is_empty();
    assert_eq!(Vec::from_iter(read.into_iter().chain(skipped).filter(is_read)), read);
}

#[test]
fn a_log_in_a_ticket_is_read_whatever_its_folder_is_called() {
    let is_read = |name: &str| {
        let ticket = Tree::default().file("notes/syslog", oom_line("node-b")).file(name, oom_line("node-a"));
        records(&[&Scratch::new().write("ticket.tar", ticket.tar())]).len() == 2
    };
    assert_eq!(["docs/app.log", "ticket/boot/app.log"].map(is_read), [true, true]);
    assert_eq!(["docs/app.txt", "usr/share/doc/app/sample.log"].map(is_read), [false, false]);
}

#[test]
fn the_dump_of_an_earlier_boot_is_dated_by_its_name_or_not_at_all() {
    let dump = format!("Panic#1 Part1\n<4>[ 4990.000000] earlier\n<3>[ 5000.000000] {OOM_KILL}\n");
    for (name, time) in [
        ("var/lib/systemd/pstore/1778143920/001/dmesg.txt", json!("2026-05-07T08:52:00.000000Z")),
        ("var/lib/systemd/pstore/177814392/dmesg.txt", json!("2026-05-07T08:52:00.000000Z")),
        ("sys/fs/pstore/dmesg-efi-177814392001001", json!("2026-05-07T08:52:00.000000Z")),
        ("var/crash/202605071052/dmesg.202605071052", json!("2026-05-07T08:52:00.000000Z")),
        ("var/crash/127.0.0.1-2026-05-07-10:52:09/vmcore-dmesg.txt", json!("2026-05-07T08:52:09.000000Z")),
        ("sys/fs/pstore/dmesg-ramoops-0", Value::Null),
    ] {
        let last = &records_of(name, &dump)[1];
        assert!(holds(last, &json!({"time": time, "message": OOM_KILL, "node": "node-a"})), "{name}: {last}");
    }
}

const TABLES: &str = r"
format: 1
tables:
  acme.upgrade:
    about: A package was upgraded.
    columns: {package: text}
    read:
      - {output: ' upgrade (?<package>[\w-]+)', files: '/dpkg\.log'}
      - {output: '^Upgrade: (?<package>[\w-]+)', files: '/apt/history\.log'}
      - {output: ' Upgraded: (?<package>[a-z]+)', files: '/dnf\.rpm\.log'}
  acme.policy:
    about: A firewall's policy.
    read: [{output: ':FORWARD DROP', files: '/iptables\.log$'}]
  acme.argument:
    about: An argument of a service.
    read: [{output: '--widget', files: '/inspection-report/args/', bundled: true}]
";

#[test]
fn package_logs_give_timed_rows_to_the_tables_that_name_them_and_nothing_else() {
    let bundle = sosreport("node-a")
        .file(
            "var/log/dpkg.log",
            format!("2026-05-07 10:01:00 upgrade libgpg-error0 1 2\n2026-05-07 10:01:01 {OOM_KILL}\n"),
        )
        .file(
            "var/log/apt/history.log",
            "\nStart-Date: 2026-05-07  10:02:00\nUpgrade: runc:amd64 (1, 2)\nError: dpkg failed\n",
        )
        .file("var/log/dnf.rpm.log", "2026-05-07T08:03:00+0000 SUBDEBUG Upgraded: etcd-3.5\n");
    let scratch = Scratch::new();
    let (path, rules) = (scratch.write("sos.tar", bundle.tar()), scratch.write("tables.yaml", TABLES));
    let rows = facts(&[&path, "--rules", &rules, "--table", "acme.upgrade"]);
    let times = ["01", "02", "03"].map(|minute| format!("2026-05-07T08:{minute}:00.000000Z"));
    assert_eq!(column(items(&rows), "package"), ["libgpg-error0", "runc", "etcd"]);
    assert_eq!(column(items(&rows), "time"), times);
    assert_eq!(column(&timeline(&[&path, "--rules", &rules, "--kind", "acme.*"]), "time"), times);
    let report = analyze(&[&path, "--rules", &rules]);
    assert_eq!((&report["findings"], &report["unexplained"]), (&json!([]), &json!([])));
}

#[test]
fn the_ipv6_firewall_is_not_read_as_the_ipv4_one() {
    let drop = ":FORWARD DROP [0:0]\n";
    let bundle = ["iptables.log", "iptables6.log", "iptables6-legacy.log", "is-control-plane-node"]
        .iter()
        .fold(Tree::default(), |tree, name| tree.file(name, drop));
    let scratch = Scratch::new();
    let path = scratch.write("inspect.tar", bundle.under("inspection-report").tar());
    let rows = facts(&[&path, "--rules", &scratch.write("tables.yaml", TABLES), "--table", "acme.policy"]);
    assert_eq!(column(items(&rows), "path"), [format!("{path}!/inspection-report/iptables.log")]);
}

#[test]
fn a_bundle_is_the_same_as_a_tarball_as_its_folder_and_as_the_parent_of_that() {
    let bundle = Tree::default()
        .file("snap.microk8s.daemon-kubelite/journal.log", oom_line("node-a"))
        .file("args/kubelet", "--widget\n")
        .file("k8s/get-pv", "Error: nobody asked for this\n")
        .under("inspection-report");
    let scratch = Scratch::new();
    let (parent, rules) = (bundle.unpack(scratch.path("parent")), scratch.write("tables.yaml", TABLES));
    let summary = |path: &str| {
        let (report, found) = (analyze(&[path]), facts(&[path, "--rules", &rules]));
        assert_eq!(found["tables"]["acme.argument"], 1, "{path}");
        json!([report["coverage"]["read"][0]["files"], text(&report["unexplained"][0]["shape"]), found])
    };
    let wanted = summary(&scratch.write("report.tar.gz", gzip(&bundle.tar())));
    for path in ["", "/inspection-report", "/inspection-report/", "/inspection-report/args/.."] {
        assert_eq!(summary(&format!("{parent}{path}")), wanted, "{path}");
    }
}
