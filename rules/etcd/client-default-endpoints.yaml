format: 1
id: etcd/client-default-endpoints
severity: error
about: >-
  127.0.0.1:2379 and 127.0.0.1:4001 are what a client of the v2 API tries when it is given no endpoints. Either etcd is not
  running on this host, or it listens only on another address or under TLS, and the client was not told.
tables:
  etcd.default_endpoint:
    about: A v2 client fails on the legacy default endpoint.
    trouble: true
    read:
      - log: &legacy 'dial tcp (127\.0\.0\.1|\[::1\]):4001: (\w+: )?connection refused'
      - output: *legacy
alone: root-cause
lasts: while-logged
follows: [etcd.member]
gives_way: 2
confidence: possible
detect:
  - from: etcd.default_endpoint
    with: {logs: {from: source, where: "it.program.contains('etcd')", cite: false}}
    when: excerpt && size(logs) == 0

title: An etcd client on {{ node }} calls the default local endpoints, where nothing answers
explanation: >-
  A client of the v2 API tries http://127.0.0.1:2379 and the legacy port 4001 when it is given no endpoints. Either etcd
  is not running on this host, or it listens only on another address or under TLS, and the client was not told.
remedy: |
  1. See whether etcd runs, and where it listens: `sudo ss -ltnp | grep etcd`. If it does not run, its log says why.
  2. Pass that address with `--endpoints`, and the certificates under TLS. For etcd 3, also set `ETCDCTL_API=3`.
collect:
  - command: sudo ss -ltnp
    reason: It shows whether etcd runs, and on which addresses.

tests:
  - name: no endpoints given
    input: |
      $ etcdctl member list
      Error:  client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 127.0.0.1:4001: connect: connection refused
      ; error #1: dial tcp 127.0.0.1:2379: connect: connection refused
    expect: root-cause
    says: [--endpoints]
  - name: an endpoint of its own
    input: |
      $ etcdctl --endpoints http://192.0.2.11:2379 member list
      Error:  client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 192.0.2.11:2379: connect: connection refused
    expect: nothing
