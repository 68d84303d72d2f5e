format: 1
id: charm/upgrade-halted
severity: error
alone: symptom
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}]
about: A refresh began, but the workload's upgrade stopped, which can leave units on different versions.
look_alikes: >-
  The planned pause before `resume-upgrade`. A recreated pod logs the same "Cluster upgrade failed" error although the
  revision is unchanged.
references: ['https://github.com/canonical/data-platform-libs/pull/106', 'https://github.com/canonical/k8s-operator/issues/567']
subject: [app]

tables:
  charm.revision_seen:
    about: The last time that a unit of an application got each revision of its charm.
    columns: {revision: int}
    latest: [app, revision]
    timeline: false
    read:
      - {from: juju.charm_upgrade}

detect:
  - from: charm.upgrade_step
    where: it.step in ['no-stack', 'failed']
    per: [node, unit]
    with:
      code: {from: charm.revision_seen, in: case, same: [app], cite: false}
      asked: {from: juju.charm_upgrade, in: case, same: [app], where: "it.event == 'refresh'", cite: false}
      asked_somewhere: {from: juju.charm_upgrade, in: case, where: "it.event == 'refresh' && it.app == ''", cite: false}
      own: charm_unit_downloads
      listed: {from: juju.app, in: case, history: true, same: {name: app}, cite: false}
      status: charm_app_units
      inactive: &inactive {from: juju.unit, in: case, same: [app], where: "it.workload != 'active'", cite: false}
      upgrading: {from: juju.unit, in: case, same: [app], where: "it.upgrading_from != ''", cite: false}
      completed: {from: charm.upgrade_step, in: case, same: [app], where: "it.step == 'complete' && it.time != null", cite: false}
      earlier:
        from: charm.upgrade_step
        in: case
        same: [app]
        where: it.time <= last.time && it.step in ['check', 'vm-stack', 'k8s-stack', 'not-ready', 'stored', 'complete']
        cite: false
      actions: charm_failed_checks
    let:
      revision: first_of(own[-1].revision, listed[-1].revision)
      lagging: upgrading.exists(u, size(listed) == 0 || int(u.upgrading_from.extract(r'-(\d+)$')) != listed[-1].revision)
      unprepared: "size(earlier) > 0 ? !(earlier[-1].step in ['stored', 'complete']) : size(actions) > 0"
      changed: >-
        size(own) > 1 ? own[-1].revision != own[-2].revision
        : size(distinct(code.revision + listed.revision)) > 1
        || size(asked) + size(asked_somewhere) > 0 || lagging
      green: size(status) > 0 && size(inactive) == 0 && !lagging
    when: >-
      !(completed[-1].time >= last.time)
      && (unprepared || (!green && (last.step == 'failed' || (changed && earlier[-1].step != 'complete'))))

  - from: juju.unit
    where: >-
      it.workload == 'blocked' && it.message.matches(
      r'(?i)(upgrade|refresh) (failed|incompatible)|ready to rollback|upgraded without a pre-upgrade-check|unhealthy after (upgrade|refresh)|rollback with')
    per: [node, unit]

  # Some units still run the old charm, and one that has the new charm is stuck.
  - from: juju.unit
    per: [model, app]
    with:
      target: charm_app_target
    let:
      # Juju 2.9.31 gives every subordinate an `upgrading-from`, even on the application's own revision.
      behind: rows.filter(u, u.upgrading_from != '' && (size(target) == 0 || int(u.upgrading_from.extract(r'-(\d+)$')) != target[-1].revision))
      old: behind.unit
      stuck: rows.filter(u, !(u.unit in old) && u.workload in ['blocked', 'error'] && !u.message.matches(r'resume-(upgrade|refresh)'))
      message: stuck[0].message
    when: size(stuck) > 0 && size(behind) > 0

  - from: charm.upgrade_step
    where: it.step == 'no-stack'
    per: [node, unit]
    with:
      own: {from: juju.charm_upgrade, in: case, same: [unit], where: "it.event == 'download'", cite: false}
      status: charm_app_units
      inactive: *inactive
    when: size(own) < 2 && (size(status) == 0 || size(inactive) > 0)
    undecided: true

