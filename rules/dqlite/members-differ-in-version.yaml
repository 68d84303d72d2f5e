format: 1
id: dqlite/members-differ-in-version
severity: critical
about: >-
  LXD's members share one dqlite database and must all have the same schema and API. One that is upgraded stops serving until the others
  are too, and reports meanwhile that it finds no leader.
look_alikes: The minutes in which a refresh goes from member to member.
log: &lines
  - 'some nodes are behind this node.s version'
  - 'Wait for other cluster (nodes|members) to (upgrade|align) their versions'
  - 'luster member.s version \([^)]*\) is behind (this cluster|another) member.s version'
output: *lines
# Incus logs the same, and is no snap.
when: "!(program + command).contains('incus') && (excerpt || count >= 3 && span >= duration('30m'))"
subject: []
replaces: [dqlite/no-leader]

title: The members of the LXD cluster run different versions, so its database waits
remedy: |
  1. Compare `snap list lxd` on all members, and bring each to the newest one's revision with `sudo snap refresh lxd --cohort=+`. Do not go back on a member that was upgraded.
  2. A member that is switched off counts too. Start it, so that it can be upgraded.
confirm: snap list lxd

tests:
  - name: one member was refreshed
    input: |
      Mar 04 10:00:00 node-a lxd.daemon[90]: time="2024-03-04T10:00:00Z" level=warning msg="Wait for other cluster members to upgrade their versions, cluster not started yet"
    expect: root-cause
    says: ['--cohort']
  - name: a schema update
    input: |
      Mar 04 10:00:00 node-a lxd.daemon[90]: time="2024-03-04T10:00:00Z" level=info msg="Updating the LXD global schema"
    expect: nothing
  - name: Incus is not LXD
    input: |
      Mar 04 10:00:00 node-a incusd[90]: time="2024-03-04T10:00:00Z" level=warning msg="Wait for other cluster members to upgrade their versions, cluster not started yet"
    expect: nothing
