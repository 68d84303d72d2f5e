//! Each kind of bundle gives the same records as a tar, as a zip and as a folder.

use serde_json::{Value, json};

use crate::support::fixture::{
    ELECTION, JUJU_STATUS, JUJU_STATUS_YAML, NODES_JSON, OOM_KILL, OOM_RULE, faulty_sosreport, oom_line,
    sosreport,
};
use crate::support::json::{column, holds, items, problems, root_causes, text, texts};
use crate::support::pack::{Tree, gzip, xz};
use crate::support::run::{Scratch, analyze, facts, records, run, timeline};

const UTC: &str = "2026-05-07T08:52:09.000000Z";
const HOOK: &str = "ran \"start\" hook (via hook dispatching script: dispatch)";

/// Asserts that the bundle's records are `wanted` in every form. `path` is compared by its end.
#[track_caller]
fn assert_records(bundle: &Tree, name: &str, wanted: &[Value]) {
    let scratch = Scratch::new();
    let forms = [
        scratch.write(&format!("{name}.tar.gz"), gzip(&bundle.tar())),
        scratch.write(&format!("reversed/{name}.tar.xz"), xz(&bundle.clone().reversed().tar())),
        scratch.write(&format!("{name}.zip"), bundle.zip()),
        bundle.unpack(scratch.path(name)),
    ];
    for form in forms {
        let found = records(&[&form]);
        let matches = |(record, wanted): (&Value, &Value)| {
            let mut rest = wanted.clone();
            let member = rest.as_object_mut().unwrap().remove("path").unwrap_or_default();
            holds(record, &rest) && text(&record["path"]).ends_with(text(&member))
        };
        let is_right = found.len() == wanted.len() && found.iter().zip(wanted).all(matches);
        assert!(is_right, "{form}: wanted {wanted:#?}, found {found:#?}");
    }
}

fn election_on(host: &str, local_time: &str) -> String {
    format!("May 07 {local_time} {host} etcd[911]: {ELECTION}\n")
}

fn node_names(paths: &[&str]) -> Vec<String> {
    column(items(&facts(paths)["nodes"]), "name").into_iter().map(str::to_owned).collect()
}

#[test]
fn sosreport_with_rotated_logs() {
    let bundle = sosreport("node-a")
        .file("var/log/syslog", election_on("node-a", "10:52:09"))
        .file("var/log/syslog.1", election_on("node-a", "09:00:00"))
        .file("var/log/syslog.2.gz", gzip(election_on("node-a", "08:00:00").as_bytes()));
    let wanted = [
        json!({"time": "2026-05-07T06:00:00.000000Z", "path": "var/log/syslog.2.gz"}),
        json!({"time": "2026-05-07T07:00:00.000000Z", "path": "var/log/syslog.1"}),
        json!({"time": UTC, "time_basis": "inferred", "node": "node-a", "kind": "etcd.election", "line": 1}),
    ];
    assert_records(&bundle.under("sosreport-node-a-2026-05-07-abcdefg"), "sosreport", &wanted);
}

#[test]
fn sosreport_3_from_red_hat() {
    let bundle = Tree::default()
        .link("date", "sos_commands/general/date")
        .link("etc/localtime", "../usr/share/zoneinfo/America/New_York")
        .file("sos_commands/general/date", "Thu May  7 07:45:16 EDT 2026\n")
        .file("sos_commands/general/hostname", "node-a.example.com\n")
        .file("var/log/messages", format!("May  7 04:52:09 node-a etcd: {ELECTION}\n"))
        .file("version.txt", "sosreport: 3.9");
    let wanted = json!({"time": UTC, "time_basis": "inferred", "kind": "etcd.election"});
    assert_records(&bundle.under("sosreport-node-a-20260507074516"), "sosreport", &[wanted]);
}

#[test]
fn tailed_log_with_its_link_before_and_after() {
    let tailed = "sos_strings/logs/var.log.syslog.tailed";
    let bundle = sosreport("node-a")
        .link("var/log/syslog", &format!("../../{tailed}"))
        .file(tailed, format!("ssion 12 of user ubuntu.\n{}", election_on("node-a", "10:52:09")));
    let wanted = json!({"time": UTC, "node": "node-a", "kind": "etcd.election", "path": tailed, "line": 2});
    assert_records(&bundle.under("sosreport-node-a"), "sosreport", &[wanted]);
}

