//! `bundlescope facts`, and the report's coverage.

use serde_json::json;

use crate::support::case::SPLIT_CLUSTER;
use crate::support::fixture::{JUJU_STATUS, faulty_sosreport};
use crate::support::json::{column, holds, items, text, texts};
use crate::support::run::{Scratch, analyze, facts, run};

#[test]
fn nodes_have_aliases_and_versions() {
    let found = facts(&[SPLIT_CLUSTER]);
    assert_eq!(column(items(&found["nodes"]), "name"), ["juju-a4c3b9-0", "juju-a4c3b9-1", "juju-a4c3b9-2"]);
    let node = &found["nodes"][0];
    for alias in ["machine-0", "k8s/0", "192.0.2.74"] {
        assert!(texts(&node["aliases"]).contains(&alias), "{node}");
    }
    assert!(holds(&node["versions"], &json!({"etcd": "3.6.6", "juju": "3.6.14"})), "{node}");
}

#[test]
fn each_node_has_its_own_view_of_membership() {
    let found = facts(&[SPLIT_CLUSTER]);
    let views = items(&found["membership"]).iter().filter(|view| view["system"] == "etcd");
    let views: Vec<_> = views.map(|view| column(items(&view["members"]), "member")).collect();
    let pair = ["ac7aca9582c720be", "fbde16d36ab87419"];
    assert_eq!(views, [&["643fc01fd3733e81"][..], &pair, &pair]);
    assert!(run(&["facts", SPLIT_CLUSTER]).stdout.contains("as juju-a4c3b9-2 sees it"));
}

#[test]
fn units_have_charms_and_revisions() {
    let scratch = Scratch::new();
    let found = facts(&[&scratch.write("status.txt", JUJU_STATUS)]);
    let wanted = json!({"name": "db/0", "node": "juju-5d2e1f-0", "charm": "postgresql", "revision": 468});
    assert!(matches!(items(&found["units"]), [unit] if holds(unit, &wanted)), "{found}");
}

#[test]
fn an_unknown_table_is_wrong_usage() {
    let outcome = run(&["facts", SPLIT_CLUSTER, "--table", "etcd.membre"]);
    assert!(outcome.code == Some(2) && outcome.stderr.contains("etcd.membre"), "{}", outcome.stderr);
}

#[test]
fn coverage_says_what_was_read_and_skipped_and_each_span() {
    let scratch = Scratch::new();
    let bundle = scratch.write("sos.tar", faulty_sosreport("node-a").under("sosreport-node-a").tar());
    let picture = scratch.write(
        "screenshot.png",
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &[0x9c, 0, 0xfe, 1].repeat(200)].concat(),
    );
    let coverage = &analyze(&[&bundle, &picture])["coverage"];
    assert!(holds(&coverage["read"][0], &json!({"kind": "sosreport", "records": 1})), "{coverage}");
    let explains =
        |skipped: &serde_json::Value| skipped["example"] == picture && !text(&skipped["reason"]).is_empty();
    assert!(items(&coverage["skipped"]).iter().any(explains), "{coverage}");
    let time = "2026-05-07T08:52:09.000000Z";
    assert_eq!(coverage["spans"], json!([{"node": "node-a", "first": time, "last": time}]));
}
