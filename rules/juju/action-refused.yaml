format: 1
id: juju/action-refused
severity: error
alone: root-cause
lasts: while-logged
fatal: true
subject: []
about: Juju checks an action's name and parameters against the charm revision that the unit runs.

tables:
  juju.action_refused:
    about: Juju refused to run an action.
    columns:
      form: [unknown, parameters, leader]
      action: text
      name: text
    trouble: true
    read:
      - log:
          - 'action "(?<action>[^"]+)" not defined on unit'
          - 'no actions defined on charm'
        set: {form: unknown}
      - log: 'ERROR validation failed: \(root\)'
        set: {form: parameters}
      - log: 'could not determine leader for "(?<name>[^"]+)"'
        set: {form: leader}

detect:
  - from: juju.action_refused
    where: it.form == 'unknown'
    title: The charm has no action {{ action or 'at all' }}
    observed: >-
      Actions belong to a revision of a charm, and are added and renamed between channels. In Juju 3 `juju run` starts an
      action, and a shell command needs `juju exec`.

  - from: juju.action_refused
    where: it.form == 'parameters'
    title: The action's parameters do not fit its schema
    observed: >-
      Juju reads each `key=value` as YAML and checks it against the charm's schema, so a missing key, an unknown one, or a
      number where text is wanted is refused.

  - from: juju.action_refused
    where: it.form == 'leader'
    observed: >-
      Only a unit whose agent is connected can hold leadership. The application has no such unit, or the controller is not
      granting leases.

title: '{{ name }} has no leader to run the command on'
remedy: |
  {% if form == 'unknown' %}
  List this revision's actions: `juju actions <application>`.
  {% elif form == 'parameters' %}
  Read the schema with `juju show-action <application> <action>`. Add `--string-args` to keep values as text.
  {% else %}
  Check `juju status {{ name }}`. Wait for a unit to start, bring a lost agent back, or name a unit by its number.
  {% endif %}

tests:
  - name: a renamed action
    input: |
      ERROR action "get-password" not defined on unit "db/0"
    expect: root-cause
    says: ['get-password']
    state: unknown
  - name: a number
    input: |
      ERROR validation failed: (root).password : must be of type string, given 1234
    expect: root-cause
  - name: no leader
    input: |
      ERROR could not determine leader for "db"
    expect: root-cause
  - name: it runs and fails
    input: |
      ERROR the following task failed:
    expect: nothing
