format: 1
id: microk8s/addon-source-unavailable
severity: error
about: >-
  An add-on's script fetches its Helm chart from the internet as it runs, from an address that is fixed in the copy of the
  add-ons on this node.
references: ['https://github.com/canonical/microk8s/issues/5381']
log: &lines 'looks like "(?<url>https?://[^"]+)" is not a valid chart repository'
output: *lines

tables:
  microk8s.addon_run:
    about: An add-on's script starts.
    columns: {addon: text}
    timeline: false
    read:
      - log: 'Infer repository \w+ for addon (?<addon>[\w-]+)'

detect:
  - with: {runs: {from: microk8s.addon_run}}
    when: size(runs) > 0 || command.matches(r'microk8s[ .]enable')

title: The add-on cannot fetch its chart from {{ url }}
remedy: |
  1. Ask for `index.yaml` under {{ url }} with `curl`. If the host cannot reach it, set the proxy in `/etc/environment`, or mend DNS.
  2. If the answer is 404, the chart has moved. Run `sudo microk8s addons repo update core`, or install the chart from its new home with `microk8s helm`.

tests:
  - name: the chart has moved
    input: |
      $ microk8s enable dashboard
      Error: looks like "https://charts.example/ui/" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example/ui/index.yaml : 404 Not Found
    expect: root-cause
  - name: Helm by itself
    input: |
      $ helm repo add ui https://charts.example/ui/
      Error: looks like "https://charts.example/ui/" is not a valid chart repository or cannot be reached
    expect: nothing
