format: 1
id: k8s/cni-not-ready
severity: error
alone: symptom
lasts: while-logged
breaks: k8s.network
follows:
  - k8s.network
  - {rule: k8s/pod-crash-loop, when: "cause.failing.matches('calico-node|cilium|flannel|weave-net|canal|kube-router')"}
about: >-
  The runtime has no usable network plugin, so the node stays NotReady and only pods on the host network start.
look_alikes: The minutes between creating a cluster, or joining a node, and the start of its network add-on.
references: ['https://github.com/canonical/microk8s/issues/1675']

tables:
  k8s.network_not_ready:
    about: The kubelet says that the network plugin is not ready.
    columns: {why: text}
    trouble: true
    read:
      - log:
          - 'NetworkPluginNotReady message:(docker: )?([Nn]etwork plugin (returns error|is not ready): )?(?<why>[\w /.-]*[\w/])'
          - 'network plugin is not ready: (?<why>cni config uninitialized)'
          - 'Container runtime network not ready'
          - 'network is not ready: \[?(container )?runtime network not ready'
          - 'Unable to update cni config\W+(err=")?(?<why>[Nn]o networks found in [\w/.-]*\w)'
        # The Ready condition is read as state, which a later listing replaces.
        unless: 'KubeletNotReady'

detect:
  - from: k8s.node_condition
    where: "it.condition == 'Ready' && it.message.matches(r'NetworkPluginNotReady|network not ready')"
    with:
      now: {from: k8s.node, where: "it.ready == false && !it.age.matches(r'^\\d+s$')", cite: false}
    let: {why: "message.extract(r'(?:returns error|is not ready): ([\\w /.-]*[\\w/])')"}
    when: "size(now) > 0"
    confidence: certain

  - from: k8s.network_not_ready
    count: {at_least: 3, within: 10m, lasting: 3m}
    with:
      unready: &unready {from: k8s.node, where: "it.ready == false", cite: false}
    confidence: certain
    cleared_by: &ready
      - k8s_node_turned_ready
      - {from: k8s.node, where: "it.ready && size(unready) == 0"}
    brief: 15m

  - from: k8s.network_not_ready
    with:
      unready: *unready
      starts: {from: k8s.node_event, where: "it.event != 'not-ready'", cite: false}
    when: "size(unready) > 0 && count >= 3 || excerpt && (size(starts) == 0 || span >= duration('1m'))"
    cleared_by: *ready
    brief: 15m

title: The pod network is not ready on {{ node }}
explanation: >-
  The runtime on {{ node }} has no usable network plugin{% if why %} ({{ why }}){% endif %}. The network add-on writes
  the plugin's configuration when its pod starts on the node, so the add-on is either not installed or not running.
  Until then the node is NotReady and pods outside the host network wait.
remedy: |
  1. Find the add-on's pod for this node (Calico, Cilium, Flannel or another): `{{ system.kubectl }} get pods -A -o wide`.
  2. If there is none, install a network add-on. If it does not run, read its events and log.
  3. If it runs, check that its file is in the directory that the runtime reads, `{{ system.config.cni }}`{% if distribution == 'k3s' %} (or `/etc/cni/net.d` with `flannel-backend: none`){% endif %}, then run `{{ system.restart.runtime }}`.
confirm: '{{ system.kubectl }} describe node {{ node }}'
collect:
  - command: '{{ system.kubectl }} describe pods -n kube-system'
    reason: Shows whether the network add-on is installed and why its pod does not start.

