format: 1
id: pod/mount-helper-missing
severity: error
about: Volumes are mounted by the node, not by the pod, and this node lacks the client tools for that kind of storage.
log:
  - 'you might need a /sbin/mount\.<type> (?<helper>helper) program'
  - 'mount.*unknown filesystem type .(?<type>nfs4?|cifs|glusterfs|ceph)\b'
  - '(?<type>iscsi)adm\W.{0,20}(No such file or directory|executable file not found|command not found)'
subject: [node]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)

title: "{{ node }} lacks the tools to mount {{ type or 'network' }} volumes"
remedy: >-
  Install the client on every node: `nfs-common` for NFS (`nfs-utils` on Red Hat), `cifs-utils` for SMB, `open-iscsi` for iSCSI and
  Longhorn, `glusterfs-client` or `ceph-common`. The kubelet then tries again by itself.
confirm: ls /sbin/mount.* /sbin/iscsiadm

tests:
  - name: NFS
    input: |
      $ kubectl describe pod db-0
      Output: mount: /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~nfs/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
    expect: root-cause
    says: [nfs-common]
  - name: the helper is there
    input: |
      $ kubectl describe pod db-0
      Output: mount.nfs: Connection timed out
    expect: nothing
