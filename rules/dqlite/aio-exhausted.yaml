format: 1
id: dqlite/aio-exhausted
severity: critical
about: >-
  dqlite writes its log with the kernel's asynchronous I/O, and reserves events for each open file. `fs.aio-max-nr` caps
  them for the whole host, containers included, and databases such as MySQL, ScyllaDB and Ceph take many.
log:
  - 'AIO events user limit exceeded'
  - 'raft_\w+\(\): .*io_setup: resource temporarily unavailable'
  - 'Available asyncio requests are exhausted'
breaks: dqlite.member
fatal: true
confidence: certain
cleared_by: [dqlite_started]
detect:
  - where: "!it.program.endsWith('k8sd')"
  - {where: "it.program.endsWith('k8sd')", breaks: k8sd}

title: The kernel on {{ node }} has no asynchronous I/O events left for dqlite
remedy: |
  1. Raise the limit on the host, not in a container: `echo fs.aio-max-nr=1048576 | sudo tee /etc/sysctl.d/90-aio.conf && sudo sysctl --system`. If it is that high already, double it.
  2. Restart the service that runs dqlite. Its data is not damaged.
confirm: sysctl fs.aio-nr fs.aio-max-nr

tests:
  - name: no events at start
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: start node: raft_start(): io: setup writer for open-1: AIO events user limit exceeded
      Apr 02 08:00:00 node-a systemd[1]: snap.microk8s.daemon-k8s-dqlite.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    says: [fs.aio-max-nr]
  - name: a kernel without asynchronous I/O
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: create node: raft_init(): io: io_setup: function not implemented
    expect: nothing
  - name: the database of k8sd is not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: start node: raft_start(): AIO events user limit exceeded
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    does_not_explain: [k8s/apiserver-datastore-unreachable]
