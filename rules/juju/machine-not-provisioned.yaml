format: 1
id: juju/machine-not-provisioned
severity: error
alone: root-cause
lasts: while-logged
cleared_by: [{from: juju.machine_started, in: case, where: "it.file == last.file"}]
subject: []
about: Juju asks the cloud for a machine that meets the constraints, with an image of the base. The cloud can refuse either.
look_alikes: A refusal in one zone, after which another zone gives a machine.

tables:
  juju.machine_not_provisioned:
    about: The cloud did not give Juju a machine.
    columns:
      form: [constraints, flavour, image, quota, capacity, install]
      region: text
      wanted: text
      base: text
      reason: text
    trouble: true
    read:
      - log:
          - 'No available machine matches constraints'
          - 'cannot run instances: .*No matching node is available'
        set: {form: constraints}
      - log: 'no instance types in (?<region>\S+) matching constraints "(?<wanted>[^"]*)"'
        set: {form: flavour}
      - log:
          - 'no (image )?metadata for "(?<base>[^"]+)" images in (?<region>\S+)'
          - 'no "(?<base>[^"]+)" images in (?<region>\S+) (with|matching)'
          - '{{juju_provisioning}}.*(no image metadata found|no matching image found|cannot get available image metadata|index file has no data for cloud)'
        set: {form: image}
      - log: '{{juju_provisioning}}.*(?<reason>Quota exceeded for [\w, ]*\w|(Vcpu|Instance|Address|SecurityGroup)LimitExceeded|QUOTA_EXCEEDED|Quota ''\w+'' exceeded|exceeding approved [\w ]*quota|OverQuota)'
        set: {form: quota}
      - log: '{{juju_provisioning}}.*(?<reason>No valid host was found|InsufficientInstanceCapacity|ZONE_RESOURCE_POOL_EXHAUSTED|SkuNotAvailable)'
        set: {form: capacity}
      - log: 'instance started but did not change to Deployed state'
        set: {form: install}
      - from: juju.machine
        matching: 'No available machine matches constraints'
        select: {form: "'constraints'"}
      - from: juju.machine
        matching: 'no instance types in (?<region>\S+) matching constraints "(?<wanted>[^"]*)"'
        select: {form: "'flavour'"}
      - from: juju.machine
        matching: 'no matching image found|no (image )?metadata (for|found)|no "[^"]+" images in|cannot get available image metadata'
        select: {form: "'image'"}
      - from: juju.machine
        matching: '(?<reason>Quota exceeded for [\w, ]*\w|(Vcpu|Instance)LimitExceeded)'
        select: {form: "'quota'"}
      - from: juju.machine
        matching: '(?<reason>No valid host was found)'
        select: {form: "'capacity'"}
      - from: juju.machine
        matching: 'Failed deployment'
        select: {form: "'install'"}

# A failed machine that no listed unit waits for is a leftover.
when: size(failed) == 0 || size(listed) == 0 || machine in listed.machine
detect:
  - from: juju.machine_not_provisioned
    where: it.form == 'constraints'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: MAAS has no free machine that meets the constraints
    observed: >-
      MAAS hands out only machines that are Ready and match every constraint: architecture, memory, tags, zone, storage, and
      an interface in each space that the application is bound to.

  - from: juju.machine_not_provisioned
    where: it.form == 'flavour'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: No instance type in {{ region }} meets the constraints {{ wanted }}
    observed: >-
      The cloud offers no flavour with that memory, disk, cores and architecture together. A controller asks for 3.5 GiB of
      memory by default.

  - from: juju.machine_not_provisioned
    where: it.form == 'image'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: Juju finds no machine image{% if base %} of {{ base }}{% endif %}{% if region %} in {{ region }}{% endif %}
    observed: >-
      Juju looks images up in simplestreams metadata, by base, architecture and region. A private cloud has none until it is
      generated, and LXD must reach cloud-images.ubuntu.com.

  - from: juju.machine_not_provisioned
    where: it.form == 'quota'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: 'The cloud refuses a machine for lack of quota: {{ reason }}'
    observed: >-
      The account or project has reached one of its limits. Besides instances, Juju makes a security group for each machine.

  - from: juju.machine_not_provisioned
    where: it.form == 'capacity'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    title: 'The cloud has no room for the machine: {{ reason }}'
    observed: The request was valid, but no host in the zone can take that instance type.

  - from: juju.machine_not_provisioned
    where: it.form == 'install'
    per: [node, machine]
    with: {failed: juju.this_machine_failed, listed: juju.listed_units}
    confidence: possible
    observed: >-
      MAAS allocated a machine, but it failed or timed out while powering on, booting from the network or installing. The
      fault is between MAAS and that machine.

