format: 1
id: net/service-name-unknown
severity: warning
alone: symptom
about: >-
  The cluster's DNS answers, but has no record of a service name. The Service does not exist in that namespace, it is headless
  and has no ready pod, or the cluster has another domain.
look_alikes: Members of a StatefulSet that look for each other while they start.
log: '\blookup (?<name>[\w.-]+\.svc(\.[\w.-]*\w)?)\.?( on \S+:53)?: no such host'
unless: 'lookup kubernetes\.default|[Pp]ull'
subject: []
when: excerpt && (time == null || count >= 5 && span >= duration('1m')) || count >= 5 && span >= duration('10m')

title: The service name {{ name }} does not resolve
remedy: |
  1. Compare the name with `{{ system.kubectl }} get services,endpoints -A`. A headless Service has records only for ready pods.
  2. If the caller runs on the host or its network, it does not use the cluster's DNS. Give such a pod `dnsPolicy: ClusterFirstWithHostNet`.
collect:
  - {command: '{{ system.kubectl }} get services,endpoints -A', reason: Shows whether the Service exists and has ready pods.}

tests:
  - name: a wrong namespace
    input: |
      $ kubectl logs web-0
      error: dial tcp: lookup db.store.svc.cluster.local on 10.96.0.10:53: no such host
    expect: symptom
    says: [db.store.svc.cluster.local]
  - name: for a moment at start-up
    input: |
      2025-06-10T10:00:00Z level=warn msg="join failed" err="lookup db-1.db.shop.svc on 10.96.0.10:53: no such host"
    expect: nothing
