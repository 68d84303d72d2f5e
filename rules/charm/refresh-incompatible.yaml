format: 1
id: charm/refresh-incompatible
severity: error
about: >-
  A charm compares the versions before and after a refresh, and does not touch its workload on a downgrade, a change of track or a
  step that was never tested.
look_alikes: A refresh that was rolled back since.
references:
  - https://github.com/canonical/charm-refresh/blob/main/charm_refresh/_main.py
alone: root-cause
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}, {rule: charm/upgrade-halted, in: app}]
subject: [app]

patterns:
  charm_refresh_incompatible: "\
    (Refresh|Upgrade) incompatible|\
    (upgradable|upgrade_supported|can be upgraded).{0,80}VersionError|VersionError: .{0,80}(upgrad|incompatib)"
extends:
  charm.status:
    - {log: '(?<message>{{charm_refresh_incompatible}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_refresh_incompatible}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]

title: The charm of {{ app or "the application" }} refuses this refresh as incompatible
explanation: >-
  It says: "{{ message }}". The target revision or its workload version is not a supported step from the one that was installed: a
  downgrade, another track, or too many releases at once. Juju has already replaced the charm's code and does not know of such
  limits, but the workload has not been upgraded.
remedy: |
  1. Roll back with the command in the status or in `juju debug-log`, in the form `juju refresh {{ app }} --revision <previous>`. On Kubernetes, give the previous image with `--resource` too.
  2. Refresh through each release in between, as the charm's release notes list them. For another major version, deploy a new application and restore a backup into it.
  3. Do not force the refresh on data that you need.
confirm: juju status {{ app }}
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ app }}
    reason: What the charm logged when it set this status.

tests:
  - name: on machines
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/2    blocked   idle   0        192.0.2.20             Refresh incompatible. Rollback with `juju refresh --revision 41`
    expect: root-cause
    state: ongoing
    explains: [juju/unit-blocked, charm/upgrade-halted]
    says: ['--revision 41']
  - name: in the log
    input: |
      unit-db-2: 10:00:00 INFO unit.db/2.juju-log Refresh incompatible because new version of Example (16.1) and/or charm (16/1.2.0) is not compatible with previous version
    expect: root-cause
  - name: rolled back
    input: |
      $ juju show-status-log db/2
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  Upgrade incompatible. Rollback to previous revision with `juju refresh`
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
  - name: the database's own refusal
    input: |
      2025-04-02T10:00:00.000000Z 1 [ERROR] [MY-014060] [Server] Invalid MySQL server upgrade: Cannot upgrade from 80036 to 90001.
    expect: nothing
