format: 1
id: etcd/peer-url-loopback
severity: critical
alone: root-cause
lasts: until-cleared
breaks: etcd.peering
proved: test_loopback_peer_url_with_quorum, test_loopback_peer_url_without_quorum
about: >-
  A member's peer URL is stored in the cluster when the member is created, and later flags do not change it. With
  etcd's default, `http://localhost:2380`, one member works, but a second one is told to find it on its own host.
  So is it with 0.0.0.0. Such records come from old kubeadm clusters and from snapshots restored without a peer URL.
look_alikes: >-
  Loopback client or listen URLs; several members on one host. A lone member that never grows is at most a note.
references: ['https://github.com/kubernetes/kubeadm/issues/1269', 'https://github.com/kubernetes/kubeadm/issues/1950']
subject: []

tables:
  etcd.join_target:
    about: The peer URL that a joining host was given for an existing member, from a failed request or from kubeadm.
    columns: {url: text}
    read:
      - log:
          - 'could not get cluster response from (?<url>\w+://\S+:\d+):'
          - 'failed to get cluster response\W+address":\s*"(?<url>[^"]+)/members"'
      - log: 'Updated etcd member list: .*\{\S+ (?<url>\w+://(localhost|127[\d.]+|\[::1\]):\d+)\}'
      - log: 'Adding member \S+ to etcd cluster \[.*=(?<url>\w+://(localhost|127[\d.]+|\[::1\]):\d+)'

  kubeadm.etcd_join:
    about: kubeadm has announced a new etcd member and then `timed-out` waiting for it, or has `joined`.
    columns: {outcome: text}
    latest: [node]
    timeline: false
    read:
      - output: '\[kubelet-check\] Initial timeout of \S+ passed|timeout waiting for etcd cluster to be available'
        under: '\[etcd\] Announced new etcd member joining'
        set: {outcome: timed-out}
      - output: '\[mark-control-plane\] Marking the node'
        set: {outcome: joined}

lookups:
  etcd.routable_flag: {from: etcd.setting, where: "it.flag == 'initial-advertise-peer-urls' && !is_loopback(it.value) && host(it.value) != '0.0.0.0'", cite: false}
  etcd.any_record: {from: etcd.record, in: case, cite: false}

