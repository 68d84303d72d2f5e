format: 1
id: etcd/no-quorum
severity: critical
alone: symptom
lasts: while-logged
breaks: etcd.quorum
causes: [{rule: etcd/election-storm, in: cluster}]
proved: test_lost_quorum
about: >-
  etcd needs a majority of its voters to elect a leader and to commit anything. Without one it serves no writes, and
  no membership changes either.
look_alikes: >-
  The seconds between adding a second member and starting it; one member that is cut off while the others carry on;
  the last member of a cluster that is being shut down.
references: ['https://etcd.io/docs/v3.5/faq/']
subject: []

tables:
  etcd.exit:
    about: etcd is told to stop, or stops on a fatal error.
    timeline: false
    read:
      - log:
          - '"caller":\s*"osutil/[^"]+",\s*"msg":\s*"received signal; shutting down"'
          - '"level":\s*"fatal".*"caller":\s*"etcdserver/'

detect:
  - from: etcd.election
    where: it.event == 'quorum-lost'
    with:
      led: {from: etcd.election, in: cluster, where: "it.event == 'elected' && it.node != node && it.time >= last.time - duration('2s')", cite: false}
      exits: {from: etcd.exit, where: "it.time >= last.time && it.time <= last.time + duration('10s')", cite: false}
    observed: The leader stepped down because it no longer heard from a majority.
    # When all members are stopped, the last one loses its quorum just before it exits.
    when: size(exits) == 0 && (size(led) == 0 || led.exists(l, l.time > last.time + duration('10s')))
    confidence: certain
    lasts: until-cleared
    cleared_by: &leader
      - etcd.leader_elected
      - {from: etcd.health, in: cluster, where: it.healthy}
  - from: etcd.election
    where: &campaign it.event == 'campaign'
    count: {at_least: 3, within: 1m}
    with: &others
      # A peer that complains of this member, and has a leader itself, is part of a majority.
      complaints: {from: etcd.peer_error, in: cluster, where: &lately "it.node != node && it.time > last.time - duration('20s')", cite: false}
      rejections: {from: etcd.id_mismatch, in: cluster, where: *lately, cite: false}
      campaigns:
        from: etcd.election
        in: cluster
        # They matter only where a peer complains.
        same: {event: "size(complaints) + size(rejections) > 0 ? 'campaign' : ''"}
        where: *lately
        cite: false
      won: {from: etcd.election, where: &elected "it.event == 'elected'", cite: false}
    observed: &elections Election after election fails for want of votes.
    let: &failing
      witnesses: distinct(complaints.node + rejections.node).filter(n, !(n in campaigns.node))
    when: size(won) == 0 && size(witnesses) == 0
    cleared_by: *leader
  - from: etcd.election
    where: *campaign
    then:
      - {from: etcd.election, where: *elected, within: 2s, never: true}
    count: {at_least: 4, within: 1m}
    with: *others
    observed: *elections
    let: *failing
    when: size(witnesses) == 0
    cleared_by: *leader
  - from: etcd.no_leader
    where: it.certain
    count: {at_least: 3, within: 2m, lasting: 10s}
    observed: The member drops requests because it has no leader.
    cleared_by: *leader
  - from: etcd.endpoint
    where: it.errors.contains('no leader')
    with:
      led: {from: etcd.endpoint, in: cluster, where: "!it.errors.contains('no leader')", cite: false}
    observed: No endpoint in the status knows a leader.
    when: size(led) == 0
  - from: etcd.member
    where: it.learner != true
    with:
      stalled: {from: etcd.no_leader}
      learners: {from: etcd.learner, cite: false}
    let:
      voters: rows.filter(m, !(m.id in learners.id))
      unstarted: voters.filter(m, m.status == 'unstarted').id
    observed: Too few of the {{ voters | length }} voters have started, and requests time out.
    when: size(unstarted) > 0 && size(unstarted) * 2 >= size(voters) && size(stalled) > 0
    nodes: stalled.node

  # A client that reaches nobody may be cut off itself, and an alarm makes every member unhealthy.
  - from: etcd.member_health
    let:
      absent: rows.filter(m, m.status in ['unreachable', 'unstarted']).id
    observed: The health check misses {{ absent | length }} of the {{ rows.id | length }} members, and the rest cannot commit.
    when: "'unhealthy' in rows.status && !('healthy' in rows.status) && size(absent) * 2 >= size(rows.id)"

title: etcd on {{ nodes }} has no quorum
explanation: >-
  etcd on {{ nodes }} cannot reach a majority of the voters. Until a majority is back, it commits nothing, and
  `etcdctl member add`, `update` and `remove` fail as well.
