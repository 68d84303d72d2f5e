format: 1
id: charm/wrong-architecture
severity: error
about: >-
  Each revision of a charm is built for one architecture, and Juju does not check that when a revision is given by number.
look_alikes: A refresh that was rolled back since.
references:
  - https://github.com/canonical/mysql-operator/blob/main/lib/charms/mysql/v0/architecture.py
alone: root-cause
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}]
subject: [app]

patterns:
  charm_wrong_architecture: 'Charm (version )?incompatible with \w+ architecture'

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_wrong_architecture}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
      arch: last.message.extract(r'with (\w+) architecture')
    cleared_by: [charm_status_changed]

title: The revision of {{ app or "the charm" }} is not built for {{ arch }}
explanation: >-
  One release of a charm has a different revision number for each architecture, and the number that was deployed or refreshed to
  belongs to another. The charm does nothing but report that.
remedy: |
  1. Find the revision for this architecture: `juju info <charm> --arch {{ "arm64" if arch == "aarch64" else "amd64" if arch == "x86_64" else "ppc64el" if arch == "ppc64le" else arch }}`.
  2. After a refresh, roll back first: `juju refresh {{ app }} --revision <previous>`. Then refresh to the right one, or by channel alone.

tests:
  - name: after a refresh
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             Charm incompatible with aarch64 architecture. If this app is being refreshed, rollback
    expect: root-cause
    says: ['--arch arm64']
    explains: [juju/unit-blocked]
  - name: rolled back
    input: |
      $ juju show-status-log db/0
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  Charm incompatible with aarch64 architecture. If this app is being refreshed, rollback
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
  - name: on POWER
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             Charm incompatible with ppc64le architecture.
    expect: root-cause
    says: ['--arch ppc64el']
