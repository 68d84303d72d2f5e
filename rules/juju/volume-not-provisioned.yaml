format: 1
id: juju/volume-not-provisioned
severity: error
count: {at_least: 5, within: 30m, lasting: 10m, pasted: 1}
subject: []
about: A unit runs no hook until its storage is made and attached, and the controller retries that without end.
look_alikes: One failed attempt before the machine is ready.

alone: root-cause
lasts: while-logged

tables:
  juju.volume_not_provisioned:
    about: A volume or filesystem could not be made or attached. `listed` is true in the output of `juju storage`.
    columns: {verb: text, kind: text, volume: text, reason: text, listed: bool}
    trouble: true
    read:
      - log: 'failed to (?<verb>create|attach) (?<kind>volume|filesystem) (?<volume>[\w/-]+)( to [\w /-]+)?: (?<reason>.{1,200})'
      - log: 'storage-?provisioner.*: (?<verb>attach)ing (?<kind>volume|filesystem) (?<volume>[\d/]+): (?<reason>.{1,200})'
      - output: '^\s*([a-z][a-z\d-]*/\d+ +)?(?<volume>[a-z][a-z\d-]*/\d+) +(?<kind>filesystem|block) +(\S+ +){0,3}(pending|attaching|error) +(?<reason>.{0,160}(failed|[Ee]rror|cannot|exceeded|not supported|denied).{0,160})'
        set: {verb: provide, listed: true}

detect:
  - from: juju.volume_not_provisioned
    where: it.program == 'juju'

  - from: juju.volume_not_provisioned
    where: it.listed == true
    count: {at_least: 1}

title: Juju cannot {{ verb }} the {{ 'block device' if kind == 'block' else kind }} {{ volume }}
explanation: >-
  The attempt ends with: {{ reason }}{% if reason[-1:] != '.' %}.{% endif %}{% if 'Problem opening /dev/' in reason %} Juju expects the disk under a device name that
  the machine does not have, as on instance types that show their disks as NVMe devices.{% endif %}

  A new unit that needs it stays at "agent initialising", since its install hook waits for its
  storage.
remedy: |
  1. See each volume's state and message: `juju storage --format yaml`.
  2. Mend what the message names, such as a quota, a volume type or a zone that differs from the machine's, and Juju retries. LXD containers cannot attach loop devices: use the `lxd` or `rootfs` pool there.

tests:
  - name: a quota
    input: |
      machine-0: 10:00:00 WARNING juju.worker.storageprovisioner failed to create volume 4: VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded
    expect: root-cause
    says: ['VolumeLimitExceeded']
    state: ongoing
  - name: another program
    input: |
      Apr 02 10:00:00 node-a lxd.daemon[900]: failed to create volume data: already exists
    expect: nothing
  - name: in the list of storage
    input: |
      $ juju storage
      Unit  Storage ID  Type        Pool  Size  Status   Message
      db/0  data/3      filesystem  ebs         pending  sgdisk failed: Problem opening /dev/xvdg for reading! Error is 2.
    expect: root-cause
    says: ['data/3', 'NVMe']
  - name: pending without a complaint
    input: |
      $ juju storage
      Unit  Storage ID  Type        Pool  Size  Status   Message
      db/0  data/3      filesystem  ebs         pending  waiting for a volume
    expect: nothing
  - name: the worker ends on it
    input: |
      machine-2: 10:00:00 ERROR juju.worker.dependency "storage-provisioner" manifold worker returned unexpected error: attaching volume 2/0: attaching loop device: permission denied
    expect: root-cause
    says: ['volume 2/0']
