format: 1
id: juju/cloud-credential-refused
severity: error
alone: root-cause
lasts: while-logged
subject: []
about: The controller keeps its own copy of each model's cloud credential, and stops acting on the cloud once that is refused.

tables:
  juju.cloud_credential_refused:
    about: A cloud credential is missing or was refused.
    columns:
      form: [suspended, missing, refused]
      cloud: text
      reason: text
    trouble: true
    read:
      - log:
          - 'suspended since cloud credential is not valid'
          - 'ERROR .*cloud credential "?[\w./@-]*"? ?is not valid'
        set: {form: suspended}
      - log:
          - '(ERROR|error:) .*(detecting credentials for "(?<cloud>[^"]+)" cloud provider|credentials for cloud \S+ not found)'
          - 'more than one credential (is available|detected)'
        set: {form: missing}
      - log:
          - 'ERROR .*(?<reason>authentication failed)\.?\s*$'
          - '(failed to bootstrap model|validating cloud|creating environ|opening environ|failed to open environ).*(?<reason>AuthFailure|InvalidClientTokenId|invalid_grant|AADSTS\d+|Authorization Error|401 Unauthorized)'
          - 'Please ensure the (?<reason>credentials) are correct\. A common mistake'
        set: {form: refused}

detect:
  - from: juju.cloud_credential_refused
    where: it.form == 'suspended'
    title: The model is suspended because its cloud credential is not valid
    observed: >-
      The cloud refused the credential that the controller holds, because it expired, was changed or lost its rights. Juju
      then stops making and removing machines and storage. Workloads keep running.

  - from: juju.cloud_credential_refused
    where: it.form == 'missing'
    fatal: true
    title: The client has no single credential for the cloud{% if cloud %} {{ cloud }}{% endif %}
    observed: Juju needs exactly one credential for the cloud, or to be told which to use.

  - from: juju.cloud_credential_refused
    where: it.form == 'refused' && (it.reason != 'authentication failed' || it.command.contains('juju'))
    fatal: true
    observed: >-
      The key or password is wrong or expired, or names the wrong project or domain. A clock that is far off also fails signed
      requests.

title: The cloud refuses Juju's credential
remedy: |
  {% if form == 'suspended' %}
  1. Find the credential's name with `juju show-model`.
  2. Upload a working one: `juju update-credential <cloud> <name> --file <file> --controller <controller>`. Changing it on the client alone has no effect.
  {% elif form == 'missing' %}
  List them with `juju credentials`. Add one with `juju add-credential <cloud>`, or choose with `--credential <name>`.
  {% else %}
  Test the same values with the cloud's own client, compare them with `juju show-credential <cloud> <name> --show-secrets`, and correct them with `juju update-credential`.
  {% endif %}

tests:
  - name: in status
    input: |
      $ juju status
      Model  Controller  Cloud/Region  Version  SLA          Timestamp  Notes
      shop   lab         stack/east    3.6.4    unsupported  10:00:00Z  suspended since cloud credential is not valid
    expect: root-cause
    state: unknown
  - name: none
    input: |
      ERROR detecting credentials for "aws" cloud provider: credentials not found
    expect: root-cause
  - name: a wrong password
    input: |
      $ juju bootstrap stack
      ERROR authentication failed.
    expect: root-cause
  - name: another program
    input: |
      $ mailer send
      ERROR authentication failed.
    expect: nothing
