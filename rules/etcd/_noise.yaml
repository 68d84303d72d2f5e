format: 1
noise:
  # Remarks on etcd's configuration at every start.
  - 'simple token is not cryptographically signed'
  - 'Running http and grpc server on single port'
  - 'unrecognized environment variable\W+(environment-variable\W+)?ETCD'
  - 'Deprecated .--logger=capnslog. flag is set'
  - 'failed to detect default host'
  - 'check file permission'
  - 'failed to get file descriptor usage'
  - 'found invalid file(/dir \S+)? under data dir'
  - 'is deprecated in \d\.\d and will be decommissioned'
  - "it isn't recommended to use default name"
  - 'serving insecure client requests on \S+ this is strongly discouraged'
  - 'serving client traffic insecurely; this is strongly discouraged'
  - 'scheme is (HTTP|http or unix) while'
  # Streams open and close whenever a member stops or starts.
  - '(established|closed|stopped|lost) (a |an existing |the )?TCP streaming connection with (remote )?peer'
  - 'failed to read [\da-f]+ on stream \w+( v2)? \((context canceled|unexpected EOF)\)'
  - 'peer ([\da-f]+ )?became inactive'
  - 'failed to find (member [\da-f]+|remote peer) in cluster'
  - 'failed to find local node [\da-f]+'
  - 'stopp(ing|ed) (in)?secure grpc server due to error'
  # Twins of "failed to reach the peer URL", and remarks during a rolling upgrade.
  - '"failed to get version"'
  - 'cannot get the version of member'
  - 'leader found higher-versioned member'
  - 'member [\da-f]+ has a higher version'
  - 'the local etcd version \S+ is not up-to-date'
  # TCP probes, and clients that went away.
  - 'rejected connection.*error\W+EOF"'
  - 'failed to (receive watch request from|send watch (control )?response to) gRPC stream'
  - 'grpc: Server\.processUnaryRPC failed to write status'
  - 'grpc: addrConn\.createTransport failed.*(operation was canceled|context canceled)'
  # Details that accompany each slow request.
  - '"msg":"request stats"'
  # Requests just over the 100 ms limit.
  - 'apply request took too long\W+took":\s*"[12]\d\d[\d.]*ms"'
  - 'took too long \([12]\d\d[\d.]*ms\) to execute'
  # Watches that fall behind compaction are opened again.
  - 'required revision has been compacted'
  - 'too old resource version'
  - 'resourceVersion for the provided watch is too old'
  # The k8s charm asks before each bootstrap.
  - 'Invalid response while checking if cluster is bootstrapped'
  # keepalived at start.
  - 'keepalived was built for newer Linux'
  - "default user 'keepalived_script' for script execution does not exist"

wrappers:
  - '^Error: +unhealthy cluster\s*$'
  - 'When listening on specific address\(es\), this etcd process must advertise'
