format: 1
id: charm/uncaught-exception
severity: error
alone: root-cause
lasts: while-logged
breaks: charm.code
failing: unit
gives_way: 4
# An exception that is no mistake in the code reports the failure of something that the charm called.
follows:
  - {component: host, when: '!effect.bug'}
  - {component: k8s.workload, when: '!effect.bug'}
  - {component: charm.code, when: '!effect.bug && cause.rule != effect.rule'}
  - {component: charm.workload, when: '!effect.bug'}
about: >-
  An exception that nothing caught ended a hook. Python's own errors, such as KeyError, are a mistake in the charm. Any other
  reports that something else failed, and gives way to a rule that knows what.
look_alikes: A traceback that the charm logs and survives; a hook that passes on retry; a hook tool that failed because the agent lost its controller.
references: ['https://github.com/canonical/operator/blob/main/ops/log.py']
subject: [app, exception]
fingerprint: [exception, place]

patterns:
  charm_hook_tool_error: '^\S*(Model|RelationData\w*)Error: |leader-set|relation-[gs]et|/var/lib/juju/tools/'
detect:
  - from: charm.exception
    where: it.uncaught
    per: [node, unit]
    with: &logged
      failed: charm_failed_hook
      refused: &refused
        from: juju.leader_write_error
        cite: false
        where: >-
          (last.exception + ': ' + last.message).matches(r'{{charm_hook_tool_error}}')
          && it.unit == unit && it.file == last.file && !(last.time - it.time > duration('1m'))
      cut_off: &cut_off
        from: juju.disconnect
        cite: false
        where: >-
          (last.exception + ': ' + last.message).matches(r'{{charm_hook_tool_error}}')
          && it.time > last.time - duration('1m') && it.time < last.time + duration('1m')
      checks: &checks {from: charm.check_exception, where: "it.file == last.file && it.line == last.line", cite: false}
    let: &values
      exception: last.exception
      message: last.message
      bug: &bug exception.matches(r'{{charm_bug}}')
      place: first_of(last.own_frame, last.frame)
      hook: &hook first_of(failed.filter(f, f.seen == 'log')[-1].hook, failed[-1].hook, '')
      who: &who "unit == '' && size(failed.unit) == 1 ? most(failed.unit) : unit"
      app: &app first_of(app, who.extract(r'^(.+)/'), '')
      # These fail a hook tool through no fault of the charm's code.
      outside: &outside message.contains('connection is shut down') || size(checks) + size(refused) + size(cut_off) > 0
    when: bug && !outside
    confidence: certain
    cleared_by: [charm_hook_passed]
    held_by: [charm_hook_waits]

  - from: charm.exception
    where: it.uncaught
    per: [node, unit]
    with: *logged
    let: *values
    when: '!bug && !outside'
    cleared_by: [charm_hook_passed]
    held_by: [charm_hook_waits]

  # On the hook's standard error, or cut short: the last line of a traceback stands right above the hook's failure.
  - from: charm.loose_exception
    per: [node, unit]
    with:
      failed:
        from: juju.hook_failure
        where: >-
          it.file == last.file && it.line > last.line && (it.unit == unit || unit == '' || it.unit == '') && (it.line - last.line <= 2
          && !(it.time - last.time > duration('30s')) || last.time == null && it.line - last.line <= 12
          || unit != '' && last.program.endsWith(it.hook) && (it.seen == 'wait' || it.time - last.time < duration('30s')))
      # The same traceback read whole, or a Pebble error that quotes the workload's own.
      whole: &whole
        from: charm.exception
        cite: false
        where: >-
          it.file == last.file && (it.line >= last.line && it.line - last.line < 150 && it.unit in [unit, '']
          || it.exception.matches(r'pebble\.(Change|Exec)Error') && it.line < last.line && last.line - it.line < 40 && unit == '')
      frames: &frames {from: charm.frame, where: "it.file == last.file && it.line < last.line && last.line - it.line <= 40 && it.unit == unit", cite: false}
      parsed: &parsed {from: python.traceback, where: "it.file == last.file && it.line == last.line", cite: false}
      refused: *refused
      cut_off: *cut_off
      checks: *checks
    let: &loose
      exception: last.exception
      message: last.message
      bug: *bug
      place: >-
        first_of(parsed[-1].own_frame, size(frames) == 0 ? '' : frames[-1].path + ':' + frames[-1].number + ' in ' + frames[-1].function, '')
      hook: *hook
      who: *who
      app: *app
      outside: *outside
    # A whole traceback that the charm logged under a heading of its own was caught.
    when: "!whole.exists(w, w.uncaught || w.program == 'juju-log' || w.line < last.line) && size(failed) > 0 && !outside"
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

  # A paste that holds a charm's traceback, or only its end, without the agent's line for the hook.
  - from: charm.loose_exception
    per: [node, unit]
    with:
      failed: charm_failed_hook
      whole: *whole
      frames: *frames
      parsed: *parsed
      code: {from: charm.code_line, where: "it.file == last.file && it.line <= last.line && last.line - it.line <= 40 && it.unit == unit", cite: false}
      gave_up: {from: charm.code_line, where: "it.gave_up && it.file == last.file && it.line < last.line && it.time == last.time", cite: false}
      logged: {from: charm.exception, in: case, where: it.uncaught, cite: false}
      later: {from: source, where: "it.file == last.file && it.unit == unit && it.time + it.span > last.time + duration('5s')", cite: false}
      refused: *refused
      cut_off: *cut_off
      checks: *checks
    let: *loose
    when: >-
      excerpt && !outside && size(logged) + size(later) == 0 && !whole.exists(w, w.line < last.line)
      && (last.program == 'juju-log' ? size(gave_up) > 0 && size(whole) == 0
      : size(code) > 0 || size(failed) > 0 && size(parsed) == 0 && last.time == null && bug && exception != 'AssertionError')
    confidence: possible
    cleared_by: [charm_hook_passed]

