format: 1
id: charm/kernel-parameters-unmet
severity: error
about: Some charms check or set kernel parameters for their workload. A container shares them with its host and cannot change them.
look_alikes: Parameters that were set since.
references:
  - https://github.com/canonical/opensearch-operator/blob/main/lib/charms/opensearch/v0/opensearch_distro.py
alone: root-cause
lasts: until-cleared
causes: [{rule: juju/unit-blocked, in: app}]
subject: [app]

patterns:
  charm_kernel_parameters_unmet: "\
    (vm|net|fs)\\.[\\w.-]+ should be (at least |at most )?\\d+|\
    sysctl params cannot be set|\
    sysctl\\.ApplyError: Unable to set params"
extends:
  charm.status:
    - {log: '(?<message>{{charm_kernel_parameters_unmet}}.{0,160})', unless: '{{charm_status_row}}'}

detect:
  - from: charm.status
    where: it.status != 'active' && it.message.matches(r'{{charm_kernel_parameters_unmet}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
      parameters: last.message.split(' ').filter(word, word.matches(r'^(vm|net|fs)\.[\w.-]+$'))
    when: last.seen != '' || excerpt
    cleared_by: [charm_status_changed]

title: The kernel parameters of {{ units or app or "a unit" }} are not what its charm requires
explanation: >-
  The charm says: "{{ message }}". It does not or cannot set these itself. In an LXD container or a pod most of them belong to the
  host, and values set with `sysctl -w` are lost when that host restarts.
remedy: |
  1. Put the values in a file under `/etc/sysctl.d/` and run `sudo sysctl --system`: on the machine, or for a container on its host.
  2. Give new machines the same through `cloudinit-userdata` in `juju model-config`.
  3. Wait for the next update-status hook.
confirm: juju exec --unit {{ unit }} -- sysctl {% if parameters %}{{ parameters }}{% else %}-a{% endif %}
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ app }}
    reason: What the charm logged when it set this status.

tests:
  - name: OpenSearch
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      search/0* blocked   idle   0        192.0.2.20             vm.max_map_count should be at least 262144
    expect: root-cause
    state: ongoing
    explains: [juju/unit-blocked]
    says: [vm.max_map_count]
  - name: put right since
    input: |
      $ juju show-status-log search/0
      Time                   Type      Status   Message
      01 Apr 2025 10:00:00Z  workload  blocked  vm.max_map_count should be at least 262144
      01 Apr 2025 10:01:00Z  workload  active
    expect: nothing
  - name: another parameter
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      web/0*  blocked   idle   0        192.0.2.20             fs.file-max should be at least 100000 - net.core.somaxconn should be at least 4096
    expect: root-cause
    says: ['sysctl fs.file-max net.core.somaxconn']
