format: 1
id: charm/restore-target-not-reached
severity: error
about: >-
  A point-in-time restore replays archived WAL until it meets a transaction later than the target. PostgreSQL stops if there is none.
look_alikes: A later restore that succeeded.
references:
  - https://github.com/canonical/postgresql-operator/blob/main/src/charm.py
alone: root-cause
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}]
subject: [app]

patterns:
  charm_restore_target_not_reached: 'cannot restore PITR|failed to reach point-in-time-recovery target|recovery ended before configured recovery target was reached'
extends:
  charm.status:
    - {log: '(?<message>{{charm_restore_target_not_reached}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_restore_target_not_reached}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]

title: The restore of {{ app or "PostgreSQL" }} asks for a time that its archive does not reach
explanation: >-
  PostgreSQL ends a restore only at a transaction after the target, and met none. The time is later than the last archived write,
  is in another time zone or on another timeline, or the archive has a gap. The charm says the same of a time that PostgreSQL cannot parse.
remedy: |
  1. Read the time of the last completed transaction, which PostgreSQL and the charm log with the failure.
  2. Restore again to a time before it, or to the end of the archive: `juju run {{ app }}/leader restore restore-to-time=latest`.

tests:
  - name: in status
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             cannot restore PITR, juju debug-log for details
    expect: root-cause
    explains: [juju/unit-blocked]
  - name: in the log
    input: |
      2025-04-02 10:00:00 UTC [811]: FATAL:  recovery ended before configured recovery target was reached
    expect: root-cause
  - name: restored again
    input: |
      $ juju show-status-log db/0
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  cannot restore PITR, juju debug-log for details
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
