format: 1
id: etcd/unsupported-architecture
severity: critical
about: >-
  etcd refuses to run on a processor architecture that its release does not support, unless a variable names that
  architecture. arm64 needs it up to 3.4, and 32-bit systems always do.
log:
  - 'etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=(?<arch>\w+) set'
  - 'Refusing to run etcd on unsupported architecture.*"arch":\s*"(?<arch>\w+)'
  - '"error".*running etcd on unsupported architecture since.*"arch":\s*"(?<arch>\w+)'
breaks: etcd.member
fatal: true
confidence: certain
cleared_by: [etcd.serves]

title: This etcd release does not support {{ arch }}
remedy: Set `ETCD_UNSUPPORTED_ARCH={{ arch }}` in etcd's environment{% if arch == 'arm64' %}, or use etcd 3.5 or later{% endif %}.

tests:
  - name: 3.4 on arm64
    input: |
      Feb 03 10:00:00 node-a etcd[81]: etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set
    expect: root-cause
    says: [3.5 or later]
  - name: the variable is set
    input: |
      Feb 03 10:00:00 node-a etcd[81]: running etcd on unsupported architecture "arm64" since ETCD_UNSUPPORTED_ARCH is set
    expect: nothing
