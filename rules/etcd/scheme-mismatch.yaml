format: 1
id: etcd/scheme-mismatch
severity: error
about: A client or peer uses plain HTTP for an etcd port that serves TLS, or the reverse.
look_alikes: A scanner or a plain health probe that calls a TLS port now and then.
tables:
  etcd.wrong_scheme:
    about: A caller and an etcd port disagree on TLS. `plain` says which side lacks it; `caller` is set where etcd refused.
    columns: {plain: [caller, server], caller: text}
    trouble: true
    read:
      - log: '{{etcd_rejected_caller}}.*tls: (first record does not look like a TLS handshake|oversized record received)'
        set: {plain: caller}
      - log:
          - '{{etcd_connection}}.*malformed HTTP response "\\+x15'
          - '{{etcd_connection}}.*Client sent an HTTP request to an HTTPS server'
        set: {plain: caller}
      - log:
          - '{{etcd_connection}}.*tls: (first record does not look like a TLS handshake|oversized record received)'
          - '{{etcd_connection}}.*server gave HTTP response to HTTPS client'
        set: {plain: server}
alone: root-cause
lasts: while-logged
detect:
  - from: etcd.wrong_scheme
    where: it.plain == 'server'
    count: &lasting {at_least: 10, within: 2m, lasting: 15s, pasted: 1}
    breaks: etcd.peering
    title: A caller on {{ node }} uses https for an etcd port that serves plain HTTP
  - from: etcd.wrong_scheme
    where: it.plain == 'caller' && it.caller == ''
    count: *lasting
    breaks: etcd.peering
    title: A caller on {{ node }} uses plain http for an etcd port that serves TLS
  # A peer redials ten times a second, which no probe does.
  - from: etcd.wrong_scheme
    where: it.caller != ''
    count: {at_least: 200, within: 1m, lasting: 1m, pasted: 2}
    breaks: etcd.peering

title: etcd on {{ node }} expects TLS, but is called in plain HTTP from {{ rows.caller }}
explanation: >-
  Each etcd port speaks either TLS or plain HTTP, and the caller chooses by the scheme of its URL. etcdctl defaults to
  http. Peers dial the URLs stored in the cluster's membership, which turning TLS on or off in the settings does not change.
remedy: |
  1. For a client or a probe, use the scheme of etcd's `--listen-client-urls`. With https, pass the CA, and a client certificate and key if etcd demands them.
  2. For a peer, compare the peer URLs in `{{ system.etcdctl }} member list` with each member's `--listen-peer-urls`. Correct each with `member update <id> --peer-urls=<URL>`. That needs quorum, so go back to the old scheme first if it is lost.

tests:
  - name: peers still dial http
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.078Z","caller":"embed/config_logging.go:169","msg":"rejected connection on peer endpoint","remote-addr":"192.0.2.12:41022","server-name":"","error":"tls: first record does not look like a TLS handshake"}
      {"level":"warn","ts":"2025-02-03T10:00:02.178Z","caller":"embed/config_logging.go:169","msg":"rejected connection on peer endpoint","remote-addr":"192.0.2.13:41024","server-name":"","error":"tls: first record does not look like a TLS handshake"}
    expect: root-cause
    says: [192.0.2.12 and 192.0.2.13]
  - name: a client without TLS
    input: |
      $ etcdctl ls
      Error:  client: etcd cluster is unavailable or misconfigured; error #0: malformed HTTP response "\x15\x03\x01\x00\x02\x02"
    expect: root-cause
    says: [uses plain http]
  - name: a peer without TLS
    input: |
      2025-02-03 10:00:02.205666 W | rafthttp: health check for peer 3e9e05c52164694d could not connect: tls: first record does not look like a TLS handshake
    expect: root-cause
    says: [serves plain HTTP]
  - name: one stray call
    input: |
      Feb 03 10:00:00 node-a etcd[81]: rejected connection from "192.0.2.90:41120" (error "tls: first record does not look like a TLS handshake", ServerName "")
    expect: nothing
