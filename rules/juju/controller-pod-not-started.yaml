format: 1
id: juju/controller-pod-not-started
severity: error
alone: root-cause
lasts: while-logged
fatal: true
follows: [{component: k8s.workload, in: case}, {component: k8s.node, in: case}]
subject: []
about: On Kubernetes, bootstrap makes a StatefulSet with a volume for the controller, and waits for its pod.
references:
  - https://github.com/canonical/microk8s/issues/2538

tables:
  juju.controller_pod_not_started:
    about: Bootstrap gave up on the controller's pod.
    columns:
      form: [volume, class, reference, image, room, timeout]
      claim: text
      reason: text
      class: text
    trouble: true
    read:
      - log:
          - 'pvc (?<claim>storage-controller-\d) pending due to (?<reason>\w+)'
          - 'waiting for controller pod.*(?<reason>unbound immediate PersistentVolumeClaims|binding volumes)'
        set: {form: volume}
      - log:
          - '[Ss]uitable Kubernetes storage class for \w+ storage not found'
          - '(failed to bootstrap model|creating controller stack).*(storage class "?(?<class>[\w.-]+)"? not found|no storage class|controller storage class)'
          - 'No recommended storage configuration is defined on this cluster'
        set: {form: class}
      - log: 'for controller: .*invalid reference format'
        set: {form: reference}
      - log: '(bootstrap model|controller stack).*(?<reason>ErrImagePull|ImagePullBackOff|OCI image pull error)'
        set: {form: image}
      - log: 'waiting for controller pod.*unschedulable: .*?(?<reason>Insufficient \w+|untolerated taint|had taint|no nodes available)'
        set: {form: room}
      - log: 'timed out waiting for controller pod'
        set: {form: timeout}

detect:
  - from: juju.controller_pod_not_started
    where: it.form == 'volume'
    title: The controller's pod waits for a volume that is not provisioned ({{ reason }})
    observed: >-
      The controller keeps its database on a volume from the cluster's storage class. No provisioner has made one, because it
      is not running or there is no default class, so the pod cannot be scheduled.

  - from: juju.controller_pod_not_started
    where: it.form == 'class'
    title: The cluster has no storage class that Juju can use{% if class %} ({{ class }}){% endif %}
    observed: >-
      Juju needs a storage class for the controller and for charms. It takes the one that was named, or else the cluster's
      default.

  - from: juju.controller_pod_not_started
    where: it.form == 'reference'
    title: Juju builds an invalid name for the controller's image
    observed: >-
      The image's name is made from `caas-image-repo` and the client's version, and the result cannot be parsed. Either that
      setting is malformed, or this build of the client is at fault, as 2.9.58 is.

  - from: juju.controller_pod_not_started
    where: it.form == 'image'
    title: The cluster cannot pull the controller's images ({{ reason }})
    observed: >-
      The nodes fetch jujud-operator and juju-db from a public registry, by the client's version. They cannot reach it, are
      rate limited, or no image of that version exists.

  - from: juju.controller_pod_not_started
    where: it.form == 'room'
    title: "No node can take the controller's pod: {{ reason }}"
    observed: The scheduler found no node that is ready and has room for the controller.

  - from: juju.controller_pod_not_started
    where: it.form == 'timeout'
    with: {told: {from: juju.controller_pod_not_started, where: "it.form != 'timeout'", cite: false}}
    when: size(told) == 0
    alone: symptom
    observed: >-
      The pod did not become ready in time, and the error does not say why. Slow or failed image pulls, a volume that is not
      bound and a node without its network all end this way.

title: Bootstrap timed out waiting for the controller's pod
remedy: |
  {% if form == 'volume' %}
  1. Check the class and its provisioner's pod: `{{ system.kubectl }} get storageclass`, `{{ system.kubectl }} get pods -A`.
  2. Enable or repair it. On MicroK8s that is `microk8s enable hostpath-storage`. Try a small claim, then bootstrap again.
  {% elif form == 'class' %}
  1. List them: `{{ system.kubectl }} get storageclass`. Install a provisioner if there is none.
  2. Mark one as the default, or name it: `juju add-k8s <cloud> --storage <class>`.
  {% elif form == 'reference' %}
  If `caas-image-repo` is set, give it as a lower-case `registry/path` without a scheme or tag. Otherwise refresh the client: `sudo snap refresh juju`.
  {% elif form == 'image' %}
  1. Read the reason in the events: `{{ system.kubectl }} get events -A --field-selector reason=Failed`.
  2. Give the container runtime a proxy or mirror, or bootstrap with `--config caas-image-repo=<registry>`.
  {% elif form == 'room' %}
  Look at the nodes' conditions, taints and free resources: `{{ system.kubectl }} describe nodes`. Repair or enlarge them, and bootstrap again.
  {% else %}
  Bootstrap again with `--keep-broken`, and read the events of `{{ system.kubectl }} -n controller-<name> describe pod controller-0`. On a slow link add `--config bootstrap-timeout=3600`.
  {% endif %}
collect:
  - command: '{{ system.kubectl }} get events -A --sort-by=.lastTimestamp'
    reason: Taken while the bootstrap waits, the events say what holds up the pod.

tests:
  - name: no volume
    input: |
      ERROR failed to bootstrap model: creating controller stack: creating statefulset for controller: timed out waiting for controller pod: unschedulable: pvc storage-controller-0 pending due to ExternalProvisioning
    expect: root-cause
    says: ['provisioner']
    state: unknown
  - name: no class
    input: |
      ERROR suitable Kubernetes storage class for workload storage not found in cluster
    expect: root-cause
  - name: a bad image name
    input: |
      ERROR failed to bootstrap model: creating controller stack: creating statefulset for controller: invalid reference format
    expect: root-cause
  - name: no image
    input: |
      ERROR failed to bootstrap model: creating controller stack: creating statefulset for controller: OCI image pull error: rpc error
    expect: root-cause
  - name: no room
    input: |
      ERROR failed to bootstrap model: creating controller stack: timed out waiting for controller pod: unschedulable: 0/1 nodes are available: 1 Insufficient memory.
    expect: root-cause
  - name: no reason
    input: |
      ERROR failed to bootstrap model: creating controller stack: creating statefulset for controller: timed out waiting for controller pod: pending:  -
    expect: symptom
  - name: it starts
    input: |
      $ juju bootstrap microk8s
      Starting controller pod
    expect: nothing
  - name: add-k8s finds no class
    input: |
      ERROR Suitable Kubernetes storage class for workload storage not found in cluster.
    expect: root-cause
    says: ['no storage class']
