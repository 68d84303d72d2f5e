format: 1
id: etcd/data-dir-unusable
severity: critical
about: etcd must own its data directory, and needs a local file system that can map, lock and sync files.
log:
  - '(cannot access (data|member) directory|cannot write to (member|WAL) directory|failed to (list|verify) data directory|error listing data dir).*?(open|mkdir|remove) (?<path>[^\s:]+): (?<denied>permission denied|operation not permitted)'
  - '(failed to open database|cannot open database at).*open (?<path>\S+/member/snap/db): (?<denied>permission denied)'
  - '(open|mkdir) (?<path>\S+/member/(wal|snap)\S*): (?<denied>permission denied)'
  - 'error listing data dir: (?<path>/[^\s"]*)(?<denied>\s*)$'
  - 'cannot access data directory: directory "(?<path>[^"]+)"(,"[^"]*")? exist.*(?<mode>without desired file permission|but the permission is)'
  - '(?<foreign>unknown wal version in data dir) (?<path>\S+)'
  - '(?<foreign>invalid datadir[.;] [Bb]oth member and proxy directories exist)'
  - 'cannot open database at (?<path>\S+) \((?<filesystem>invalid argument|no such device)\)'
  - 'failed to open database.*"path":\s*"(?<path>[^"]+)".*"error":\s*"(?<filesystem>invalid argument|no such device)"'
  - '(create wal error|failed to create WAL).*sync (?<path>\S+): (?<filesystem>invalid argument)'
breaks: etcd.member
fatal: true
cleared_by: [etcd.serves]
detect:
  - where: it.mode != ''
    title: This etcd release demands mode 700 on {{ path }}
    observed: A few releases, such as 3.4.10, exit on any other mode. Later ones only warn.
  - where: it.foreign != ''
    title: etcd's data directory on {{ node }} holds files that it does not expect
    observed: It stops with "{{ foreign }}".
  - where: it.filesystem != ''
    title: etcd on {{ node }} cannot use the file system under {{ path }}
    observed: Mapping or syncing fails with "{{ filesystem }}", as it does on shared folders and some network mounts.
  - where: it.mode == '' && it.foreign == '' && it.filesystem == ''
    observed: >-
      The user that etcd runs as is denied access. That is usual after a restore or a manual start as root, and on a new
      volume, which belongs to root.

title: etcd on {{ node }} has no permission for {{ path }}
remedy: |
  {% if mode %}Run `sudo chmod 700 {{ path }}`, or move to a later patch release.{% elif foreign %}Move the other files away, hidden ones and any `proxy` directory included, or give `--data-dir` an empty subdirectory.{% elif filesystem %}Put the data directory on a local disk or a block volume, with ext4 or XFS.{% else %}1. Give the whole data directory to etcd's user: `sudo chown -R <user>: <data directory>`. `systemctl show -p User etcd` names it.
  2. In a container, use the image's user id, or set `fsGroup` in the pod's security context. Under SELinux, relabel the directory too.{% endif %}

tests:
  - name: restored as root
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"cannot access data directory: open /srv/kv/.touch: permission denied"}
    expect: root-cause
    says: [/srv/kv, chown]
  - name: the strict mode check
    input: |
      2025-02-03 10:00:02.205666 C | etcdmain: cannot access data directory: directory "/srv/kv","drwxr-xr-x" exist without desired file permission "-rwx------".
    expect: root-cause
    says: [chmod 700 /srv/kv]
  - name: a former proxy
    input: |
      2025-02-03 10:00:02.205666 C | etcdmain: invalid datadir. Both member and proxy directories exist.
    expect: root-cause
  - name: a shared folder
    input: |
      2025-02-03 10:00:02.205666 C | mvcc/backend: cannot open database at /vagrant/kv/member/snap/db (invalid argument)
    expect: root-cause
    says: [local disk]
  - name: the warning of later releases
    input: |
      2025-02-03 10:00:02.205666 W | pkg/fileutil: check file permission: directory "/srv/kv" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------" to prevent possible unprivileged access to the data.
    expect: nothing
  - name: it keeps the service down
    input: |
      Feb 03 10:00:00 node-a etcd[81]: cannot access data directory: open /srv/kv/.touch: permission denied
      Feb 03 10:00:00 node-a systemd[1]: etcd.service: Main process exited, code=exited, status=1/FAILURE
      Feb 03 10:00:00 node-a systemd[1]: etcd.service: Failed with result 'exit-code'.
      Feb 03 10:00:01 node-a systemd[1]: etcd.service: Start request repeated too quickly.
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
