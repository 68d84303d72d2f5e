format: 1
id: charm/pre-upgrade-check-failed
severity: error
alone: root-cause
lasts: until-cleared
breaks: charm.code
causes: [{rule: charm/upgrade-halted, in: app}, {rule: juju/unit-blocked, in: app}]
about: >-
  The pre-upgrade-check action checks the cluster and stores the order in which units upgrade. Without that order a refresh
  stops at the first unit. A failed action logs no agent error and has return code 0, so the missing last step is the sign.
  Newer charms run the check again when a refresh begins, and hold the first unit if it fails.
look_alikes: >-
  A check that passes, now or on a later run; a machine charm, for which the VM path is right; the library's
  "ensure pre-upgrade checks" error on a plain pod restart.
references:
  - https://github.com/canonical/charm-refresh/blob/main/charm_refresh/_main.py
  - https://github.com/canonical/data-platform-libs/blob/main/lib/charms/data_platform_libs/v0/upgrade.py
subject: [app]

patterns:
  charm_check_holds_refresh: 'Rollback with `juju refresh`\. Pre-(upgrade|refresh) check failed|Pre-refresh check failed: .{1,160}\. Rollback'
extends:
  charm.status:
    - {log: '(?<message>{{charm_check_holds_refresh}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  # The refresh has begun, and its own check holds the first unit.
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_check_holds_refresh}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
      who: first_of(unit, app, node)
      complaint: last.message.extract(r'check failed. (.*?)(\. Rollback.*)?$')
      begun: 'true'
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]
    title: The refresh of {{ app or who }} is held because its health check failed

  # A Kubernetes charm logged the step for VMs, and nothing after it.
  - from: charm.upgrade_step
    where: &steps it.step in ['check', 'vm-stack', 'k8s-stack', 'stored', 'not-ready'] && (it.app != '' || it.program == 'juju-log')
    per: [app]
    with: &lookups
      actions: {from: juju.action, in: case, where: "it.status == 'failed' && (it.app == app || it.app == '' || app == '')"}
      named: {from: juju.unit_name, in: case, same: {file: last.file}, where: "app == ''", cite: false}
      listed: {from: juju.app, in: case, same: {name: "first_of(app, most(named.name).extract(r'^(.+)/'), most(actions.app), '')"}, cite: false}
      downloads: charm_app_downloads
      pods: {from: juju.sidecar, in: case, same: [app], cite: false}
      placed: charm_app_units
      later: {from: juju.hook, in: case, same: [app], where: "it.time > last.time + duration('30s')", cite: false}
      checks: {from: charm.upgrade_step, in: case, same: [app], where: "it.step == 'check'", cite: false}
    let: &values
      # A container's log does not say on each line whose it is.
      app: first_of(app, most(named.name).extract(r'^(.+)/'), most(actions.app), '')
      model: first_of(model, most(listed.model), '')
      charm: first_of(most(listed.charm), most(downloads.charm), app)
      kubernetes: >-
        charm.endsWith('-k8s') || size(pods) > 0 || (size(placed) > 0 && placed.all(u, u.machine == '' && u.address != ''))
      vm_path: last.step == 'vm-stack' && kubernetes
      complaint: first_of(last.cause, actions[-1].message, '')
      who: first_of(last.unit, most(named.name), most(actions.unit), last.node)
    when: vm_path
    confidence: certain
    title: pre-upgrade-check failed on {{ app or who }} because its Kubernetes charm took the path for VMs
    observed: >-
      {{ charm or "The charm" }} runs on Kubernetes, but {{ who }} logged "Building upgrade-stack for VMs". That path calls a method that Kubernetes
      charms lack, and the error has no text, so nothing more is logged. This is a bug in the charm, not a fault of the cluster.

  # The check raised, and nothing caught it.
  - from: charm.check_exception
    per: [app]
    with:
      actions: {from: juju.action, in: case, where: "it.status == 'failed' && (it.app == app || it.app == '' || app == '')"}
      named: {from: juju.unit_name, in: case, same: {file: last.file}, where: "app == ''", cite: false}
    let:
      app: first_of(app, most(named.name).extract(r'^(.+)/'), most(actions.app), '')
      complaint: "last.exception.extract(r'(\\w+)$') + (last.message == '' ? '' : ': ' + last.message)"
      who: first_of(last.unit, last.node)
    cleared_by: [{from: charm.upgrade_step, in: case, where: "it.step == 'stored' && it.app in [app, '']"}]

  # The leader's log stops short of storing the order for another reason.
  - from: charm.upgrade_step
    where: *steps
    per: [app]
    with: *lookups
    let: *values
    # The same health check runs during an upgrade; it is this action's only after "Running pre-upgrade-check".
    when: >-
      last.step != 'stored' && (size(actions) > 0
      || (last.step == 'not-ready' ? size(checks) > 0 && last.time - checks[-1].time < duration('15m') : size(later) > 0))

  # Only the action's result is at hand.
  - from: juju.action
    where: >-
      it.command.matches(r'pre-(upgrade|refresh)-check')
      || (!it.command.matches(r'juju run') && it.message.matches(r'^Unknown error found|(?i:pre-(upgrade|refresh) check)'))
    per: [file]
    with:
      listed: {from: juju.app, in: case, cite: false}
      steps: {from: charm.upgrade_step, in: case, where: "it.step in ['check', 'vm-stack', 'k8s-stack', 'stored', 'not-ready'] && it.program == 'juju-log'", cite: false}
    let:
      app: first_of(last.app, last.target.extract(r'^unit-(.+)-\d+$'), last.command.extract(r'([a-z][a-z\d-]*)/(?:leader|\d+)'))
      charm: first_of(most(listed.filter(a, a.name == app).charm), app)
      complaint: last.message
      who: first_of(last.unit, app, node)
    when: last.status in ['failed', 'error'] && steps.filter(s, s.app == app)[-1].step != 'stored'
    nodes: "app == '' ? [] : distinct([node_of(last.unit), node_of(app + '/' + last.target.extract(r'-(\\d+)$'))])"

