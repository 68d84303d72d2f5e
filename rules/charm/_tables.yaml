format: 1
tables:
  charm.exception:
    about: A Python exception from charm code. `uncaught` is true when the framework or the interpreter gave up on it.
    columns: {exception: text, message: text, frame: text, own_frame: text, uncaught: bool}
    timeline: false
    read:
      - from: python.traceback
        where: >-
          !(it.program in ['meter-status-changed', 'collect-metrics'])
          && (it.program == 'juju-log' || it.unit != '' || it.heading.contains('in charm code')
          || (it.frame + it.own_frame).matches(r'/var/lib/juju/agents/|src/charm\.py'))
        select:
          uncaught: it.heading.matches(r'Uncaught exception while in charm code|Hook error')

  charm.frame:
    about: A frame of a Python traceback in a charm's own files. `tag` is the unit's, where the path is whole.
    columns: {tag: text, path: text, number: text, function: text}
    timeline: false
    read:
      - log: &frame
          - 'File "/var/lib/juju/agents/unit-(?<tag>[a-z][a-z\d-]*-\d+)/charm/(\./)?(?<path>(src|hooks|reactive)/[\w./-]+)", line (?<number>\d+), in (?<function>\S+)'
          - 'File "(\./)?(?<path>src/charm\.py)", line (?<number>\d+), in (?<function>\S+)'
      - output: *frame

  charm.entry_frame:
    about: The frame of a charm's entry script. A traceback has it only if nothing caught the exception.
    columns: {tag: text}
    timeline: false
    read:
      - from: charm.frame
        where: it.function == '<module>' && it.path.matches(r'^(src/charm\.py|hooks/[a-z\d-]+)$')

  charm.check_exception:
    about: An exception that ended the pre-upgrade check and its hook or action, other than those with a rule of their own.
    columns: {exception: text, message: text}
    timeline: false
    read:
      - from: charm.exception
        where: >-
          (it.uncaught || it.unit != '' && it.program != 'juju-log')
          && (it.message.matches(r'(?i)pre-(upgrade|refresh) check failed')
          || (it.frame + ' ' + it.own_frame).matches(r'in \w*(pre_(upgrade|refresh)_check|build_upgrade_stack)'))
          && !it.exception.matches(r'pebble\.ConnectionError|ModuleNotFoundError|ImportError')

  charm.upgrade_step:
    about: >-
      A step of the data platform charms' upgrade library. A good preparation logs `check`, then `k8s-stack` or `vm-stack`,
      then `stored`. The others are `not-ready`, `no-stack`, `failed`, `paused` and `complete`.
    columns: {step: text, cause: text}
    read:
      - {log: 'Running pre-upgrade-check\.\.\.', set: {step: check}}
      - {log: 'Building upgrade[- ]stack for VMs', set: {step: vm-stack}}
      - {log: 'Building upgrade[- ]stack for K8s', set: {step: k8s-stack}}
      - {log: 'Setting upgrade[- ]stack to relation data', set: {step: stored}}
      - log:
          - 'Pre-upgrade check failed and cannot safely upgrade(.*cause\W+(?<cause>[^"'']+))?'
          - 'ClusterNotReadyError(.*cause\W+(?<cause>[^"'']+))?'
          - 'Pre-(upgrade|refresh) check failed: (?<cause>.{1,160})'
        set: {step: not-ready}
      - {log: 'Cluster upgrade failed, ensure pre-upgrade checks are ran first', set: {step: no-stack}}
      - log: ['Upgrade failed\. Please (run `juju refresh`|rollback)', 'Unit failed to upgrade and requires manual rollback']
        set: {step: failed}
      - {log: 'unit upgraded\. Evaluate and run `resume-upgrade`', set: {step: paused}}
      - log: ['All units completed upgrade', 'unit upgraded\. Upgrade is complete']
        set: {step: complete}

lookups:
  charm_app_target: {from: juju.app, in: case, same: {name: app, model: model}, cite: false}
  charm_app_units: {from: juju.unit, in: case, same: [app], cite: false}
  charm_app_downloads: {from: juju.charm_upgrade, in: case, same: [app], where: "it.event == 'download'", cite: false}
  charm_unit_downloads: {from: juju.charm_upgrade, in: case, same: [unit], where: "it.event == 'download'"}
  charm_failed_checks: {from: juju.action, in: case, where: "it.status == 'failed' && it.command.contains('pre-upgrade-check')", cite: false}