tests:
  - name: for minutes
    input: |
      Mar 04 10:00:00 node-b kubelet[90]: E0304 10:00:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:03:00 node-b kubelet[90]: E0304 10:03:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:06:00 node-b kubelet[90]: E0304 10:06:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
    expect: symptom
    state: ongoing
    says: [node-b, cni plugin not initialized]
  - name: one pasted line from Docker days
    input: |
      E0304 10:00:00.000001 90 kubelet.go:2187] Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized
    expect: symptom
    says: [cni config uninitialized]
  - name: node condition
    input: |
      $ kubectl describe node node-b
      Name:  node-b
      Conditions:
        Ready   False   Mon, 04 Mar 2024 10:40:00 +0000   Mon, 04 Mar 2024 10:00:00 +0000   KubeletNotReady   container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    expect: symptom
  - name: until the add-on is installed
    input: |
      Mar 04 10:00:00 node-b kubelet[90]: E0304 10:00:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:02:30 node-b kubelet[90]: E0304 10:02:30.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:02:35 node-b kubelet[90]: I0304 10:02:35.000001 90 kubelet_node_status.go:497] "Fast updating node status as it just became ready"
    expect: nothing
  - name: first seconds of a kubelet
    input: |
      Mar 04 10:00:00 node-b kubelet[90]: I0304 10:00:00.000001 90 server.go:1232] "Started kubelet"
      Mar 04 10:00:05 node-b kubelet[90]: E0304 10:00:05.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
    expect: nothing
  - name: the add-on's pod keeps exiting
    input: |
      $ kubectl get pods -n kube-system
      NAME                READY   STATUS             RESTARTS   AGE
      calico-node-k2m4x   0/1     CrashLoopBackOff   12         41m
      $ journalctl -u kubelet
      E0304 10:00:00.000001 90 kubelet.go:2187] Container runtime network not ready: NetworkReady=false
    expect: symptom
    explained_by: [k8s/pod-crash-loop]
  - name: the add-on's image cannot be pulled
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = NotFound desc = manifest unknown" image="registry.example/calico/node:v3.99.0"
      Mar 04 10:00:30 node-a kubelet[90]: E0304 10:00:30.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:02:00 node-a kubelet[90]: E0304 10:02:00.000001 90 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = NotFound desc = manifest unknown" image="registry.example/calico/node:v3.99.0"
      Mar 04 10:03:00 node-a kubelet[90]: E0304 10:03:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:05:00 node-a kubelet[90]: E0304 10:05:00.000001 90 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = NotFound desc = manifest unknown" image="registry.example/calico/node:v3.99.0"
      Mar 04 10:06:00 node-a kubelet[90]: E0304 10:06:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
    expect: symptom
    explained_by: [k8s/image-pull-failure]
  - name: the kubelet cannot start the add-on's pod
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 kuberuntime_sandbox.go:45] "Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory" pod="kube-system/calico-node-x7k2p"
      Mar 04 10:00:15 node-a kubelet[90]: E0304 10:00:15.000001 90 kuberuntime_sandbox.go:45] "Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory" pod="kube-system/calico-node-x7k2p"
      Mar 04 10:00:30 node-a kubelet[90]: E0304 10:00:30.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:03:00 node-a kubelet[90]: E0304 10:03:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:05:50 node-a kubelet[90]: E0304 10:05:50.000001 90 kuberuntime_sandbox.go:45] "Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory" pod="kube-system/calico-node-x7k2p"
      Mar 04 10:06:00 node-a kubelet[90]: E0304 10:06:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
    expect: symptom
    explained_by: [k8s/kubelet-resolv-conf-missing]
  - name: the API server is down, so no add-on is scheduled
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: F0304 10:00:00.000001 90 instance.go:225] Error creating leases: error creating storage factory: context deadline exceeded
      Mar 04 10:00:30 node-a kubelet[90]: E0304 10:00:30.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:02:50 node-a kube-apiserver[90]: F0304 10:02:50.000001 90 instance.go:225] Error creating leases: error creating storage factory: context deadline exceeded
      Mar 04 10:03:00 node-a kubelet[90]: E0304 10:03:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 10:05:50 node-a kube-apiserver[90]: F0304 10:05:50.000001 90 instance.go:225] Error creating leases: error creating storage factory: context deadline exceeded
      Mar 04 10:06:00 node-a kubelet[90]: E0304 10:06:00.000001 90 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
    expect: symptom
    explained_by: [k8s/apiserver-datastore-unreachable]