title: MAAS could not install the machine
remedy: |
  {% if form == 'constraints' %}
  1. Compare the constraints in the message with the Ready machines in MAAS. Release or commission one, or change them with `juju set-constraints`.
  2. Then run `juju retry-provisioning <machine>`. A machine keeps the constraints that it was added with, so after changing them add a new unit.
  {% elif form == 'flavour' %}
  Loosen the constraints, name a flavour with `instance-type=`, or add a larger one to the cloud.
  {% elif form == 'image' %}
  1. On OpenStack, make the metadata with `juju metadata generate-image` and pass it with `--metadata-source` or `image-metadata-url`.
  2. On LXD, test with `lxc image list ubuntu:`, and give LXD a proxy if that fails.
  3. Juju gives up after some attempts. Once the images can be reached, run `juju retry-provisioning <machine>`.
  {% elif form == 'quota' %}
  Free what is unused or have the quota raised, then run `juju retry-provisioning <machine>`.
  {% elif form == 'capacity' %}
  Try a smaller `instance-type` or other `zones` in the constraints, or ask the cloud's operator. Then run `juju retry-provisioning <machine>`.
  {% else %}
  Read the machine's events and installation log in MAAS, and deploy it from MAAS alone until that works. If it is only slow, raise `bootstrap-timeout`.
  {% endif %}

tests:
  - name: MAAS, in status
    input: |
      Machine  State  Address  Inst id  Base          AZ  Message
      4        down            pending  ubuntu@22.04      failed to acquire node: No available machine matches constraints: [('tags', ['ssd'])]
    expect: root-cause
    says: ['Ready']
    state: ongoing
  - name: no flavour
    input: |
      ERROR failed to bootstrap model: cannot start bootstrap instance: no instance types in east matching constraints "mem=3584M"
    expect: root-cause
  - name: no image
    input: |
      ERROR failed to bootstrap model: no image metadata found
    expect: root-cause
  - name: quota
    input: |
      controller-0: 10:00:00 ERROR juju.worker.provisioner cannot start instance for machine "7": cannot run instance: Quota exceeded for cores: Requested 8
    expect: root-cause
    says: ['cores']
  - name: no host
    input: |
      ERROR failed to bootstrap model: cannot start bootstrap instance: cannot run instance: with fault "No valid host was found. "
    expect: root-cause
  - name: a failed install
    input: |
      ERROR failed to bootstrap model: bootstrap instance started but did not change to Deployed state: instance "abc123" failed to deploy
    expect: root-cause
  - name: another zone has one
    input: |
      controller-0: 10:00:00 WARNING juju.worker.provisioner machine 7 failed to start in availability zone a: failed to acquire node: No available machine matches constraints: [('zone', ['a'])]
      controller-0: 10:00:20 INFO juju.worker.provisioner started machine 7 as instance abc123 with hardware "arch=amd64"
    expect: nothing
  - name: the image index cannot be read
    input: |
      Machine  State  Address  Inst id  Base          AZ  Message
      4        down            pending  ubuntu@22.04      cannot get available image metadata: failed getting published images metadata from mirror
    expect: root-cause
    says: ['retry-provisioning']
