format: 1
id: juju/agent-binaries-unavailable
severity: error
alone: root-cause
lasts: while-logged
follows: [host.dns, host.network]
subject: []
about: >-
  Agent binaries come from streams.canonical.com or a mirror, by version and architecture, and machines get them from the
  controller.

tables:
  juju.agent_binaries_unavailable:
    about: Juju could not get its agent binaries.
    columns:
      form: [download, missing]
      source: text
    trouble: true
    read:
      - log: 'Attempt ([3-9]|\d\d+) to download (agent binaries|tools) from ''?https://(?<source>[^/\s'']+)'
        set: {form: download}
      - log:
          - '(ERROR|error:|cannot find agent binaries|cannot get agent binaries).*no (matching )?(agent binaries|tools) (available|found)'
          - 'no prepackaged (agent binaries|tools) available'
          - 'Juju cannot bootstrap because no (agent binaries|tools) are available'
          - 'no matching agent versions available'
        set: {form: missing}

detect:
  - from: juju.agent_binaries_unavailable
    where: it.form == 'download'
    cleared_by: [{from: juju.agent_event, where: "it.event == 'start'"}, {from: juju.binaries_fetched}]
    title: A new machine cannot download Juju's agent from {{ source }}
    observed: >-
      Its set-up script retries the download without end, so the machine stays pending or the bootstrap hangs. Most often the
      machine cannot resolve or reach {{ source }}.

  - from: juju.agent_binaries_unavailable
    where: it.form == 'missing'
    fatal: true
    observed: >-
      Either streams.canonical.com, or the mirror in `agent-metadata-url`, cannot be reached, or that version is not published
      in the chosen stream, as with a client from an edge channel.

title: Juju finds no agent binaries for the version and architecture
remedy: |
  {% if form == 'download' %}
  1. Read curl's error in `/var/log/cloud-init-output.log`, and test from the machine: `curl -kI https://{{ source }}`.
  2. Repair its DNS, route or proxy settings. On LXD, let the bridge's traffic through the host's firewall: `sudo ufw route allow in on lxdbr0`.
  {% else %}
  1. Run the command with `--debug` to see the addresses that it tries, and set a proxy if they fail.
  2. Name a published version with `--agent-version`, or its stream with `agent-stream`. Offline, supply them with `juju sync-agent-binary`.
  {% endif %}

tests:
  - name: retries
    input: |
      $ tail /var/log/cloud-init-output.log
      Attempt 14 to download agent binaries from 'https://192.0.2.5:17070/model/0a1b/tools/3.6.4-ubuntu-amd64'...
    expect: root-cause
    says: ['192.0.2.5:17070']
    state: unknown
  - name: not published
    input: |
      ERROR failed to bootstrap model: no matching agent binaries available
    expect: root-cause
  - name: the third try works
    input: |
      $ tail /var/log/cloud-init-output.log
      Attempt 3 to download agent binaries from 'https://192.0.2.5:17070/model/0a1b/tools/3.6.4-ubuntu-amd64'...
      Agent binaries downloaded successfully.
    expect: nothing
