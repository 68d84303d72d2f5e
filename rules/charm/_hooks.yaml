# What ties an error to the failure of a hook. A rule for such an error matches its line, and then asks:
#   with: {proof: charm_hook_ended, other: charm_other_exception}
#   when: size(proof) > 0 && size(other) == 0
format: 1
patterns:
  charm_hook_name: '^(install|start|stop|remove|upgrade-charm|config-changed|update-status|leader-[a-z-]+|secret-[a-z]+|(pre|post)-series-upgrade)$|-relation-|-pebble-|-storage-'
  # Exceptions that Python raises for a mistake in the code itself. All others report that something else failed.
  charm_bug: '^(Key|Attribute|Type|Value|Index|Name|UnboundLocal|Assertion|NotImplemented|ZeroDivision|Recursion|Syntax|Indentation)Error$|^StopIteration$|UndefinedError$|TemplateNotFound$'

tables:
  python.exception_line:
    about: A line in the form that ends a Python traceback.
    columns: {exception: text, message: text}
    timeline: false
    read:
      - log:
          - '^\s*([a-z][a-z\d-]* )?(?<exception>([a-z_]\w*\.)*[A-Z]\w+(Error|Exception)): (?<message>.{0,299}\S)'
          - '^\s*([a-z][a-z\d-]* )?(?<exception>([a-z_]\w*\.)+([A-Z]\w*)?(TimeoutExpired|ReadTimeout|ConnectTimeout|TemplateNotFound|OperationFailure)): (?<message>.{0,299}\S)'
          - '^\s*([a-z][a-z\d-]* )?(?<exception>([a-z_]\w*\.)*([A-Z]\w*)?(AssertionError|NotImplementedError|StopIteration|NotFoundError|TimeoutError))\s*$'
          - '^\s*([a-z][a-z\d-]* )?(?<exception>socket\.(gaierror|timeout)): (?<message>.{0,299}\S)'
          # What ops prints for an action.
          - 'Uncaught (?<exception>[A-Z]\w+) in charm code: (?<message>.{0,299}\S)'
      # A traceback that was indented as a whole is not read as a log.
      - output: '^\s{2,}(?<exception>([a-z_]\w*\.)*[A-Z]\w+(Error|Exception)): (?<message>.{0,299}\S)'

  charm.loose_exception:
    about: An exception that the framework did not report as uncaught, or whose traceback is not whole.
    columns: {exception: text, message: text}
    timeline: false
    read:
      - {from: charm.exception, where: '!it.uncaught'}
      - from: python.exception_line
        where: "it.program in ['', 'juju-log', 'container-agent', 'charm'] || it.program.matches(r'{{charm_hook_name}}')"

  charm.code_line:
    about: A line that only a charm prints. `gave_up` is the framework's heading for an exception that nothing caught.
    columns: {gave_up: bool}
    timeline: false
    read:
      - log: ['Uncaught exception while in charm code', 'Uncaught [A-Z]\w+ in charm code: ', '(^|: )Hook error:$']
        set: {gave_up: true}
      - log:
          - '/var/lib/juju/(agents|tools)/unit-[\w-]+/(charm/|\.venv/|[a-z]+-[a-z]+)'
          - 'File "[^"]*(src/charm\.py|lib/charms/|/ops/(charm|model|framework|_?main|pebble)\.py|/charmhelpers/|/charms/reactive/)'
          - '^\s*(ops\.(model|pebble|framework|storage|charm)|charms\.\w+|charmlibs\.\w+|lightkube\.core)\.[\w.]*[A-Z]'
          - '\./dispatch: '
          # A hook's output in a unit's own log, where too little is pasted to tell that it is Juju's.
          - '^(install|upgrade-charm|config-changed|update-status|[a-z-]+-relation-[a-z]+) (b[''"])?(error: |ERROR|E: |Traceback )'
        set: {gave_up: false}
      - output: ['\bhookenv\.\w+\(', '\bself\.(model|framework|_?charm)\.\w', '\bself\.unit\.\w', 'File "[^"]*(src/charm\.py|lib/charms/|/charm/venv/)']
        set: {gave_up: false}

  charm.rival_exception:
    about: An exception that ended a hook, or that a test `driver` raised outside any hook.
    columns: {exception: text, driver: bool}
    timeline: false
    read:
      - {from: charm.exception, where: it.uncaught, select: {driver: 'false'}}
      - {from: python.traceback, where: "it.unit == '' && it.own_frame.matches(r'(^|/)tests?/')", select: {driver: 'true'}}

  charm.hook_sign:
    about: A sign that a hook `failed` at that moment, or only that a charm is `present` in the file.
    columns: {sign: [failed, present]}
    timeline: false
    read:
      - {from: juju.hook_failure, select: {sign: "it.seen == 'status' ? 'present' : 'failed'"}}
      - {from: charm.code_line, select: {sign: "it.gave_up ? 'failed' : 'present'"}}
      - from: source
        where: it.unit != '' || it.program == 'juju-log' || it.program.matches(r'{{charm_hook_name}}')
        select: {sign: "'present'"}

