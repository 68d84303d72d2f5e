format: 1
id: service/missing-file
severity: error
gives_way: 5
about: >-
  A file or folder that the program cannot do without does not exist. It was removed, renamed or never made, or a setting names the wrong path.
last_words:
  - '(?<path>{{path}})["\x27)\]]?:? ?(failed[ :]+)?\(?(\d+: )?[Nn]o such file or directory'
  - '[Nn]o such file or directory[:,]? (\w+ )?["\x27]?(?<path>{{path}})'
  - '([Ff]ile|[Dd]irectory|[Pp]ath) ["\x27]?(?<path>{{path}})["\x27]? (does not exist|doesn.t exist|not found|is missing)'
  - '(?<path>{{path}})["\x27]? does not exist'
  - '[^:]{8,80}: No such file or directory'
unless: 'shared object|\bexec\b|execut|EXEC|environment files|WorkingDirectory|CHDIR|dial unix|\.sock|PID file'

title: >-
  {{ name or 'The program' }} needs {{ path or 'a file' }}, which does not exist
remedy: |
  1. {% if path %}See what is there: `ls -l {{ path }}`, and look for a renamed copy beside it.{% else %}The line does not give the path. Find it among the paths in its settings.{% endif %}{% if kind == 'pod' %} The path is inside the container, so check the image and the pod's volumes.{% endif %}
  2. Restore or create it, or correct the setting that names it.
  3. {% if kind == 'service' %}Start it again: `sudo systemctl reset-failed {{ name }}; sudo systemctl restart {{ name }}`.{% else %}Run it again.{% endif %}

tests:
  - name: a Go program
    input: |
      Apr 09 06:10:00 node-a ledger[410]: open /etc/ledger/ca.pem: no such file or directory
      Apr 09 06:10:00 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:10 node-a ledger[411]: open /etc/ledger/ca.pem: no such file or directory
      Apr 09 06:10:10 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:20 node-a ledger[412]: open /etc/ledger/ca.pem: no such file or directory
      Apr 09 06:10:20 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['/etc/ledger/ca.pem']
  - name: nginx
    input: |
      Apr 09 06:10:00 node-a nginx[410]: nginx: [emerg] open() "/etc/nginx/site.conf" failed (2: No such file or directory)
      Apr 09 06:10:00 node-a nginx[410]: nginx: configuration file /etc/nginx/nginx.conf test failed
      Apr 09 06:10:00 node-a systemd[1]: nginx.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:10 node-a nginx[411]: nginx: [emerg] open() "/etc/nginx/site.conf" failed (2: No such file or directory)
      Apr 09 06:10:10 node-a nginx[411]: nginx: configuration file /etc/nginx/nginx.conf test failed
      Apr 09 06:10:10 node-a systemd[1]: nginx.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:20 node-a nginx[412]: nginx: [emerg] open() "/etc/nginx/site.conf" failed (2: No such file or directory)
      Apr 09 06:10:20 node-a nginx[412]: nginx: configuration file /etc/nginx/nginx.conf test failed
      Apr 09 06:10:20 node-a systemd[1]: nginx.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['/etc/nginx/site.conf']
  - name: a pasted command
    input: |
      Error: stat /srv/backup/db: no such file or directory
    expect: root-cause
    says: ['/srv/backup/db']
  - name: it is logged, and the program goes on
    input: |
      Apr 09 06:10:00 node-a ledger[410]: open /etc/ledger/extra.conf: no such file or directory
      Apr 09 06:10:01 node-a ledger[410]: listening on port 8400
    expect: nothing