title: '{{ units or who or "A charm" }} fails{% if hook %} its {{ hook }} hook{% endif %} with {{ exception }}'
explanation: |
  {% if bug %}The charm's code{% else %}A call that the charm made{% endif %} raised {{ exception }}{% if place %} at {{ place }}{% endif %}{% if message %}: {{ message }}{% endif %}
  {% if exception == 'FileNotFoundError' %}The charm counts on a file or program that is not there: it was not packed or installed, the hook that makes it has not run yet, or it went with the previous pod.
  {%- elif exception == 'PermissionError' %}The charm's user, or the confinement of a snap, does not allow that. Charms on Kubernetes may run as a user other than root.
  {%- elif not bug %}This reports a failure outside the charm's own logic, which the charm does not handle. The cause lies with what it called{% if 'RetryError' in exception %}: it gave up after several tries, and the exception above this one says why{% elif 'CalledProcessError' in exception %}: the command's own output, above the traceback, says why{% endif %}.
  {%- elif "'NoneType'" in message %}This is a bug in the charm: it uses a value that is None. ops gives None for a relation that is not there yet or is being removed, for the remote side of one, and for an option that is not set.
  {%- elif "CharmEvents' object has no" in message %}This is a bug in the charm: it observes an event that its metadata does not declare, so every hook fails. The action, relation, container or storage is missing there, or has another name.
  {%- elif 'TemplateNotFound' in exception %}This is a bug in the charm: the template was not packed, or is sought in another directory.
  {%- elif exception == 'KeyError' and 'relation' in hook %}This is a bug in the charm: it reads a key without checking that it is there. In a relation hook, the other side has usually not written it yet, or has already left.
  {%- elif exception == 'KeyError' %}This is a bug in the charm: it reads a key without checking that it is there, such as an unset option or data that a peer has not written.
  {%- elif exception == 'TypeError' and 'argument' in message %}This is a bug in the charm: the call does not fit the function, as when a library was updated and its caller was not.
  {%- else %}This is a bug in the charm, or an input that it does not check.{% endif %}
  {% if hook == 'upgrade-charm' %}upgrade-charm runs after a refresh and in each new pod, with the data that the earlier code left. Nothing else runs on the unit until it passes.{% endif %}
