format: 1
id: microk8s/stopped
severity: error
about: >-
  `microk8s stop` disables the services and leaves the file var/lock/stopped.lock. The commands refuse to run while it is there,
  also after a reboot or a `snap start`. Only a `microk8s start` that succeeds removes it.
log: &lines 'microk8s is not running, try microk8s[ .]start'
output: *lines
gives_way: 2
follows: [snapd, k8s.node, k8s.apiserver]
causes: [microk8s/service-down]
cleared_by: [{from: microk8s.verdict, where: "it.found != 'stopped'"}]

title: MicroK8s on {{ node }} was stopped, and has not been started again
remedy: Run `sudo microk8s start`, then `microk8s status --wait-ready`. If the start fails, its error is the fault to follow.
confirm: ls /var/snap/microk8s/current/var/lock/stopped.lock

tests:
  - name: stopped
    input: |
      $ microk8s kubectl get pods
      microk8s is not running, try microk8s start
    expect: root-cause
  - name: down for another reason
    input: |
      microk8s is not running. Use microk8s inspect for a deeper inspection.
    expect: nothing
