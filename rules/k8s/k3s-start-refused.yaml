format: 1
id: k8s/k3s-start-refused
severity: critical
about: k3s and RKE2 check their own settings before they start anything, and exit on a missing one.
log:
  - '(fatal|FATA|Error).*--(?<flag>token|server) is required'
  - '(?<reset>Managed etcd cluster membership was previously reset), please remove the cluster-reset flag'
  - 'missing required: (user|group): unknown (user|group) etcd'
fatal: true
breaks: [k8s.kubelet, k8s.apiserver]
confidence: certain
cleared_by: [k8s_kubelet_started]
detect:
  - where: it.flag == '' || it.program.matches('^(k3s|rke2)') || it.command.matches('k3s|rke2')

title: >-
  {% if flag %}The agent on {{ node }} has no {{ flag }} setting{% elif reset %}The server on {{ node }} is still set to reset its cluster{% else %}RKE2's CIS profile needs an etcd user on {{ node }}{% endif %}
explanation: >-
  {% if flag %}An agent needs its server's URL and the cluster's token. Variables given to the install script reach the service only if they were set for that script's own shell.
  {% elif reset %}The reset is a one-off command, and it has been done. The server refuses to do it twice in a row.
  {% else %}With that profile etcd runs under its own user and group, which RKE2 does not create.{% endif %}
remedy: |
  {% if flag %}Set `server` and `token` in `{{ system.args.kubelet }}`, and restart the agent.
  {% elif reset %}Remove `cluster-reset` from the unit and from `{{ system.args.apiserver }}`, and start the server normally.
  {% else %}Run `sudo useradd -r -c "etcd user" -s /sbin/nologin -M etcd -U`, and start RKE2 again.{% endif %}

tests:
  - name: an agent without a token
    input: |
      Mar 04 10:00:00 node-b k3s[90]: time="2024-03-04T10:00:00Z" level=fatal msg="--token is required"
    expect: root-cause
    says: [/etc/rancher/k3s/config.yaml]
  - name: another program
    input: |
      Mar 04 10:00:00 node-b uploader[90]: Error: --token is required
    expect: nothing
