format: 1
id: charm/known-bug-zookeeper-k8s-upgrade
severity: error
alone: nothing
lasts: until-cleared
contributes_to: [{rule: charm/pre-upgrade-check-failed, in: case, when: cause.shown}]
about: zookeeper-k8s revisions 41 to 47 and 49 always fail pre-upgrade-check, because they take the upgrade library's path for machine charms.
look_alikes: The same "Unknown error found." from a later revision or another charm.
references: ['https://github.com/canonical/zookeeper-k8s-operator/pull/65']
subject: []

detect:
  - from: charm.upgrade_step
    where: it.step == 'vm-stack'
    per: [app]
    with:
      listed: {from: juju.app, in: case, same: {name: app}, cite: false}
      downloads: charm_app_downloads
    let: {shown: 'true'}
    when: first_of(most(listed.charm), most(downloads.charm), app) == 'zookeeper-k8s'
    observed: '{{ app }} logged the step for VMs, as only those revisions do.'

  - from: juju.action
    where: it.status == 'failed' && it.message == 'Unknown error found.'
    per: [file]
    with:
      listed: {from: juju.app, in: case, history: true, where: "it.charm == 'zookeeper-k8s'", cite: false}
    let:
      app: first_of(last.app, last.target.extract(r'^unit-(.+)-\d+$'))
    when: "size(listed) == 0 ? app == 'zookeeper-k8s' : listed.exists(a, a.name == app && a.revision >= 41 && a.revision <= 49 && a.revision != 48)"
    alone: note
    confidence: possible
    observed: The action failed with "Unknown error found.", as it does on those revisions. Check which one is installed.

title: zookeeper-k8s revisions 41 to 47 and 49 cannot pass pre-upgrade-check
explanation: They do not tell the upgrade library that they run on Kubernetes. The action runs the installed code, so it fails whatever the target revision.
remedy: |
  1. Back up the data.
  2. Refresh to revision 50 or later (48 also has the fix, 49 does not): `juju refresh {{ app }} --revision 50`.
confirm: juju status {{ app }}

tests:
  - name: the step for VMs
    input: |
      unit-zk-1: 10:00:00 INFO unit.zk/1.juju-log Running pre-upgrade-check...
      unit-zk-1: 10:00:01 INFO unit.zk/1.juju-log Building upgrade-stack for VMs...
      unit-zk-2: 10:03:00 INFO juju.worker.uniter.charm downloading ch:amd64/jammy/zookeeper-k8s-46 from API server
    expect: contributing
    says: [revision 50 or later]
  - name: the action's result
    input: |
      $ juju run zookeeper-k8s/leader pre-upgrade-check
      Running operation 7 with 1 task
        - task 8 on unit-zookeeper-k8s-1

      Waiting for task 8...
      Action id 8 failed: Unknown error found.
    expect: note
    says: [revision 50 or later]
  - name: a fixed revision
    input: |
      $ juju run zookeeper-k8s/leader pre-upgrade-check
      Running operation 7 with 1 task
        - task 8 on unit-zookeeper-k8s-1

      Waiting for task 8...
      Action id 8 failed: Unknown error found.
      $ juju status
      App            Version  Status  Scale  Charm          Channel   Rev  Address     Exposed  Message
      zookeeper-k8s  3.8.4    active      3  zookeeper-k8s  3/stable   75  192.0.2.30  no
    expect: nothing
