format: 1
id: k8s/webhook-unavailable
severity: error
about: >-
  The API server calls each admission webhook before it stores a matching object. When the call fails and the webhook's failure policy is
  Fail, the request is refused.
look_alikes: Webhooks that fail open; the first seconds after a webhook is installed; a webhook that answers and denies the request.
log:
  - 'failed calling (admission )?webhook \W*(?<hook>[\w.-]*\w)\W*: (.*https://[\w-]+\.(?<space>[\w-]+)\.svc)?.*?(?<reason>no endpoints available|service \W*[\w-]+\W* not found|x509: [a-z ]*[a-z]|{{k8s_no_answer}}|Address is not allowed|could not find the requested resource|Bad Gateway|Service Unavailable|EOF|Forbidden)'
  - 'conversion webhook for (?<hook>[\w./-]+), Kind=\w+ failed: (.*https://[\w-]+\.(?<space>[\w-]+)\.svc)?.*?(?<reason>no endpoints available|service \W*[\w-]+\W* not found|x509: [a-z ]*[a-z]|{{k8s_no_answer}})'
unless: 'failing open'
subject: [hook]
gives_way: 1
follows: [{component: k8s.network, in: cluster}, {rule: net/proxy-intercepts-cluster-traffic, in: cluster}]
detect:
  # The API server logs a call that fails open twice, and only one of the lines says so.
  - with: {open: {from: k8s.webhook_skipped, same: [hook], cite: false}}
    when: >-
      size(open) == 0 && (excerpt && (time == null || program == 'event' || count >= 2 || level in ['error', 'fatal'])
      || count >= 10 && (span >= duration('10m') || last.repeats >= 10))
tables:
  k8s.webhook_skipped:
    about: A webhook could not be called, and the request went on without it.
    columns: {hook: text}
    timeline: false
    read:
      - log: 'Failed calling webhook, failing open (?<hook>[\w.-]*\w)'

title: The API server cannot call the webhook {{ hook }}
explanation: >-
  Requests that this webhook checks are refused, because the call to it fails ({{ reason }}).
  {% if 'not found' in reason %}Its Service is gone but its configuration is still registered, as happens after an incomplete uninstall.
  {% elif 'resource' in reason %}Its server does not have that path, so the configuration is from another release of it.
  {% elif 'x509' in reason %}The webhook's certificate does not fit the `caBundle` or the Service name in its configuration, or has expired. A reinstall often leaves the two out of step.
  {% elif reason in ['no endpoints available', 'connection refused'] %}No ready pod is behind its Service: it is still starting, crashes, or was removed.
  {% elif reason in ['no such host', 'Bad Gateway', 'Service Unavailable', 'Forbidden', 'EOF'] %}The call does not arrive at a working pod. An HTTP proxy in the API server's environment can do that, unless `no_proxy` has `.svc`.
  {% else %}Either the control plane cannot reach the webhook's pod, because of a firewall, a network policy or a broken pod network, or the pod hangs.{% endif %}
remedy: |
  1. Look at its pods and endpoints: `{{ system.kubectl }} -n {{ space }} get pods,endpoints -o wide`. If they were only starting, repeat the request.
  {% if 'x509' in reason %}2. Have its installer or cert-manager issue the certificate and inject the `caBundle` again, then restart its pods.
  {% elif 'not found' in reason or 'resource' in reason or reason in ['no endpoints available', 'connection refused'] %}2. Repair or reinstall what should run there.
  {% else %}2. If they are ready, let the control plane nodes reach the pods' port, past firewalls, network policies and proxies.{% endif %}
  3. If its owner was uninstalled, save and delete the ValidatingWebhookConfiguration or MutatingWebhookConfiguration that is left. Its checks then no longer apply.
confirm: '{{ system.kubectl }} get validatingwebhookconfigurations,mutatingwebhookconfigurations'

tests:
  - name: the service is gone
    input: |
      $ kubectl apply -f ingress.yaml
      Error from server (InternalError): Internal error occurred: failed calling webhook "check.gate.example": failed to call webhook: Post "https://gate-admission.gate.svc:443/validate?timeout=10s": service "gate-admission" not found
    expect: root-cause
    says: [check.gate.example, -n gate, incomplete uninstall]
  - name: a time-out
    input: |
      $ kubectl apply -f issuer.yaml
      Error from server (InternalError): Internal error occurred: failed calling webhook "check.gate.example": Post "https://gate-admission.gate.svc:443/validate?timeout=10s": context deadline exceeded
    expect: root-cause
    says: [firewall]
  - name: it fails open
    input: |
      W0304 10:00:00.000001 1 dispatcher.go:205] Failed calling webhook, failing open check.gate.example: failed calling webhook "check.gate.example": Post "https://gate.gate.svc:443/v": context deadline exceeded
      E0304 10:00:00.000002 1 dispatcher.go:213] failed calling webhook "check.gate.example": Post "https://gate.gate.svc:443/v": context deadline exceeded
    expect: nothing
