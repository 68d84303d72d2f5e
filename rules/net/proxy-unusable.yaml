format: 1
id: net/proxy-unusable
severity: error
gives_way: 2
about: >-
  The program is set to use an outbound proxy, and fails at the proxy itself, before the real server is asked.
  The setting is wrong or stale, or the proxy is down or wants a login.
look_alikes: Requests for addresses inside the cluster, and image pulls, which have their own rules.
log:
  - 'proxyconnect tcp:(\s|\\n)+dial tcp (?<proxy>\S*:\d+): (connect: )?(?<error>connection refused|i/o timeout|no route to host|network is unreachable)'
  - 'proxyconnect tcp:(\s|\\n)+dial tcp: lookup (?<proxy>[\w.-]+).*(?<error>no such host|server misbehaving|name resolution)'
  - 'proxyconnect tcp: (tls: )?(?<error>first record does not look like a TLS handshake|oversized record)'
  - 'Tunnel connection failed: (?<error>40[37] [A-Za-z ]*[a-z])'
  - '": (?<error>Proxy Authentication Required)'
  - 'ProxyError\(.(?<error>Cannot connect to proxy|Unable to connect to proxy)'
unless: '[Pp]ull|/v2/\S+/manifests'
when: excerpt || count >= 5 && span >= duration('1m')
breaks: host.network

title: Requests from {{ node }} fail at the outbound proxy{% if proxy %} {{ proxy }}{% endif %} ({{ error }})
remedy: |
  1. {% if 'record' in error %}The proxy speaks plain HTTP. Write its URL with `http://`, also in HTTPS_PROXY.{% elif 'Authentication' in error or '407' in error %}Put a valid user and password in the proxy's URL, with special characters percent-encoded.{% elif '403' in error %}Allow the destination on the proxy, or add it to NO_PROXY.{% elif 'host' in error and 'route' not in error or 'server' in error or 'name' in error %}The proxy's name does not resolve here. Correct it, or add it to DNS.{% else %}Check the proxy's address and that it runs. 127.0.0.1 inside a container or virtual machine is not the host.{% endif %}
  2. Correct or remove the setting where the program gets it: its unit's environment, /etc/environment, `sudo snap get system proxy` or `juju model-config`. Then restart the program.

tests:
  - name: the wrong scheme
    input: |
      Oct 10 08:00:00 w-1 agent[7]: Get "https://updates.example.org/list": proxyconnect tcp: tls: first record does not look like a TLS handshake
    expect: root-cause
    says: ['http://']
  - name: a request inside the cluster
    input: |
      Oct 10 08:00:00 w-1 kubelet[7]: Get "https://10.96.0.1:443/api": proxyconnect tcp:(\s|\\n)+dial tcp 192.0.2.8:3128: i/o timeout
    expect: nothing
  - name: snap wraps the message
    input: |
      Oct 10 08:00:00 w-1 setup[7]: error: Post https://store.example.org/auth: proxyconnect tcp:\n    dial tcp: lookup cache.example: no such host
    expect: root-cause
    says: [does not resolve]
  - name: a login is asked for in other words
    input: |
      OSError: Tunnel connection failed: 407 authenticationrequired
    expect: root-cause
    says: ['user and password']
