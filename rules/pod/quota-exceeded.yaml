format: 1
id: pod/quota-exceeded
severity: error
about: >-
  The namespace's ResourceQuota or LimitRange refuses the object. A refused pod is never created, so its workload shows
  missing replicas and no Pending pod.
log:
  - 'is forbidden: exceeded quota: (?<quota>[\w.-]+), requested: [\w./-]+=.*limited: (?<limit>[\w./=-]*\w)'
  - 'is forbidden: failed quota: (?<quota>[\w.-]+): must specify (?<unset>[\w./-]*\w)'
  - 'is forbidden: \[?(?<range>(maximum|minimum) [\w-]+ usage per (Container|Pod|PersistentVolumeClaim) is \w+)'
subject: [quota]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [pod_created]
confidence: certain

title: >-
  {% if range %}A LimitRange refuses a workload ({{ range }}){% elif unset %}The quota {{ quota }} refuses pods that do not set
  {{ unset }}{% else %}The quota {{ quota }} is used up ({{ limit }}){% endif %}
remedy: >-
  {% if range %}Bring the requests and limits inside that range, or change the LimitRange.{% elif unset %}Set it on every container, init
  containers included, or add a LimitRange with defaults.{% else %}Raise the quota, ask for less or remove workloads. A rolling update needs room
  for one more pod.{% endif %}
confirm: '{{ system.kubectl }} describe resourcequota,limitrange -A'

tests:
  - name: used up
    input: |
      Warning  FailedCreate  1m (x9 over 5m)  replicaset-controller  Error creating: pods "cart-5c8-x2k4m" is forbidden: exceeded quota: team, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8
    expect: root-cause
    says: [team, limits.cpu=8]
  - name: an event in a cluster dump
    files:
      dump/shop/events.json: |
        {"kind": "EventList", "items": [{"involvedObject": {"kind": "ReplicaSet", "namespace": "shop", "name": "cart-5c8"},
          "reason": "FailedCreate", "count": 14, "lastTimestamp": "2024-03-04T10:00:00Z",
          "message": "Error creating: pods \"cart-5c8-x2k4m\" is forbidden: failed quota: team: must specify limits.memory"}]}
    expect: root-cause
    says: [limits.memory]
  - name: a new quota is still being counted
    input: |
      Warning  FailedCreate  1m  replicaset-controller  Error creating: pods "cart-5c8-x2k4m" is forbidden: status unknown for quota: team
    expect: nothing
