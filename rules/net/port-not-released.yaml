format: 1
id: net/port-not-released
severity: warning
alone: symptom
about: >-
  A program that was killed for lack of memory is started again and finds its own port taken. A large process keeps its
  sockets until the kernel has freed its memory, and its children may outlive it.
look_alikes: A port that another program holds, or that stays taken for more than a few minutes, is net/port-in-use.
replaces: [net/port-in-use]
causes: [host/service-restart-loop]

detect:
  - from: net.port_taken
    with:
      # A paste may name no program, but the port does.
      kills:
        from: host.oom_kill
        where: >-
          (it.vital || it.scope == 'host') && it.time <= first.time && first.time - it.time < duration('2m')
          && rows.all(r, r.program != '' && (r.program.contains(it.victim) || it.victim.contains(r.program))
          || r.port in [2379, 2380] && it.victim.contains('etcd')
          || r.port in [6443, 16443] && it.victim.matches('apiserver|kubelite|k3s')
          || r.port in [10248, 10250] && it.victim.matches('kubelet|kubelite|k3s'))
      holder: {from: host.socket, where: "it.port in rows.port && it.process != ''", cite: false}
    when: >-
      size(kills) > 0 && span < duration('5m')
      && holder.all(h, kills.exists(k, k.victim.contains(h.process) || h.process.contains(k.victim)))
    fatal: true
    quiet: 5m
    cleared_by:
      - {from: net.serving, where: "it.port == port || (it.port == null && port in [2379, 2380])"}

title: '{{ kills.victim }} on {{ node }} found port {{ rows.port }} still taken after it was killed'
explanation: >-
  The kernel on {{ node }} killed {{ kills.victim }} for lack of memory, and just afterwards it could not bind port
  {{ rows.port }}. The killed process, or a child of it, had not let go of the port yet.
remedy: Remove the shortage of memory. If the port is still taken, end the process that holds it.
confirm: sudo ss -ltnp 'sport = :{{ port }}'

tests:
  - name: the port is held by the program that was just killed
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (etcd) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:05 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:08 cp-1 k8s.etcd[3306]: listen tcp 10.20.0.11:2380: bind: address already in use
    expect: symptom
  - name: another program holds the port
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (etcd) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:05 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      root@cp-1:~# ss -ltnp
      LISTEN 0 4096 *:2380 *:* users:(("haproxy",pid=811,fd=7))
    expect: nothing
