format: 1
id: charm/mysql-cluster-down
severity: error
about: >-
  Group Replication does not restart by itself when all members have been down or the majority is lost. The charm tries, but only
  when it can reach them all.
look_alikes: A cluster that came back once its last unit was up.
references:
  - https://github.com/canonical/mysql-operator/blob/main/src/charm.py
alone: root-cause
lasts: until-cleared
confidence: possible
follows: [{component: host, in: app}]
causes: [{rule: juju/unit-blocked, in: app}]
subject: [app]

patterns:
  charm_mysql_cluster_down: "\
    failed to recover cluster\\.|\
    Unable to recover from an unreachable state|\
    Failed to reboot cluster from complete outage|Unable to restart mysqld before rebooting from complete outage|\
    MySQL InnoDB Cluster not healthy|Cluster is inaccessible from this instance|\
    [Cc]luster has no quorum as visible from"
extends:
  charm.status:
    - {log: '(?<message>{{charm_mysql_cluster_down}}.{0,160})', unless: '{{charm_status_row}}'}
    - {output: '^\s*"?status[Tt]ext"?: "?(?<message>[Cc]luster has no quorum as visible from \S+)'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_mysql_cluster_down}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]

title: The MySQL cluster of {{ app or "the application" }} {{ "has lost its majority" if "no quorum" in message else "has not re-formed" }}
explanation: >-
  It reports: "{{ message }}". After an outage of all members, or of most, the group must be started again from the member with
  the latest transactions. That fails while a member is unreachable, has a new address, or has transactions that the others lack.
remedy: |
  1. Bring every unit up, and check that they reach each other on port 3306. Each one's MySQL error log says why it does not join.
  2. Read the state of the members: `juju run {{ app }}/leader get-cluster-status` (`cluster-status` on mysql-innodb-cluster). Juju 2.9 has `run-action --wait` in place of `run`.
  3. If it stays down, make a backup of each data directory, and follow the charm's guide to recovery from a lost quorum or a complete outage, on the member with the highest `gtid_executed`.
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ app }}
    reason: What the charm logged when it set this status.

tests:
  - name: in status
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             failed to recover cluster.
    expect: root-cause
    state: ongoing
    explains: [juju/unit-blocked]
  - name: put right since
    input: |
      $ juju show-status-log db/0
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  failed to recover cluster.
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
  - name: in the status of the cluster
    input: |
      $ juju run db/1 get-cluster-status
      status:
        defaultreplicaset:
          status: no_quorum
          statustext: cluster has no quorum as visible from 'db-1.example:3306'
            and cannot process write transactions. 2 members are not active.
    expect: root-cause
    says: ['lost its majority']
