format: 1
id: dqlite/no-leader
severity: critical
alone: root-cause
lasts: while-logged
breaks: dqlite.quorum
follows:
  - {component: dqlite.quorum, when: "!(effect.program.endsWith('k8sd') && cause.program.contains('dqlite'))"}
  - {component: k8sd.quorum, when: "effect.program.endsWith('k8sd') || effect.text.contains(':6400')"}
about: >-
  dqlite needs a majority of the voters in `cluster.yaml` to elect a leader. Without one, k8s-dqlite, k8sd or a Juju
  controller waits, often silently, and whatever needs the database times out.
look_alikes: A few seconds without a leader after the leader restarts; a dqlite that exits with an error of its own.
references:
  - https://github.com/canonical/microk8s/issues/2898
  - https://microk8s.io/docs/restore-quorum
  - https://documentation.ubuntu.com/canonical-kubernetes/latest/src/snap/howto/restore-quorum
subject: []

lookups:
  dqlite_voters: {from: dqlite.member, where: it.role == 0}
  dqlite_unreachable: {from: dqlite.leader_search, where: "it.outcome == 'unreachable'"}

detect:
  # A Juju controller has a dqlite of its own, on which Kubernetes does not depend.
  - from: dqlite.leader_search
    where: it.outcome == 'no-leader' && it.address.endsWith(':17666')
    count: {at_least: 3, within: 2m, lasting: 30s}
    with: {home: dqlite_home, down: {from: dqlite.leader_search, where: "it.outcome == 'unreachable' && it.address.endsWith(':17666')"}}
    let: &whose {owner: 'home[0].owner', directory: 'home[0].directory'}
    breaks: juju.controller
    title: The Juju controller's dqlite on {{ nodes }} has no leader
    observed: The controller's dqlite at {{ address }} keeps answering that it knows no leader, so the Juju API cannot serve.
  - &gave_up
    from: dqlite.leader_search
    where: "it.outcome == 'gave-up' && !it.program.endsWith('k8sd') && (it.program == '' || it.program.matches(r'k8s|kube|k3s|dqlite'))"
    count: {at_least: 3, within: 10m, lasting: 30s, pasted: 1}
    with: &context {home: dqlite_home, voters: dqlite_voters, down: dqlite_unreachable}
    let: *whose
    cleared_by: &found [dqlite_started, k8s_api_serving]
    observed: dqlite's client on {{ node }} asked every known server for the leader, and gave up.
  - &knows_none
    from: dqlite.leader_search
    where: &leaderless >-
      it.outcome == 'no-leader' && !it.address.matches(':(17666|6400)$') && !it.program.endsWith('k8sd')
      && (it.program == '' || it.program.matches(r'k8s|kube|k3s|dqlite'))
    count: {at_least: 3, within: 1m}
    with: *context
    let: *whose
    when: span >= duration('30s') || excerpt && size(down.address) >= 2
    cleared_by: *found
    quiet: 2m
    observed: dqlite at {{ address }} keeps answering that it knows no leader.
  - from: dqlite.leader_search
    where: *leaderless
    with:
      home: dqlite_home
      voters: dqlite_voters
      down: dqlite_unreachable
      timeouts: {from: k8s.apiserver_timeout, where: "it.time >= last.time && it.time <= last.time + duration('2m')"}
    let: *whose
    when: excerpt && size(down) > 0 && size(timeouts) > 0
    cleared_by: *found
    fatal: true
    observed: dqlite at {{ address }} knew no leader, and the API server then exited on a time-out.
  # k8s-dqlite opens its socket only once there is a leader. It runs, yet the API server never gets through.
  - from: k8s.datastore_error
    where: it.fatal && it.reason.contains('deadline')
    with: &silent
      home: dqlite_home
      voters: {from: dqlite.member, where: it.role == 0 && port(it.address) != 6400}
      exits: {from: service.exit, where: "it.service.contains('dqlite')", cite: false}
      ready: {from: dqlite.ready, where: "it.time > last.time - duration('10m')", cite: false}
    let: *whose
    when: &waiting size(voters.address) >= 2 && size(exits) == 0 && size(ready) == 0
    cleared_by: *found
    fatal: true
    observed: &waits >-
      The API server on {{ node }} times out on its datastore. The input shows dqlite neither exit nor finish its start,
      which is how it waits for a leader.
  - from: k8s.apiserver_timeout
    where: it.program.matches(r'apiserver|kubelite|dqlite')
    with: *silent
    let: *whose
    when: *waiting
    cleared_by: *found
    fatal: true
    observed: *waits
  # The API server does not depend on k8sd's database either.
  - <<: *gave_up
    where: it.outcome == 'gave-up' && it.program.endsWith('k8sd')
    breaks: k8sd.quorum
    title: &k8sd The database of k8sd on {{ nodes }} cannot find a leader
  - <<: *knows_none
    where: it.outcome == 'no-leader' && (it.program.endsWith('k8sd') || it.address.endsWith(':6400'))
    breaks: k8sd.quorum
    title: *k8sd
  - from: k8s.apiserver_timeout
    where: it.program.contains('microk8s')
    let: {owner: "'microk8s'"}
    undecided: true

