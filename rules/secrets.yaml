# The group `secret` is masked in every line that is printed. Ids, hashes, addresses, paths and error text must stay.
# A quote may be escaped, as in JSON inside a log line, hence the `\\*` before each.
format: 1
secrets:
  # Names that always hold a secret. First a quoted value, then `name=value`, then YAML, then a value inside a sentence.
  - '(?i)(password|passwd|passphrase|(secret|access|account|license|encryption)[_.-]?key([_-]?id)?|api[_-]?key|s3-key(-secret)?|azure-key|cipher-pass|auth_pass|client[_-]?secret|macaroons?)\\*["'']?\s*(:|=>?)\s*[bu]?\\*"(?<secret>(?:[^"\\]|\\+[^"\\])+)'
  - '(?i)(password|passwd|passphrase|(secret|access|account|license|encryption)[_.-]?key([_-]?id)?|api[_-]?key|s3-key(-secret)?|azure-key|cipher-pass|auth_pass|client[_-]?secret|macaroons?)\\*["'']?\s*(:|=>?)\s*[bu]?\\*''(?<secret>(?:[^''\\]|\\+[^''\\])+)'
  - '(?i)(password|passwd|passphrase|(secret|access|account|license|encryption)[_.-]?key([_-]?id)?|api[_-]?key|s3-key(-secret)?|azure-key|cipher-pass|client[_-]?secret|macaroons?)(=| += +)(?<secret>[^\s"''\\][^\s"'']*)'
  - '(?i)^\s*(- )?[\w.-]*(password|passwd|passphrase|(secret|access|account|license|encryption)[_.-]?key([_-]?id)?|api[_-]?key|s3-key(-secret)?|macaroons?|sharedsecret|client[_-]?secret) *: +(?<secret>[^\s"''|>{<].*)'
  - '(?i)(password|passwd|passphrase|(secret|access|account)[_.-]?key([_-]?id)?|api[_-]?key|client[_-]?secret|macaroons?): *(?<secret>[^\s"''\\|>{<:/][^\s"''\\]*)\s*($|[,}\]]|\\n)'
  - '(?i)(password|passwd|passphrase|(secret|access|account)[_.-]?key([_-]?id)?|api[_-]?key|client[_-]?secret|macaroons?): *(?<secret>[\w+@!#$%*.-]*\d[^\s"''\\,]*)'

  # Tokens and secrets by name, unless the value is a path. etcd's initial-cluster-token is a label, not a secret,
  # so the first group passes every name but those ending in `ter-token`, and the pattern after it takes the rest of those.
  # Nor is `simple`, etcd's auth-token type. Without look-ahead, a value must differ from it at some letter.
  - '(?i)(^|[^_-]|[^r][_-]|[^e]r[_-]|[^t]er[_-])token\\*["'']?(\s*[:=]\s*[bu]?\\*["'']|=| += +)(?<secret>(?:[^s\s"''\\/$<{]|s[^i\s"''\\&]|si[^m\s"''\\&]|sim[^p\s"''\\&]|simp[^l\s"''\\&]|simpl[^e\s"''\\&]|simple[^\s"''\\&])[^\s"''\\&]*)'
  - '(?i)(master|(^|[^_-]|[^l][_-])cluster)[_-]token\\*["'']?\s*[:=]\s*\\*["'']?(?<secret>[^\s"''\\/$<{][^\s"''\\&]*)'
  - '(?i)^\s*(- )?([\w.-]*([^r_-]|[^e]r|[^t]er)[_-]|[a-z.]*)token: +(?<secret>[^s\s"''|>{</]\S{5,}|s[^i\s]\S{4,}|si[^m\s]\S{3,}|sim[^p\s]\S{2,}|simp[^l\s]\S+|simpl[^e\s]|simpl\S{2,})\s*($|#|<)'
  - '(?i)(^|[^_-]|[^r][_-]|[^e]r[_-]|[^t]er[_-])token( is)?:? +(?<secret>[a-z]{0,16}\d[\w.+/=-]{15,})'
  - '(?i)(secret|private[_-]?key|credentials?)\\*["'']\s*:\s*[bu]?\\*["''](?<secret>[\w+=-]{1,8}[\w+=][\w+=/]{6,})\\*["'']'
  - '([A-Z_]SECRET|_PASS|_PWD|[a-z][_-]secret|PRIVATE_KEY|private[_-]key)=["'']?(?<secret>[^\s"''\\/$<{][^\s"''\\]*)'
  - '(^\s*[\w-]*secret: +["'']?|\bsecret=)(?<secret>[\w+=@!#%-]{6,})["'']?(\s*$|[&,;])'
  - '(?i)\btoken \\*["''](?<secret>[a-z]{0,16}\d[\w.+/=]{9,})\\*["'']'

  # Flags whose value is the next word, in a shell or in a Python list.
  - '(?i)--([\w-]*password|passphrase|secret-key|access-key|api-key|client-secret|certificate-key|(discovery-|tls-bootstrap-|join-|auth-|bearer-|agent-)?token)( +|["''], *["''])["'']?(?<secret>[^\s"''/$<-][^\s"'']*)'
  - '--certificate-key=(?<secret>[\da-f]{16,})'
  - '(?i)(etcdctl|curl)\b.* (--user[ =]|-u ?)["'']?[\w.@-]+:(?<secret>[^\s"'']+)'
  - '\b(mysql|mysqldump|mysqladmin)\b.* -p(?<secret>[^\s"''-][^\s"'']*)'
  - '\b(sshpass|mongo|mongosh|mongodump|docker login)\b.* -p +["'']?(?<secret>[^\s"'']+)'
  - '(?i)(identified( with \w+)? by|(with|encrypted|login) password) +\\*''(?<secret>[^''\\]+)'
  - '^\s*(auth_pass|requirepass|masterauth) +(?<secret>\S+)'

  # HTTP
  - '(?i)authorization\\*["'']?\s*[:=]\s*\[?\\*["'']?(bearer|basic|token|macaroon) +(?<secret>[^\s"''\\]+)'
  - '\bBearer +(?<secret>[\w.~+/=-]{16,})'
  - '(?i)\b(https?|wss?|ftps?|socks5h?|postgres(ql)?|mysql|mariadb|mongodb|rediss?|amqps?|rabbit|ldaps?|smtps?|nats|kafka|etcd|docker|swift|rsync)(\+\w+)?://[^\s/:@"'']*:(?<secret>[^\s/"'']+)@'
  - '(?i)(X-Amz-Signature|X-Amz-Credential|X-Goog-Signature|[?&]signature|[?&]sig)=(?<secret>[^\s&"'']+)'
  - '"auth\\*": *\\*"(?<secret>[A-Za-z\d+/]{12,}=*)'

  # Join commands: MicroK8s, Canonical Kubernetes, Juju, Ubuntu Pro.
  - ':25000/(?<secret>[\da-zA-Z]{16,}(/[\da-f]+)?)'
  - '\b(join-cluster|juju register|(pro|ua) attach)( +--?[\w-]+)* +(?<secret>[\w+/=-]{24,})'

  # Secrets that their shape gives away: kubeadm bootstrap tokens, JWTs and base64 JSON (join tokens, macaroons),
  # cloud, forge, Vault and k3s keys.
  - '(?i)(token|kubeadm).*\b[a-z\d]{6}\.(?<secret>[a-z\d]{16})\b'
  - '^\s*[a-z\d]{6}\.(?<secret>[a-z\d]{16})(\s|$)'
  - '\b(?<secret>(eyJ[a-zA-Z\d]|W3si|W1t7)[\w+/=-]{16,}(\.[\w-]+){0,2})'
  - '\b(?<secret>eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]*)'
  - '\b(?<secret>(AKIA|ASIA)[A-Z\d]{16})\b'
  - '\b(?<secret>AIza[\w-]{35}|(ghp_|gho_|ghs_|ghu_|github_pat_|glpat-|xoxb-|xoxp-|hvs\.|hvb\.)[\w-]{20,})'
  - '::(server|node):(?<secret>\w{8,})'

  # Kubeconfig and Kubernetes Secret data. `LS0tLS1CRUdJTi` is "-----BEGIN " in base64.
  - '(client-key|client-certificate|certificate-authority)-data\\*"?: *\\*["'']?(?<secret>[A-Za-z\d+/]{8,}=*)'
  - '(?<secret>LS0tLS1CRUdJTi[A-Za-z\d+/]+=*)'
  - '\.dockerconfigjson\\*"?: *\\*"?(?<secret>[A-Za-z\d+/]{8,}=*)'

  # Private keys: on one line, then the body lines of one that spans lines, the short last line included.
  # A capital beyond F tells base64 from a hex digest.
  - '-----BEGIN [A-Z\d ]*PRIVATE KEY( BLOCK)?-----(?<secret>.*?[A-Za-z\d+/=]{8}.*?)(-----END|$)'
  - '(^\s*|[\]:] +|\d +|\.(install|juju-log) +)(?<secret>[A-Fa-z\d+/]{0,20}[G-Z][A-Za-z\d+/]{43,}={0,2})\s*$'
  - '^\s*(?<secret>[A-Za-z\d+/]{15,}={1,2})\s*$'
