format: 1
id: microk8s/memory-cgroup-disabled
severity: critical
lasts: while-logged
breaks: k8s.kubelet
about: >-
  The kubelet needs the kernel's memory controller. Raspberry Pi kernels and some other board kernels boot with it
  turned off, so the kubelet exits at every start, or containers cannot be created.
look_alikes: >-
  "invalid capacity 0 on image filesystem" at most kubelet starts; the warning of older `microk8s inspect` scripts on
  cgroup v2 hosts; a kernel that disables the controller and then enables it again.
references:
  - https://github.com/canonical/microk8s/issues/973
  - https://github.com/canonical/microk8s/issues/4439

tables:
  microk8s.memory_cgroup_missing:
    about: The kubelet, k3s, kubeadm or runc finds no memory controller.
    trouble: true
    read:
      - log:
          - 'Cgroup subsystem not mounted: \[[^\]]*\bmemory'
          - 'ailed to find memory cgroup'
          - 'missing (required )?cgroups: [a-z_ ]*\bmemory'
          - 'CGROUPS_MEMORY\S*: \S*missing'
          - 'controller \W+memory\W+ not available'
          - 'ailed to start ContainerManager.* missing controllers: [a-z_, ]*\bmemory'

  microk8s.memory_controller:
    about: Whether the kernel has its memory controller on.
    columns: {enabled: bool}
    latest: [node]
    read:
      - log: 'Disabling memory control group subsystem'
        set: {enabled: false}
      - log: 'Enabling memory control group subsystem'
        set: {enabled: true}
      - output: '^memory\s+\d+\s+\d+\s+0\s*$'
        set: {enabled: false}
        files: '(^|/)proc/cgroups$'
      - output: '^memory\s+\d+\s+\d+\s+1\s*$'
        set: {enabled: true}
        files: '(^|/)proc/cgroups$'

  microk8s.memory_cgroup_warning:
    about: '`microk8s inspect` warns about the memory controller.'
    read:
      - log: 'The memory cgroup is not enabled'

detect:
  - from: microk8s.memory_cgroup_missing
    with:
      kernel: {from: microk8s.memory_controller, where: "it.enabled == false"}
    confidence: certain
    fatal: true
    cleared_by:
      - {from: microk8s.memory_controller, where: it.enabled}

  - from: microk8s.memory_controller
    where: "it.enabled == false"
    with:
      exits: {from: service.exit, where: "it.service.matches(r'kubelet|kubelite|k3s') && !(it.time < last.time)"}
      starts: {from: k8s.node_event, where: "it.event == 'starting' && it.time == null"}
      unready: {from: k8s.node, where: "it.ready == false"}
    when: "size(exits) >= 2 || size(starts) >= 3 || size(unready) > 0"
    cleared_by:
      - k8s_node_listed_ready
    lasts: until-cleared

  # The script warns wrongly on cgroup v2, but there the kernel lists the controller as enabled.
  - from: microk8s.memory_cgroup_warning
    with:
      kernel: {from: microk8s.memory_controller, where: "it.enabled == false"}
      ready: {from: k8s.node, same: [node], where: it.ready, cite: false}
    when: "size(kernel) > 0 && size(ready) == 0"
  # The node lacks that capacity only while the kubelet's container manager has not started.
  - from: microk8s.memory_cgroup_warning
    with:
      stuck: {from: k8s.node_condition, where: "it.message.contains('missing node capacity for resources')"}
      enabled: &enabled {from: microk8s.memory_controller, where: it.enabled, cite: false}
    when: "size(stuck) > 0 && size(enabled) == 0"

  - from: microk8s.memory_cgroup_warning
    with: {enabled: *enabled}
    when: "size(enabled) == 0"
    undecided: true

title: The kernel of {{ node }} runs without the memory cgroup, which the kubelet needs
explanation: >-
  The memory controller is not available on {{ node }}, so the kubelet cannot account for or limit memory. It exits at
  each start or cannot create containers, and no pod runs. Raspberry Pi kernels boot this way by default.
remedy: |
  1. Append `cgroup_enable=memory cgroup_memory=1` to the kernel command line. On a Raspberry Pi that is the single line in `/boot/firmware/cmdline.txt` (on older images `/boot/firmware/nobtcmd.txt` or `/boot/cmdline.txt`). Elsewhere it is `GRUB_CMDLINE_LINUX` in `/etc/default/grub`, followed by `sudo update-grub`.
  2. Reboot, and check that `/proc/cmdline` shows both settings.
confirm: grep -w memory /proc/cgroups /sys/fs/cgroup/cgroup.controllers
collect:
  - command: cat /proc/cmdline /proc/cgroups /sys/fs/cgroup/cgroup.controllers
    reason: Shows whether the memory controller is on. Older inspect scripts warn wrongly on cgroup v2 hosts.

tests:
  - name: kubelet
    input: |
      Mar 04 10:00:00 pi-1 microk8s.daemon-kubelite[90]: E0304 10:00:00.000001 90 kubelet.go:1423] "Failed to start ContainerManager" err="system validation failed - Following Cgroup subsystem not mounted: [memory]"
    expect: root-cause
    state: ongoing
    says: [pi-1, cgroup_enable=memory]
  - name: k3s
    input: |
      Mar 04 10:00:00 pi-1 k3s[90]: time="2024-03-04T10:00:00Z" level=fatal msg="failed to find memory cgroup (v2)"
    expect: root-cause
  - name: runc on cgroup v2
    input: |
      Events:
        Warning  Failed  1m (x5 over 3m)  kubelet  Error: unified resource "memory.oom.group" can't be set: controller "memory" not available
    expect: root-cause
  - name: the kernel's word and a kubelet that keeps exiting
    input: |
      Mar 04 10:00:00 pi-1 kernel: cgroup: Disabling memory control group subsystem
      Mar 04 10:00:40 pi-1 systemd[1]: snap.microk8s.daemon-kubelite.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:00:55 pi-1 systemd[1]: snap.microk8s.daemon-kubelite.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
  - name: the warning and a container manager that never starts
    input: |
      $ microk8s inspect
      WARNING:  The memory cgroup is not enabled.
      $ microk8s kubectl describe node
      Conditions:
        Ready   False   Mon, 04 Mar 2024 10:40:00 +0000   Mon, 04 Mar 2024 10:00:00 +0000   KubeletNotReady   missing node capacity for resources: ephemeral-storage
    expect: root-cause
  - name: disabled by the firmware and enabled by the command line
    input: |
      Mar 04 10:00:00 pi-1 kernel: cgroup: Disabling memory control group subsystem
      Mar 04 10:00:00 pi-1 kernel: cgroup: Enabling memory control group subsystem
      Mar 04 10:00:40 pi-1 systemd[1]: snap.microk8s.daemon-kubelite.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:00:55 pi-1 systemd[1]: snap.microk8s.daemon-kubelite.service: Main process exited, code=exited, status=1/FAILURE
    expect: nothing
  - name: the warning alone
    input: |
      $ microk8s inspect
      WARNING:  The memory cgroup is not enabled.
    expect: undecided
  - name: the kernel bears out the warning of inspect
    input: |
      $ microk8s inspect
      WARNING:  The memory cgroup is not enabled.
      $ grep memory /proc/cgroups
      memory  0  88  0
    expect: root-cause
