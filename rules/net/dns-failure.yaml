format: 1
id: net/dns-failure
severity: error
alone: root-cause
lasts: while-logged
subject: [node, scope]
follows:
  - host.network
  - host.machine
  - {component: k8s.dns, in: cluster, when: "effect.scope == 'cluster'"}
  - {rule: k8s/pod-crash-loop, in: cluster, when: "effect.scope == 'cluster' && cause.failing.contains('dns')"}
  - {rule: microk8s/forwarding-blocked, when: "effect.scope != 'host'"}
about: Lookups of names that should exist keep failing, because the resolver does not answer or denies them.
look_alikes: >-
  A lookup that its caller cancelled; a mistyped registry or proxy name; the name of a service that has no ready pod yet;
  a few failures at boot before the network is up.
references: ['https://github.com/canonical/microk8s/issues/2333']
# These clients try several addresses, so one failed lookup need not be why they fail.
contributes_to: [charm/snap-install-failed, juju/controller-connection-lost]

lookups:
  net_resolvers: {from: net.nameserver}

tables:
  net.resolver_fault:
    about: >-
      A failed lookup that is not a likely typing error: the resolver gave no answer, or denied a name that is known to
      exist or that the control plane depends on. `scope` is `host`, `cluster` for a question to the cluster's DNS
      service, or `upstream` for one that CoreDNS passed on.
    columns: {name: text, server: text, reason: text, pull: bool, scope: text}
    timeline: false
    read:
      - from: net.lookup_error
        where: >-
          !is_ip(it.name) && it.name != 'localhost' && (
            it.reason != 'no such host'
            || it.name.matches(r'(^|\.)(docker\.(io|com)|k8s\.io|gcr\.io|ghcr\.io|quay\.io|pkg\.dev|github\.com|google(apis)?\.com|snapcraft(content)?\.(io|com)|charmhub\.io|ubuntu\.com|canonical\.com|pypi\.org|public\.ecr\.aws|mcr\.microsoft\.com)$|^kubernetes\.default(\.svc\.cluster\.local)?$')
            || (it.pull != true && !it.name.matches(r'\.svc(\.|$)|^https?$|^metadata\.|^_|\.arpa$') && !it.server.matches(r'{{net_cluster_dns}}')
                && (it.program == '' || it.program.matches('etcd|kube|k3s|k8s|rke2'))))
        select:
          scope: >-
            it.forwarded == true ? 'upstream'
            : it.server.matches(r'{{net_cluster_dns}}') || it.name.startsWith('kubernetes.default') || it.command.matches(r'kubectl.* (exec|run) ') ? 'cluster' : 'host'

  net.lookup_success:
    about: Something that needs a lookup worked.
    timeline: false
    read:
      - log: ['Successfully pulled image', 'returns image reference', 'Pulled image: ']

