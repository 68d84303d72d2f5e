format: 1
id: charm/refresh-not-prepared
severity: error
about: >-
  Charms that use the data platform's upgrade library need `pre-upgrade-check` before each refresh. Without the order that it
  stores, they take the new charm code and leave the workload as it was.
look_alikes: A recreated pod, which logs the same error at an unchanged revision; a check that was run and failed.
references:
  - https://github.com/canonical/data-platform-libs/blob/main/lib/charms/data_platform_libs/v0/upgrade.py
  - https://github.com/canonical/k8s-operator/issues/567
alone: root-cause
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}, {rule: charm/upgrade-halted, in: app}]
follows: [{rule: charm/pre-upgrade-check-failed, in: app}]
subject: [app]

patterns:
  charm_refresh_not_prepared: 'upgraded without a pre-upgrade-check'
extends:
  charm.status:
    - {log: '(?<message>{{charm_refresh_not_prepared}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_refresh_not_prepared}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]

  - from: charm.upgrade_step
    where: it.step == 'no-stack'
    per: [node, unit]
    with:
      own: charm_unit_downloads
      asked: {from: juju.charm_upgrade, in: case, where: "it.event == 'refresh' && it.app in [app, ''] && !(last.time - it.time > duration('1h')) && !(it.time > last.time)"}
      prepared: {from: charm.upgrade_step, in: case, same: [app], where: "!(it.step in ['no-stack', 'complete']) && it.time <= last.time && last.time - it.time < duration('24h')", cite: false}
      actions: charm_failed_checks
    let: {before: "own.filter(d, d.time <= last.time)"}
    when: "size(prepared) + size(actions) == 0 && (size(before) > 1 ? before[-1].revision != before[-2].revision : size(asked) > 0)"
    cleared_by:
      - {from: charm.upgrade_step, in: case, same: [app], where: "it.step in ['stored', 'complete']"}
      - {from: juju.unit, in: case, same: [unit], where: "it.workload == 'active'"}

title: '{{ app or "The application" }} was refreshed without a successful pre-upgrade-check'
explanation: >-
  The action `pre-upgrade-check` stores the order in which units upgrade, and the charm found none. Juju has replaced the charm's
  code, but the charm has not upgraded its workload, and running the action now does not start the upgrade.
remedy: |
  1. Run `juju run {{ app }}/leader pre-upgrade-check`, which prepares the way back if the upgrade is marked as failed. Juju 2.9 has `run-action --wait` in place of `run`.
  2. Return to the earlier revision and wait until all units are active: `juju refresh {{ app }} --revision <previous>`. On Kubernetes, give the previous image with `--resource` too.
  3. Run `pre-upgrade-check` again, and refresh only when it passes.
confirm: juju operations --actions pre-upgrade-check
collect:
  - command: juju operations --actions pre-upgrade-check
    reason: Shows whether the action was run before the refresh, and whether it passed. Juju 2.9 has `juju show-action-status --name pre-upgrade-check`.

tests:
  - name: the k8s charm says so
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      k8s/0*  blocked   idle   0        192.0.2.20             Unit was upgraded without a pre-upgrade-check
    expect: root-cause
    state: ongoing
    explains: [juju/unit-blocked, charm/upgrade-halted]
    says: [k8s/leader pre-upgrade-check]
  - name: another revision, and no stored order
    input: |
      unit-db-2: 09:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-12 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: root-cause
    explains: [charm/upgrade-halted]
  - name: after the refresh command
    input: |
      $ juju refresh db
      Added charm-hub charm "example-k8s", revision 12 in channel 3/stable, to the model
      $ juju debug-log
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: root-cause
  - name: the pod was only recreated
    input: |
      unit-db-2: 09:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: nothing
  - name: the check was run and failed
    input: |
      unit-db-0: 09:50:00 INFO unit.db/0.juju-log Running pre-upgrade-check...
      unit-db-2: 09:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-12 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: nothing
