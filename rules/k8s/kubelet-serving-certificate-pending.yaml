format: 1
id: k8s/kubelet-serving-certificate-pending
severity: error
about: With `serverTLSBootstrap`, the kubelet asks the cluster for its serving certificate. Kubernetes never approves such a request by itself.
look_alikes: The seconds between a node's first start and an approver's answer.
log: &lines
  - 'no serving certificate available for the kubelet'
  - '(:10250\b|error dialing backend).*remote error: tls: internal error'
output: *lines  # so that the readiness of the pod that was asked about does not clear it
unless: 'webhook'
when: excerpt && (time == null || count >= 3) || count >= 10 && span >= duration('10m')
subject: []
detect:
  - quiet: 1h

title: A kubelet has no serving certificate, so logs, exec and metrics fail
explanation: >-
  The kubelet ends each TLS handshake on port 10250 because it has no certificate to show. It has asked for one, and the certificate signing
  request (CSR) waits for approval.
remedy: |
  1. Check that the pending `kubernetes.io/kubelet-serving` request names the node and its real addresses, then run `{{ system.kubectl }} certificate approve <name>`.
  2. Each renewal needs approval again, so run an approver such as kubelet-csr-approver. If there is no request or it was denied, check that the node has an address.
confirm: '{{ system.kubectl }} get csr'

tests:
  - name: kubectl logs
    input: |
      $ kubectl logs web-5c8
      Error from server: Get "https://192.0.2.12:10250/containerLogs/shop/web-5c8/web": remote error: tls: internal error
    expect: root-cause
    says: [certificate approve]
  - name: once at the first start
    input: |
      I0304 10:00:00.000001 90 log.go:245] http: TLS handshake error from 192.0.2.10:40112: no serving certificate available for the kubelet
    expect: nothing
