format: 1
id: net/node-address-changed
severity: critical
alone: root-cause
lasts: while-logged
failing: owner
follows: [{rule: net/interface-flap, within: 5m}]
about: A component is configured with an address that the host does not have, typically after a new DHCP lease or a move.
look_alikes: >-
  One failure at boot before the interface is up; a disabled IPv6 loopback. dqlite's port 19001 belongs to
  dqlite/address-changed.
references: ['https://github.com/kubernetes/kubeadm/issues/338', 'https://github.com/kubernetes/kubeadm/issues/3299']
replaces: [microk8s/cert-reissue-restart]

tables:
  net.foreign_address:
    about: A program is told to use an address that is not on this host.
    columns: {address: text, port: int}
    trouble: true
    read:
      - log:
          - 'listen (tcp|udp)[46]? \[?(?<address>[^\s\[\]]+?)\]?:(?<port>\d+): bind: (cannot|can.t) assign requested address'
          - '[Nn]ode IP: \\*"(?<address>[\da-f.:]+)\\*" not found in the host.s network interfaces'
          - '(failed|unable) to find interface (with specified node ip|for|matching) (?<address>\d+(\.\d+){3})'

  net.k3s_membership:
    about: k3s or RKE2 does not find its own name and address among the etcd members.
    columns: {members: text, name: text, present: text}
    trouble: true
    read:
      - log: 'not a member of the etcd cluster\. Found \[(?<members>.*)\], expect: (?<name>[^=\s]+)=(?<present>[^\s"]+)'

detect:
  - from: net.foreign_address
    where: it.port != 19001 && !is_loopback(it.address) && !it.address.startsWith('fe80')
    per: [node, address]
    with:
      own: &own
        from: host.address
        where: "!is_loopback(it.address) && !it.address.startsWith('fe80') && !it.interface.matches('^(docker|cni|flannel|vxlan|cali|cilium|tunl|kube-|virbr|lxdbr)')"
      restarts: net_later_starts
      log: net_own_log
      rounds: net_restart_rounds
    let:
      owner: >-
        first_of(program, port in [2379, 2380] ? 'etcd' : port in [6443, 16443] ? 'kube-apiserver' : port in [10248, 10250] ? 'kubelet' : '')
      present: own.address
      went_on: (size(restarts) > 0 && size(rounds) == 0) || log.exists(s, s.time + s.span > last.time + duration('30s'))
    when: span >= duration('2s') || count >= 3 || (!went_on && (excerpt || size(own) > 0 || time == null))
    fatal: true
    observed: >-
      {{ program or 'A program' }} on {{ node }} is set to use {{ address }}{% if port %}:{{ port }}{% endif %}, which is on none of the host's
      interfaces.{% if present %} The host has {{ present }}.{% endif %}
    cleared_by:
      - {from: host.address, same: [address]}
      - {from: net.serving, where: "it.port == null || it.port == port"}
  # An etcd that listens on 0.0.0.0 still starts, but its peers dial the address on record.
  - from: etcd.local_member
    with:
      own: *own
      record: {from: etcd.record, where: "it.id == last.id && !it.loopback && is_ip(host(it.url))"}
      dials: {from: etcd.peer_error, in: cluster, where: "it.peer == last.id && host(it.address) == host(record[-1].url)"}
      floating: {from: keepalived.address, in: cluster, cite: false}
      failovers: {from: keepalived.state, in: cluster, cite: false}
    let:
      address: host(record[-1].url)
      present: own.address
      owner: "'etcd'"
    # An address from another network may be translated to one of the host's own.
    when: >-
      size(dials) >= 3 && !(address in present) && size(floating) + size(failovers) == 0
      && present.exists(a, in_network(a, address + '/16'))
    cleared_by:
      - {from: etcd.peer_link, in: cluster, where: "it.peer == last.id && it.up && it.time > max(dials.time)"}
    lasts: until-cleared
    observed: The peers of the etcd member on {{ node }} dial it at {{ address }} in vain. The host has {{ present }}.
  - from: net.k3s_membership
    let:
      address: host(members.split(' ').filter(m, m.startsWith(name + '='))[0].split('=')[1])
      present: '[first_of(host(present), present)]'
      owner: first_of(program, 'k3s')
    when: address != null && address != '' && !(address in present)
    confidence: certain
    breaks: etcd.member
    observed: etcd has the server {{ name }} on record at {{ address }}, but it now runs at {{ present }}.

