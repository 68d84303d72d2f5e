format: 1
id: cni/secondary-network-missing
severity: error
about: The pod asks Multus for an additional network whose definition, or whose parent interface on the node, does not exist.
log:
  - '{{pod_object}}cannot find a network-attachment-definition \((?<network>[\w.-]+)\) in namespace \((?<space>[\w-]+)\)'
  - '{{pod_object}}failed to lookup master "(?<parent>[\w.-]+)": Link not found'
  - '{{pod_object}}error adding container to network "(?<network>[\w.-]+)": Link not found'
subject: [network]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [pod_has_sandbox]

title: "{% if space %}The network {{ network }} is not defined in the namespace {{ space }}{% else %}The parent interface {{ parent }} of a pod's additional network is not on {{ node }}{% endif %}"
remedy: >-
  {% if space %}Create the NetworkAttachmentDefinition there, or write `NAMESPACE/{{ network }}` in the pod's `k8s.v1.cni.cncf.io/networks` annotation.{% else %}Set
  `master` in the NetworkAttachmentDefinition to an interface of the node, or keep the pod on nodes that have it.{% endif %}
confirm: '{{ system.kubectl }} get network-attachment-definitions -A'

tests:
  - name: defined in another namespace
    input: |
      Warning  FailedCreatePodSandBox  1m (x40 over 9m)  kubelet  Failed to create pod sandbox: Multus: [shop/web-0]: error loading k8s delegates k8s args: cannot find a network-attachment-definition (storage) in namespace (shop)
    expect: root-cause
    says: [storage, shop]
  - name: it is attached
    input: |
      Normal  AddedInterface  1m  multus  Add net1 [192.0.2.40/24] from shop/storage
    expect: nothing