#[test]
fn tailed_log_takes_its_unit_from_its_link() {
    let tailed = "sos_strings/juju/var.log.juju.unit-db-0.log.tailed";
    let log = format!("hook\n2026-05-07 08:52:09 INFO juju.worker.uniter.operation runhook.go:186 {HOOK}\n");
    let bundle = sosreport("node-a")
        .link("var/log/juju/unit-db-0.log", &format!("../../../{tailed}"))
        .file(tailed, log);
    let scratch = Scratch::new();
    for ordered in [bundle.clone(), bundle.reversed()] {
        let hooks = timeline(&[
            &scratch.write("sos.tar", ordered.under("sosreport-node-a").tar()),
            "--kind",
            "juju.hook",
        ]);
        assert_eq!(column(&hooks, "time"), [UTC]);
        assert_eq!(hooks[0]["fields"]["unit"], "db/0");
        assert!(text(&hooks[0]["path"]).ends_with(tailed));
    }
}

#[test]
fn tailed_command_output() {
    let tailed = "sos_strings/logs/journalctl_--no-pager.tailed";
    let bundle = sosreport("node-a")
        .link("sos_commands/logs/journalctl_--no-pager", &format!("../../{tailed}"))
        .file(tailed, election_on("node-a", "10:52:09"));
    assert_records(&bundle.under("sosreport-node-a"), "sosreport", &[json!({"time": UTC, "path": tailed})]);
}

#[test]
fn pod_log_behind_a_container_link_is_read_once() {
    let log = "var/log/pods/kube-system_etcd-node-a_0a1b2c3d/etcd/0.log";
    let bundle = sosreport("node-a")
        .link("var/log/containers/etcd-node-a_kube-system_etcd-4f5e.log", &log.replace("var/log", ".."))
        .file(log, format!("2026-05-07T08:52:09Z stderr F raft2026/05/07 08:52:09 INFO: {ELECTION}\n"));
    let wanted = json!({"time": UTC, "node": "node-a", "kind": "etcd.election", "path": log});
    assert_records(&bundle.under("sosreport-node-a"), "sosreport", &[wanted]);
}

#[test]
fn sos_collect_is_its_reports_and_no_host_itself() {
    let report = |host: &str, time: &str| {
        xz(&sosreport(host)
            .file("var/log/syslog", election_on(host, time))
            .under(&format!("sosreport-{host}"))
            .tar())
    };
    let bundle = Tree::default()
        .file("sos_logs/sos.log", "2026-05-07 13:45:10,001 INFO: [collector] beginning collection\n")
        .file("sosreport-node-a-2026-05-07-abcdefg.tar.xz", report("node-a", "10:52:09"))
        .file("sosreport-node-b-2026-05-07-hijklmn.tar.xz", report("node-b", "10:52:10"))
        .under("sos-collector-2026-05-07-abcde");
    assert_records(
        &bundle,
        "collected",
        &[json!({"node": "node-a", "time": UTC}), json!({"node": "node-b"})],
    );
    let scratch = Scratch::new();
    assert_eq!(node_names(&[&scratch.write("collected.tar", bundle.tar())]), ["node-a", "node-b"]);
}

#[test]
fn host0_of_two_cleaned_reports_is_two_hosts() {
    let scratch = Scratch::new();
    let [first, second] = ["abcdefg", "hijklmn"].map(|suffix| {
        let name = format!("sosreport-host0-2026-05-07-{suffix}-obfuscated");
        let bundle = sosreport("host0").file("var/log/syslog", election_on("host0", "10:52:09"));
        scratch.write(&format!("{name}.tar"), bundle.under(&name).tar())
    });
    let names = node_names(&[&first, &second]);
    assert!(names.len() == 2 && names[0] != names[1], "{names:?}");
}

fn microk8s_report(host: &str, prefix: &str) -> Tree {
    let containerd = format!(
        "May 07 10:52:08 {host} microk8s.daemon-containerd[70]: time=\"2026-05-07T10:52:08.000000000+02:00\" level=info msg=\"serving...\"\n"
    );
    let kicker = format!("May 07 10:52:09 {host} microk8s.daemon-apiserver-kicker[71]: Setting up the CNI\n");
    Tree::default()
        .file(&format!("{prefix}microk8s.daemon-apiserver-kicker/journal.log"), kicker)
        .file(&format!("{prefix}microk8s.daemon-containerd/journal.log"), containerd)
        .file("sys/snap-list", "Name      Version  Rev   Tracking     Publisher   Notes\nmicrok8s  v1.28.7  6532  1.28/stable  canonical**  classic\n")
        .under("inspection-report")
}

