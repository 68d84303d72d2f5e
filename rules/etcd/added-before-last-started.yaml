format: 1
id: etcd/added-before-last-started
severity: error
about: A second `member add` fails while the member of the first has not started.
alone: root-cause
lasts: while-logged
breaks: etcd.quorum
causes: [{rule: etcd/member-unstarted, in: case}]
subject: []
detect:
  - from: etcd.member_add
    where: "!it.added && it.command.matches('member +add')"
    with:
      earlier: {from: etcd.member_add, in: case, where: it.added && it.file == first.file && it.line < first.line}
      started: {from: etcd.member, in: case, where: "it.status == 'started' && it.id in earlier.id", cite: false}
    when: size(earlier) > 0 && size(started) == 0

title: etcd cannot take another member right after {{ earlier.id }} was added
explanation: >-
  A member counts towards quorum from the moment that it is added, and nothing shows that {{ earlier.id }} has started. Until
  it has, the cluster has less to spare or no leader at all, and refuses the next change. A new member also starts only if
  its initial cluster lists exactly the members added so far.
remedy: |
  1. Start {{ earlier.id }} on an empty data directory, with exactly the settings that its `member add` printed.
  2. Wait until `{{ system.etcdctl }} member list` shows it as started, and only then add the next: one at a time.

tests:
  - name: two adds without a start
    input: |
      $ etcdctl member add kv-b --peer-urls http://192.0.2.12:2380
      Member 3e9e05c52164694d added to cluster 1df818194e3a8c32
      $ etcdctl member add kv-c --peer-urls http://192.0.2.13:2380
      Error: etcdserver: request timed out
    expect: root-cause
    says: [3e9e05c52164694d]
  - name: no add before it
    input: |
      $ etcdctl member add kv-c --peer-urls http://192.0.2.13:2380
      Error: etcdserver: request timed out
    expect: nothing
