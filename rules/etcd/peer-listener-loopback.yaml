format: 1
id: etcd/peer-listener-loopback
severity: critical
about: >-
  The advertised peer URL only tells the others where to call. etcd binds `--listen-peer-urls`, which defaults to localhost,
  so every peer is refused.
look_alikes: A lone member, or a proxy that forwards the peer port to localhost.
tables:
  etcd.peer_listener:
    about: The peer URLs that a starting etcd listens on, and those that it advertises.
    columns: {listens: text, advertised: text}
    latest: [node]
    timeline: false
    read:
      - log: '"listen-peer-urls":\s*\[.*"initial-cluster":\s*"[^",]+,'
        fields: {listens: listen-peer-urls, advertised: initial-advertise-peer-urls}
  etcd.peer_socket:
    about: A peer URL that etcd up to 3.3 listens on.
    columns: {listens: text}
    timeline: false
    read:
      - log: 'listening for peers on (?<listens>\w+://\S+)'
        unless: 'stopping listening'
alone: root-cause
lasts: until-cleared
breaks: etcd.member
cleared_by: [etcd.serves]
detect:
  - from: etcd.peer_listener
    when: &apart advertised != '' && listens != '' && listens.split(',').all(u, is_loopback(u)) && !advertised.split(',').exists(u, is_loopback(u)) && is_ip(advertised.split(',')[0])
  - from: etcd.peer_socket
    with:
      own: {from: etcd.setting, where: "it.flag == 'initial-advertise-peer-urls'"}
      others: {from: etcd.setting, where: "it.flag == 'initial-cluster' && it.value.contains(',')"}
    let: {listens: "rows.listens.join(',')", advertised: "size(others) > 0 ? own.value.join(',') : ''"}
    when: *apart

title: etcd on {{ node }} advertises {{ advertised }} to its peers, but listens only on {{ listens }}
explanation: >-
  The advertised URL only tells the other members where to call. etcd binds `--listen-peer-urls`, which defaults to
  localhost, so their connections are refused.
remedy: Set `--listen-peer-urls={{ advertised }}`, or the same with 0.0.0.0, and restart etcd. Check `--listen-client-urls` for the same mistake.
confirm: sudo ss -ltnp | grep etcd

tests:
  - name: the listener was left at its default
    input: |
      {"level":"info","ts":"2025-02-03T10:00:02.078Z","caller":"embed/etcd.go:308","msg":"starting an etcd server","initial-advertise-peer-urls":["http://192.0.2.11:2380"],"listen-peer-urls":["http://localhost:2380"],"initial-cluster":"a=http://192.0.2.11:2380,b=http://192.0.2.12:2380"}
    expect: root-cause
    state: ongoing
  - name: the same on 3.3
    input: |
      2025-02-03 10:00:02.205160 I | embed: listening for peers on http://localhost:2380
      2025-02-03 10:00:02.205260 I | etcdserver: initial advertise peer URLs = http://192.0.2.11:2380
      2025-02-03 10:00:02.205360 I | etcdserver: initial cluster = a=http://192.0.2.11:2380,b=http://192.0.2.12:2380
    expect: root-cause
  - name: every address
    input: |
      {"level":"info","ts":"2025-02-03T10:00:02.078Z","caller":"embed/etcd.go:308","msg":"starting an etcd server","initial-advertise-peer-urls":["http://192.0.2.11:2380"],"listen-peer-urls":["http://0.0.0.0:2380"],"initial-cluster":"a=http://192.0.2.11:2380,b=http://192.0.2.12:2380"}
    expect: nothing
