format: 1
id: charm/backup-storage-unusable
severity: error
about: A database charm checks its S3 bucket and sets up a repository there when it gets its S3 settings, and blocks if that fails.
look_alikes: A setting that was corrected since.
references:
  - https://github.com/canonical/postgresql-operator/blob/main/src/backups.py
alone: root-cause
lasts: until-cleared
follows: [host.dns, host.network]
causes: [{rule: juju/unit-blocked, in: app}]
subject: [app]

patterns:
  charm_backup_storage_unusable: "\
    failed to initialize stanza|\
    failed to access/create the bucket|\
    S3 repository has backups from another cluster|\
    Stanza was not initiali[sz]ed|\
    ERROR: \\[(049|039|095|028|082)\\]: |\
    Bucket \\S+ doesn.t exist or you don.t have access|\
    InvalidLocationConstraint|CreateBucketConfiguration\\.LocationConstraint|\
    s3 (credentials|configurations?) (are|is) (incorrect|incompatible)"
extends:
  charm.status:
    - {log: '(?<message>{{charm_backup_storage_unusable}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_backup_storage_unusable}}')
    per: [node, unit, name]
    with:
      said: {from: charm.status, in: case, where: "it.seen == '' && it.unit in [unit, ''] && it.message.matches(r'{{charm_backup_storage_unusable}}')"}
      charms: {from: charm.hook_sign, in: case, cite: false}
    let:
      app: first_of(app, name)
      words: (said.message + rows.message).join(' ')
      why: >-
        words.matches(r'another cluster|\[028\]') ? 'foreign' : words.contains('LocationConstraint') ? 'region'
        : words.contains('[049]') ? 'network' : words.contains('[095]') ? 'tls' : words.contains('[082]') ? 'archive' : ''
      # pgBackRest and every S3 client give their errors without a charm too.
      charmed: last.seen != '' || size(charms) > 0 || rows.message.exists(m, !m.matches(r'^(ERROR|InvalidLocation|CreateBucket)'))
    when: (last.seen != '' || excerpt) && (charmed || why != 'region')
    cleared_by: [charm_status_changed]

title: '{% if charmed %}The charm of {{ app or "the application" }}{% else %}pgBackRest{% endif %} cannot use its S3 storage for backups'
explanation: >-
  {% if why == 'network' %}pgBackRest cannot reach the S3 endpoint: a firewall, proxy, route or name is in the way.{% elif why ==
  'tls' %}pgBackRest does not accept the certificate of the S3 endpoint.{% elif why == 'foreign' %}The bucket's path holds the
  backups of another cluster, which the charm will not overwrite.{% elif why == 'archive' %}pgBackRest reaches the
  repository, but the primary's WAL does not arrive there in time: archiving fails, or has a long backlog.{% elif why == 'region' %}The charm tried to create the bucket,
  with a region that is empty or that the S3 service does not know.{% else %}The endpoint, bucket, region, keys or CA of the
  s3-integrator do not work from this unit; the charm's log has the S3 error that tells which.{% endif %} No backup can be taken
  until this is put right. It reported: "{{ message }}".
remedy: |
  1. {% if why == 'foreign' %}Give this cluster a `path` of its own in the s3-integrator's options, unless you mean to restore from those backups.{% elif why == 'archive' %}On the primary, run `SELECT * FROM pg_stat_archiver`, and read the failed archive commands in PostgreSQL's log. Watch its disk, since WAL is kept until it is archived.{% elif why == 'region' %}Set a `region` that the service knows, or create the bucket yourself.{% elif why == 'tls' %}Give the s3-integrator the endpoint's CA in `tls-ca-chain`.{% else %}Test the endpoint from the unit with `curl -v <endpoint>`, and open the path to it. Check the s3-integrator's `endpoint`, `bucket`, `region`, `s3-uri-style` and keys.{% endif %}
  2. Make the charm try again: change an option of the s3-integrator, or remove and add the relation.
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ app }}
    reason: What the charm logged when it set this status.

tests:
  - name: in status
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             failed to initialize stanza, check your S3 settings
    expect: root-cause
    state: ongoing
    explains: [juju/unit-blocked]
  - name: a time-out
    input: |
      ERROR: [049]: timeout connecting to 's3.example.org:443'
    expect: root-cause
    says: [firewall]
  - name: another cluster
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             the S3 repository has backups from another cluster
    expect: root-cause
    says: [path]
  - name: put right since
    input: |
      $ juju show-status-log db/0
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  failed to initialize stanza, check your S3 settings
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
  - name: WAL is not archived
    input: |
      unit-db-0: 10:00:00 ERROR unit.db/0.juju-log ERROR: [082]: WAL segment 000000010000000000000007 was not archived before the 60000ms timeout
    expect: root-cause
    says: ['pg_stat_archiver']
  - name: another S3 client
    input: |
      $ aws s3 mb s3://shop
      make_bucket failed: s3://shop An error occurred (InvalidLocationConstraint) when calling the CreateBucket operation
    expect: nothing
  - name: the charm creates its bucket
    input: |
      unit-db-0: 10:00:00 ERROR unit.db/0.juju-log An error occurred (InvalidLocationConstraint) when calling the CreateBucket operation
    expect: root-cause
    says: ['The charm of db', region]
  - name: no sign of a charm
    input: |
      ERROR: [095]: unable to verify certificate presented by 's3.example.org:443'
    expect: root-cause
    says: ['pgBackRest cannot use']