title: dqlite on {{ nodes }} cannot find a leader
explanation: >-
  A majority of the voters {% if voters %}{{ voters.address }}{% else %}in `cluster.yaml`{% endif %} must be up and reach
  each other for a quorum. A node that was switched off without being removed still counts.
  {% if down %}{{ down.address }} did not answer.{% endif %}
remedy: |
  1. Check each voter: that it is up, has its recorded address, runs dqlite and can be reached on its port. Bringing a majority back is enough.
  2. Only if they are gone for good: stop the service on every survivor, and back up {{ directory or "dqlite's directory" }} on each. Go on with the one whose segment names reach the highest index.
  3. {% if owner == 'microk8s' %}{{ danger('the writes that this node missed') }} leave only the survivors in `cluster.yaml`, run the dqlite shell's `.reconfigure <directory> <cluster.yaml>`, and copy the result to the other survivors, as https://microk8s.io/docs/restore-quorum shows.{% elif owner in ['k8sd', 'k8s-dqlite'] %}{{ danger('the writes that this node missed') }} run `sudo /snap/k8s/current/bin/k8sd cluster-recover --state-dir=/var/snap/k8s/common/var/lib/k8sd/state{% if owner == 'k8s-dqlite' %} --k8s-dqlite-state-dir=/var/snap/k8s/common/var/lib/k8s-dqlite{% endif %}`. Keep every member in `cluster.yaml`, and give the lost ones role 2 (spare). Copy the recovery archives to the other survivors as the command says.{% if owner == 'k8sd' %} The Kubernetes datastore has lost the same nodes, and needs its own recovery.{% endif %}{% else %}{{ danger('the writes that this node missed') }} reconfigure dqlite's membership on it by the product's own recovery procedure, and let the others join again. Editing `cluster.yaml` alone does not change the raft log.{% endif %}
confirm: sudo cat {{ directory }}/cluster.yaml
collect:
  - command: "{% if owner == 'microk8s' %}sudo microk8s inspect{% elif owner in ['k8sd', 'k8s-dqlite'] %}sudo k8s inspect{% else %}sudo sos report --batch{% endif %}"
    reason: From every node, this shows dqlite's voters and which of them run.

