# Which part of a system depends on which. A rule names what its fault `breaks`, and links follow from here.
# `programs` says which services, pods and processes are the component. `felt_as` is how its failure reads in the last
# words of those that depend on it: a program that gives another reason is not explained by it. `shown_by` says which
# nodes have it, where `programs` does not.
format: 1
components:
  host.machine:
    about: the machine itself
    felt_as: '(?i)lease|leader ?election lost|deadline exceeded|timed out|connection is shut down|watchdog|not the leader|leadership'
  host.memory:
    about: the host's memory
    felt_as: '(?i)cannot allocate memory|out of memory|MemoryError|signal: killed|SIGKILL'
  host.disk:
    about: the host's storage
    felt_as: '(?i)no space left|read-only file ?system|input/output error|disk (is full|quota|i/o error)|ENOSPC|structure needs cleaning'
  host.clock:
    about: the host's clock
    felt_as: '(?i)not yet valid|not valid yet|has expired|used before issued|clock (skew|difference)'
  host.kernel:
    about: the kernel's modules and limits
    felt_as: '(?i)inotify|too many open files|/proc/sys/|modprobe|not supported|cgroup'
  host.network:
    about: the host's network
    felt_as: '(?i)i/o timeout|(connect(ion)?|handshake|read) timed? ?out|no route to host|unreachable|connection reset|cannot assign requested address|proxyconnect'
  host.dns:
    about: name resolution
    felt_as: '(?i)no such host|server misbehaving|name resolution|name or service not known|lookup \S+ on|could not resolve|UnknownHost'
  host:
    about: the host
    depends_on: [host.machine, host.memory, host.disk, host.clock, host.kernel, host.network, host.dns]
  snapd:
    about: snapd
    programs: '^snapd$'
    felt_as: 'SnapError|snapd\.socket|snap (install|refresh)'
    depends_on: [host]

  etcd.member:
    about: an etcd member
    programs: '(^|[./])etcd($|[.-])'
    shown_by: &etcd_host '(^|[./])etcd($|[./-])|^(k3s|rke2-server)$'
    depends_on: [host]
  etcd.storage:
    about: etcd's storage
    shown_by: *etcd_host
    depends_on: [host.disk]
  etcd.peering:
    about: the links between etcd's members
    depends_on: [{component: etcd.member, in: cluster}]
  etcd.quorum:
    about: etcd's quorum
    depends_on: [{component: etcd.peering, in: cluster}, {component: etcd.storage, in: cluster}]
  etcd:
    about: etcd
    felt_as: &datastore '(?i)etcd|:2379|dqlite|kine\.sock|storage (backend|factory)|deadline exceeded|PostStartHook'
    depends_on: [etcd.quorum]

  dqlite.member:
    about: a dqlite node
    programs: 'dqlite'
    shown_by: 'dqlite|daemon-apiserver$'
    depends_on: [host]
  dqlite.quorum:
    about: dqlite's quorum
    felt_as: '(?i)no available dqlite leader'
    depends_on: [{component: dqlite.member, in: cluster}]
  dqlite:
    about: dqlite
    felt_as: *datastore
    depends_on: [dqlite.quorum]

  k8s.runtime:
    about: the container runtime
    programs: 'containerd|crio|(^|[.-])dockerd?$'
    felt_as: '(?i)containerd\.sock|crio\.sock|\bCRI\b|container runtime|RuntimeService'
    depends_on: [host]
  k8s.images:
    about: the pulling of images
    depends_on: [k8s.runtime]
  k8s.kubelet:
    about: the kubelet
    programs: 'kubelet|kubelite|^(k3s|rke2)(-agent|-server)?$'
    depends_on: [k8s.runtime]
  k8s.apiserver:
    about: the API server
    programs: 'kube-apiserver|daemon-apiserver$|kubelite|^(k3s|rke2-server)$'
    felt_as: '(?i):1?6443|\.0\.1:443|152\.183\.1:443|leader ?election lost|renew lease|the server (is currently unable|was unable)|apiserver'
    depends_on: [{component: etcd, in: cluster}, {component: dqlite, in: cluster}, host]
  k8s.controllers:
    about: the scheduler and controller manager
    programs: 'kube-scheduler|controller-manager$|kube-controller-m'
    depends_on: [{component: k8s.apiserver, in: cluster}]
  k8s.network:
    about: the pod network
    programs: 'kube-proxy|daemon-proxy|calico-node|cilium(-agent|-\w{5})?$|flannel|weave-net'
    felt_as: '(?i)i/o timeout|no route to host|\bcni\b'
    depends_on: [k8s.images, k8s.kubelet, {component: k8s.apiserver, in: cluster}]
  k8s.dns:
    about: the cluster's DNS
    programs: 'coredns|kube-dns'
    felt_as: 'lookup \S+ on'
    depends_on: [k8s.network]
  k8s.node:
    about: the node's readiness
    depends_on: [k8s.kubelet, k8s.network]
  k8s.workload:
    about: the pods
    depends_on: [k8s.network, {component: k8s.dns, in: cluster}]

  juju.controller:
    about: the Juju controller
    programs: 'juju-db|/controller-\d'
    shown_by: 'juju-db|mongod\.37017|(^|/)controller[/-]\d'
    depends_on: [host]
  juju.agent:
    about: the Juju agent
    programs: 'jujud|jujuagentd|containeragent'
    depends_on: [host]
  juju.connection:
    about: the connection to the controller
    felt_as: '(?i)connection is shut down|api connection|:17070|use of closed network connection'
    depends_on: [juju.agent, {component: juju.controller, in: case}]
  juju.leadership:
    about: Juju's leadership
    felt_as: '(?i)leader'
    depends_on: [{component: juju.connection, in: app}]
  charm.workload:
    about: the charm's workload
    felt_as: '(?i)pebble'
    depends_on: [host]
  charm.code:
    about: the charm's code
  juju.hook:
    about: the unit's hooks
    depends_on: [charm.code, charm.workload, juju.connection, juju.leadership, snapd]
