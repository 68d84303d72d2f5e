format: 1
id: juju/offer-in-use
severity: error
fatal: true
subject: []
about: An offer, and the application behind it, cannot be removed while the offering model records a relation to it.

log:
  - 'cannot delete application offer "?(?<offer>[\w./-]+)"?: offer has \d+ relation'
  - 'cannot (destroy|remove) application "(?<offer>[^"]+)": application is used by \d+ (consumer|offer)'

title: '{{ offer }} cannot be removed while another model consumes it'
explanation: >-
  The offering model still records a cross-model relation. If the consumer is gone, the record is stale: it stays when the
  consuming side was removed by force or could not reach this controller.
remedy: |
  1. List the connections and their relation ids: `juju offers`.
  2. Remove each from the consuming model, or here with `juju remove-relation <id>`, and try again. For a stale one, `remove-offer` takes `--force`, which cuts off every consumer.
confirm: juju offers

tests:
  - name: one relation is left
    input: |
      ERROR cannot delete application offer "logs": offer has 2 relations
    expect: root-cause
    says: ['logs']
    state: unknown
  - name: no such offer
    input: |
      ERROR cannot delete application offer "logs": offer "logs" not found
    expect: nothing
