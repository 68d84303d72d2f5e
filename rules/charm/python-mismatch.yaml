format: 1
id: charm/python-mismatch
severity: error
about: >-
  A charm ships packages built for one base and architecture, and runs them with the unit's own Python. A refresh does not change
  the base of a machine.
look_alikes: A module that was never packed.
log:
  - '(?<reason>requires Python \S+ but the running Python is [\d.]+)'
  - '(?<reason>requires a different Python: [\d.]+ not in \S+)'
  - '(?<reason>version `GLIBC_[\d.]+'' not found)'
  - '(ImportError|OSError): .*(?<reason>undefined symbol: _?Py\w+|wrong ELF class|invalid ELF header)'
  - 'No module named ''(?<reason>[\w.]+\._\w+|rpds\.rpds|_cffi_backend|distutils|imp)'''
  - 'TypeError: (?<reason>''(type|ABCMeta)'' object is not subscriptable|unsupported operand type\(s\) for \|: ''(type|NoneType|types\.GenericAlias)'' and ''(type|NoneType)'')'
  - '(?<reason>cannot import name \S+ from ''(typing|collections|datetime|enum|functools)''|module ''(collections|pkgutil)'' has no attribute \S+)'
breaks: charm.code
failing: unit
subject: [app]

detect:
  - per: [node, unit]
    with:
      proof: charm_hook_ended
      other: charm_other_exception
      quoting: charm_quoting_error
    when: size(proof) > 0 && size(other) == 0 && size(quoting) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: The charm of {{ units or "a unit" }} was built for another Python, base or architecture than the unit runs
explanation: >-
  Python stopped on: {{ reason }}. The charm's code and packages were built for one Ubuntu base and architecture, and a compiled
  extension loads only there. That follows a deploy or refresh with `--force`, a refresh to a revision for a newer base, a series
  upgrade of the machine, or packing on the wrong host.
remedy: |
  1. Compare the unit's base in `juju status` with the bases of the revision in `juju info <charm>`.
  2. Refresh to a revision built for this base: `juju refresh {{ app }} --revision <revision> --force-units`. For your own charm, rebuild it on that base. To move to a newer base, deploy new units on it.
  3. Retry the hook: `juju resolved {{ unit }}`.
confirm: juju exec --unit {{ unit }} -- python3 --version
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: The whole traceback, and what the hook did before it.

tests:
  - name: a wheelhouse from a newer base
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install setuptools requires Python '>=3.8' but the running Python is 3.6.9
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: ['3.6.9']
  - name: syntax of a later Python
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.upgrade-charm TypeError: 'type' object is not subscriptable
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a compiled module
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.upgrade-charm ModuleNotFoundError: No module named 'pydantic_core._pydantic_core'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: a plain missing module
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install ModuleNotFoundError: No module named 'jinja2'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
