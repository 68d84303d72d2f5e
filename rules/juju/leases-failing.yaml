format: 1
id: juju/leases-failing
severity: error
breaks: juju.leadership
follows: [{component: juju.controller, in: case}, {component: dqlite, in: case}, {component: host.disk, in: case}]
count: {at_least: 5, within: 15m, lasting: 5m, pasted: 2}
subject: []
about: >-
  Leadership is a lease that the controllers store in Raft (Juju 2) or Dqlite (Juju 3), and each claim must be written in
  time.
look_alikes: A few timeouts while a controller restarts.

log: '(leadership failure|"leadership-tracker" manifold worker returned unexpected error|claim leadership|claiming lease).*(?<reason>lease operation timed out|lease manager stopped|lease operation dropped|database is locked)'

title: 'The controller does not process leadership claims: {{ reason }}'
explanation: >-
  Units renew their leadership every half minute, and the controller's lease store does not answer. Applications are left
  without a leader, and their agents restart. The store is slow, or its members have no majority.
remedy: |
  1. Check that most controllers are up, and their disk latency and load: `juju status -m controller`.
  2. Read `juju_engine_report` on a controller for its lease and database workers, then restart the controllers' agents one at a time.
collect:
  - command: juju debug-log -m controller --replay --no-tail --date --level WARNING
    reason: The controller's log says what its lease store waits for.

tests:
  - name: timeouts
    input: |
      unit-db-0: 10:00:00 ERROR juju.worker.dependency "leadership-tracker" manifold worker returned unexpected error: leadership failure: lease operation timed out
      unit-db-0: 10:02:00 ERROR juju.worker.dependency "leadership-tracker" manifold worker returned unexpected error: leadership failure: lease operation timed out
    expect: root-cause
    state: ongoing
  - name: once
    input: |
      unit-db-0: 10:00:00 ERROR juju.worker.dependency "leadership-tracker" manifold worker returned unexpected error: leadership failure: lease manager stopped
    expect: nothing