detect:
  # A few start-up probes time out while a node's network comes up, so they count only where someone chose to show them.
  - from: net.resolver_fault
    where: it.scope == 'upstream'
    let: {queries: "size(rows.filter(r, r.name != ''))"}
    when: >-
      excerpt && (count >= 2 || name != '' || reason == 'no route to host')
      || queries >= 5 && (span >= duration('1m') || time == null && count - queries >= 5)
    breaks: k8s.dns
    title: &upstream CoreDNS gets no answer from its upstream server {{ server }}
    observed: >-
      CoreDNS forwards the names outside the cluster to {{ server }}, and that fails ({{ reason }}). The server is down or blocked, a
      firewall drops what pods send out, or its address lies inside the pod range. Cluster names can then fail too, since pods first
      try them with each search domain.

  - from: net.resolver_fault
    where: it.scope == 'upstream' && it.name != '' && it.time == null
    when: count >= 5
    breaks: k8s.dns
    alone: note
    title: *upstream
    observed: CoreDNS failed {{ count | times }} to forward a query. Its log has no times, so that may be long ago.

  - from: net.resolver_fault
    where: it.scope == 'cluster'
    cleared_by: [net_pod_is_ready]
    when: >-
      count >= 5 && (time == null || span >= duration('1m'))
      || excerpt && (time == null || level == 'fatal' || count >= 2 && span >= duration('2s'))
    breaks: k8s.dns
    quiet: 5m
    title: Pods get no usable answer from the cluster's DNS{% if server %} at {{ server }}{% endif %}
    observed: >-
      A pod's lookup{% if name %} of {{ name }}{% endif %} failed ({{ reason }}). Either CoreDNS has no ready pod or no working upstream, or
      traffic from this pod does not reach it, through a firewall, a network policy or a broken overlay between nodes.

  - from: net.resolver_fault
    where: it.scope == 'host'
    count: {at_least: 5, within: 10m}
    with: {configured: net_resolvers}
    when: excerpt || time == null || span >= duration('20s')
    breaks: host.dns
    cleared_by: &success [{from: net.lookup_success}]
    quiet: 5m
    observed: &host >-
      The lookup{% if name %} of {{ name }}{% endif %} on {{ node }} failed ({{ reason }}){% if server %}, at the server {{ server }}{% endif %}.
      {% if rows.name | length > 1 %}The names that failed are {{ rows.name }}. {% endif %}{% if configured %}The resolver file names {{ configured.server }}. {% endif %}
      {%- if reason == 'no such host' %}The resolver has no record of that name.
      {%- elif reason == 'connection refused' and server in ['[::1]', '127.0.0.1', '127.0.0.53'] %}Nothing listens there: the local resolver is stopped, resolv.conf names no server, or a container was given the host's loopback stub.
      {%- else %}The resolver gave no usable answer, so the fault is in it or on the way to it.{% endif %}

  # Pulls are retried slowly, so a few failures already cover some time. The network comes up a moment after a boot or a resume.
  - from: net.resolver_fault
    where: it.scope == 'host'
    with: {configured: net_resolvers, boots: host_boots, power: host_power_changes}
    when: >-
      (excerpt && (count >= 2 && (time == null || span >= duration('1s')) || time == null && (pull == true || server == '' || reason != 'no such host'))
      || pull == true && count >= 3 && span >= duration('20s'))
      && !(boots.time + power.time).exists(t, first.time >= t && last.time - t < duration('2m'))
    breaks: host.dns
    cleared_by: *success
    quiet: 5m
    observed: *host

  - from: net.lookup_error
    where: it.pull == true
    per: [node]
    let: {scope: "'host'"}
    when: size(rows.name) >= 3
    breaks: host.dns
    cleared_by: *success
    observed: The registries {{ rows.name }} all fail to resolve on {{ node }}, which is too many for typing errors.

  - from: net.resolver_fault
    when: excerpt
    undecided: true

title: DNS lookups{% if name %} of {{ rows.name }}{% endif %} fail on {{ node }}
remedy: |
  {% if scope == 'upstream' %}1. Ask the server from the node: `dig @{{ server }} ubuntu.com`. If it answers there, allow forwarded traffic from the pod range to port 53, and check that the pod range does not hold its address.
  2. If it does not, name a server that the node can reach in the Corefile's `forward` line: `{{ system.kubectl }} -n kube-system edit configmap coredns`.
  {%- elif scope == 'cluster' %}1. Check that CoreDNS is ready, and read its log: `{{ system.kubectl }} -n kube-system get pods,endpoints -o wide`.
  2. From a pod, ask a CoreDNS pod's own address. If only that answers, repair kube-proxy. If only pods on CoreDNS's node get answers, open the overlay's port between the nodes (UDP 8472 or 4789).
  3. Check the host firewall, and any NetworkPolicy that limits egress to port 53.
  {%- else %}1. See which servers {{ node }} uses: `resolvectl status` and `cat /etc/resolv.conf`.
  2. Ask each of them directly: `dig @SERVER {{ name }}`. If none answers, check the route and the firewall for port 53.
  3. Correct the servers in netplan, NetworkManager or DHCP, or add the missing record. Then restart the container runtime and the CoreDNS pods, which keep the old settings. The kubelet's `--resolv-conf` must name a file without loopback servers.{% endif %}
