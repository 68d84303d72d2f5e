format: 1
id: etcd/pods-wait-for-cluster
severity: critical
about: >-
  A pod of Bitnami's etcd that has no data and the state `existing` waits for a healthy cluster to add itself to. The chart
  sets that state on every `helm upgrade`. If no cluster ever formed, or a majority has lost its volumes, all pods wait for
  each other. A pod that cannot reach its healthy peers waits too.
log: 'Cluster not healthy, not adding self to cluster for now'
output: '^etcd [\d:.]+ WARN +==> Cluster not healthy, not adding self to cluster for now'
count: {at_least: 6, within: 10m, lasting: 2m, pasted: 1}
breaks: etcd.member
follows: [{component: k8s.dns, in: cluster}]
gives_way: 1
cleared_by: [etcd.serves]

title: An etcd pod without data waits to join an existing cluster, but finds no healthy one
remedy: |
  1. If other pods are healthy, check that this one resolves their names in the headless Service, and has the right password and certificates.
  2. If the cluster never formed, set the chart's `initialClusterState` to `new`, and restart all pods together.
  3. If it held data and a majority has lost it, start from a snapshot.

tests:
  - name: an upgrade before the first start
    input: |
      etcd 10:00:02.56 INFO  ==> Adding new member to existing cluster
      etcd 10:00:17.10 WARN  ==> Cluster not healthy, not adding self to cluster for now, keeping trying...
    expect: root-cause
    says: [initialClusterState]
  - name: another error
    input: |
      Error: etcdserver: request timed out
    expect: nothing
