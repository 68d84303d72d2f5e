format: 1
id: etcd/member-id-empty
severity: error
about: >-
  A script calls `etcdctl member update` or `remove` with an empty id. The start script of Bitnami's image does that when a
  pod restarts with old data but finds no id for itself: its `member_id` file is empty or missing, or the member was removed
  when the pod last stopped.
references: ['https://github.com/bitnami/charts/issues/6943', 'https://github.com/bitnami/bitnami-docker-etcd/issues/39']
log: 'bad member ID arg \(strconv\.ParseUint: parsing "": invalid syntax\)'
breaks: etcd.member
fatal: true
cleared_by: [etcd.serves]

title: The script that runs etcd on {{ node }} has no member id for it
remedy: |
  1. Run `etcdctl member list` on a healthy member. If this one is listed, write its id to the `member_id` file in its data directory.
  2. If it is not listed and the others have quorum, move its data aside, so that it joins as a new member with the state `existing`.
  3. Update the chart, and set `removeMemberOnContainerTermination: false` where it has that value.

tests:
  - name: a restarted pod
    input: |
      etcd 10:00:02.56 INFO  ==> Updating member in existing cluster
      Error: bad member ID arg (strconv.ParseUint: parsing "": invalid syntax), expecting ID in Hex
    expect: root-cause
  - name: a name in place of an id
    input: |
      Error: bad member ID arg (strconv.ParseUint: parsing "kv-a": invalid syntax), expecting ID in Hex
    expect: nothing
