format: 1
id: runtime/cgroup-not-created
severity: error
about: Every pod needs cgroups of its own. systemd creates them on a request over D-Bus, and the kernel must have room for them.
look_alikes: One time-out on a busy node; a request that is cut off at shutdown.
log:
  - '{{pod_object}}(?<slow>Timeout waiting for systemd to create) \S'
  - '{{pod_object}}(unable to ensure pod container exists|[Ff]ailed to ensure that the pod|unable to apply cgroup configuration|applying cgroup configuration).*((?<bus>dbus: connection closed by user)|(?<slow>Failed to activate service .org\.freedesktop\.systemd1.|Activation of org\.freedesktop\.systemd1 timed out|maximum number of (active connections|pending replies)))'
  - '{{pod_object}}mkdir /sys/fs/cgroup/memory/\S+: (cannot allocate memory|no space left on device)'
subject: [node]
breaks: k8s.pod-start
follows: [{component: host.memory, when: "effect.text.contains('systemd')"}]
when: excerpt && (time == null || program == 'event' || count >= 2 || slow == '') || count >= 5 && (span >= duration('5m') || last.repeats >= 5)
cleared_by: [pod_has_sandbox]

title: "{% if bus or slow %}systemd on {{ node }} does not create cgroups for containers{% else %}The kernel of {{ node }} has no room for another memory cgroup{% endif %}"
explanation: >-
  {% if bus %}D-Bus was restarted, and the caller still uses the connection that this closed.
  {% elif slow %}systemd does not answer over D-Bus in time. It is stuck, or busy with thousands of leftover mount and scope units.
  {% else %}Memory cgroups of deleted containers are not freed while kernel memory is charged to them, until their ids run out. The 3.10 kernels of RHEL and CentOS 7 are known for it. Free memory and disk space do not help.{% endif %}
  Running pods are not affected.
remedy: >-
  {% if bus %}Run `{{ system.restart.runtime }}` and `{{ system.restart.kubelet }}`.
  {%- elif slow %}Run `sudo systemctl daemon-reexec`. If that hangs too, drain and reboot the node.
  {%- else %}Drain and reboot the node. To keep it from coming back, upgrade the kernel or boot with `cgroup.memory=nokmem`.{% endif %}
confirm: '{% if bus or slow %}systemctl list-units --all | wc -l{% else %}cat /proc/cgroups{% endif %}'

tests:
  - name: leaked memory cgroups
    input: |
      Warning  FailedCreatePodContainer  1m (x20 over 9m)  kubelet  unable to ensure pod container exists: failed to create container for [kubepods burstable pod1f2e] : mkdir /sys/fs/cgroup/memory/kubepods/burstable/pod1f2e: cannot allocate memory
    expect: root-cause
    says: ['nokmem']
  - name: D-Bus was restarted
    input: |
      Warning  FailedCreatePodContainer  1m (x20 over 9m)  kubelet  unable to ensure pod container exists: failed to create container for [kubepods burstable pod1f2e] : dbus: connection closed by user
    expect: root-cause
    says: ['restart kubelet']
  - name: one time-out
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 pod_workers.go:1298] "Error syncing pod, skipping" err="Timeout waiting for systemd to create kubepods-pod1f2e.slice"
    expect: nothing
