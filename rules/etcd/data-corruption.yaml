format: 1
id: etcd/data-corruption
severity: critical
alone: root-cause
lasts: until-cleared
breaks: etcd.member
follows: [host.disk, host/kernel-crash]
proved: test_damaged_log
about: >-
  A member's database, write-ahead log and snapshots must each be intact and agree with each other. After a power cut
  or a storage fault they may not, and etcd then stops at every start. Members can also differ from each other, which
  their hash checks detect.
look_alikes: >-
  An emptied data directory, whose panic also holds the word "corrupted"; a torn last record that etcd repairs;
  the same bbolt panics in containerd's database.
references:
  - https://github.com/etcd-io/etcd/issues/10722
  - https://github.com/etcd-io/etcd/issues/11220
  - https://github.com/etcd-io/etcd/issues/5664
  - https://etcd.io/docs/latest/op-guide/recovery

tables:
  etcd.damage:
    about: etcd cannot use a `part` of its data.
    columns: {part: text, error: text}
    trouble: true
    read:
      - log:
          - '(?<error>walpb: crc mismatch|wal: (crc mismatch|file not found|snapshot not found|snapshot mismatch|max entry size limit exceeded|slice bounds out of range|conflicting metadata found|file sequence numbers .* do not increase continuously))'
          - 'read wal error \((?<error>.*)\) and cannot be repaired'
          - '(?<error>failed to read WAL, cannot be repaired|failed to repair WAL)'
          - '(?<error>state\.commit \d+ is out of range \[\d+, \d+\])'
          - '(discovery failed|etcdmain: |unmarshal should never fail).*(?<error>proto: (\w+: )?(illegal|wrong wireType|wiretype end group)[\w ]*)'
          # A last index beyond the bootstrap entries: the log is cut short, not empty.
          - '(?<error>tocommit\(\d+\) is out of range \[lastIndex\((1[1-9]|[2-9]\d|\d{3,})\)\])'
        unless: 'no space left|permission denied|read-only file system'
        set: {part: write-ahead log}
      - log:
          - '(?<error>failed to recover v3 backend from snapshot|recovering backend from snapshot error|failed to find database snapshot file)'
          - '(?<error>database file \(\S+ index \d+\) does not match with snapshot \(index \d+\))'
          - '(?<error>database file \(\S+\) of the backend is missing)'
          - '(?<error>(failed to recover|recovered) store from snapshot error)'
        unless: 'no space left|permission denied'
        set: {part: database and snapshot}
      - log:
          - '(failed to open database|cannot open database at).*(?<error>invalid database|checksum error|version mismatch|file size too small)'
          - '(?<error>failed to unmarshal (mvccpb\.KeyValue|lease proto item)|cannot unmarshal event|range (cannot find rev|failed to find revision pair)|store\.keyindex: put with unexpected smaller revision|''put'' with an unexpected smaller revision)'
        set: {part: database}
      - log:
          - '(?<error>freepages: failed to get all reachable pages)'
          - '(panic|assertion failed): (?<error>page \d+ already freed|invalid page type|invalid page allocation|invalid freelist page|Page expected to be: \d+, but self identifies as \d+|page \d+: has unexpected type)'
        set: {part: bbolt database}

  etcd.divergence:
    about: A member finds that its data differs from a peer's.
    trouble: true
    read:
      - log:
          - 'found different hash values from remote peer'
          - 'found hash mismatch'
          - 'failed compaction hash check'
          - 'Detected compaction hash mismatch'
          - 'mismatched hashes \d+ and \d+ for revision'
          - 'found data inconsistency with peers'
          - 'etcdserver: corrupt cluster'

  etcd.memory_fault:
    about: A Go program faults on a bad address or index, as one does that follows a damaged page of a mapped file.
    timeline: false
    read:
      - log: ['unexpected fault address 0x', 'panic: runtime error: (index|slice bounds) out of range']

  etcd.bolt_frame:
    about: A stack frame in which bbolt reads pages.
    timeline: false
    read:
      - log: 'bolt(/internal/\w+)?\.\(\*(DB\)\.(freepages|loadFreelist|page|meta)|Tx\)\.(page|check|forEachPage)|Cursor\)|[pP]age\)|freelist\)\.read)'

  etcd.other_bolt_user:
    about: A stack frame of another program that keeps a bbolt database.
    timeline: false
    read:
      - log: ['containerd/containerd/(v2/)?(core/|cmd/containerd/|plugins/)?(metadata|services/server|server|snapshots)\S*\(', 'docker/docker/(daemon|libnetwork|volume)\S*\(']

