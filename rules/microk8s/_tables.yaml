format: 1
tables:
  microk8s.verdict:
    about: What `microk8s status` finds, once it is past its check of permissions. `not-ready` means no API server or no Ready node.
    columns: {found: [running, not-ready, stopped]}
    timeline: false
    read:
      - {log: '^\s*microk8s is running', set: {found: running}}
      - {log: 'microk8s is not running\. Use', set: {found: not-ready}}
      - {log: '^\s*microk8s is not running', set: {found: stopped}}
