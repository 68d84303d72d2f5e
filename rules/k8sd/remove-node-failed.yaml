format: 1
id: k8sd/remove-node-failed
severity: error
about: >-
  `k8s remove-node` first has the departing node clean up, which stops its services and restarts its k8sd, and then drops it
  from the member list.
log:
  - '/k8sd/cluster/remove": (?<closed>EOF)'
  - 'failed to delete cluster member (?<name>[\w.-]+): .*(no route to host|connection refused|i/o timeout)'
  - 'hooks/pre-remove\?target=(?<name>[\w.-]+)"'
  - '(?<last>Cannot leave a cluster with 1 members|Cannot remove cluster members, there are no remaining non-pending members)'
fatal: true
detect:
  - where: it.closed != ''
    title: k8sd on {{ node }} went away before it could answer `remove-node`
    observed: That happens when a node is told to remove itself, and the removal may well have gone through.
  - where: it.name != ''
    title: The node {{ name }} cannot be removed, because it cannot be reached to clean up
  - where: it.last != '' && (it.command.matches(r'\bk8s ') || distribution(it.node) == 'canonical-k8s')
    title: The last control-plane node cannot be removed from its cluster

title: A node cannot be removed from Canonical Kubernetes
remedy: |
  {% if closed %}On another control-plane node, check `sudo k8s status`. If the node is still listed, run `sudo k8s remove-node <name>` there.{% elif name %}If it is gone for good, run `sudo k8s remove-node {{ name }} --force`. Otherwise start it, or open port 6400 to it.{% else %}Join another control-plane node first. To end the whole cluster, uninstall the snap instead.{% endif %}

tests:
  - name: a node removes itself
    input: |
      The error was: failed to POST /k8sd/cluster/remove: Post "http://control.socket/1.0/k8sd/cluster/remove": EOF
    expect: root-cause
  - name: a lost node
    input: |
      The error was: failed to POST /k8sd/cluster/remove: failed to delete cluster member node-c: Unable to connect to "192.0.2.13:6400": dial tcp 192.0.2.13:6400: connect: no route to host
    expect: root-cause
    says: [remove-node node-c --force]
  - name: the only node
    input: |
      The error was: failed to POST /k8sd/cluster/remove: failed to delete cluster member node-a: Cannot leave a cluster with 1 members
    expect: root-cause
  - name: another request
    input: |
      The error was: failed to GET /k8sd/cluster: Get "http://control.socket/1.0/k8sd/cluster": EOF
    expect: nothing
