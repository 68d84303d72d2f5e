format: 1
id: pod/volume-not-writable
severity: error
gives_way: 2
about: >-
  The container runs as an ordinary user, and its data volume belongs to root or to another user. `fsGroup` mends that on block
  volumes, but has no effect on host paths and most NFS shares.
log:
  - 'mkdir: (cannot|can.t) create directory \W+(?<path>/(bitnami|data|var/lib/(postgresql|mysql|grafana|rabbitmq))[\w./-]*)\W+ Permission denied'
  - 'chown: changing ownership of \W+(?<path>/(bitnami|data|var/lib/(postgresql|mysql|grafana|rabbitmq))[\w./-]*)\W+ (?<chown>Operation not permitted|Permission denied)'
  - 'could not change permissions of directory "(?<path>/[^"]+)": (?<chown>Operation not permitted)'
  - 'GF_PATHS_DATA=.(?<path>/[\w./-]+). is not writable'
  - '(?<path>/var/jenkins_home)\S+ Permission denied'
  - 'AccessDeniedException: (?<path>/usr/share/(elasticsearch|opensearch)/data)'
  - 'Error opening query log file.*open (?<path>/\w+)/queries\.active: permission denied'
subject: []
failing: pod
fatal: true
detect:
  # Under any other command, the path is the host's.
  - where: it.unit == '' && (it.command == '' || it.command.matches(r'kubectl|docker|podman|crictl|nerdctl|stern|\blogs?\b'))
    when: excerpt || pod != ''

title: A container may not write to its volume at {{ path }}
remedy: |
  1. Set `securityContext.fsGroup` to the image's group.
  2. For a host path or NFS, give the directory to the image's user on the host or server, or use the chart's `volumePermissions` init container.{% if chown %} An NFS export with `root_squash` refuses `chown` even to root, so run the pod as the directory's owner.{% endif %}

tests:
  - name: a host path that root owns
    input: |
      $ kubectl logs db-0
      mkdir: cannot create directory '/bitnami/postgresql/data': Permission denied
    expect: root-cause
    says: [/bitnami/postgresql/data, fsGroup]
  - name: a user's own mistake on a host
    input: |
      $ mkdir /opt/tools
      mkdir: cannot create directory '/opt/tools': Permission denied
    expect: nothing
  - name: a user's own mistake under a path that volumes use too
    input: |
      $ mkdir /data/tools
      mkdir: cannot create directory '/data/tools': Permission denied
    expect: nothing
