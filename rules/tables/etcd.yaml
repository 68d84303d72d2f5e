format: 1
tables:
  etcd.local_member:
    about: etcd on this node starts as this member of this cluster.
    columns: {id: id, cluster_id: id}
    latest: [node]
    read:
      - log: '(re)?starting local member|forcing restart member'
        fields: {id: local-member-id, cluster_id: cluster-id}
      - log: 'starting member (?<id>[\da-f]+) in cluster (?<cluster_id>[\da-f]+)'

  etcd.peer_url:
    about: The peer URL on record for a member, as `added`, `updated` or `removed`. Restarts replay these lines.
    columns: {id: id, url: text, change: text}
    latest: [node, id]
    read:
      - log: '"added member"'
        fields: {id: added-peer-id, url: added-peer-peer-urls}
        set: {change: added}
      - log: '(?<change>added|updated) member (?<id>[\da-f]+) \[(?<url>\S+)\] (to|in) cluster'

  etcd.election:
    about: A raft election or its outcome.
    columns: {id: id, event: text, leader: id, term: int}
    detail: [term]
    read:
      - log: '(?<id>[\da-f]{12,16}) is starting a new election at term (?<term>\d+)'
        set: {event: campaign}
      - log: 'raft\.node: (?<id>[\da-f]+) elected leader (?<leader>[\da-f]+) at term (?<term>\d+)'
        set: {event: elected}
