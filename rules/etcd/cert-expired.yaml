format: 1
id: etcd/cert-expired
severity: critical
alone: root-cause
lasts: while-logged
breaks: etcd.peering
follows: [host/clock-jump]
about: >-
  A certificate on an etcd peer or client connection is past its end date. Open connections outlive it, so the
  fault often shows only at the next restart.
look_alikes: >-
  Connections rejected with EOF are TCP probes. A current time before the start date is a clock fault. The same
  x509 wording on other connections is not about etcd.
references: ['https://github.com/kubernetes/apiserver/issues/102', 'https://github.com/etcd-io/etcd/issues/15740']
subject: []

tables:
  etcd.expired_cert:
    about: >-
      An expired certificate is presented from `address`. `sure` is false where only a line before it can tell that
      the connection is etcd's.
    columns: {address: text, ended: text, sure: bool}
    trouble: true
    read:
      - log:
          - '(rejected connection from "|"remote-addr":\s*")(?<address>[^"]+):\d+".*certificate has expired or is not yet valid(.* is after (?<ended>[\dTZ:+-]+))?'
          - '(?<address>[\w.-]+|\[[\da-f:]+\]):(1?2379|1?2380)\b.*certificate has expired or is not yet valid(.* is after (?<ended>[\dTZ:+-]+))?'
          - '{{etcd_connection}}.*certificate has expired or is not yet valid(.* is after (?<ended>[\dTZ:+-]+))?'
          # The other side's verdict on this program's own certificate.
          - '(rejected connection|prober detected|health check for peer|remote-member-id|etcd-endpoints://|:1?2379\b|:1?2380\b).*remote error: tls: expired certificate'
          - 'failure loading (apiserver-etcd-client|etcd[\w/-]*) certificate: .*the certificate has expired'
        unless: ' is before '
        set: {sure: true}
      - log: 'authentication handshake failed: .*certificate has expired or is not yet valid(.* is after (?<ended>[\dTZ:+-]+))?'
        unless: ' is before '
        set: {sure: false}

  etcd.cert_listing:
    about: A certificate that `kubeadm certs check-expiration` lists as expired.
    columns: {name: text, ended: text}
    latest: [node]
    read:
      - output: '^\s*(?<name>[a-z][\w.-]+) +(?<ended>\w{3} \d\d, \d{4} \d\d:\d\d \w+) +<invalid>'

detect:
  - from: etcd.expired_cert
    where: it.sure && it.ended != ''
    per: [cluster]
    let: &holders
      holder: "address == '0.0.0.0' ? '' : address"
      owner: node_of(holder)
    nodes: distinct([owner])
    confidence: certain
    cleared_by: &back [{from: etcd.ready, in: cluster}]
    observed: &refused >-
      TLS handshakes with etcd fail because the certificate{% if holder %} presented from {{ holder }}{% endif %}{% if owner %}
      ({{ owner }}){% endif %} {% if ended %}ran out at {{ ended }}.{% else %}is outside its validity. The message gives
      no dates, so check the clock too.{% endif %}
  # Old Go versions print no dates, so a clock that is behind reads the same.
  - from: etcd.expired_cert
    where: it.sure
    per: [cluster]
    let: *holders
    nodes: distinct([owner])
    cleared_by: *back
    observed: *refused
  - from: etcd.expired_cert
    where: '!it.sure'
    with: {target: {from: etcd.client_target}}
    let: *holders
    when: size(target) > 0
    cleared_by: [{from: k8s.apiserver_ready}]
    observed: *refused
  # When the other certificates ran out too, the fault is not etcd's alone.
  - from: etcd.cert_listing
    let: {files: rows.name}
    when: files.all(n, n.contains('etcd'))
    confidence: certain
    title: 'An etcd certificate has expired: {{ files }}'
    observed: kubeadm on {{ node }} lists {{ files }} as expired.

title: An etcd certificate has expired{% if holder %}, presented from {{ holder }}{% endif %}
explanation: Members and clients that are already connected carry on until they reconnect.
remedy: |
  1. On {{ owner or holder or node }}, check the end dates of etcd's server and peer certificates, its CA, and the client certificate of the API server.
  2. Renew those that have run out: {{ system.etcd.renew }}.
  3. Restart etcd one member at a time with `{{ system.restart.etcd }}`, then the API servers. Check the other members: their certificates are often the same age.
confirm: '{{ system.certs.check }}'
collect:
  - command: date -u; {{ system.certs.check }}
    reason: The dates of etcd's certificates, beside the clock, tell expiry from a clock that is behind.

tests:
  - name: a peer is rejected
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"rejected connection","remote-addr":"192.0.2.13:47808","error":"tls: failed to verify client certificate: x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T08:00:00Z"}
    expect: root-cause
    state: ongoing
    says: [192.0.2.13, '2024-05-01T08:00:00Z']
  - name: text form without dates
    input: |
      2019-05-02 10:00:00.100000 W | rafthttp: health check for peer 5a1f03c2d4e6b788 could not connect: x509: certificate has expired or is not yet valid
    expect: root-cause
  - name: the API server's error spans lines
    input: |
      W0502 10:00:00.100000       1 logging.go:59] [core] grpc: addrConn.createTransport failed to connect to {
        "Addr": "127.0.0.1:2379",
        "ServerName": "127.0.0.1"
      }. Err: connection error: desc = "transport: authentication handshake failed: x509: certificate has expired or is not yet valid: current time 2024-05-02T10:00:00Z is after 2024-05-01T08:00:00Z"
    expect: root-cause
  - name: kubeadm lists only etcd's certificates as expired
    input: |
      CERTIFICATE   EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      apiserver     Apr 13, 2025 14:08 UTC   346d            ca                      no
      etcd-peer     May 01, 2024 08:00 UTC   <invalid>       etcd-ca                 no
    expect: root-cause
    says: [etcd-peer]
  - name: a clock that is behind
    input: |
      May 02 10:00:00 node-a etcd[81]: rejected connection from "192.0.2.13:47808" (error "x509: certificate has expired or is not yet valid: current time 2020-05-02T10:00:00Z is before 2024-05-01T08:00:00Z", ServerName "")
    expect: nothing
  - name: a certificate that is not etcd's
    input: |
      May 02 10:00:00 node-a kubelet[90]: Get "https://192.0.2.11:6443/api": x509: certificate has expired or is not yet valid
    expect: nothing
  - name: a peer refuses this member's certificate as expired
    input: |
      Mar 09 11:40:01 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: remote error: tls: expired certificate
    expect: root-cause
