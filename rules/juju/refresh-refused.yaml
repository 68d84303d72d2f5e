format: 1
id: juju/refresh-refused
severity: error
alone: root-cause
lasts: while-logged
fatal: true
subject: []
about: A refresh keeps an application's charm, source and kind, and needs the controller to hold the present revision.
references: ['https://github.com/juju/juju/blob/3.6/cmd/juju/application/refresh.go']

tables:
  juju.refresh_refused:
    about: Juju refused a refresh before it changed anything.
    columns:
      form: [early, local, other, kind]
      name: text
      target: text
      change: text
    trouble: true
    read:
      - log: '"(?<name>[a-z][a-z\d-]*)" deploy incomplete, please try refresh again'
        set: {form: early}
      - log: '(refreshing|upgrading) a local charm requires either --path or --switch'
        set: {form: local}
      - log: 'ERROR cannot (refresh|upgrade) "(?<name>[a-z][a-z\d-]*)" to "(?<target>[a-z][a-z\d-]*)"\s*$'
        set: {form: other}
      - log: 'cannot downgrade from v2 charm format to v1'
        set: {form: kind, change: from the present metadata format to the old one}
      - log: "cannot change an? (application|service)'s subordinacy"
        set: {form: kind, change: between a principal and a subordinate}

detect:
  - from: juju.refresh_refused
    where: it.form == 'early'
    title: The refresh of {{ name }} came before the controller had downloaded its charm
    observed: >-
      The controller fetches a charm from Charmhub in the background, and only then records the id that a refresh starts from.

  - from: juju.refresh_refused
    where: it.form == 'local'
    title: The application runs a local charm, so it has no channel to refresh from
    observed: It was deployed or last refreshed from a file. `--channel` and `--revision` alone do not move it back to Charmhub.

  - from: juju.refresh_refused
    where: it.form == 'other'
    title: The file holds the charm {{ target }}, but the application runs {{ name }}
    observed: '`--path` takes only a charm whose metadata has the same name as the present one.'

  - from: juju.refresh_refused
    where: it.form == 'kind'
    observed: Juju fixes that when it creates the application, and `--force` does not override it.

title: A refresh cannot change an application {{ change }}
explanation: The application stays on its present revision.
remedy: |
  {% if form == 'early' %}
  1. Wait until the units of {{ name }} have begun to install, and refresh again.
  2. If they never do, see why the download fails: `juju debug-log -m controller --replay --no-tail --level WARNING`.
  {% elif form == 'local' %}
  Give the new file with `--path`, or return to Charmhub: `juju refresh <application> --switch ch:<charm> --channel <channel>`.
  {% elif form == 'other' %}
  Check the file and the application's name. If the charm was renamed, and its notes allow the move, give the file with `--switch`.
  {% else %}
  Stay on a revision of the same kind, or deploy the other as a new application and move the relations and data to it.
  {% endif %}

tests:
  - name: right after the deployment
    input: |
      $ juju refresh web
      ERROR "web" deploy incomplete, please try refresh again in a little bit.
    expect: root-cause
    says: ['refresh of web']
  - name: a local charm
    input: |
      $ juju refresh web --channel edge
      ERROR refreshing a local charm requires either --path or --switch
    expect: root-cause
    says: ['--switch ch:']
  - name: another charm
    input: |
      $ juju refresh web --path ./proxy.charm
      ERROR cannot refresh "web" to "proxy"
    expect: root-cause
    says: ['holds the charm proxy']
  - name: a subordinate
    input: |
      $ juju refresh web
      ERROR cannot upgrade application "web" to charm "ch:amd64/web-9": cannot change an application's subordinacy
    expect: root-cause
    says: ['subordinate']
  - name: nothing to do
    input: |
      $ juju refresh web --channel edge
      Added charm-hub charm "web", revision 9 in channel edge, to the model
    expect: nothing
