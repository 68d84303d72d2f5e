format: 1
id: k8s/removed-flag
severity: critical
about: Kubernetes removes deprecated flags and feature gates after a few releases, and a component that is still given one exits at start.
look_alikes: Deprecation notices; a flag that never existed, or one given to kubectl.
log:
  - 'unknown flag: (?<flag>--(network-plugin(-mtu)?|cni-(bin|conf|cache)-dir|docker-endpoint|image-pull-progress-deadline|container-runtime|pod-infra-container-image|dynamic-config-dir|allow-privileged|cadvisor-port|insecure-(port|bind-address)|kubelet-https|basic-auth-file|service-account-api-audiences|pod-eviction-timeout|azure-container-registry-config|keep-terminated-pod-volumes|register-schedulable))([^\w-]|$)'
  - 'failed to parse kubelet flag: unknown flag: (?<flag>--[\w-]+)'
  - 'unrecognized feature gate: (?<gate>\w+)'
  - 'cannot set feature gate (?<gate>\w+) to \w+, feature is locked'
  - 'admission-plugins plugin \W*(?<plugin>PodSecurityPolicy|PodPreset|Initializers|SecurityContextDeny|PersistentVolumeLabel)\W* is unknown'
  - '(failed to run Kubelet|could not be initialized|err=|Error:).*unknown cloud provider \W*(?<cloud>aws|azure|gce|openstack|vsphere)\b'
  - 'cloud provider \W*(?<cloud>\w+)\W* was specified, but built-in cloud providers are disabled'
fatal: true
failing: program
confidence: certain
cleared_by: [k8s_kubelet_started]
fingerprint: [flag, gate, plugin, cloud]
detect:
  - where: "it.program == '' || it.program.matches('kube|k3s|rke2|k0s|daemon-(apiserver|proxy|scheduler|controller)')"
    let:
      since: >-
        flag.matches('network-plugin|^--cni-|docker-endpoint|image-pull-progress') ? '1.24, with dockershim'
        : flag.matches('^--insecure-|dynamic-config') ? '1.24' : flag in ['--container-runtime', '--pod-eviction-timeout'] ? '1.27'
        : flag.matches('^--(log-(dir|file)|logtostderr|alsologtostderr|stderrthreshold)') ? '1.26'
        : flag == '--allow-privileged' ? '1.15' : plugin == 'PodSecurityPolicy' ? '1.25' : ''

title: A Kubernetes component on {{ node }} {{ 'no longer accepts' if since or plugin or cloud else 'does not accept' }} {% if gate %}the feature gate {{ gate }}{% elif plugin %}the admission plugin {{ plugin }}{% elif cloud %}the built-in cloud provider {{ cloud }}{% else %}the flag {{ flag }}{% endif %}
explanation: >-
  {% if program %}{{ program }}{% else %}The component{% endif %} exits while it reads its arguments.
  {% if since %}This option was removed in Kubernetes {{ since }}.{% elif cloud %}The built-in providers were removed one by one, the last in 1.31.{% elif gate %}A feature gate is locked when its feature becomes stable, and removed soon after. One that is unknown may also be misspelt, or newer than this release.{% else %}This
  release does not know the option: it was removed, or is misspelt.{% endif %} Arguments stay as they are when the binary is upgraded.
remedy: |
  1. Find it with the command below, and {% if cloud %}give the kubelet `--cloud-provider=external` instead. Install the cloud's own controller manager and CSI driver{% else %}remove it{% endif %}. {% if 'dockershim' in since %}If the node ran Docker, it also needs containerd or cri-dockerd, named in `--container-runtime-endpoint`.{% endif %}
  2. Restart the component. If the upgrade was not intended, go back to the version of the rest of the cluster and hold the package.
confirm: sudo grep -rs -e {{ flag or gate or plugin or 'cloud-provider' }} {{ system.args.kubelet }} {{ system.args.apiserver }} {% if distribution in ['kubeadm', 'unknown'] %}/var/lib/kubelet/config.yaml /etc/kubernetes /etc/default /etc/sysconfig /etc/systemd/system{% endif %}

tests:
  - name: a dockershim flag after an upgrade
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: Error: failed to parse kubelet flag: unknown flag: --network-plugin
      Mar 04 10:00:00 node-a systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 10:00:01 node-a systemd[1]: kubelet.service: Start request repeated too quickly.
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['1.24', cri-dockerd]
  - name: a feature gate
    input: |
      Mar 04 10:00:00 node-a microk8s.daemon-kubelite[90]: Error: invalid argument "RemoveSelfLink=false" for "--feature-gates" flag: cannot set feature gate RemoveSelfLink to false, feature is locked to true
    expect: root-cause
    says: [RemoveSelfLink, /var/snap/microk8s]
  - name: only deprecated
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: Flag --network-plugin has been deprecated, will be removed along with dockershim.
    expect: nothing
  - name: a built-in cloud provider
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: E0304 10:00:00.000001 90 run.go:74] "command failed" err="failed to run Kubelet: unknown cloud provider \"openstack\""
    expect: root-cause
    says: ['--cloud-provider=external']
  - name: a misspelt flag was never accepted
    input: |
      Mar 04 10:00:00 node-a kubelet[90]: Error: failed to parse kubelet flag: unknown flag: --node-ipp
    expect: root-cause
    says: [does not accept the flag --node-ipp]