confirm: >-
  {% if scope == 'cluster' or scope == 'upstream' %}{{ system.kubectl }} run dns-test --rm -it --restart=Never --image=busybox -- nslookup ubuntu.com{% else %}getent
  hosts {{ name }}{% endif %}
collect:
  - command: >-
      {% if scope == 'cluster' or scope == 'upstream' %}{{ system.kubectl }} -n kube-system logs deployment/coredns; {% endif %}resolvectl status;
      cat /etc/resolv.conf
    reason: Shows which DNS servers are asked.

tests:
  - name: the stub resolver fails
    input: |
      Jun 10 10:00:00 w-1 containerd[7]: pull failed: dial tcp: lookup images.example.org on 127.0.0.53:53: server misbehaving
      Jun 10 10:00:15 w-1 containerd[7]: pull failed: dial tcp: lookup images.example.org on 127.0.0.53:53: server misbehaving
    expect: root-cause
    state: ongoing
    says: [w-1, images.example.org, 127.0.0.53]
  - name: the name of an etcd peer is gone
    input: |
      Jun 10 10:00:00 kv-1 etcd[7]: dial tcp: lookup kv-2.example.org on 192.0.2.53:53: no such host
      Jun 10 10:00:05 kv-1 etcd[7]: dial tcp: lookup kv-2.example.org on 192.0.2.53:53: no such host
    expect: root-cause
  - name: CoreDNS cannot reach its upstream
    input: |
      $ kubectl -n kube-system logs coredns-0
      [ERROR] plugin/errors: 2 example.org. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
      [ERROR] plugin/errors: 2 example.net. A: read udp 10.1.0.4:40001->192.0.2.53:53: i/o timeout
    expect: root-cause
    says: [192.0.2.53]
  - name: one time-out
    input: |
      Jun 10 10:00:00 w-1 containerd[7]: dial tcp: lookup quay.io on 192.0.2.53:53: read udp 192.0.2.4:4000->192.0.2.53:53: i/o timeout
    expect: undecided
  - name: just after a resume
    input: |
      Jun 10 10:00:00 w-1 kernel: PM: suspend exit
      Jun 10 10:00:02 w-1 snapd[7]: dial tcp: lookup api.snapcraft.io: Temporary failure in name resolution
      Jun 10 10:00:03 w-1 snapd[7]: dial tcp: lookup api.snapcraft.io: Temporary failure in name resolution
    expect: undecided
  - name: etcd tries the names in a peer's certificate
    input: |
      Jun 10 10:00:00 kv-1 etcd[7]: tls: "192.0.2.5" does not match any of DNSNames ["kv"] (lookup kv on 192.0.2.53:53: no such host)
      Jun 10 10:00:05 kv-1 etcd[7]: tls: "192.0.2.5" does not match any of DNSNames ["kv"] (lookup kv on 192.0.2.53:53: no such host)
    expect: nothing
  - name: a mistyped registry
    input: |
      Jun 10 10:00:00 w-1 kubelet[7]: Failed to pull image "qauy.example/app": dial tcp: lookup qauy.example: no such host
      Jun 10 10:00:15 w-1 kubelet[7]: Failed to pull image "qauy.example/app": dial tcp: lookup qauy.example: no such host
    expect: nothing
  - name: cancelled lookups
    input: |
      Jun 10 10:00:00 cp-1 kube-apiserver[7]: dial tcp: lookup localhost: operation was canceled
      Jun 10 10:00:15 cp-1 kube-apiserver[7]: dial tcp: lookup localhost: operation was canceled
    expect: nothing
  - name: three pulls fail on a lookup in a bundle
    files:
      a/sos_commands/host/hostname: node-a
      a/var/log/syslog: |
        Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 x.go:1] Head "https://registry.k8s.io/v2/pause": dial tcp: lookup registry.k8s.io on 127.0.0.53:53: server misbehaving
        Mar 04 10:00:14 node-a kubelet[90]: E0304 10:00:14.000001 90 x.go:1] Head "https://registry.k8s.io/v2/pause": dial tcp: lookup registry.k8s.io on 127.0.0.53:53: server misbehaving
        Mar 04 10:00:29 node-a kubelet[90]: E0304 10:00:29.000001 90 x.go:1] Head "https://registry.k8s.io/v2/pause": dial tcp: lookup registry.k8s.io on 127.0.0.53:53: server misbehaving
    expect: root-cause
  - name: the kubelet cannot resolve its API server
    input: |
      Mar 04 10:00:01 node-a kubelet[90]: E0304 10:00:01.000001 90 x.go:1] Post "https://api.corp.example:6443/api/v1/nodes": dial tcp: lookup api.corp.example on 127.0.0.53:53: no such host
      Mar 04 10:00:08 node-a kubelet[90]: E0304 10:00:08.000001 90 x.go:1] Post "https://api.corp.example:6443/api/v1/nodes": dial tcp: lookup api.corp.example on 127.0.0.53:53: no such host
    expect: root-cause
    says: [api.corp.example]
  - name: the cluster's resolver is silent
    input: |
      $ kubectl logs web-0
      dial tcp: lookup db.shop.svc.cluster.local on 10.96.0.10:53: read udp 10.244.1.7:40113->10.96.0.10:53: i/o timeout
    expect: root-cause
    says: [10.96.0.10, CoreDNS]
  - name: a pod asks for peers that are not ready yet
    input: |
      2025-06-10T10:00:00Z level=warn msg="join failed" err="lookup db-1.db on 10.96.0.10:53: no such host"
      2025-06-10T10:00:05Z level=warn msg="join failed" err="lookup db-2.db on 10.96.0.10:53: no such host"
    expect: nothing
  - name: no registry resolves
    input: |
      Jun 10 10:00:00 w-1 kubelet[7]: Failed to pull image "a.example/app": dial tcp: lookup a.example: no such host
      Jun 10 10:00:05 w-1 kubelet[7]: Failed to pull image "b.example/app": dial tcp: lookup b.example: no such host
      Jun 10 10:00:09 w-1 kubelet[7]: Failed to pull image "c.example/app": dial tcp: lookup c.example: no such host
    expect: root-cause
  - name: the sandbox image's registry does not resolve
    input: |
      Jun 10 10:00:00 w-1 kubelet[7]: failed to get sandbox image "registry.k8s.io/pause:3.9": dial tcp: lookup registry.k8s.io: no such host
      Jun 10 10:00:15 w-1 kubelet[7]: failed to get sandbox image "registry.k8s.io/pause:3.9": dial tcp: lookup registry.k8s.io: no such host
    expect: root-cause
    explains: [k8s/image-pull-failure]
  - name: a flood of time-outs
    input: |
      Jun 10 10:00:00 w-1 snapd[7]: message repeated 9 times: [ dial tcp: lookup api.snapcraft.io on 192.0.2.53:53: i/o timeout]
    expect: root-cause
  - name: undated failures in the log of CoreDNS in a bundle
    files:
      a/sos_commands/host/hostname: node-a
      a/var/log/pods/kube-system_coredns-0_1f2e/coredns/0.log: |
        [ERROR] plugin/errors: 2 a.example. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
        [ERROR] plugin/errors: 2 b.example. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
        [ERROR] plugin/errors: 2 c.example. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
        [ERROR] plugin/errors: 2 d.example. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
        [ERROR] plugin/errors: 2 e.example. A: read udp 10.1.0.4:40000->192.0.2.53:53: i/o timeout
    expect: note
