format: 1
id: etcd/data-dir-locked
severity: error
about: >-
  etcd locks its database and its log, so only one process can use a data directory. A second one waits or exits. The holder
  is usually an earlier etcd that has not stopped, one started by hand, or a pod that shares the volume.
look_alikes: A very large database can take more than ten seconds to open, with the same warning.
log:
  - '(?<waits>db file is flocked by another process)'
  - '(?<waits>another etcd process is (using|running with the same data dir))'
  - '(open wal error|failed to open WAL).*fileutil: file already locked'
breaks: etcd.member
cleared_by: [etcd.serves, {from: etcd.local_member}]
detect:
  - where: it.waits == ''
    fatal: true
  - where: it.waits != ''
    lasts: until-cleared
    confidence: possible
    observed: etcd has waited ten seconds for its database. Unless that is very large and still loading, it is locked.

title: Another process holds etcd's data directory on {{ node }}
remedy: |
  1. Find the holder with `sudo lslocks | grep member/`, and stop it. Do not delete any file.
  2. Give each etcd its own `--data-dir`.
confirm: pgrep -a etcd

tests:
  - name: a second etcd waits
    input: |
      2025-02-03 10:00:22.385001 W | etcdserver: another etcd process is using "/srv/kv/member/snap/db" and holds the file lock, or loading backend file is taking >10 seconds
    expect: root-cause
    state: ongoing
  - name: the log is locked
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"etcdserver/storage.go:95","msg":"failed to open WAL","error":"fileutil: file already locked"}
    expect: root-cause
  - name: a large database loads
    input: |
      2025-02-03 10:00:22.385001 W | etcdserver: another etcd process is using "/srv/kv/member/snap/db" and holds the file lock, or loading backend file is taking >10 seconds
      2025-02-03 10:00:31.385001 I | embed: ready to serve client requests
    expect: nothing