tests:
  - name: the client gives up
    input: |
      Mar 09 11:40:23 node-a microk8s.daemon-kubelite[81]: failed to create dqlite connection: no available dqlite leader server found
    expect: root-cause
    says: [node-a]
  - name: two of three voters are unreachable
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: attempt 1: server 192.0.2.11:9000: no known leader
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: attempt 1: server 192.0.2.12:9000: dial: dial tcp 192.0.2.12:9000: connect: no route to host
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: attempt 1: server 192.0.2.13:9000: dial: dial tcp 192.0.2.13:9000: connect: no route to host
      Mar 09 11:40:02 node-a k8s.k8s-dqlite[81]: attempt 2: server 192.0.2.11:9000: no known leader
      Mar 09 11:40:03 node-a k8s.k8s-dqlite[81]: attempt 3: server 192.0.2.11:9000: no known leader
    expect: root-cause
    says: ['192.0.2.13:9000']
  - name: the API server of a clustered node times out
    input: |
      root@node-a:~# cat /var/snap/microk8s/current/var/kubernetes/backend/cluster.yaml
      - Address: 192.0.2.11:19001
        ID: 3297041220608546238
        Role: 0
      - Address: 192.0.2.12:19001
        ID: 1122334455667788990
        Role: 0
      root@node-a:~# journalctl -n 1 -u snap.microk8s.daemon-kubelite
      Mar 09 11:40:23 node-a microk8s.daemon-kubelite[81]: Error: context deadline exceeded
    expect: root-cause
    says: ['192.0.2.12:19001']
  - name: one round without a leader before the API server exits
    input: |
      Mar 09 11:40:01 node-a microk8s.daemon-apiserver[81]: attempt 0: server 192.0.2.11:19001: no known leader
      Mar 09 11:40:04 node-a microk8s.daemon-apiserver[81]: attempt 0: server 192.0.2.12:19001: dial: dial tcp 192.0.2.12:19001: i/o timeout
      Mar 09 11:40:31 node-a microk8s.daemon-apiserver[81]: Error: context deadline exceeded
    expect: root-cause
    says: ['192.0.2.12:19001']
  - name: a time-out with no member list
    input: |
      Mar 09 11:40:23 node-a microk8s.daemon-kubelite[81]: Error: context deadline exceeded
    expect: undecided
  - name: a short election
    input: |
      Mar 09 11:40:01 node-a k8s.k8s-dqlite[81]: attempt 1: server 192.0.2.11:9000: no known leader
      Mar 09 11:40:02 node-a k8s.k8s-dqlite[81]: attempt 2: server 192.0.2.11:9000: no known leader
      Mar 09 11:40:03 node-a k8s.k8s-dqlite[81]: attempt 3: server 192.0.2.11:9000: no known leader
    expect: nothing
  - name: the API server cannot open its storage
    input: |
      root@node-a:~# cat /var/snap/k8s/common/var/lib/k8s-dqlite/cluster.yaml
      - Address: 192.0.2.11:9000
        ID: 3297041220608546238
        Role: 0
      - Address: 192.0.2.12:9000
        ID: 1122334455667788990
        Role: 0
      root@node-a:~# journalctl -n 1 -u snap.k8s.kube-apiserver
      Mar 09 11:40:23 node-a k8s.kube-apiserver[81]: F0309 11:40:23.000001      81 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded
    expect: root-cause
    says: [--k8s-dqlite-state-dir, spare]
    never_says: [microk8s]
    explains: [k8s/apiserver-datastore-unreachable]
  - name: a Juju controller without its peers
    input: |
      2025-02-03 10:00:01 WARNING juju.worker.dbaccessor connector.go:77 attempt 1: server 192.0.2.11:17666: no known leader
      2025-02-03 10:00:01 WARNING juju.worker.dbaccessor connector.go:77 attempt 1: server 192.0.2.12:17666: dial: dial tcp 192.0.2.12:17666: connect: no route to host
      2025-02-03 10:00:21 WARNING juju.worker.dbaccessor connector.go:77 attempt 20: server 192.0.2.11:17666: no known leader
      2025-02-03 10:00:51 WARNING juju.worker.dbaccessor connector.go:77 attempt 50: server 192.0.2.11:17666: no known leader
    expect: root-cause
    state: ongoing
    says: [/var/lib/juju/dqlite, '192.0.2.12:17666']
    never_says: [microk8s, k8sd]
  - name: the disk under a voter is full
    input: |
      Mar 04 10:00:00 node-a rsyslogd[60]: file '/var/log/syslog' write error: No space left on device
      Mar 04 10:00:01 node-a snapd[61]: cannot write /var/lib/snapd/state.json: no space left on device
      Mar 04 10:00:20 node-a microk8s.daemon-kubelite[81]: failed to create dqlite connection: no available dqlite leader server found
      Mar 04 10:01:20 node-a microk8s.daemon-kubelite[81]: failed to create dqlite connection: no available dqlite leader server found
      Mar 04 10:02:20 node-a microk8s.daemon-kubelite[81]: failed to create dqlite connection: no available dqlite leader server found
    expect: symptom
    explained_by: [host/disk-full]
  - name: k8sd's database is not the API server's
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[70]: failed to open the database: no available dqlite leader server found
      Mar 09 11:40:21 node-a k8s.k8sd[70]: failed to open the database: no available dqlite leader server found
      Mar 09 11:40:41 node-a k8s.k8sd[70]: failed to open the database: no available dqlite leader server found
      Mar 09 11:40:50 node-a k8s.kube-apiserver[90]: Error: context deadline exceeded
    expect: root-cause
    says: [database of k8sd]
    does_not_explain: [k8s/apiserver-datastore-unreachable]
  - name: k8sd does not serve without a leader
    input: |
      Mar 09 11:40:01 node-a k8s.k8sd[70]: attempt 1: server 192.0.2.11:6400: no known leader
      Mar 09 11:40:21 node-a k8s.k8sd[70]: attempt 20: server 192.0.2.11:6400: no known leader
      Mar 09 11:40:41 node-a k8s.k8sd[70]: attempt 40: server 192.0.2.11:6400: no known leader
      Mar 09 11:40:50 node-a k8s[95]: The error was: failed to GET /k8sd/node: Database is still starting
    expect: root-cause
    explains: [k8sd/daemon-unavailable]
