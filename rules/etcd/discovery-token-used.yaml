format: 1
id: etcd/discovery-token-used
severity: critical
about: >-
  A discovery token founds one cluster, once. Each member registers under it on its first start, and from then on relies on
  its data directory. A member that comes back without that directory, or one more than the token's size, is turned away.
log:
  - 'member "(?<name>[^"]*)" has previously registered with discovery service'
  - 'member has been registered with discovery service(.*"name":\s*"(?<name>[^"]*))?'
  - '(?<twice>member with duplicated name has (already been )?registered)'
  - 'discovery: (?<twice>found duplicate name)'
  - 'discovery: found duplicate id'
  - '(?<full>discovery: cluster is full|discovery cluster (is )?full, falling back to proxy)'
breaks: etcd.member
fatal: true
cleared_by: [etcd.serves]
detect:
  - where: it.twice != ''
    observed: Another member has registered under the same name.
  - where: it.full != ''
    when: excerpt
    observed: The token already has all its members, so this one does not become a member.
  - where: it.twice == '' && it.full == ''
    observed: This member{% if name %}, {{ name }},{% endif %} has registered before, but finds no cluster in its data directory.

title: The discovery token of etcd on {{ node }} has already been used
remedy: |
  1. If the member's data still exists, point `--data-dir` at it.
  2. If the cluster runs, do not use discovery: run `etcdctl member remove` for the old entry and `etcdctl member add`, and start with the printed settings.
  3. If the cluster never formed, take a new token, give each member its own name, and start all on empty data directories.

tests:
  - name: a rebuilt host
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.078Z","caller":"etcdmain/etcd.go:160","msg":"member has been registered with discovery service","name":"kv-b","error":"discovery: found duplicate id"}
    expect: root-cause
    says: [kv-b]
  - name: two with one name
    input: |
      2025-02-03 10:00:11.750426 E | etcdmain: member with duplicated name has registered with discovery service token(https://discovery.example/abc).
    expect: root-cause
    says: [same name]
  - name: one too many
    input: |
      2025-02-03 10:00:11.750426 E | etcdmain: discovery: cluster is full
    expect: root-cause
  - name: waiting for the others
    input: |
      2025-02-03 10:00:11.750426 N | discovery: found 1 peer(s), waiting for 2 more
    expect: nothing
