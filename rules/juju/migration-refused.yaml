format: 1
id: juju/migration-refused
severity: error
alone: root-cause
lasts: while-logged
fatal: true
gives_way: 1
cleared_by: [{from: juju.migration_done, in: case}]
subject: []
about: Before and while it moves a model, Juju checks that the model is settled and that the target can take it.

tables:
  juju.migration_refused:
    about: A model's migration was refused or aborted.
    columns:
      form: [version, old, binaries, source, target, lost, transfer, agents]
      what: text
      running: text
      target: text
      entity: text
      reason: text
      phase: text
    trouble: true
    read:
      - log: '(?<what>model|source controller) has higher version than target controller \((?<running>\S+) > (?<target>[^)]+)\)'
        set: {form: version}
      - log:
          - 'model must be upgraded to at least version (?<target>[\d.]*\d) before being migrated'
          - 'current model \("[^"]+"\) has to be upgraded to "(?<target>[^"]+)" at least'
          - 'migrate to "[^"]+" is not supported from "(?<running>[^"]+)"'
        set: {form: old}
      - log: '(?<entity>(machine|unit) \S+) agent binaries don''t match model \((?<running>\S+) != (?<target>[^)]+)\)'
        set: {form: binaries}
      - log: 'source prechecks failed: (?<reason>.{1,200})'
        set: {form: source}
      - log: 'target prechecks failed: (?<reason>.{1,200})'
        set: {form: target}
      - log: 'model data transfer failed, .*"https://(?<target>[^/"]+)/[^"]*": (.*: )?(?<reason>(unexpected )?EOF|connection re(fused|set)|i/o timeout|no route to host|broken pipe)'
        set: {form: lost}
      - log: 'model data transfer failed, (?<reason>.{1,240})'
        set: {form: transfer}
      - log: '(?<phase>quiescing|validating), (timed out waiting for agents to report|some agents reported failure)'
        set: {form: agents}

detect:
  - from: juju.migration_refused
    where: it.form == 'version'
    title: The target controller ({{ target }}) is older than the {{ what }} ({{ running }})
    observed: A model can move only to a controller of the same or a newer version.

  - from: juju.migration_refused
    where: it.form == 'old'
    title: The model's Juju version is too old for the target
    observed: >-
      A new major version takes models only from late releases of the one before{% if target %}, here {{ target }} or later{%
      endif %}.

  - from: juju.migration_refused
    where: it.form == 'binaries'
    title: The migration is refused because {{ entity }} runs {{ running }} and the model {{ target }}
    observed: An earlier upgrade of the model has not reached this agent.

  - from: juju.migration_refused
    where: it.form == 'source'
    title: 'The source controller refuses to let the model go: {{ reason }}'
    observed: >-
      Every machine must be running, every unit idle or executing on its application's charm revision and in all its
      relations, and nothing may be half removed.

  - from: juju.migration_refused
    where: it.form == 'target'
    title: 'The target controller refuses the model: {{ reason }}'
    observed: >-
      The target must be healthy and not upgrading, and may not have a model of the same name and owner or the same UUID.

  - from: juju.migration_refused
    where: it.form == 'lost'
    title: The migration lost the target controller {{ target }} while the model was copied
    observed: >-
      An upload to it ended with "{{ reason }}", so the target stopped or the path to it broke. The source then cannot tell it
      to drop the half-imported model, which can block the next attempt.

  - from: juju.migration_refused
    where: it.form == 'transfer'
    title: The migration was aborted while the model was copied
    observed: "The checks passed, but the export or the target's import failed with: {{ reason }}"

  - from: juju.migration_refused
    where: it.form == 'agents'
    observed: >-
      Every agent must report in each phase. {% if phase == 'validating' %}In this one it logs in to the target controller, so
      each machine and pod must reach the target's port 17070.{% else %}One that is down or stuck in a hook does not.{% endif
      %}

title: The migration was aborted because agents did not confirm it while {{ phase }}
explanation: The model stays on the source controller.
remedy: |
  {% if form == 'version' %}
  Upgrade the target with `juju upgrade-controller`, and migrate again.
  {% elif form == 'old' %}
  Run `juju upgrade-controller` and `juju upgrade-model` on the source, and migrate again.
  {% elif form == 'binaries' %}
  Restart that agent and read its log, until `juju status --format yaml` shows {{ target }} for it. Then migrate again.
  {% elif form == 'source' %}
  Repair or finish what the error names, wait until `juju status` is quiet, and migrate again.
  {% elif form == 'target' %}
  Settle that on the target, which `juju models -c <target>` and `juju status -m <target>:controller` show, and migrate again.
  {% elif form == 'lost' %}
  1. Find out why {{ target }} went away, starting with its memory and disk, and check that the source controller reaches it.
  2. Look for a leftover copy with `juju models -c <target> --all`, and migrate again. Never destroy that copy by force, since it names the same machines.
  {% elif form == 'transfer' %}
  1. Read both controllers' logs at that time: `juju debug-log -m <controller>:controller --replay --no-tail --level ERROR`.
  2. Mend the record that the error names, and bring both controllers to their latest patch release, where many import bugs are fixed.
  {% else %}
  Find the agents in the source controller's log, just before this line. Restart them, check that they reach both controllers, and migrate again.
  {% endif %}

tests:
  - name: an older target
    input: |
      ERROR target prechecks failed: model has higher version than target controller (3.6.4 > 3.6.1)
    expect: root-cause
    says: ['3.6.1']
    state: unknown
  - name: an old model
    input: |
      ERROR migrate to "3.6.4" is not supported from "2.8.13"
    expect: root-cause
  - name: an agent behind
    input: |
      ERROR source prechecks failed: machine 2 agent binaries don't match model (3.6.1 != 3.6.4)
    expect: root-cause
  - name: a unit in error
    input: |
      ERROR source prechecks failed: unit web/1 not idle or executing (error)
    expect: root-cause
    says: ['web/1']
  - name: the name is taken
    input: |
      ERROR target prechecks failed: model named "shop" already exists
    expect: root-cause
  - name: the import fails
    input: |
      machine-0: 10:00:00 ERROR juju.worker.migrationmaster.a1b2c3 model data transfer failed, failed to import model into target controller: credential not valid
    expect: root-cause
  - name: no way to the target
    input: |
      machine-0: 10:00:00 ERROR juju.worker.migrationmaster.a1b2c3 validating, some agents reported failure
    expect: root-cause
  - name: it goes on
    input: |
      machine-0: 10:00:00 INFO juju.worker.migrationmaster.a1b2c3 quiescing, all agents reported success
    expect: nothing
  - name: the target goes away
    input: |
      machine-0: 10:00:00 ERROR juju.worker.migrationmaster model data transfer failed, failed to migrate binaries: cannot upload resource: Post "https://192.0.2.9:17070/migrate/resources": write tcp 192.0.2.8:4100->192.0.2.9:17070: write: broken pipe
    expect: root-cause
    says: ['lost the target controller 192.0.2.9:17070']
