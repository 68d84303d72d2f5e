format: 1
patterns:
  net_lookup: '\blookup (?<name>[\w.-]*\w)\.?( on (?<server>\S+):53)?: (.*?: )??(?<reason>no such host|i/o timeout|server misbehaving|connection refused|no route to host|network is unreachable|Temporary failure in name resolution|Try again|no answer from DNS server)'
  net_cluster_dns: '^(10\.(96\.0|43\.0|100\.0|152\.183)\.10|172\.(20|30)\.0\.10|10\.233\.0\.3|169\.254\.2[05]\.10)$'
  net_no_answer: '(->|dial \w+ )(?<server>[\d.]+|\[[\da-f:]+\]):53: (\w+: )?(?<reason>i/o timeout|connection refused|no route to host|network is unreachable)'
  # The first address of the service range, in the common ranges.
  net_api_service: '(10\.(\d+\.0|152\.183)|172\.(1[6-9]|2\d|3[01])\.0|100\.64\.0)\.1'

lookups:
  # These three tell whether a program went on after it failed to bind.
  net_later_starts: {from: service.event, where: "it.action == 'started' && it.time > last.time", cite: false}
  net_own_log: {from: source, same: [program], cite: false}
  net_restart_rounds: {from: service.restart_counter, where: "it.counter >= 3 && it.time >= last.time && it.time - last.time < duration('30s')"}
  # A pod's log without times may be months old, so there the pod's present state decides.
  net_pod_is_ready:
    from: k8s.pod
    in: case
    same: [pod]
    where: pod != '' && time == null && it.ready == true && it.file != last.file

