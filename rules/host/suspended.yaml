format: 1
id: host/suspended
severity: error
alone: root-cause
about: >-
  The whole machine stood still, as a paused virtual machine or a sleeping host does. Every lease, heartbeat and
  connection has run out when it goes on.
look_alikes: A reboot; one quiet or rotated log; an idle machine; a clock that was stepped forward.
references: ['https://github.com/canonical/microk8s/issues/1837']
causes:
  - host/clock-jump
  - host/hung-task
  - host/service-restart-loop
  - net/dns-failure
  - net/interface-flap
  - etcd/slow-disk
  - dqlite/database-locked
  - k8s/pleg-unhealthy
  - {rule: etcd/clock-drift, in: cluster}
  - {rule: juju/controller-connection-lost, in: cluster}
  - {rule: juju/agent-lost, in: cluster}
  - {rule: juju/hook-failed, in: cluster}
  - {rule: juju/leadership-flapping, in: cluster}
  - {rule: juju/leadership-write-failed, in: cluster}
  - {rule: etcd/peer-unreachable, in: cluster}
  - {rule: etcd/no-quorum, in: cluster}
  - {rule: etcd/election-storm, in: cluster}
  - {rule: etcd/member-unstarted, in: cluster}
  - {rule: etcd/slow-requests, in: cluster}
  - {rule: dqlite/no-leader, in: cluster}
  - {rule: k8s/apiserver-datastore-unreachable, in: cluster}
  - {rule: k8s/node-not-ready, in: cluster}
  - {rule: k8s/pod-crash-loop, in: cluster}
contributes_to: [microk8s/cert-reissue-restart]

detect:
  - from: host.power
    where: it.event in ['suspend', 'resume']
    then:
      - {as: effects, from: host.stall_effect, within: 5m}
    let: {slept: 'true'}
    confidence: certain
    harm: 'true'
  - from: silence
    where: it.sources >= 3
    with:
      boots: {from: host.boot, cite: false}
      power: {from: host.power, where: "it.event in ['shutdown', 'started']", cite: false}
      steps: {from: host.clock_step, where: "it.seconds >= 30", cite: false}
      effects:
        from: host.stall_effect
        # A few logs also fall silent together by chance, so then the effect must come at once.
        where: "rows.exists(r, it.time >= r.time && it.time - r.time < (r.sources >= 6 ? duration('3m') : duration('45s')))"
    let:
      pauses: >-
        rows.filter(r,
          !(boots.time + power.time + steps.time).exists(t, t >= r.time - r.length - duration('1m') && t < r.time + duration('2m')))
      stops: size(pauses)
      longest: max(pauses.length)
      logs: max(pauses.sources)
    when: size(pauses) > 0 && size(effects) > 0
    harm: 'true'
  - from: host.power
    where: it.event in ['suspend', 'resume']
    let: {slept: 'true'}
    alone: note
    confidence: certain
    brief: 0s

title: >-
  {{ node }} {% if slept %}was suspended{% else %}stood still for {{ longest }}, probably paused{% endif %}
explanation: >-
  {% if slept %}The log of {{ node }} shows that the host went to sleep.{% else %}Up to {{ logs }} busy logs on {{ node }} fell silent
  together and resumed together {{ stops | times }}, for {{ longest }} at the longest, with no boot in between. The machine itself was not running.{% endif %}
  {% if effects %}What followed when it woke: {{ effects.what }}.{% else %}No harm to a service is seen, but leases and connections run out while a host sleeps.{% endif %}
remedy: |
  1. If {{ node }} is a virtual machine, look in the hypervisor's log for a pause, snapshot, migration or host sleep at those times.
  2. Keep the physical host awake: `sudo systemctl mask sleep.target suspend.target hibernate.target hybrid-sleep.target`.
  3. Services mostly recover by themselves. Restart those that did not, and check the clock with `timedatectl`.
