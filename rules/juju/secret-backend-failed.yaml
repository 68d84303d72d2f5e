format: 1
id: juju/secret-backend-failed
severity: error
alone: root-cause
lasts: while-logged
breaks: juju.hook
cleared_by: [juju.unit_passed]
replaces: [charm/uncaught-exception]
subject: []
about: Juju keeps the content of secrets in a backend, Kubernetes or Vault, and reaches it with credentials of its own.

tables:
  juju.secret_backend_failed:
    about: Juju could not use its secret backend.
    columns:
      form: [rbac, vault]
      verb: text
      reason: text
    trouble: true
    read:
      - log:
          - 'User "system:serviceaccount:[\w-]+:juju-secret-consumer[\w-]*" cannot (?<verb>\w+) resource "secrets"'
          - 'secret content (to|from) backend.*User "system:serviceaccount:[\w-]+:[\w-]+" cannot (?<verb>\w+) resource "secrets"'
        set: {form: rbac}
      - log: '(secret content (to|from) backend|cannot apply changes|ModelError).*(?<reason>Vault is sealed|Code: 403|invalid token)'
        set: {form: vault}

detect:
  - from: juju.secret_backend_failed
    where: it.form == 'rbac'
    per: [node, unit]
    title: Kubernetes does not let Juju's secret backend {{ verb }} a secret
    observed: >-
      Juju makes its own service account and role for each access to its Kubernetes secret backend, and RBAC finds that the
      role lacks this right. Unless someone changed that role, it is a defect in Juju, as seen in 4.0.10.
      `juju trust` has no bearing on it.

  - from: juju.secret_backend_failed
    where: it.form == 'vault'
    per: [node, unit]
    observed: >-
      Juju stores this model's secrets in Vault. While Vault is sealed, or Juju's token is expired or lacks rights, no secret
      can be read or written.

title: Vault refuses Juju's secret backend ({{ reason }})
remedy: |
  {% if form == 'rbac' %}
  1. Upgrade the controller to the latest patch release: `juju upgrade-controller`.
  2. Until then, keep new secrets in the controller's database: `juju model-config secret-backend=internal` (on Juju 4, `juju model-secret-backend internal`).
  {% else %}
  1. See the backend's state: `juju secret-backends`.
  2. Unseal Vault, or give Juju a valid token: `juju update-secret-backend <backend> token=<token>`.
  {% endif %}

tests:
  - name: a role without patch
    input: |
      ERROR saving secret content to backend: secrets "d0a1b2c3d4e5f6g7h8i9-1" is forbidden: User "system:serviceaccount:shop:juju-secret-consumer-0a1b" cannot patch resource "secrets" in API group "" in the namespace "shop"
    expect: root-cause
    says: ['upgrade-controller']
    state: unknown
  - name: a sealed Vault
    input: |
      ERROR saving secret content to backend: Error making API request. Code: 503. Errors: * Vault is sealed
    expect: root-cause
  - name: the charm's own account
    input: |
      ERROR secrets "tls" is forbidden: User "system:serviceaccount:shop:web" cannot get resource "secrets" in API group "" in the namespace "shop"
    expect: nothing