remedy: |
  {% if bug -%}
  1. If the message points at an option or a relation, supply it.
  2. Otherwise report it to the charm's authors with the whole traceback, and refresh to a revision with a fix{% if hook == 'upgrade-charm' %}, or back to the previous one if the charm supports a rollback{% endif %}: `juju refresh {{ app }} --revision <revision> --force-units`.
  {%- else -%}
  1. Read what the hook logged just above the traceback, and the log of the service or command that the message names.
  2. Repair that. Change the charm's revision only if the call itself is wrong.
  {%- endif %}
  3. Retry the hook: `juju resolved {{ who }}`.{% if hook == 'upgrade-charm' %} Do not add `--no-retry`: it skips the upgrade's own steps, while status shows the new revision.{% endif %}
confirm: juju debug-log --replay --no-tail --level WARNING --include {{ who }}
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ who }}
    reason: Shows whether the exception ended a hook, and whether each retry fails the same way.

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
    state: ongoing
    explains: [juju/hook-failed]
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
      2025-04-02T10:00:01.001Z [container-agent] 2025-04-02 10:00:01 WARNING install TypeError: 'int' object is not subscriptable
      2025-04-02T10:00:01.301Z [container-agent] 2025-04-02 10:00:01 ERROR juju.worker.uniter.operation runhook.go:180 hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [TypeError]
  - name: another unit's exception above a failure
    input: |
      unit-web-0: 10:00:01 WARNING unit.web/0.juju-log TimeoutError: no answer yet
      unit-db-1: 10:00:01 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: a traceback on standard error with no line for the hook
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install Traceback (most recent call last):
      unit-web-0: 10:00:00 WARNING unit.web/0.install   File "/var/lib/juju/agents/unit-web-0/charm/hooks/install", line 9, in <module>
      unit-web-0: 10:00:00 WARNING unit.web/0.install     port = conf["port"]
      unit-web-0: 10:00:00 WARNING unit.web/0.install KeyError: 'port'
    expect: root-cause
  - name: a cut traceback that ends in an exception without text
    input: |2
        File "./src/charm.py", line 44, in _on_start
          assert self.ready
      AssertionError
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a cut traceback with a library's exception
    input: |2
          subprocess.run(cmd, timeout=60)
        File "/usr/lib/python3.10/subprocess.py", line 505, in run
          stdout, stderr = process.communicate(input, timeout=timeout)
      subprocess.TimeoutExpired: Command '['systemctl', 'start', 'web']' timed out after 60 seconds
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a cut traceback with other units' lines before the failure
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.config-changed     port = int(conf["port"])
      unit-web-0: 10:00:00 WARNING unit.web/0.config-changed ValueError: invalid literal for int() with base 10: 'http'
      unit-db-0: 10:00:00 INFO unit.db/0.juju-log Reactive main running for hook update-status
      unit-db-1: 10:00:00 INFO unit.db/1.juju-log Reactive main running for hook update-status
      unit-db-0: 10:00:00 INFO juju.worker.uniter.operation ran "update-status" hook (via explicit, bespoke hook script)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via explicit, bespoke hook script) failed: exit status 1
    expect: root-cause
  - name: a cut traceback whose message spans lines
    input: |2
        File "./src/charm.py", line 44, in _on_start
          conf = Listener(**data)
      pydantic.error_wrappers.ValidationError: 1 validation error for Listener
      port
        value is not a valid integer (type=type_error.integer)

      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a bare traceback through the framework's entry point
    input: |
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 90, in <module>
          main(WebCharm)
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 44, in _on_start
          port = conf["port"]
      KeyError: 'port'
    expect: root-cause
  - name: a traceback on standard error and a later wait for resolution
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.leader-elected Traceback (most recent call last):
      unit-web-0: 10:00:00 WARNING unit.web/0.leader-elected   File "hooks/leader-elected", line 9, in <module>
      unit-web-0: 10:00:00 WARNING unit.web/0.leader-elected KeyError: 'port'
      unit-web-0: 10:03:20 INFO juju.worker.uniter awaiting error resolution for "leader-elected" hook
    expect: root-cause
  - name: a cut traceback beside a status in error
    input: |
      $ juju status
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      web/0*  error     idle   0        10.20.0.51             hook failed: "start"
      $ juju debug-log | tail -3
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 44, in _on_start
          port = conf["port"]
      KeyError: 'port'
    expect: root-cause
  - name: a helper's traceback in a hook that passes
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install Traceback (most recent call last):
      unit-web-0: 10:00:00 WARNING unit.web/0.install   File "/usr/bin/py3compile", line 9, in <module>
      unit-web-0: 10:00:00 WARNING unit.web/0.install KeyError: 'port'
      unit-web-0: 10:00:00 INFO juju.worker.uniter.operation ran "install" hook (via hook dispatching script: dispatch)
    expect: nothing
  - name: another unit's exception stands above the failure
    input: |
      unit-db-0: 10:00:00 WARNING unit.db/0.install KeyError: 'port'
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: an exception elsewhere, after a failed pre-upgrade check
    input: |
      unit-db-0: 10:00:00 INFO unit.db/0.juju-log Running pre-upgrade-check...
      unit-db-0: 10:00:00 ERROR unit.db/0.juju-log Pre-upgrade check failed and cannot safely upgrade
      unit-db-0: 10:02:00 ERROR unit.db/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 71, in _on_config_changed
          port = conf["port"]
      KeyError: 'port'
      unit-db-0: 10:02:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a paste whose outer frames were left out
    input: |
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 44, in _on_start
          port = conf["port"]
      KeyError: 'port'
    expect: root-cause
    says: [src/charm.py:44]
  - name: only a source line and the exception
    input: |2
          hookenv.open_port(int(port))
      ValueError: invalid literal for int() with base 10: 'web'
    expect: root-cause
    says: [ValueError]
  - name: the end of a traceback below the failure
    input: |
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
      ```
          self.backups.check()
      AttributeError: 'WebCharm' object has no attribute 'backups'
      ```
    expect: root-cause
    says: [web/0, '--no-retry']
  - name: in an action
    input: |
      $ juju run web/0 backup
      Action id 4 failed: exit status 1
      Uncaught KeyError in charm code: 'bucket'
    expect: root-cause
    says: [bucket]
  - name: indented
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
        Traceback (most recent call last):
          File "./src/charm.py", line 44, in _on_start
        KeyError: 'port'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [KeyError]
  - name: an exception that reports another failure
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      tenacity.RetryError: RetryError[<Future at 0x7f00 state=finished raised ClusterError>]
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [lies with what it called]
    never_says: [bug in the charm]
  - name: Pebble was away once, and the retries die of a bug
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      ops.pebble.ConnectionError: [Errno 2] No such file or directory
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
      unit-web-0: 10:00:06 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      KeyError: 'port'
      unit-web-0: 10:00:06 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [KeyError]
    state: ongoing
    explains: [juju/hook-failed]
  - name: a test driver fails beside a unit in error
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      web/0*  error     idle   0        192.0.2.20             hook failed: "start"

      Traceback (most recent call last):
        File "/home/ci/tests/test_web.py", line 9, in test_deploy
          port = conf["port"]
      KeyError: 'port'
    expect: nothing
  - name: a traceback that is no charm's
    input: |
      Traceback (most recent call last):
        File "/opt/report/run.py", line 9, in <module>
      KeyError: 'port'
    expect: nothing
