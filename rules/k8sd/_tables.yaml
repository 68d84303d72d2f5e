# k8sd is the daemon of Canonical Kubernetes. It is built on microcluster, and keeps its own members in its own dqlite.
format: 1
patterns:
  # Other products are built on microcluster too, and share its messages.
  k8sd_siblings: '(?i)micro(ceph|ovn|cloud)|sunbeam|openstack'

components:
  k8sd:
    about: k8sd
    programs: '(^|\.)k8sd$'
    felt_as: 'control\.socket|/k8sd/|:6400'
    depends_on: [host]
  k8sd.quorum:
    about: the quorum of k8sd's own database
    felt_as: '(?i)no available dqlite leader|Database is (still starting|offline)'
    depends_on: [{component: k8sd, in: cluster}]

tables:
  k8sd.clustered:
    about: A node has founded or joined a cluster.
    read:
      - log: &done ['Bootstrapped a new Kubernetes cluster', 'Cluster services have started on']
      - output: *done
      - {from: k8s.charm_step, where: "it.step in ['founded', 'joined']"}
      - {from: k8s.member}

lookups:
  k8sd_clustered: {from: k8sd.clustered}

wrappers:
  - '^Error: Failed to (bootstrap the cluster|join the cluster using the provided token|remove node \S+ from the cluster|retrieve the cluster status)\.\s*$'
  - '^Error: Could not generate a join token for'

extends:
  node.distribution:
    - {log: 'failed to (GET|POST|PUT) /k8sd/|failed to join k8sd cluster', set: {name: canonical-k8s, weight: 5}}
