format: 1
id: etcd/joined-as-new
severity: error
about: >-
  A member that was added to a running cluster must start with `--initial-cluster-state=existing`, which makes it fetch
  the members' ids. With the default, `new`, it computes ids of its own from its list, and so does not know the peers that
  call it. Data that is older than the last membership change has the same effect.
look_alikes: A few such lines while a member that has just joined catches up.
log:
  - 'failed to find member (?<peer>\S+) in cluster \S'
  - 'failed to find remote peer in cluster.*"remote-peer-id-from":\s*"(?<peer>[\da-f]+)'
output: '^\s*E \| rafthttp: failed to find member (?<peer>\S+) in cluster \S'
breaks: etcd.member
gives_way: 1
follows: [{rule: etcd/cluster-id-mismatch, in: cluster}, {rule: etcd/member-removed, in: cluster}]
confidence: possible
cleared_by: [etcd.serves]
detect:
  - count: {at_least: 30, within: 2m, lasting: 1m}
    when: first.time != null
    confidence: likely
  - with: {states: {from: etcd.setting, where: "it.flag == 'initial-cluster-state' && it.value == 'existing'", cite: false}}
    when: excerpt && count >= 2 && size(states) == 0 && (first.time == null || count >= 6)

title: etcd on {{ node }} does not know its peers {{ rows.peer }}, as after joining without the state `existing`
remedy: |
  1. Compare the ids with `{{ system.etcdctl }} member list` on a healthy member.
  2. If they are members, stop this etcd, move its data directory aside, and start it with `--initial-cluster-state=existing` and the list that `member add` printed. If the list shows it as started, remove and add it first.
  3. If they are not, the callers are the stale ones: stop them.

tests:
  - name: the peers stay unknown
    input: |
      Feb 03 10:00:00 node-c etcd[81]: failed to find member 3e9e05c52164694d in cluster 1df818194e3a8c32
      Feb 03 10:01:30 node-c etcd[81]: message repeated 400 times: [ failed to find member 3e9e05c52164694d in cluster 1df818194e3a8c32]
    expect: root-cause
    state: ongoing
  - name: two lines without times
    input: |
      E | rafthttp: failed to find member 3e9e05c52164694d in cluster 1df818194e3a8c32
      E | rafthttp: failed to find member 4a9e05c52164694d in cluster 1df818194e3a8c32
    expect: root-cause
    says: [4a9e05c52164694d]
  - name: it catches up
    input: |
      Feb 03 10:00:00 node-c etcd[81]: failed to find member 3e9e05c52164694d in cluster 1df818194e3a8c32
      Feb 03 10:00:00 node-c etcd[81]: failed to find member 4a9e05c52164694d in cluster 1df818194e3a8c32
      Feb 03 10:00:01 node-c etcd[81]: ready to serve client requests
    expect: nothing
