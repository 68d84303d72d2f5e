format: 1
id: etcd/quota-exceeded
severity: critical
alone: root-cause
lasts: while-logged
breaks: etcd
proved: test_quota_exceeded
about: >-
  When a member's database file reaches its backend quota, 2 GiB by default, etcd raises the NOSPACE alarm and the whole
  cluster refuses writes until the alarm is disarmed.
look_alikes: '"Required revision has been compacted" is routine. The alarm does not mean that the filesystem is full.'
references: ['https://etcd.io/docs/v3.5/faq/']
subject: []

tables:
  etcd.space_refusal:
    about: A write is refused because the database is over its quota.
    columns: {quota: text}
    trouble: true
    read:
      - log:
          - 'mvcc: database space exceeded'
          - 'message exceeded backend quota(.*"quota-size":\s*"(?<quota>[^"]+))?'
          - '(err is |"error":\s*")etcdserver: no space\b'

lookups:
  etcd.space_disarmed: {from: etcd.alarm, in: cluster, where: "it.alarm == 'NOSPACE' && it.status == 'disarmed'"}
  etcd.space_refusals: {from: etcd.space_refusal, in: cluster}

detect:
  # A release that logs the raising also logs the disarming.
  - from: etcd.alarm
    where: it.alarm == 'NOSPACE' && it.status == 'raised'
    per: [cluster]
    with: {refusals: etcd.space_refusals}
    let: {quota: 'refusals.quota[0]'}
    confidence: certain
    lasts: until-cleared
    cleared_by: [etcd.space_disarmed, etcd.alarms_empty]
    observed: &alarm The NOSPACE alarm {{ 'was raised' if status == 'raised' else 'is set' }}{% if id %} for member {{ id }}{% endif %}.
  - from: etcd.alarm
    where: it.alarm == 'NOSPACE' && it.status == 'active'
    per: [cluster]
    with: {refusals: etcd.space_refusals}
    let: {quota: 'refusals.quota[0]'}
    confidence: certain
    cleared_by: [etcd.space_disarmed]
    observed: *alarm
  - from: etcd.space_refusal
    per: [cluster]
    confidence: certain
    cleared_by: [etcd.space_disarmed]
    observed: etcd refused a write for want of space (seen on {{ node }}).

title: etcd's database has reached its quota and refuses writes
explanation: >-
  A database that outgrows its backend quota{% if quota %} of {{ quota }}{% endif %} makes the whole cluster refuse writes
  with "mvcc: database space exceeded", until the alarm is disarmed. The quota is etcd's own limit: the disk need not be full.
remedy: |
  {% if state == 'recovered' %}
  Keep the database below its quota. Unless an API server compacts it, set `--auto-compaction-retention`. Defragment it now and then, or raise `--quota-backend-bytes`.
  {% else %}
  1. On {{ node }}, or on a member if that is a client, save a snapshot: `{{ system.snapshot.etcd }}`.
  2. {{ danger('the earlier revisions of every key, but no current value') }} `rev=$({{ system.etcdctl }} endpoint status -w fields | awk '/"Revision"/ {print $3}') && {{ system.etcdctl }} --command-timeout 10m compact --physical $rev`.
  3. Shrink the files: `{{ system.etcdctl }} --command-timeout 10m defrag --cluster`. It blocks one member at a time.
  4. Allow writes again: `{{ system.etcdctl }} alarm disarm`.
  5. If the alarm comes back, delete what fills the database (often events) or raise `--quota-backend-bytes`. Unless an API server compacts it, set `--auto-compaction-retention`.
  {% endif %}
confirm: '{{ system.etcdctl }} alarm list'

tests:
  - name: the alarm is raised
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"alarm raised","alarm":"NOSPACE","from":"2779c8a54c92a398"}
    expect: root-cause
    state: ongoing
    says: [2779c8a54c92a398, alarm disarm, DANGER]
  - name: alarm list
    input: |
      memberID:2844525251941016472 alarm:NOSPACE
    expect: root-cause
    says: [2779c8a54c92a398]
  - name: alarm list as JSON
    input: |
      {"header":{"member_id":2844525251941016472},"alarms":[{"memberID":2844525251941016472,"alarm":1}]}
    expect: root-cause
  - name: a client is refused
    input: |
      $ kubectl create namespace shop
      Error from server: etcdserver: mvcc: database space exceeded
    expect: root-cause
  - name: routine compaction
    input: |
      Dec 03 01:32:48 node-a kube-apiserver[90]: watch chan error: etcdserver: mvcc: required revision has been compacted
    expect: nothing
  - name: the alarm was disarmed by hand
    input: |
      $ etcdctl alarm list
      memberID:2844525251941016472 alarm:NOSPACE
      $ etcdctl alarm disarm
      memberID:2844525251941016472 alarm:NOSPACE
    expect: nothing
  - name: etcd 3.6 does not log the disarming
    input: |
      {"level":"warn","ts":"2026-02-03T10:00:00.1Z","msg":"serving /health false due to an alarm","alarm":"memberID:2844525251941016472 alarm:NOSPACE "}
      {"level":"warn","ts":"2026-02-03T10:03:00.1Z","msg":"serving /health false due to an alarm","alarm":"memberID:2844525251941016472 alarm:NOSPACE "}
      {"level":"info","ts":"2026-02-03T11:00:00.1Z","msg":"finished scheduled compaction","compact-revision":7700}
      {"level":"info","ts":"2026-02-03T12:00:00.1Z","msg":"finished scheduled compaction","compact-revision":8400}
      {"level":"info","ts":"2026-02-03T13:00:00.1Z","msg":"finished scheduled compaction","compact-revision":9100}
      {"level":"info","ts":"2026-02-03T14:00:00.1Z","msg":"finished scheduled compaction","compact-revision":9800}
      {"level":"info","ts":"2026-02-03T15:00:00.1Z","msg":"finished scheduled compaction","compact-revision":10500}
    expect: note
    state: recovered
    never_says: [DANGER]
  - name: an empty list of alarms
    input: |
      $ journalctl -u etcd
      Feb 03 10:00:00 node-a etcd[81]: alarm NOSPACE raised by peer a1b2c3d4e5f60718
      Feb 03 10:30:00 node-a etcd[81]: finished defragment
      $ etcdctl alarm list -w json
      {"header":{"cluster_id":11,"member_id":22,"revision":90,"raft_term":3}}
    expect: nothing
  - name: an empty list of alarms from 3.4
    input: |
      $ journalctl -u etcd
      Feb 03 10:00:00 node-a etcd[81]: alarm NOSPACE raised by peer a1b2c3d4e5f60718
      Feb 03 10:30:00 node-a etcd[81]: finished defragment
      $ etcdctl alarm list -w json
      {}
    expect: nothing
  - name: the list still has the alarm
    input: |
      $ journalctl -u etcd
      Feb 03 10:00:00 node-a etcd[81]: alarm NOSPACE raised by peer a1b2c3d4e5f60718
      Feb 03 10:30:00 node-a etcd[81]: finished defragment
      $ etcdctl alarm list -w json
      {"header":{"cluster_id":11,"member_id":22,"revision":90,"raft_term":3},"alarms":[{"memberID":22,"alarm":1}]}
    expect: root-cause
