format: 1
id: etcd/learner-stuck
severity: error
alone: root-cause
lasts: while-logged
follows: [{component: etcd.peering, in: cluster}]
causes: [{rule: etcd/member-unstarted, in: cluster}]
proved: test_stuck_learner
about: >-
  A new member joins as a learner and is promoted once it has caught up. etcd allows one learner by default, so one
  that never catches up blocks every later join.
look_alikes: A learner for the seconds of a join; two nodes that join at once, of which the second succeeds on retry.
references: ['https://github.com/k3s-io/k3s/issues/2306', 'https://github.com/kubernetes/kubeadm/issues/2997']
subject: []

tables:
  etcd.join_accepted:
    about: The cluster has accepted this host as a new member.
    read:
      - log: ['Starting etcd to join cluster with members', 'Starting etcd learner']

lookups:
  etcd.learner_removed: {from: etcd.peer_url, in: cluster, same: {id: learner}, where: "it.change == 'removed'"}

detect:
  # A voter never becomes a learner again, so a later list that shows it as one is stale.
  - from: etcd.learner_event
    where: it.event == 'limit'
    per: [cluster]
    with:
      voters: {from: etcd.member, history: true, in: case, where: "it.learner == false && it.status == 'started'", cite: false}
      stale:
        from: etcd.member
        history: true
        in: case
        where: it.learner == true && voters.exists(v, v.id == it.id && v.file == it.file && v.line < it.line)
    let:
      learner: stale[-1].id
      asked: stale[-1].command.extract(r'--endpoints[= ](\S+)')
      healthy_url: voters.filter(v, v.id == learner)[-1].client_url.extract(r'^([^ ,]+)')
    when: size(stale) > 0
    title: An etcd member takes the voter {{ learner }} for a learner, and refuses joins
    observed: >-
      The member lists disagree. {{ learner }} is a voter, but {% if asked %}the member at {{ asked }}{% else %}one
      member{% endif %} still has it as a learner: its promotion is missing from that member's database. This shows
      when etcd 3.6 joins or replaces 3.5. A member that is being added now is the victim, not the cause.
  - from: etcd.learner_event
    where: it.event == 'limit'
    per: [cluster]
    with: &learners
      listed: {from: etcd.learner, in: case}
      added: {from: etcd.peer_url, history: true, in: case, where: "it.change == 'added'", cite: false}
      raft: {from: etcd.configuration, history: true, in: case, where: "it.learner != '' && !(it.time > last.time)", cite: false}
      named: {from: etcd.learner_event, in: cluster, where: "it.event != 'promoted' && it.id != ''", cite: false}
      serving: &serving {from: etcd.ready, in: cluster, where: "it.client_url != ''", cite: false}
    let: &learner
      learner: first_of(listed[-1].id, named[-1].id, raft[-1].learner)
      address: first_of(listed[-1].url, added.filter(a, a.id == learner)[-1].url)
      healthy_url: &voter serving.filter(s, s.node != node_of(learner))[-1].client_url
    cleared_by: [etcd.learner_promoted, etcd.learner_removed, etcd.serves, {from: etcd.join_accepted}]
    observed: >-
      etcd refuses a new member with "too many learner members in cluster"{% if learner %}, while {{ learner }}{% if address %}
      at {{ address }}{% endif %} is a learner{% endif %}.
  - from: etcd.learner_event
    where: it.event == 'failed'
    per: [cluster]
    with: *learners
    let: *learner
    cleared_by: &promoted [etcd.learner_promoted, etcd.learner_removed, etcd.serves]
    title: A join failed because its etcd learner{% if learner %} {{ learner }}{% endif %} never caught up
    observed: The join gave up waiting to promote the new member.
  - from: etcd.learner_event
    where: it.event == 'behind'
    per: [cluster]
    count: {at_least: 3, within: 5m, lasting: 30s}
    with: *learners
    let: *learner
    cleared_by: *promoted
    observed: Its promotion was refused {{ count | times }}, because it has not caught up with the leader.
  # The last member to be added is still a learner, and has never answered.
  - from: etcd.peer_error
    where: it.reason != '' && it.peer != ''
    per: [cluster, peer]
    count: {at_least: 4, within: 1m, lasting: 15s}
    with:
      record: {from: etcd.record, in: cluster, same: {id: peer}}
      seen: {from: etcd.peer_link, history: true, in: cluster, same: [peer], where: it.up, cite: false}
      raft: {from: etcd.configuration, in: cluster}
      serving: *serving
    when: >-
      size(seen) == 0 && (size(raft) > 0 ? raft[-1].learner == peer : record.exists(r, r.learner == true))
    let: {learner: peer, healthy_url: *voter, silent: 'true'}
    cleared_by: [etcd.learner_promoted, etcd.learner_removed]
    observed: 'Member {{ peer }} was added as a learner, and the log shows no answer from it at {{ address }}: {{ reason }}.'
  - from: etcd.learner
    undecided: true

