format: 1
id: dqlite/certificate-differs
severity: critical
about: >-
  All nodes of one dqlite cluster share one `cluster.crt`, which is both their certificate and the only one that they
  trust. A node that left, was reinstalled or regenerated the file no longer belongs with the others.
look_alikes: One refusal while a node leaves the cluster.
log:
  - 'attempt \d+: server (?<address>\S+:(19001|9000)): .*(?<error>certificate signed by unknown authority|tls: bad certificate|tls: unknown certificate authority)'
  - 'server unavailable err=.*(?<error>certificate signed by unknown authority|tls: bad certificate).* address=(?<address>[^\s"]+)'
count: {at_least: 5, within: 5m, lasting: 1m, pasted: 1}
breaks: dqlite.member
detect:
  - with: {home: dqlite_home}
    let: {directory: 'home[0].directory'}
    observed: Connections to {{ address }} fail with "{{ error }}".

title: dqlite on {{ node }} and at {{ address }} hold different cluster certificates
remedy: |
  1. Compare `cluster.crt` on both with the command below.
  2. If the odd node has left or was reinstalled, remove its address from the cluster on a healthy node, and join it again.
  3. If only the file was replaced, copy `cluster.crt` and `cluster.key` back from a healthy node, and restart dqlite.
confirm: sudo sha256sum {{ directory }}/cluster.crt

tests:
  - name: a reinstalled peer
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: attempt 4: server 192.0.2.12:19001: dial: x509: certificate signed by unknown authority
    expect: root-cause
    says: ['192.0.2.12:19001']
  - name: a peer that is down
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: attempt 4: server 192.0.2.12:19001: dial: dial tcp 192.0.2.12:19001: connect: connection refused
    expect: nothing
