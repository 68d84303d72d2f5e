format: 1
id: microk8s/user-not-in-group
severity: error
about: >-
  MicroK8s's credentials and arguments can be read only by root and its group. A user who was just added does not have the group
  until the next login. The cluster itself is not affected.
log: &lines
  - 'Insufficient permissions to access MicroK8s'
  - '/var/snap/microk8s/\w+/(args/(kubectl|ctr)(-env)?|credentials/client\.config)\W*: [Pp]ermission denied'
  - 'Permission denied: ./var/snap/microk8s/\w+/(args|credentials|var/lock)/'
output: *lines
gives_way: 1
cleared_by: [{from: microk8s.verdict}]

title: This user's session is not in the group that may use MicroK8s
remedy: |
  1. Run `sudo usermod -a -G microk8s $USER`. For the strict snap the group is `snap_microk8s`. Its members control the cluster, and so the host.
  2. Log in again, or run `newgrp` with that group. A service or CI runner must be restarted.
  3. If `id` shows the group already, look at `sudo ls -l /var/snap/microk8s/current/credentials`: the `cis-hardening` add-on keeps the files for root, and then every command needs `sudo`.
confirm: id -nG

tests:
  - name: a new user
    input: |
      $ microk8s kubectl get nodes
      Insufficient permissions to access MicroK8s.
    expect: root-cause
  - name: the API server refuses
    input: |
      Error from server (Forbidden): nodes is forbidden: User "ana" cannot list resource "nodes"
    expect: nothing
