format: 1
id: service/wrong-architecture
severity: error
gives_way: 5
about: >-
  The kernel cannot run the executable. It was built for another processor, or is a script without a `#!` line, or a download left it empty or cut short.
last_words:
  - '(?<path>{{path}})["\x27]?: (cannot execute binary file: )?[Ee]xec format error'
  - '[Ee]xec format error|CPU does not support x86-64-v\d'

title: >-
  {{ name or 'The program' }} cannot run {{ path or 'its executable' }}: it is for another architecture, or is no valid program
remedy: |
  1. Compare `file -L {{ path }}` with `uname -m`.{% if kind == 'pod' %} For an image, compare the platforms in its manifest with the node's.{% endif %}
  2. Install the build for this architecture, or fetch the file again.
  3. {% if kind == 'service' %}Start it again: `sudo systemctl reset-failed {{ name }}; sudo systemctl restart {{ name }}`.{% else %}Run it again.{% endif %}

tests:
  - name: an arm64 binary on amd64
    input: |
      Apr 09 06:10:00 node-a (ledger)[90]: ledger.service: Failed to execute /usr/local/bin/ledger: Exec format error
      Apr 09 06:10:00 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:10 node-a (ledger)[90]: ledger.service: Failed to execute /usr/local/bin/ledger: Exec format error
      Apr 09 06:10:10 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:20 node-a (ledger)[90]: ledger.service: Failed to execute /usr/local/bin/ledger: Exec format error
      Apr 09 06:10:20 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['/usr/local/bin/ledger']
  - name: it is logged, and the program goes on
    input: |
      Apr 09 06:10:00 node-a ledger[410]: probe of plugin failed: exec format error
      Apr 09 06:10:01 node-a ledger[410]: listening on port 8400
    expect: nothing
