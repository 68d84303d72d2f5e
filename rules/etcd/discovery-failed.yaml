format: 1
id: etcd/discovery-failed
severity: critical
about: >-
  With discovery, a new member learns its peers from a token on a discovery service or from DNS SRV records, and cannot
  found the cluster until that works.
log:
  - 'discovery: (?<token>size key not found|size key is bad|token not found|bad discovery endpoint)'
  - '(?<records>error querying DNS SRV records for _etcd-server)'
  - '(?<records>couldn.t resolve during SRV discovery|failed to resolve during SRV discovery)'
  - '(?<service>discovery: too many retries)'
  - '(?<service>cluster status check: (error connecting|connection) to \S+)'
breaks: etcd.member
follows: [host.dns, host.network]
cleared_by: [etcd.serves]
detect:
  - where: it.token != ''
    fatal: true
    title: The discovery URL of etcd on {{ node }} is not a valid token
    observed: The service answers "{{ token }}", so the token is mistyped, has expired or was never given a size.
  - where: it.records != ''
    fatal: true
    title: etcd on {{ node }} finds no SRV records for its peers
  - where: it.service != ''
    count: {at_least: 3, within: 10m, pasted: 1}

title: etcd on {{ node }} cannot reach its discovery service
remedy: |
  1. {% if token %}Create a new token with the cluster's size, and give it to all members.{% elif records %}Publish `_etcd-server._tcp.<domain>`, or `_etcd-server-ssl._tcp.<domain>` for TLS, with one record for each member.{% else %}Fetch the discovery URL with `curl` from this host. etcd needs DNS, CA certificates and, behind a proxy, `--discovery-proxy`.{% endif %}
  2. Or drop discovery, and list the members in `--initial-cluster`.

tests:
  - name: a token without a size
    input: |
      2025-02-03 10:00:11.750426 E | etcdmain: failed to join discovery cluster (discovery: size key not found)
    expect: root-cause
    says: [new token]
  - name: no records
    input: |
      2025-02-03 10:00:11.750426 C | etcdmain: error setting up initial cluster: error querying DNS SRV records for _etcd-server
    expect: root-cause
    says: [_etcd-server._tcp]
  - name: no way out
    input: |
      2025-02-03 10:00:11.750426 I | discovery: cluster status check: error connecting to https://discovery.example, retrying in 2s
    expect: root-cause
  - name: only the TLS records are absent
    input: |
      2025/02/03 10:00:11 discovery: Error querying DNS SRV records for _etcd-server-ssl lookup _etcd-server-ssl._tcp.example.test: no such host
    expect: nothing
