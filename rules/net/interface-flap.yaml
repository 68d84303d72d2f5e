format: 1
id: net/interface-flap
severity: error
alone: root-cause
lasts: while-logged
breaks: host.network
follows: [host.machine]
subject: [node, interface]
about: A host interface or tunnel keeps losing its link.
look_alikes: Pod interfaces that come and go; links that go down at boot, shutdown or suspend; one unplugged cable.
references: ['https://github.com/canonical/microk8s/issues/1837']
contributes_to: [microk8s/cert-reissue-restart]

detect:
  - from: net.link
    where: it.state == 'down'
    per: [node, interface, reporter, file]
    with:
      boots: host_boots
      power: {from: host.power, where: "it.event != 'started'", cite: false}
      ups: {from: net.link, same: [interface], where: "it.state == 'up'"}
    let:
      planned: boots.time + power.time
      drops: rows.filter(r, !planned.exists(t, r.time - t < duration('1m') && t - r.time < duration('1m')))
      losses: size(drops)
    when: >-
      excerpt
      ? size(drops) >= 3 || (size(drops) == 2 && size(ups) >= 2 && span >= duration('2s') && span < duration('10m'))
      : size(drops) >= 50 || drops.exists(a, size(drops.filter(b, b.time >= a.time && b.time - a.time < duration('30m'))) >= 3)
    confidence: certain
    harm: excerpt

title: The link of {{ interface }} on {{ node }} keeps going down
explanation: >-
  {{ interface }} on {{ node }} lost its link {{ losses | times }}{% if span %} in {{ span }}{% endif %}, apart from any boot or suspend.
  Each time, traffic through it stops for longer than heartbeats and leader elections tolerate.
remedy: |
  {% if reporter == 'openvpn' %}1. Find why the tunnel drops, in the OpenVPN logs of both ends.
  2. Set `persist-tun` and give the client a fixed address, so that a reconnect keeps the interface.{% else %}1. Compare the switch port's log for those times, and read the error counters: `sudo ethtool -S {{ interface }}`.
  2. Swap the cable, transceiver or port. On a virtual machine, check the hypervisor's side of the link.
  3. Update the driver and firmware, and try without power saving: `sudo ethtool --set-eee {{ interface }} eee off`. That resets the link once.{% endif %}
confirm: cat /sys/class/net/{{ interface }}/carrier_changes

tests:
  - name: the driver reports it
    input: |
      Jul 07 15:00:00 m-1 kernel: igb 0000:03:00.0 eno2: igb: eno2 NIC Link is Down
      Jul 07 15:00:04 m-1 kernel: igb 0000:03:00.0 eno2: igb: eno2 NIC Link is Up 1000 Mbps Full Duplex
      Jul 07 15:00:50 m-1 kernel: igb 0000:03:00.0 eno2: igb: eno2 NIC Link is Down
      Jul 07 15:00:54 m-1 kernel: igb 0000:03:00.0 eno2: igb: eno2 NIC Link is Up 1000 Mbps Full Duplex
    expect: root-cause
    state: ongoing
    says: [m-1, eno2, twice]
  - name: networkd reports it
    input: |
      Jul 07 15:00:00 m-1 systemd-networkd[40]: bond0: Lost carrier
      Jul 07 15:01:00 m-1 systemd-networkd[40]: bond0: Lost carrier
      Jul 07 15:02:00 m-1 systemd-networkd[40]: bond0: Lost carrier
    expect: root-cause
  - name: one drop, reported twice
    input: |
      Jul 07 15:00:00 m-1 kernel: e1000e: eth0 NIC Link is Down
      Jul 07 15:00:00 m-1 systemd-networkd[40]: eth0: Lost carrier
      Jul 07 15:00:04 m-1 kernel: e1000e: eth0 NIC Link is Up 1000 Mbps Full Duplex
      Jul 07 15:00:04 m-1 systemd-networkd[40]: eth0: Gained carrier
    expect: nothing
  - name: pod interfaces
    input: |
      Jul 07 15:00:00 m-1 systemd-networkd[40]: cali0a1b2c3d4e5: Lost carrier
      Jul 07 15:01:00 m-1 systemd-networkd[40]: cali0a1b2c3d4e5: Lost carrier
      Jul 07 15:02:00 m-1 systemd-networkd[40]: cali0a1b2c3d4e5: Lost carrier
    expect: nothing
  - name: a program's own talk of a link
    input: |
      Mar 12 10:00:00 w-1 gateway[700]: retrying because the link is down
      Mar 12 10:00:00 w-1 gateway[700]: sending now that the link is up
      Mar 12 10:00:20 w-1 gateway[700]: retrying because the link is down
      Mar 12 10:00:20 w-1 gateway[700]: sending now that the link is up
      Mar 12 10:00:40 w-1 gateway[700]: retrying because the link is down
      Mar 12 10:00:40 w-1 gateway[700]: sending now that the link is up
      Mar 12 10:01:00 w-1 gateway[700]: retrying because the link is down
      Mar 12 10:01:00 w-1 gateway[700]: sending now that the link is up
    expect: nothing
