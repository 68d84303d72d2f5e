format: 1
id: etcd/v2-data-blocks-upgrade
severity: critical
about: >-
  etcd 3.6 has no v2 store, and refuses to start on data that still holds v2 keys or v2 users, so as not to lose them. Old
  releases of flannel, Calico and Patroni wrote such keys.
log: ['detected disallowed custom content in v2store', 'illegal v2store content']
breaks: etcd.member
lasts: until-cleared
fatal: true
confidence: certain
cleared_by: [etcd.serves]

title: etcd on {{ node }} still holds data of the v2 API
remedy: |
  1. Go back to etcd 3.5 on this member, with `--enable-v2=true` and without `--v2-deprecation`.
  2. List the keys with `ETCDCTL_API=2 etcdctl ls --recursive /`. Move their clients to the v3 API, and delete the keys.
  3. Upgrade again when `etcdutl check v2store --data-dir <data directory>` passes on the stopped member.

tests:
  - name: an upgrade to 3.6
    input: |
      {"level":"error","ts":"2025-06-03T10:00:02.078Z","caller":"etcdserver/bootstrap.go:409","msg":"illegal v2store content","error":"detected disallowed custom content in v2store for stage --v2-deprecation=write-only"}
    expect: root-cause
  - name: an ordinary start
    input: |
      {"level":"info","ts":"2025-06-03T10:00:02.078Z","caller":"etcdserver/server.go:511","msg":"recovered v2 store from snapshot","snapshot-index":100001}
    expect: nothing