detect:
  # The member that is being added has the wrong URL, and the others are right.
  - from: etcd.member
    where: it.status == 'unstarted' && (is_loopback(it.url) || host(it.url) == '0.0.0.0')
    per: [node, id]
    with:
      others: {from: etcd.record, where: "it.listed && it.id != id"}
    let:
      healthy_url: others.client_url[0]
      added_wrong: 'true'
    when: size(others) > 0 && others.all(o, !o.loopback && o.name != '')
    confidence: certain
    observed: Member {{ id }} was added with the peer URL {{ url }}, and has not joined. The other members have addresses of their own.
  - from: etcd.record
    where: it.loopback
    per: [node, id]
    with: &context
      others: {from: etcd.record, where: "!it.loopback && it.id != id && (it.cluster_id == '' || cluster_id == '' || it.cluster_id == cluster_id)"}
      updated: {from: etcd.record, in: cluster, same: [id], where: "!it.loopback && (it.listed || !last.listed)", cite: false}
      started: etcd.own_starts
      entry: {from: etcd.member, in: case, same: [id]}
      learners: {from: etcd.learner, in: case, cite: false}
      raft: {from: etcd.configuration, cite: false}
      linked: {from: etcd.peer_link, history: true, where: it.up, cite: false}
      votes: etcd.own_raft
      healthy: {from: etcd.health, in: cluster, where: it.healthy, cite: false}
      served: {from: etcd.ready, cite: false}
      flags: etcd.routable_flag
      joins: {from: etcd.learner_event, in: case, where: "it.event in ['failed', 'limit']"}
      kubeadm: {from: kubeadm.etcd_join, in: case}
    let: &facts
      # A data directory that was wiped since leaves the old record in the log.
      current: size(updated) == 0 && (cluster_id == '' || size(started) == 0 || started[-1].cluster_id == cluster_id)
      own: size(started) == 0 || started[-1].id == id
      name: "first_of(entry.name[0], own ? served[-1].name : '')"
      joined: distinct(others.filter(o, o.name != '').id + linked.peer)
      # In a log, a voter that is down looks like one that never joined. Among several, it is more likely down.
      waiting: others.filter(o, !(o.id in joined) && (o.listed || size(others.id) == 1 || o.learner == true))
      newcomers: waiting.url
      waiting_voters: waiting.filter(o, o.learner != true && !(o.id in learners.id) && o.id != raft[-1].learner)
      droppable: waiting.filter(o, o.listed || !(o.id in waiting_voters.id)).id
      # Only a list, or the member's own elections, show that the voters who run are too few.
      no_quorum: >-
        size(healthy) == 0 && size(waiting_voters.id) > size(joined.filter(j, j in others.id))
        && (waiting_voters.exists(o, o.listed) || own && votes[-1].event in ['campaign', 'quorum-lost', 'leader-lost', 'new-term'])
      candidates: "(entry.client_url + (own ? flags.value + served.client_url : [])).map(u, host(u.split(',')[0]))"
      routable_address: first_of(candidates.filter(h, h.contains('.') && h != '0.0.0.0' && !is_loopback(h))[0], '')
      scheme: "(others.url + flags.value + entry.client_url + [url])[0].startsWith('https') ? 'https' : 'http'"
      peer_port: first_of(port(url.split(',')[0]), 2380)
    when: current && size(others) > 0 && entry[-1].status != 'unstarted'
    nodes: distinct([node_of(name)])
    confidence: certain
    observed: >-
      {% if newcomers %}Nothing shows that the member at {{ newcomers }} has joined.{% if no_quorum %} It counts as a voter already,
      so the cluster has lost its quorum.{% endif %}{% if own %} The errors name the new member, but the fault is in the
      old one's record.{% endif %}{% else %}The other members, at {{ others.url }}, cannot open a connection to it.{% endif %}
  # The joining host's view: the cluster handed it a loopback URL for an existing member.
  - from: etcd.setting
    where: it.flag == 'initial-cluster'
    with:
      known: {from: etcd.record, in: case, where: it.loopback}
      records: etcd.any_record
      served: {from: etcd.ready, cite: false}
    let:
      entries: value.split(',').filter(e, e.contains('='))
      local: entries.filter(e, is_loopback(e.split('=')[1]) || host(e.split('=')[1]) == '0.0.0.0')
      routable: entries.filter(e, !(e in local)).map(e, e.split('=')[1])
      name: local.map(e, e.split('=')[0])[0]
      url: local.map(e, e.split('=')[1])[0]
      id: first_of(known[-1].id, '')
      routable_address: "first_of(known.client_url.map(u, host(u)).filter(h, is_ip(h) && !is_loopback(h))[0], '')"
      scheme: "routable.exists(u, u.startsWith('https')) ? 'https' : 'http'"
      peer_port: first_of(port(url), 2380)
      elsewhere: 'true'
    # Records without such a URL show that it has been corrected.
    when: size(local) > 0 && size(routable) > 0 && size(served) == 0 && (size(known) > 0 || size(records) == 0)
    nodes: distinct([node_of(name)])
    observed: The list of members for the join has {{ name }} at {{ url }}, beside {{ routable }}.
  - from: etcd.record
    where: it.loopback
    per: [node, id]
    with: *context
    let: *facts
    when: current && (size(joins) > 0 && routable_address != '' || kubeadm[-1].outcome == 'timed-out')
    observed: A second member has failed to join.
  # A joiner never asks itself, and members that share a host use other ports or advertise loopback themselves.
  - from: etcd.join_target
    where: (is_loopback(it.url) || host(it.url) == '0.0.0.0') && port(it.url) == 2380
    with:
      known: etcd.any_record
      flags: {from: etcd.setting, where: "it.flag == 'initial-advertise-peer-urls'", cite: false}
    let:
      scheme: "(flags.value + [url])[0].startsWith('https') ? 'https' : 'http'"
      peer_port: '2380'
      elsewhere: 'true'
    when: size(known) == 0 && !flags.value.exists(u, is_loopback(u)) && (excerpt || size(flags) > 0)
    lasts: while-logged
    fatal: true
    cleared_by: [etcd.serves]
    observed: A host that is joining was told to find an existing member at {{ url }}.
  # A running member with an address of its own dials itself for a peer.
  - from: etcd.peer_error
    where: it.peer != '' && (is_loopback(it.address) || host(it.address) == '0.0.0.0') && port(it.address) == 2380
    per: [node, peer]
    count: {at_least: 4, within: 1m, pasted: 1}
    with:
      known: {from: etcd.record, in: case, same: {id: peer}, cite: false}
      flags: etcd.routable_flag
      served: {from: etcd.ready, where: "it.client_url != '' && !is_loopback(it.client_url) && host(it.client_url) != '0.0.0.0'", cite: false}
    let: {id: peer, url: address, scheme: "(flags.value + served.client_url)[0].split(':')[0]", peer_port: '2380', elsewhere: 'true'}
    when: size(known) == 0 && size(flags) + size(served) > 0
    lasts: while-logged
    observed: etcd on {{ node }} dials {{ address }} for its peer {{ peer }}.
  # A lone member that serves other hosts works, until someone adds a second.
  - from: etcd.record
    where: it.loopback
    per: [node, id]
    with: *context
    let: *facts
    when: current && routable_address != ''
    alone: note
    observed: One member works that way, but no second one can join.
  # The id that the default URL hashes to survives the fix, so it is only a hint.
  - from: etcd.election
    where: it.id == '8e9e05c52164694d' && it.event in ['campaign', 'quorum-lost']
    with:
      errors: {from: etcd.peer_error}
      record: {from: etcd.record, in: case, same: [id]}
    when: size(errors) > 0 && size(record) == 0
    lasts: while-logged
    undecided: true

