format: 1
id: service/permission-denied
severity: error
gives_way: 5
about: >-
  The program may not use a file or folder that it needs: the owner or mode is wrong for the user that it runs as, or its sandbox hides the path.
last_words:
  - '(?<path>{{path}})["\x27)\]]?:? ?(failed[ :]+)?\(?(\d+: )?[Pp]ermission denied'
  - '[Pp]ermission denied[:,]? (\w+ )?["\x27]?(?<path>{{path}})'
  - '(?<path>{{path}}).{0,60}([Pp]ermission denied|is not (readable|writable|writeable|accessible))'
  - '(open|mkdir|chown|chmod|rename|remove) (?<path>{{path}}): operation not permitted'
  - '(open|creat|writ|read)[^:]{4,80}: Permission denied'
unless: 'EXEC|execut|socket|\.sock'

title: >-
  {{ name or 'The program' }} has no permission to use {{ path or 'a file' }}
remedy: |
  1. See the owner and mode of each step of the path: `namei -l {{ path }}`.{% if kind == 'service' %} Compare them with its user and sandbox: `systemctl show {{ name }} -p User -p Group -p ProtectSystem -p ReadWritePaths`.{% elif kind == 'pod' %} Compare them with the pod's `securityContext`.{% endif %}
  2. Give that user access with `chown` or `chmod`, to this path alone. If owner and mode are right, look for an AppArmor or SELinux denial in `sudo journalctl -k`, or in /var/log/audit where auditd runs.
  3. {% if kind == 'service' %}Start it again: `sudo systemctl reset-failed {{ name }}; sudo systemctl restart {{ name }}`.{% else %}Run it again.{% endif %}

tests:
  - name: a data folder
    input: |
      Apr 09 06:10:00 node-a ledger[410]: level=fatal msg="cannot open the store" error="open /var/lib/ledger/db: permission denied"
      Apr 09 06:10:00 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:10 node-a ledger[411]: level=fatal msg="cannot open the store" error="open /var/lib/ledger/db: permission denied"
      Apr 09 06:10:10 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:20 node-a ledger[412]: level=fatal msg="cannot open the store" error="open /var/lib/ledger/db: permission denied"
      Apr 09 06:10:20 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['/var/lib/ledger/db']
  - name: it is logged, and the program goes on
    input: |
      Apr 09 06:10:00 node-a ledger[410]: open /proc/1/environ: permission denied
      Apr 09 06:10:01 node-a ledger[410]: listening on port 8400
    expect: nothing
