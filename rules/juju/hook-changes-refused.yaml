format: 1
id: juju/hook-changes-refused
severity: error
about: >-
  What a hook sets through its tools is queued, and the controller applies it all when the hook ends. This gives way to a rule
  that knows the reason.
look_alikes: A commit that fails with the connection or the leadership, or that passes on retry.
references: ['https://github.com/juju/juju/blob/3.6/worker/uniter/runner/context/context.go']
log: 'hook "(?<hook>[\w-]+)" \(via [^)]*\) failed: (cannot apply changes: )?(?<reason>(creating|updating|removing|granting|revoking) secrets?.{1,200}|cannot (open|close|update|retrieve) ports.{1,200}|.{0,120}state changing too quickly.{0,40})'
unless: 'connection is shut ?down|not (the )?leader|leadership|context (canceled|deadline)|i/o timeout|connection re(fused|set)'
confidence: possible
breaks: juju.hook
follows: [juju.connection]
gives_way: 4
count: {at_least: 3, within: 15m, pasted: 1}
subject: [app]

detect:
  - per: [node, unit]
    cleared_by: [juju.unit_passed]
    held_by: [charm_hook_waits]

title: The controller refuses the changes that the {{ hook }} hook of {{ unit or node }} made
explanation: >-
  The charm's code ran to its end, so there is no traceback. Juju then failed to store what it had set: {{ reason }}.
remedy: |
  1. Read the controller's side of it: `juju debug-log -m controller --replay --no-tail --level WARNING`.
  2. If the message is about Juju's own database, upgrade the controller to its latest patch release. Otherwise mend what it names.
  3. Retry the hook: `juju resolved {{ unit }}`.

tests:
  - name: a secret cannot be stored
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: creating secrets: state changing too quickly; try again soon
    expect: root-cause
    says: ['no traceback']
    explains: [juju/hook-failed]
  - name: the connection ended
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: creating secrets: connection is shut down
    expect: nothing
  - name: a narrower rule knows why
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "start" (via hook dispatching script: dispatch) failed: creating secrets: cannot create secret for owner "web/0" which is not alive
    expect: nothing
  - name: in a hook of the leader
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "leader-elected" (via hook dispatching script: dispatch) failed: creating secrets: state changing too quickly; try again soon
    expect: root-cause
  - name: leadership was lost
    input: |
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "leader-elected" (via hook dispatching script: dispatch) failed: creating secrets: "web/0" is not leader of "web"
    expect: nothing
