format: 1
id: juju/backup-failed
severity: error
alone: root-cause
lasts: while-logged
fatal: true
subject: []
follows: [{component: juju.controller, in: case}]
about: '`juju create-backup` runs mongodump on the controller and packs the result on its disk.'
references:
  - https://github.com/juju/juju/pull/22271

tables:
  juju.backup_failed:
    about: A controller's backup failed.
    columns:
      form: [tls, space]
      path: text
      wanted: text
      free: text
    trouble: true
    read:
      - log: 'error executing "\S*mongodump".*((create session|could not connect).*socket was unexpectedly closed|connection handshake|error configuring the connector|no SSL certificate provided)'
        set: {form: tls}
      - log: 'not enough free space in "?(?<path>[^\s";]+)"?; want (?<wanted>\w+), have (?<free>\w+)'
        set: {form: space}

detect:
  - from: juju.backup_failed
    where: it.form == 'tls'
    title: The controller's MongoDB closes mongodump's connection during the TLS handshake
    observed: >-
      MongoDB is now started with a CA and wants a client certificate. On controllers that were upgraded in place, as to
      3.6.19 or 3.6.21, Juju runs mongodump without the right TLS arguments. The database itself is not harmed.

  - from: juju.backup_failed
    where: it.form == 'space'
    observed: The dump and the archive are written to the controller's disk before they are downloaded.

title: The controller has {{ free }} free in {{ path }}, and its backup needs {{ wanted }}
remedy: |
  {% if form == 'tls' %}
  Upgrade the controller to the latest patch release, with `juju upgrade-controller`. Since no backup can be made before that, take a snapshot of its disk.
  {% else %}
  Free space there, or name a larger place: `juju model-config -m controller backup-dir=<path>`.
  {% endif %}

tests:
  - name: TLS
    input: |
      ERROR while creating backup archive: while dumping juju state database: error dumping databases: error executing "/snap/bin/juju-db.mongodump": Failed: can't create session: connection(localhost:37017[-3]) socket was unexpectedly closed: EOF
    expect: root-cause
    state: unknown
  - name: space
    input: |
      ERROR not enough free space in /tmp; want 9000MiB, have 700MiB
    expect: root-cause
  - name: the download is cut
    input: |
      ERROR while downloading the backup archive: unexpected EOF
    expect: nothing
  - name: the controller's disk is full
    input: |
      $ juju create-backup -m controller
      ERROR not enough free space in /tmp; want 9000MiB, have 0MiB
      ubuntu@juju-f0e1d2-0:~$ journalctl -o short-iso -n 1
      2025-04-01T10:00:00+0000 juju-f0e1d2-0 juju-db.daemon[900]: cannot write /var/snap/juju-db/common/db/journal/WiredTigerLog.0000000012: No space left on device
      ubuntu@juju-f0e1d2-0:~$ df -h /
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/vda1        20G   20G     0 100% /
    expect: symptom
    explained_by: [host/disk-full]
  - name: MongoDB goes away in the middle of the dump
    input: |
      ERROR while creating backup archive: error executing "/snap/bin/juju-db.mongodump": Failed: error reading collection: connection(localhost:37017[-5]) socket was unexpectedly closed: EOF
    expect: nothing