title: >-
  {% if id %}etcd member {{ id }}{% if name %} ({{ name }}){% endif %}{% elif name %}etcd member {{ name }}{% else %}An
  etcd member{% endif %} has the {{ 'wildcard' if '0.0.0.0' in url else 'loopback' }} peer URL {{ url }} on record
explanation: >-
  The cluster tells every other member to reach {{ id or name or 'it' }} at {{ url }}, which on their hosts is themselves.
  The URL is stored in etcd's data: correcting the manifest or the flags does not change it.
remedy: |
  {% if added_wrong %}
  1. Correct the record: `{{ system.etcd.ask }} member update {{ id }} --peer-urls=<its own URL>`. That needs a quorum.
  2. Start the new member with that URL in `--initial-advertise-peer-urls`, `--listen-peer-urls` and `--initial-cluster`.
  {% elif no_quorum %}
  1. Go on only if the new member has never served; if it has, start it instead. Stop etcd on the new host, and move its data directory aside.
  2. On {{ name or 'the old member' }}, stop etcd and back up its data: `{{ system.stop.etcd }}`, then `{{ system.backup.etcd }}`.
  3. A member can be changed only with a quorum. {{ danger('the record of every other member') }} {{ system.etcd.force }}
  4. Correct the record: `{{ system.etcdctl }} member update {{ id }} --peer-urls={{ scheme }}://{{ routable_address }}:{{ peer_port }}`.
  5. Check that `--listen-peer-urls` and the peer certificate cover that address. Then join the new host again.
  {% elif elsewhere %}
  1. On {{ name or 'that member' }}, save a snapshot, and read its id from `member list`. Use etcdctl with that host's endpoint and client certificate.
  2. Correct the record there: `etcdctl member update {{ id }} --peer-urls={{ scheme }}://{{ routable_address }}:{{ peer_port }}`. That needs a quorum, which a voter that never joined can have taken away: the member list shows it.
  3. Check that `--listen-peer-urls` and the peer certificate cover that address. Then join the new host again.
  {% else %}
  1. On {{ name or 'that member' }}, save a snapshot: `{{ system.snapshot.etcd }}`. A TLS or connection error means that the endpoint or certificate is wrong, not that the quorum is lost.
  2. Correct the record: `{{ system.etcdctl }} member update {{ id }} --peer-urls={{ scheme }}://{{ routable_address }}:{{ peer_port }}`.
  3. Check that `--listen-peer-urls` and the peer certificate cover that address.
  {% if droppable %}4. Stop etcd on the new host, and move its data directory aside. Drop the failed join: {% for newcomer in droppable %}`{{ system.etcdctl }} member remove {{ newcomer }}`. {% endfor %}Then join the new host again.{% endif %}
  {% endif %}