confirm: "sudo journalctl -k | grep -E 'PM: |clocksource|hrtimer'"
collect:
  - command: "sudo journalctl -k | grep -E 'PM: |clocksource|hrtimer'"
    reason: Run it on {{ node }} and on its hypervisor to see which of them slept.

tests:
  - name: a sleep costs the scheduler its lease
    input: |
      Apr 14 18:00:00 lap-1 kernel: PM: suspend entry (deep)
      Apr 14 19:30:00 lap-1 kernel: PM: suspend exit
      Apr 14 19:30:04 lap-1 kube-scheduler[90]: F0414 19:30:04.000000 90 server.go:1] leaderelection lost
    expect: root-cause
    says: [lap-1]
  - name: busy logs stop and resume together
    files:
      a/sos_commands/host/hostname: vm-1
      a/var/log/pods/shop_web-0_1/web/0.log: &busy |
        2025-04-14T18:00:00Z stderr F tick
        2025-04-14T18:00:02Z stderr F tick
        2025-04-14T18:00:04Z stderr F tick
        2025-04-14T18:00:06Z stderr F tick
        2025-04-14T18:00:08Z stderr F tick
        2025-04-14T18:00:10Z stderr F tick
        2025-04-14T18:00:12Z stderr F tick
        2025-04-14T18:00:14Z stderr F tick
        2025-04-14T18:00:16Z stderr F tick
        2025-04-14T18:00:18Z stderr F tick
        2025-04-14T18:00:20Z stderr F tick
        2025-04-14T18:00:22Z stderr F tick
        2025-04-14T18:00:24Z stderr F tick
        2025-04-14T18:00:26Z stderr F tick
        2025-04-14T18:00:28Z stderr F tick
        2025-04-14T18:00:30Z stderr F tick
        2025-04-14T18:00:32Z stderr F tick
        2025-04-14T18:00:34Z stderr F tick
        2025-04-14T18:00:36Z stderr F tick
        2025-04-14T18:00:38Z stderr F tick
        2025-04-14T18:00:40Z stderr F tick
        2025-04-14T18:40:00Z stderr F tick
        2025-04-14T18:40:02Z stderr F http2: client connection lost
        2025-04-14T18:40:04Z stderr F tick
        2025-04-14T18:40:06Z stderr F tick
        2025-04-14T18:40:08Z stderr F tick
        2025-04-14T18:40:10Z stderr F tick
        2025-04-14T18:40:12Z stderr F tick
        2025-04-14T18:40:14Z stderr F tick
        2025-04-14T18:40:16Z stderr F tick
        2025-04-14T18:40:18Z stderr F tick
        2025-04-14T18:40:20Z stderr F tick
        2025-04-14T18:40:22Z stderr F tick
        2025-04-14T18:40:24Z stderr F tick
        2025-04-14T18:40:26Z stderr F tick
        2025-04-14T18:40:28Z stderr F tick
        2025-04-14T18:40:30Z stderr F tick
        2025-04-14T18:40:32Z stderr F tick
        2025-04-14T18:40:34Z stderr F tick
        2025-04-14T18:40:36Z stderr F tick
        2025-04-14T18:40:38Z stderr F tick
        2025-04-14T18:40:40Z stderr F tick
      a/var/log/pods/shop_db-0_2/db/0.log: *busy
      a/var/log/pods/shop_queue-0_3/queue/0.log: *busy
    expect: root-cause
    says: [vm-1, once, 39m 20s]
  - name: a sleep that harmed nothing
    input: |
      Apr 14 18:00:00 lap-1 kernel: PM: suspend entry (deep)
      Apr 14 19:30:00 lap-1 kernel: PM: suspend exit
    expect: note
  - name: one quiet log
    input: |
      Apr 14 18:00:00 vm-1 kube-scheduler[90]: I0414 18:00:00.000000 90 server.go:1] serving
      Apr 14 19:30:04 vm-1 kube-scheduler[90]: F0414 19:30:04.000000 90 server.go:1] leaderelection lost
    expect: nothing
