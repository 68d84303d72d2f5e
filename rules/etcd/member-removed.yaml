format: 1
id: etcd/member-removed
severity: error
alone: root-cause
lasts: while-logged
breaks: etcd.member
proved: test_removed_member
about: >-
  A removed member's id is barred for good. Started again on its old data directory, it is turned away by its peers
  and exits each time.
look_alikes: A planned removal, after which the member exits once and stays stopped; peers briefly rejecting its streams.
references: ['https://etcd.io/docs/v3.5/faq/']
subject: []

tables:
  etcd.removed_exit:
    about: This member learns that it was removed from the cluster, and exits.
    columns: {id: id}
    trouble: true
    read:
      - log:
          - 'the member has been permanently removed from the cluster'
          - 'data-dir used by this member must be removed'
        fields: {id: local-member-id}

  etcd.removal:
    about: What `etcdctl member remove` prints when it succeeds.
    columns: {id: id}
    timeline: false
    read:
      - output: '^\s*(Member +(?<id>[\da-f]+) removed from cluster|Removed member [\da-f]+ from cluster\s*$)'

  etcd.removed_peer:
    about: A removed member tries to reach this one.
    columns: {id: id}
    read:
      - log:
          - 'rejected the stream from peer (?<id>[\da-f]+) since it was removed'
          - 'reject message from removed member (?<id>[\da-f]+)'
          - 'rejected stream from remote peer because it was removed(.*"remote-peer-id-from":\s*"(?<id>[\da-f]+))?'
          - 'rejected Raft message from removed member.*"removed-member-id":\s*"(?<id>[\da-f]+)'
      # A piece that someone cut out of the JSON line.
      - output: '"msg":\s*"rejected stream from remote peer because it was removed"'

lookups:
  etcd.removals_logged: {from: etcd.peer_url, in: case, where: "it.change == 'removed'", cite: false}
  etcd.removals_ordered: {from: etcd.removal, in: case, cite: false}

detect:
  # It exits without having served since its start, so the removal came before that start.
  - from: etcd.removed_exit
    with: &own
      started: {from: etcd.local_member}
      served: {from: etcd.ready, cite: false}
      raft: etcd.own_raft
      others: etcd.others_serving
      urls: etcd.urls_on_record
      planned: etcd.removals_logged
      ordered: etcd.removals_ordered
      added: {from: etcd.member_add, in: case, where: it.added}
      failed: {from: service.event, where: "it.action in ['failed', 'restarting', 'gave-up'] && it.service.matches('etcd|k3s|rke2')", cite: false}
    let: &member
      member: first_of(id, started[-1].id, raft[-1].id)
      healthy_url: others[-1].client_url
      peer_url: urls.filter(u, u.id == member)[-1].url
      readded: size(added) > 0
    when: >-
      started[-1].restart == true && (last.time == null ? started[-1].line < last.line && !served.exists(s, s.line > started[-1].line)
      : started[-1].time <= last.time && last.time - started[-1].time < duration('2m') && !served.exists(s, s.time >= started[-1].time))
    confidence: certain
    fatal: true
    cleared_by: [etcd.serves]
    observed: etcd on {{ node }} started on its old data, was turned away by its peers, and exited.
  - from: etcd.removed_exit
    count: {at_least: 2, within: 6m, lasting: 5s}
    with: *own
    let: *member
    when: span >= duration('5s') || count >= 5
    fatal: true
    cleared_by: [etcd.serves]
    observed: etcd on {{ node }} is turned away by its peers again and again.
  # One exit that someone chose to show, with no sign that it was meant to stay away.
  - from: etcd.removed_exit
    with: *own
    let: *member
    when: excerpt && (size(failed) > 0 || readded || size(served) + size(planned) + size(ordered) == 0)
    confidence: possible
    fatal: true
    cleared_by: [etcd.serves]
    observed: etcd on {{ node }} exited as a removed member{% if readded %}, although a member was added{% endif %}.
  # The peers come to no harm, and an installer's bootstrap host knocks now and then until it is deleted.
  - from: etcd.removed_peer
    per: [cluster, id]
    count: {at_least: 4, within: 1m, lasting: 20s}
    let: &remote {member: id, elsewhere: 'true'}
    when: excerpt && span >= duration('20s')
    nodes: distinct([node_of(id)])
    confidence: possible
    quiet: 2m
    title: &knocks >-
      {% if id %}etcd member {{ id }}{% else %}An etcd member{% endif %} was removed from the cluster but still runs
    observed: etcd on {{ node }} keeps turning it away.
  - from: etcd.removed_peer
    with:
      planned: etcd.removals_logged
      ordered: etcd.removals_ordered
      exits: {from: etcd.removed_exit, in: case}
      stalled: {from: etcd.no_leader, in: case}
    let: *remote
    when: excerpt && size(stalled) > 0 && size(planned) + size(ordered) + size(exits) == 0
    confidence: possible
    title: *knocks
    observed: A peer turns it away, and a member finds no quorum.

