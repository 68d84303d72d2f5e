format: 1
id: cni/token-rejected
severity: error
about: >-
  The CNI plugin calls the API server with a token that its add-on's pod wrote to the node. That token has expired or belongs
  to a pod or account that is gone, so pods can be neither created nor removed.
log:
  - '{{pod_object}}error getting (?<calico>ClusterInformation): connection is unauthorized(: (?<denied>\S+ "\w+" is forbidden))?'
  - '{{pod_object}}Multus: .*error (getting|waiting for) pod: Unauthorized'
  - '{{pod_object}}error getting (?<calico>ClusterInformation): Get .*x509: (?<foreign>certificate signed by unknown authority).*candidate authority'
subject: [node]
breaks: k8s.pod-start
follows: [host.clock]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [pod_has_sandbox]

title: The {{ 'Calico' if calico else 'Multus' }} plugin on {{ node }} {{ 'lacks a permission at' if denied else 'has stale credentials for' }} the API server
explanation: >-
  {% if denied %}The plugin's service account lacks a permission, as when the add-on's RBAC is from another release or was removed.{% elif foreign %}Its kubeconfig holds the CA of an earlier cluster, or from before the certificates were replaced.{% else %}The
  plugin uses a token that its add-on's pod wrote to the node. That token has expired, or belongs to a pod or account that is gone.{% endif %}
  So pods can be neither created nor removed there.
remedy: |
  1. {% if denied %}Apply the manifest of the installed release again.{% else %}Check the node's clock, then delete that node's {{ 'calico-node' if calico else 'Multus' }} pod. Its successor writes new credentials.{% endif %}
  2. If the add-on was uninstalled, move its files out of {{ system.config.cni }}.

tests:
  - name: Calico
    input: |
      Warning  FailedCreatePodSandBox  1m (x40 over 9m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
    expect: root-cause
    says: [calico-node pod]
  - name: the API server is down
    input: |
      Warning  FailedCreatePodSandBox  1m  kubelet  error getting ClusterInformation: Get "https://10.96.0.1:443/apis": dial tcp 10.96.0.1:443: connect: connection refused
    expect: nothing
  - name: a kubeconfig of an earlier cluster
    input: |
      Warning  FailedCreatePodSandBox  1m (x40 over 9m)  kubelet  error getting ClusterInformation: Get "https://10.96.0.1:443/apis": x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")
    expect: root-cause
    says: [earlier cluster]
  - name: a missing permission is no stale token
    input: |
      Warning  FailedCreatePodSandBox  1m (x9 over 5m)  kubelet  Failed to create pod sandbox: error getting ClusterInformation: connection is unauthorized: clusterinformations.crd.projectcalico.org "default" is forbidden
    expect: root-cause
    says: [lacks a permission at]
    never_says: [stale]
