format: 1
id: etcd/restore-to-default-directory
severity: warning
about: >-
  A restore works offline: it ignores `--endpoints`, and changes nothing in a running cluster. Without `--data-dir` it
  writes ./default.etcd in the working directory, for a lone member named `default` on localhost. In a container that is
  lost with the container.
look_alikes: A trial restore, or an etcd that is then started on that directory.
log: 'restor(ing|ed) snapshot.*"data-dir":\s*"default\.etcd"'
gives_way: 2
confidence: possible
cleared_by: [etcd.serves]
detect:
  - with: {errors: {from: last_words, where: "it.file == last.file && it.line > last.line", cite: false}}
    when: excerpt && size(errors) == 0

title: The snapshot was restored to ./default.etcd, not to the cluster's data directory
remedy: |
  1. Restore again on each member, with a new `--data-dir` and that member's `--name`, `--initial-cluster` and `--initial-advertise-peer-urls`.
  2. Stop all members, point each at its restored directory, and start them. Keep the old directories as a backup.

tests:
  - name: no target given
    input: |
      2025-02-03T10:00:44Z	info	snapshot/v3_snapshot.go:248	restoring snapshot	{"path": "kv.db", "wal-dir": "default.etcd/member/wal", "data-dir": "default.etcd", "snap-dir": "default.etcd/member/snap"}
    expect: root-cause
  - name: a target
    input: |
      2025-02-03T10:00:44Z	info	snapshot/v3_snapshot.go:248	restoring snapshot	{"path": "kv.db", "wal-dir": "/srv/kv/member/wal", "data-dir": "/srv/kv", "snap-dir": "/srv/kv/member/snap"}
    expect: nothing
