format: 1
id: charm/python-module-missing
severity: error
alone: root-cause
lasts: while-logged
breaks: charm.code
about: >-
  The charm imports a module that neither its own virtual environment nor the machine provides. It was packed without the
  dependency, or its environment was built for another Python, as after a series upgrade.
look_alikes: The same error from `meter-status-changed` before the charm is unpacked; an optional import that the charm survives.
failing: unit
gives_way: 1
follows: [{rule: charm/python-mismatch}, {rule: charm/wheelhouse-install-failed}, {rule: charm/apt-failed}]
subject: [app, module]
fingerprint: [module]

tables:
  python.import_error:
    about: Python could not find a module, or a shared library that a module needs.
    columns: {module: text}
    read:
      - log:
          - '(ModuleNotFoundError|ImportError): No module named [''"]?(?<module>[\w.]*\w)'
          - 'ImportError: (?<module>[\w.+-]+): cannot open shared object file'
          - 'PackageNotFoundError: (No package metadata was found for )?(?<module>[\w.-]*\w)'
          - 'DistributionNotFound: The ''(?<module>[\w.-]*\w)'

detect:
  - from: python.import_error
    per: [node, unit]
    with:
      proof: charm_hook_ended
      other: charm_other_exception
      failed: charm_failed_hook
      raised: {from: charm.exception, where: "it.unit == unit && it.uncaught && it.time == last.time", cite: false}
      quoting: charm_quoting_error
    let:
      module: last.module
      hook: first_of(failed.filter(f, f.seen == 'log')[-1].hook, failed[-1].hook, '')
      who: "unit == '' && size(failed.unit) == 1 ? most(failed.unit) : unit"
    # A charm that logs the error itself has caught it.
    when: size(proof) > 0 && size(other) + size(quoting) == 0 && (last.program != 'juju-log' || size(raised) > 0)
    confidence: certain
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: The charm of {{ units or who or "a unit" }} cannot import {{ module }}
explanation: >-
  Python finds no {{ module }} in the charm's virtual environment or on the system of {{ units or who or "a unit" }},
  so {% if hook %}the {{ hook }} hook{% else %}the hook{% endif %} fails, and retries will not help. Either the charm was packed without this
  dependency, or its packages were installed for another Python version than the unit has, as after a series upgrade.
remedy: |
  1. Refresh to a revision that ships {{ module }} and is built for this base: `juju refresh {{ app }} --force-units`. For your own charm, add it to the requirements and pack again.
  2. Until then, install the package that provides {{ module }} on the unit. After a series upgrade, make a reactive charm reinstall its wheelhouse instead: remove `wheelhouse/.bootstrapped` from the charm's directory.
  3. Retry the hook: `juju resolved {{ unit }}`.
confirm: juju debug-log --replay --no-tail --level WARNING --include {{ unit }}
collect:
  - command: juju status {{ app }} --format yaml
    reason: Shows the charm's revision and the base that it runs on.

tests:
  - name: at import time
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install Traceback (most recent call last):
      unit-web-0: 10:00:00 WARNING unit.web/0.install   File "./src/charm.py", line 9, in <module>
      unit-web-0: 10:00:00 WARNING unit.web/0.install ModuleNotFoundError: No module named 'yaml'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: [web/0, yaml]
  - name: inside a handler
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Hook error:
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/reactive/web.py", line 9, in configure
      ImportError: No module named netifaces
    expect: root-cause
    says: [netifaces]
  - name: a shared library
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install ImportError: libpq.so.5: cannot open shared object file: No such file or directory
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: [libpq.so.5]
  - name: before the charm is unpacked
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.meter-status-changed ModuleNotFoundError: No module named 'ops'
    expect: nothing
  - name: installed by the same hook
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install ModuleNotFoundError: No module named 'yaml'
      unit-web-0: 10:00:30 INFO juju.worker.uniter.operation ran "install" hook (via hook dispatching script: dispatch)
    expect: nothing
  - name: not a charm
    input: |
      Apr 01 10:00:00 node-a backup.py[700]: ModuleNotFoundError: No module named 'boto3'
    expect: nothing
  - name: the workload's import fails
    input: |
      unit-web-0: 10:00:01 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 70, in _on_ready
      ops.pebble.ChangeError: cannot perform the following tasks:
      2025-04-02T10:00:00Z INFO Most recent service output:
          ModuleNotFoundError: No module named 'flask'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "web-pebble-ready" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: a bare traceback that ends in a missing module
    input: |
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/./src/charm.py", line 9, in <module>
          import yaml
      ModuleNotFoundError: No module named 'yaml'
    expect: root-cause