title: etcd {% if member %}member {{ member }}{% else %}on {{ node }}{% endif %} was removed from the cluster but is still being started
explanation: >-
  A removed member's id is barred for good, and its old data directory still holds that id. Adding the host again does
  not help while it starts on that data. An API server that uses only this member has no datastore.
remedy: |
  {% if elsewhere %}
  1. Find the host or pod that still runs it. If it should no longer be a member, disable etcd there.
  2. To bring it back, move its data directory aside, add it with `{{ system.etcdctl }} member add <name> --peer-urls=<peer URL>`, and start it with the printed list and `--initial-cluster-state=existing`.
  {% else %}
  1. If the host should no longer be a member, disable etcd on it. To bring it back, work on {{ node }}, and check that the others have a quorum: `{{ system.etcd.ask }} endpoint health`.
  {{ system.etcd.rejoin }}
  {% endif %}
confirm: '{{ system.etcd.ask }} member list -w table'
collect:
  - command: '{{ system.etcd.ask }} member list -w table'
    reason: A healthy member's list shows whether the removed host has been added again.

tests:
  - name: exits straight after a restart
    input: |
      Mar 08 14:03:06 node-c etcd[81]: restarting member 5a1f03c2d4e6b788 in cluster 84b55bac0acb42dc at commit index 920
      Mar 08 14:03:06 node-c etcd[81]: the member has been permanently removed from the cluster
    expect: root-cause
    state: ongoing
    says: [5a1f03c2d4e6b788, node-c, member add]
  - name: exits again and again
    input: |
      Mar 08 14:03:06 node-c etcd[81]: the data-dir used by this member must be removed.
      Mar 08 14:03:16 node-c etcd[85]: the data-dir used by this member must be removed.
    expect: root-cause
  - name: a lone exit
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"server error","error":"the member has been permanently removed from the cluster"}
    expect: root-cause
  - name: a peer keeps turning it away
    input: |
      Mar 08 14:03:06 node-a etcd[81]: rejected the stream from peer 5a1f03c2d4e6b788 since it was removed
      Mar 08 14:03:16 node-a etcd[81]: rejected the stream from peer 5a1f03c2d4e6b788 since it was removed
      Mar 08 14:03:26 node-a etcd[81]: rejected the stream from peer 5a1f03c2d4e6b788 since it was removed
      Mar 08 14:03:36 node-a etcd[81]: rejected the stream from peer 5a1f03c2d4e6b788 since it was removed
    expect: root-cause
    says: [5a1f03c2d4e6b788]
  - name: a planned removal
    input: |
      Mar 08 14:03:00 node-c etcd[81]: restarting member 5a1f03c2d4e6b788 in cluster 84b55bac0acb42dc at commit index 920
      Mar 08 14:03:01 node-c etcd[81]: ready to serve client requests
      Mar 08 14:03:40 node-a etcd[70]: rejected the stream from peer 5a1f03c2d4e6b788 since it was removed
      Mar 08 14:03:40 node-c etcd[81]: the member has been permanently removed from the cluster
      Mar 08 14:03:40 node-c etcd[81]: the data-dir used by this member must be removed.
    expect: nothing
  - name: a planned removal stops the member once
    input: |
      $ etcdctl member remove 7a3c91d2e4b5f601
      Member 7a3c91d2e4b5f601 removed from cluster b80e5c6671aa3d19
      $ journalctl -u etcd
      Mar 12 10:00:00 cp-2 etcd[912]: the member has been permanently removed from the cluster
      Mar 12 10:00:00 cp-2 systemd[1]: etcd.service: Succeeded.
    expect: nothing
  - name: added again, but started on its old data
    input: |
      $ etcdctl member remove 7a3c91d2e4b5f601
      Member 7a3c91d2e4b5f601 removed from cluster b80e5c6671aa3d19
      $ etcdctl member add cp-2 --peer-urls=https://192.0.2.12:2380
      Member 3b2c9d1e7f40a655 added to cluster b80e5c6671aa3d19
      $ journalctl -u etcd
      Mar 12 10:00:00 cp-2 etcd[912]: the member has been permanently removed from the cluster
    expect: root-cause
    says: [Do not add it again]
  - name: a peer turns it away and it cannot publish itself
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"rejected stream from remote peer because it was removed","remote-peer-id-from":"5a1f03c2d4e6b788"}
      {"level":"warn","ts":"2024-05-02T10:00:07.1Z","msg":"failed to publish local member to cluster through raft","local-member-id":"5a1f03c2d4e6b788"}
    expect: root-cause
    says: [5a1f03c2d4e6b788]
  - name: pieces of the lines
    input: |
      "msg":"rejected stream from remote peer because it was removed"
      "msg":"failed to publish local member to cluster through raft","local-member-id":"5a1f03c2d4e6b788"
    expect: root-cause
