format: 1
id: charm/juju-too-old
severity: error
about: The charm uses a hook tool or feature that the model's Juju version lacks, and does not declare that under `assumes`.
look_alikes: A library that notices the old version and falls back.
references:
  - https://github.com/canonical/operator/blob/main/ops/model.py
log:
  - '(FileNotFoundError: .*[''"/]|RuntimeError: command not found: )(?<feature>secret-(add|get|set|ids|info-get)|relation-model-get|state-get|opened-ports)([''"]|\s*$)'
  - '(?<feature>SecretsUnavailableError|This version of the TLS library requires Juju secrets)'
  - 'RuntimeError: (?<feature>[\w ]{4,60}) (is )?not supported on Juju version'
  - 'cannot apply changes: (?<feature>cannot retrieve ports) for unit "[^"]+": unit "[^"]+" is not assigned to a machine'
breaks: charm.code
failing: unit
subject: [app]

detect:
  - per: [node, unit]
    with: {proof: charm_hook_ended, other: charm_other_exception}
    when: size(proof) > 0 && size(other) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: The charm of {{ units or "a unit" }} needs a later Juju than its model runs
explanation: >-
  It stopped on "{{ feature }}". Hook tools come with the unit's agent, so the version of the model counts, not that of the client.
  {% if feature == 'cannot retrieve ports' %}The charm opens a port from a pod, and Juju 2.9 keeps ports only for machines.{% else
  %}Secrets, for example, need Juju 3.{% endif %}
remedy: |
  1. Read the version in the first line of `juju status`.
  2. Upgrade the controller and then the model; from 2.9 to 3, migrate the model to a new controller. Or go back to a revision that supports this Juju: `juju refresh {{ app }} --revision <previous> --force-units`.
  3. Retry the hook: `juju resolved {{ unit }}`.
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: The whole traceback, and what the hook did before it.

tests:
  - name: secrets on 2.9
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_upgrade_charm
      FileNotFoundError: [Errno 2] No such file or directory: 'secret-add'
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: [secret-add]
  - name: another program is missing
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      FileNotFoundError: [Errno 2] No such file or directory: 'openssl'
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: a port opened from a pod
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.context cannot apply changes: cannot retrieve ports for unit "web/0": unit "web/0" is not assigned to a machine
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: cannot apply changes: cannot retrieve ports for unit "web/0": unit "web/0" is not assigned to a machine
    expect: root-cause
    says: ['opens a port']
    explains: [juju/hook-failed]
  - name: a file with a like name
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _reconcile
      FileNotFoundError: [Errno 2] No such file or directory: 'templates/secret-set.yaml'
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
