format: 1
id: host/clock-jump
severity: error
lasts: event
breaks: host.clock
follows: [host/suspended]
about: The system clock was stepped while services ran, so leases, tokens and certificates were judged by the wrong time.
look_alikes: >-
  The first synchronisation after a boot; a step that corrects a clock that was behind; a change of time zone;
  a log without dates that crosses midnight.
references: ['https://github.com/kubernetes/kubernetes/issues/113081', 'https://github.com/kubernetes/kubernetes/issues/124022']

tables:
  host.clock_error:
    about: chrony finds the clock wrong. It may then slew it, which is no jump.
    columns: {seconds: int}
    read:
      - log: 'System clock wrong by -?(?<seconds>\d+)'

  host.time_service_start:
    about: A time daemon starts or makes its first contact, when it is meant to step the clock.
    timeline: false
    read:
      - log: ['chronyd version \S+ starting', 'ntpd \S+.*: Starting', 'Initial (clock )?synchronization to', 'Synchronized to time server for the first time']

detect:
  - from: host.clock_step
    where: it.seconds == null || it.seconds >= 5
    with:
      boots: host_boots
      power: host_power_changes
      reversals: {from: clock.step_back, where: "it.time > first.time - duration('10m') - it.length && it.time < last.time + duration('10m')"}
      slight: {from: host.clock_step, where: it.seconds < 5, cite: false}
      starts: {from: host.time_service_start, cite: false}
      behind: {from: host.not_yet_valid, cite: false}
      errors: {from: host.clock_error, where: "it.seconds >= 5 && rows.exists(r, r.file == it.file && r.line > it.line && r.line - it.line < 10)"}
      drift: {from: etcd.clock_drift, in: cluster, cite: false}
      effects: &effects
        from: host.stall_effect
        where: it.time >= first.time - duration('5s') && it.time < last.time + duration('10m')
    let:
      # A step moves the time of its own line, so nearness to a boot is judged by lines as well.
      # systemd reports even the slightest step, without its size.
      late: >-
        rows.filter(r,
          !boots.exists(b, (r.time >= b.time && r.time - b.time < duration('10m')) || (b.file == r.file && r.line > b.line && r.line - b.line < 3000 && size(effects) == 0))
          && (r.seconds != null || !slight.exists(s, s.time - r.time < duration('6s') && r.time - s.time < duration('6s')))
          && !power.exists(p, r.time >= p.time && r.time - p.time < duration('2m'))
          && (r.backwards == true || size(reversals) > 0 || !behind.exists(e, e.time < r.time))
          && (size(effects) > 0 || !starts.exists(s, s.file == r.file && r.line - s.line > -5 && r.line - s.line < 200)))
      seconds: first_of(max(late.seconds), max(errors.seconds))
      backwards: size(reversals) > 0 || late.exists(r, r.backwards == true)
    # A step that ends etcd's drift warnings is the repair.
    when: >-
      size(late) > 0 && (size(effects) > 0 || (excerpt && (seconds != null || backwards || size(late) >= 3)))
      && !(size(drift) > 0 && drift.all(d, d.time < first.time))
    harm: excerpt || seconds != null
    observed: >-
      The system clock on {{ node }} was stepped{% if backwards %} back{% endif %}{% if seconds %} by {{ seconds }} seconds{% endif %}
      while services were running.
  - from: clock.step_back
    with:
      boots: host_boots
      power: host_power_changes
      effects: *effects
    let:
      backwards: 'true'
      late: >-
        rows.filter(r,
          !boots.exists(b, b.file == r.file && r.line - b.line > -50 && r.line - b.line < 3000)
          && !power.exists(p, p.file == r.file && r.line - p.line > -1500 && r.line - p.line < 50 && size(effects) == 0))
    # Excerpts are often pasted out of order, so times alone prove nothing without an effect.
    when: size(late) > 0 && size(effects) > 0
    harm: 'true'
    observed: The times in the log of {{ node }} run back by {{ length }}, with no boot there.

