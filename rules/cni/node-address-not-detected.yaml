format: 1
id: cni/node-address-not-detected
severity: error
about: The network add-on cannot work out an address of its own for this node, and exits.
log:
  - 'Calico node .(?<other>[\w.-]+). is already using the IPv[46] address (?<address>[\da-f.:]*[\da-f])'
  - 'Couldn.t autodetect an IPv[46] address'
  - 'Unable to auto-detect an IPv4 address'
  - '(?<flannel>Failed to find any valid interface to use)'
  - '(?<cilium>[Uu]nable to determine direct routing device)'
subject: [node]
breaks: k8s.network
fatal: true
follows: [net/no-default-route]

tables:
  cni.address_kept:
    about: Calico detects no address, and goes on with the one that it has on record.
    timeline: false
    read:
      - log: 'Autodetection of IPv4 address failed, keeping existing value'

detect:
  - with: {kept: {from: cni.address_kept, where: it.file == last.file && it.line > last.line && it.line <= last.line + 3, cite: false}}
    when: size(kept) == 0

title: "{% if other %}Calico chose {{ address }} for {{ node }}, which the node {{ other }} already has{% else %}The network add-on finds no interface to use on {{ node }}{% endif %}"
explanation: >-
  {% if other %}Either its detection picked a bridge that has the same address on every host, or {{ other }} is a leftover record of this host or of an
  earlier owner of the address.{% else %}No interface fits its detection method: the name differs on this host, or the host has no default route.{% endif %}
  The add-on exits, so the node has no pod network.
remedy: |
  1. {% if flannel %}Give flanneld an `--iface` that exists on every node, or add a default route.{% elif cilium %}Name the interface in Cilium's `devices` or `direct-routing-device`.{% else %}Set IP_AUTODETECTION_METHOD on the calico-node DaemonSet to `kubernetes-internal-ip`, `can-reach=ADDRESS` or `interface=NAME`.{% endif %}
  {% if other %}2. If the node {{ other }} no longer exists, remove its record: `{{ system.kubectl }} delete node {{ other }}`.{% endif %}
confirm: ip -brief address; ip route show default

tests:
  - name: a shared bridge address
    input: |
      2024-03-04 10:00:00.000 [WARNING][9] startup/startup.go 1107: Calico node 'node-a' is already using the IPv4 address 172.18.0.1.
    expect: root-cause
    says: [172.18.0.1, node-a]
  - name: detection works
    input: |
      2024-03-04 10:00:00.000 [INFO][9] startup/autodetection_methods.go 103: Using autodetected IPv4 address on interface eth0: 192.0.2.12/24
    expect: nothing
  - name: Calico goes on with its old address
    input: |
      2025-03-04 10:00:00.100 [WARNING][9] startup/autodetection_methods.go 140: Unable to auto-detect an IPv4 address using interface regexes [ens9]: no valid host interfaces found
      2025-03-04 10:00:00.101 [WARNING][9] startup/startup.go 520: Autodetection of IPv4 address failed, keeping existing value: 192.0.2.11/24
    expect: nothing
