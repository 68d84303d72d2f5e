format: 1
id: charm/dependency-mismatch
severity: error
about: >-
  The charm's code, its libraries and its Python packages must be of versions that fit. An unpinned dependency, or a stale copy left
  by a refresh, breaks an import.
look_alikes: A name that the standard library of this Python lacks.
log:
  - 'ImportError: (?<reason>cannot import name \S+( from \S+)?)'
  - 'AttributeError: (?<reason>module ''(ops|lib|pydantic|cryptography|jinja2|markupsafe|OpenSSL|yaml|lightkube|httpx)[\w.]*'' has no attribute \S+)'
  - '(VersionConflict|PydanticImportError|PydanticUserError): (?<reason>.{1,160})'
unless: 'partially initialized module'
breaks: charm.code
failing: unit
gives_way: 1
subject: [app]

detect:
  - per: [node, unit]
    with: {proof: charm_hook_ended, other: charm_other_exception}
    when: size(proof) > 0 && size(other) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: The charm of {{ units or "a unit" }} has a Python package of the wrong version
explanation: >-
  The package is there, but not as the code expects it: {{ reason }}. The charm was packed with an unpinned dependency that has
  moved on, or a copy from the system or from the previous revision hides the packed one.
remedy: |
  1. Read in the traceback where the package was loaded from. A path outside the charm's directory means a system copy.
  2. Refresh to a revision with a fix: `juju refresh {{ app }} --force-units`. That flag lets a unit in error take the new code, but the unit then skips upgrade-charm. For your own charm, pin the dependency, run `charmcraft clean` and pack again.
  3. Retry the hook: `juju resolved {{ unit }}`.
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: The whole traceback, and what the hook did before it.

tests:
  - name: a name that was removed
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.upgrade-charm ImportError: cannot import name 'soft_unicode' from 'markupsafe' (/var/lib/juju/agents/unit-web-0/charm/venv/markupsafe/__init__.py)
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: [soft_unicode]
  - name: the standard library
    input: |
      unit-web-0: 10:00:00 WARNING unit.web/0.install ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.8/typing.py)
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: a circular import
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _reconcile
      ImportError: cannot import name 'Workload' from partially initialized module 'workload' (most likely due to a circular import)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
