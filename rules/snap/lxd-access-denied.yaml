format: 1
id: snap/lxd-access-denied
severity: error
about: Only root and members of the lxd group may use LXD's socket, and a new member gets the group at the next login.
patterns:
  snap_lxd_socket_denied: '/lxd/unix\.socket\W*: (connect: )?permission denied|LXD unix socket \S+ not accessible: permission denied'
log: ['{{snap_lxd_socket_denied}}', 'Permissi?on denied, are you in the lxd group']
output: '{{snap_lxd_socket_denied}}'
count: {at_least: 3, within: 10m, pasted: 1}
confidence: certain
gives_way: 2

title: This user's session may not use LXD on {{ node }}
remedy: Run `sudo usermod -a -G lxd $USER`, then log in again or run `newgrp lxd`. Members of that group can become root on the host.
confirm: id -nG

tests:
  - name: a new user
    input: |
      $ lxc list
      Error: LXD unix socket "/var/snap/lxd/common/lxd/unix.socket" not accessible: permission denied
    expect: root-cause
  - name: LXD is down
    input: |
      Mar 04 10:00:00 node-a agent[70]: dial unix /var/snap/lxd/common/lxd/unix.socket: connect: connection refused
    expect: nothing
  - name: in Juju's words
    input: |
      ERROR Permission denied, are you in the lxd group?
    expect: root-cause
    state: unknown
