format: 1
id: charm/config-rejected
severity: error
about: Juju checks only the type of an option. A charm that validates more in every hook blocks, or fails them all, on one bad value.
look_alikes: A validation error for relation data.
log:
  - 'ValidationError: \d+ validation errors? for (?<schema>\w*(Config|Settings|Options)\w*)'
  - '(InvalidConfig\w*Error|ConfigValidationError|CharmConfigInvalidError|ConfigError): (?<reason>.{1,160})'
unless: 'lightkube\.[\w.]*ConfigError'
breaks: charm.code
failing: unit
gives_way: 1
causes: [{rule: juju/unit-blocked, in: app, when: "cause.text == effect.text"}]
subject: [app]

patterns:
  charm_config_rejected: "\
    ^(Invalid config on|Invalid (time spec|retention size) ?:|invalid (hostname|routing mode):|Configuration Error\\. Please check)|\
    Config value for \\w+ is not valid|\\w config (is not valid|must be set to)|must be set (while using routing mode|to .path. when)"

detect:
  - per: [node, unit]
    with: {proof: charm_hook_ended, other: charm_other_exception}
    when: size(proof) > 0 && size(other) == 0
    cleared_by: [charm_hook_passed, charm_later_exception]
    held_by: [charm_hook_waits]

  - from: charm.status
    where: it.status == 'blocked' && it.message.matches(r'{{charm_config_rejected}}')
    per: [node, unit, name]
    let:
      app: first_of(app, name)
      reason: last.message
      blocked: 'true'
    lasts: until-cleared
    cleared_by: [charm_status_changed]

title: The charm of {{ units or app or "a unit" }} rejects its own configuration
explanation: >-
  {% if schema %}Its options do not pass the model {{ schema }}; the lines below the error name each field.{% else %}It reports: {{
  reason }}.{% endif %} Juju accepted the value because its type is right. A refresh also keeps values that were set for the old
  revision, even where the new one no longer allows them.
remedy: |
  1. Find the option in `juju config {{ app }}`.
  2. Correct it, or return it to its default: `juju config {{ app }} --reset <option>`.
  3. {% if blocked %}The charm clears its status in the hook that follows.{% else %}Retry the hook: `juju resolved {{ unit }}`.{% endif %}
collect:
  - command: juju debug-log --replay --no-tail --date --include {{ unit }}
    reason: The whole traceback, and what the hook did before it.

tests:
  - name: a value that the new revision refuses
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_upgrade_charm
      pydantic.error_wrappers.ValidationError: 1 validation error for CharmConfig
      profile
        Value not one of testing or production (type=value_error)
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "upgrade-charm" (via hook dispatching script: dispatch) failed: exit status 1
    expect: root-cause
    state: ongoing
    explains: [juju/hook-failed]
    says: [CharmConfig]
  - name: relation data
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _on_config_changed
      pydantic.error_wrappers.ValidationError: 1 validation error for IngressData
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "config-changed" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
  - name: the charm blocks on it
    input: |
      Unit    Workload  Agent  Machine  Public address  Ports  Message
      db/0*   blocked   idle   0        192.0.2.20             Config value for allowed_hosts is not valid, it must be a comma separated list
    expect: root-cause
    says: ['allowed_hosts']
    explains: [juju/unit-blocked]
  - name: a client finds no kubeconfig
    input: |
      unit-web-0: 10:00:00 ERROR unit.web/0.juju-log Uncaught exception while in charm code:
      Traceback (most recent call last):
        File "./src/charm.py", line 52, in _reconcile
      lightkube.core.exceptions.ConfigError: Configuration file ~/.kube/config not found
      unit-web-0: 10:00:00 ERROR juju.worker.uniter.operation hook "install" (via hook dispatching script: dispatch) failed: exit status 1
    expect: nothing
