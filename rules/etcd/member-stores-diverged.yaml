format: 1
id: etcd/member-stores-diverged
severity: critical
about: >-
  etcd keeps its member list twice, in the v2 store and in the database, and releases differ in which they trust. Where the
  two have drifted apart, a restart replays a membership change that the loaded list does not fit, and etcd panics. This is
  a bug of etcd, met above all on 3.5.0 and on the way to 3.6.
references: ['https://github.com/etcd-io/etcd/issues/20340', 'https://github.com/etcd-io/etcd/issues/13119', 'https://github.com/kubermatic/kubermatic/issues/8558']
log:
  - '(?<removal>unexpected removal of unknown (remote )?peer)'
  - '(?<unknown>failed to update; member unknown|error updating attributes of unknown member)'
  - '(?<entry>failed to nodeToMember)'
  - '(discovery failed|failed to start etcd).*(?<learners>membership: too many learner members in cluster)'
breaks: etcd.member
lasts: until-cleared
fatal: true
replaces: [etcd/learner-stuck]
cleared_by: [etcd.serves]
detect:
  - where: it.removal != ''
    observed: It applies the removal of a member that is already gone from its list.
  - where: it.learners != ''
    observed: Its database still lists promoted members as learners, since etcd before 3.5.20 did not store promotions there.
  - where: it.entry != ''
    observed: A replayed change has left an incomplete entry in the v2 store.
  - where: it.unknown != ''
    confidence: possible
    observed: >-
      It applies an update for a member that its list lacks. Files of two clusters in one data directory, as after a restore
      over an old one, do that too.

title: etcd on {{ node }} stops on a member list that does not fit its log
remedy: |
  1. Stop etcd, and back up its data: `{{ system.stop.etcd }}`, then `{{ system.backup.etcd }}`.
  2. Run the latest patch release of the cluster's version on this member, and start it: `{{ system.start.etcd }}`. 3.5.1, 3.5.20 and 3.5.26 each repair such a difference, so let every member run 3.5.26 or later before going to 3.6.
  3. If it still stops and the others have quorum, remove this member and add it again, with an empty data directory. Without quorum, restore a snapshot into new directories.

tests:
  - name: a removal is replayed
    input: |
      {"level":"panic","ts":"2025-02-03T10:00:02.078Z","caller":"rafthttp/transport.go:346","msg":"unexpected removal of unknown remote peer","remote-peer-id":"3e9e05c52164694d"}
    expect: root-cause
  - name: promoted learners on 3.6
    input: |
      {"level":"fatal","ts":"2025-06-03T10:00:02.078Z","caller":"etcdmain/etcd.go:183","msg":"discovery failed","error":"membership: too many learner members in cluster"}
    expect: root-cause
    says: [promotions]
  - name: an incomplete entry
    input: |
      {"level":"panic","ts":"2025-07-03T10:00:02.078Z","caller":"membership/cluster.go:790","msg":"failed to nodeToMember","error":"raftAttributes key doesn't exist"}
    expect: root-cause
  - name: an unknown member
    input: |
      {"level":"panic","ts":"2025-02-03T10:00:02.078Z","caller":"membership/cluster.go:518","msg":"failed to update; member unknown","cluster-id":"1df818194e3a8c32","unknown-remote-peer-id":"3e9e05c52164694d"}
    expect: root-cause
  - name: a harmless replay
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.078Z","caller":"membership/cluster.go:427","msg":"skipped removing already removed member","removed-remote-peer-id":"3e9e05c52164694d"}
    expect: nothing