title: >-
  {% if learner %}etcd learner {{ learner }}{% else %}An etcd learner{% endif %} is never promoted and blocks joins
explanation: etcd allows one learner by default, so while one is on record it refuses to add another.
remedy: |
  {% if stale %}
  1. Do not remove {{ learner }}: it is a working voter. Save a snapshot from a member whose list is right.
  2. Bring the members that still run 3.5 to its latest patch release, which stores promotions and repairs the record.
  3. Then replace the member with the wrong list: remove it, empty its data directory, and add it again.
  {% elif silent %}
  1. Remove the learner, which has no vote: `{{ system.etcd.ask }} member remove {{ learner }}`.
  2. Find what kept etcd at {{ address }} from starting or from being reached, and empty its data directory. Then join the new host again.
  {% else %}
  1. Find the learner: `{{ system.etcd.ask }} member list -w table`. Ask each voter in turn: after an upgrade their lists can differ.
  2. If it runs and has caught up, promote it: `{{ system.etcd.ask }} member promote {{ learner }}`.
  3. Otherwise remove it: `{{ system.etcd.ask }} member remove {{ learner }}`. Fix what kept it from starting or from reaching the peer port, and join again.
  {% endif %}
confirm: '{{ system.etcd.ask }} member list -w table'
collect:
  - command: '{% if healthy_url %}{{ system.etcd.ask }}{% else %}{{ system.etcdctl }}{% endif %} member list -w table'
    reason: A second list, a few minutes later and from each voter, shows whether the learner is stuck or only joining.

