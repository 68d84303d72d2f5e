format: 1
id: juju/bootstrap-cannot-connect
severity: error
alone: root-cause
lasts: while-logged
fatal: true
follows: [{component: juju.controller, in: case}, {component: k8s.workload, in: case}, {component: host.network, in: case}]
replaces: [juju/controller-connection-lost]
subject: []
about: Bootstrap starts a machine, sets it up over SSH, and then logs in to the new controller on port 17070.
references:
  - https://github.com/juju/juju/issues/21227

tables:
  juju.bootstrap_cannot_connect:
    about: Bootstrap could not reach what it had started.
    columns:
      form: [address, ssh, api]
      reason: text
    trouble: true
    read:
      - log: 'waited for \w+ without getting any addresses'
        set: {form: address}
      - log: 'waited for \w+ without being able to connect(: (?<reason>.{1,120}))?'
        set: {form: ssh}
      - log: 'unable to contact api server after \d+ attempts(: (?<reason>.{1,160}))?'
        set: {form: api}

detect:
  - from: juju.bootstrap_cannot_connect
    where: it.form == 'address'
    title: The controller's machine never got an address
    observed: >-
      The cloud started it, but reported no address for it, usually for lack of an answer from DHCP. On LXD, a host firewall such
      as ufw, or Docker's rules, commonly blocks the bridge.

  - from: juju.bootstrap_cannot_connect
    where: it.form == 'ssh'
    title: Bootstrap cannot log in to the controller's machine over SSH
    observed: >-
      {% if 'denied' in reason or 'nonce' in reason %}The machine answers, but lacks Juju's key or marker file, so cloud-init
      did not get or apply its data.{% else %}The client must reach port 22 of the new machine directly. There is no route to
      its address, or a firewall or security group blocks it.{% endif %}

  - from: juju.bootstrap_cannot_connect
    where: it.form == 'api'
    confidence: possible
    observed: >-
      The controller was installed, but the client could not log in on port 17070. Either the controller's agent or database
      did not stay up, or the client cannot reach that address, as when a proxy takes the connection or a Kubernetes service
      has only an address inside the cluster.

title: The new controller's API does not answer the client
remedy: |
  {% if form == 'address' %}
  Look for its address in the cloud, as with `lxc list`. For ufw, run `sudo ufw allow in on lxdbr0` and `sudo ufw route allow in on lxdbr0`, and bootstrap again.
  {% elif form == 'ssh' %}
  1. Bootstrap again with `--debug --keep-broken`. Try `ssh ubuntu@<address>` from the client, and read the machine's console for cloud-init's errors.
  2. On OpenStack, give it a reachable address with `--bootstrap-constraints allocate-public-ip=true`. On LXD, let the bridge through the host's firewall.
  {% else %}
  1. Bootstrap again with `--keep-broken`, and read `/var/log/juju/machine-0.log` on the machine, or the `api-server` and `mongodb` containers' logs in the pod.
  2. If it runs, open port 17070 and add its address to `no_proxy`. On a remote Kubernetes cluster use `--config controller-service-type=loadbalancer`.
  {% endif %}
collect:
  - command: juju bootstrap --debug --keep-broken <cloud>
    reason: It shows each address that is tried, and leaves the machine or pod to be examined.

tests:
  - name: no address
    input: |
      ERROR failed to bootstrap model: waited for 20m0s without getting any addresses
    expect: root-cause
    state: unknown
  - name: no SSH
    input: |
      ERROR failed to bootstrap model: waited for 20m0s without being able to connect: ssh: connect to host 192.0.2.7 port 22: No route to host
    expect: root-cause
    says: ['port 22']
  - name: no API
    input: |
      ERROR unable to contact api server after 60 attempts: unable to connect to API: dial tcp 192.0.2.7:17070: i/o timeout
    expect: root-cause
  - name: the API is still starting
    input: |
      10:00:00 INFO  cmd controller.go:141 Still waiting for API to become available: upgrade in progress
      machine-0: 10:00:09 INFO juju.cmd running jujud [3.6.4 0 gc go1.23]
    expect: nothing
