format: 1
id: dqlite/filesystem-unsupported
severity: critical
about: >-
  At each start dqlite tests its directory for direct and asynchronous I/O. It gives up on a file system or a sandbox
  that lacks them and that it has no fallback for, such as some FUSE and network mounts, or an emulated kernel.
log:
  - 'raft_\w+\(\): io: .*(?<error>unsupported file system: [\da-f]+)'
  - 'raft_\w+\(\): io: .*(?<error>io_setup: (function not implemented|operation not permitted))'
breaks: dqlite.member
fatal: true
cleared_by: [dqlite_started]
detect:
  - &stops
    where: "!it.program.endsWith('k8sd')"
    with: {home: dqlite_home}
    let: {directory: 'home[0].directory'}
    observed: dqlite stops with "{{ error }}".
  - {<<: *stops, where: "it.program.endsWith('k8sd')", breaks: k8sd}

title: dqlite on {{ node }} cannot use the file system or kernel that it runs on
remedy: |
  {% if 'io_setup' in error %}Use a kernel with CONFIG_AIO, and allow `io_setup` in any seccomp profile. Under emulation, use a virtual machine instead.{% else %}Put {{ directory or "dqlite's directory" }} on a local ext4 or XFS file system.{% endif %}
confirm: findmnt -T {{ directory }}

tests:
  - name: a FUSE mount
    input: |
      Error: create node: raft_init(): io: probe Direct I/O: unsupported file system: 65735546
    expect: root-cause
    says: [ext4]
  - name: a full disk
    input: |
      Error: create node: raft_init(): io: create I/O capabilities probe file: not enough space to allocate 4096 bytes
    expect: nothing
  - name: the database of k8sd is not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: create node: raft_init(): io: probe: unsupported file system: 65735546
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    does_not_explain: [k8s/apiserver-datastore-unreachable]