remedy: |
  {% if state == 'recovered' %}
  The quorum is back. The logs of the other members show why they were away.
  {% else %}
  1. Bring the missing members back, or restore the network between them. Nothing else is needed then. Go on only if they are gone for good: a member that is cut off logs the same while the others work.
  2. Stop etcd on every survivor, and choose the one with the highest raft index. On {{ node }}, if that is the one, back up its data: `{{ system.stop.etcd }}`, then `{{ system.backup.etcd }}`.
  3. {{ danger('the record of every other member, and the writes that this one has not received') }} {{ system.etcd.force }}
  4. Add the other hosts as new members, one at a time, each with an empty data directory. None may start on its old data.
  {% if distribution == 'canonical-k8s' %}5. k8sd has a database of its own, which lost its quorum with the same nodes. Run `sudo snap stop k8s` on every survivor, and back it up: `sudo cp -a /var/snap/k8s/common/var/lib/k8sd/state /root/k8sd-backup-$(date +%s)`.
  6. {{ danger('the changes to k8sd that this node has not received') }} on one survivor, run `sudo /snap/k8s/current/bin/k8sd cluster-recover --state-dir=/var/snap/k8s/common/var/lib/k8sd/state`, with `--skip-k8s-dqlite` if it has that flag. Give the lost nodes the role `spare`; do not delete them. Copy the `recovery_db.tar.gz` that it writes into that directory on the other survivors, and run `sudo snap start k8s`.{% endif %}
  {% endif %}
confirm: '{{ system.etcdctl }} endpoint status -w table'
collect:
  - command: '{{ system.inspect }}'
    reason: The logs of the other etcd members show whether they are down, cut off or refusing this one.

