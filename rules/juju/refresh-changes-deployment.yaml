format: 1
id: juju/refresh-changes-deployment
severity: error
alone: root-cause
lasts: while-logged
fatal: true
subject: []
about: Juju cannot change how a Kubernetes application is deployed while its pods exist.

tables:
  juju.refresh_changes_deployment:
    about: A refresh of a pod-spec charm was refused.
    columns:
      form: [sidecar, section]
    trouble: true
    read:
      - log: 'Upgrading from an older PodSpec style charm to a newer Sidecar charm'
        set: {form: sidecar}
      - log: ['does not support updating deployment info', "cannot change a charm's deployment (info|mode|type)"]
        set: {form: section}

detect:
  - from: juju.refresh_changes_deployment
    where: it.form == 'sidecar'
    title: The refresh from a pod-spec charm to a sidecar charm needs the application at zero units
    observed: The two kinds of charm use different Kubernetes objects, so Juju must replace the pods and cannot roll them.

  - from: juju.refresh_changes_deployment
    where: it.form == 'section'
    observed: >-
      The `deployment` section of a pod-spec charm's metadata decides the kind of workload and service that Juju creates, and
      Juju cannot change those in place. The application stays on its old revision.

title: Juju refuses the refresh because the new revision changes the charm's deployment section
remedy: |
  {% if form == 'sidecar' %}
  1. Save the application's data, and read the charm's upgrade notes, since the old volumes may not be reused.
  2. Run `juju scale-application <application> 0`, wait until its units are gone, refresh, and scale it back.
  {% else %}
  Stay on a revision with the same section, or deploy a new application from the new revision and move the data, settings and relations to it.
  {% endif %}

tests:
  - name: to sidecar
    input: |
      ERROR Upgrading from an older PodSpec style charm to a newer Sidecar charm requires that
    expect: root-cause
    state: unknown
  - name: the section
    input: |
      ERROR Juju on containers does not support updating deployment info for services.
    expect: root-cause
  - name: nothing to do
    input: |
      ERROR already running latest charm "ch:amd64/web-30"
    expect: nothing
  - name: refused by the state
    input: |
      ERROR cannot upgrade application "web" to charm "ch:web-9": cannot change a charm's deployment type
    expect: root-cause
    says: ['deployment section']
