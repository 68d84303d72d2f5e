format: 1
id: etcd/url-invalid
severity: critical
about: >-
  etcd takes each URL as `scheme://host:port`, with nothing after it. A `--listen-*` URL says where to bind, so its host
  must be an IP address or localhost. Names belong in the `--*advertise*` URLs, which tell others where to connect.
log:
  - 'verify(ing)? flags.*expected IP in URL for binding \((?<named>[^)]*)\)'
  - '(?<unadvertised>advertise-client-urls is required when) -+listen-client-urls is set'
  - '(?<error>URL address does not have the form "host:port"|URL scheme must be http(, https, unix, or unixs| or https)|URL must not contain a path): ?(?<url>[^\s"]*)'
  - 'invalid value "(?<url>[^"]*)" for (flag -+[a-z-]+-urls|ETCD_\w+_URLS): .*(?<error>first path segment in URL cannot contain colon|invalid character "." in host name|no valid URLs given|missing protocol scheme)'
  - 'advertise-(peer|client)-urls "(?<url>[^"]*)" (?<error>must be "host:port")'
breaks: etcd.member
fatal: true
confidence: certain
cleared_by: [etcd.serves]
detect:
  - where: it.named != ''
    title: etcd on {{ node }} is told to listen on a host name, {{ named }}
  - where: it.unadvertised != ''
    title: etcd on {{ node }} has a client URL to listen on, but none to advertise
  - where: it.error != ''
    observed: "etcd refuses {% if url %}{{ url }}{% else %}an empty URL{% endif %}: {{ error }}."

title: A URL in etcd's settings on {{ node }} is malformed
remedy: |
  {% if named %}Listen on the host's address or on 0.0.0.0, and keep the name in the advertised URL only.{% elif unadvertised %}Add `--advertise-client-urls` with an address at which clients reach this member.{% else %}Write it as `https://<address>:<port>`. Look for a variable that expands to nothing, and for quotes, spaces or a trailing slash or comma in the value.{% endif %}

tests:
  - name: a name to bind
    input: |
      2025-02-03 10:00:02.181443 E | etcdmain: error verifying flags, expected IP in URL for binding (http://kv-a:2380). See 'etcd --help'.
    expect: root-cause
    says: ['http://kv-a:2380', 0.0.0.0]
  - name: nothing advertised
    input: |
      2025-02-03 10:00:02.132450 E | etcdmain: error verifying flags, --advertise-client-urls is required when --listen-client-urls is set explicitly. See 'etcd --help'.
    expect: root-cause
  - name: no scheme
    input: |
      $ etcd --listen-client-urls 192.0.2.11:2379
      invalid value "192.0.2.11:2379" for flag -listen-client-urls: parse "192.0.2.11:2379": first path segment in URL cannot contain colon
    expect: root-cause
  - name: 3.1 only warns of a name
    input: |
      2025-02-03 10:00:02.181443 W | embed: expected IP in URL for binding (http://kv-a:2380)
    expect: nothing
  - name: a good URL
    input: |
      2025-02-03 10:00:02.132450 I | embed: listening for peers on http://192.0.2.11:2380
    expect: nothing
