format: 1
id: charm/hook-tool-removed
severity: error
about: Juju 4 has no leader settings and no pod specs, so the hook tools for them are gone. Reactive and pod-spec charms depend on them.
look_alikes: A hook that was started from a shell, or on an earlier Juju a call with a PATH that lacks the hook tools.
log:
  - 'FileNotFoundError: .*No such file or directory: ''(?<tool>leader-[gs]et|pod-spec-[gs]et|k8s-spec-[gs]et)'''
  - '(command not found: (?<tool>pod-spec-set)|: (?<script_tool>leader-[gs]et): (command )?not found)'
breaks: charm.code
failing: unit
gives_way: 1
subject: [app]

detect:
  - per: [node, unit]
    with: {proof: charm_hook_ended, other: charm_other_exception}
    when: unit != '' && !version_in(version(node, 'juju'), '<4') && size(proof) > 0 && size(other) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

title: The charm of {{ units }} calls {{ tool or script_tool }}, which its Juju does not have
explanation: >-
  Juju 4 removed this hook tool. The charm was written for an earlier Juju and does not say so under `assumes`, so it was accepted
  and fails at its first call.
remedy: |
  1. Check that the model runs Juju 4, in the first line of `juju status`.
  2. Refresh to a revision that supports it: `juju refresh {{ app }} --channel <channel> --force-units`. If there is none, run the application on a Juju 3.6 controller.

tests:
  - name: leader settings
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Hook error:
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/reactive/leadership.py", line 60, in initialize
      FileNotFoundError: [Errno 2] No such file or directory: 'leader-get'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via explicit, bespoke hook script) failed: exit status 1
    expect: root-cause
    says: ['leader-get']
    explains: [juju/hook-failed]
  - name: another program
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Hook error:
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-web-0/charm/reactive/leadership.py", line 60, in initialize
      FileNotFoundError: [Errno 2] No such file or directory: 'leader-board'
      unit-web-0: 10:00:01 ERROR juju.worker.uniter.operation hook "install" (via explicit, bespoke hook script) failed: exit status 1
    expect: nothing
  - name: on Juju 3
    input: |
      unit-web-0: 09:59:00 INFO juju.cmd running containerAgent [3.6.4 0a1b gc go1.23.6]
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _reconcile
      FileNotFoundError: [Errno 2] No such file or directory: 'leader-get'
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
