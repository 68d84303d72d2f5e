format: 1
id: k8sd/daemon-unavailable
severity: error
alone: symptom
about: The k8s command and the charm talk to k8sd over a local socket. k8sd answers only once it runs and its own dqlite has a leader.
log:
  - 'k8sd/state/control\.socket: connect: (?<reason>connection refused|no such file or directory)'
  - '/k8sd/\S+: .*(?<reason>Database is (still starting|offline))'
count: {at_least: 5, within: 10m, lasting: 5m, pasted: 1}
breaks: k8sd
follows:
  - k8sd
  - {component: k8sd.quorum, in: cluster}
  # Where both databases have lost the same nodes, one finding stands for the two.
  - {component: dqlite.quorum, in: cluster, when: "cause.rule == 'dqlite/no-leader' || !cause.program.matches('dqlite|apiserver')"}
cleared_by: [k8sd_clustered]

title: "k8sd on {{ node }} does not serve: {{ reason }}"
remedy: |
  {% if 'Database' in reason %}Check that a majority of the control-plane nodes is up, has its old address and is reachable on port 6400.{% else %}Start it with `sudo snap start k8s.k8sd`. If it stops again, its log says why.{% endif %}
collect:
  - command: sudo journalctl --no-pager -n 200 -u snap.k8s.k8sd
    reason: k8sd's log says why it does not serve.

tests:
  - name: its database has no leader
    input: |
      The error was: failed to GET /k8sd/node: Database is still starting
    expect: symptom
    says: ['6400']
  - name: not bootstrapped
    input: |
      The error was: failed to GET /k8sd/node: Database is not yet initialized
    expect: nothing
