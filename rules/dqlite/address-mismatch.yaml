format: 1
id: dqlite/address-mismatch
severity: critical
about: >-
  dqlite fixes a node's address at its first start, in `info.yaml` and in the raft log, and refuses to start under any
  other. The configured address was changed since, or these files come from another host or an earlier cluster.
log: 'address "(?<address>[^"]+)" in info\.yaml does not match "(?<configured>[^"]+)"'
breaks: dqlite.member
fatal: true
confidence: certain
cleared_by: [dqlite_started]
detect:
  - &stops
    where: "!it.program.endsWith('k8sd')"
    with: {home: dqlite_home}
    let: {directory: 'home[0].directory'}
  - {<<: *stops, where: "it.program.endsWith('k8sd')", breaks: k8sd}

title: dqlite on {{ node }} is told to use {{ configured }}, but its data belongs to {{ address }}
remedy: |
  1. If this is the same member, configure {{ address }} again, and make sure that the host has that address.
  2. If it must move, back up {{ directory or "dqlite's directory" }}, remove {{ address }} from the cluster on another node, and join this one anew. A node without peers needs the product's cluster recovery instead; editing `info.yaml` alone leaves the old address in the raft log.
confirm: sudo cat {{ directory }}/info.yaml

tests:
  - name: k8sd under a new address
    input: |
      Apr 02 08:00:00 node-a k8s.k8sd[81]: Error: Failed to re-establish cluster connection: address "192.0.2.11:6400" in info.yaml does not match "198.51.100.7:6400"
    expect: root-cause
    says: ['198.51.100.7:6400', k8sd/state/database]
  - name: an ordinary start
    input: |
      Apr 02 08:00:00 node-a k8s.k8s-dqlite[81]: level=info msg="Started dqlite" address="192.0.2.11:9000"
    expect: nothing
  - name: the database of k8sd is not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: create node: address "192.0.2.11:6400" in info.yaml does not match "192.0.2.21:6400"
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    does_not_explain: [k8s/apiserver-datastore-unreachable]
  - name: the Kubernetes datastore
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: create node: address "192.0.2.11:9000" in info.yaml does not match "192.0.2.21:9000"
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    explains: [k8s/apiserver-datastore-unreachable]