lookups:
  etcd.corruption_disarmed: {from: etcd.alarm, in: cluster, where: "it.alarm == 'CORRUPT' && it.status == 'disarmed'"}
  etcd.others_leading: {from: etcd.election, in: cluster, where: it.node != node, cite: false}

detect:
  - from: etcd.damage
    where: it.part != 'bbolt database'
    with: {started: etcd.own_starts, others: etcd.others_serving, urls: etcd.urls_on_record, raft: etcd.others_leading}
    let: &member
      member: started[-1].id
      healthy_url: others[-1].client_url
      peer_url: urls.filter(u, u.id == member)[-1].url
      others_lead: raft.filter(e, e.event != 'new-term')[-1].event in ['elected', 'leader-changed']
    confidence: certain
    fatal: true
    cleared_by: [etcd.serves]
    observed: &damaged 'etcd on {{ node }} cannot use its {{ part }}: {{ error }}. It stops there at every start.'
  - from: etcd.damage
    where: it.part == 'bbolt database' && (it.program == '' || it.program.matches(r'etcd|k3s|rke2'))
    with:
      other: {from: etcd.other_bolt_user, cite: false}
      started: etcd.own_starts
      others: etcd.others_serving
      urls: etcd.urls_on_record
      raft: etcd.others_leading
    let: *member
    when: program.contains('etcd') || size(other) == 0
    fatal: true
    cleared_by: [etcd.serves]
    observed: *damaged
  - from: etcd.memory_fault
    with:
      frames: {from: etcd.bolt_frame, where: it.file == last.file && it.line > last.line && it.line < last.line + 20}
      flags: {from: etcd.setting, cite: false}
      started: etcd.own_starts
      others: etcd.others_serving
      urls: etcd.urls_on_record
      raft: etcd.others_leading
    let: *member
    when: size(frames) > 0 && (program.contains('etcd') || program == '' && size(flags) > 0)
    fatal: true
    cleared_by: [etcd.serves]
    observed: etcd on {{ node }} crashes while it reads the pages of its bbolt database.
  # A release that logs the raising also logs the disarming.
  - from: etcd.alarm
    where: it.alarm == 'CORRUPT' && it.status == 'raised'
    per: [cluster]
    let: &differs {differs: 'true'}
    nodes: distinct([node_of(id)])
    confidence: certain
    cleared_by: [etcd.corruption_disarmed, etcd.alarms_empty]
    title: &alarm The data of the etcd members differs, with a CORRUPT alarm{% if id %} on {{ id }}{% endif %}
    observed: &refuses A hash check between the members failed. While the CORRUPT alarm stands, etcd refuses reads and writes.
  - from: etcd.alarm
    where: it.alarm == 'CORRUPT' && it.status == 'active'
    per: [cluster]
    let: *differs
    nodes: distinct([node_of(id)])
    confidence: certain
    lasts: while-logged
    cleared_by: [etcd.corruption_disarmed]
    title: *alarm
    observed: *refuses
  - from: etcd.divergence
    let: *differs
    lasts: while-logged
    cleared_by: [etcd.corruption_disarmed]
    title: The data of the etcd members differs
    observed: A hash check between the members failed, so they do not hold the same data at the same revision.

