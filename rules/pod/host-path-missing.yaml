format: 1
id: pod/host-path-missing
severity: error
about: >-
  A pod mounts a path of the node that is not there, or is not of the stated type. Such a path exists on one node only,
  so this also happens when the pod lands on another.
log:
  - '{{pod_object}}hostPath type check failed: (?<path>/\S+) is not a (?<type>directory|file|socket file|character device|block device){{pod_field}}'
  - '{{pod_object}}MountVolume\.NewMounter initialization failed.*path "(?<path>[^"]+)" does not exist{{pod_field}}'
  - '{{pod_object}}(Failed\s+Error|CreateContainerConfigError): "?stat (?<path>/[^\s:]+): no such file or directory{{pod_field}}'
  # The bare message of that event. Host-path provisioners put the volume's name in its directory's.
  - '^Error: stat (?<path>/[^\s:]*pvc-[\da-f]{8}-[^\s:]+): no such file or directory'
subject: [node, path]
failing: pod
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [pod_started]
confidence: certain
detect: [{held_by: [pod_waiting]}]

title: "{{ path }}, which a pod mounts from {{ node }}, is missing{% if type %} or no {{ type }}{% endif %}"
remedy: |
  1. If the data lies on another node, pin the pod there with a node selector, or move to shared storage.
  2. Otherwise create {{ path }} on the node or correct the volume. Charts assume kubeadm's paths; this kubelet's directory is {{ system.data.kubelet }}.
confirm: ls -ld {{ path }}

tests:
  - name: Docker's socket on a containerd node
    input: |
      Warning  FailedMount  1m (x9 over 5m)  kubelet  MountVolume.SetUp failed for volume "sock" : hostPath type check failed: /var/run/docker.sock is not a socket file
    expect: root-cause
    says: [/var/run/docker.sock]
  - name: a client misses a file
    input: |
      $ kubectl --kubeconfig /tmp/conf get pods
      error: stat /tmp/conf: no such file or directory
    expect: nothing
  - name: a provisioned directory that lies on another node
    input: |
      Error: stat /opt/local-path-provisioner/pvc-0a1b2c3d-1111-2222-3333-444455556666_shop_data: no such file or directory
    expect: root-cause
