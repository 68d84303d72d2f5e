format: 1
id: juju/lxd-not-usable
severity: error
alone: root-cause
lasts: while-logged
fatal: true
subject: []
gives_way: 1
about: >-
  Juju's localhost cloud needs a running LXD, with a root disk and an IPv4 bridge in its default
  profile.

tables:
  juju.lxd_not_usable:
    about: Juju could not use the local LXD.
    columns:
      form: [absent, ipv6, profile, host]
      lack: text
      address: text
    trouble: true
    read:
      - log:
          - 'LXD socket not found; is LXD installed & running'
          - 'LXD refused connections; is LXD running'
        set: {form: absent}
      - log: 'juju does(n''t| not) support (IPv6|ipv6)'
        set: {form: ipv6}
      - log:
          - '{{juju_provisioning}}.*(?<lack>No root device could be found|No storage pool found)'
          - 'profile "[\w-]+": .*(?<lack>no network device found|does not have any devices configured with type "nic")'
          - 'ERROR cannot find network interface "(?<lack>lxdbr\d)"'
        set: {form: profile}
      - log: '(ERROR|error:) .*(new environ|opening environ|creating environ|failed to open environ).*Get "?https://(?<address>\S+:8443)/1\.0"?: .*(Unable to connect|timeout|refused|no route)'
        set: {form: host}

detect:

  - from: juju.lxd_not_usable
    where: it.form == 'absent'
    title: Juju finds no running LXD
    observed: >-
      The localhost cloud is the LXD of this machine, and its socket is missing or closed. The Juju snap can reach only the
      LXD snap.

  - from: juju.lxd_not_usable
    where: it.form == 'ipv6'
    title: Juju refuses LXD's bridge because it has IPv6
    observed: '`lxd init` gives the bridge an IPv6 subnet by default, which this release of Juju does not accept.'

  - from: juju.lxd_not_usable
    where: it.form == 'profile'
    title: "LXD is not set up for Juju's containers: {{ lack }}"
    observed: >-
      Juju makes its containers from LXD's default profile, which needs a root disk and a bridged network device. `lxd init`
      creates both.

  - from: juju.lxd_not_usable
    where: it.form == 'host'
    observed: >-
      The controller makes machines by calling LXD's API on the host, over the bridge. LXD does not listen there, or the
      host's firewall drops it.

title: The controller's container cannot reach LXD at {{ address }}
remedy: |
  {% if form == 'absent' %}
  Install and set it up: `sudo snap install lxd`, `lxd init --auto`. If it is installed, read `sudo snap logs lxd`, and check `snap connections juju`.
  {% elif form == 'ipv6' %}
  Turn it off on the bridge that the error names: `lxc network set lxdbr0 ipv6.address none`.
  {% elif form == 'profile' %}
  Look at `lxc profile show default`. On a new LXD run `lxd init --auto`; otherwise add the missing device to the profile.
  {% else %}
  Check `lxc config get core.https_address`, and let the bridge in, as with `sudo ufw allow in on lxdbr0`.
  {% endif %}

tests:
  - name: no LXD
    input: |
      ERROR LXD socket not found; is LXD installed & running?
    expect: root-cause
  - name: IPv6
    input: |
      ERROR profile "default": juju does not support IPv6. Disable IPv6 in LXD via:
    expect: root-cause
  - name: no root disk
    input: |
      ERROR failed to bootstrap model: cannot start bootstrap instance: Failed creating instance record: Failed initialising instance: Failed getting root disk: No root device could be found
    expect: root-cause
  - name: a firewall
    input: |
      ERROR new environ: Get "https://192.0.2.1:8443/1.0": Unable to connect to: 192.0.2.1:8443
    expect: root-cause
  - name: no KVM
    input: |
      machine-0: 10:00:00 WARNING juju.container-setup determining kvm support: INFO: /dev/kvm does not exist
    expect: nothing
