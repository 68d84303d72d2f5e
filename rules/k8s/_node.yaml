# What the rules about nodes, the control plane and kubeadm share.
format: 1
patterns:
  k8s_api_path: '/(api\?|version\b|api/v1/(namespaces|nodes|pods|services|endpoints)|apis/[\w.]+/v\d)'
  k8s_no_answer: 'connection refused|i/o timeout|no route to host|network is unreachable|connection timed out|no such host|server misbehaving|TLS handshake timeout|Client\.Timeout exceeded|request canceled while waiting for connection|context deadline exceeded|connection reset by peer'

lookups:
  # Past its checks of swap, credentials and runtime. systemd says "Started kubelet" before any of them.
  k8s_kubelet_started: {from: k8s.node_event, where: "it.event in ['started', 'registered', 'ready'] && it.program != 'systemd'"}
  k8s_kubelet_registered: {from: k8s.node_event, where: "it.event in ['registered', 'ready']"}
  k8s_node_turned_ready: {from: k8s.node_event, where: "it.event == 'ready'"}
  k8s_node_listed_ready: {from: k8s.node, same: [node], where: it.ready}
  k8s_api_serving: {from: k8s.apiserver_ready}
  k8s_kubeadm_done: {from: kubeadm.success}

tables:
  k8s.cert_error:
    about: >-
      A Kubernetes certificate is refused for its dates. `ended` is empty when the error gives none,
      and `sure` says whether it rules out a clock that is behind.
    columns: {whose: text, path: text, endpoint: text, ended: text, sure: bool}
    trouble: true
    read:
      - log:
          - 'existing bootstrap client certificate( in (?<path>\S+))? is expired(: (?<ended>\d{4}-\d\d-\d\d [\d:]+))?'
          - 'currently active client certificate has expired'
          - 'Current certificate is expired'
        set: {whose: "the kubelet's client certificate", sure: true}
      - log: 'Unable to authenticate the request.*not yet valid: current time \S+ is after (?<ended>[\dT:-]+Z)'
        set: {whose: a client certificate shown to the API server, sure: true}
      - log: '(https://(?<endpoint>[^/\s"]+:10250)|error dialing backend).*not yet valid: current time \S+ is after (?<ended>[\dT:-]+Z)'
        unless: 'webhook'
        set: {whose: "a kubelet's serving certificate", sure: true}
      - log:
          - 'https://(?<endpoint>[^/\s"]+:(1?6443|6444|9345))\b.*not yet valid: current time \S+ is after (?<ended>[\dT:-]+Z)'
          - 'https://(?<endpoint>[^/\s"]+){{k8s_api_path}}.*not yet valid: current time \S+ is after (?<ended>[\dT:-]+Z)'
          - '(Unable to connect to the server|Kubernetes cluster unreachable).*not yet valid: current time \S+ is after (?<ended>[\dT:-]+Z)'
        unless: 'webhook|:23(79|80)\b'
        set: {whose: "the API server's certificate", sure: true}
      - log: '(Unable to authenticate the request|Unable to connect to the server|:1?6443|:10250|/api/v1/(namespaces|nodes|pods|services)).*x509: certificate has expired or is not yet valid'
        unless: 'is before|webhook|:23(79|80)\b'
        set: {sure: false}

  kubeadm.success:
    about: kubeadm finished an init, a join or an upgrade.
    read:
      - log: &done
          - 'Your Kubernetes (control-plane|master) has initialized successfully'
          - 'This node has joined the cluster'
          - 'SUCCESS! (Your cluster was|A control plane node of your cluster was) upgraded'
      - output: *done

destructive:
  - '(k3s|rke2)(-agent)?-uninstall\.sh'
  - '--cluster-reset'
  - 'rm -r?f? .*(/var/lib/(containerd|kubelet|rancher|docker)|/etc/kubernetes)'