confirm: '{{ system.etcdctl }} member list -w table'
collect:
  - command: '{{ system.etcdctl }} member list -w table'
    reason: Run on the oldest member, this shows the peer URLs on record, which can differ from etcd's flags and manifest.

tests:
  - name: member list with an unstarted second member
    input: |
      5a1f03c2d4e6b788, unstarted, , https://192.0.2.12:2380, , false
      8e9e05c52164694d, started, node-a, http://localhost:2380, https://192.0.2.11:2379, false
    expect: root-cause
    state: ongoing
    says: ['member update 8e9e05c52164694d --peer-urls=https://192.0.2.11:2380', force-new-cluster, DANGER, --cacert]
    explains: [etcd/member-unstarted]
  - name: the old member's log
    input: |
      Mar 10 18:00:00 node-a etcd[81]: added member 3b2c9d1e7f40a655 [https://127.0.0.1:2380] to cluster 84b55bac0acb42dc from store
      Mar 10 18:00:01 node-a etcd[81]: published {Name:node-a ClientURLs:[https://192.0.2.11:2379]} to cluster 84b55bac0acb42dc
      Mar 10 18:28:40 node-a etcd[81]: added member 5a1f03c2d4e6b788 [https://192.0.2.12:2380] to cluster 84b55bac0acb42dc
    expect: root-cause
    says: ['member update 3b2c9d1e7f40a655 --peer-urls=https://192.0.2.11:2380']
    never_says: [force-new-cluster]
  - name: the new host's manifest
    files:
      b/sos_commands/host/hostname: node-b
      b/etc/kubernetes/manifests/etcd.yaml: |
        apiVersion: v1
        kind: Pod
        spec:
          containers:
          - name: etcd
            command:
            - etcd
            - --initial-cluster=node-a=http://localhost:2380,node-b=https://192.0.2.12:2380
    expect: root-cause
    says: [node-a, 'localhost:2380']
  - name: a learner's join failed and was rolled back
    input: |
      error execution phase control-plane-join/etcd: etcdserver: can only promote a learner member which is in sync with leader
      $ etcdctl member list
      8e9e05c52164694d, started, node-a, http://localhost:2380, https://192.0.2.11:2379, false
    expect: root-cause
  - name: the new member's address is masked with words
    input: |
      5a1f03c2d4e6b788, unstarted, , https://<new node>:2380, , false
      8e9e05c52164694d, started, node-a, http://localhost:2380, https://<old node>:2379, false
    expect: root-cause
  - name: a list from before a join that timed out
    input: |
      8e9e05c52164694d, started, node-a, http://localhost:2380, https://192.0.2.11:2379, false
      [etcd] Announced new etcd member joining to the existing etcd cluster
      [kubelet-check] Initial timeout of 40s passed.
    expect: root-cause
  - name: only the joiner's errors
    input: |
      Mar 10 18:28:48 node-b etcd[81]: could not get cluster response from http://localhost:2380: Get http://localhost:2380/members: dial tcp 127.0.0.1:2380: connect: connection refused
    expect: root-cause
    says: ['localhost:2380']
  - name: a joiner on the same host, whose peer is stopped
    input: |
      Mar 10 18:28:47 node-a etcd[81]: initial advertise peer URLs = http://localhost:22380
      Mar 10 18:28:48 node-a etcd[81]: could not get cluster response from http://localhost:2380: Get http://localhost:2380/members: dial tcp 127.0.0.1:2380: connect: connection refused
    expect: nothing
  - name: a lone member
    input: |
      8e9e05c52164694d, started, node-a, http://localhost:2380, https://192.0.2.11:2379, false
    expect: note
  - name: the record was corrected before the join
    input: |
      Mar 10 18:00:00 node-a etcd[81]: added member 8e9e05c52164694d [http://localhost:2380] to cluster cdf818194e3a8c32
      Mar 10 18:20:00 node-a etcd[81]: updated member 8e9e05c52164694d [https://192.0.2.11:2380] in cluster cdf818194e3a8c32
      Mar 10 18:28:40 node-a etcd[81]: added member 5a1f03c2d4e6b788 [https://192.0.2.12:2380] to cluster cdf818194e3a8c32
    expect: nothing
  - name: a package's default instance was wiped before the host joined
    input: |
      Mar 10 18:00:00 node-b etcd[81]: added member 8e9e05c52164694d [http://localhost:2380] to cluster cdf818194e3a8c32
      Mar 10 18:05:00 node-b etcd[95]: starting member 5a1f03c2d4e6b788 in cluster 84b55bac0acb42dc
      Mar 10 18:05:00 node-b etcd[95]: added member 2779c8a54c92a398 [https://192.0.2.11:2380] to cluster 84b55bac0acb42dc
    expect: nothing
  - name: several members on one host
    input: |
      2779c8a54c92a398, started, one, http://127.0.0.1:12380, http://127.0.0.1:2379, false
      5a1f03c2d4e6b788, started, two, http://127.0.0.1:22380, http://127.0.0.1:22379, false
    expect: nothing
  - name: only the default id is known
    input: |
      Mar 10 18:28:48 node-a etcd[81]: 8e9e05c52164694d is starting a new election at term 2
      Mar 10 18:28:48 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: dial tcp 192.0.2.12:2380: connect: connection refused
    expect: undecided
  - name: the list in a joiner's refusal
    input: |
      Mar 09 11:40:01 node-a etcd[81]: error validating peerURLs {ClusterID:cdf818194e3a8c32 Members:[&{ID:8e9e05c52164694d RaftAttributes:{PeerURLs:[http://localhost:2380]} Attributes:{Name:node-b ClientURLs:[]}} &{ID:5a1f03c2d4e6b788 RaftAttributes:{PeerURLs:[https://192.0.2.11:2380]} Attributes:{Name: ClientURLs:[]}}] RemovedMemberIDs:[]}: unmatched member while checking PeerURLs
    expect: root-cause
    says: ['8e9e05c52164694d']
  - name: kubeadm's verbose output
    input: |
      I0310 18:28:40.200000 4121 local.go:163] Updated etcd member list: [{node-b https://192.0.2.12:2380} {node-a http://localhost:2380}]
    expect: root-cause
    says: ['localhost:2380']
  - name: a member list in the fields format
    input: |
      $ etcdctl member list -w fields
      "ClusterID" : 14841639068965178418
      "MemberID" : 10276657743932975437
      "Revision" : 0
      "RaftTerm" : 2
      "ID" : 10276657743932975437
      "Name" : "cp-1"
      "PeerURL" : "http://localhost:2380"
      "ClientURL" : "https://10.20.0.11:2379"
      "IsLearner" : false

      "ID" : 8807074390441702913
      "Name" : ""
      "PeerURL" : "https://10.20.0.12:2380"
      "IsLearner" : false
    expect: root-cause
    says: [8e9e05c52164694d, cp-1]
  - name: a member list with tabs and doubled spaces
    input: |
      8e9e05c52164694d,	started,	cp-1,	http://localhost:2380,	https://10.20.0.11:2379,	false
      7a3c91d2e4b5f601,  unstarted,  ,  https://10.20.0.12:2380,  ,  false
    expect: root-cause
  - name: a member table with tabs
    input: |
      |	8e9e05c52164694d	|	started	|	cp-1	|	http://localhost:2380	|	https://10.20.0.11:2379	|	false	|
      |	7a3c91d2e4b5f601	|	unstarted	|		|	https://10.20.0.12:2380	|		|	false	|
    expect: root-cause
  - name: a v2 member list with doubled spaces
    input: |
      8e9e05c52164694d:  name=cp-1  peerURLs=http://localhost:2380	clientURLs=http://10.20.0.11:2379  isLeader=true
      7a3c91d2e4b5f601[unstarted]:  peerURLs=http://10.20.0.12:2380
    expect: root-cause
  - name: a learner leaves the quorum alone, in the tables of etcdctl 3.7
    input: |
      │ 8e9e05c52164694d │   started │ node-a │   http://localhost:2380 │ https://192.0.2.11:2379 │ false │
      │ 5a1f03c2d4e6b788 │ unstarted │        │ https://192.0.2.12:2380 │                         │  true │
    expect: root-cause
    says: [member remove 5a1f03c2d4e6b788]
    never_says: [force-new-cluster, lost its quorum]
  - name: the other members have joined, so there is a quorum
    input: |
      8e9e05c52164694d, started, node-a, http://0.0.0.0:2380, http://192.0.2.11:2379, false
      5a1f03c2d4e6b788, started, node-b, http://192.0.2.12:2380, http://192.0.2.12:2379, false
    expect: root-cause
    says: [wildcard, '--peer-urls=http://192.0.2.11:2380']
    never_says: [force-new-cluster, member remove]
  - name: the new member was added with a loopback URL
    input: |
      2779c8a54c92a398, started, node-a, https://192.0.2.11:2380, https://192.0.2.11:2379, false
      3b2c9d1e7f40a655, started, node-b, https://192.0.2.12:2380, https://192.0.2.12:2379, false
      5a1f03c2d4e6b788, unstarted, , https://127.0.0.1:2380, , false
    expect: root-cause
    says: [was added with, member update 5a1f03c2d4e6b788]
    never_says: [force-new-cluster, old one]
  - name: a running member dials itself
    input: |
      Mar 10 18:28:47 node-b etcd[81]: initial advertise peer URLs = https://192.0.2.12:2380
      Mar 10 18:28:55 node-b etcd[81]: health check for peer 3b2c9d1e7f40a655 could not connect: dial tcp 127.0.0.1:2380: connect: connection refused
    expect: root-cause
    says: [member update 3b2c9d1e7f40a655]
  - name: a k3s server is handed the list
    input: |
      Mar 10 18:28:47 node-b k3s[81]: time="2024-03-10T18:28:47Z" level=info msg="Adding member node-b-1f=https://192.0.2.12:2380 to etcd cluster [node-a-9c=https://127.0.0.1:2380]"
    expect: root-cause
  - name: etcd 3.6 replays a member that was added and removed
    input: |
      {"level":"info","ts":"2026-02-03T10:00:00.1Z","msg":"recovered/added member from store","recovered-remote-peer-id":"2779c8a54c92a398","recovered-remote-peer-urls":["https://192.0.2.11:2380"]}
      {"level":"info","ts":"2026-02-03T10:00:00.2Z","msg":"ignore already added member","added-peer-id":"5a1f03c2d4e6b788","added-peer-peer-urls":["http://localhost:2380"]}
      {"level":"info","ts":"2026-02-03T10:00:00.3Z","msg":"ignore already removed member","removed-remote-peer-id":"5a1f03c2d4e6b788"}
    expect: nothing
  - name: two other voters are down, and may well have joined
    input: |
      Mar 10 18:00:00 node-a etcd[81]: added member 3b2c9d1e7f40a655 [https://127.0.0.1:2380] to cluster 84b55bac0acb42dc from store
      Mar 10 18:00:00 node-a etcd[81]: added member 5a1f03c2d4e6b788 [https://192.0.2.12:2380] to cluster 84b55bac0acb42dc from store
      Mar 10 18:00:00 node-a etcd[81]: added member 2779c8a54c92a398 [https://192.0.2.13:2380] to cluster 84b55bac0acb42dc from store
      Mar 10 18:00:02 node-a etcd[81]: 3b2c9d1e7f40a655 is starting a new election at term 7
    expect: root-cause
    never_says: [force-new-cluster, member remove]
