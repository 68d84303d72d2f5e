format: 1
id: charm/refresh-held-by-error
severity: warning
about: A unit with a failed hook does not take a new charm revision unless the refresh is forced, although status shows the new revision for its application.
look_alikes: >-
  A unit that is only waiting for its turn. Juju 2.9.31 compares a subordinate's charm with its principal's, and so gives every
  subordinate an `upgrading-from` that names the revision it should have.
references: ['https://github.com/juju/juju/issues/20173']
alone: note
lasts: until-cleared
health: unit
subject: [app]

detect:
  - from: juju.unit
    where: it.upgrading_from != '' && it.message.contains('hook failed')
    per: [node, unit]
    with:
      target: charm_app_target
    when: int(upgrading_from.extract(r'-(\d+)$')) != target[-1].revision || size(target) == 0

title: '{{ units }} still {{ "run" if units | length > 1 else "runs" }} the old charm, because a failed hook holds back the refresh'
explanation: >-
  {{ unit }} is still on {{ upgrading_from }}. Juju retries the failed hook with that code, so a fix in the new revision never
  reaches it.
remedy: |
  1. Repair what fails the hook and run `juju resolved {{ unit }}`; the unit then takes the new revision.
  2. If only the new code can pass the hook, refresh with `juju refresh {{ app }} --force-units`, to a revision other than the one that the application has now. A forced unit does not run upgrade-charm.
confirm: juju status {{ app }} --format yaml

tests:
  - name: in error on the old revision
    input: |
      applications:
        db:
          units:
            db/0:
              workload-status: {current: error, message: 'hook failed: "config-changed"'}
              upgrading-from: ch:amd64/example-10
    expect: note
    says: [example-10]
    state: ongoing
  - name: waiting for its turn
    input: |
      applications:
        db:
          units:
            db/0:
              workload-status: {current: active, message: 'ready'}
              upgrading-from: ch:amd64/example-10
    expect: nothing
  - name: a subordinate that is said to upgrade from its own revision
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
                    current: error
                    message: 'hook failed: "start"'
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-21
        probe:
          charm: cs:probe-21
          charm-rev: 21
          application-status:
            current: error
    expect: nothing
  - name: a subordinate on an older revision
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
                    current: error
                    message: 'hook failed: "start"'
                  juju-status:
                    current: idle
                  upgrading-from: cs:probe-20
        probe:
          charm: cs:probe-21
          charm-rev: 21
          application-status:
            current: error
    expect: note
    says: [probe/3, 'cs:probe-20']