title: etcd's data on {{ node }} is damaged
explanation: This usually follows a power cut, a full or failing disk, or files that were copied or deleted under etcd.
remedy: |
  {% if state == 'recovered' %}
  Check the disk and its write cache, and compare the members at one recent revision: `{{ system.etcdctl }} endpoint hashkv --cluster --rev <revision>`.
  {% elif differs %}
  1. Find the member whose hash differs from the others at one revision: `{{ system.etcdctl }} endpoint hashkv --cluster --rev <revision>`. Take the lowest revision in `endpoint status --cluster -w json`. Without `--rev`, sound members differ too whenever a write falls between two answers.
  2. Stop etcd there, and move its data directory to a safe place.
  3. On another member, run `member remove` and `member add` for it. Start it with the printed list and `--initial-cluster-state=existing`.
  4. Clear any alarm: `{{ system.etcdctl }} alarm disarm`.
  {% else %}
  1. On {{ node }}, check the disk and its write cache. Then see whether other members have a quorum: `{{ system.etcd.ask }} endpoint health`. If so, they can give it their data.
  {{ system.etcd.replace }}
  {% if not others_lead %}Only if no member with good data is left: stop etcd with `{{ system.stop.etcd }}`, and back up what remains with `{{ system.backup.etcd }}`.
  {{ danger('the writes since your last snapshot') }} {{ system.etcd.restore }}{% endif %}
  {% endif %}
confirm: '{{ system.etcdctl }} endpoint status --cluster -w table'

tests:
  - name: a damaged write-ahead log
    input: |
      Oct 09 09:02:16 node-a etcd[81]: read wal error (walpb: crc mismatch) and cannot be repaired
    expect: root-cause
    state: ongoing
    says: [node-a, crc mismatch, --bump-revision, --mark-compacted]
  - name: a database behind its snapshot
    input: |
      {"level":"panic","ts":"2024-05-02T10:00:00.1Z","msg":"failed to recover v3 backend from snapshot","error":"snap: snapshot file doesn't exist"}
    expect: root-cause
  - name: damaged database pages
    input: |
      2019-05-14 05:47:37.483904 I | embed: listening for client requests on 127.0.0.1:2379
      panic: freepages: failed to get all reachable pages (page 918273645: out of bounds: 4100)
    expect: root-cause
  - name: a truncated database
    input: |
      May 14 05:47:37 node-a etcd[81]: unexpected fault address 0x7f10a4c02000
      May 14 05:47:37 node-a etcd[81]: fatal error: fault
      May 14 05:47:37 node-a etcd[81]: go.etcd.io/bbolt.(*Tx).page(0xc0001a8000, 0x2a)
    expect: root-cause
  - name: a log that is cut short
    input: |
      Jan 09 13:44:02 node-a etcd[81]: tocommit(90412) is out of range [lastIndex(90388)]. Was the raft log corrupted, truncated, or lost?
    expect: root-cause
  - name: a corruption alarm
    input: |
      $ etcdctl alarm list
      memberID:2844525251941016472 alarm:CORRUPT
    expect: root-cause
    says: [2779c8a54c92a398]
  - name: a failed hash check
    input: |
      {"level":"fatal","ts":"2024-05-02T10:00:00.1Z","msg":"discovery failed","error":"2779c8a54c92a398 found data inconsistency with peers"}
    expect: root-cause
  - name: an emptied data directory
    input: |
      Jan 09 13:44:02 node-a etcd[81]: tocommit(90412) is out of range [lastIndex(3)]. Was the raft log corrupted, truncated, or lost?
    expect: nothing
  - name: containerd's database
    input: |
      May 14 05:47:37 node-a containerd[70]: panic: freepages: failed to get all reachable pages (page 9: multiple references)
    expect: nothing
  - name: a log file is missing from the sequence
    input: |
      Mar 09 11:40:01 node-a etcd[81]: open wal error: wal: file sequence numbers (starting from 3) do not increase continuously
    expect: root-cause
  - name: the key index cannot be rebuilt
    input: |
      {"level":"panic","ts":"2024-05-02T10:00:00.1Z","msg":"'put' with an unexpected smaller revision","given-revision-main":41}
    expect: root-cause
  - name: a damaged free list
    input: |
      May 14 05:47:37 node-a etcd[81]: panic: invalid page allocation: 0
    expect: root-cause
  - name: the alarm is raised
    input: |
      {"level":"warn","ts":"2024-05-02T10:00:00.1Z","msg":"alarm raised","alarm":"CORRUPT","from":"2779c8a54c92a398"}
    expect: root-cause
    state: ongoing
    never_says: [snapshot restore]
  - name: the alarm shows only in the readiness check
    input: |
      {"level":"warn","ts":"2026-02-03T10:00:00.1Z","msg":"Health check error","path":"/readyz","reason":"[-]data_corruption failed: alarm activated: CORRUPT\n","status-code":503}
    expect: root-cause
