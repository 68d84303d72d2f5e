format: 1
id: net/port-in-use
severity: error
alone: root-cause
lasts: while-logged
failing: owner
fatal: true
subject: [node, program]
cleared_by:
  - {from: net.serving, where: "it.port == port || (it.port == null && port in [2379, 2380])"}
follows:
  # A large process keeps its sockets until the kernel has freed its memory, and its children may outlive it.
  - rule: host/oom-kill
    within: 5m
    when: same_program(cause.failing, effect.failing) && !effect.foreign && effect.span < duration('5m')
about: A service cannot start because another process listens on its port.
look_alikes: One such error during a quick restart; kube-proxy warning about a NodePort; a failed port-forward.
references: ['https://github.com/canonical/microk8s/issues/673', 'https://github.com/kubernetes/minikube/issues/5484']
fingerprint: [port]

tables:
  net.port_taken:
    about: A port is taken. `check` marks an installer's check, which runs once and is final.
    columns: {port: int, check: bool}
    trouble: true
    read:
      - log: ['Port (?<port>\d+) is in use', '[Pp]ort (?<port>\d+) \(needed by: [^)]*\) is already in use']
        unless: 'WARNING'
        set: {check: true}
      - log:
          - 'listen (tcp|udp)[46]? \S*:(?<port>\d+): (bind|listen): address already in use'
          - '[Pp]ort (?<port>\d+) is already in use'
          - 'Bind for \S*:(?<port>\d+) failed: port is already allocated'
          - 'bind\(\) to \S*:(?<port>\d+) failed \(98'
          - 'bind(ing)? socket.*Address already in use.*:(?<port>\d+)\]'
          - 'EADDRINUSE.*:(?<port>\d+)\b'
          - 'Address already in use.{0,40}(\[|address )\S*:(?<port>\d+)\b'
          - '(port |address \(.[^)]*, )(?<port>\d+)\)?: [Aa]ddress already in use'
        unless: '[Nn]ode[Pp]ort|can.t open|externalIP|[Hh]ealthcheck|Unable to listen on port|[Uu]nable to create listener'

  net.port_holder:
    about: A process that listens on a port, in the last socket list that shows it.
    columns: {port: int, process: text, pid: int}
    latest: [node, port, process, pid]
    timeline: false
    read:
      - {from: host.socket, where: it.process != ''}

  net.wsl:
    about: The host is WSL. `mirrored` is true where it is known to share its ports with Windows.
    columns: {mirrored: bool}
    timeline: false
    read:
      - {output: '^\s*mirrored\s*$', command: 'wslinfo', set: {mirrored: true}}
      - {output: '^\s*networkingMode\s*=\s*mirrored', set: {mirrored: true}}
      - {output: 'microsoft-standard-WSL2', files: '(uname[^/]*|proc/version)$'}

detect:
  - from: net.port_taken
    where: it.check == true
    with:
      holder: &holder {from: net.port_holder, same: [port]}
      wsl: {from: net.wsl}
    let: {owner: "''", foreign: 'true'}
    confidence: certain
    observed: The checks before installation on {{ node }} found {% if rows.port | length > 1 %}the ports{% else %}port{% endif %} {{ rows.port }} taken.

  - from: net.port_taken
    where: it.check != true
    with:
      holder: *holder
      wsl: {from: net.wsl}
      restarts: net_later_starts
      log: net_own_log
      rounds: net_restart_rounds
    let:
      owner: >-
        first_of(program, port in [2379, 2380] ? 'etcd' : port in [6443, 16443] ? 'kube-apiserver' : port in [10248, 10250] ? 'kubelet' : '')
      foreign: holder.exists(h, !same_program(h.process, owner))
      went_on: (size(restarts) > 0 && size(rounds) == 0) || log.exists(s, s.time + s.span > last.time + duration('30s'))
    when: >-
      count >= 3 || (count == 2 && span >= duration('2s'))
      || (!went_on && (excerpt || time == null || rows.exists(r, r.level == 'fatal')))
    confidence: certain
    quiet: 5m
    observed: "{{ program or 'A program' }} on {{ node }} cannot listen on port {{ port }}, because it is taken."

title: Port {{ port }} on {{ node }} is already in use{% if holder %} by {{ holder.process }}{% endif %}
explanation: >-
  {% if holder %}The socket list names {{ holder.process }} (pid {{ holder.pid }}) on port {{ port }}.
  {%- elif wsl %}This is WSL. With mirrored networking it shares its ports with Windows, and a bind can fail although no Linux process listens.
  {%- else %}The holder is often a second copy of the service, or what another Kubernetes installation left running.{% endif %}
remedy: |
  1. See what holds the port and which unit started it: `sudo ss -lntup 'sport = :{{ port }}'`, then `systemctl status PID`.
  2. If that program is not needed, stop and disable it. If it is, move one of the two to another port.{% if wsl and not holder %} If nothing holds it, set `networkingMode=nat` in `.wslconfig` and run `wsl --shutdown`.{% endif %}
  3. Start the service that failed, or run the installation again.
