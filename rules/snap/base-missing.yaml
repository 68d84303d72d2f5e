format: 1
id: snap/base-missing
severity: error
about: >-
  A snap's programs use the loader and libraries of a base snap, such as core20. While that base is missing, unmounted or being
  refreshed, they fail as "not found" although their own files are there. So do those of a revision that was removed under a running process.
references: ['https://github.com/canonical/microk8s/issues/3564', 'https://github.com/canonical/microk8s/issues/4709']
log: &lines
  - 'line \d+: /snap/(?<snap>[\w-]+)/x?\d+/(usr/)?s?bin/(mkdir|cp|uname|sleep|cat|sed|grep|rm|ip|openssl|chmod|date|env): (No such file or directory|cannot execute: required file not found)'
  - '/snap/(?<snap>[\w-]+)/x?\d+/\S+: /snap/(?<base>core\d*)/\S+: bad ELF interpreter'
  - 'cannot locate (the )?base snap:? (?<base>core\d*)'
  - 'cannot locate the (?<base>core) (or legacy core )?snap'
output: *lines
fatal: true
breaks: snapd

title: The programs of {% if snap %}the snap {{ snap }}{% else %}a snap{% endif %} on {{ node }} cannot start, most likely for lack of their base snap{% if base %} {{ base }}{% endif %}
remedy: |
  1. Look for a `core` snap that is missing, disabled or broken in `snap list --all`, and for a refresh under way in `snap changes`.
  2. Let that end, or install or enable the base. `snap info --verbose {{ snap }}` names it.
  3. Repeat the install, or run `sudo snap restart {{ snap }}` so that its services use the current revisions.
confirm: ls -ld /snap/core*/current/lib

tests:
  - name: a hook finds none of its tools
    input: |
      error: cannot perform the following tasks:
      - Run install hook of "ledger" snap if present (run hook "install":
      -----
      /snap/ledger/41/meta/hooks/install: line 9: /snap/ledger/41/bin/cp: cannot execute: required file not found
      -----)
    expect: root-cause
    explains: [snap/hook-failed]
  - name: a data file is missing
    input: |
      /snap/ledger/41/bin/start: line 9: /var/snap/ledger/41/env: No such file or directory
    expect: nothing
