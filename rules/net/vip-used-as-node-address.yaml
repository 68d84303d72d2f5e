format: 1
id: net/vip-used-as-node-address
severity: warning
alone: note
lasts: while-logged
breaks: [etcd.peering, dqlite.quorum, k8sd.quorum]
about: >-
  A host that holds keepalived's virtual address when it joins can register that address as its own. The member is then
  unreachable whenever the address moves.
look_alikes: A second fixed address of the same host; the virtual address used only by API clients.
references: ['https://github.com/canonical/k8s-operator/issues/936']
subject: [vip]
contributes_to:
  - {rule: k8s/split-brain, in: cluster}
  - {rule: etcd/split-brain, in: cluster}

detect:
  # The address has moved away, and the member on it is being missed.
  - from: keepalived.address
    per: [cluster, address]
    with:
      records: &records {from: etcd.record, in: cluster, same: {peer_host: address}}
      masters: {from: keepalived.state, history: true, in: cluster, where: "it.role == 'MASTER'"}
      errors: {from: etcd.peer_error, in: cluster, where: "host(it.address) == address && it.time >= masters[-1].time"}
      links: {from: etcd.peer_link, in: cluster, where: "it.up && it.peer in records.id && it.time >= masters[-1].time", cite: false}
    let:
      vip: address
      owner: &owner distinct(records.id.map(i, node_of(i)) + records.name.map(n, node_of(n)))
      moved_to: masters[-1].node
    when: size(owner) > 0 && size(errors) >= 4 && size(links) == 0 && !(moved_to in owner)
    nodes: owner
    alone: root-cause
    observed: >-
      The cluster knows {{ owner }} by {{ vip }}, which is keepalived's virtual address. The address has moved to {{ moved_to }},
      and the other members no longer reach this one.
  - from: keepalived.address
    per: [cluster, address]
    with:
      records: *records
      views: {from: k8s.view, in: cluster, same: [address]}
    let:
      vip: address
      owner: *owner
      who: "first_of(owner.map(n, label(n)), records.id.map(i, 'etcd member ' + i))"
    when: size(records) + size(views) > 0
    nodes: owner
    confidence: certain
    observed: The cluster knows {{ who or 'a member' }} by {{ vip }}, which is keepalived's virtual address.
  # No keepalived.conf: a member's address is no machine's, while another member's is.
  - from: etcd.member
    where: "it.name != '' && is_ip(host(it.url)) && !is_loopback(it.url)"
    per: [name, url]
    with:
      charms: &charms {from: juju.app, in: case, where: "it.charm.contains('keepalived')", cite: false}
      keepalived: &deployed {from: juju.unit, in: case, where: "it.app.contains('keepalived') || it.app in charms.name", cite: false}
      fellows: {from: etcd.member, in: cluster, where: "host(it.url) in addresses(node_of(it.name))", cite: false}
    let:
      vip: host(url)
      owner: distinct([node_of(name)])
      who: owner.map(n, label(n))
      own: addresses(node_of(name))
    when: node_of(name) in keepalived.node && size(own) > 0 && !(vip in own) && size(fellows) > 0
    observed: &inferred >-
      The cluster knows {{ who }} by {{ vip }}, but that machine's address is {{ own }}. keepalived runs there, so {{ vip }} is most
      likely its virtual address.
    nodes: owner
  # Likewise from k8s status: a unit is missing from its own list, and a foreign address stands there.
  - from: k8s.view
    with:
      charms: *charms
      keepalived: *deployed
    let:
      own: addresses(node)
      foreign: rows.address.filter(a, is_ip(a) && node_of(a) == '')
      vip: foreign[0]
      who: '[label(node)]'
    when: >-
      node in keepalived.node && size(own) > 0 && size(foreign) == 1 && !own.exists(a, a in rows.address)
      && (size(rows.address) > 1 || in_network(vip, own[0] + '/24'))
    lasts: until-cleared
    observed: *inferred
  - from: host.address
    where: it.secondary == true
    per: [node, address]
    with:
      masters: {from: keepalived.state, where: "it.role == 'MASTER'"}
      records: *records
      configured: {from: keepalived.address, cite: false}
    let: {vip: address, who: '[label(node)]'}
    when: size(masters) > 0 && size(records) > 0 && size(configured) == 0
    observed: The cluster knows {{ who }} by {{ vip }}, a secondary address of a host on which keepalived has been master.