title: pre-upgrade-check failed on {{ app or who }}
explanation: >-
  The check on {{ who }} did not pass{% if complaint %} ("{{ complaint }}"){% endif %}.
  {% if begun %}The unit has the new charm code, but the charm will not refresh the workload of a cluster that is not healthy.{% else %}It is what prepares the application for a refresh, such as by storing the order of the units. A refresh without it stalls at the first unit.{% endif %}
remedy: |
  {% if vm_path -%}
  1. Back up the data. The action runs the installed code, so it keeps failing on an affected revision whatever the target.
  2. Refresh to a revision that passes `substrate="k8s"` to the upgrade library, or report the bug.
  3. When the highest unit serves again, lower `spec.updateStrategy.rollingUpdate.partition` by one at a time: `{{ system.kubectl }} -n {{ model }} edit statefulset {{ app }}`. This restarts a unit each time, so check quorum after each step.
  {%- else -%}
  1. {% if begun %}Roll back{% else %}Do not refresh yet. If you already have, roll back{% endif %}: `juju refresh {{ app }} --revision <previous>`. On Kubernetes, give the previous image with `--resource` too.
  2. Fix what the check complains of, then run it again on the leader: `juju run {{ app }}/leader pre-upgrade-check` (`pre-refresh-check` in newer charms). Juju 2.9 has `run-action --wait` in place of `run`.
  {%- endif %}
confirm: juju operations --actions pre-upgrade-check,pre-refresh-check --format yaml
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ app }}
    reason: The leader's log shows the last step that the check reached.

