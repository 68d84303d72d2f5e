format: 1
id: etcd/flag-and-variable
severity: error
about: >-
  From 3.4, etcd and etcdctl exit when one setting is given both as a flag and as an environment variable, even with the
  same value. Earlier releases let the flag win, so this often appears after an upgrade.
log:
  - 'conflicting environment variable "(?<variable>ETCD\w+)" is shadowed by'
  - 'conflicting environment variable is shadowed by.*"environment-variable":\s*"(?<variable>ETCD\w+)'
fatal: true
confidence: certain
cleared_by: [etcd.serves]
detect:
  - where: "!it.variable.startsWith('ETCDCTL')"
    breaks: etcd.member
  - where: it.variable.startsWith('ETCDCTL')
    title: etcdctl is given {{ variable }} both as a variable and as a flag

title: etcd on {{ node }} is given {{ variable }} both as a variable and as a flag
remedy: |
  {% if 'ETCDCTL' in variable %}Drop the flag, or run `unset {{ variable }}`.{% else %}Keep one of the two, for this and every other setting. etcd reads all `ETCD_*` variables by itself, so a unit with an `EnvironmentFile` needs no flags that repeat them.{% endif %}

tests:
  - name: a unit repeats its variables as flags
    input: |
      Feb 03 10:00:00 node-a etcd[81]: conflicting environment variable "ETCD_DATA_DIR" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)
      Feb 03 10:00:00 node-a systemd[1]: etcd.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    says: [ETCD_DATA_DIR]
  - name: the client
    input: |
      {"level":"fatal","ts":"2025-02-03T10:00:02.078Z","caller":"flags/flag.go:85","msg":"conflicting environment variable is shadowed by corresponding command-line flag (either unset environment variable or disable flag))","environment-variable":"ETCDCTL_ENDPOINTS"}
    expect: root-cause
    says: [unset ETCDCTL_ENDPOINTS]
  - name: 3.3 only remarks on it
    input: |
      Feb 03 10:00:00 node-a etcd[81]: recognized environment variable ETCD_NAME, but unused: shadowed by corresponding flag
    expect: nothing
