format: 1
id: etcd/peer-name-unresolved
severity: critical
about: >-
  Before it founds or joins a cluster, etcd resolves the names in the peer URLs to compare them. It retries for 30
  seconds and then exits. In Kubernetes, a pod's name resolves only through a headless Service, and only once the pod is
  ready, unless the Service publishes unready addresses.
log:
  - 'failed to resolve (?<url>\w+://\S+) to match --initial-cluster='
  - '(initial-cluster has|error validating peerURLs) .*failed to resolve "(?<url>\w+://[^"]+)"'
  - '(?<retry>failed to resolve URL Host).*"url":\s*"(?<url>[^"]+)"'
  - '(?<retry>failed resolving host) (?<url>\S+:\d+) \('
  - '(?<retry>could not resolve host) (?<url>\S+:2380)'
breaks: etcd.member
follows: [host.dns, {component: k8s.dns, in: cluster}]
cleared_by: [etcd.serves]
detect:
  - where: it.retry == ''
    fatal: true
  - where: it.retry != ''
    count: {at_least: 15, within: 1m, lasting: 25s, pasted: 2}

title: etcd on {{ node }} cannot resolve the name in the peer URL {{ url }}
remedy: |
  1. Check the name for a mistake, and make it resolve where etcd runs, through DNS or /etc/hosts. Or use addresses in the peer URLs.
  2. In a StatefulSet, check that `serviceName` is a headless Service with `publishNotReadyAddresses: true`, that the cluster domain is right, and that cluster DNS works.

tests:
  - name: it gives up on its own name
    input: |
      2025-02-03 10:00:32.054634 C | etcdmain: failed to resolve http://kv-0.kv.apps.svc:2380 to match --initial-cluster=kv-0=http://kv-0.kv.apps.svc:2380 (context deadline exceeded)
    expect: root-cause
    says: [kv-0.kv.apps.svc]
  - name: it keeps trying
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.078Z","caller":"netutil/netutil.go:121","msg":"failed to resolve URL Host","url":"http://kv-0.kv:2380","host":"kv-0.kv:2380","retry-interval":"1s","error":"context deadline exceeded"}
      {"level":"warn","ts":"2025-02-03T10:00:03.078Z","caller":"netutil/netutil.go:121","msg":"failed to resolve URL Host","url":"http://kv-0.kv:2380","host":"kv-0.kv:2380","retry-interval":"1s","error":"context deadline exceeded"}
    expect: root-cause
  - name: one retry
    input: |
      {"level":"warn","ts":"2025-02-03T10:00:02.078Z","caller":"netutil/netutil.go:121","msg":"failed to resolve URL Host","url":"http://kv-0.kv:2380","host":"kv-0.kv:2380","retry-interval":"1s"}
    expect: nothing
