format: 1
id: cni/config-invalid
severity: error
about: The runtime or a plugin rejects the node's CNI configuration, so no pod gets a network.
log:
  - '{{pod_object}}incompatible CNI versions; config is "(?<version>[\d.]+)"'
  - '{{pod_object}}(unsupported CNI result version|plugin \S+ does not support config version) "(?<version>[\d.]*)"'
  - '{{pod_object}}(?<chained>must be called as chained plugin)'
  - '(failed to load CNI config (list )?file|Error loading CNI config (list )?file) (?<conf>/[^\s:]+)'
subject: [node]
breaks: k8s.network
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [pod_has_sandbox, k8s_node_turned_ready]

title: The CNI configuration on {{ node }} {% if conf %}in {{ conf }} does not parse{% elif chained %}has its plugins in the wrong order{% else %}has a version that its plugins do not support{% endif %}
explanation: >-
  {% if conf %}The runtime cannot load the file, which may be empty or cut short.
  {%- elif chained %}Plugins run as a chain. One that only adjusts an interface, such as portmap, ran without the result of a previous plugin that creates it.
  {%- else %}The configuration's `cniVersion`{% if version %}, {{ version }},{% endif %} does not suit the installed plugin binaries or the runtime.{% endif %}
  So no pod gets a network.
remedy: |
  1. {% if conf %}Correct the JSON, or move the file away and restart the add-on's pod, which writes it again.
  {%- elif chained %}Put the main plugin first in the list, also in what Multus delegates to, and check that each binary is the plugin that its name says.
  {%- else %}Update the CNI plugin binaries, or set `cniVersion` to one that they support.{% endif %}
  2. The runtime uses the file that sorts first in {{ system.config.cni }}, so move away leftovers of Podman, CRI-O or an earlier add-on.
confirm: sudo grep -r . {{ system.config.cni }}

tests:
  - name: old plugins
    input: |
      Warning  FailedCreatePodSandBox  1m (x40 over 9m)  kubelet  Failed to create pod sandbox: plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]
    expect: root-cause
    says: [1.0.0]
  - name: no configuration yet
    input: |
      time="2024-03-04T10:00:00Z" level=error msg="failed to load cni during init" error="cni config load failed: no network config found in /etc/cni/net.d"
    expect: nothing
