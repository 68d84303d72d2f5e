format: 1
id: etcd/settings-conflict
severity: critical
about: etcd checks its settings against each other before it opens its data, and exits at the first conflict.
log:
  - '(?<bootstrap>multiple discovery or bootstrap flags are set|discovery URL should not be set when joining existing|initial cluster unset and no discovery URL found)'
  - '(?<timing>--election-timeout\[\d+ms\] (should be at least as 5 times as --heartbeat-interval\[\d+ms\]|is too long))'
  - 'cannot listen on TLS for (?<listener>\S+): KeyFile and CertFile are not presented'
  - 'TLS key/cert \(--cert-file, --key-file\) must be provided for client url (?<listener>\S+)'
  - '(?<other>KeyFile and CertFile must both be present|cipher suites cannot be configured when only TLS1\.3 is enabled|unexpected clusterState "[^"]*"|unknown auto-compaction-mode "[^"]*"|--logger=capnslog is removed in v3\.5|cannot set --\S+ and --\S+ at the same time)'
breaks: etcd.member
fatal: true
confidence: certain
cleared_by: [etcd.serves]
detect:
  - where: it.listener != ''
    title: etcd on {{ node }} is told to serve TLS on {{ listener }} without a certificate
    observed: An https URL needs a certificate and a key, and clients and peers each have their own pair of settings.
  - where: it.bootstrap != ''
    title: etcd on {{ node }} is not given exactly one way to find its first peers
    observed: The list in `--initial-cluster`, a discovery token and SRV discovery exclude each other.
  - where: it.timing != ''
    title: etcd's election timeout on {{ node }} is out of range
    observed: It must be at least five heartbeat intervals, and at most 50 seconds.
  - where: it.other != ''
    observed: It stops with "{{ other }}".

title: etcd on {{ node }} refuses a setting
remedy: |
  {% if listener %}Set `--cert-file` and `--key-file` for a client URL, or `--peer-cert-file` and `--peer-key-file` for a peer URL. In a configuration file they go under `client-transport-security` and `peer-transport-security`. Or change the URL to http.{% elif bootstrap %}Keep only one of `--initial-cluster`, `--discovery` and `--discovery-srv`, counting `ETCD_*` variables too. With a configuration file, old releases also count the default list, so set `initial-cluster` to an empty string there. To join a running cluster, use `--initial-cluster`.{% elif timing %}Set `--election-timeout` to about ten times `--heartbeat-interval`, with the same values on all members.{% else %}Correct or remove that setting, in the flags, the `ETCD_*` variables or the configuration file. `etcd --help` lists what this release accepts.{% endif %}

tests:
  - name: https without a certificate
    input: |
      2025-02-03 10:00:02.205666 C | etcdmain: cannot listen on TLS for 192.0.2.11:2380: KeyFile and CertFile are not presented
    expect: root-cause
    says: [--peer-cert-file]
  - name: a list and a token
    input: |
      2025-02-03 10:00:02.205666 E | etcdmain: error verifying flags, multiple discovery or bootstrap flags are set. Choose one of "initial-cluster", "discovery" or "discovery-srv".
    expect: root-cause
  - name: a raised heartbeat
    input: |
      2025-02-03 10:00:02.205666 E | etcdmain: error verifying flags, --election-timeout[1000ms] should be at least as 5 times as --heartbeat-interval[500ms]. See 'etcd --help'.
    expect: root-cause
  - name: a mistyped state
    input: |
      2025-02-03 10:00:02.205666 E | etcdmain: error verifying flags, unexpected clusterState "exists". See 'etcd --help'.
    expect: root-cause
  - name: ordinary timing
    input: |
      2025-02-03 10:00:02.205666 I | etcdserver: election = 1000ms
    expect: nothing
