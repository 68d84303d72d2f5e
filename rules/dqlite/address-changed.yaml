format: 1
id: dqlite/address-changed
severity: critical
alone: root-cause
lasts: while-logged
breaks: dqlite.member
about: >-
  Once a node has been clustered, dqlite keeps its address in its own records and listens on exactly that. If the host
  loses the address, dqlite cannot start or cannot be found by its peers.
look_alikes: A single node listed as 127.0.0.1; one failure at boot; "address already in use", which is another fault.
references: ['https://github.com/canonical/microk8s/issues/1955', 'https://microk8s.io/docs/restore-quorum']
replaces: [net/node-address-changed, microk8s/cert-reissue-restart]

tables:
  dqlite.bind_failure:
    about: dqlite cannot listen on its recorded address.
    columns: {address: text, endpoint: text}
    trouble: true
    read:
      - log:
          - '(?<endpoint>(?<address>[\d.]+|\[[\da-f:]+\]):(19001|6400)): bind: cannot assign requested address'
          - 'listen to (?<endpoint>(?<address>[\d.]+|\[[\da-f:]+\]):\d+): listen tcp \S+ bind: cannot assign requested address'

  dqlite.address:
    about: An address in dqlite's records on a node, from `cluster.yaml` or from its own entry in `info.yaml`.
    columns: {address: text}
    timeline: false
    read:
      - {from: dqlite.member}
      - {from: dqlite.own_entry}

extends:
  dqlite.endpoint: [{from: dqlite.bind_failure, select: {address: it.endpoint}}]

detect:
  - &unbound
    from: dqlite.bind_failure
    where: port(it.endpoint) != 6400
    count: {at_least: 2, within: 10m, pasted: 1}
    with:
      held: {from: host.address, where: it.address == address && it.file != file, cite: false}
      home: dqlite_home
      members: &members {from: dqlite.member, cite: false}
    let:
      recorded: address
      present: addresses(node).filter(a, !is_loopback(a) && !a.startsWith('fe80') && a != address)
      owner: 'home[0].owner'
      directory: 'home[0].directory'
    when: size(held) == 0
    confidence: certain
    fatal: true
    cleared_by: [dqlite_started, k8s_api_serving]
    observed: dqlite on {{ node }} cannot listen on {{ endpoint }}.{% if present %} The host has {{ present }}.{% endif %}
  # The address that k8sd has lost is that of the Kubernetes datastore too.
  - {<<: *unbound, where: port(it.endpoint) == 6400, breaks: [k8sd, dqlite.member]}
  - from: dqlite.address
    with:
      held: {from: host.address, where: "it.node == node && !is_loopback(it.address) && !it.address.startsWith('fe80')"}
      virtual: {from: keepalived.address, in: cluster, cite: false}
      home: dqlite_home
      members: *members
    let:
      recorded: distinct(rows.address.map(a, host(a)))
      present: held.address
      owner: 'home[0].owner'
      directory: 'home[0].directory'
    when: >-
      size(present) > 0
      && recorded.all(a, is_ip(a) && !is_loopback(a) && a != '0.0.0.0' && !(a in present) && !(a in virtual.address))
    observed: dqlite's records on {{ node }} list {{ recorded }}, but the host has {{ present }}.

title: dqlite has {{ recorded }} on record, which {{ node }} does not hold
explanation: >-
  dqlite listens only on the address that it was clustered with, and its peers look for it there. The address is also in
  the raft log, so editing `cluster.yaml` and `info.yaml` is not enough.
remedy: |
  1. Give {{ node }} its old address back, and make it static or a DHCP reservation. Nothing else is needed then.
  {% if owner == 'microk8s' %}2. Otherwise back up first: `sudo cp -a {{ directory }} /root/dqlite.bak`.
  3. If the other nodes have quorum, {{ danger("this node's copy of the datastore") }} run `sudo microk8s leave` here, `microk8s remove-node <old address> --force` and `microk8s add-node` on another node, and the printed `microk8s join` here.
  {% if members.address | length < 2 %}4. If this is the only node, {{ danger('the record of any other member') }} write `Address: <new address>:19001` to `{{ directory }}/update.yaml`, and run `sudo snap restart microk8s`.
  {% else %}4. If most nodes have moved, follow https://microk8s.io/docs/restore-quorum with the new addresses.
  {% endif %}{% elif owner in ['k8sd', 'k8s-dqlite'] %}2. Otherwise, if the other nodes have quorum, run `sudo k8s remove-node <name> --force` on one of them, and join a fresh installation in its place.
  3. Without quorum, follow "How to recover a cluster after quorum loss" in the Canonical Kubernetes manual, with the new addresses.
  {% else %}2. Otherwise back up dqlite's directory, and use the product's own cluster recovery to record the new address.{% endif %}
confirm: hostname -I; sudo cat {{ directory }}/info.yaml
collect:
  - command: sudo sos report --batch
    reason: dqlite's own log on {{ node }} shows whether it fails on the recorded address.

tests:
  - name: the recorded address cannot be bound
    input: |
      Mar 02 17:21:24 node-a microk8s.daemon-k8s-dqlite[81]: Failed to start server: listen to 192.0.2.11:19001: listen tcp 192.0.2.11:19001: bind: cannot assign requested address
    expect: root-cause
    says: [192.0.2.11, node-a]
  - name: no member has an address of the host
    files:
      a/sos_commands/host/hostname: node-a
      a/sos_commands/networking/ip_-o_addr: &held |
        2: eth0    inet 198.51.100.7/24 scope global eth0
      a/var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml: |
        - Address: 192.0.2.11:19001
          ID: 3297041220608546238
          Role: 0
    expect: root-cause
    says: [192.0.2.11, 198.51.100.7]
  - name: the node's own entry is stale
    input: |
      $ hostname -I
      198.51.100.7
      $ cat /var/snap/microk8s/current/var/kubernetes/backend/info.yaml
      Address: 192.0.2.11:19001
      ID: 3297041220608546238
      Role: 0
    expect: root-cause
  - name: a single node on loopback
    files:
      a/sos_commands/host/hostname: node-a
      a/sos_commands/networking/ip_-o_addr: *held
      a/var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml: |
        - Address: 127.0.0.1:19001
          ID: 3297041220608546238
          Role: 0
    expect: nothing
  - name: the port is taken
    input: |
      Mar 02 17:21:24 node-a microk8s.daemon-k8s-dqlite[81]: listen to 192.0.2.11:19001: listen tcp 192.0.2.11:19001: bind: address already in use
    expect: nothing
  - name: k8sd cannot listen, and so does not serve
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: Error: listen tcp 192.0.2.11:6400: bind: cannot assign requested address
      Mar 09 11:40:31 node-a k8s[95]: The error was: dial unix /var/snap/k8s/common/var/lib/k8sd/state/control.socket: connect: connection refused
    expect: root-cause
    explains: [k8sd/daemon-unavailable]
