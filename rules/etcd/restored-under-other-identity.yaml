format: 1
id: etcd/restored-under-other-identity
severity: critical
about: >-
  A restore gives the data a new member list, made from `--name`, `--initial-cluster` and `--initial-advertise-peer-urls`.
  Without them it is one member, `default` at http://localhost:2380, whose id is always 8e9e05c52164694d. etcd panics when it
  runs under that id on a member list that lacks it, as when a restored database meets the log of another start.
log: 'failed to update; member unknown.*"local-member-id":\s*"8e9e05c52164694d",\s*"unknown-remote-peer-id":\s*"8e9e05c52164694d"'
breaks: etcd.member
lasts: until-cleared
fatal: true
replaces: [etcd/member-stores-diverged]
cleared_by: [etcd.serves]

title: etcd on {{ node }} runs as the default member, which its data does not list
remedy: |
  1. Stop etcd, and move its data directory aside.
  2. Restore the snapshot again into a new directory, with the `--name`, `--initial-cluster` and `--initial-advertise-peer-urls` that etcd has in {{ system.args.etcd }}. Use an etcdutl of the server's release.
  3. Start etcd on that directory, whole: do not copy single files into an old one.

tests:
  - name: a restore without member flags
    input: |
      {"level":"panic","ts":"2025-02-03T10:00:02.078Z","caller":"membership/cluster.go:518","msg":"failed to update; member unknown","local-member-id":"8e9e05c52164694d","unknown-remote-peer-id":"8e9e05c52164694d"}
    expect: root-cause
  - name: another member
    input: |
      {"level":"panic","ts":"2025-02-03T10:00:02.078Z","caller":"membership/cluster.go:518","msg":"failed to update; member unknown","unknown-remote-peer-id":"3e9e05c52164694d"}
    expect: nothing
  - name: the default member is unknown to another one
    input: |
      {"level":"panic","ts":"2025-02-03T10:00:02.078Z","caller":"membership/cluster.go:518","msg":"failed to update; member unknown","local-member-id":"a1b2c3d4e5f60718","unknown-remote-peer-id":"8e9e05c52164694d"}
    expect: nothing