title: The configured address {{ address }} is not on {{ node }}
explanation: >-
  Either the host's address changed after the cluster was set up, or it never had this one: a typo in the configuration or in
  `/etc/hosts`, or a public address that is only translated to the host.
remedy: |
  1. If {{ node }} had {{ address }} before, give it back and pin it, statically or with a DHCP reservation. Nothing else then has to change.
  2. Otherwise find every use and correct it: `sudo sh -c 'grep -rlswF {{ address }} /etc /var/lib/kubelet/*.* /var/snap/*/*/args'`.
  3. If an etcd member is registered at it, take a snapshot and run `{{ system.etcdctl }} member update ID --peer-urls=https://NEW:2380` on a healthy member. Reissue the certificates for the new address.
confirm: ip -brief address
collect:
  - {command: ip -brief address, reason: "Shows whether {{ node }} has {{ address }} now."}

tests:
  - name: etcd cannot bind its old address
    input: |
      Aug 08 09:00:00 kv-1 etcd[7]: listen tcp 192.0.2.10:2380: bind: cannot assign requested address
      $ ip -brief address
      eth0             UP             192.0.2.77/24
    expect: root-cause
    state: ongoing
    says: [kv-1, 192.0.2.10, 192.0.2.77]
  - name: the kubelet's node address is gone
    input: |
      E0808 09:00:00.000000 7 kubelet_node_status.go:1] failed to validate nodeIP: node IP: "192.0.2.10" not found in the host's network interfaces
    expect: root-cause
  - name: k3s is on record at another address
    input: |
      Aug 08 09:00:00 s-1 k3s[7]: this server is a not a member of the etcd cluster. Found [s-2-b=https://192.0.2.11:2380 s-1-a=https://192.0.2.10:2380], expect: s-1-a=https://192.0.2.77:2380
    expect: root-cause
    says: [192.0.2.10, 192.0.2.77]
  - name: one failure at boot
    input: |
      Aug 08 09:00:00 kv-1 etcd[7]: listen tcp 192.0.2.10:2380: bind: cannot assign requested address
      Aug 08 09:00:06 kv-1 etcd[9]: ready to serve client requests
    expect: nothing
  - name: IPv6 is off
    input: |
      Aug 08 09:00:00 kv-1 agent[7]: listen tcp6 [::1]:8080: bind: cannot assign requested address
    expect: nothing
  - name: etcd listens on all addresses and peers dial the old one
    files:
      a/sos_commands/host/hostname: node-a
      a/sos_commands/networking/ip_-o_addr: '2: eth0    inet 192.0.2.57/24 scope global eth0'
      a/var/log/syslog: |
        Apr 14 18:00:00 node-a etcd[81]: restarting member 2779c8a54c92a398 in cluster 84b55bac0acb42dc at commit index 90
        Apr 14 18:00:00 node-a etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.11:2380] to cluster 84b55bac0acb42dc from store
      b/sos_commands/host/hostname: node-b
      b/var/log/syslog: |
        Apr 14 17:00:00 node-b etcd[81]: restarting member 5a1f03c2d4e6b788 in cluster 84b55bac0acb42dc at commit index 80
        Apr 14 17:00:00 node-b etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.11:2380] to cluster 84b55bac0acb42dc from store
        Apr 14 18:00:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
        Apr 14 18:01:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
        Apr 14 18:02:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
    expect: root-cause
    says: [192.0.2.11, 192.0.2.57]
  - name: peers cannot reach an address that the host still has
    files:
      a/sos_commands/host/hostname: node-a
      a/sos_commands/networking/ip_-o_addr: '2: eth0    inet 192.0.2.11/24 scope global eth0'
      a/var/log/syslog: |
        Apr 14 18:00:00 node-a etcd[81]: restarting member 2779c8a54c92a398 in cluster 84b55bac0acb42dc at commit index 90
        Apr 14 18:00:00 node-a etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.11:2380] to cluster 84b55bac0acb42dc from store
      b/sos_commands/host/hostname: node-b
      b/var/log/syslog: |
        Apr 14 17:00:00 node-b etcd[81]: restarting member 5a1f03c2d4e6b788 in cluster 84b55bac0acb42dc at commit index 80
        Apr 14 17:00:00 node-b etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.11:2380] to cluster 84b55bac0acb42dc from store
        Apr 14 18:00:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
        Apr 14 18:01:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
        Apr 14 18:02:30 node-b etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.11:2380: connect: no route to host
    expect: nothing
