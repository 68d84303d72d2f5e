# etcd's own account of its cluster. Most events have a JSON form (3.4 on) and a text form (to 3.4).
format: 1
patterns:
  # What shows that a TLS error is about one of etcd's connections.
  etcd_connection: '(rejected connection|prober detected|health check for peer|remote-member-id|of member [\da-f]|on stream M|etcd-endpoints://|etcd-client|endpoint://client-|etcd cluster| cluster response|error #\d|:1?2379\b|:1?2380\b)'
  # The caller's address in a refused handshake, as text (to 3.4) or JSON
  etcd_rejected_caller: 'rejected connection( from "|.*"remote-addr":\s*")(?<caller>[^"]+):\d+"'
  etcd_dial_error: 'dial tcp (?<address>\S+): (\w+: )?(?<reason>i/o timeout|connection (refused|timed out)|no route to host|network is unreachable|host is down)'

lookups:
  etcd.serves: {from: etcd.ready}
  etcd.alarms_empty: {from: etcd.no_alarm, in: cluster}
  etcd.leader_elected: {from: etcd.election, in: cluster, where: "it.event == 'elected'"}
  etcd.learner_promoted: {from: etcd.learner_event, in: cluster, where: "it.event == 'promoted'"}
  etcd.own_starts: {from: etcd.local_member, cite: false}
  etcd.own_raft: {from: etcd.election, cite: false}
  etcd.urls_on_record: {from: etcd.peer_url, history: true, in: cluster, where: "it.url != ''", cite: false}
  etcd.others_serving:
    from: etcd.ready
    in: cluster
    where: "it.node != node && it.client_url != '' && !is_loopback(it.client_url) && host(it.client_url) != '0.0.0.0'"
    cite: false

