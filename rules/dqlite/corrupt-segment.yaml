format: 1
id: dqlite/corrupt-segment
severity: critical
alone: root-cause
lasts: until-cleared
breaks: dqlite.member
follows: [host.disk, host/kernel-crash]
about: >-
  dqlite reads its latest snapshot and all later raft segments at each start, and stops at the first that is damaged
  or missing.
look_alikes: A start that fails on a bind error, a time-out, a full disk or a permission.
references: ['https://github.com/canonical/microk8s/issues/2997', 'https://github.com/canonical/microk8s/issues/3485']

tables:
  dqlite.load_failure:
    about: dqlite cannot read its stored raft data.
    columns: {segment: text, error: text}
    trouble: true
    read:
      - log:
          - 'raft_(start|init)\(\): (io: )?(?<error>[^"\\]*?(?<segment>\d{16}-\d{16}|open-\d+|snapshot-\d+-\d+-\d+|metadata[12])[^"\\]*)'
          - 'raft_start\(\): (io: )?(?<error>[^"\\]*((?i:corrupt|malformed|checksum|decompress)|segment|snapshot|last entry on disk|short read|compressed file is too short)[^"\\]*)'
        unless: '(?i)no space left|not enough space|permission denied|not permitted|out of memory|too many open files|read-only file|AIO events|LZ4 not available'

detect:
  - &damaged
    from: dqlite.load_failure
    where: "!it.program.endsWith('k8sd')"
    with: {home: dqlite_home, members: {from: dqlite.member, cite: false}}
    let: {owner: 'home[0].owner', directory: 'home[0].directory'}
    confidence: certain
    fatal: true
    cleared_by: [dqlite_started, k8s_api_serving]
  - <<: *damaged
    where: it.program.endsWith('k8sd')
    breaks: k8sd

title: dqlite's raft data on {{ node }} is damaged{% if segment %} at {{ segment }}{% endif %}
explanation: >-
  dqlite on {{ node }} stops as it loads its files: "{{ error }}". It needs its latest snapshot and every later segment
  whole. A power cut, a full disk or a deleted file leaves them corrupt or incomplete, and restarts do not repair that.
remedy: |
  1. {% if owner == 'microk8s' %}Run `sudo microk8s stop`, and back up the data: `sudo cp -a {{ directory }} /root/dqlite.bak`.{% elif owner in ['k8sd', 'k8s-dqlite'] %}Run `sudo snap stop k8s`, and back up the data: `sudo cp -a {{ directory }} /root/dqlite.bak`.{% else %}Stop the service, and back up the directory that holds its `cluster.yaml` and segments. On MicroK8s that is /var/snap/microk8s/current/var/kubernetes/backend.{% endif %}
  2. {% if members.address | length == 1 %}`cluster.yaml` lists no other node, so no peer has a copy.{% else %}If the other nodes have quorum, take the data from them. {% if owner == 'microk8s' %}{{ danger("this node's copy of the datastore") }} run `sudo microk8s start` and `sudo microk8s leave` here, `microk8s remove-node <address> --force` and `microk8s add-node` on another node, and the printed `microk8s join` here.{% elif owner in ['k8sd', 'k8s-dqlite'] %}Run `sudo k8s remove-node <name> --force` on one of them, and join a fresh installation in its place.{% else %}Remove this member there, and join it again.{% endif %}{% endif %}
  3. Only without such peers, {{ danger('the writes from the damaged file on') }} move {% if 'metadata' in segment %}{{ segment }} out of the directory, keep the other metadata file,{% elif segment %}{{ segment }} out of the directory{% else %}the newest snapshot and its .meta file out of the directory{% endif %} and start again. If a snapshot covers a damaged segment, move the older segments too; if none does, move the later ones.
  4. If it still does not start, restore a backup.
confirm: sudo ls -l {{ directory }}

tests:
  - name: a damaged segment
    input: |
      May 14 07:03:13 node-a microk8s.daemon-k8s-dqlite[81]: time="2022-05-14T07:03:13Z" level=fatal msg="Failed to start server: start node: raft_start(): io: load closed segment 0000000000001025-0000000000001300: found 270 entries (expected 276)\n"
    expect: root-cause
    says: [0000000000001025-0000000000001300, node-a]
  - name: a damaged snapshot
    input: |
      Error: start node: raft_start(): io: LZ4F_decompress ERROR_contentChecksum_invalid
    expect: root-cause
    says: [newest snapshot]
  - name: a full disk
    input: |
      Error: start node: raft_start(): io: create segment open-1: no space left on device
    expect: nothing
  - name: a damaged metadata file
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: create node: raft_init(): io: decode content of metadata1: bad format version 0
    expect: root-cause
    says: ['metadata1']
  - name: no room for a new segment
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: start node: raft_start(): io: create segment open-1: not enough space to allocate 8388608 bytes
    expect: nothing
  - name: Canonical Kubernetes has its own directory
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: start node: raft_start(): io: closed segment 0000000000000900-0000000000000950 is past last snapshot
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    state: ongoing
    says: [/var/snap/k8s/common/var/lib/k8s-dqlite]
    never_says: [microk8s]
    explains: [k8s/apiserver-datastore-unreachable]
  - name: it starts again after the repair
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: start node: raft_start(): io: closed segment 0000000000000900-0000000000000950 is past last snapshot
      Mar 09 11:45:01 node-a k8s.k8s-dqlite[85]: start node: raft_start(): io: closed segment 0000000000000900-0000000000000950 is past last snapshot
      Mar 09 11:50:01 node-a k8s.k8s-dqlite[95]: level=info msg="Started dqlite"
    expect: note
    state: recovered
  - name: k8sd's files are not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[81]: start node: raft_start(): io: closed segment 0000000000000900-0000000000000950 is past last snapshot
      Mar 09 11:40:31 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    says: [k8sd/state/database]
    does_not_explain: [k8s/apiserver-datastore-unreachable]