# ops turns Juju's "not found" into exceptions without text. Charms catch most of them.
extends:
  juju.secret_not_found:
    - {from: charm.exception, where: "it.uncaught && it.exception.endsWith('.SecretNotFoundError')", select: {form: "'record'"}}
    - {from: python.exception_line, where: "it.time == null && it.exception == 'ops.model.SecretNotFoundError'", select: {form: "'record'"}}
  juju.relation_gone:
    - {from: charm.exception, where: "it.uncaught && it.exception == 'ops.model.RelationNotFoundError'", select: {form: "'missing'"}}
    - {from: python.exception_line, where: "it.time == null && it.exception == 'ops.model.RelationNotFoundError'", select: {form: "'missing'"}}

lookups:
  # The hook failed right after the group's last line, or someone chose to show that line of a charm.
  charm_hook_ended:
    from: charm.hook_sign
    cite: false
    where: >-
      !(last.program in ['meter-status-changed', 'collect-metrics'])
      && (unit != '' || last.program in ['', 'juju-log', 'container-agent', 'charm'] || last.program.matches(r'{{charm_hook_name}}'))
      && (it.sign == 'failed' && (unit != '' && it.unit == unit || it.file == last.file && it.unit == '')
      && it.time >= last.time - duration('1s') && it.time - last.time < duration('30s')
      || excerpt && it.file == last.file && (last.program != 'juju-log' || last.level in ['error', 'fatal']))

  # The hook got past that line and died of a mistake in its code, its next attempt died of something else, or the line is a test's.
  charm_other_exception:
    from: charm.rival_exception
    cite: false
    where: >-
      it.unit == unit && it.file == last.file && (it.driver ? it.line == last.line
      : it.line > last.line && it.time - last.time < duration('10m')
      && (it.exception.matches(r'{{charm_bug}}') || it.time - last.time > duration('4s')))

  # Pebble's errors quote the output of the workload, whose Python is not the charm's.
  charm_quoting_error:
    from: python.exception_line
    in: case
    cite: false
    where: it.exception.matches(r'pebble\.(Change|Exec)Error$') && it.file == last.file && it.line <= last.line && last.line - it.line < 60
  charm_later_exception:
    from: charm.exception
    where: it.uncaught && it.unit == unit && it.time > last.time + duration('4s')

  charm_hook_passed:
    from: juju.hook_passed
    same: {key: 'first_of(unit, last.file)'}

  charm_hook_waits:
    from: juju.hook_wait
    where: it.unit == unit && (unit != '' || it.file == last.file)

  # The failures of the unit that go with the group's lines. They name the hook.
  charm_failed_hook:
    from: juju.hook_failure
    where: >-
      (it.unit == unit && unit != '' || it.file == last.file && (it.unit == '' || unit == ''))
      && !(it.time < first.time - duration('1s')) && !(it.time - last.time > duration('10m'))
