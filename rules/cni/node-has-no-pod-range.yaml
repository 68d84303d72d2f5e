format: 1
id: cni/node-has-no-pod-range
severity: error
about: >-
  The network add-on takes each node's pod range from the Node object, and none was assigned. Either the cluster was created
  without a pod CIDR, or that range is too small and has no block left for this node.
log:
  - 'node "?(?<name>[\w.-]+)"? pod cidr not assigned'
  - 'required IPv[46] PodCIDR not available'
  - '(?<unset>missing required podSubnet)'
  - '(?<full>CIDRNotAvailable|there are no remaining CIDRs left to allocate)'
subject: []
breaks: k8s.network
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [k8s_node_turned_ready]

title: "{% if unset %}The cluster was created without a pod range{% elif full %}The cluster's pod range has no block left for a node{% else %}{{ name or 'A node' }} was assigned no pod range{% endif %}"
remedy: |
  1. See which nodes have one: `{{ system.kubectl }} get nodes -o custom-columns=NAME:.metadata.name,RANGE:.spec.podCIDR`.
  2. If none has, give the controller manager `--allocate-node-cidrs=true` and `--cluster-cidr`. With kubeadm that is `--pod-network-cidr`, or `networking.podSubnet` in the kubeadm-config ConfigMap.
  3. If only the newest lack one, the range is used up: each node takes a /24 by default. Enlarge `--cluster-cidr`, or raise `--node-cidr-mask-size` for new nodes.

tests:
  - name: flannel
    input: |
      E0304 10:00:00.000001 1 main.go:334] Error registering network: failed to acquire lease: node "node-b" pod cidr not assigned
    expect: root-cause
    says: [node-b, --pod-network-cidr]
  - name: Cilium waits for a moment on a new node
    files:
      a/sos_commands/host/hostname: node-a
      a/var/log/syslog: |
        Mar 04 10:00:00 node-a cilium[90]: level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available"
        Mar 04 10:00:02 node-a cilium[90]: level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available"
    expect: nothing
