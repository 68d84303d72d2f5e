format: 1
id: etcd/open-file-limit-low
severity: critical
about: etcd keeps 150 file descriptors for its own files and gives the rest to clients, so it refuses to start with a limit of 150 or less.
log:
  - 'file descriptor limit of etcd process is too low(.*"limit":\s*(?<limit>\d+))?'
  - 'file descriptor limit\[(?<limit>\d+)\] of etcd process is too low'
breaks: etcd.member
fatal: true
confidence: certain
cleared_by: [etcd.serves]

title: etcd's limit of open files on {{ node }}{% if limit %}, {{ limit }},{% endif %} is too low for it to start
remedy: Set `LimitNOFILE=65536` in its unit, and run `sudo systemctl daemon-reload`. `systemctl cat etcd` shows any drop-in that lowers it. In a container, raise the `nofile` ulimit.

tests:
  - name: a low limit
    input: |
      Feb 03 10:00:00 node-a etcd[81]: file descriptor limit[100] of etcd process is too low, and should be set higher than 150 to ensure internal usage
    expect: root-cause
    says: ['100']
  - name: it cannot count them
    input: |
      Feb 03 10:00:00 node-a etcd[81]: failed to get file descriptor usage
    expect: nothing
