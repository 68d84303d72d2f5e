format: 1
id: cni/cilium-start-refused
severity: error
about: Cilium's agent does not start without its CRDs, without a range for native routing, or if it cannot copy its programs to the host.
log:
  - '(?<crds>Unable to find all Cilium CRDs) necessary within'
  - '(?<native>native routing cidr) must be configured with option'
  - &copy 'cp: cannot (create regular file|stat) ./hostbin/cilium-(mount|sysctlfix).: Permission denied'
output: *copy
fatal: true
breaks: k8s.network
failing: first_of(pod, program)
cleared_by: [k8s_node_turned_ready]

title: >-
  Cilium on {{ node }} {% if crds %}waits in vain for its operator to register its CRDs{% elif native %}routes natively, but has no range for that{% else %}may not write
  to the host's CNI directory{% endif %}
explanation: >-
  {% if crds %}Only cilium-operator creates them. It is not running, cannot reach the API server, or has an older release or older settings than the agent.
  {% elif native %}Without a tunnel, Cilium must be told which destinations the network routes by itself, so that it does not masquerade traffic to them.
  {% else %}Its init containers run as root, but without the capability that overrides file permissions. So the directory must belong to root, and some installers give it to another user.{% endif %}
remedy: >-
  {% if crds %}See why with `{{ system.kubectl }} -n kube-system describe pod -l io.cilium/app=operator`. If it runs, restart it.
  {%- elif native %}Set the Helm value `ipv4NativeRoutingCIDR`, or its IPv6 twin, to a range that holds all pods. Or go back to `routingMode=tunnel`.
  {%- else %}Run `sudo chown root:root {{ system.bin.cni }}` on each node, and delete its Cilium pod.{% endif %}

tests:
  - name: no operator
    input: |
      $ kubectl -n kube-system logs cilium-x7k2p
      level=fatal msg="Unable to find all Cilium CRDs necessary within 5m0s timeout." subsys=k8s
    expect: root-cause
    says: ['cilium-operator']
  - name: another user's directory
    input: |
      $ kubectl -n kube-system logs cilium-x7k2p -c mount-cgroup
      cp: cannot create regular file '/hostbin/cilium-mount': Permission denied
    expect: root-cause
    says: ['chown root:root']
  - name: an ordinary wait
    input: |
      $ kubectl -n kube-system logs cilium-x7k2p
      level=info msg="Waiting until all Cilium CRDs are available" subsys=k8s
    expect: nothing
