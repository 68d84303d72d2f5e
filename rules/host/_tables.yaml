format: 1
patterns:
  # Calls that fail on the limit of descriptors, never on that of inotify.
  host_descriptor_limit: '\b(accept4?|socket|pipe2?|(open|openat|fork/exec) \S+): too many open'
  # A syslog can lose the first lines of a boot. FreeBSD and OpenBSD have banners of their own.
  boot_banner: 'Linux version \d|^-- Reboot --|^-- Boot [\da-f]{32} --|^Command line: BOOT_IMAGE=|^---<<BOOT>>---|^OpenBSD \d+\.\d+\S* \(\S+\) #\d'

tables:
  host.socket:
    about: A listening socket in `ss`, `netstat` or `lsof`. `process` is empty unless root ran the command.
    columns: {address: text, port: int, process: text, pid: int}
    read:
      - output: '^\s*((tcp|udp) +)?(LISTEN|UNCONN) +\d+ +\d+ +(?<address>\S*):(?<port>\d+) (.*?users:\(\("(?<process>[^"]+)",(pid=)?(?<pid>\d+))?'
        files: &sockets '(sos_commands/networking/(ss|netstat)_[^/]*|network/(ss|netstat)|ss-plnt\.log)$'
      - output: '^\s*tcp6? +\d+ +\d+ +(?<address>\S*):(?<port>\d+) +\S+ +LISTEN\b(.*? (?<pid>\d+)/(?<process>[^\s:]+))?'
        files: *sockets
      - output: '^\s*udp6? +\d+ +\d+ +(?<address>\S*):(?<port>\d+) +\S+:\*(.*? (?<pid>\d+)/(?<process>[^\s:]+))?'
        files: *sockets
      - output: '^\s*(?<process>\S+) +(?<pid>\d+) .* TCP (?<address>\S*):(?<port>\d+) \(LISTEN\)'

  host.filesystem:
    about: A filesystem in `df`. `measure` is `blocks` or `inodes`; output that lacks its header counts as blocks.
    columns: {device: text, mount: text, used_percent: int, measure: [blocks, inodes]}
    read:
      - output: &df_row '^\s*(?<device>\S+)?( +[a-z][\w.]*)?( +-?[\d.,]+[kKMGTPE]?i?B?){3} +(?<used_percent>\d+) ?% +(?<mount>/\S*)'
        under: ' IUse% '
        until: '^\s*$| Use% '
        set: {measure: inodes}
        files: 'sos_commands/filesys/df_-ali[^/]*$'
      - output: *df_row
        set: {measure: blocks}
        files: '(sos_commands/filesys/df_-al(_[^/]*)?|sys/disk_usage)$'

  host.mounted:
    about: A filesystem on a block device, as `mount` or /proc/mounts lists it. `device` lacks `/dev/`.
    columns: {device: text, mount: text, mode: [rw, ro]}
    timeline: false
    read:
      - output: '^/dev/(?<device>\S+) (on )?(?<mount>/\S*) (type )?(ext[234]|xfs|btrfs|f2fs) \(?(?<mode>r[ow])\b'
        files: '((^|/)proc/(self/)?mounts|sos_commands/filesys/mount_-l)$'

  host.remount:
    about: The kernel mounts or unmounts a filesystem, which ends a shutdown of it.
    columns: {device: text}
    timeline: false
    read:
      - log:
          - 'EXT4-fs \((?<device>[\w-]+)\): (mounted|unmounting) filesystem'
          - 'XFS \((?<device>[\w-]+)\): (Ending clean mount|Ending recovery|Unmounting Filesystem)'
          - 'BTRFS info \(device (?<device>[\w-]+)[^)]*\): (first mount|last unmount) of filesystem'

  host.btrfs_full:
    about: btrfs aborts a transaction for lack of space, and then turns read-only.
    columns: {device: text}
    trouble: true
    read:
      - log: 'BTRFS:? error \(device (?<device>[\w-]+)[^)]*\).*errno=-28 No space left'

  host.power:
    about: >-
      A host changes its power state. `event` is `suspend`, `resume`, `shutdown` or `started`, which is the end
      of a boot and is seen in containers too.
    columns: {event: [suspend, resume, shutdown, started]}
    read:
      - log:
          - 'PM: (suspend|hibernation:? hibernation|hibernation) entry'
          - 'PM: Preparing system for (mem )?sleep'
          - 'Preparing to enter system sleep state S[1-4]'
          - '^(Entering sleep state|Performing sleep operation|Suspending system\.\.\.)'
        set: {event: suspend}
      - log:
          - 'PM: (suspend|hibernation:? hibernation|hibernation) exit'
          - 'Waking up from system sleep state'
          - '^(System returned from sleep|System resumed\.)'
        set: {event: resume}
      - log: ['^System is (powering down|rebooting|halting)', '^Journal stopped', '^Shutting down\.$']
        set: {event: shutdown}
      - log: ['^Startup finished in .*\((kernel|userspace)\)', '^systemd \S+ running in system mode']
        set: {event: started}

  host.stall_effect:
    about: A lease, heartbeat or watchdog ran out, as happens after a host stood still or its clock moved.
    columns: {what: text}
    timeline: false
    read:
      - log: ['leaderelection lost', 'leader election lost', 'failed to renew lease', 'lease (already )?expired', 'requested lease not found']
        set: {what: lost leases}
      - log: ['health ping timed out', 'api connection broken unexpectedly', 'error trying to stop watcher']
        set: {what: broken Juju connections}
      - log: ['lost leader [\da-f]+ at term', 'since quorum is not active', 'message with higher term from', 'failed to send out heartbeat on time']
        set: {what: missed etcd heartbeats}
      - log: ['Liveness probe failed', '"Probe failed" probeType="Liveness"', 'pleg was last seen active', 'Watchdog timeout \(limit']
        set: {what: failed health checks}
      - log: ['http2: client connection lost', 'status is now: NodeNotReady']
        set: {what: lost API connections}
      - log: ['token (is not valid yet|has expired|used before issued)', 'Token used before issued', 'has expired or is not yet valid']
        set: {what: rejected tokens or certificates}

  host.boot:
    about: The host started.
    read:
      - log: '{{boot_banner}}'

  host.not_yet_valid:
    about: A certificate or signature was rejected because the clock is before its start.
    columns: {now: text, start: text}
    detail: [now]
    trouble: true
    read:
      - log: 'current time (?<now>\d[\dTZ:.+-]+) is before (?<start>\d[\dTZ:+-]*[\dZ])'
      - log: ['certificate is not yet valid', 'is not valid yet \(invalid for another']

  host.inotify_error:
    about: An inotify call hit the limit on `watches` or `instances`.
    columns: {limit: [watches, instances]}
    trouble: true
    read:
      - log: '([Ww]atch|notify).*[Nn]o space left on device'
        unless: '\b(write|mkdir|open|sync|fallocate|rename) /\S+: no space'
        set: {limit: watches}
      - log:
          - 'inotify watch limit reached'
          - 'limit (on|of) (the total number of )?inotify watches (was )?reached'
          - 'on the number of inotify watches has been reached'
          - 'System limit for number of file watchers reached'
          - 'inotify resources exhausted'
        set: {limit: watches}
      - log:
          - '([Ww]atch|[Nn]otify).*[Tt]oo many open files'
          - 'inotify instance limit reached'
          - 'limit of inotify instances reached'
          - 'on the number of inotify instances has been reached'
          # kube-proxy fails so while it sets up the watch on its configuration file.
          - 'failed complete: too many open files'
        unless: '{{host_descriptor_limit}}'
        set: {limit: instances}

  host.clock_step:
    about: A program reports that the clock was stepped. `seconds` is the size where it is given.
    columns: {seconds: int, backwards: bool}
    read:
      - log:
          - 'System clock was stepped by (?<backwards>-)?(?<seconds>\d+)'
          - '(time reset|clock_step|time stepped by|step time server \S+ offset) \+?(?<backwards>-)?(?<seconds>\d+)\.\d+'
      - log: ['Time jumped backwards, rotating', 'Backward time jump detected', 'Realtime clock jumped backwards']
        set: {backwards: true}
      - log: ['Forward time jump detected', '^Time has been changed', '^Clock change detected']

  host.hung_task:
    about: The kernel names a task that has been blocked for longer than its time-out.
    columns: {task: text, seconds: int}
    trouble: true
    read:
      - log: '[Tt]ask "?(?<task>\S.*?):\d+"? blocked (in I/O wait )?for more than (?<seconds>\d+) seconds'

lookups:
  host_boots: {from: host.boot, cite: false}
  host_power_changes: {from: host.power, cite: false}

destructive:
  - '\b(fsck|e2fsck|xfs_repair)\b(?: [^-`]| -[^n])'
  - 'btrfs check .*--repair'
  - '\bmkfs\b'
  - '\b(zpool|zfs) destroy'
  - 'wsl(\.exe)? --unregister'
  - 'multipass (purge|delete)'
  - '\blxc (storage )?delete'
