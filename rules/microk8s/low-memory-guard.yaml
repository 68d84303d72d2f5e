format: 1
id: microk8s/low-memory-guard
severity: critical
about: >-
  When it is installed on a host with 512 MB of memory or less, MicroK8s sets a lock that keeps its services from starting. The lock stays when
  memory is added.
log: &lines ['The low memory guard is enabled', 'because of low memory guard lock']
output: *lines
lasts: until-cleared
breaks: k8s.apiserver
causes: [microk8s/service-down]
cleared_by: [{from: k8s.node, where: it.ready}, k8s_node_turned_ready]

title: MicroK8s on {{ node }} is held back by its low-memory guard
remedy: |
  1. Give the host more memory, or join it to another cluster with `microk8s join --worker`.
  2. Then, to run the control plane here, use `sudo microk8s start --disable-low-memory-guard`.
confirm: free -m; ls /var/snap/microk8s/current/var/lock/low-memory-guard.lock

tests:
  - name: inspect warns
    input: |
      $ microk8s status
      microk8s is not running. Use microk8s inspect for a deeper inspection.
      $ microk8s inspect
      WARNING:  The low memory guard is enabled.
    expect: root-cause
    explains: [microk8s/not-running]
  - name: only little memory
    input: |
      $ microk8s inspect
      WARNING:  This system has 1000000 bytes of RAM available.
    expect: nothing
