format: 1
id: etcd/learner-asked
severity: error
about: >-
  A learner copies the log but serves only status calls and serializable reads. A client that has a learner among its
  endpoints fails whenever it picks that one.
look_alikes: The seconds before a new control-plane node's member is promoted.
log: 'etcdserver: rpc not supported for learner'
follows: [{rule: etcd/learner-stuck, in: cluster}, {rule: etcd/peer-url-loopback, in: cluster}]
gives_way: 1
cleared_by: [etcd.learner_promoted]
detect:
  - where: it.command.contains('etcdctl')
  - count: {at_least: 10, within: 5m, lasting: 5m}

title: A client on {{ node }} calls an etcd member that is still a learner
remedy: |
  1. Send the request to a voting member. `member list` there shows which is the learner.
  2. Promote it once it has caught up: `etcdctl member promote <id>`.

tests:
  - name: a health check of a learner
    input: |
      $ etcdctl endpoint health
      Error: rpc error: code = Unavailable desc = etcdserver: rpc not supported for learner
    expect: root-cause
  - name: a client keeps picking it
    input: |
      Feb 03 10:00:00 node-a gateway[81]: put failed: etcdserver: rpc not supported for learner
      Feb 03 10:03:00 node-a gateway[81]: message repeated 30 times: [ put failed: etcdserver: rpc not supported for learner]
      Feb 03 10:06:00 node-a gateway[81]: message repeated 30 times: [ put failed: etcdserver: rpc not supported for learner]
    expect: root-cause
    state: ongoing
  - name: a moment during a join
    input: |
      Feb 03 10:00:00 node-a gateway[81]: put failed: etcdserver: rpc not supported for learner
    expect: nothing
  - name: a promotion
    input: |
      $ etcdctl member promote 3e9e05c52164694d
      Member 3e9e05c52164694d promoted in cluster 1df818194e3a8c32
    expect: nothing
