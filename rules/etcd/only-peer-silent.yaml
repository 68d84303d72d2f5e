format: 1
id: etcd/only-peer-silent
severity: critical
about: &about >-
  A candidate asks every other voter for its vote, so one that asks a single peer is in a cluster of two. Both are then
  needed for a majority. The usual way there is a `member add` on a cluster of one, whose new member never starts.
look_alikes: The seconds between adding a second member and starting it.
alone: root-cause
lasts: while-logged
tables:
  # Not the short form, whose rows count as warnings: every sound election logs these lines.
  etcd.only_peer_silent:
    about: A candidate asks a peer for its vote.
    columns: {peer: text}
    read:
      - log: '[\da-f]{12,16} \[logterm: \d+, index: \d+\] sent (vote|MsgVote|MsgPreVote) request to (?<peer>[\da-f]{12,16}) at term'
breaks: etcd.peering
follows: [etcd.peering, {rule: etcd/peer-unreachable, in: cluster}, {rule: etcd/member-unstarted, in: cluster}]
gives_way: 2
cleared_by: [{from: etcd.election, where: "it.event == 'elected'"}]
detect:
  - from: etcd.only_peer_silent
    with:
      campaigns: {from: etcd.election, where: "it.event == 'campaign' && it.time >= first.time - duration('1s') && it.time <= last.time"}
      errors: {from: etcd.peer_error, cite: false}
      mismatches: {from: etcd.id_mismatch, cite: false}
      members: {from: etcd.record, cite: false}
    # Anything that says more about the peer belongs to another rule.
    when: excerpt && count >= 2 && size(rows.peer) == 1 && size(campaigns) > 0 && size(errors) + size(mismatches) + size(members) == 0

title: etcd on {{ node }} has two voters, and gets no vote from the other, {{ peer }}
explanation: *about
remedy: |
  1. Start the member {{ peer }}. If it is new, use an empty data directory and the settings that `member add` printed.
  2. Only if it cannot be started: stop this member with `{{ system.stop.etcd }}`, and back up its data with `{{ system.backup.etcd }}`.
  3. {{ danger('the membership, and any write that only the other member has') }} {{ system.etcd.force }}
  4. Next time use `member add --learner`, which does not count towards quorum, and run three members.
collect:
  - command: '{{ system.logs.etcd }}'
    reason: From both members, it shows whether {{ peer }} runs and why it does not answer.

tests:
  - name: the second member never started
    input: |
      Feb 03 10:00:01 node-a etcd[81]: 3e9e05c52164694d is starting a new election at term 20
      Feb 03 10:00:01 node-a etcd[81]: 3e9e05c52164694d [logterm: 2, index: 40] sent MsgVote request to 4a9e05c52164694d at term 21
      Feb 03 10:00:03 node-a etcd[81]: 3e9e05c52164694d is starting a new election at term 21
      Feb 03 10:00:03 node-a etcd[81]: 3e9e05c52164694d [logterm: 2, index: 40] sent MsgVote request to 4a9e05c52164694d at term 22
    expect: root-cause
    says: [4a9e05c52164694d]
  - name: three voters
    input: |
      Feb 03 10:00:01 node-a etcd[81]: 3e9e05c52164694d is starting a new election at term 20
      Feb 03 10:00:01 node-a etcd[81]: 3e9e05c52164694d [logterm: 2, index: 40] sent MsgVote request to 4a9e05c52164694d at term 21
      Feb 03 10:00:01 node-a etcd[81]: 3e9e05c52164694d [logterm: 2, index: 40] sent MsgVote request to 5b9e05c52164694d at term 21
    expect: nothing
  - name: k3s has its own way to a cluster of one
    input: |
      Feb 03 10:00:01 node-a k3s[81]: {"level":"info","ts":"2025-02-03T10:00:01.100Z","logger":"raft","msg":"3e9e05c52164694d is starting a new election at term 20"}
      Feb 03 10:00:01 node-a k3s[81]: {"level":"info","ts":"2025-02-03T10:00:01.200Z","logger":"raft","msg":"3e9e05c52164694d [logterm: 2, index: 40] sent MsgPreVote request to 4a9e05c52164694d at term 20"}
      Feb 03 10:00:07 node-a k3s[81]: {"level":"info","ts":"2025-02-03T10:00:07.100Z","logger":"raft","msg":"3e9e05c52164694d is starting a new election at term 20"}
      Feb 03 10:00:07 node-a k3s[81]: {"level":"info","ts":"2025-02-03T10:00:07.200Z","logger":"raft","msg":"3e9e05c52164694d [logterm: 2, index: 40] sent MsgPreVote request to 4a9e05c52164694d at term 20"}
    expect: root-cause
    says: [k3s server --cluster-reset, while `server` is set]
    never_says: [force-new-cluster]
