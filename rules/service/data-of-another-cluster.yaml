format: 1
id: service/data-of-another-cluster
severity: error
alone: root-cause
lasts: while-logged
breaks: charm.workload
fatal: true
count: {at_least: 2, within: 30m, pasted: 1}
subject: [node, product]
about: >-
  A clustered datastore writes its cluster's identity into each data directory, and refuses to join peers that have another.
look_alikes: A member that was emptied and has joined since.

tables:
  service.data_of_another_cluster:
    about: A member's data has the identity of another cluster. `mutual` marks a line that both sides log.
    columns: {product: text, mutual: bool}
    trouble: true
    read:
      - log:
          - 'system ID mismatch, node \S+ belongs to a different cluster'
          - 'database system identifier differs between the primary and standby'
        set: {product: PostgreSQL}
      - log:
          - 'The Cluster ID \S+ doesn''t match stored clusterId'
          - 'Invalid cluster\.id in:? \S*meta\.properties'
        set: {product: Kafka}
      - log:
          - 'join validation on cluster state with a different cluster uuid'
        set: {product: OpenSearch or Elasticsearch, mutual: true}
      - log:
          - 'replica set IDs do not match, ours: '
        set: {product: MongoDB, mutual: true}

detect:
  - from: service.data_of_another_cluster
    where: it.mutual != true
    observed: >-
      Its data directory carries another cluster's identity. Either the volume comes from an earlier deployment, or the rest of the
      cluster{% if product == 'Kafka' %}, that is its ZooKeeper or controllers,{% endif %} lost its data and was formed anew. In the second case this member may hold the only copy.
  - from: service.data_of_another_cluster
    where: it.mutual == true
    fatal: false
    title: '{{ product }} on {{ node }} and one of its peers hold the data of different clusters'
    observed: >-
      Both sides log this, so {{ node }} need not be the odd one out. Either that member's volume comes from an earlier deployment,
      or the others lost their data and were formed anew. In the second case it may hold the only copy.

title: The data of {{ product }} on {{ node }} belongs to another cluster than the one that it joins
remedy: |
  1. {% if mutual %}Compare the identity on every member to find the one that differs. Make a backup of its{% else %}Make a backup of this member's{% endif %} data directory, and find out which side has the data that you need.
  2. If the cluster has it, replace that member with one on empty storage. With a charm, add a unit and remove the old one.
  3. If that member has it, stop the new cluster before clients write to it, and form the cluster from the old volumes or a backup. Do not edit the stored identity to match.

tests:
  - name: Patroni
    input: |
      2025-04-02 10:00:00 UTC [811]: CRITICAL: system ID mismatch, node db-2 belongs to a different cluster: 7100000000000000001 != 7100000000000000002
    expect: root-cause
    says: ['PostgreSQL']
  - name: Kafka
    input: |
      [2025-04-02 10:00:00,000] ERROR Exiting Kafka due to fatal exception during startup. (kafka.Kafka$)
      kafka.common.InconsistentClusterIdException: The Cluster ID aaaa doesn't match stored clusterId Some(bbbb) in meta.properties.
    expect: root-cause
    says: ['ZooKeeper']
  - name: the identity is only reported
    input: |
      [2025-04-02 10:00:00,000] INFO Cluster ID = aaaa (kafka.server.KafkaServer)
    expect: nothing
  - name: the sound side logs it too
    files:
      opensearch.log: |
        [2025-04-02T10:00:00,000][WARN ][o.o.c.c.Coordinator] [search-0] failed to validate incoming join request from node [{search-2}]
        Caused by: org.opensearch.cluster.coordination.CoordinationStateRejectedException: join validation on cluster state with a different cluster uuid aaaa than local cluster uuid bbbb, rejecting
    expect: root-cause
    says: ['one of its peers', 'find the one that differs']
    never_says: ['belongs to another cluster']
