//! Command output, in each of its forms, becomes rows.

use serde_json::{Value, json};

use crate::support::assert_no_faults;
use crate::support::fixture::{JUJU_STATUS, JUJU_STATUS_YAML, NODES_JSON, sosreport};
use crate::support::json::{holds, items};
use crate::support::run::{Scratch, facts};

/// Asserts that each form, a file's name and its content, gives a row of `table` that holds `wanted`.
/// A name with a folder is a member of a sosreport.
#[track_caller]
fn assert_row(table: &str, wanted: Value, forms: &[(&str, &str)]) {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for (name, content) in forms {
        let path = if name.contains('/') {
            scratch.write("sos.tar", sosreport("node-a").file(name, content).under("sosreport-node-a").tar())
        } else {
            scratch.write(name, content)
        };
        let rows = facts(&[&path, "--table", table]);
        if !items(&rows).iter().any(|row| holds(row, &wanted)) {
            faults.push(format!("{name}:\n{content}\n  gave {rows}, wanted {wanted}"));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn juju_status() {
    let as_json = json!({
        "model": {"name": "prod", "type": "iaas", "controller": "lxd", "version": "3.6.4"},
        "machines": {"0": {"juju-status": {"current": "started"}, "hostname": "juju-5d2e1f-0"}},
        "applications": {"db": {"charm": "postgresql", "charm-rev": 468, "units": {"db/0": {
            "workload-status": {"current": "active", "message": "Primary"}, "juju-status": {"current": "idle"},
            "leader": true, "machine": "0", "public-address": "192.0.2.11",
        }}}},
    });
    let wanted = json!({"node": "juju-5d2e1f-0", "workload": "active", "state": "idle", "leader": true, "address": "192.0.2.11", "message": "Primary"});
    assert_row(
        "juju.unit",
        wanted,
        &[
            ("tabular", JUJU_STATUS),
            ("yaml", JUJU_STATUS_YAML),
            ("json", &as_json.to_string()),
            ("indented-json", &format!("$ juju status --format json | jq\n{as_json:#}\n")),
        ],
    );
}

#[test]
fn juju_status_history() {
    let history = "$ juju show-status-log db/0\nTime                   Type       Status   Message\n\
        07 May 2026 08:52:09Z  workload   blocked  missing relation\n";
    assert_row(
        "juju.status_history",
        json!({"status": "blocked", "message": "missing relation"}),
        &[("paste", history)],
    );
}

#[test]
fn etcd_members() {
    let table = "+------------------+---------+--------+-------------------------+-------------------------+------------+\n\
        |        ID        | STATUS  |  NAME  |       PEER ADDRS        |      CLIENT ADDRS       | IS LEARNER |\n\
        +------------------+---------+--------+-------------------------+-------------------------+------------+\n\
        | 8e9e05c52164694d | started | node-a | https://192.0.2.11:2380 | https://192.0.2.11:2379 |      false |\n";
    // The id is above 2^63, so it survives neither a float nor a signed integer.
    let as_json = r#"{"header":{"cluster_id":14841639068965178418,"member_id":10276657743932975437,"raft_term":2},"members":[{"ID":10276657743932975437,"name":"node-a","peerURLs":["https://192.0.2.11:2380"],"clientURLs":["https://192.0.2.11:2379"]}]}"#;
    assert_row(
        "etcd.member",
        json!({"id": "8e9e05c52164694d", "name": "node-a", "url": "https://192.0.2.11:2380"}),
        &[
            (
                "simple",
                "8e9e05c52164694d, started, node-a, https://192.0.2.11:2380, https://192.0.2.11:2379, false\n",
            ),
            (
                "v2",
                "8e9e05c52164694d: name=node-a peerURLs=https://192.0.2.11:2380 clientURLs=https://192.0.2.11:2379 isLeader=true\n",
            ),
            ("table", table),
            ("json", as_json),
        ],
    );
}

#[test]
fn etcd_endpoints_and_alarms() {
    let table = "|        ENDPOINT         |        ID        | VERSION | DB SIZE | IS LEADER | IS LEARNER | RAFT TERM | RAFT INDEX | RAFT APPLIED INDEX | ERRORS |\n\
        | https://192.0.2.11:2379 | 8e9e05c52164694d |  3.5.16 |   20 kB |      true |      false |         2 |          9 |                  9 |        |\n";
    let as_json = r#"[{"Endpoint":"https://192.0.2.11:2379","Status":{"header":{"cluster_id":14841639068965178418,"member_id":10276657743932975437,"revision":1,"raft_term":2},"version":"3.5.16","dbSize":20480,"leader":10276657743932975437,"raftIndex":9,"raftTerm":2}}]"#;
    assert_row(
        "etcd.endpoint",
        json!({"endpoint": "https://192.0.2.11:2379", "id": "8e9e05c52164694d", "version": "3.5.16"}),
        &[
            ("simple", "https://192.0.2.11:2379, 8e9e05c52164694d, 3.5.16, 20 kB, true, false, 2, 9, 9, \n"),
            ("table", table),
            ("json", as_json),
        ],
    );
    assert_row(
        "etcd.health",
        json!({"endpoint": "https://192.0.2.11:2379", "healthy": false}),
        &[
            (
                "simple",
                "https://192.0.2.11:2379 is unhealthy: failed to commit proposal: context deadline exceeded\n",
            ),
            (
                "json",
                r#"[{"endpoint":"https://192.0.2.11:2379","health":false,"took":"5.0s","error":"context deadline exceeded"}]"#,
            ),
        ],
    );
    assert_row(
        "etcd.alarm",
        json!({"alarm": "NOSPACE"}),
        &[
            ("simple", "memberID:10276657743932975437 alarm:NOSPACE\n"),
            (
                "json",
                r#"{"header":{"cluster_id":14841639068965178418,"member_id":10276657743932975437,"revision":7,"raft_term":2},"alarms":[{"memberID":10276657743932975437,"alarm":1}]}"#,
            ),
        ],
    );
}

#[test]
fn dqlite_and_k8sd_members() {
    let members = "- Address: 192.0.2.11:19001\n  ID: 3297041220608546238\n  Role: 0\n";
    assert_row(
        "dqlite.member",
        json!({"address": "192.0.2.11:19001", "role": 0}),
        &[
            ("var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml", members),
            ("var/snap/k8s/common/var/lib/k8sd/state/database/cluster.yaml", members),
            (
                "paste",
                &format!(
                    "$ sudo cat /var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml\n{members}"
                ),
            ),
        ],
    );
}

#[test]
fn service_arguments_and_static_pod_manifests() {
    let manifest = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: etcd\n  namespace: kube-system\nspec:\n  containers:\n\
        \x20 - command:\n    - etcd\n    - --initial-advertise-peer-urls=https://192.0.2.11:2380\n    name: etcd\n";
    assert_row(
        "etcd.setting",
        json!({"flag": "initial-advertise-peer-urls", "value": "https://192.0.2.11:2380"}),
        &[
            ("var/snap/k8s/common/args/etcd", "--initial-advertise-peer-urls=https://192.0.2.11:2380\n"),
            ("etc/kubernetes/manifests/etcd.yaml", manifest),
        ],
    );
}

#[test]
fn kubernetes_nodes() {
    let table = "NAME     STATUS     ROLES           AGE   VERSION\nnode-a   NotReady   control-plane   12d   v1.30.2\n";
    let described = "Name:               node-a\nRoles:              control-plane\nConditions:\n\
        \x20 Type    Status  LastHeartbeatTime                 LastTransitionTime                Reason            Message\n\
        \x20 ----    ------  -----------------                 ------------------                ------            -------\n\
        \x20 Ready   False   Thu, 07 May 2026 08:52:09 +0000   Thu, 07 May 2026 08:50:00 +0000   KubeletNotReady   runtime is down\n";
    let forms = [("table", table), ("describe", described), ("json", NODES_JSON)];
    assert_row("k8s.node", json!({"node": "node-a", "ready": false}), &forms);
}

#[test]
fn kubernetes_pods_and_events() {
    let table = "NAMESPACE   NAME   READY   STATUS             RESTARTS      AGE\nprod        db-0   0/1     CrashLoopBackOff   7 (2m ago)    1h\n";
    let as_json = json!({"kind": "PodList", "apiVersion": "v1", "items": [{
        "metadata": {"name": "db-0", "namespace": "prod"},
        "spec": {"nodeName": "node-a"},
        "status": {"phase": "Running", "containerStatuses": [
            {"name": "db", "ready": false, "restartCount": 7, "state": {"waiting": {"reason": "CrashLoopBackOff"}}},
        ]},
    }]});
    let forms = [("table", table), ("json", &format!("{as_json:#}"))];
    assert_row("k8s.pod", json!({"status": "CrashLoopBackOff", "restarts": 7}), &forms);

    let table = "LAST SEEN   TYPE      REASON    OBJECT     MESSAGE\n2m          Warning   BackOff   pod/db-0   Back-off restarting failed container\n";
    let described = "Name:         db-0\nNamespace:    prod\nEvents:\n  Type     Reason   Age                From     Message\n\
        \x20 ----     ------   ----               ----     -------\n  Warning  BackOff  2m (x9 over 10m)   kubelet  Back-off restarting failed container\n";
    let as_json = json!({"kind": "EventList", "apiVersion": "v1", "items": [{
        "metadata": {"name": "db-0.17a", "namespace": "prod"},
        "involvedObject": {"kind": "Pod", "namespace": "prod", "name": "db-0"},
        "reason": "BackOff", "message": "Back-off restarting failed container", "type": "Warning", "count": 9,
        "firstTimestamp": "2026-05-07T08:42:09Z", "lastTimestamp": "2026-05-07T08:52:09Z",
    }]});
    let forms = [("table", table), ("describe", described), ("json", &format!("{as_json:#}"))];
    assert_row("k8s.back_off", json!({}), &forms);
    assert_row("k8s.event", json!({"reason": "BackOff", "kind": "Pod"}), &forms[2..]);
}

#[test]
fn host_addresses_sockets_and_disks() {
    assert_row(
        "host.address",
        json!({"address": "192.0.2.11", "interface": "eth0"}),
        &[
            (
                "sos_commands/networking/ip_-o_addr",
                "2: eth0    inet 192.0.2.11/24 brd 192.0.2.255 scope global eth0\\       valid_lft forever preferred_lft forever\n",
            ),
            (
                "paste",
                "$ ip addr\n2: eth0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 state UP\n    inet 192.0.2.11/24 brd 192.0.2.255 scope global eth0\n",
            ),
        ],
    );
    assert_row(
        "host.socket",
        json!({"port": 2380, "process": "socat", "pid": 280}),
        &[
            (
                "ss",
                "$ sudo ss -ltnp\nLISTEN 0      64           0.0.0.0:2380      0.0.0.0:*    users:((\"socat\",pid=280,fd=5))\n",
            ),
            (
                "sos_commands/networking/netstat_-W_-neopa",
                "tcp        0      0 0.0.0.0:2380            0.0.0.0:*               LISTEN      0          20417      280/socat            off (0.00/0/0)\n",
            ),
        ],
    );
    assert_row(
        "host.filesystem",
        json!({"mount": "/var", "used_percent": 97}),
        &[
            (
                "sos_commands/filesys/df_-al_-x_autofs",
                "Filesystem     1K-blocks     Used Available Use% Mounted on\n/dev/sda2       20509264 19893986    615278  97% /var\n",
            ),
            (
                "paste",
                "$ df -h\nFilesystem      Size  Used Avail Use% Mounted on\n/dev/sda2        20G   19G  601M  97% /var\n",
            ),
        ],
    );
}

#[test]
fn snaps_and_unit_states() {
    let snaps = "Name  Version  Rev   Tracking     Publisher    Notes\nk8s   v1.32.2  2500  1.32/stable  canonical**  classic\n";
    let forms = [("sos_commands/snap/snap_list_--all", snaps), ("paste", &format!("$ snap list\n{snaps}"))];
    assert_row("snap.installed", json!({"name": "k8s", "revision": 2500, "channel": "1.32/stable"}), &forms);
    assert_row(
        "service.state",
        json!({"state": "failed"}),
        &[
            (
                "sos_commands/systemd/systemctl_list-units_--failed",
                "  UNIT         LOAD   ACTIVE SUB    DESCRIPTION\n● etcd.service loaded failed failed etcd\n",
            ),
            (
                "paste",
                "$ systemctl status etcd\n× etcd.service - etcd\n     Loaded: loaded (/lib/systemd/system/etcd.service; enabled)\n     Active: failed (Result: exit-code) since Thu 2026-05-07 08:52:09 UTC; 2min ago\n",
            ),
        ],
    );
}
