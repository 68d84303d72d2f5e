format: 1
id: pod/untolerated-taint
severity: error
about: Every node is cordoned or has a taint that the pod does not tolerate, so it stays Pending.
look_alikes: A tainted control-plane node beside workers that refuse the pod for another reason; the first minute of a node.
log:
  - '{{pod_object}}0/\d+ nodes are available: .*had (untolerated )?taint \{node\.kubernetes\.io/(?<cordoned>unschedulable)'
  - '{{pod_object}}0/\d+ nodes are available: .*had (untolerated )?taint \{(?<taint>node\.(kubernetes|cilium)\.io/[\w-]+)'
  - '{{pod_object}}0/\d+ nodes are available: .*node\(s\) were (?<cordoned>unschedulable)'
  - '{{pod_object}}0/\d+ nodes are available: .*had (untolerated )?taint \{(?<taint>[\w./-]+)'
  - '{{pod_object}}0/\d+ nodes are available: .*had (taints that the pod didn.t tolerate|untolerated taint\(s\))'
unless: 'Insufficient |Too many pods|didn.t (match|have free|find|satisfy)|affinity conflict|unbound|exceed max|for controller pod'
subject: [taint]
cleared_by: [pod_scheduled]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
follows:
  - {component: k8s.node, in: cluster, when: "effect.taint.matches(r'^node\\.(kubernetes|cilium)')"}
  - {rule: k8s/node-not-ready, in: cluster, when: "effect.taint.matches(r'not-ready|unreachable|^$')"}
  - {rule: k8s/disk-pressure, in: cluster, when: "effect.taint.matches(r'disk-pressure|^$')"}
detect:
  - where: it.taint.matches(r'^node\.(kubernetes|cilium)\.io/') || it.taint == '' && it.cordoned == ''
    per: [pod, object, taint]
    alone: symptom
    observed: >-
      {% if taint %}{{ taint }} is set and removed automatically, so the fault is in the node's condition.{% else %}The message does not
      name the taint. It may be set on purpose, or stand for a node that is not ready.{% endif %}
  - where: "it.cordoned != '' || it.taint != '' && !it.taint.matches(r'^node\\.(kubernetes|cilium)\\.io/')"
    per: [pod, object, taint]
    confidence: certain

title: >-
  {{ pod or object or 'A pod' }} cannot be scheduled, because {% if cordoned %}nodes are cordoned{% elif taint %}of the taint
  {{ taint }}{% else %}of taints{% endif %}
remedy: >-
  {% if cordoned %}When the maintenance is over, run `{{ system.kubectl }} uncordon NODE`.
  {%- elif 'node-role' in taint %}Join a worker node, or let the control plane run workloads: `{{ system.kubectl }} taint nodes --all {{ taint }}-`.
  {%- elif 'uninitialized' in taint %}The kubelet runs with `--cloud-provider=external`, and waits for a cloud controller manager to remove the taint. Install or repair that, or drop the flag.
  {%- elif not taint or 'node.kubernetes' in taint or 'cilium' in taint %}Read the taints and conditions in `{{ system.kubectl }} describe nodes`, and mend the node instead of removing its taint.
  {%- else %}Give the pod a toleration for {{ taint }}, or remove that taint from a node.{% endif %}
confirm: '{{ system.kubectl }} get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints'
collect:
  - {command: '{{ system.kubectl }} describe nodes', reason: Shows each node's taints and the conditions behind them.}

tests:
  - name: a cluster of one control-plane node
    input: |
      Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
    expect: root-cause
    says: [taint nodes --all node-role.kubernetes.io/control-plane-]
  - name: the node is not ready
    input: |
      $ kubectl describe pod cart-0
      Events:
        Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had taint {node.kubernetes.io/not-ready: }, that the pod didn't tolerate.
      $ journalctl -u kubelet
      E0304 10:00:00.000001 90 kubelet.go:2187] Container runtime network not ready: NetworkReady=false
    expect: symptom
    explained_by: [k8s/cni-not-ready]
  - name: the workers are full
    input: |
      Warning  FailedScheduling  2m  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient cpu.
    expect: nothing
  - name: the taint of a cordon is no fault of the node
    input: |
      Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had taint {node.kubernetes.io/unschedulable: }, that the pod didn't tolerate.
    expect: root-cause
    says: [uncordon]
