format: 1
id: pod/storage-limit-exceeded
severity: error
about: >-
  The kubelet evicted a pod for writing more than its own limit to its logs, writable layer or emptyDir.
  The node's disk need not be full.
log:
  - '{{pod_object}}Pod ephemeral local storage usage exceeds the total limit of containers (?<limit>\w+)'
  - '{{pod_object}}Container \S+ exceeded its local ephemeral storage limit "(?<limit>\w+)"'
  - '{{pod_object}}Usage of EmptyDir volume "(?<volume>[^"]+)" exceeds the limit "(?<limit>\w+)"'
subject: [limit]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
confidence: certain

title: "{{ pod or object or 'A pod' }} was evicted for using more than {{ limit }} of local storage{% if volume %} in {{ volume }}{% endif %}"
remedy: Raise {% if volume %}the volume's `sizeLimit`{% else %}its `ephemeral-storage` limit{% endif %}, or make it write less or to a persistent volume.

tests:
  - name: a scratch volume
    input: |
      Warning  Evicted  1m  kubelet  Usage of EmptyDir volume "tmp" exceeds the limit "1Gi".
    expect: root-cause
    says: [1Gi, sizeLimit]
  - name: the node is short
    input: |
      Warning  Evicted  1m  kubelet  The node was low on resource: ephemeral-storage.
    expect: nothing