#[test]
fn microk8s_inspect_classic_and_strict() {
    // Only containerd's line has a year and an offset; the kicker's takes them from it.
    let wanted =
        [json!({"node": "node-a"}), json!({"node": "node-a", "time": UTC, "time_basis": "inferred"})];
    assert_records(&microk8s_report("node-a", "snap."), "renamed", &wanted);
    assert_records(&microk8s_report("node-a", ""), "renamed", &wanted);
}

#[test]
fn two_bundles_with_identical_inner_paths_stay_apart() {
    let both = ["node-a", "node-b"].iter().fold(Tree::default(), |tree, host| {
        tree.file(&format!("{host}/report.tar.gz"), gzip(&microk8s_report(host, "snap.").tar()))
    });
    let scratch = Scratch::new();
    let path = scratch.write("ticket.zip", both.zip());
    assert_eq!(column(&records(&[&path]), "node"), ["node-a", "node-b", "node-a", "node-b"]);
    assert_eq!(facts(&[&path])["nodes"][1]["versions"]["microk8s"], "1.28.7");
}

#[test]
fn a_year_that_only_the_name_or_file_times_gave_becomes_an_assumption() {
    let log = "May 07 08:52:09 node-a microk8s.daemon-apiserver-kicker[71]: Setting up the CNI\n";
    let bundle =
        Tree::default().file("inspection-report/snap.microk8s.daemon-apiserver-kicker/journal.log", log);
    let scratch = Scratch::new();
    let original = bundle.clone().modified("2021-05-07T09:00:00Z").tar();
    let original = records(&[&scratch.write("inspection-report-20210507_090000.tar", original)]);
    assert!(
        holds(&original[0], &json!({"time": "2021-05-07T08:52:09.000000Z", "time_basis": "inferred"})),
        "{original:?}"
    );
    let unpacked = bundle.unpack(scratch.path("unpacked"));
    assert!(["assumed", "none"].contains(&text(&records(&[&unpacked])[0]["time_basis"])));
    assert!(!items(&analyze(&[&unpacked])["coverage"]["assumptions"]).is_empty());
    assert_eq!(records(&[&unpacked, "--assume-date", "2021-05-07"])[0]["time"], original[0]["time"]);
}

