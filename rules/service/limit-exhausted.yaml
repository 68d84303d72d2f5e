format: 1
id: service/limit-exhausted
severity: error
gives_way: 5
about: >-
  The program needs more of a resource than its limit allows. The limit of its unit, container or user was set too low, or its use has grown. Memory is also refused when the host has none left.
last_words:
  - '(?<files>[Tt]oo many open files|(file descriptor|open files?) limit.{0,40}too low|[Cc]annot raise FD limit|max file descriptors .* is too low)'
  - '(?<tasks>failed to create new OS thread|pthread_create failed|unable to create (new )?native thread|fork(/exec \S+)?: (retry: )?[Rr]esource temporarily unavailable|can.t start new thread)'
  - '(?<memory>[Cc]annot allocate memory|runtime: out of memory|OutOfMemoryError|bad_alloc|vm\.max_map_count .* is too low)'
unless: 'inotify|fsnotify|watcher'
follows: [host.memory]

title: >-
  {{ name or 'The program' }} {% if files %}runs into its limit on open files{% elif tasks %}runs into its limit on threads and processes{% else %}cannot get the memory that it asks for{% endif %}
remedy: |
  1. {% if kind == 'service' %}See the limits and where they are set: `systemctl show {{ name }} -p LimitNOFILE -p TasksMax -p LimitNPROC -p MemoryMax -p LimitAS -p DropInPaths`.{% else %}See the limits that it runs under, with `ulimit -a` or in its container's resources.{% endif %}
  2. Raise the one that is too low. If it is generous already, look for a leak.
  3. {% if kind == 'service' %}Start it again: `sudo systemctl reset-failed {{ name }}; sudo systemctl restart {{ name }}`.{% else %}Run it again.{% endif %}

tests:
  - name: descriptors
    input: |
      Apr 09 06:10:00 node-a ledger[410]: Error: accept tcp [::]:8400: too many open files
      Apr 09 06:10:00 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:10 node-a ledger[411]: Error: accept tcp [::]:8400: too many open files
      Apr 09 06:10:10 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
      Apr 09 06:10:20 node-a ledger[412]: Error: accept tcp [::]:8400: too many open files
      Apr 09 06:10:20 node-a systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE
    expect: root-cause
    state: ongoing
    explains: [host/service-restart-loop]
    says: ['open files']
  - name: it is logged, and the program goes on
    input: |
      Apr 09 06:10:00 node-a ledger[410]: retrying accept: too many open files
      Apr 09 06:10:01 node-a ledger[410]: listening on port 8400
    expect: nothing
