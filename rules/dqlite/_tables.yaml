format: 1
tables:
  dqlite.member:
    about: An entry of dqlite's `cluster.yaml`. `role` is 0 for a voter, 1 for a stand-by and 2 for a spare.
    columns: {address: text, role: int}
    read:
      - document: '*'
        needs: [Address, ID, Role]
        fields: {address: Address, role: Role}
        files: '((dqlite|backend|database)/|-)cluster\.yaml$|microk8s_sql_\.cluster_-f_json$'
      - output: '(?<address>[\w.:\[\]-]+:19001)'
        under: '^\s*datastore master nodes:'
        until: '^\s*(datastore standby|addons)'
        unless: 'standby'
        every: true
        set: {role: 0}
        files: 'microk8s_status$'

  dqlite.ready:
    about: dqlite has found a leader after its start.
    read:
      - log: ['[Ss]tarted dqlite', '[Ss]tarted k8s-dqlite server']

  dqlite.own_entry:
    about: This node's entry, from dqlite's `info.yaml`.
    columns: {address: text}
    read:
      - output: '^Address: (?<address>\S+:(19001|9000|6400))\s*$'
        files: '((dqlite|backend|database)/|-)info\.yaml$'

  dqlite.leader_search:
    about: A dqlite client finds `no-leader` on a server or finds it `unreachable`, or it `gave-up`.
    columns: {outcome: [gave-up, no-leader, unreachable], address: text}
    trouble: true
    read:
      - log: 'no available dqlite leader server found'
        set: {outcome: gave-up}
      - log: ['attempt \d+: server (?<address>\S+): no known leader', 'no known leader"? address=(?<address>[^\s"]+)']
        set: {outcome: no-leader}
      - log:
          - 'attempt \d+: server (?<address>\S+): .*(connection refused|no route to host|i/o timeout|deadline exceeded)'
          - 'server unavailable err=.* address=(?<address>[^\s"]+) attempt='
        set: {outcome: unreachable}

  dqlite.locked:
    about: A write to the Kubernetes datastore finds the database locked.
    trouble: true
    read:
      - log: '(\(try: \d+\)|error in txn|rpc error: code = |apiserver received an error|error while range|failed to (compact|create|update|delete) ).*database is locked'

  dqlite.owner:
    about: >-
      Whose dqlite a program's lines are about, by its name or by the port. Several products embed dqlite, and Canonical
      Kubernetes can run two.
    columns: {owner: [microk8s, k8s-dqlite, k8sd, juju]}
    timeline: false
    read:
      - {from: source, where: "it.program.contains('microk8s') || it.command.contains('microk8s')", select: {owner: "'microk8s'"}}
      - {from: source, where: "it.program.matches(r'(^|snap\\.)k8s\\.(k8s-dqlite|kube-apiserver)')", select: {owner: "'k8s-dqlite'"}}
      - {from: source, where: "it.program.endsWith('k8sd')", select: {owner: "'k8sd'"}}
      - from: dqlite.endpoint
        where: port(it.address) in [19001, 6400, 17666]
        select: {owner: "port(it.address) == 19001 ? 'microk8s' : port(it.address) == 6400 ? 'k8sd' : 'juju'"}

  dqlite.endpoint:
    about: An address of a dqlite node, wherever it is named.
    columns: {address: text}
    timeline: false
    read:
      - {from: dqlite.member}
      - {from: dqlite.own_entry}
      - {from: dqlite.leader_search}

  dqlite.home:
    about: The directory in which that dqlite keeps its files.
    columns: {owner: [microk8s, k8s-dqlite, k8sd, juju], directory: text}
    timeline: false
    read:
      - from: dqlite.owner
        select:
          directory: >-
            it.owner == 'microk8s' ? '/var/snap/microk8s/current/var/kubernetes/backend'
            : it.owner == 'k8s-dqlite' ? '/var/snap/k8s/common/var/lib/k8s-dqlite'
            : it.owner == 'k8sd' ? '/var/snap/k8s/common/var/lib/k8sd/state/database' : '/var/lib/juju/dqlite'

lookups:
  dqlite_started: {from: dqlite.ready}
  dqlite_home: {from: dqlite.home, where: it.program == program, cite: false}

destructive:
  - 'microk8s[ .]leave'
  - 'k8sd cluster-recover'
  - '\.reconfigure '
  - 'update\.yaml'

noise:
  # `microk8s inspect` asks for a file that current releases no longer write.
  - 'cannot stat .*backend/localnode\.yaml'
