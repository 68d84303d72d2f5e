//! Small inputs that several topics use.

use jiff::Timestamp;

use super::pack::Tree;

/// An `etcd.election` event.
pub const ELECTION: &str = "raft.node: 3c9e17aa40b2d5f1 elected leader 3c9e17aa40b2d5f1 at term 2";
/// One line of the kernel's that establishes `OOM_RULE`.
pub const OOM_KILL: &str = "Out of memory: Killed process 2211 (kube-apiserver) total-vm:1874420kB, anon-rss:1203312kB, file-rss:0kB, shmem-rss:0kB, UID:0 pgtables:2680kB oom_score_adj:0";
pub const OOM_RULE: &str = "host/oom-kill";

pub fn at(time: &str) -> Timestamp {
    time.parse().unwrap()
}

/// A syslog line with a full time.
pub fn oom_line(host: &str) -> String {
    format!("2026-05-07T08:52:09.000000+00:00 {host} kernel: [ 1234.567890] {OOM_KILL}\n")
}

/// What sos collects about a host's name and clock, without a top folder.
pub fn sosreport_at(host: &str, zone: &str, collected: Timestamp) -> Tree {
    let (local, utc) = (collected.in_tz(zone).unwrap(), collected.in_tz("UTC").unwrap());
    let timedatectl = format!(
        "               Local time: {}\n           Universal time: {}\n                Time zone: {zone} ({})\n",
        local.strftime("%a %F %T %Z"),
        utc.strftime("%a %F %T %Z"),
        local.strftime("%Z, %z"),
    );
    Tree::default()
        .file("version.txt", "sos report: 4.9.1")
        .link("hostname", "sos_commands/host/hostname")
        .file("sos_commands/date/date", local.strftime("%a %b %e %T %Z %Y\n").to_string())
        .file("sos_commands/date/date_--utc", utc.strftime("%a %b %e %T %Z %Y\n").to_string())
        .file("sos_commands/host/hostname", format!("{host}\n"))
        .file("sos_commands/systemd/timedatectl", timedatectl)
}

/// Collected in Berlin, two hours ahead of UTC, on 7 May 2026.
pub fn sosreport(host: &str) -> Tree {
    sosreport_at(host, "Europe/Berlin", at("2026-05-07T11:45:16Z"))
}

/// A sosreport with the fault in its syslog.
pub fn faulty_sosreport(host: &str) -> Tree {
    sosreport(host).file("var/log/syslog", oom_line(host))
}

/// `juju status` of a healthy model with one unit.
pub const JUJU_STATUS: &str = "\
Model  Controller  Cloud/Region         Version  SLA          Timestamp
prod   lxd         localhost/localhost  3.6.4    unsupported  11:45:16Z

App  Version  Status  Scale  Charm       Channel    Rev  Exposed  Message
db   14.12    active      1  postgresql  14/stable  468  no       Primary

Unit   Workload  Agent  Machine  Public address  Ports     Message
db/0*  active    idle   0        192.0.2.11      5432/tcp  Primary

Machine  State    Address     Inst id        Base          AZ  Message
0        started  192.0.2.11  juju-5d2e1f-0  ubuntu@22.04      Running
";

/// The same model as `--format yaml`.
pub const JUJU_STATUS_YAML: &str = "\
model:
  name: prod
  type: iaas
  controller: lxd
  version: 3.6.4
machines:
  \"0\":
    juju-status:
      current: started
    hostname: juju-5d2e1f-0
    dns-name: 192.0.2.11
    instance-id: juju-5d2e1f-0
applications:
  db:
    charm: postgresql
    charm-name: postgresql
    charm-rev: 468
    application-status:
      current: active
    units:
      db/0:
        workload-status:
          current: active
          message: Primary
        juju-status:
          current: idle
        leader: true
        machine: \"0\"
        public-address: 192.0.2.11
";

/// `kubectl get nodes -o json` with one node that is not ready.
pub const NODES_JSON: &str = r#"{
    "kind": "NodeList",
    "apiVersion": "v1",
    "items": [
        {
            "metadata": {"name": "node-a"},
            "status": {
                "conditions": [
                    {
                        "type": "Ready",
                        "status": "False",
                        "lastHeartbeatTime": "2026-05-07T08:52:09Z",
                        "reason": "KubeletNotReady",
                        "message": "runtime is down"
                    }
                ],
                "nodeInfo": {"kubeletVersion": "v1.30.2"}
            }
        }
    ]
}
"#;
