format: 1
id: juju/space-not-available
severity: error
alone: root-cause
lasts: while-logged
subject: []
about: >-
  A unit can run only where there is an interface in each space that it is bound to. A container gets those from its host.
look_alikes: A failed container that no unit waits for.

patterns:
  juju_space_ambiguous: 'no obvious space for container "(?<container>[^"]+)", host machine has spaces: (?<spaces>.{1,120})'
  juju_space_not_on_host: 'host machine "(?<parent>[^"]+)" has no available device in space\(s\) (?<spaces>"[^"]+"(, "[^"]+")*)'
tables:
  juju.space_not_available:
    about: Juju could not satisfy a network space.
    columns:
      form: [ambiguous, host, unknown]
      container: text
      spaces: text
      parent: text
    trouble: true
    read:
      - log: '{{juju_space_ambiguous}}'
        set: {form: ambiguous}
      - log: '{{juju_space_not_on_host}}'
        set: {form: host}
      - log:
          - '(ERROR|got error:) .*(unknown space "(?<spaces>[\w-]+)"|space(s| name)? "[\w-]+" not found)'
          - '(ERROR|got error:) .*space "?(?<spaces>[\w-]+)"? (has no subnets|is not valid)'
        unless: 'namespace|keyspace|workspace|tablespace'
        set: {form: unknown}
      - from: juju.machine
        matching: '{{juju_space_ambiguous}}'
        select: {form: "'ambiguous'"}
      - from: juju.machine
        matching: '{{juju_space_not_on_host}}'
        select: {form: "'host'"}

# A failed machine that no listed unit waits for is a leftover.
when: size(failed) == 0 || size(listed) == 0 || machine in listed.machine
detect:
  - from: juju.space_not_available
    where: it.form == 'ambiguous'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: Juju cannot choose a network for the container {{ container }}
    observed: Its host is in several spaces ({{ spaces }}), and the container has no binding or constraint that picks one.

  - from: juju.space_not_available
    where: it.form == 'host'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: The machine {{ parent }} has no interface in {{ spaces }} for its container
    observed: >-
      A container is bridged to its host's interfaces, so the host needs an address in every space that the container's
      endpoints are bound to. Endpoints without a binding are in the default space, `alpha`.

  - from: juju.space_not_available
    where: it.form == 'unknown'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    fatal: true
    observed: >-
      Spaces belong to a model. On MAAS they are copied when the model is made, and elsewhere they must be added with their
      subnets.

title: 'The model does not have the space that was named{% if spaces %}: {{ spaces }}{% endif %}'
remedy: |
  {% if form == 'ambiguous' %}
  Deploy it again with `--bind <space>` or `--constraints spaces=<space>`, or set `juju model-config default-space=<space>` first.
  {% elif form == 'host' %}
  Compare `juju show-machine {{ parent }}` with `juju spaces`. Give the host an interface there, or bind all endpoints to spaces that it has, and add the unit again.
  {% else %}
  List them with `juju spaces`. Run `juju reload-spaces` on MAAS, or `juju add-space <name> <subnet>`, or correct the binding.
  {% endif %}

tests:
  - name: several spaces
    input: |
      Machine  State  Address  Inst id  Base          AZ  Message
      0/lxd/1  down            pending  ubuntu@22.04      no obvious space for container "0/lxd/1", host machine has spaces: "data", "oam"
    expect: root-cause
    state: ongoing
  - name: not on the host
    input: |
      machine-0: 10:00:00 WARNING juju.worker.provisioner failed to start machine 0/lxd/1 (unable to setup network: host machine "0" has no available device in space(s) "storage"), retrying in 10s
    expect: root-cause
    says: ['"storage"']
  - name: no such space
    input: |
      ERROR cannot add application "web": space "public" not found
    expect: root-cause
  - name: a namespace
    input: |
      ERROR namespace "public" not found
    expect: nothing
