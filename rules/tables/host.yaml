format: 1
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
    columns: {device: text, mount: text, used_percent: int, measure: text}
    read:
      - output: &df_row '^\s*(?<device>\S+)?( +[a-z][\w.]*)?( +-?[\d.,]+[kKMGTPE]?i?B?){3} +(?<used_percent>\d+) ?% +(?<mount>/\S*)'
        under: ' IUse% '
        until: '^\s*$| Use% '
        set: {measure: inodes}
        files: 'sos_commands/filesys/df_-ali[^/]*$'
      - output: *df_row
        set: {measure: blocks}
        files: '(sos_commands/filesys/df_-al(_[^/]*)?|sys/disk_usage)$'

  host.power:
    about: >-
      A host changes its power state. `event` is `suspend`, `resume`, `shutdown` or `started`, which is the end
      of a boot and is seen in containers too.
    columns: {event: text}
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