title: "{{ who or owner or 'A member' }} is registered on the floating address {{ vip }}"
explanation: Whenever another host holds the address, the other members lose this one, and a cluster of two loses its quorum.
remedy: |
  1. Keep {{ vip }} on that host until the member is corrected{% if moved_to %}: move it back first{% endif %}.
  2. Register the member on the host's own address. Under Juju, replace the unit. Otherwise run `{{ system.etcdctl }} member update <member id> --peer-urls=https://<own address>:2380`, and correct its listen URLs and certificates.
  3. Add keepalived only after the cluster has formed.
confirm: grep -A3 virtual_ipaddress /etc/keepalived/keepalived.conf

tests:
  - name: keepalived.conf lists a peer address
    files:
      a/sos_commands/host/hostname: node-a
      a/etc/keepalived/keepalived.conf: &conf |
        vrrp_instance VI_1 {
            unicast_peer {
                192.0.2.12
            }
            virtual_ipaddress {
                192.0.2.100/24
            }
        }
      a/var/log/syslog: &joined |
        May  7 08:50:00 node-a etcd[81]: starting member 2779c8a54c92a398 in cluster 84b55bac0acb42dc
        May  7 08:50:00 node-a etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.100:2380] to cluster 84b55bac0acb42dc
    expect: note
    says: [node-a, 192.0.2.100]
  - name: the address has moved
    files:
      a/sos_commands/host/hostname: node-a
      a/etc/keepalived/keepalived.conf: *conf
      a/var/log/syslog: *joined
      b/sos_commands/host/hostname: node-b
      b/etc/keepalived/keepalived.conf: *conf
      b/var/log/syslog: |
        May  7 09:10:00 node-b Keepalived_vrrp[70]: (VI_1) Entering MASTER STATE
        May  7 09:10:05 node-b etcd[90]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.100:2380: connect: connection refused
        May  7 09:10:15 node-b etcd[90]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.100:2380: connect: connection refused
        May  7 09:10:25 node-b etcd[90]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.100:2380: connect: connection refused
        May  7 09:10:35 node-b etcd[90]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.100:2380: connect: connection refused
    expect: root-cause
    says: [moved to node-b]
  - name: a unit is in its own list under a foreign address
    input: |
      $ juju status
      Unit             Workload  Agent  Machine  Public address  Ports     Message
      k8s/0*           active    idle   0        192.0.2.11      6443/tcp  Ready
        keepalived/0*  active    idle            192.0.2.11                VIP ready
      k8s/1            active    idle   1        192.0.2.12      6443/tcp  Ready
        keepalived/1   active    idle            192.0.2.12                VIP ready
      $ juju exec -u k8s/1 -- k8s status
      k8s/1:
      control plane nodes:      192.0.2.11:6400 (voter), 192.0.2.100:6400 (spare)
    expect: note
    says: [k8s/1, 192.0.2.100]
  - name: a secondary address on the master
    files:
      a/sos_commands/host/hostname: node-a
      a/sos_commands/networking/ip_-o_addr: |
        2: eth0    inet 192.0.2.100/24 scope global secondary eth0
      a/var/log/messages: |
        May  7 08:49:00 node-a Keepalived_vrrp[70]: VRRP_Instance(VI_1) Entering MASTER STATE
      a/var/log/syslog: *joined
    expect: note
  - name: the virtual address only serves clients
    files:
      a/sos_commands/host/hostname: node-a
      a/etc/keepalived/keepalived.conf: *conf
      a/var/log/syslog: |
        May  7 08:50:00 node-a etcd[81]: added member 5a1f03c2d4e6b788 [https://192.0.2.12:2380] to cluster 84b55bac0acb42dc
    expect: nothing
  - name: a member's address is not its machine's, and keepalived runs there
    input: |
      $ juju status
      Unit             Workload  Agent  Machine  Public address  Ports     Message
      k8s/0*           active    idle   0        192.0.2.11      6443/tcp  Ready
        keepalived/0*  active    idle            192.0.2.11                VIP ready
      k8s/1            active    idle   1        192.0.2.12      6443/tcp  Ready
        keepalived/1   active    idle            192.0.2.12                VIP ready

      Machine  State    Address     Inst id        Base          AZ  Message
      0        started  192.0.2.11  juju-4a5b6c-0  ubuntu@24.04      Running
      1        started  192.0.2.12  juju-4a5b6c-1  ubuntu@24.04      Running
      $ etcdctl member list
      2779c8a54c92a398, started, juju-4a5b6c-0, https://192.0.2.11:2380, https://192.0.2.11:2379, false
      5a1f03c2d4e6b788, started, juju-4a5b6c-1, https://192.0.2.100:2380, https://192.0.2.100:2379, false
    expect: note
    says: [192.0.2.100, 192.0.2.12]
