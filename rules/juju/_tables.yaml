# What Juju's agents and client say. The tables of `juju status` are in _status.yaml.
format: 1
patterns:
  # These run in workers of their own, so they neither cause nor end a unit's error.
  juju_side_hook: '"(meter-status-changed|collect-metrics)"'
  juju_provisioning: '(failed to bootstrap model|cannot start (bootstrap )?instance|failed to start machine|cannot run instance)'

lookups:
  juju.unit_passed: {from: juju.hook_passed, where: it.unit == unit}
  juju.agent_reconnected: {from: juju.connection}
  juju.hook_ran: {from: juju.hook, where: "it.outcome == 'ran'"}
  juju.lost_units: {from: juju.unit, in: case, where: "it.state == 'lost'", cite: false}
  juju.listed_units: {from: juju.unit, in: case, cite: false}
  juju.this_machine_failed: {from: juju.machine, in: case, same: [machine], where: "it.state != 'started'", cite: false}
  juju.down_machines: {from: juju.machine, in: case, where: "it.state == 'down' && it.instance != 'pending'", cite: false}

tables:
  juju.watcher_error:
    about: An agent could not stop a watcher. One is logged per watcher when an API connection is torn down.
    columns: {error: text}
    read:
      - log: 'error trying to stop watcher: (.*: )?(?<error>[a-zA-Z][a-zA-Z/ ]*[a-zA-Z])'
      - log: 'error trying to stop watcher'

  juju.api_error:
    about: >-
      An agent's trouble with the controller. `event` is `ping` (no answer), `broken` (the connection ended)
      or `dial` (no new one could be opened).
    columns: {event: [ping, broken, dial], address: text, reason: text}
    read:
      - log: 'health ping (timed out|failed)'
        set: {event: ping}
      - log:
          - 'api connection broken unexpectedly'
          - '"api-caller" manifold worker returned unexpected error: (codec\.ReadHeader|connection is shut down|websocket: close)'
        set: {event: broken}
      - log:
          - 'dial tcp (?<address>\S+:17070): ((connect|getsockopt): )?(?<reason>[a-z][a-z/ ]*[a-z])'
          - '(cannot open api|unable to connect to API): .*dial tcp (?<address>\S+:\d+): ((connect|getsockopt): )?(?<reason>[a-z][a-z/ ]*[a-z])'
          - 'cannot open api: .*cannot resolve "(?<address>[^"]+)"(.*: (?<reason>[a-z][a-z/ ]*[a-z]))?'
          - 'cannot open api: .*tcp \S+->(?<address>\S+:\d+): (\w+: )?(?<reason>[a-z][a-z/ ]*[a-z])'
          - 'cannot open api: .*(?<reason>x509: [a-z ]*[a-z]|context deadline exceeded|api connection (open )?timed out|i/o timeout|no such host|TLS handshake timeout)'
          - 'cannot open api: unable to connect to API(: (?<reason>[A-Za-z][A-Za-z/ ]*[A-Za-z]))?'
        set: {event: dial}

  juju.disconnect:
    about: Any sign that an open connection to the controller ended.
    timeline: false
    read:
      - {from: juju.watcher_error}
      - {from: juju.api_error, where: "it.event != 'dial'"}

  juju.connection:
    about: An agent connected to the controller.
    columns: {address: text}
    read:
      - log: '" successfully connected to "(wss://)?(?<address>[^"]+)"'
      - log: 'connection established to "wss://(?<address>[^/"]+)'

  juju.agent_event:
    about: >-
      An agent starts (`start`, or `pod-start` in a pod), or is about to stop on purpose (`upgrade`, `migration`,
      `reboot`, `stop`, or `pod-stop` in a pod).
    columns: {event: [start, pod-start, pod-stop, upgrade, migration, reboot, stop]}
    read:
      - {log: 'running containerAgent \[', set: {event: pod-start}}
      - {log: 'running (jujud|jujuagentd)(-controller)? \[', set: {event: start}}
      - {log: 'terminating due to SIGTERM', set: {event: pod-stop}}
      - log: ['(up|down)grade requested from \d\S* to \d', 'must restart: an agent upgrade is available']
        set: {event: upgrade}
      - {log: 'migration phase is now: (QUIESCE|SUCCESS)', set: {event: migration}}
      - {log: 'machine needs to (reboot|shutdown)', set: {event: reboot}}
      - log: ['agent should be (terminated|restarted)', 'Stopping (juju\w+-\S+ - )?juju agent for']
        set: {event: stop}

  juju.hook:
    about: >-
      A hook and its `outcome`: `ran`, `skipped`, `failed` or `terminated` (its pod or agent was stopping).
      A status history gives `started` and `failed`.
    columns: {hook: text, outcome: [ran, skipped, failed, terminated, started], error: text}
    read:
      - log: '\b(?<outcome>ran) "(?<hook>[\w-]+)" hook'
        unless: '{{juju_side_hook}}'
      - log: '\b(?<outcome>skipped) "(?<hook>[\w-]+)" hook \(missing\)'
        unless: '{{juju_side_hook}}'
      - log:
          - 'hook "(?<hook>[\w-]+)" (\(via [^)]*\) )?failed: (?<error>signal: terminated|exit status 143)'
          - 'hook "(?<hook>[\w-]+)" was terminated'
        set: {outcome: terminated}
      - log:
          - 'hook "(?<hook>[\w-]+)" \(via [^)]*\) failed: (?<error>.{1,120})'
          - 'hook "(?<hook>[a-z][\w-]+)" failed: (?<error>exit status \d+|signal: \w+)'
          - 'juju-unit +error +hook failed: "(?<hook>[\w-]+)"'
        unless: '{{juju_side_hook}}'
        set: {outcome: failed}
      - log: 'juju-unit +executing +running (?<hook>[\w-]+) hook'
        set: {outcome: started}

  juju.hook_wait:
    about: A unit waits for a failed hook to be resolved. A relation hook is named without its endpoint.
    columns: {hook: text}
    read:
      - log: 'awaiting error resolution for "(?<hook>[\w-]+)" hook'

  juju.hook_failure:
    about: Any sign that a hook of a unit failed. `seen` is `log`, `wait` or `status`.
    columns: {hook: text, seen: [log, wait, status]}
    timeline: false
    read:
      - {from: juju.hook, where: "it.outcome == 'failed'", select: {seen: "'log'"}}
      - {from: juju.hook_wait, select: {seen: "'wait'"}}
      - from: juju.unit
        where: it.message.contains('hook failed')
        select: {seen: "'status'", hook: "it.message.extract(r'hook failed: \\W*([\\w-]+)')"}

  juju.hook_passed:
    about: A unit got past its hooks, which a unit in error cannot do. `seen` is `log` or `status`. `key` is the unit, or else the file.
    columns: {seen: [log, status], key: text}
    timeline: false
    read:
      - {from: juju.hook, where: "it.outcome in ['ran', 'skipped']", select: {seen: "'log'", key: &key 'first_of(it.unit, it.file)'}}
      - {from: juju.status_history, where: "it.kind == 'juju-unit' && it.status == 'idle'", select: {seen: "'log'", key: *key}}
      - {from: juju.unit, where: "it.workload in ['active', 'blocked'] && it.state == 'idle'", select: {seen: "'status'", key: *key}}

  juju.charm_upgrade:
    about: >-
      A unit gets charm code. `event` is `download` (an install, a refresh or any new pod), `refresh` (another charm
      was asked for), `new-pod` (the charm directory was gone) or `upgrade` (upgrade-charm is due, for either reason).
    columns: {event: [download, refresh, new-pod, upgrade], charm: text, revision: int, from_revision: int}
    read:
      - log: 'downloading (ch|cs|local):(\S*/)?(?<charm>[a-z][a-z\d-]*)-(?<revision>\d+) from API server'
        set: {event: download}
      - log:
          - 'upgrade from (ch|cs|local):\S*-(?<from_revision>\d+) to (ch|cs|local):(\S*/)?(?<charm>[a-z][a-z\d-]*)-(?<revision>\d+)'
          - 'remote charm modified version \(\d+\) does not match'
          - 'upgrade from CharmModifiedVersion'
          - 'Added (charm-hub|charm-store|local) charm "(?<charm>[^"]+)", revision (?<revision>\d+)'
        set: {event: refresh}
      - log: 'start to re-download charm "?(ch|cs|local):(\S*/)?(?<charm>[a-z][a-z\d-]*)-(?<revision>\d+)'
        set: {event: new-pod}
      - log: ['found queued "upgrade-charm" hook', 'resuming charm upgrade']
        set: {event: upgrade}

  juju.leadership:
    about: A unit was `promoted` to leader of its application, `denied` leadership, or `deposed`.
    columns: {event: [promoted, denied, deposed]}
    read:
      - log: '(?<unit>[a-z][a-z\d-]*/\d+) (?<event>promoted) to leadership of '
      - log: ' leadership for (?<unit>[a-z][a-z\d-]*/\d+) (?<event>denied)'
      - log: 'we should run a leader-(?<event>deposed) hook here'

  juju.action:
    about: >-
      An action in the output of `juju run`, `run-action` or `show-task`. Only `command` names it. The plain form says
      nothing on success, so each run also gives a row with the status `started`. `target` is the unit's tag.
    columns: {status: text, message: text, target: text}
    read:
      - output: '^\s*- task \d+ on (?<target>unit-[a-z][a-z\d-]*)'
        set: {status: started}
      - output: '^\s*Action id \S+ (?<status>failed): ?(?<message>.*\S)?'
        carry: ['^\s*- task \d+ on (?<target>unit-[a-z][a-z\d-]*)']
      - document: '{unit}'
        needs: [id, status, unit]
        fields: {status: status, message: message}
      - document: '{target}'
        needs: [id, status, UnitId]
        fields: {unit: UnitId, status: status, message: message}
      - output: '^ {0,2}status: (?<status>failed|completed|error|aborted|cancelled)\s*$'
        command: 'juju (run|run-action|show-task|show-action-output)\b'
        carry: ['^ {0,2}message: [''"]?(?<message>.*[^\s''"])', '^(?<target>unit-[a-z][a-z\d-]*-\d+):']
      # Without a prompt: the upgrade library gives these messages only to an action that fails.
      - output: '^ {0,2}message: [''"]?(?<message>Unknown error found\.|Pre-upgrade check failed[^''"]*)'
        set: {status: failed}

  juju.status_history:
    about: An entry of `juju show-status-log`. `kind` is `workload` for the charm and `juju-unit` for its agent.
    columns: {kind: text, status: text, message: text}
    read:
      - log:
          - '^\s*(?<kind>workload) +(?<status>active|blocked|error|maintenance|waiting|unknown|terminated)( +(?<message>.*\S))?\s*$'
          - '^\s*(?<kind>juju-unit) +(?<status>idle|executing|allocating|lost|failed|error|rebooting)( +(?<message>.*\S))?\s*$'
      - document: '*'
        needs: [type, status, since]
        fields: {kind: type, status: status, message: message, time: since}
        message: [type, status, message]
        files: 'status-log/[^/]*\.yaml$'

  juju.file:
    about: >-
      A line of a file that was printed with `cat` on a unit. `holds` is `setting`, `text` or `nothing` (no such file).
      Only the names of settings are kept, since their values can be secrets.
    columns: {path: text, holds: [setting, text, nothing], key: text}
    latest: [node, unit, pod, path]
    timeline: false
    read:
      - output: '^\s*cat: .*No such file or directory'
        command: &cat '(juju (ssh|exec|run)|kubectl\b.* exec( .*?)? (pod/)?(?<pod>[a-z][a-z\d-]*-\d+))\b.*\bcat +[''"]?(?<path>/[\w./@+-]+)'
        set: {holds: nothing}
      - output: '^\s*(cat|ls|stat|head|tail|grep): (cannot \w+ )?[''"]?(?<path>/[\w./@+-]+)[''"]?( for reading)?: No such file or directory'
        command: '(juju (ssh|exec|run)|kubectl\b.* exec( .*?)? (pod/)?(?<pod>[a-z][a-z\d-]*-\d+))\b'
        set: {holds: nothing}
      - output: '^\s*(- )?"?(?<key>[A-Za-z][\w.-]*)"? *(=|: |:$| [^\s=])'
        unless: &client '^\s*(cat:|[Ee]rror[: ]|ERROR|Warning:|Defaulted container|Connection to|command terminated)'
        command: *cat
        set: {holds: setting}
      - output: '^\s*\S'
        unless: *client
        command: *cat
        set: {holds: text}

  juju.sidecar:
    about: A sign that a unit runs in a Kubernetes pod.
    timeline: false
    read:
      - {from: juju.agent_event, where: "it.event.startsWith('pod-')"}
      - {from: juju.hook, where: "it.hook.endsWith('-pebble-ready')"}
      - {from: juju.charm_upgrade, where: "it.event == 'new-pod' || it.charm.endsWith('-k8s')"}
      - {from: charm.exception, where: "it.exception.startsWith('ops.pebble.')"}

  juju.unit_name:
    about: An agent names its unit. In a container's log nothing else does.
    columns: {name: text}
    timeline: false
    read:
      - log: ['unit "(?<name>[a-z][a-z\d-]*/\d+)" (started|shutting down)', 'Starting unit workers for "(?<name>[a-z][a-z\d-]*/\d+)"']

  juju.leader_write_error:
    about: A write was refused because the unit is not the leader.
    read:
      - log:
          - 'cannot write leadership settings'
          - 'failed to merge leadership settings'
          - '"[a-z][a-z\d-]*/\d+" is not leader of "'
          - 'is not leader and cannot write application data'
          - '(cannot write|cannot apply changes|ERROR) .*this unit is not the leader'

  juju.hook_tool:
    about: A traceback passes through a hook tool, whose error does not name it.
    columns: {tool: text}
    timeline: false
    read:
      - log: &tool
          - '\.py", line \d+, in (?<tool>relation_(get|set|list|ids|remote_app_name|model_get)|network_get|secret_(get|set|info_get|grant|revoke|remove))\b'
          - '/var/lib/juju/tools/[\w-]+/(?<tool>(relation|network|secret)-[a-z-]+)'
      - output: *tool

  juju.charm_fetched:
    about: A unit has downloaded a charm from the controller.
    timeline: false
    read:
      - log: 'download verified \("(ch|cs|local):'

  juju.libjuju_frame:
    about: A traceback passes through python-libjuju's connection.
    timeline: false
    read:
      - log: &libjuju '/juju/client/connection\.py'
      - output: *libjuju

  juju.pending_resources:
    about: The client's error stack passes through the call that registers an application's resources.
    timeline: false
    read:
      - log: 'resources\.Client\.AddPendingResources:'

  juju.sidecar_init:
    about: The init container of a unit's pod starts.
    timeline: false
    read:
      - log: 'starting containeragent init command'

  juju.binaries_fetched:
    about: A new machine has downloaded its agent.
    timeline: false
    read:
      - log: '(Agent binaries|Tools) downloaded successfully'

  juju.machine_started:
    about: The cloud has given Juju a machine.
    timeline: false
    read:
      - log: 'started machine \S+ as instance '

  juju.upgrade_done:
    about: An agent has run all the steps of an upgrade.
    read:
      - log: 'upgrade to \d\S+ completed successfully'

  juju.migration_done:
    about: A model migration succeeded.
    read:
      - log: 'setting migration phase to (SUCCESS|DONE)'

extends:
  software.banner:
    - log: 'running (jujuagentd|jujud-controller) \[(?<version>\d[^ \]]*)'
      set: {name: juju}
  program.life:
    - {from: juju.hook, where: "it.outcome == 'failed'", select: {name: it.unit, kind: "'hook'", sign: "'failed'"}}
    - from: juju.hook_passed
      select: {name: it.unit, kind: "'hook'", sign: "it.seen == 'log' ? 'started' : 'running'"}
    - {from: juju.unit, where: "it.message.contains('hook failed')", select: {name: it.unit, kind: "'hook'", sign: "'down'"}}

destructive:
  - 'juju remove-(storage|secret)\s'
  - 'remove-juju-services'
  - 'juju remove-(application|unit|machine|offer|saas)\b[^`]* --force'