title: The refresh of {{ app or node }}{% if revision %} to revision {{ revision }}{% endif %} stopped before it was complete
explanation: >-
  The upgrade did not finish on {{ units or nodes }}{% if message %} ("{{ message }}"){% elif step == 'no-stack' %}, which found no stored upgrade order{% endif %}.
  `juju status` shows the new revision for the application even where units still run the old one.
remedy: |
  1. Read the charm's rollback guide, since a workload may not accept a downgrade.
  2. If the charm has the action, prepare the way back: `juju run {{ app }}/leader pre-upgrade-check`. Juju 2.9 has `run-action --wait` in place of `run`.
  3. Roll back: `juju refresh {{ app }} --revision <previous>`. On Kubernetes, give the previous image with `--resource` too.
  4. When all units are active, run the check again (`pre-refresh-check` in newer charms), and refresh only if it passes.
confirm: juju status {{ app }} --format yaml
collect:
  - command: juju status {{ app }} --format yaml
    reason: Its `upgrading-from` fields show which units run which revision, and so tell a refresh from a recreated pod.
  - command: juju operations --actions pre-upgrade-check
    reason: Shows whether the refresh was prepared, and whether that succeeded. Juju 2.9 has `juju show-action-status --name pre-upgrade-check`.

tests:
  - name: refreshed without the check
    input: |
      unit-db-2: 09:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-12 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: symptom
    says: [db/2, revision 12]
    state: ongoing
    explained_by: [charm/refresh-not-prepared]
  - name: status says so
    input: |
      Unit  Workload  Agent  Address     Ports  Message
      db/2  blocked   idle   192.0.2.22         upgrade failed. Check logs for rollback instruction
    expect: symptom
  - name: the unit with the new charm is stuck
    input: |
      applications:
        db:
          units:
            db/0:
              workload-status: {current: active}
              upgrading-from: ch:amd64/example-k8s-10
            db/1:
              workload-status: {current: blocked, message: service is not serving}
    expect: symptom
    says: [service is not serving]
  - name: the pod was only recreated
    input: |
      unit-db-2: 09:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: nothing
  - name: one download does not tell
    input: |
      unit-db-2: 10:00:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/example-k8s-10 from API server
      unit-db-2: 10:00:06 ERROR unit.db/2.juju-log Cluster upgrade failed, ensure pre-upgrade checks are ran first.
    expect: undecided
  - name: the planned pause
    input: |
      unit-db-0: 10:00:00 INFO unit.db/0.juju-log Setting upgrade-stack to relation data...
      unit-db-2: 10:02:00 INFO unit.db/2.juju-log db/2 unit upgraded. Evaluate and run `resume-upgrade` action to continue upgrade
    expect: nothing
  - name: subordinates that are said to upgrade from their own revision
    input: |
      model:
        name: shop
        controller: main
        version: 2.9.31
      applications:
        web:
          charm: cs:web-7
          charm-rev: 7
          application-status:
            current: active
          units:
            web/0:
              machine: "0"
              workload-status:
                current: active
              juju-status:
                current: idle
              subordinates:
                probe/3:
                  workload-status:
                    current: blocked
                    message: 'no target set'
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-21
            web/1:
              machine: "1"
              workload-status:
                current: active
              juju-status:
                current: idle
              subordinates:
                probe/4:
                  workload-status:
                    current: active
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-21
        probe:
          charm: cs:probe-21
          charm-rev: 21
          application-status:
            current: blocked
    expect: nothing
  - name: one subordinate has the new revision and is stuck
    input: |
      model:
        name: shop
        controller: main
        version: 2.9.31
      applications:
        web:
          charm: cs:web-7
          charm-rev: 7
          application-status:
            current: active
          units:
            web/0:
              machine: "0"
              workload-status:
                current: active
              juju-status:
                current: idle
              subordinates:
                probe/3:
                  workload-status:
                    current: blocked
                    message: 'no target set'
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-21
            web/1:
              machine: "1"
              workload-status:
                current: active
              juju-status:
                current: idle
              subordinates:
                probe/4:
                  workload-status:
                    current: active
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-20
        probe:
          charm: cs:probe-21
          charm-rev: 21
          application-status:
            current: blocked
    expect: symptom
    says: [no target set]
