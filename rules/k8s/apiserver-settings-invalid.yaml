format: 1
id: k8s/apiserver-settings-invalid
severity: critical
about: The API server checks its flags, and the files that they name, before it listens. It exits if one is missing, misspelt or at odds with another.
look_alikes: A flag or admission plugin that a newer release has removed.
log:
  - '(?<issuer>service-account-issuer) is a required flag'
  - '--service-account-signing-key-file and --(?<issuer>service-account-issuer) are required flags'
  - '(Error|error|err=)\W+unknown api groups (?<groups>[^\s\]"]+)'
  - '(?<flag>(en|dis)able-admission-plugins|admission-control) plugin \W*\w+\W* is unknown'
  - '(?<flag>authorization-mode) \W*\w+\W* is not a valid mode'
  - '--(?<flag>etcd-servers) must be specified'
  - 'specified --(?<range>service-cluster-ip-range)(\[\d\])? is too large'
  - 'service IP family \W*(?<family>[\da-f.:/]+)\W* must match public address family \W*(?<address>[\da-f.:]*[\da-f])'
  - '(?<key>secret is not of the expected length, got|secrets must be base64 encoded)'
unless: 'plugin \W*(PodSecurityPolicy|PodPreset|Initializers|SecurityContextDeny|PersistentVolumeLabel)\W|[Rr]eload'
fatal: true
breaks: k8s.apiserver
failing: first_of(pod, program)
confidence: certain
cleared_by: [k8s_api_serving]

title: >-
  The API server on {{ node }} {% if issuer %}lacks the service account flags that its release requires{% elif family %}advertises {{ address }}, which is
  not of the IP family of the Service range {{ family }}{% elif key %}cannot use a key in its encryption configuration{% else %}refuses its
  --{{ flag or range or 'runtime-config' }}{% endif %}
explanation: >-
  {% if issuer %}Its arguments were written for a release before 1.20, when `--service-account-issuer` and `--service-account-signing-key-file` were optional.
  {% elif family %}The `kubernetes` Service takes its address from the first Service range and leads to the advertised address, so both must be IPv4 or both IPv6. Without `--advertise-address`, the default route decides.
  {% elif key %}A key must be the base64 form of 16, 24 or 32 bytes. A line break that was encoded with it, or a variable that was never filled in, gives another length.
  {% elif range %}The range may have at most 20 bits of addresses: /12 for IPv4, and /108 for IPv6.
  {% elif groups %}The API server has no API group {{ groups }}.{% if "'" in groups %} The quote is part of the name, because no shell took it off.{% endif %}
  {% else %}The flag is missing or holds a name that this release does not know. Names are case-sensitive, and quotes or spaces in the list become part of them.{% endif %}
remedy: |
  1. {% if issuer %}Add `--service-account-issuer=https://kubernetes.default.svc` and `--service-account-signing-key-file` to `{{ system.args.apiserver }}`. The key is the private half of `--service-account-key-file`.{% elif family %}In `{{ system.args.apiserver }}`, set `--advertise-address` to this node's address in the family of {{ family }}. On a new cluster you can change the Service range instead.{% elif key %}Put the right key into the file that `--encryption-provider-config` names. If data was ever written with it, copy it from another control plane node or a backup. Otherwise make one with `head -c 32 /dev/urandom | base64`.{% else %}Correct the flag in `{{ system.args.apiserver }}`.{% endif %}
  2. Restart the API server.
  {{ system.syntax.apiserver }}
confirm: '{{ system.logs.apiserver }}'

tests:
  - name: arguments from before 1.20
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: Error: [service-account-issuer is a required flag, --service-account-signing-key-file and --service-account-issuer are required flags]
    expect: root-cause
    says: ['before 1.20']
  - name: quotes that reach the program
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: Error: unknown api groups 'batch
    expect: root-cause
    says: ['The quote is part']
  - name: a misspelt plugin
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: Error: enable-admission-plugins plugin "LimitRange" is unknown
    expect: root-cause
    says: ['--enable-admission-plugins']
  - name: an IPv6 host with the default Service range
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: E0304 10:00:00.000001 90 run.go:74] "command failed" err="service IP family \"10.96.0.0/12\" must match public address family \"2001:db8::5\""
    expect: root-cause
    says: ['2001:db8::5']
  - name: a short key
    input: |
      Mar 04 10:00:00 node-a kube-apiserver[90]: E0304 10:00:00.000001 90 run.go:74] "command failed" err="error while parsing file: resources[0].providers[0].aescbc.keys[0].secret: Invalid value: \"REDACTED\": secret is not of the expected length, got 20, expected one of [16 24 32]"
    expect: root-cause
    says: ['base64']
  - name: the flag is listed
    input: |
      I0304 10:00:00.000001 1 flags.go:64] FLAG: --service-account-issuer="[https://kubernetes.default.svc]"
    expect: nothing