confirm: sudo ss -lntup 'sport = :{{ port }}'

tests:
  - name: etcd's peer port, with its holder
    input: |
      Sep 09 11:00:00 kv-1 etcd[7]: listen tcp 192.0.2.10:2380: bind: address already in use
      Sep 09 11:00:05 kv-1 etcd[9]: listen tcp 192.0.2.10:2380: bind: address already in use
      $ sudo ss -lntp
      LISTEN 0 128 0.0.0.0:2380 0.0.0.0:* users:(("nginx",pid=41,fd=6))
    expect: root-cause
    state: ongoing
    says: [kv-1, '2380', nginx]
  - name: kubeadm's check, and netstat
    input: |
      $ sudo kubeadm join
      [ERROR Port-10250]: Port 10250 is in use
      $ sudo netstat -lntp
      tcp6       0      0 :::10250       :::*       LISTEN      812/kubelite
    expect: root-cause
    says: ['10250', kubelite]
  - name: the k8s snap's check, and lsof
    input: |
      $ sudo k8s bootstrap
      pre-init checks failed: port 6443 (needed by: kube-apiserver) is already in use.
      $ sudo lsof -nP -i :6443
      k3s-serve 812 root 7u IPv6 30000 0t0 TCP *:6443 (LISTEN)
    expect: root-cause
    says: ['6443', k3s-serve]
  - name: one round of a long loop
    input: |
      Sep 09 11:00:00 s-1 k3s[7]: listen tcp :6443: bind: address already in use
      Sep 09 11:00:05 s-1 systemd[1]: k3s.service: Scheduled restart job, restart counter is at 44.
      Sep 09 11:00:05 s-1 systemd[1]: Started k3s.service - Lightweight Kubernetes.
    expect: root-cause
  - name: a quick restart
    input: |
      Sep 09 11:00:00 w-1 kubelet[7]: listen tcp 0.0.0.0:10250: bind: address already in use
      Sep 09 11:00:05 w-1 systemd[1]: Started kubelet.service - Kubernetes node agent.
    expect: nothing
  - name: a NodePort
    input: |
      E0909 11:00:00.000000 1 proxier.go:1] can't open "nodePort for web" (:30080/tcp), skipping this nodePort: listen tcp4 :30080: bind: address already in use
    expect: nothing
  - name: another program was killed just before
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (java) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:05 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:08 cp-1 k8s.etcd[3306]: listen tcp 10.20.0.11:2380: bind: address already in use
    expect: root-cause
  - name: the port stays taken long after the kill
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (etcd) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:04:02 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:08:02 cp-1 k8s.etcd[3306]: listen tcp 10.20.0.11:2380: bind: address already in use
    expect: root-cause
  - name: the port is held by the program that was just killed
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (etcd) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:05 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:08 cp-1 k8s.etcd[3306]: listen tcp 10.20.0.11:2380: bind: address already in use
    expect: symptom
    explained_by: [host/oom-kill]
  - name: another program holds the port
    input: |
      Mar 12 10:00:00 cp-1 kernel: Out of memory: Killed process 2210 (etcd) total-vm:9820344kB, anon-rss:6410220kB, file-rss:0kB
      Mar 12 10:00:02 cp-1 k8s.etcd[3304]: listen tcp 10.20.0.11:2380: bind: address already in use
      Mar 12 10:00:05 cp-1 k8s.etcd[3305]: listen tcp 10.20.0.11:2380: bind: address already in use
      root@cp-1:~# ss -ltnp
      LISTEN 0 4096 *:2380 *:* users:(("haproxy",pid=811,fd=7))
    expect: root-cause
    says: [haproxy]
  - name: WSL shares its ports with Windows
    input: |
      $ journalctl -u containerd
      Sep 09 11:00:00 pc-1 containerd[7]: listen tcp 127.0.0.1:1338: bind: address already in use
      $ wslinfo --networking-mode
      mirrored
    expect: root-cause
    says: [networkingMode=nat]
  - name: the scheduler loses the API server that cannot bind
    input: |
      Mar 04 10:01:00 w-1 kube-apiserver[700]: Error: failed to listen on 0.0.0.0:6443: listen tcp 0.0.0.0:6443: bind: address already in use
      Mar 04 10:01:00 w-1 systemd[1]: kube-apiserver.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:00 w-1 kube-scheduler[700]: Error: Get "https://127.0.0.1:6443/version": EOF
      Mar 04 10:02:00 w-1 systemd[1]: kube-scheduler.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:20 w-1 kube-scheduler[701]: Error: Get "https://127.0.0.1:6443/version": EOF
      Mar 04 10:02:20 w-1 systemd[1]: kube-scheduler.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:02:40 w-1 kube-scheduler[702]: Error: Get "https://127.0.0.1:6443/version": EOF
      Mar 04 10:02:40 w-1 systemd[1]: kube-scheduler.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    explains: [host/service-restart-loop]