title: The clock on {{ node }} jumped{% if backwards %} backwards{% endif %}
explanation: >-
  {% if effects %}What followed: {{ effects.what }}. {% endif %}Leases, tokens and certificates are
  checked against this clock, and log times from either side of the step do not compare.
remedy: |
  1. Find what set the clock: `sudo journalctl -u chrony -u chronyd -u systemd-timesyncd -u ntp`.
  2. Keep one source of time. Turn off the hypervisor's guest time synchronisation if NTP runs, and let chrony step only at boot (`makestep 1 3`).
  3. Once the time is right, restart the kubelet and recreate pods whose tokens were issued at the wrong time.
confirm: timedatectl; chronyc tracking
collect:
  - command: sudo journalctl -u chrony -u chronyd -u systemd-timesyncd -u ntp; timedatectl
    reason: Shows what stepped the clock on {{ node }}, and by how much.

tests:
  - name: chrony steps back and a lease is lost
    input: |
      Mar 03 12:00:00 cp-2 chronyd[60]: System clock was stepped by -412.180000 seconds
      Mar 03 12:00:20 cp-2 kube-scheduler[90]: F0303 12:00:20.000000 90 server.go:1] leaderelection lost
    expect: root-cause
    says: [cp-2, '412', backwards]
  - name: two time sources fight
    input: |
      Mar 03 12:00:00 cp-2 systemd[1]: Time has been changed
      Mar 03 12:00:05 cp-2 systemd[1]: Time has been changed
      Mar 03 12:00:10 cp-2 systemd[1]: Time has been changed
    expect: root-cause
  - name: times run backwards and tokens are rejected
    input: |
      Mar 03 12:40:00 cp-2 systemd[1]: Started Session 4 of user ops.
      Mar 03 12:40:10 cp-2 systemd[1]: Started Session 5 of user ops.
      Mar 03 12:10:11 cp-2 kube-apiserver[90]: invalid bearer token, service account token is not valid yet
      Mar 03 12:10:12 cp-2 kube-apiserver[90]: invalid bearer token, service account token is not valid yet
    expect: root-cause
  - name: the first synchronisation after a boot
    input: |
      Mar 03 12:00:00 cp-2 chronyd[60]: chronyd version 4.2 starting (+CMDMON +NTP)
      Mar 03 12:02:06 cp-2 chronyd[60]: System clock was stepped by 120.500000 seconds
    expect: nothing
  - name: one notice without a size
    input: |
      Mar 03 12:00:00 cp-2 systemd-resolved[50]: Clock change detected. Flushing caches.
    expect: nothing
  - name: chrony gives the size and systemd sees the step
    input: |
      Apr 14 09:14:02 node-a chronyd[71]: System clock wrong by 3602.118 seconds, adjustment started
      Apr 14 10:14:04 node-a systemd[1]: Time has been changed
    expect: root-cause
    says: ['3602']
  - name: the step that ends etcd's drift warnings
    input: |
      Apr 14 09:13:00 node-a etcd[81]: the clock difference against peer 5a1f03c2d4e6b788 is too high [14.1s > 1s]
      Apr 14 09:13:30 node-a etcd[81]: the clock difference against peer 5a1f03c2d4e6b788 is too high [14.1s > 1s]
      Apr 14 09:14:02 node-a chronyd[71]: System clock was stepped by -14.1 seconds
    expect: nothing
  - name: systemd echoes a step of less than a second
    input: |
      Mar 12 10:00:00 w-1 ntpd[611]: 0.0.0.0 c61c 0c clock_step +0.412113 s
      Mar 12 10:00:00 w-1 systemd[1]: Time has been changed
      Mar 12 10:01:30 w-1 kubelet[901]: I0312 10:01:30.120431     901 prober.go:124] Liveness probe failed: connection refused
    expect: nothing
