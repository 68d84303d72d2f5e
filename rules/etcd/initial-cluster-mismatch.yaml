format: 1
id: etcd/initial-cluster-mismatch
severity: critical
about: >-
  On an empty data directory, and in a restore, etcd looks itself up in `--initial-cluster` by its `--name`. That entry
  must hold exactly its `--initial-advertise-peer-urls`, and no other member may share its name or URL. Settings that are
  left out default to the name `default` and to http://localhost:2380.
log:
  - 'couldn.t find local name "(?<name>[^"]*)" in the initial cluster configuration'
  - 'cannot find local etcd member "(?<name>[^"]*)" in SRV records'
  - '--initial-cluster has (?<listed>\S+) but missing from --initial-advertise-peer-urls=(?<advertised>[^\s"]+)'
  - '--initial-advertise-peer-urls has (?<advertised>\S+) but missing from --initial-cluster=(?<listed>[^\s"]+)'
  - '--initial-cluster must include \S*?=?(?<listed>\S*) given --initial-advertise-peer-urls=(?<advertised>[^\s"]+)'
  - 'advertise URLs of "(?<name>[^"]*)" do not match in --initial-advertise-peer-urls \[(?<advertised>[^\]]*)\] and --initial-cluster \[(?<listed>[^\]]*)\]'
  - '(initial|discovery) cluster (?<repeated>\S+) has duplicate url'
  - 'member exists with identical ID \W*ID:\s*(?<repeated>[\da-f]+)'
unless: 'failed to resolve "|no such host'
breaks: etcd.member
fatal: true
confidence: certain
cleared_by: [etcd.serves]
detect:
  - where: it.advertised != ''
    title: etcd on {{ node }} advertises a peer URL that differs from its entry in the initial cluster
    observed: It advertises {{ advertised }}, but the list has {{ listed }}.
  - where: it.repeated != ''
    title: Two members in etcd's initial cluster on {{ node }} have the same peer URL
  - where: it.advertised == '' && it.repeated == ''

title: etcd's name "{{ name }}" is not in the initial cluster on {{ node }}
remedy: |
  1. Give each member its own `--name` and `--initial-advertise-peer-urls`, and the same `--initial-cluster` of `name=URL` pairs, one for each member. Scheme, host and port must agree.
  2. Look for a setting that does not arrive: an unset variable, stray quotes or spaces, or `--config-file`, which makes etcd ignore all flags and variables.

tests:
  - name: the name is not listed
    input: |
      2025-02-03 10:00:02.054634 C | etcdmain: couldn't find local name "kv-a" in the initial cluster configuration
    expect: root-cause
    says: [kv-a]
  - name: the default peer URL is advertised
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"etcdmain/etcd.go:271","msg":"discovery failed","error":"--initial-cluster has kv-a=http://192.0.2.11:2380 but missing from --initial-advertise-peer-urls=http://localhost:2380 (resolved urls: \"http://localhost:2380\" != \"http://192.0.2.11:2380\")"}
    expect: root-cause
    says: ['kv-a=http://192.0.2.11:2380']
  - name: a repeated URL
    input: |
      2025-02-03 10:00:02.054634 C | etcdmain: initial cluster a=http://192.0.2.11:2380,b=http://192.0.2.11:2380 has duplicate url
    expect: root-cause
    says: [same peer URL]
  - name: an ordinary start
    input: |
      2025-02-03 10:00:02.054634 I | etcdserver: initial cluster = kv-a=http://192.0.2.11:2380
    expect: nothing
