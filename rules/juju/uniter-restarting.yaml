format: 1
id: juju/uniter-restarting
severity: error
alone: symptom
health: unit
breaks: juju.hook
count: {at_least: 5, within: 15m, lasting: 5m}
cleared_by: [juju.unit_passed]
subject: [app]
about: >-
  The uniter is the worker that runs a unit's hooks. When it meets an error outside any hook, it restarts and meets it again.
look_alikes: A few restarts when the connection drops, or while a unit is removed.

log: '"uniter" manifold worker returned unexpected error: (?<reason>.{1,200})'
unless: 'connection is shut ?down|watcher has been stopped|catacomb 0x|context canceled|websocket|lock acquisition cancelled'
detect:
  - per: [node, unit]

title: The agent of {{ units or nodes }} keeps restarting its uniter
explanation: >-
  The worker that runs the hooks of {{ unit or node }} stopped {{ count | times }}, last with: {{ reason }}. No hook runs while
  that goes on, and `juju resolved` has no effect, since no hook failed.
remedy: |
  1. Mend what the error names. If it is about Juju's own state, upgrade the controller and model to the latest patch release.
  2. Restart the agent or its pod. If the error returns, add a new unit in place of this one.
collect:
  - command: juju debug-log -m controller --replay --no-tail --date --level WARNING
    reason: The controller's side of the error often says more.

tests:
  - name: for ten minutes
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: failed to initialize uniter for "unit-web-0": bad state
      unit-web-0: 10:02:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: failed to initialize uniter for "unit-web-0": bad state
      unit-web-0: 10:04:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: failed to initialize uniter for "unit-web-0": bad state
      unit-web-0: 10:06:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: failed to initialize uniter for "unit-web-0": bad state
      unit-web-0: 10:08:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: failed to initialize uniter for "unit-web-0": bad state
    expect: symptom
    state: ongoing
    says: ['bad state']
  - name: once
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.dependency "uniter" manifold worker returned unexpected error: permission denied
    expect: nothing
