format: 1
id: etcd/slow-disk
severity: error
alone: root-cause
about: >-
  etcd must sync its write-ahead log before it acknowledges a write. Repeated syncs of more than a second
  stall requests and heartbeats.
look_alikes: One slow sync at start-up; slow reads while quorum is lost or a defragmentation runs.
references: ['https://etcd.io/docs/v3.5/faq/']

tables:
  etcd.slow_sync:
    about: etcd waited more than a second for a disk sync.
    columns: {took: duration}
    trouble: true
    read:
      - log: 'slow fdatasync'
        fields: {took: took}
      - log: 'sync duration of (?<took>[^ ,]+), expected less than'

detect:
  - from: etcd.slow_sync
    count: {at_least: 2, within: 10m}
    let: {worst: max(rows.took)}
    confidence: certain

title: The disk under etcd on {{ node }} is too slow
explanation: >-
  etcd on {{ node }} waited more than a second for its write-ahead log to reach the disk {{ count | times }},
  at worst for {{ worst }}. No write is acknowledged and no heartbeat is sent while it waits.
remedy: |
  1. Find what else writes to that disk on {{ node }}: `sudo iotop -oPa`.
  2. Give etcd's data directory a fast disk of its own, or move the other writers away.
confirm: iostat -dx 1 10

tests:
  - name: repeated slow syncs
    input: |
      Mar 08 14:03:06 node-a etcd[81]: sync duration of 2.1s, expected less than 1s
      Mar 08 14:03:16 node-a etcd[81]: sync duration of 3.4s, expected less than 1s
    expect: root-cause
    says: [node-a, 3.4s]
  - name: one slow sync at start-up
    input: |
      Mar 08 14:03:06 node-a etcd[81]: sync duration of 1.2s, expected less than 1s
    expect: nothing
