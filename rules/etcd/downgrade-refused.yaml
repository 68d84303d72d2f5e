format: 1
id: etcd/downgrade-refused
severity: critical
about: >-
  Once all members run a new minor release, etcd records it as the cluster's version, and an older binary refuses that data.
  This follows a rolled-back package, snap channel, image or control-plane upgrade, or a snapshot from a newer cluster.
log:
  - 'cluster cannot be downgraded \(current version: (?<running>[\d.]+\d) is lower than determined cluster version: (?<wanted>[\d.]+\d)'
  - 'invalid downgrade; server version is lower than determined cluster version(.*"current-server-version":\s*"(?<running>[^"]+)".*"determined-cluster-version":\s*"(?<wanted>[^"]+))?'
  - '(Failed to validate schema|cannot create migration plan|discovery failed).*version "(?<wanted>\d+\.\d+)[.\d]*" is not supported'
breaks: etcd.member
lasts: until-cleared
fatal: true
confidence: certain
cleared_by: [etcd.serves]

title: etcd{% if running %} {{ running }}{% endif %} on {{ node }} is older than its data{% if wanted %}, which is of version {{ wanted }}{% endif %}
remedy: |
  1. Run {% if wanted %}etcd {{ wanted }}{% else %}the newer release{% endif %} again. The data is intact.
  2. To really go back, restore a snapshot from before the upgrade. From 3.6 to 3.5, run `{{ system.etcdctl }} downgrade enable 3.5` on the running cluster first.

tests:
  - name: a rolled-back package
    input: |
      Feb 03 10:00:00 node-a etcd[81]: cluster cannot be downgraded (current version: 3.3.25 is lower than determined cluster version: 3.4).
      Feb 03 10:00:00 node-a systemd[1]: etcd.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    says: [3.3.25, Run etcd 3.4]
  - name: a rolled-back image
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"membership/downgrade.go:69","msg":"invalid downgrade; server version is lower than determined cluster version","current-server-version":"3.5.21","determined-cluster-version":"3.6"}
    expect: root-cause
    says: [Run etcd 3.6]
  - name: a rolling upgrade
    input: |
      Feb 03 10:00:00 node-a etcd[81]: the local etcd version 3.3.25 is not up-to-date
    expect: nothing
