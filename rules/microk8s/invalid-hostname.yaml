format: 1
id: microk8s/invalid-hostname
severity: critical
lasts: while-logged
breaks: k8s.kubelet
causes: [{rule: k8s/node-not-ready, in: case}, {rule: k8s/cni-not-ready, in: case}]
about: >-
  The kubelet names its node after the host, in lower case. The API server rejects a name with an underscore. With
  capitals, the kubelet's identity keeps them while the node's name does not, and the node authorizer denies its requests.
look_alikes: A few `node "…" not found` lines before the first registration; capitals on a node that works because RBAC is off.
references:
  - https://github.com/canonical/microk8s/issues/444
  - https://github.com/canonical/microk8s/issues/902

tables:
  microk8s.name_refused:
    about: A node's name is `invalid`, its identity is `denied` for its capitals, or a name with an underscore is `missing`.
    columns: {name: text, problem: [invalid, denied, missing]}
    trouble: true
    read:
      - log:
          - 'Node [\\"]+(?<name>[^\s\\"]+)[\\"]+ is invalid: \[?metadata\.name: Invalid value'
          - 'ensure (node )?lease exists.* [\\"]+(?<name>[^\s\\"]+)[\\"]+ is invalid: \[?metadata\.name'
          - 'nodeRegistration\.name: Invalid value: [\\"]+(?<name>[^\s\\"]+)'
        set: {problem: invalid}
      - log:
          - 'User [\\"]+system:node:(?<name>[\w.-]*[A-Z][\w.-]*)[\\"]+ cannot'
          - '(?<name>[\w.-]*[A-Z][\w.-]*)[\\"]* (is not allowed to|cannot) modify node'
          - 'no relationship found between node \W+(?<name>[\w.-]*[A-Z][\w.-]*)'
          - 'NODE DENY: \W(?<name>[\w.-]*[A-Z][\w.-]*)'
        set: {problem: denied}
      - log: 'nodes? [\\"]+(?<name>[a-z\d.-]*_[\w.-]*)[\\"]+ not found'
        set: {problem: missing}

  microk8s.hostname_warning:
    about: '`microk8s inspect` warns about the host name.'
    read:
      - log: 'hostname contains capital letters and/or underscores'

  microk8s.shown_hostname:
    about: A host name with capitals or underscores, as a pasted `hostname` prints it.
    columns: {name: text}
    timeline: false
    read:
      - log: 'The hostname of this server is .(?<name>[\w.-]*\w)'
      - output: '^(?<name>[\w.-]*[A-Z_][\w.-]*)\s*$'
        command: '^hostname\s*$'

  microk8s.node_absent:
    about: The kubelet or kubectl finds no node.
    timeline: false
    read:
      - log: 'nodes? [\\"]+[\w.-]+[\\"]+ not found'
      - output: '^No resources found'
        command: 'get (no|nodes?)\b'

detect:
  - from: microk8s.name_refused
    where: "it.problem != 'missing'"
    let: {valid: "name.lowerAscii().replace('_', '-')"}
    confidence: certain
    cleared_by: &renamed
      - {from: k8s.node_event, where: "it.event == 'ready' || problem != 'denied' && it.event == 'registered'"}

  - from: microk8s.name_refused
    count: {at_least: 3, within: 5m}
    let: {valid: "name.replace('_', '-')"}
    cleared_by: *renamed

  - from: microk8s.hostname_warning
    with:
      shown: {from: microk8s.shown_hostname}
      absent: {from: microk8s.node_absent}
      ready: {from: k8s.node, where: it.ready, cite: false}
    let:
      name: "first_of(shown[0].name, node.extract(r'^([\\w.-]*[A-Z_][\\w.-]*)$'), '')"
      valid: "name.lowerAscii().replace('_', '-')"
    observed: '`microk8s inspect` warns about the host name, and no node is registered.'
    when: "name != '' && size(absent) > 0 && size(ready) == 0"
    cleared_by:
      - k8s_node_turned_ready
  - from: microk8s.hostname_warning
    undecided: true

fingerprint: [problem]
title: The host name {{ name }} cannot serve as a node name
explanation: >-
  {% if problem == 'denied' %}The kubelet signs in as `system:node:{{ name }}`, but node names are in lower case, so its node is
  {{ valid }}. The API server takes them for two nodes and denies the kubelet its own node, lease and pods.{% else %}A node name may hold only
  lower-case letters, digits, hyphens and dots, so the kubelet cannot register as {{ name }}.{% endif %}
  No pod can run on this host.
remedy: |
  1. Rename the host with `sudo hostnamectl set-hostname {{ valid }}`, and change `/etc/hosts` to match. To keep the host name, add `--hostname-override={{ valid }}` to `{{ system.args.kubelet }}` instead.
  2. Restart the kubelet: `{{ system.restart.kubelet }}`.
  3. If requests are still denied, the kubelet's credentials carry the old name. Have them issued again by joining the node anew.
confirm: hostname; {{ system.kubectl }} get nodes
collect:
  - command: '{{ system.logs.kubelet }}'
    reason: Shows whether the API server refuses the node because of its name.

tests:
  - name: underscore
    input: |
      Mar 04 10:00:00 lab_7 microk8s.daemon-kubelite[90]: E0304 10:00:00.000001 90 kubelet_node_status.go:92] "Unable to register node with API server" err="Node \"lab_7\" is invalid: metadata.name: Invalid value: \"lab_7\""
    expect: root-cause
    says: [lab_7, --hostname-override=lab-7]
  - name: capitals with RBAC
    input: |
      Mar 04 10:00:00 Lab7 microk8s.daemon-kubelet[90]: E0304 10:00:00.000001 90 controller.go:177] leases.coordination.k8s.io "lab7" is forbidden: User "system:node:Lab7" cannot update resource "leases"
    expect: root-cause
    says: [Lab7, set-hostname lab7]
  - name: capitals at registration
    input: |
      E0304 10:00:00.000001 90 kubelet_node_status.go:92] Unable to register node "lab7" with API server: nodes "lab7" is forbidden: node "Lab7" is not allowed to modify node "lab7"
    expect: root-cause
    says: [Lab7]
  - name: only the flood
    input: |
      E0304 10:00:00.100001 90 kubelet.go:2244] node "lab_7" not found
      E0304 10:00:00.200001 90 kubelet.go:2244] node "lab_7" not found
      E0304 10:00:00.300001 90 kubelet.go:2244] node "lab_7" not found
    expect: root-cause
  - name: the warning alone
    input: |
      $ microk8s inspect
      WARNING:  This machine's hostname contains capital letters and/or underscores.
    expect: undecided
  - name: before the first registration
    input: |
      E0304 10:00:00.100001 90 kubelet.go:2244] node "lab7" not found
      E0304 10:00:00.200001 90 reflector.go:140] secrets "a" is forbidden: User "system:node:lab7" cannot list resource "secrets"
      I0304 10:00:01.000001 90 kubelet_node_status.go:74] Successfully registered node lab7
    expect: nothing
  - name: the warning of inspect, and no node
    input: |
      $ microk8s inspect
      WARNING:  This machine's hostname contains capital letters and/or underscores.
      $ hostname
      Lab_Box
      $ microk8s kubectl get nodes
      No resources found
    expect: root-cause
    says: [Lab_Box, lab-box]
