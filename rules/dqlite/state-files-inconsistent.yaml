format: 1
id: dqlite/state-files-inconsistent
severity: critical
about: >-
  Beside its raft data, dqlite keeps its own identity in `info.yaml` and its peers in `cluster.yaml`. It starts with both
  or with neither. A full disk, a power cut, or a join or bootstrap that stopped halfway leaves them incomplete.
log:
  - '(?<error>inconsistent info\.yaml and cluster\.yaml)'
  - '(?<error>open cluster\.yaml node store: (yaml|error converting YAML)[^"\\]*)'
  - '(?<error>(failed to )?(unmarshall?|read) (\S*/)?info\.yaml: [^"\\]*yaml: [^"\\]*)'
  - 'dqlite app: (?<error>no cluster addresses provided)'
  - '(?<founder>bootstrap node can\S+t join a cluster)'
  - 'data directory seems to have existing state \W(?<leftover>[\w.-]+)'
breaks: dqlite.member
follows: [host.disk, host/kernel-crash]
fatal: true
cleared_by: [dqlite_started, k8s_api_serving]
detect:
  - where: it.leftover != ''
    with: {home: dqlite_home}
    let: &whose {directory: 'home[0].directory'}
    title: dqlite on {{ node }} is told to initialise a directory that already holds data
    observed: An `init.yaml` asks k8s-dqlite for a first start, but {{ leftover }} is left from an earlier one.
  - where: it.founder != ''
    with: {home: dqlite_home}
    let: *whose
    title: dqlite on {{ node }} is told to join a cluster, but still has the identity of a founder
    observed: Its `info.yaml` is that of the cluster that it founded when it was installed, and a join has left a `join` file beside it.
  - &incomplete
    where: it.error != '' && !it.program.endsWith('k8sd')
    with: {home: dqlite_home}
    let: *whose
    observed: dqlite stops with "{{ error }}".
  - {<<: *incomplete, where: "it.error != '' && it.program.endsWith('k8sd')", breaks: k8sd}

title: dqlite's membership files on {{ node }} are incomplete
remedy: |
  1. Stop the service, and back up {{ directory or "dqlite's directory" }}.
  2. {% if leftover %}To keep the old data, move `init.yaml` away. To start afresh after a failed attempt, move the old files away instead, but keep `init.yaml`, `cluster.crt` and `cluster.key`.{% elif founder %}Remove this node from the cluster on a healthy member, install it afresh, and join it again.{% else %}Copy `cluster.yaml` from a healthy member. `info.yaml` is this node's own entry of that list: `ID`, `Address` and `Role`. On a lone node, rebuild either file from the other.{% endif %}
  3. Start the service again.
confirm: sudo ls -l {{ directory }}

tests:
  - name: one of the two files is gone
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: level=fatal msg="Failed to create server" error="failed to create dqlite app: inconsistent info.yaml and cluster.yaml"
    expect: root-cause
    says: [kubernetes/backend]
  - name: a second bootstrap
    input: |
      Apr 02 08:00:00 node-a k8s.k8s-dqlite[81]: level=fatal msg="Failed to create server" error="data directory seems to have existing state 'metadata1'. please remove the file and restart"
    expect: root-cause
    says: [metadata1, init.yaml]
  - name: a join that kept the old identity
    input: |
      Apr 02 08:00:00 node-a microk8s.daemon-k8s-dqlite[81]: level=fatal msg="Failed to create server" error="failed to create dqlite app: bootstrap node can't join a cluster"
    expect: root-cause
    says: [founder]
  - name: a permission
    input: |
      Error: open cluster.yaml node store: open /srv/db/cluster.yaml: permission denied
    expect: nothing
  - name: the database of k8sd is not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: failed to start dqlite: inconsistent info.yaml and cluster.yaml
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    does_not_explain: [k8s/apiserver-datastore-unreachable]
