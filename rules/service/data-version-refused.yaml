format: 1
id: service/data-version-refused
severity: error
alone: root-cause
lasts: while-logged
breaks: charm.workload
fatal: true
replaces: [service/version-refused]
causes: [charm/upgrade-halted]
subject: [node, product]
about: >-
  A datastore converts its files when a newer version first starts, and opens them only in that version or the next.
look_alikes: A start with the right version since.

tables:
  service.data_version_refused:
    about: A datastore refuses its files after a step `down`, a `skip` or another `major` version.
    columns: {product: text, form: [down, skip, major], stored: text, running: text}
    trouble: true
    read:
      - log:
          - 'cannot downgrade a node from version \[(?<stored>[^\]]+)\] to version \[(?<running>[^\]]+)\]'
        set: {product: OpenSearch or Elasticsearch, form: down}
      - log:
          - 'cannot upgrade a node from version \[(?<stored>[^\]]+)\] directly to version \[(?<running>[^\]]+)\]'
        set: {product: OpenSearch or Elasticsearch, form: skip}
      - log:
          - 'Invalid MySQL server downgrade: Cannot downgrade from (?<stored>\d+) to (?<running>\d+)'
          - 'Cannot boot server version (?<running>\d+) on data directory built by version (?<stored>\d+)'
        set: {product: MySQL, form: down}
      - log:
          - 'Invalid MySQL server upgrade: Cannot upgrade from (?<stored>\d+) to (?<running>\d+)'
        set: {product: MySQL, form: skip}
      - log:
          - 'UPGRADE PROBLEM: Found an invalid featureCompatibilityVersion'
        set: {product: MongoDB, form: major}
      - log:
          - 'data directory was initialized by PostgreSQL version (?<stored>[\d.]*\d), which is not compatible with this version (?<running>[\d.]*\d)'
        set: {product: PostgreSQL, form: major}

detect:
  - from: service.data_version_refused
    # MySQL writes 8.0.36 as 80036.
    let:
      stored: >-
        product != 'MySQL' ? stored
        : string(int(stored) / 10000) + '.' + string(int(stored) / 100 % 100) + '.' + string(int(stored) % 100)
      running: >-
        product != 'MySQL' ? running
        : string(int(running) / 10000) + '.' + string(int(running) / 100 % 100) + '.' + string(int(running) % 100)

title: '{{ product }}{% if running %} {{ running }}{% endif %} on {{ node }} cannot open data of {% if stored %}version {{ stored }}{% else %}another major version{% endif %}'
explanation: >-
  {% if form == 'down' %}The newer version has already converted the files, so a rollback of the package, image or charm does not
  bring the old one back.{% elif form == 'skip' %}The upgrade skipped a release that the files must pass through.{% else %}The
  program's major version changed, but its files were not prepared for that.{% endif %} The data is not damaged.
remedy: |
  1. Run {% if stored %}version {{ stored }}{% else %}the version that last ran{% endif %} again. With a charm, refresh to the revision that had it, and on Kubernetes give its image with `--resource` too.
  2. {% if form == 'down' %}To stay on the older version, restore a backup from before the upgrade into a new cluster.{% elif product == 'PostgreSQL' %}Move to the other version with `pg_upgrade`, or with a dump into a new cluster.{% elif product == 'MongoDB' %}Change one major version at a time, and run `setFeatureCompatibilityVersion` at each.{% else %}Upgrade through each major release in between.{% endif %}

tests:
  - name: a rollback
    input: |
      [2025-04-02T10:00:00,000][ERROR][o.o.b.OpenSearchUncaughtExceptionHandler] [search-0] uncaught exception in thread [main]
      org.opensearch.bootstrap.StartupException: java.lang.IllegalStateException: cannot downgrade a node from version [2.18.0] to version [2.17.0]
    expect: root-cause
    says: ['Run version 2.18.0']
  - name: a new major version
    input: |
      2025-04-02 10:00:00 UTC [811]: FATAL:  database files are incompatible with server
      2025-04-02 10:00:00 UTC [811]: DETAIL:  The data directory was initialized by PostgreSQL version 14, which is not compatible with this version 16.4.
    expect: root-cause
    says: ['pg_upgrade']
  - name: an upgrade that works
    input: |
      2025-04-02T10:00:00.000000Z 4 [System] [MY-013381] [Server] Server upgrade from '80036' to '80039' completed.
    expect: nothing
  - name: MySQL's numbers
    input: |
      2025-04-02T10:00:00.000000Z 1 [ERROR] [MY-014061] [InnoDB] Invalid MySQL server downgrade: Cannot downgrade from 80405 to 80036.
    expect: root-cause
    says: ['MySQL 8.0.36', 'Run version 8.4.5']
