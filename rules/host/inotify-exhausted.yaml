format: 1
id: host/inotify-exhausted
severity: error
lasts: while-logged
breaks: host.kernel
about: >-
  The kernel limits inotify watches and instances per user, and all containers that run as root share one allowance.
  At the limit, calls fail with "no space left on device" or "too many open files".
subject: [node, limit]
look_alikes: A full disk or a descriptor limit gives the same words from a write, an open or an accept.
references: ['https://github.com/k3s-io/k3s/issues/10020', 'https://github.com/canonical/bundle-kubeflow/issues/522']

tables:
  host.file_limit_error:
    about: A call failed with "too many open files", and the line does not say which.
    timeline: false
    read:
      - log: 'too many open files'
        unless: '{{host_descriptor_limit}}'

detect:
  - from: host.inotify_error
    when: excerpt || count >= 3 || span >= duration('5s') || time == null || rows.exists(r, r.level == 'fatal')
    confidence: certain
  - from: host.file_limit_error
    undecided: true

title: The limit on inotify {{ limit }} is reached on {{ node }}
explanation: >-
  Programs on {{ node }} cannot watch files because `fs.inotify.max_user_{{ limit }}` is used up. The kernel reports this as
  {% if limit == 'watches' %}"no space left on device", although no disk is involved{% else %}"too many open files", although `ulimit -n` is not the limit{% endif %}.
  The allowance is per user and shared by all containers on the host.
remedy: |
  1. Raise both limits on the host: `sudo sysctl fs.inotify.max_user_watches=1048576 fs.inotify.max_user_instances=1024`.
  2. Put the same two settings in `/etc/sysctl.d/90-inotify.conf`, so that they survive a reboot.
  3. Restart the services and pods that failed.
  4. If it comes back, look for a leak: `sudo find /proc/*/fd -lname anon_inode:inotify | cut -d/ -f3 | sort | uniq -c | sort -n`.
confirm: sysctl fs.inotify
collect:
  - command: sysctl fs.inotify; sudo find /proc/*/fd -lname anon_inode:inotify | wc -l
    reason: Tells the inotify limit from the descriptor limit; both report "too many open files".

tests:
  - name: watches
    input: |
      Jun 02 08:00:00 w-1 kubelet[9]: F0602 08:00:00.000000 9 kubelet.go:1] inotify_add_watch /sys/fs/cgroup/cpu: no space left on device
    expect: root-cause
    state: ongoing
    says: [w-1, max_user_watches]
  - name: instances
    input: |
      Jun 02 08:00:00 w-1 containerd[9]: failed to create CNI conf monitor: failed to create fsnotify watcher: too many open files
    expect: root-cause
    says: [inotify instances]
  - name: kube-proxy
    input: |
      E0602 08:00:00.000000       1 run.go:74] "command failed" err="failed complete: too many open files"
    expect: root-cause
  - name: the call is not named
    input: |
      Jun 02 08:00:00 w-1 agent[9]: error: too many open files
    expect: undecided
  - name: a descriptor limit
    input: |
      Jun 02 08:00:00 w-1 etcd[9]: watch server: accept tcp [::]:2379: accept4: too many open files
    expect: nothing
  - name: a full disk
    input: |
      Jun 02 08:00:00 w-1 agent[9]: watcher stopped: write /var/lib/agent/state: no space left on device
    expect: nothing
  - name: two starts fail in a bundle
    files:
      a/sos_commands/host/hostname: node-a
      a/var/log/syslog: |
        Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 x.go:1] Failed to start cAdvisor inotify_init: too many open files
        Mar 04 10:00:11 node-a kubelet[90]: E0304 10:00:11.000001 90 x.go:1] Failed to start cAdvisor inotify_init: too many open files
    expect: root-cause
