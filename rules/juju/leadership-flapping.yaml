format: 1
id: juju/leadership-flapping
severity: warning
alone: symptom
lasts: while-logged
breaks: juju.leadership
causes: [{rule: juju/leadership-write-failed, in: app}]
about: A leader keeps its lease by renewing it with the controller. When renewals keep coming late, leadership keeps moving.
look_alikes: One change after a restart or a removal; a rolling restart; the same unit promoted again after it reconnects.
references: ['https://github.com/juju/juju/blob/juju-2.9.31/worker/leadership/tracker.go']
subject: [app]

lookups:
  juju.restarts_meanwhile:
    from: juju.agent_event
    in: case
    where: (it.app == app || it.app == '') && it.time > first.time + duration('5s') && it.time < last.time + duration('15m')
    cite: false

# Each detector keeps the promotions that another unit overturned, and wants at least two units overturned.
detect:
  - from: juju.leadership
    where: it.event == 'promoted'
    then:
      - {as: successor, from: juju.leadership, in: app, same: [app], where: "it.event == 'promoted' && it.unit != unit", within: 15m}
    per: [model, app]
    count: {at_least: 2, within: 30m}
    with: {restarts: juju.restarts_meanwhile}
    let: {leaders: distinct(units + successor.unit)}
    when: size(units) >= 2 && size(restarts) < count
    harm: excerpt

  - from: juju.hook
    where: it.hook == 'leader-elected' && it.outcome != 'failed'
    then:
      - {as: successor, from: juju.hook, in: app, same: [app], where: "it.hook == 'leader-elected' && it.unit != unit", within: 15m}
    per: [model, app]
    count: {at_least: 2, within: 30m}
    with: {restarts: juju.restarts_meanwhile}
    let: {leaders: distinct(units + successor.unit)}
    when: size(units) >= 2 && size(restarts) < count
    harm: excerpt

title: Leadership of {{ app }} keeps moving between {{ leaders }}
explanation: >-
  {{ leaders }} took the leadership of {{ app }} from one another within minutes. A leader loses its lease when it cannot
  renew it with the controller in time. Charms that set things up on the leader can then do so twice, or half-way.
remedy: |
  1. Look for lost connections at those times: `juju debug-log --replay --no-tail --level WARNING`.
  2. Check the controller's load and disk, since it stores the leases: `juju status -m controller`.
  3. Do not scale or refresh {{ app }} until leadership holds still.
confirm: juju debug-log --replay --no-tail --include-module juju.worker.leadership
collect:
  - command: juju debug-log -m controller --replay --no-tail --date --utc
    reason: The controller's log shows whether leases expired because it was slow or because agents were cut off.

tests:
  - name: promotions back and forth
    input: |
      machine-0: 10:00:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      machine-1: 10:02:00 INFO juju.worker.leadership db/1 promoted to leadership of db
      machine-0: 10:04:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      machine-2: 10:06:00 INFO juju.worker.leadership db/2 promoted to leadership of db
    expect: symptom
    state: ongoing
    says: [db/0, db/2]
  - name: only the hooks
    input: |
      unit-db-0: 10:00:00 INFO juju.worker.uniter.operation ran "leader-elected" hook (via hook dispatching script: dispatch)
      unit-db-1: 10:02:00 INFO juju.worker.uniter.operation ran "leader-elected" hook (via hook dispatching script: dispatch)
      unit-db-0: 10:04:00 INFO juju.worker.uniter.operation ran "leader-elected" hook (via hook dispatching script: dispatch)
    expect: symptom
  - name: reconnects and one change
    input: |
      machine-0: 10:00:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      machine-0: 10:02:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      machine-1: 10:04:00 INFO juju.worker.leadership db/1 promoted to leadership of db
    expect: nothing
  - name: a rolling restart
    input: |
      unit-db-2: 10:00:00 INFO juju.worker.leadership db/2 promoted to leadership of db
      unit-db-2: 10:01:00 INFO juju.worker.caasunitterminationworker terminating due to SIGTERM
      unit-db-1: 10:02:00 INFO juju.worker.leadership db/1 promoted to leadership of db
      unit-db-1: 10:03:00 INFO juju.worker.caasunitterminationworker terminating due to SIGTERM
      unit-db-0: 10:04:00 INFO juju.worker.leadership db/0 promoted to leadership of db
    expect: nothing
  - name: the leader keeps losing its connection
    input: |
      unit-db-0: 2025-04-01 10:00:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      unit-db-0: 2025-04-01 10:00:30 ERROR juju.worker.dependency "api-caller" manifold worker returned unexpected error: api connection broken unexpectedly
      unit-db-1: 2025-04-01 10:02:00 INFO juju.worker.leadership db/1 promoted to leadership of db
      unit-db-0: 2025-04-01 10:02:30 ERROR juju.worker.dependency "api-caller" manifold worker returned unexpected error: api connection broken unexpectedly
      unit-db-0: 2025-04-01 10:04:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      unit-db-0: 2025-04-01 10:04:30 ERROR juju.worker.dependency "api-caller" manifold worker returned unexpected error: api connection broken unexpectedly
      unit-db-2: 2025-04-01 10:06:00 INFO juju.worker.leadership db/2 promoted to leadership of db
    expect: symptom
    explained_by: [juju/controller-connection-lost]
  - name: the controller has lost its database
    input: |
      controller-0: 2025-04-01 09:59:30 ERROR juju.worker.dependency "state" manifold worker returned unexpected error: cannot connect to mongodb: no reachable servers
      unit-db-0: 2025-04-01 10:00:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      controller-0: 2025-04-01 10:01:30 ERROR juju.worker.dependency "state" manifold worker returned unexpected error: cannot connect to mongodb: no reachable servers
      unit-db-1: 2025-04-01 10:02:00 INFO juju.worker.leadership db/1 promoted to leadership of db
      unit-db-0: 2025-04-01 10:04:00 INFO juju.worker.leadership db/0 promoted to leadership of db
      controller-0: 2025-04-01 10:05:30 ERROR juju.worker.dependency "state" manifold worker returned unexpected error: cannot connect to mongodb: no reachable servers
      unit-db-2: 2025-04-01 10:06:00 INFO juju.worker.leadership db/2 promoted to leadership of db
    expect: symptom
    explained_by: [juju/database-unreachable]