#[test]
fn k8s_inspect() {
    let zap =
        format!(r#"{{"level":"info","ts":"2026-05-07T10:52:09+0200","logger":"raft","msg":"{ELECTION}"}}"#);
    let bundle = Tree::default()
        .file("is-control-plane-node", "")
        .file("k8s.etcd/journal.log", format!("May 07 10:52:09 node-a k8s.etcd[911]: {zap}\n"))
        .file("k8s.kubelet/journal.log", "May 07 10:52:10 node-a systemd[1]: Reloading.\n")
        .file("uname.log", "Linux node-a 6.8.0-57-generic #59-Ubuntu SMP x86_64 GNU/Linux\n");
    let wanted = [
        json!({"time": UTC, "node": "node-a", "kind": "etcd.election"}),
        json!({"time": "2026-05-07T08:52:10.000000Z", "time_basis": "inferred"}),
    ];
    assert_records(&bundle.under("inspection-report"), "renamed", &wanted);
}

#[test]
fn juju_crashdump() {
    let agent = format!("2026-05-07 08:52:09 INFO juju.worker.uniter.operation runhook.go:186 {HOOK}\n");
    let bundle = Tree::default()
        .file("0/baremetal/var/log/juju/unit-db-0.log", agent)
        .link("db_0", "0/baremetal")
        .file(
            "debug_log.txt",
            format!("unit-db-0: 2026-05-07 01:52:09 INFO juju.worker.uniter.operation {HOOK}\n"),
        )
        .file("juju_status.yaml", JUJU_STATUS_YAML);
    // The debug-log is in the client's zone, seven hours behind.
    let wanted = json!({"time": UTC, "node": "juju-5d2e1f-0", "kind": "juju.hook"});
    assert_records(
        &bundle.under("0a1b2c3d-1111-4222-8333-444455556666"),
        "crashdump",
        &[wanted.clone(), wanted],
    );
}

#[test]
fn juju_k8s_crashdump() {
    let pod_log = format!(
        "2026-05-07T08:52:09.000Z [container-agent] 2026-05-07 08:52:09 INFO juju.worker.uniter.operation runhook.go:186 {HOOK}\n"
    );
    let bundle = Tree::default()
        .file("prod/configmap/describe-alerts.txt", oom_line("node-z"))
        .file("prod/juju-status.txt", JUJU_STATUS)
        .file("prod/pod/db-0.log", pod_log)
        .file(
            "prod/pod/describe-db-0.txt",
            "Name:         db-0\nNamespace:    prod\nStatus:       Running\n",
        );
    assert_records(
        &bundle,
        "2026-05-07-13.45.16",
        &[json!({"time": UTC, "kind": "juju.hook", "path": "pod/db-0.log"})],
    );
}

#[test]
fn cluster_info_dump_as_a_folder_and_as_a_stream() {
    let empty_list = "{\n    \"kind\": \"ReplicationControllerList\",\n    \"items\": []\n}\n";
    let log = format!(
        "==== START logs for container etcd of pod kube-system/etcd-node-a ====\nraft2026/05/07 08:52:09 INFO: {ELECTION}\n\
         ==== END logs for container etcd of pod kube-system/etcd-node-a ====\n"
    );
    let folder = Tree::default()
        .file("nodes.json", NODES_JSON)
        .file("kube-system/replication-controllers.json", empty_list)
        .file("kube-system/etcd-node-a/logs.txt", &log);
    let scratch = Scratch::new();
    for dump in [
        folder.unpack(scratch.path("dump")),
        scratch.write("dump.txt", [NODES_JSON, empty_list, &log].concat()),
    ] {
        let elections = timeline(&[&dump, "--kind", "etcd.election"]);
        assert_eq!(column(&elections, "time"), [UTC], "{dump}");
        assert_eq!(elections[0]["fields"]["pod"], "kube-system/etcd-node-a");
        assert!(
            holds(&facts(&[&dump, "--table", "k8s.node"])[0], &json!({"node": "node-a", "ready": false})),
            "{dump}"
        );
    }
}

#[test]
fn source_code_and_manuals_in_a_bundle_are_no_evidence() {
    let scratch = Scratch::new();
    let quoting = sosreport("node-a")
        .file("usr/share/doc/kernel/oom.txt", oom_line("node-a"))
        .file(
            "var/lib/juju/agents/unit-db-0/charm/tests/test_oom.py",
            format!("LOG = \"\"\"\n{}\"\"\"\n", oom_line("node-a")),
        )
        .file("etc/rsyslog.d/30-oom.conf", format!(":msg, contains, \"{OOM_KILL}\" stop\n"));
    let report = analyze(&[&scratch.write("quoting.tar", quoting.under("sosreport-node-a").tar())]);
    assert_eq!(report["findings"], json!([]));
    let report =
        analyze(&[&scratch.write("faulty.tar", faulty_sosreport("node-a").under("sosreport-node-a").tar())]);
    assert_eq!(root_causes(&report), [OOM_RULE]);
}

#[test]
fn a_renamed_host_is_one_node() {
    let log = election_on("spare-17", "10:00:00") + &election_on("node-a", "10:52:09");
    let scratch = Scratch::new();
    let path = scratch
        .write("sos.tar", sosreport("node-a").file("var/log/syslog", log).under("sosreport-node-a").tar());
    assert_eq!(column(&records(&[&path]), "node"), ["node-a", "node-a"]);
    assert!(texts(&facts(&[&path])["nodes"][0]["aliases"]).contains(&"spare-17"));
}

#[test]
fn one_file_can_hold_several_hosts() {
    let scratch = Scratch::new();
    let path =
        scratch.write("central.log", election_on("node-a", "10:52:09") + &election_on("node-b", "10:52:10"));
    assert_eq!(column(&records(&[&path]), "node"), ["node-a", "node-b"]);
}

#[test]
fn an_encrypted_report_says_how_to_decrypt_it() {
    // A session-key packet for a passphrase, and the start of the encrypted data.
    let binary =
        b"\x8c\x0d\x04\x09\x03\x08\x11\x22\x33\x44\x55\x66\x77\x88\xff\xd2\xe9\x01\x9a\x41\x07\xc3".repeat(9);
    let armoured =
        b"-----BEGIN PGP MESSAGE-----\n\njA0ECQMIESIzRFVmd4j/0ukB\n-----END PGP MESSAGE-----\n".to_vec();
    let scratch = Scratch::new();
    for content in [binary, armoured] {
        let outcome =
            run(&["analyze", "--format", "json", &scratch.write("secured-sosreport.tar.xz.gpg", content)]);
        assert_eq!(outcome.code, Some(3));
        for message in [problems(&outcome.json()), outcome.stderr] {
            assert!(
                message.contains("secured-sosreport.tar.xz.gpg") && message.contains("--decrypt"),
                "{message}"
            );
        }
    }
}
