format: 1
id: kubeadm/settings-refused
severity: error
about: kubeadm checks its flags and configuration file before it changes the host.
log: &lines
  - 'can not mix .--config. with arguments \[(?<mixed>[^\]]+)\]'
  - '(?<unpinned>using token-based discovery without) (caCertHashes|--discovery-token-ca-cert-hash|DiscoveryTokenCACertHashes) can be unsafe'
  - '(?<unpinned>discovery: Invalid value: "": bootstrapToken or file must be set)'
  - '(?<subnet>(pod|service)Subnet): Invalid value: "[^"]*": (the size of pod subnet|couldn.t parse subnet|subnet (with \d+ address\(es\) )?is too small|specified service subnet is too large|pod subnet mask)'
  - 'cannot use \W*(?<address>[\w.:]*\w)\W* as the bind address for the API Server'
  - 'the bootstrap token \S+ (?<token>was not of the form)'
  - 'Invalid value: "[^"]*": the bootstrap token (?<token>is invalid)'
output: *lines
unless: '^\W*(WARNING|\[validation\] WARNING)'
fatal: true
breaks: kubeadm.setup
follows: [{rule: net/no-default-route, when: "effect.address == '0.0.0.0'"}]
confidence: certain
cleared_by: [k8s_kubeadm_done]

title: >-
  kubeadm on {{ node }} {% if mixed %}does not take {{ mixed }} as a flag beside --config{% elif token %}was given a malformed bootstrap token{% elif unpinned %}was given an incomplete join command{% elif subnet %}refuses
  its {{ subnet }}{% else %}cannot advertise the API server at {{ address }}{% endif %}
explanation: >-
  {% if mixed %}With a configuration file, the cluster's settings must all be in that file.
  {% elif unpinned or token %}A join needs a token of 6 and 16 characters around a dot, and the hash of the cluster's CA. The printed command has two lines, and a copy often loses or garbles one.
  {% elif subnet == 'podSubnet' %}It must be in CIDR form, and large enough to give each node a range of its own, a /24 by default. Its prefix may be at most 16 bits shorter than a node's.
  {% elif subnet %}It must be in CIDR form, with at least ten addresses, and no larger than a /12, or a /108 for IPv6.
  {% elif address == '0.0.0.0' %}Without an address, kubeadm takes that of the default route's interface. It is left with 0.0.0.0 when the host has no default route.
  {% else %}Other nodes and pods connect to this address, so it must be a global unicast address, and not a link-local one.{% endif %}
  Nothing has been changed.
remedy: >-
  {% if mixed %}Move the setting into the file, and drop the flag. `kubeadm config print init-defaults` shows the layout.
  {%- elif unpinned or token %}Run `sudo kubeadm token create --print-join-command` on a control plane node, and use all of what it prints.
  {%- elif subnet %}Correct `{{ '--pod-network-cidr' if subnet == 'podSubnet' else '--service-cidr' }}`, or `networking.{{ subnet }}` in the file.
  {%- else %}Give one from `ip -br address` in `--apiserver-advertise-address`, or as `localAPIEndpoint.advertiseAddress` in the file.{% endif %}

tests:
  - name: a flag beside the file
    input: |
      $ sudo kubeadm init --config cluster.yaml --service-cidr 10.70.0.0/16
      can not mix '--config' with arguments [service-cidr]
    expect: root-cause
    says: ['service-cidr']
  - name: half of the join command
    input: |
      $ sudo kubeadm join 192.0.2.10:6443
      discovery.bootstrapToken: Invalid value: "": using token-based discovery without caCertHashes can be unsafe.
    expect: root-cause
    says: ['--print-join-command']
  - name: a pod range for less than one node
    input: |
      $ sudo kubeadm init
      networking.podSubnet: Invalid value: "10.60.0.0/26": the size of pod subnet with mask 26 is smaller than the size of node subnet with mask 24
    expect: root-cause
    says: ['--pod-network-cidr']
  - name: an old release only warns
    input: |
      $ sudo kubeadm join 192.0.2.10:6443
      [validation] WARNING: using token-based discovery without DiscoveryTokenCACertHashes can be unsafe
    expect: nothing
  - name: a Service range of eight addresses
    input: |
      $ sudo kubeadm init --service-cidr 10.70.0.0/29
      networking.serviceSubnet: Invalid value: "10.70.0.0/29": subnet with 8 address(es) is too small, the minimum is 10
    expect: root-cause
    says: ['--service-cidr']
  - name: no address to choose
    input: |
      $ sudo kubeadm init
      cannot use "0.0.0.0" as the bind address for the API Server
    expect: root-cause
    says: [no default route]
  - name: a token that is cut short
    input: |
      $ sudo kubeadm join 192.0.2.10:6443 --token abc
      discovery.bootstrapToken.token: Invalid value: "abc": the bootstrap token is invalid
    expect: root-cause
    says: [malformed bootstrap token]
  - name: another program's bootstrap token
    input: |
      $ meshctl enroll
      Error: the bootstrap token is invalid for this mesh
    expect: nothing