tables:
  etcd.local_member:
    about: etcd on this node starts as this member of this cluster. `restart` means that it found its data.
    columns: {id: id, cluster_id: id, restart: bool}
    latest: [node]
    read:
      - log: ['restarting local member', 'forcing restart member']
        fields: &own_ids {id: local-member-id, cluster_id: cluster-id}
        set: {restart: true}
      - log: 'starting local member'
        fields: *own_ids
        set: {restart: false}
      - log: '(restarting|forcing restart of) member (?<id>[\da-f]+) in cluster (?<cluster_id>[\da-f]+)'
        set: {restart: true}
      - log: 'starting member (?<id>[\da-f]+) in cluster (?<cluster_id>[\da-f]+)'
        set: {restart: false}

  etcd.ready:
    about: A member has reached a quorum after its start and serves clients.
    columns: {name: text, client_url: text}
    read:
      - log:
          - 'published local member to cluster through raft.*\{Name:(?<name>\S*) ClientURLs:\[(?<client_url>\S*?)( \S+)*\]\}'
          - 'published \{Name:(?<name>\S*) ClientURLs:\[(?<client_url>\S*?)( \S+)*\]\} to cluster'
          - 'ready to serve client requests'

  etcd.peer_url:
    about: The peer URL on record for a member, as `added`, `updated` or `removed`. Restarts replay these lines.
    columns: {id: id, url: text, change: [added, updated, removed], cluster_id: id, learner: bool}
    latest: [node, id]
    read:
      - log: '"added-peer-peer-urls"'
        unless: 'ignore already added member'
        fields: {id: added-peer-id, url: added-peer-peer-urls, cluster_id: cluster-id, learner: added-peer-is-learner}
        set: {change: added}
      - log: '"recovered-remote-peer-urls"'
        fields: {id: recovered-remote-peer-id, url: recovered-remote-peer-urls, cluster_id: cluster-id}
        set: {change: added}
      - log: '"updated-remote-peer-urls"'
        fields: {id: updated-remote-peer-id, url: updated-remote-peer-urls, cluster_id: cluster-id}
        set: {change: updated}
      - log: '"removed-remote-peer-id"'
        fields: {id: removed-remote-peer-id, url: removed-remote-peer-urls, cluster_id: cluster-id}
        set: {change: removed}
      - log: '(?<change>added|updated) member (?<id>[\da-f]+) \[(?<url>\S+)( \S+)*\] (to|in) cluster (?<cluster_id>[\da-f]+)'
      - log: 'removed member (?<id>[\da-f]+) from cluster (?<cluster_id>[\da-f]+)'
        set: {change: removed}
      # A joiner prints the list that it was handed when that does not match its flags.
      - log: '\{ID:(?<id>[\da-f]+) RaftAttributes:\{PeerURLs:\[(?<url>\w+://\S+?)( \S+)*?\]( IsLearner:(?<learner>true|false))?\}'
        every: true
        set: {change: added}

  etcd.configuration:
    about: The voters and the first learner of the raft group, the voters as decimal ids.
    columns: {id: id, voters: text, learner: id}
    latest: [node]
    read:
      - log: '(?<id>[\da-f]{12,16}) switched to configuration voters=\((?<voters>[\d ]+)\)( learners=\((?<learner>\d+))?'

  etcd.election:
    about: A raft event on member `id`. `leader` is the new leader, or the one that was lost.
    columns:
      id: id
      event: [campaign, elected, leader-changed, leader-lost, quorum-lost, handover, new-term]
      leader: id
      term: int
    detail: [term]
    read:
      - log: '(?<id>[\da-f]{12,16}) is starting a new election at term (?<term>\d+)'
        set: {event: campaign}
      - log: 'raft\.node: (?<id>[\da-f]+) elected leader (?<leader>[\da-f]+) at term (?<term>\d+)'
        set: {event: elected}
      - log: 'raft\.node: (?<id>[\da-f]+) changed leader from [\da-f]+ to (?<leader>[\da-f]+) at term (?<term>\d+)'
        set: {event: leader-changed}
      - log: 'raft\.node: (?<id>[\da-f]+) lost leader (?<leader>[\da-f]+) at term (?<term>\d+)'
        set: {event: leader-lost}
      - log: '(?<id>[\da-f]{12,16}) stepped down to follower since quorum is not active'
        set: {event: quorum-lost}
      - log: '(?<id>[\da-f]{12,16}) \[term (?<term>\d+)\] starts to transfer leadership to (?<leader>[\da-f]+)'
        set: {event: handover}
      - log:
          - '(?<id>[\da-f]{12,16}) became candidate at term (?<term>\d+)'
          - '(?<id>[\da-f]{12,16}) \[term: \d+\] received a \w+ message with higher term from [\da-f]+ \[term: (?<term>\d+)\]'
        set: {event: new-term}

  etcd.no_leader:
    about: A member drops or delays work for want of a leader. Only `certain` rows say that there is none.
    columns: {certain: bool}
    trouble: true
    read:
      - log: '[\da-f]{12,16} no leader at term \d+; dropping'
        set: {certain: true}
      - log: ['serving /health false; no leader', '/health error; no leader', 'RAFT NO LEADER']
        set: {certain: true}
      - log:
          - 'waiting for ReadIndex response took too long'
          - 'timed out waiting for read index response'
          - 'failed to publish local member to cluster through raft'
          - 'publish error: etcdserver: request timed out'
        set: {certain: false}
      - output: '"failed to publish local member to cluster through raft"'
        set: {certain: false}

  etcd.peer_link:
    about: The connection to a peer comes up or goes down.
    columns: {peer: id, up: bool}
    latest: [node, peer]
    read:
      - log: ['peer became active.*"peer-id":\s*"(?<peer>[\da-f]+)', 'peer (?<peer>[\da-f]+) became active']
        set: {up: true}
      - log: ['peer became inactive.*"peer-id":\s*"(?<peer>[\da-f]+)', 'peer (?<peer>[\da-f]+) became inactive']
        set: {up: false}

  etcd.peer_error:
    about: A member fails to reach a peer. `reason` is empty for errors above TCP.
    columns: {peer: id, address: text, reason: text}
    trouble: true
    read:
      - log:
          - '(peer|remote-member)-id":\s*"(?<peer>[\da-f]+)".*{{etcd_dial_error}}'
          - '(health check for peer|of member|failed to dial|failed to write) (?<peer>[\da-f]{12,16}) .*{{etcd_dial_error}}'
          - ' get cluster response.*{{etcd_dial_error}}'
      - log:
          - '(peer|remote-member)-id":\s*"(?<peer>[\da-f]+)".*dial tcp: lookup (?<address>[\w.-]+)'
          - '(health check for peer|of member) (?<peer>[\da-f]{12,16}) .*dial tcp: lookup (?<address>[\w.-]+)'
        set: {reason: lookup failed}
      - log:
          - '(peer|remote-member)-id":\s*"(?<peer>[\da-f]+)".*read tcp \S+->(?<address>\S+): i/o timeout'
          - '(health check for peer|of member|failed to read) (?<peer>[\da-f]{12,16}) .*read tcp \S+->(?<address>\S+): i/o timeout'
          - 'failed to reach the peer URL.*"address":\s*"\w+://(?<address>[^/"]+).*"remote-member-id":\s*"(?<peer>[\da-f]+).*(Client\.Timeout|deadline exceeded)'
        set: {reason: no answer}
      - log:
          - 'prober detected unhealthy status.*"remote-peer-id":\s*"(?<peer>[\da-f]+)'
          - 'failed to reach the peer URL.*"remote-member-id":\s*"(?<peer>[\da-f]+)'
          - 'health check for peer (?<peer>[\da-f]+) could not connect'
          - 'failed to reach the peerURL\(\S+\) of member (?<peer>[\da-f]+)'

  etcd.id_mismatch:
    about: A peer's request or answer carries the id of another cluster.
    columns: {peer: id, ours: id, theirs: id}
    trouble: true
    read:
      - log:
          - 'cluster ID mismatch \(?got (?<theirs>[\da-f]+) want (?<ours>[\da-f]+)\)'
          - 'cluster ID mismatch: \w+\[(?<peer>[\da-f]+)\]=(?<theirs>[\da-f]+), local=(?<ours>[\da-f]+)'
      - log: 'cluster ID mismatch.*-cluster-id"'
        fields: {peer: remote-peer-id, ours: local-member-cluster-id, theirs: remote-peer-cluster-id}

  etcd.client_target:
    about: The first line of a gRPC connection error that spans lines and concerns etcd's client port.
    timeline: false
    read:
      - log: '"Addr": "[^"]+:2379",\s*$'

  etcd.member:
    about: A row of `etcdctl member list`. `status` is `started` or `unstarted`; only JSON and `-w fields` give `cluster_id`.
    columns: {id: id, status: [started, unstarted], name: text, url: text, client_url: text, learner: bool, cluster_id: id, entry: text}
    # A blank line starts a new output, and `-w fields` puts one after each member. `entry` keeps those apart.
    latest: [node, entry]
    read:
      - output: '^\s*(?<id>[\da-f]{12,16})\s*,\s*(?<status>started|unstarted)\s*,\s*(?<name>[^,]*?)\s*,\s*(?<url>\w+://(<[^>]*>|\[[^\]]*\])?\S*[^\s,])\s*,(\s+(?<client_url>\w+://(<[^>]*>|\[[^\]]*\])?\S*[^\s,]))?(\s*,\s+(?<learner>true|false))?'
        files: &member_list 'member[_-]list[^/]*$'
      - output: '(?:\||│)\s*(?<id>[\da-f]{12,16})\s*(?:\||│)\s*(?<status>started|unstarted)\s*(?:\||│)\s*(?<name>[!-{}~]*)\s*(?:\||│)\s*(?<url>[!-{}~]+( [!-{}~]+)*)\s*(?:\||│)\s*(?<client_url>[!-{}~]*( [!-{}~]+)*)\s*((?:\||│)\s*(?<learner>true|false))?'
        files: *member_list
      - output: '^\s*(?<id>[\da-f]{12,16}):\s+name=(?<name>\S+)\s+peerURLs=(?<url>\S+)\s+clientURLs=(?<client_url>\S*)'
        set: {status: started}
        files: *member_list
      - output: '^\s*(?<id>[\da-f]{12,16})\[(?<status>unstarted)\]:\s+peerURLs=(?<url>\S+)'
        files: *member_list
      # `-w fields` says only further down, and only from 3.4, whether this is a learner: see etcd.learner.
      - output: &peer_field '^\s*"PeerURL"\s+:\s+"(?<url>[^"]+)"'
        under: '^\s*"Name"\s+:\s+"(?<name>[^"]+)"'
        until: &next_member '^\s*"ID"\s+:'
        carry: &id_fields ['^\s*"ID"\s+:\s+(?<id>(?<entry>[\da-f]+))', '^\s*"ClusterID"\s+:\s+(?<cluster_id>[\da-f]+)']
        set: {status: started}
        files: *member_list
      - output: *peer_field
        under: '^\s*"Name"\s+:\s+""'
        until: *next_member
        carry: *id_fields
        set: {status: unstarted}
        files: *member_list
      - document: 'members.*'
        needs: [peerURLs, name]
        fields: &member_fields
          id: ID|id
          name: name
          url: peerURLs
          client_url: clientURLs|clientURLS
          learner: isLearner
          cluster_id: /header.cluster_id
        set: {status: started}
        files: *member_list
      - document: 'members.*'
        needs: [peerURLs]
        lacks: [name]
        fields: *member_fields
        set: {status: unstarted}
        files: *member_list

  etcd.member_add:
    about: The answer to an `etcdctl member add`.
    columns: {added: bool, id: id}
    read:
      - output: ['^\s*Added member named \S+ with ID (?<id>[\da-f]+) to cluster', '^\s*Member +(?<id>[\da-f]+) added to cluster']
        set: {added: true}
      - log: &failed 'etcd member \S+ has no leader|etcdserver: (no leader|request timed out)'
        set: {added: false}
      - output: *failed
        set: {added: false}

  etcd.learner:
    about: A member that `etcdctl member list` marks as a learner.
    columns: {id: id, url: text}
    timeline: false
    read:
      - {from: etcd.member, where: it.learner == true}
      - output: '^\s*"IsLearner"\s+:\s+true'
        under: *peer_field
        until: '^\s*"(ID|ClusterID)"\s+:'
        carry: ['^\s*"ID"\s+:\s+(?<id>[\da-f]+)']
        files: *member_list

  etcd.member_health:
    about: >-
      A member in the v2 `etcdctl cluster-health`: `healthy`, `unhealthy` (it answers but cannot commit), `unreachable`
      (from this client) or `unstarted`.
    columns: {id: id, status: [healthy, unhealthy, unreachable, unstarted], endpoint: text}
    latest: [node, id]
    read:
      - output:
          - '^\s*member\s+(?<id>[\da-f]{12,16})\s+is\s+(?<status>healthy|unhealthy)(:\s+got \w+ result from (?<endpoint>\S+)|\s*$)'
          - '^\s*member\s+(?<id>[\da-f]{12,16})\s+is\s+(?<status>unreachable):\s+\[(?<endpoint>\S+?)(\] | )'
        files: &cluster_health 'cluster[_-]health[^/]*$'
      - output: '^\s*member\s+(?<id>[\da-f]{12,16})\s+is\s+unreachable:\s+no available published client urls'
        set: {status: unstarted}
        files: *cluster_health

  etcd.endpoint:
    about: A row of `etcdctl endpoint status`.
    columns: {endpoint: text, id: id, version: text, size: text, errors: text, cluster_id: id, leader: bool, term: int}
    latest: [node, endpoint]
    read:
      - output: '(?:\||│) *(?<endpoint>\S+:\d+) *(?:\||│) *(?<id>[\da-f]{12,16}) *(?:\||│) *(?<version>\d+\.\d+\.\S+) .*?(?<size>[\d.]+ [kMG]?B) (.*? (?<leader>true|false)\W+((true|false)\W+)?(?<term>\d+))?(.*(?<errors>etcdserver: [a-z ]*[a-z]))?'
        files: &endpoint_status 'endpoint[_-]status[^/]*$'
      - output: '^\s*(?<endpoint>\S+:\d+), (?<id>[\da-f]{12,16}), (?<version>\d+\.\d+\.[^,]+), ([^,]*, )??(?<size>[\d.]+ [kMG]?B),(.*? (?<leader>true|false), ((true|false), )?(?<term>\d+))?(.*(?<errors>etcdserver: [a-z ]*[a-z]))?'
        files: *endpoint_status
      - document: '*'
        needs: [Endpoint, Status.header]
        fields:
          endpoint: Endpoint
          id: Status.header.member_id
          version: Status.version
          size: Status.dbSize
          errors: Status.errors
          cluster_id: Status.header.cluster_id
        files: *endpoint_status

  etcd.health:
    about: A row of `etcdctl endpoint health` or `cluster-health`.
    columns: {endpoint: text, healthy: bool}
    latest: [node, endpoint]
    read:
      - output: '(?<endpoint>\S+) is healthy: successfully committed proposal'
        set: {healthy: true}
        files: &endpoint_health 'endpoint[_-]health[^/]*$'
      - output: '(?<endpoint>\S+) is unhealthy: failed to (commit proposal|connect)'
        set: {healthy: false}
        files: *endpoint_health
      - output: '^\s*(?:\||│) *(?<endpoint>\S+:\d+) *(?:\||│) *(?<healthy>true|false) *(?:\||│) *[\d.]+\S*s *(?:\||│)'
        files: *endpoint_health
      - document: '*'
        needs: [endpoint, health, took]
        fields: {endpoint: endpoint, healthy: health}
        files: *endpoint_health
      - {from: etcd.member_health, where: "it.status != 'unstarted'", select: {healthy: "it.status == 'healthy'"}}

  etcd.alarm:
    about: An alarm changes, or is found `active`. From 3.6, etcd logs only the latter.
    trouble: true
    columns: {alarm: [NOSPACE, CORRUPT], status: [raised, active, disarmed], id: id}
    read:
      # `alarm disarm` prints the alarms that it has taken away.
      - output: 'memberID:(?<id>\d+) +alarm:(?<alarm>NOSPACE|CORRUPT)'
        command: 'alarm disarm'
        set: {status: disarmed}
      - log:
          - 'alarm (?<status>raised|disarmed)\W+alarm":\s*"(?<alarm>NOSPACE|CORRUPT)"(,\s*"from":\s*"(?<id>[\da-f]+))?'
          - 'alarm (?<status>raised|disarmed) .*memberID:(?<id>\d+) alarm:(?<alarm>NOSPACE|CORRUPT)'
          - 'alarm (?<alarm>NOSPACE|CORRUPT) (?<status>raised) by peer (?<id>[\da-f]+)'
      - log: ['memberID:(?<id>\d+) +alarm:(?<alarm>NOSPACE|CORRUPT)', '(alarm:|ALARM |alarm activated: |Active Alarm\(s\): ?)(?<alarm>NOSPACE|CORRUPT)']
        unless: '(?i)action:(DE)?ACTIVATE'
        set: {status: active}
      - output: '(memberID:(?<id>\d+) +)?alarm:(?<alarm>NOSPACE|CORRUPT)'
        set: {status: active}
        files: '(alarm[_-]list|endpoint[_-]status)[^/]*$'
      - document: 'alarms.*[alarm=1]'
        fields: {id: memberID}
        set: {alarm: NOSPACE, status: active}
        files: 'alarm[_-]list[^/]*$'
      - document: 'alarms.*[alarm=2]'
        fields: {id: memberID}
        set: {alarm: CORRUPT, status: active}
        files: 'alarm[_-]list[^/]*$'

  etcd.no_alarm:
    about: '`etcdctl alarm list -w json` lists no alarm. Up to 3.4 the answer is then `{}`.'
    timeline: false
    read:
      - document: '@.header'
        needs: [member_id]
        lacks: [^.alarms]
        files: &alarm_list 'alarm[_-]list[^/]*$'
        command: &alarm_command 'alarm[ _-]list'
      - output: '^\{\}\s*$'
        files: *alarm_list
        command: *alarm_command

  etcd.setting:
    about: >-
      A flag of etcd, from its arguments, its static pod manifest or its first log lines. The `initial-` flags act
      only on an empty data directory, so they are not the membership.
    columns: {flag: text, value: text}
    latest: [node, flag]
    timeline: false
    read:
      - log: '"(?<flag>initial-advertise-peer-urls|initial-cluster|initial-cluster-state|data-dir)":\s*\[?"(?<value>[^"]+)"'
        every: true
      - log: ['initial advertise peer URLs = (?<value>[^\s,]+)']
        set: {flag: initial-advertise-peer-urls}
      - log: ['initial cluster = (?<value>\S+)']
        set: {flag: initial-cluster}
      - log: ['(etcdserver|embed): data dir = (?<value>\S+)', '^data dir = (?<value>/\S+)']
        set: {flag: data-dir}
      - output: '--(?<flag>initial-advertise-peer-urls|initial-cluster|initial-cluster-state)[= ]["'']?(?<value>\w[^\s"'']*)'
        unless: '^\s*#'
        every: true
        files: &etcd_settings '(args/etcd|manifests/etcd[\w.-]*\.ya?ml|etc/default/etcd|etc/etcd(/etcd)?\.(conf|env)|system/[\w.-]*etcd[\w.-]*\.service)$'
      - output: '^\s*(?<flag>initial-advertise-peer-urls|initial-cluster|initial-cluster-state): +["'']?(?<value>\w[^\s"'']*)'
        files: '(etcd\.conf\.ya?ml|db/etcd/config)$'
      - output: '^\s*(export )?ETCD_INITIAL_CLUSTER=["'']?(?<value>\w[^\s"'']*)'
        set: {flag: initial-cluster}
        files: *etcd_settings
      - output: '^\s*(export )?ETCD_INITIAL_ADVERTISE_PEER_URLS=["'']?(?<value>\w[^\s"'',]*)'
        set: {flag: initial-advertise-peer-urls}
        files: *etcd_settings

  etcd.record:
    about: A present member as a node knows it, from its log or from a member list. `listed` marks the latter. A `loopback` URL, or 0.0.0.0, leads each host to itself. `peer_host` is the host of `url`.
    columns: {id: id, url: text, name: text, client_url: text, cluster_id: id, learner: bool, listed: bool, loopback: bool, peer_host: text}
    timeline: false
    read:
      - from: etcd.member
        select: {listed: 'true', peer_host: host(it.url), loopback: &loopback "it.url.split(',').all(u, is_loopback(u) || host(u) == '0.0.0.0')"}
      - from: etcd.peer_url
        where: "it.change != 'removed'"
        select: {listed: 'false', peer_host: host(it.url), loopback: *loopback}

  etcd.slow_request:
    about: etcd took more than 100 ms to apply a request. `over` is 1s, 300ms or 100ms.
    columns: {over: duration, took: duration}
    detail: [took]
    read:
      - log:
          - 'apply request took too long\W+took":\s*"(?<took>[\dm.]*\ds)"'
          - 'took too long \((?<took>[\dm.]*\ds)\) to execute'
          - 'apply entries took too long \[(?<took>[\dm.]*\ds) '
        set: {over: 1s}
      - log:
          - 'apply request took too long\W+took":\s*"(?<took>[3-9]\d\d[\d.]*ms)"'
          - 'took too long \((?<took>[3-9]\d\d[\d.]*ms)\) to execute'
          - 'apply entries took too long \[(?<took>[3-9]\d\d[\d.]*ms) '
        set: {over: 300ms}
      - log:
          - 'apply request took too long\W+took":\s*"(?<took>[^"]+)"'
          - 'took too long \((?<took>[^)]+)\) to execute'
        set: {over: 100ms}

  etcd.late_heartbeat:
    about: The leader sent a heartbeat late, for want of disk or processor time.
    read:
      - log: 'failed to send out heartbeat on time'

  etcd.learner_event:
    about: >-
      A new member is refused because a learner is waiting (`limit`), or a learner is `behind`, is given up on
      (`failed`) or is `promoted`.
    columns: {event: [limit, failed, behind, promoted], id: id}
    read:
      - log: 'too many learner members'
        set: {event: limit}
      - log:
          - 'error execution phase .*can only promote a learner member'
          - 'etcd static pod manifest file: .*can only promote a learner member'
          - 'the etcd member (?<id>[\da-f]+) is not started'
        set: {event: failed}
      - log:
          - 'Promoting the learner (?<id>[\da-f]+) failed'
          - 'can only promote a learner member which is in sync with leader'
          - 'rejecting promote learner: learner is not ready'
          - 'Learner \S+ stalled at RaftAppliedIndex'
        set: {event: behind}
      - log:
          - '"promote member"(.*"promoted-member-id":\s*"(?<id>[\da-f]+))?'
          - 'promote member (?<id>[\da-f]+) in cluster'
          - 'Member +(?<id>[\da-f]+) promoted in cluster'
          - 'The learner was promoted as a voting member: (?<id>[\da-f]+)'
          - 'Successfully promoted etcd learner'
          - 'Promoted learner \S+'
        set: {event: promoted}

  etcd.clock_drift:
    about: This member's clock is ahead of a peer's by `drift`.
    columns: {peer: id, drift: duration}
    trouble: true
    read:
      - log:
          - 'prober found high clock drift.*"remote-peer-id":\s*"(?<peer>[\da-f]+)".*"clock-drift":\s*"(?<drift>[^"]+)'
          - 'the clock difference against peer (?<peer>[\da-f]+) is too high \[(?<drift>\S+) >'

  etcd.slow_sync:
    about: etcd waited more than a second for a disk sync.
    columns: {took: duration}
    trouble: true
    read:
      - log: 'slow fdatasync\W+took":\s*"(?<took>[^"]+)'
      - log: 'slow fdatasync'
        fields: {took: took}
      - log: 'sync duration of (?<took>[^ ,]+), expected less than'