tests:
  - name: a join is refused
    input: |
      $ etcdctl member add node-c --learner --peer-urls=https://192.0.2.13:2380
      Error: etcdserver: too many learner members in cluster
      $ etcdctl member list
      2779c8a54c92a398, started, node-a, https://192.0.2.11:2380, https://192.0.2.11:2379, false
      5a1f03c2d4e6b788, unstarted, , https://192.0.2.12:2380, , true
    expect: root-cause
    says: [member remove 5a1f03c2d4e6b788, 192.0.2.12]
    explains: [etcd/member-unstarted]
  - name: kubeadm gives up
    input: |
      error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: can only promote a learner member which is in sync with leader
    expect: root-cause
  - name: promotion keeps failing
    input: |
      I0202 23:50:01.100000     289 etcd.go:475] [etcd] Promoting the learner 5a1f03c2d4e6b788 failed: etcdserver: can only promote a learner member which is in sync with leader
      I0202 23:50:41.100000     289 etcd.go:475] [etcd] Promoting the learner 5a1f03c2d4e6b788 failed: etcdserver: can only promote a learner member which is in sync with leader
      I0202 23:51:21.100000     289 etcd.go:475] [etcd] Promoting the learner 5a1f03c2d4e6b788 failed: etcdserver: can only promote a learner member which is in sync with leader
    expect: root-cause
    says: [5a1f03c2d4e6b788]
  - name: the learner never answers
    input: |
      {"level":"info","ts":"2024-05-02T10:00:00.1Z","msg":"added member","added-peer-id":"5a1f03c2d4e6b788","added-peer-peer-urls":["https://192.0.2.12:2380"],"added-peer-is-learner":true}
      {"level":"warn","ts":"2024-05-02T10:00:05.1Z","msg":"prober detected unhealthy status","remote-peer-id":"5a1f03c2d4e6b788","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
      {"level":"warn","ts":"2024-05-02T10:00:25.1Z","msg":"prober detected unhealthy status","remote-peer-id":"5a1f03c2d4e6b788","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
      {"level":"warn","ts":"2024-05-02T10:00:45.1Z","msg":"prober detected unhealthy status","remote-peer-id":"5a1f03c2d4e6b788","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
      {"level":"warn","ts":"2024-05-02T10:01:05.1Z","msg":"prober detected unhealthy status","remote-peer-id":"5a1f03c2d4e6b788","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
    expect: root-cause
  - name: only the raft configuration marks the learner
    input: |
      May 02 10:00:00 node-a etcd[81]: 5a1f03c2d4e6b788 switched to configuration voters=(6493913322186192776) learners=(2844525251941016472)
      May 02 10:00:05 node-a etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.12:2380: connect: no route to host
      May 02 10:00:25 node-a etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.12:2380: connect: no route to host
      May 02 10:00:45 node-a etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.12:2380: connect: no route to host
      May 02 10:01:05 node-a etcd[81]: health check for peer 2779c8a54c92a398 could not connect: dial tcp 192.0.2.12:2380: connect: no route to host
    expect: root-cause
    says: [2779c8a54c92a398]
  - name: two nodes join at once
    input: |
      May 15 22:00:40 node-c k3s[81]: time="2023-05-15T22:00:40Z" level=info msg="Waiting for other members to finish joining etcd cluster: etcdserver: too many learner members in cluster"
      May 15 22:00:55 node-c k3s[81]: {"level":"info","ts":"2023-05-15T22:00:55.1Z","msg":"ready to serve client requests"}
    expect: nothing
  - name: a learner in one list
    input: |
      5a1f03c2d4e6b788, started, node-b, https://192.0.2.12:2380, https://192.0.2.12:2379, true
    expect: undecided
  - name: two hosts join at once and the second gets its turn
    input: |
      Mar 09 11:40:01 node-a k3s[81]: Waiting for other members to finish joining etcd cluster: etcdserver: too many learner members in cluster
      Mar 09 11:40:09 node-a k3s[81]: Starting etcd to join cluster with members [node-b=https://192.0.2.12:2380 node-a=https://192.0.2.11:2380]
    expect: nothing
  - name: one member has missed a promotion
    input: |
      $ etcdctl member add node-d --learner --peer-urls=https://192.0.2.14:2380
      Error: etcdserver: too many learner members in cluster
      $ etcdctl --endpoints=https://192.0.2.11:2379 member list
      5a1f03c2d4e6b788, started, node-b, https://192.0.2.12:2380, https://192.0.2.12:2379, false
      3b2c9d1e7f40a655, unstarted, , https://192.0.2.14:2380, , true
      $ etcdctl --endpoints=https://192.0.2.13:2379 member list
      5a1f03c2d4e6b788, unstarted, , https://192.0.2.12:2380, , true
    expect: root-cause
    says: [takes the voter 5a1f03c2d4e6b788, 'https://192.0.2.13:2379']
    never_says: [member remove]
  - name: the confirming command asks the voter itself, without TLS if it has none
    input: |
      $ etcdctl --endpoints=http://192.0.2.11:2379 member list
      3e9e05c52164694d, started, a, http://192.0.2.11:2380, http://192.0.2.11:2379, false
      4a9e05c52164694d, started, b, http://192.0.2.12:2380, http://192.0.2.12:2379, false
      $ etcdctl --endpoints=http://192.0.2.12:2379 member list
      3e9e05c52164694d, unstarted, , http://192.0.2.11:2380, , true
      4a9e05c52164694d, started, b, http://192.0.2.12:2380, http://192.0.2.12:2379, false
      $ etcdctl --endpoints=http://192.0.2.12:2379 member add c --learner --peer-urls=http://192.0.2.13:2380
      Error: etcdserver: too many learner members in cluster
    expect: root-cause
    says: ['sudo etcdctl --endpoints http://192.0.2.11:2379 member list']