tests:
  - name: the leader steps down
    input: |
      Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    state: ongoing
    says: [node-a, force-new-cluster, systemctl stop etcd, cp -a]
  - name: no leader is ever elected
    input: |
      Sep 19 10:14:36 node-a etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
      Sep 19 10:14:38 node-a etcd[81]: 2779c8a54c92a398 is starting a new election at term 3
      Sep 19 10:14:39 node-a etcd[81]: 2779c8a54c92a398 is starting a new election at term 4
    expect: symptom
  - name: requests are dropped
    input: |
      Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 10:14:37 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 10:14:44 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
    expect: symptom
  - name: endpoint status
    input: |
      https://192.0.2.11:2379, 2779c8a54c92a398, 3.5.12, 25 MB, false, false, 2, 1042, 1042, etcdserver: no leader
    expect: symptom
  - name: one of two voters has started
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"waiting for ReadIndex response took too long, retrying"}
      $ etcdctl member list
      2779c8a54c92a398, started, node-a, https://192.0.2.11:2380, https://192.0.2.11:2379
      5a1f03c2d4e6b788, unstarted, , https://192.0.2.12:2380,
    expect: symptom
  - name: a second member takes some seconds to start
    input: |
      Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
      Sep 19 10:14:37 node-a etcd[81]: raft.node: 2779c8a54c92a398 elected leader 2779c8a54c92a398 at term 3
    expect: nothing
  - name: cluster-health finds no healthy member
    input: |
      $ etcdctl cluster-health
      member 1c70f9bbb41018f2 is unhealthy: got unhealthy result from https://10.20.0.11:2379
      failed to check the health of member 7a3c91d2e4b5f601 on https://10.20.0.12:2379: Get https://10.20.0.12:2379/health: dial tcp 10.20.0.12:2379: connect: connection refused
      member 7a3c91d2e4b5f601 is unreachable: [https://10.20.0.12:2379] are all unreachable
      failed to check the health of member 9b11d0c3a7e24f10 on https://10.20.0.13:2379: Get https://10.20.0.13:2379/health: dial tcp 10.20.0.13:2379: connect: connection refused
      member 9b11d0c3a7e24f10 is unreachable: [https://10.20.0.13:2379] are all unreachable
      cluster is unavailable
    expect: symptom
  - name: cluster-health with a healthy majority
    input: |
      $ etcdctl cluster-health
      member 1c70f9bbb41018f2 is healthy: got healthy result from https://10.20.0.11:2379
      member 7a3c91d2e4b5f601 is healthy: got healthy result from https://10.20.0.12:2379
      member 9b11d0c3a7e24f10 is unreachable: [https://10.20.0.13:2379] are all unreachable
      cluster is degraded
    expect: nothing
  - name: cluster-health from a client that reaches nobody
    input: |
      $ etcdctl cluster-health
      member 1c70f9bbb41018f2 is unreachable: [https://10.20.0.11:2379] are all unreachable
      member 7a3c91d2e4b5f601 is unreachable: [https://10.20.0.12:2379] are all unreachable
      cluster is unavailable
    expect: nothing
  - name: the unstarted member is a learner in the fields format
    input: |
      $ etcdctl member list -w fields
      "ID" : 2049412344412341234
      "Name" : "cp-1"
      "PeerURL" : "https://10.20.0.11:2380"
      "IsLearner" : false

      "ID" : 8807074390441702913
      "Name" : ""
      "PeerURL" : "https://10.20.0.12:2380"
      "IsLearner" : true
      $ journalctl -u etcd -o cat
      2025-03-12 10:00:00.120431 W | etcdserver: timed out waiting for read index response (local node might have slow network)
    expect: nothing
  - name: elections fail after a good start, on Canonical Kubernetes
    input: |
      Sep 19 09:00:00 node-a k8s.etcd[81]: raft.node: 2779c8a54c92a398 elected leader 2779c8a54c92a398 at term 2
      Sep 19 10:14:30 node-a k8s.etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
      Sep 19 10:14:32 node-a k8s.etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
      Sep 19 10:14:34 node-a k8s.etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
      Sep 19 10:14:36 node-a k8s.etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
      Sep 19 10:14:39 node-a k8s.etcd[81]: 2779c8a54c92a398 is starting a new election at term 2
    expect: symptom
    state: ongoing
    says: [systemctl stop snap.k8s.etcd, /var/snap/k8s/common/var/lib/etcd/data, k8sd cluster-recover, spare]
    explains: [etcd/election-storm]
  - name: the quorum came back after an hour
    input: |
      Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 10:15:30 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 10:16:20 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 10:17:30 node-a etcd[81]: 2779c8a54c92a398 no leader at term 9; dropping index reading msg
      Sep 19 11:14:37 node-a etcd[81]: raft.node: 2779c8a54c92a398 elected leader 2779c8a54c92a398 at term 10
    expect: note
    state: recovered
    never_says: [force-new-cluster]
  - name: the fix for kubeadm has the paths that etcd logged
    files:
      a/sos_commands/host/hostname: node-a
      a/var/lib/kubelet/kubeadm-flags.env: KUBELET_KUBEADM_ARGS="--node-ip=192.0.2.11"
      a/var/log/pods/kube-system_etcd-node-a_0f3c/etcd/0.log: |
        2024-09-19T10:00:00.1Z stderr F {"level":"info","ts":"2024-09-19T10:00:00.1Z","msg":"starting an etcd server","name":"node-a","data-dir":"/srv/etcd","advertise-client-urls":["https://192.0.2.11:2379"]}
        2024-09-19T10:14:30.1Z stderr F {"level":"warn","ts":"2024-09-19T10:14:30.1Z","msg":"2779c8a54c92a398 stepped down to follower since quorum is not active"}
    expect: symptom
    says: [/etc/kubernetes/manifests/etcd.yaml, cp -a /srv/etcd/., '--endpoints https://192.0.2.11:2379']
    never_says: [systemctl, does not show the distribution]
  - name: the fix for plain etcd without TLS
    files:
      a/sos_commands/host/hostname: node-a
      a/etc/default/etcd: |
        ETCD_DATA_DIR="/srv/etcd"
        ETCD_ADVERTISE_CLIENT_URLS="http://192.0.2.11:2379"
      a/var/log/syslog: |
        Sep 19 10:00:00 node-a etcd[81]: etcd Version: 3.3.25
        Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    says: ['ETCDCTL_API=3 etcdctl --endpoints http://192.0.2.11:2379', cp -a /srv/etcd/.]
    never_says: [kubeadm, /etc/kubernetes, --cacert]
  - name: the fix for the etcd charm
    input: |
      Sep 19 10:14:30 node-a etcd.etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    says: [systemctl stop snap.etcd.etcd, /var/snap/etcd/common/client.crt, 'force-new-cluster: true']
  - name: the fix for RKE2
    input: |
      Sep 19 10:14:29 node-a rke2[70]: time="2024-09-19T10:14:29Z" level=info msg="Waiting for etcd server to become available"
      Sep 19 10:14:30 node-a etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    says: [rke2 server --cluster-reset, /var/lib/rancher/rke2/server/tls/etcd/server-ca.crt]
    never_says: [force-new-cluster]
  - name: the fix for MicroK8s
    input: |
      Sep 19 10:14:30 node-a microk8s.daemon-etcd[81]: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    says: [snap.microk8s.daemon-etcd, ':12379']
    never_says: [kubeadm, crictl]
  - name: the fix says what it assumes
    input: |
      2024-09-19 10:14:30.100000 W | raft: 2779c8a54c92a398 stepped down to follower since quorum is not active
    expect: symptom
    says: [does not show the distribution]
  - name: a relative data directory is not taken for the default one
    input: |
      {"level":"info","ts":"2025-02-03T10:00:00.000Z","caller":"embed/etcd.go:308","msg":"starting an etcd server","name":"a","data-dir":"a.etcd"}
      {"level":"warn","ts":"2025-02-03T10:20:00.000Z","logger":"raft","msg":"3e9e05c52164694d stepped down to follower since quorum is not active"}
    expect: symptom
    never_says: [/var/lib/etcd]
  - name: the client URL comes from the line that publishes it
    input: |
      2025-02-03 10:00:00.100000 I | etcdserver: published {Name:a ClientURLs:[http://192.0.2.11:4001]} to cluster 7c1e05c52164694d
      2025-02-03 10:20:00.100000 W | raft: 3e9e05c52164694d stepped down to follower since quorum is not active
    expect: symptom
    says: ['etcdctl --endpoints http://192.0.2.11:4001 endpoint status']
  - name: a stalled disk costs the quorum
    input: |
      Mar 04 10:00:05 node-a etcd[81]: sync duration of 6.2s, expected less than 1s
      Mar 04 10:00:18 node-a etcd[81]: sync duration of 11.4s, expected less than 1s
      Mar 04 10:00:20 node-a etcd[81]: 3e9e05c52164694d stepped down to follower since quorum is not active
    expect: symptom
    explained_by: [etcd/slow-disk]
  - name: a peer that does not answer costs the quorum
    input: |
      Mar 04 10:00:10 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
      Mar 04 10:00:15 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
      Mar 04 10:00:20 node-a etcd[81]: 3e9e05c52164694d stepped down to follower since quorum is not active
      Mar 04 10:00:25 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
      Mar 04 10:00:30 node-a etcd[81]: health check for peer 5a1f03c2d4e6b788 could not connect: dial tcp 192.0.2.12:2380: i/o timeout
    expect: symptom
    explained_by: [etcd/peer-unreachable]
  - name: the other member stops on a damaged log
    input: |
      Mar 04 09:59:00 node-a etcd[81]: restarting member 3e9e05c52164694d in cluster 7c1e05c52164694d at commit index 900
      Mar 04 09:59:00 node-b etcd[81]: restarting member 5a1f03c2d4e6b788 in cluster 7c1e05c52164694d at commit index 900
      Mar 04 10:00:15 node-b etcd[81]: read wal error (walpb: crc mismatch) and cannot be repaired
      Mar 04 10:00:20 node-a etcd[81]: 3e9e05c52164694d stepped down to follower since quorum is not active
    expect: symptom
    explained_by: [etcd/data-corruption]
  - name: a failing disk under etcd costs the quorum
    input: |
      Mar 04 10:00:10 node-a kernel: blk_update_request: I/O error, dev sdb, sector 40960 op 0x1:(WRITE) flags 0x800
      Mar 04 10:00:10 node-a kernel: Buffer I/O error on dev sdb1, logical block 4864, lost async page write
      Mar 04 10:00:20 node-a etcd[81]: 3e9e05c52164694d stepped down to follower since quorum is not active
    expect: symptom
    explained_by: [host/disk-io-error]
  - name: a failing network costs the quorum
    input: |
      Mar 04 10:00:05 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
      Mar 04 10:00:10 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
      Mar 04 10:00:15 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
      Mar 04 10:00:25 node-a kernel: nf_conntrack: nf_conntrack: table full, dropping packet
      Mar 04 10:00:26 node-a etcd[81]: 3e9e05c52164694d stepped down to follower since quorum is not active
    expect: symptom
    explained_by: [host/conntrack-full]
  - name: the last member of a cluster that is shut down
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.100Z","logger":"raft","caller":"etcdserver/zap_raft.go:85","msg":"a1b2c3d4e5f60718 stepped down to follower since quorum is not active"}
      {"level":"info","ts":"2025-02-03T10:00:04.000Z","caller":"osutil/interrupt_unix.go:64","msg":"received signal; shutting down","signal":"terminated"}
    expect: nothing
  - name: the last member of a cluster whose directories are removed
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.100Z","logger":"raft","caller":"etcdserver/zap_raft.go:85","msg":"a1b2c3d4e5f60718 stepped down to follower since quorum is not active"}
      {"level":"fatal","ts":"2025-02-03T10:00:03.000Z","caller":"etcdserver/server.go:900","msg":"failed to purge wal file","error":"open /srv/m3/member/wal: no such file or directory"}
    expect: nothing
  - name: stopping a member later does not bring the quorum back
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.100Z","logger":"raft","caller":"etcdserver/zap_raft.go:85","msg":"a1b2c3d4e5f60718 stepped down to follower since quorum is not active"}
      {"level":"info","ts":"2025-02-03T10:05:00.000Z","caller":"osutil/interrupt_unix.go:64","msg":"received signal; shutting down","signal":"terminated"}
    expect: symptom
    state: ongoing