tables:
  net.nameserver:
    about: A name server in a resolver file.
    columns: {server: text}
    read:
      - output: '^\s*nameserver\s+(?<server>[\da-f.:]+)'
        files: '(etc/resolv\.conf|run/systemd/resolve/(stub-)?resolv\.conf)$'

  net.lookup_error:
    about: >-
      A name could not be resolved. `pull` marks the name of an image registry, and `forwarded` a query that CoreDNS
      passed on. Its start-up probe has no name.
    columns: {name: text, server: text, reason: text, pull: bool, forwarded: bool}
    trouble: true
    read:
      - log: '(/v[12]/|[Pp]ull|registry).*{{net_lookup}}'
        # The paths of the Kubernetes API hold /v1/ too.
        unless: 'proxyconnect|does not match any of DNSNames|/api/v1/|/apis/'
        set: {pull: true}
      - log: '{{net_lookup}}'
        unless: 'proxyconnect|does not match any of DNSNames|error dialing backend|:10250/'
      - log:
          - 'plugin/errors: \d+ (?<name>\S+)\. (A|AAAA|SRV|NS|TXT): .*?{{net_no_answer}}'
          - ' HINFO: .*?{{net_no_answer}}'
        unless: 'dial udp \['
        set: {forwarded: true}
      - log:
          - '(?<reason>Temporary failure) resolving .(?<name>[\w.-]+)'
          - 'ping: (?<name>[\w.-]+): (?<reason>Temporary failure in name resolution)'
          - 'host=.(?<name>[\w.-]+)., port=.*(?<reason>Temporary failure in name resolution)'
          - '\[Errno -3\] (?<reason>Temporary failure in name resolution)'
          - 'getaddrinfo (?<reason>EAI_AGAIN) (?<name>[\w.-]+)'
          - 'communications error to (?<server>[\da-f.:]+)#53: (?<reason>timed out|connection refused)'
          - ';; (connection timed out; )?(?<reason>no servers could be reached)'
      - log: 'nslookup: can.t resolve .(?<name>kubernetes\.default)'
        set: {reason: no answer}
      - log: ['Could not resolve host: (?<name>[\w.-]*\w)', 'server can.t find (?<name>[\w.-]*\w)\.?: (NXDOMAIN|SERVFAIL|REFUSED)']
        set: {reason: no such host}

  net.proxy:
    about: An outbound proxy in an environment or a unit file, without its credentials.
    columns: {proxy: text}
    read:
      - output: '^[^#]*?\b(?i:https?|all)[_-](?i:proxy)"?(=|: +)["'']?(\w+://)*(\S*@)?(?<proxy>[\w.-]+:\d+|[\w-]+\.[\w.-]+)'
        files: &environments '(args/containerd-env|etc/environment|systemctl_show-environment|etc/systemd/system/[^/]+\.d/[^/]*proxy[^/]*|etc/systemd/system/k3s[^/]*\.env)$'
      - log: 'Connection to "[^"]+" uses proxy "(\w+://)*(\S*@)?(?<proxy>[\w.:-]+)'

  net.no_proxy:
    about: The comma-separated names and ranges that bypass the proxy.
    columns: {exempt: text}
    read:
      - output: '^[^#]*?\b(?i:no[_-]proxy)"?(=|: +)["'']?(?<exempt>[^\s"'']+(, [^\s"'']+)*)'
        files: *environments

  net.link:
    about: >-
      A network interface goes `down` or `up`. Several programs report one change, so count by `reporter`.
      Interfaces of pods, containers and guests are left out.
    columns: {interface: text, state: [down, up], reporter: [driver, carrier, manager, bond, keepalived, openvpn]}
    read:
      - log: '\b(?<interface>[a-z][\w.-]*)(:? NIC( Copper| SerDes)?|:) [Ll]ink (is )?[Dd]own\b'
        unless: &not_a_host_link '\b(veth|cali|lxc|cilium_|tap|vnet|cni|docker|br-|virbr|lxdbr|flannel|vxlan|tunl|kube-|nodelocal|gke|eni|azv|ovs-|qv[bo]|fw(pr|ln|br)|vif|vmnet|podman|cbr|weave|genev|dummy|p2p-)[\w.-]*\)?:? |SATA|[Pp][Cc][Ii][Ee]|Slot'
        set: {state: down, reporter: driver}
      - log: '\b(?<interface>[a-z][\w.-]*)(:? NIC( Copper| SerDes)?|:) [Ll]ink (is )?[Uu]p\b'
        unless: *not_a_host_link
        set: {state: up, reporter: driver}
      - log:
          - '\b(?<interface>[a-z][\w.-]*): (Lost carrier|carrier lost)'
          - '\((?<interface>[\w.-]+)\): (link disconnected|carrier is OFF|carrier: link disconnected)'
        unless: *not_a_host_link
        set: {state: down, reporter: carrier}
      - log:
          - '\b(?<interface>[a-z][\w.-]*): (Gained carrier|carrier acquired)'
          - '\((?<interface>[\w.-]+)\): (link connected|carrier (is|now) ON|carrier: link connected)'
        unless: *not_a_host_link
        set: {state: up, reporter: carrier}
      - log: 'device \((?<interface>[\w.-]+)\): state change: \S+ -> unavailable \(reason .carrier-changed'
        unless: *not_a_host_link
        set: {state: down, reporter: manager}
      - log:
          - '\(slave (?<interface>[\w.-]+)\): link status definitely (?<state>down|up)'
          - 'link status definitely (?<state>down|up) for interface (?<interface>[\w.-]+)'
        unless: *not_a_host_link
        set: {reporter: bond}
      - log: 'Netlink reports (?<interface>[\w.-]+) (?<state>down|up)'
        unless: *not_a_host_link
        set: {reporter: keepalived}
      - log: ['net_addr_v4_del: \S+ dev (?<interface>[\w.-]+)', '/ip addr del dev (?<interface>[\w.-]+)']
        set: {state: down, reporter: openvpn}
      - log: 'TUN/TAP device (?<interface>[\w.-]+) opened'
        set: {state: up, reporter: openvpn}

  net.vpn:
    about: OpenVPN loses its peer (`restart`), keeps its interface (`preserved`), closes it (`closed`) or is `connected`.
    columns: {event: [restart, preserved, closed, connected]}
    read:
      - log: ['Inactivity timeout \(--ping-restart\)', 'Connection reset, restarting \[']
        set: {event: restart}
      - log: 'Preserving previous TUN/TAP instance'
        set: {event: preserved}
      - log: 'Closing (TUN/TAP|DCO) interface'
        set: {event: closed}
      - log: 'Initialization Sequence Completed'
        set: {event: connected}

  net.serving:
    about: A server got past opening its ports. `port` is absent where the line covers all of them.
    columns: {port: int}
    timeline: false
    read:
      - log: ['ready to serve client requests', 'Serving securely on \S*:(?<port>\d+)', 'Serving insecurely on \S*:(?<port>\d+)']
