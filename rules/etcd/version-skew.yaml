format: 1
id: etcd/version-skew
severity: critical
about: >-
  An etcd member works only with a cluster of its own minor release or of the one before. Upgrades therefore go one minor
  release at a time, through all members, and a new member cannot be older than the cluster.
log:
  - 'incompatible with current running cluster'
  - '(?<peers>request sent was ignored by (remote )?peer.*server version incompatib)'
  - '(?<peers>(remote|local) version is too low): remote\[\w+\]=(?<theirs>[\d.]+\d), local=(?<ours>[\d.]+\d)'
breaks: etcd.member
cleared_by: [etcd.serves]
detect:
  - where: it.peers == ''
    fatal: true
    observed: It exits as it joins, because no peer confirmed a cluster version that it can work with.
  - where: it.peers != ''
    count: {at_least: 5, within: 2m, pasted: 1}
    observed: Members refuse each other's messages{% if ours %}, since this one runs {{ ours }} and its peer {{ theirs }}{% endif %}.

title: The release of etcd on {{ node }} does not fit its cluster
remedy: |
  1. Compare `etcd --version` here with the cluster's: `curl <client URL>/version`.
  2. Run the cluster's minor release on this member. Then upgrade all members to each following one in turn.

tests:
  - name: a joiner of another release
    input: |
      2025-02-03 10:00:02.205666 C | etcdmain: incompatible with current running cluster
    expect: root-cause
  - name: a skipped release
    input: |
      2025-02-03 10:00:02.205666 E | rafthttp: request version incompatibility (remote version is too low: remote[3e9e05c52164694d]=2.3.8, local=3.3.25)
    expect: root-cause
    says: [2.3.8]
  - name: a rolling upgrade
    input: |
      2025-02-03 10:00:02.205666 W | etcdserver: member 3e9e05c52164694d has a higher version 3.4.23
    expect: nothing
