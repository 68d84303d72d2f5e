format: 1
id: etcd/join-finds-no-peer
severity: critical
about: >-
  With an empty data directory and `--initial-cluster-state=existing`, etcd asks the other members of `--initial-cluster`
  for the member list, and exits if none answers. Either no cluster runs there, as when all members start as `existing`
  or all have lost their data, or the peer port is out of reach or refuses this member's TLS.
log: 'cannot fetch cluster info from peer urls'
breaks: etcd.member
follows:
  - {rule: etcd/peer-url-loopback, in: case}
  - {rule: etcd/cert-expired, in: cluster}
  - {rule: etcd/cert-san-mismatch, in: cluster}
  - {rule: etcd/cert-untrusted, in: cluster}
  - {rule: etcd/scheme-mismatch, in: cluster}
  - host.network
  - host.dns
gives_way: 1
fatal: true
cleared_by: [etcd.serves]
tables:
  etcd.join_answer:
    about: Why a peer did not give its member list to a starting etcd.
    columns: {url: text, reason: text}
    read:
      - log:
          - 'could not get cluster response from (?<url>\w+://\S+:\d+): .*: (?<reason>[a-zA-Z /]+)$'
          - 'failed to get cluster response\W+address":\s*"(?<url>[^"]+)/members".*: (?<reason>[a-zA-Z /]+)"'
detect:
  - with: {asked: {from: etcd.join_answer, where: "it.file == last.file && it.line < last.line && it.line > last.line - 20"}}
    let: {peer: 'asked[-1].url', reason: 'asked[-1].reason'}
    observed: "{% if peer %}{{ peer }} did not answer: {{ reason }}.{% endif %}"

title: etcd on {{ node }} is told to join an existing cluster, but no member of it answers
remedy: |
  1. From this host, ask a running member: `curl <its peer URL>/members`, with the peer certificate under TLS. If that fails, start that member, or correct the URL, the firewall or the certificate.
  2. If the cluster has never run, start all members together with `--initial-cluster-state=new`. If it ran and no member has its data, restore a snapshot instead.

tests:
  - name: every peer is down
    input: |
      2025-02-03 10:00:11.740426 W | etcdserver: could not get cluster response from http://192.0.2.12:2380: Get http://192.0.2.12:2380/members: dial tcp 192.0.2.12:2380: connect: connection refused
      2025-02-03 10:00:11.750426 C | etcdmain: cannot fetch cluster info from peer urls: could not retrieve cluster information from the given urls
    expect: root-cause
    says: ['http://192.0.2.12:2380 did not answer: connection refused']
  - name: a new cluster asks too, and goes on
    input: |
      2025-02-03 10:00:11.740426 W | etcdserver: could not get cluster response from http://192.0.2.12:2380: Get http://192.0.2.12:2380/members: dial tcp 192.0.2.12:2380: connect: connection refused
    expect: nothing
  - name: the peer's certificate is from another CA
    input: |
      2025-02-03 10:00:11.740426 W | etcdserver: could not get cluster response from https://192.0.2.12:2380: Get https://192.0.2.12:2380/members: x509: certificate signed by unknown authority
      2025-02-03 10:00:11.750426 C | etcdmain: cannot fetch cluster info from peer urls: could not retrieve cluster information from the given urls
    expect: symptom
    explained_by: [etcd/cert-untrusted]
