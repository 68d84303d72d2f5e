format: 1
id: service/replica-cannot-catch-up
severity: error
alone: root-cause
lasts: while-logged
breaks: charm.workload
count: {at_least: 5, within: 15m, lasting: 5m, pasted: 1}
cleared_by: [{from: service.replica_follows}]
causes: [charm/postgresql-keeps-stopping]
subject: [node, product]
about: >-
  A replica follows the primary's log of changes. It cannot when the part that it needs is gone, or when it has changes that the primary lacks.
look_alikes: A replica that fetches the missing part from an archive, or is rewound, and streams again.

tables:
  service.replica_cannot_catch_up:
    about: A replica is too far `behind` its primary, or `ahead` of it on a history of its own.
    columns: {product: text, form: [behind, ahead]}
    trouble: true
    read:
      - log:
          - 'could not receive data from WAL stream: ERROR: +requested WAL segment \w+ has already been removed'
        set: {product: PostgreSQL, form: behind}
      - log:
          - 'requested timeline \d+ is not a child of this server'
          - 'new timeline \d+ forked off current database system timeline \d+ before current recovery point'
          # The primary logs the same refusal, without these first words.
          - 'could not start WAL streaming: ERROR: +requested starting point \S+ on timeline \d+ is not in this server''s history'
        set: {product: PostgreSQL, form: ahead}
      - log:
          - '(master|source) (has )?purged (required )?binary logs'
        set: {product: MySQL, form: behind}
      - log:
          - 'This member has more executed transactions than those present in the group'
        set: {product: MySQL, form: ahead}
      - log:
          - '([Ww]e are|RS102) too stale to (catch up|use)'
          - '[Tt]oo stale to catch up\. Entering maintenance'
        set: {product: MongoDB, form: behind}

  service.replica_follows:
    about: A replica applies its primary's changes again.
    timeline: false
    read:
      # PostgreSQL logs that it has started streaming before each refusal too.
      - log: ['restored log file "\w{24}" from archive', 'pg_rewind: Done!', 'replica has been created using ', 'This server was declared online within the replication group']

detect:
  - from: service.replica_cannot_catch_up

title: The {{ product }} replica on {{ node }} {{ "needs changes that the primary no longer keeps" if form == "behind" else "has diverged from the primary" }}
explanation: >-
  {% if form == 'behind' %}It was away or slow for longer than the primary keeps its log of changes.{% else %}It has changes that the
  present primary never had, as when it was the primary before a failover, or was written to directly.{% endif %} Restarts do not
  help: it needs a fresh copy of the data.
remedy: |
  1. Check that the primary is healthy and has the data that you expect.{% if form == 'ahead' %} Make a backup of this replica, since its extra changes exist nowhere else.{% endif %}
  2. Replace the replica with a fresh copy. With a charm, add a unit, wait until it is active, and remove this one.
  {% if form == 'behind' %}3. To allow longer absences, raise {{ "`wal_keep_size`" if product == "PostgreSQL" else "`binlog_expire_logs_seconds`" if product == "MySQL" else "the size of the oplog" }}.{% endif %}

tests:
  - name: the WAL is gone
    input: |
      2025-04-02 10:00:00 UTC [811]: LOG:  started streaming WAL from primary at 0/1A000000 on timeline 2
      2025-04-02 10:00:00 UTC [811]: FATAL:  could not receive data from WAL stream: ERROR:  requested WAL segment 00000002000000000000001A has already been removed
    expect: root-cause
    says: ['wal_keep_size']
  - name: extra transactions
    input: |
      2025-04-02T10:00:00.000000Z 0 [ERROR] [MY-011526] [Repl] Plugin group_replication reported: 'This member has more executed transactions than those present in the group. Local transactions: a:1-9 > Group transactions: a:1-7'
    expect: root-cause
    says: ['diverged', 'backup']
  - name: the archive has it
    input: |
      2025-04-02 10:00:00 UTC [811]: FATAL:  could not receive data from WAL stream: ERROR:  requested WAL segment 00000002000000000000001A has already been removed
      2025-04-02 10:00:05 UTC [811]: LOG:  restored log file "00000002000000000000001A" from archive
    expect: nothing
  - name: the replica is refused
    input: |
      2025-04-02 10:00:00 UTC [811]: FATAL:  could not start WAL streaming: ERROR:  requested starting point 0/5000000 on timeline 3 is not in this server's history
    expect: root-cause
    says: ['diverged']
  - name: the primary refuses it
    input: |
      2025-04-02 10:00:00 UTC [640]: ERROR:  requested starting point 0/5000000 on timeline 3 is not in this server's history
    expect: nothing
