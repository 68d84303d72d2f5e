format: 1
id: etcd/join-list-mismatch
severity: critical
about: >-
  A member that joins with `--initial-cluster-state=existing` fetches the member list from a peer, and exits unless its
  own `--initial-cluster` has exactly the same peer URLs. They differ when `member add` was not run, when a stale or
  unstarted member is still registered, or when the list names members that have not been added yet.
log:
  - 'error validating peerURLs .*(?<count_differs>member count is unequal)'
  - 'error validating peerURLs .*PeerURLs: no match found for existing member \(\w+, \[(?<url>[^\]]*)\]'
  - 'error validating peerURLs .*unmatched member while checking PeerURLs'
unless: 'failed to resolve "'
breaks: etcd.member
follows: [{rule: etcd/peer-url-loopback, in: case}]
fatal: true
cleared_by: [etcd.serves]
lookups:
  etcd_list_handed_over: {from: etcd.peer_url, where: "it.file == last.file && it.line == last.line", history: true, cite: false}
detect:
  - where: it.count_differs != ''
    with: &listed {listed: etcd_list_handed_over}
    observed: Its list has another number of members than the cluster{% if listed %}, which has {{ listed.url }}{% endif %}.
  - where: it.count_differs == ''
    with: *listed
    observed: "{% if url %}Its list lacks the member at {{ url }}.{% else %}A peer URL in its list differs from the cluster's{% if listed %}, which has {{ listed.url }}{% endif %}.{% endif %}"

title: The initial cluster of the etcd that joins on {{ node }} does not match the cluster's members
remedy: |
  1. List the members on a running one: `{{ system.etcdctl }} member list`. Remove any that is stale with `member remove <id>`.
  2. If the new member is missing, register it first: `member add <name> --peer-urls=<its peer URL>`.
  3. Start it with exactly the `ETCD_INITIAL_CLUSTER` that `member add` printed. Add and start one member at a time.

tests:
  - name: it was never added
    input: |
      2025-02-03 10:00:11.750426 C | etcdmain: error validating peerURLs {ClusterID:1df818194e3a8c32 Members:[&{ID:3e9e05c52164694d RaftAttributes:{PeerURLs:[http://192.0.2.11:2380] IsLearner:false} Attributes:{Name:a ClientURLs:[http://192.0.2.11:2379]}}] RemovedMemberIDs:[]}: member count is unequal
    expect: root-cause
    says: ['http://192.0.2.11:2380', member add]
  - name: another port
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"error validating peerURLs {ClusterID:1df818194e3a8c32 Members:[] RemovedMemberIDs:[]}: PeerURLs: no match found for existing member (3e9e05c52164694d, [https://192.0.2.12:2381]), last resolver error (resolved urls differ)"}
    expect: root-cause
    says: ['https://192.0.2.12:2381']
  - name: a join that works
    input: |
      2025-02-03 10:00:11.750426 I | etcdserver: starting member 3e9e05c52164694d in cluster 1df818194e3a8c32
    expect: nothing
