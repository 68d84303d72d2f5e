format: 1
id: charm/pebble-service-busy
severity: error
about: Pebble refuses to start or stop a service that is between two states. A charm that does not catch the ChangeError fails its hook.
look_alikes: One refusal that the retry clears.
references:
  - https://github.com/canonical/pebble/blob/master/internals/overlord/servstate/handlers.go
log:
  - '(service "(?<service>[^"]+)" \()?cannot (?<verb>start|stop) service while (?<phase>terminating|killing|starting)'
  - '(service "(?<service>[^"]+)" \()?(cannot stop service: )?(?<phase>process still running after SIGTERM and SIGKILL)'
breaks: charm.workload
failing: unit
subject: [app]

detect:
  - per: [node, unit]
    with: {proof: charm_hook_ended, other: charm_other_exception}
    when: size(proof) > 0 && size(other) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: >-
  A hook of {{ units or "a unit" }} fails because its Pebble service{% if service %} {{ service }}{% endif %} is still {% if phase
  == "starting" %}starting{% else %}being stopped{% endif %}
explanation: >-
  {% if verb %}The charm asked Pebble to {{ verb }} the service while an earlier change to it had not finished ({{ phase }}). This
  happens when the pod is being shut down or removed, when two restarts overlap, or when the workload is slow to obey SIGTERM.{% else
  %}Pebble gave up stopping the service, which outlived SIGKILL. It may be waiting in the kernel, as for a disk, or have left a
  child that holds its output open.{% endif %} The charm does not catch the error.
remedy: |
  1. Wait until the service has settled, then retry the hook: `juju resolved {{ unit }}`.
  2. If the unit or model is being removed, skip the hook instead: `juju resolved --no-retry {{ unit }}`.
  3. Report it to the charm's authors: it should leave the service alone during teardown, and give a slow one a longer `kill-delay`.
confirm: juju ssh --container <container> {{ unit }} /charm/bin/pebble changes
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: The whole traceback, and what the hook did before it.

tests:
  - name: started while it stops
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_logs_relation_departed
      ops.pebble.ChangeError: cannot perform the following tasks:
      - Start service "store" (cannot start service while terminating)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "logs-relation-departed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: [store]
  - name: clears on retry
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      ops.pebble.ChangeError: cannot perform the following tasks:
      - Start service "store" (cannot start service while terminating)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
      unit-web-0: 10:00:09 INFO juju.worker.uniter.operation ran "config-changed" hook (via hook dispatching script: dispatch)
    expect: nothing
  - name: it outlives SIGKILL
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _reconcile
      ops.pebble.ChangeError: cannot perform the following tasks:
      - Stop service "store" (cannot stop service: process still running after SIGTERM and SIGKILL)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "stop" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    says: ['outlived SIGKILL']
    never_says: ['earlier change']