tests:
  - name: a Kubernetes charm takes the VM path
    input: |
      unit-zk-1: 10:00:00 INFO unit.zk/1.juju-log Running pre-upgrade-check...
      unit-zk-1: 10:00:01 INFO unit.zk/1.juju-log Building upgrade-stack for VMs...
      unit-zk-2: 10:03:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/zookeeper-k8s-46 from API server
    expect: root-cause
    says: [zk/1, path for VMs]
    state: ongoing
  - name: the cluster is not ready
    input: |
      unit-db-0: 10:00:00 INFO unit.db/0.juju-log Running pre-upgrade-check...
      unit-db-0: 10:00:01 ERROR unit.db/0.juju-log {"message": "Pre-upgrade check failed and cannot safely upgrade", "cause": "a backup is being created"}
    expect: root-cause
    says: [a backup is being created]
  - name: the action's YAML
    input: |
      $ juju run db/leader pre-upgrade-check --format yaml
        - task 8 on unit-db-0
      db/0:
        id: "8"
        message: Could not find upgrade relation.
        status: failed
        unit: db/0
    expect: root-cause
    says: [db/0, Could not find upgrade relation]
  - name: the action's YAML without a prompt
    input: |
      ```
      db/0:
        id: "8"
        message: Unknown error found.
        status: failed
      ```
    expect: root-cause
    says: [db/0]
  - name: the action's YAML in Juju 2.9
    input: |
      $ juju run-action db/leader pre-upgrade-check --wait
      unit-db-0:
        UnitId: db/0
        id: "8"
        message: Cannot run pre-upgrade checks, cluster already upgrading.
        status: failed
    expect: root-cause
    says: [db, already upgrading]
  - name: the action's plain output
    input: |
      $ juju run zookeeper-k8s/leader pre-upgrade-check
      Running operation 7 with 1 task
        - task 8 on unit-zookeeper-k8s-1

      Waiting for task 8...
      Action id 8 failed: Unknown error found.
    expect: root-cause
    says: [zookeeper-k8s]
  - name: passes on the second run
    input: |
      $ juju run db/1 pre-upgrade-check
        - task 8 on unit-db-1
      Action id 8 failed: Action must be ran on the Juju leader.
      $ juju run db/leader pre-upgrade-check
        - task 10 on unit-db-0
    expect: nothing
  - name: a machine charm
    input: |
      unit-zk-1: 10:00:00 INFO unit.zk/1.juju-log Running pre-upgrade-check...
      unit-zk-1: 10:00:01 INFO unit.zk/1.juju-log Building upgrade-stack for VMs...
      unit-zk-1: 10:00:01 INFO unit.zk/1.juju-log Setting upgrade-stack to relation data...
      unit-zk-1: 10:04:00 INFO juju.worker.uniter.operation ran "update-status" hook (via hook dispatching script: dispatch)
    expect: nothing
  - name: another action fails
    input: |
      $ juju run db/leader create-backup
      Action id 8 failed: Unknown error found.
    expect: nothing
  - name: the charm container's log, and the action
    input: |
      2025-04-02T10:00:00.000Z [container-agent] 2025-04-02 10:00:00 INFO juju-log Running pre-upgrade-check...
      2025-04-02T10:00:01.000Z [container-agent] 2025-04-02 10:00:01 INFO juju-log Building upgrade-stack for VMs...
      $ juju run zookeeper-k8s/leader pre-upgrade-check --format yaml
      zookeeper-k8s/1:
        id: "8"
        message: Unknown error found.
        status: failed
        unit: zookeeper-k8s/1
    expect: root-cause
    says: [zookeeper-k8s/1, path for VMs]
  - name: the check's own exception fails a hook
    input: |
      unit-db-0: 10:00:00 INFO unit.db/0.juju-log Running pre-upgrade-check...
      unit-db-0: 10:00:00 ERROR unit.db/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/upgrade.py", line 71, in pre_upgrade_check
          raise ClusterNotReadyError(message=default, cause="not all members are ready")
      charms.data_platform_libs.v0.upgrade.ClusterNotReadyError: {"message": "Pre-upgrade check failed and cannot safely upgrade", "cause": "not all members are ready"}
      unit-db-0: 10:00:00 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
  - name: the path for VMs raises in the open
    input: |
      unit-zookeeper-k8s-0: 10:00:00 INFO unit.zookeeper-k8s/0.juju-log Running pre-upgrade-check...
      unit-zookeeper-k8s-0: 10:00:00 INFO unit.zookeeper-k8s/0.juju-log Building upgrade-stack for VMs...
      unit-zookeeper-k8s-0: 10:00:00 ERROR unit.zookeeper-k8s/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "/var/lib/juju/agents/unit-zookeeper-k8s-0/charm/lib/charms/data_platform_libs/v0/upgrade.py", line 640, in build_upgrade_stack
          raise NotImplementedError
      NotImplementedError
    expect: root-cause
  - name: the check at the start of a refresh
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/2    blocked   idle   0        192.0.2.20             Rollback with `juju refresh`. Pre-refresh check failed: Backup in progress
    expect: root-cause
    says: [Backup in progress]
    explains: [juju/unit-blocked, charm/upgrade-halted]
