format: 1
id: charm/uncaught-exception
severity: error
alone: root-cause
about: Charm code raised an exception that nothing caught, so the hook failed. Narrower rules replace this one for the exceptions that they explain.
look_alikes: A traceback that the charm logs and survives; a hook that passes on retry; a hook tool that failed because the agent lost its controller.
references: ['https://github.com/canonical/operator/blob/main/ops/log.py']
causes: [juju/hook-failed]
subject: [app, exception]
fingerprint: [exception, place]

tables:
  python.exception_line:
    about: A line in the form that ends a Python traceback.
    columns: {exception: text, message: text}
    detail: [message]
    timeline: false
    read:
      - log: &last_line '^([a-z][a-z\d-]* )?(?<exception>([a-z_]\w*\.)*[A-Z]\w+(Error|Exception)): (?<message>.{1,200})'
      - output: *last_line

detect:
  - from: charm.exception
    where: it.uncaught
    per: [node, unit]
    with: &lookups
      failed: {from: juju.hook_failure, in: case, where: "it.unit == unit || unit == '' || (it.unit == '' && it.file == last.file)"}
      passed:
        from: juju.hook_passed
        where: "it.seen == 'log' && (it.file == last.file ? it.unit in [unit, ''] && it.line > last.line : it.unit == unit && it.time > last.time)"
        cite: false
      # These fail a hook tool through no fault of the charm's code.
      refused: {from: juju.leader_write_error, where: it.unit == unit, cite: false}
      cut_off: {from: juju.disconnect, where: "it.time > last.time - duration('1m') && it.time < last.time + duration('1m')", cite: false}
    let: &values
      exception: last.exception
      message: last.message
      place: first_of(last.own_frame, last.frame)
      innermost: last.frame
      hook: first_of(failed.filter(f, f.seen == 'log')[-1].hook, failed[-1].hook, '')
      who: first_of(unit, most(failed.unit), node)
      outside: >-
        message.contains('connection is shut down') || (size(refused) + size(cut_off) > 0
        && (exception.endsWith('ModelError') || message.matches(r'leader-set|relation-[gs]et|/var/lib/juju/tools/')))
    when: size(passed) == 0 && !outside
    confidence: certain
    cleared_by: &green [{from: juju.hook_passed, where: "it.unit == unit && it.seen == 'status'"}]
    quiet: 1h
    brief: 0s

  # A traceback on the hook's standard error, from before the framework could log it.
  - from: charm.exception
    where: "!it.uncaught && it.program != 'juju-log' && it.pod == '' || it.program.matches(r'^(install|start|stop|upgrade-charm|config-changed|update-status)$|-relation-|-pebble-ready$')"
    per: [node, unit]
    with: *lookups
    let: *values
    when: >-
      size(passed) == 0 && !outside
      && failed.exists(f, f.time == null || last.time == null || (f.time >= last.time && f.time - last.time < duration('30s')))
    cleared_by: *green
    quiet: 1h
    brief: 0s

  # The traceback was cut short when it was pasted, but its last line stands right above the hook's failure.
  - from: juju.hook
    where: it.outcome == 'failed'
    per: [node, unit]
    with:
      ending: {from: python.exception_line, in: case, same: {file: last.file}, where: "it.line < last.line && last.line - it.line <= 2 && it.unit in [unit, '']"}
      whole: {from: charm.exception, in: case, same: {file: last.file}, where: "it.line < last.line && last.line - it.line <= 2", cite: false}
      passed:
        from: juju.hook_passed
        where: "it.seen == 'log' && (it.file == last.file ? it.unit in [unit, ''] && it.line > last.line : it.unit == unit && it.time > last.time)"
        cite: false
    let:
      exception: ending[-1].exception
      message: first_of(ending[-1].message, '')
      hook: last.hook
      who: first_of(unit, node)
    when: >-
      size(ending) > 0 && size(whole) + size(passed) == 0
      && !message.matches(r'connection is shut down|leader|relation-[gs]et|/var/lib/juju/tools/')
    cleared_by: *green
    quiet: 1h
    brief: 0s

title: '{{ units or who }} fails{% if hook %} its {{ hook }} hook{% endif %} with {{ exception }}'
explanation: |
  The charm code of {{ units or who }} raised {{ exception }}{% if message %}: {{ message }}{% endif %}
  {% if place %}It came from {{ place }}{% if innermost != place %}, by way of {{ innermost }}{% endif %}. {% endif %}Nothing caught it, and the hook has not passed since.
remedy: |
  1. If the message points at configuration or at a service that the charm calls, fix that.
  2. Otherwise report it to the charm's authors with the whole traceback, and refresh to a revision with a fix: `juju refresh {{ app }} --force-units`.
  3. Retry the hook: `juju resolved {{ unit }}`.
confirm: juju debug-log --replay --no-tail --level WARNING --include {{ unit }}
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: Shows whether the hook fails the same way at each retry.

tests:
  - name: the framework logs it
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log db:3: Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 40, in _on_db_changed
          port = data["port"]
      KeyError: 'port'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "db-relation-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [web/0, KeyError, db-relation-changed, charm.py]
  - name: on the hook's standard error
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install Traceback (most recent call last):
      unit-web-0: 10:00:00 WARNING unit.web/0.install   File "./src/charm.py", line 9, in <module>
      unit-web-0: 10:00:00 WARNING unit.web/0.install     LIMIT = int("")
      unit-web-0: 10:00:00 WARNING unit.web/0.install ValueError: invalid literal for int() with base 10: ''
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [ValueError]
  - name: passes on retry
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 40, in _on_start
      TimeoutError: timed out
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
      unit-web-0: 10:00:09 INFO juju.worker.uniter.operation ran "start" hook (via hook dispatching script: dispatch)
    expect: nothing
  - name: logged and survived
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Could not read the version
      Traceback (most recent call last):
        File "./src/charm.py", line 40, in _version
      TimeoutError: timed out
    expect: nothing
  - name: the agent lost its controller during the hook
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 40, in _on_start
      ops.model.ModelError: ERROR connection is shut down
    expect: nothing
  - name: a traceback that was cut short
    input: |
      unit-db-1: 10:00:01 ERROR unit.db/1.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
      [...]
      KeyError: 'private-key'
      unit-db-1: 10:00:01 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [db/1, KeyError, private-key, start]
  - name: standard error in the charm container's log
    input: |
      2025-04-02T10:00:01.001Z [container-agent] 2025-04-02 10:00:01 WARNING install TypeError: 'type' object is not subscriptable
      2025-04-02T10:00:01.301Z [container-agent] 2025-04-02 10:00:01 ERROR juju.worker.uniter.operation runhook.go:180 hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [TypeError]
  - name: another unit's exception above a failure
    input: |
      unit-web-0: 10:00:01 WARNING unit.web/0.juju-log TimeoutError: no answer yet
      unit-db-1: 10:00:01 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
