format: 1
id: microk8s/pull-interrupted
severity: warning
alone: symptom
about: >-
  Image pulls fail to connect for some minutes after MicroK8s restarted itself for a change of address. The restart takes
  a registry inside the cluster down, and makes the kubelet pull again while the host's routes are still changing.
look_alikes: >-
  Pulls that the registry refuses, that failed before the restart or go on failing, or that want the sandbox image, are
  k8s/image-pull-failure.
replaces: [k8s/image-pull-failure]

detect:
  - from: k8s.image_pull
    where: "it.outcome != 'succeeded'"
    with:
      reissues: {from: microk8s.reissue, where: "it.time <= last.time && first.time - it.time < duration('5m')"}
      starts: {from: microk8s.start, cite: false}
      stops: {from: service.event, where: "it.action in ['stopping', 'stopped'] && it.service.contains('microk8s.daemon-')", cite: false}
    # A reissue at installation or boot interrupts nothing, and a node that ran has its sandbox image.
    when: >-
      (excerpt || count >= 3) && size(stops) + size(starts) > 0
      && reissues.exists(r, r.time <= first.time && !starts.exists(s, s.time <= r.time && r.time - s.time < duration('2m')))
      && last.time - reissues[-1].time < duration('10m')
      && !rows.key.exists(k, k.contains('pause'))
      && rows.reason.all(r, r.matches(r'connection|unreachable|no route|[Tt]imeout|deadline|no such host|misbehaving|name resolution'))
    cleared_by: [{from: k8s.image_pull, where: "it.outcome == 'succeeded' && it.key == last.key"}]

title: '{{ node }} could not pull {{ rows.image }} after MicroK8s restarted itself'
explanation: >-
  Pulls on {{ node }} began to fail{% if reason %} ({{ reason }}){% endif %} just after MicroK8s issued new certificates and
  restarted its services. The kubelet retries them by itself.
remedy: Stop the restarts. If pulls still fail ten minutes after the last one, check the route to the registry.
confirm: microk8s kubectl get events -A --field-selector reason=Failed

tests:
  - name: pulls fail just after a certificate reissue
    input: |
      Mar 12 10:00:00 mk-1 microk8s.daemon-kubelite[2001]: I0312 10:00:00.120431    2001 controller.go:615] quota admission added evaluator for: leases.coordination.k8s.io
      Mar 12 10:25:00 mk-1 microk8s.daemon-apiserver-kicker[880]: cert change detected. Reconfiguring the kube-apiserver
      Mar 12 10:25:01 mk-1 systemd[1]: Stopping Service for snap application microk8s.daemon-containerd...
      Mar 12 10:25:21 mk-1 microk8s.daemon-kubelite[4100]: E0312 10:25:21.120431    4100 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = Unknown desc = failed to pull and unpack image \"localhost:32000/web:2\": failed to do request: Head \"http://localhost:32000/v2/web/manifests/2\": dial tcp 127.0.0.1:32000: connect: connection refused" image="localhost:32000/web:2"
      Mar 12 10:25:36 mk-1 microk8s.daemon-kubelite[4100]: E0312 10:25:36.120431    4100 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = Unknown desc = failed to pull and unpack image \"localhost:32000/web:2\": failed to do request: Head \"http://localhost:32000/v2/web/manifests/2\": dial tcp 127.0.0.1:32000: connect: connection refused" image="localhost:32000/web:2"
      Mar 12 10:25:51 mk-1 microk8s.daemon-kubelite[4100]: E0312 10:25:51.120431    4100 remote_image.go:180] "PullImage from image service failed" err="rpc error: code = Unknown desc = failed to pull and unpack image \"localhost:32000/web:2\": failed to do request: Head \"http://localhost:32000/v2/web/manifests/2\": dial tcp 127.0.0.1:32000: connect: connection refused" image="localhost:32000/web:2"
    expect: symptom
  - name: a new node cannot reach the registry at all
    input: |
      Mar 12 10:00:00 mk-1 systemd[1]: Started Service for snap application microk8s.daemon-apiserver-kicker.
      Mar 12 10:00:06 mk-1 microk8s.daemon-apiserver-kicker[880]: cert change detected. Reconfiguring the kube-apiserver
      Mar 12 10:00:26 mk-1 microk8s.daemon-containerd[4100]: time="2025-03-12T10:00:26.120Z" level=error msg="PullImage \"calico/cni:v3.25.1\" failed" error="dial tcp 198.51.100.7:443: i/o timeout"
      Mar 12 10:01:06 mk-1 microk8s.daemon-containerd[4100]: time="2025-03-12T10:01:06.120Z" level=error msg="PullImage \"calico/cni:v3.25.1\" failed" error="dial tcp 198.51.100.7:443: i/o timeout"
    expect: nothing
