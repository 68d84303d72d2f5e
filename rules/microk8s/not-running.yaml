format: 1
id: microk8s/not-running
severity: error
about: >-
  `microk8s status` says this whenever its kubectl call fails or no node is Ready. It does not look at the services, so it says nothing
  of the cause, and `microk8s inspect` can list a service as running between two crashes.
log: &lines 'microk8s is not running\. Use microk8s[ .]inspect'
output: *lines
alone: symptom
health: api
follows: [k8s.node, k8s.apiserver, snapd]
cleared_by: [{from: microk8s.verdict, where: "it.found == 'running'"}]

title: MicroK8s on {{ node }} has no API server that answers, or no Ready node
remedy: |
  1. Run `microk8s kubectl get nodes`. If it lists a node, `microk8s kubectl describe node` says why it is not Ready.
  2. If it fails, read the last errors of kubelite, k8s-dqlite and containerd.
confirm: microk8s kubectl get nodes
collect:
  - command: sudo journalctl --no-pager -n 300 -u snap.microk8s.daemon-kubelite -u snap.microk8s.daemon-k8s-dqlite -u snap.microk8s.daemon-containerd
    reason: The lines before each exit say why the control plane does not stay up.
  - command: sudo microk8s inspect
    reason: Attach the tarball that it names. The terminal output alone holds no logs.

tests:
  - name: alone
    input: |
      $ microk8s status
      microk8s is not running. Use microk8s inspect for a deeper inspection.
    expect: symptom
  - name: with its cause
    input: |
      $ microk8s status
      microk8s is not running. Use microk8s inspect for a deeper inspection.
      $ journalctl -u snap.microk8s.daemon-kubelite
      Mar 04 10:00:00 pi-1 microk8s.daemon-kubelite[90]: E0304 10:00:00.000001 90 kubelet.go:1423] "Failed to start ContainerManager" err="system validation failed - Following Cgroup subsystem not mounted: [memory]"
    expect: symptom
    explained_by: [microk8s/memory-cgroup-disabled]
  - name: running
    input: |
      $ microk8s status
      microk8s is running
    expect: nothing
