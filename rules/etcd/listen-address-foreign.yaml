format: 1
id: etcd/listen-address-foreign
severity: critical
about: >-
  etcd can listen only on an address of one of the host's interfaces. This member has no data yet, so the address was
  wrong from the start: a typo, another member's address, a cloud's public or floating address, the host's address inside a
  container, or a name such as localhost that /etc/hosts maps elsewhere.
log: 'listen tcp (?<address>[\d.]+|\[[\da-f:]+\]):(2379|2380|4001|7001): bind: cannot assign requested address'
breaks: etcd.member
fatal: true
replaces: [net/node-address-changed]
cleared_by: [etcd.serves]
tables:
  etcd.data_found:
    about: Whether a starting etcd finds a member in its data directory. Without `--data-dir` it says so only if it does.
    columns: {found: bool}
    timeline: false
    read:
      - log: ['is already initialized as member before', 'server has (been already|already been) initialized', '"member-initialized":\s*true']
        set: {found: true}
      - log: ['no data-dir provided, using default', 'data-dir. was empty; using default', '"member-initialized":\s*false']
        set: {found: false}
detect:
  - with: {data: {from: etcd.data_found}}
    when: size(data) > 0 && data.all(d, !d.found)

title: etcd is told to listen on {{ address }}, which is not an address of {{ node }}
remedy: |
  1. Put one of the host's own addresses, or 0.0.0.0, in `--listen-client-urls` and `--listen-peer-urls`. A public address belongs only in the advertised URLs.
  2. If those flags do not name {{ address }}, check `getent hosts localhost`, and correct /etc/hosts.
confirm: ip -br address

tests:
  - name: a cloud's public address
    input: |
      2025-02-03 10:00:02.205160 W | etcdmain: no data-dir provided, using default data-dir ./kv-a.etcd
      2025-02-03 10:00:02.205666 C | etcdmain: listen tcp 203.0.113.9:2380: bind: cannot assign requested address
    expect: root-cause
    says: [203.0.113.9]
  - name: a member that has run before
    input: |
      2025-02-03 10:00:02.205160 W | etcdmain: no data-dir provided, using default data-dir ./kv-a.etcd
      2025-02-03 10:00:02.205170 N | etcdmain: the server is already initialized as member before, starting as etcd member...
      2025-02-03 10:00:02.205666 C | etcdmain: listen tcp 203.0.113.9:2380: bind: cannot assign requested address
    expect: nothing
