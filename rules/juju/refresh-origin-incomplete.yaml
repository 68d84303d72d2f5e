format: 1
id: juju/refresh-origin-incomplete
severity: error
fatal: true
subject: []
about: Juju's record of where a charm came from must hold both Charmhub's id and the hash.

log: 'both CharmOrigin ID and Hash must be set or neither'

title: A bug in Juju leaves the charm's origin half filled, so the request is refused
explanation: >-
  Juju resolved the charm to an origin that has only one of its id and its hash, and then failed its own check. Juju 4.0 does
  so for `juju refresh --revision`. Nothing is wrong with the charm.
remedy: |
  Refresh by channel alone, without `--revision`, or upgrade the client and controller to the latest patch release.

tests:
  - name: with a revision
    input: |
      ERROR programming error, both CharmOrigin ID and Hash must be set or neither. See CharmHubRepository GetDownloadURL.
    expect: root-cause
    state: unknown
  - name: a refresh
    input: |
      $ juju refresh web --revision 13
      Added charm-hub charm "web", revision 13 in channel latest/stable, to the model
    expect: nothing
