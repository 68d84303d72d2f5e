# Steps that several of etcd's fixes share, as each distribution takes them.
#
# - `etcd.ask` is etcdctl for a member that works. The rule sets `healthy_url`.
# - `etcd.replace` is steps 2 onwards. It gives the node's member a new identity, and its data from the others.
#   `etcd.rejoin` is the same for a member that is removed already. The rule sets `member`, `peer_url` and `healthy_url`.
# - `etcd.force` is one step, after `stop.etcd` and `backup.etcd`. It leaves the node as the only member, running.
format: 1
distributions:
  kubeadm:
    system:
      <<: &by_hand
        etcd.ask: >-
          {% if (healthy_url or '')[:5] == 'http:' and distribution != 'charmed-k8s' %}sudo {% if setting.etcd_v2 %}ETCDCTL_API=3 {% endif %}etcdctl{% else %}{{ system.etcdctl.bare }}{% endif %}
          --endpoints {{ healthy_url }}
        etcd.stopped-args: '{{ system.args.etcd }}'
        etcd.set-aside: sudo mv {{ system.data.etcd }}/member {{ system.data.etcd }}.old-$(date +%s)
        etcd.replace: |
          2. Stop etcd there, and set its data aside: `{{ system.stop.etcd }}`, then `{{ system.etcd.set-aside }}`.
          3. Drop its old identity: `{{ system.etcd.ask }} member remove {{ member }}`.
          4. {{ system.etcd.add }}
          5. {{ system.etcd.join }}
        etcd.rejoin: |
          2. Stop etcd there, and set its data aside: `{{ system.stop.etcd }}`, then `{{ system.etcd.set-aside }}`.
          3. {% if readded %}Do not add it again: that is done.{% else %}{{ system.etcd.add }}{% endif %}
          4. {{ system.etcd.join }}
        etcd.add: 'Add it as a new member: `{{ system.etcdctl.bare }} --endpoints {{ healthy_url }} member add {{ setting.etcd_name }} --peer-urls={{ setting.etcd_peer_url or peer_url }}`.'
        etcd.join: >-
          In {{ system.etcd.stopped-args }}, set `--initial-cluster` to the list that `member add` printed, and
          `--initial-cluster-state=existing`. Then run `{{ system.start.etcd }}`. It copies the data from the others.
        etcd.force: >-
          add `--force-new-cluster` to {{ system.etcd.stopped-args }}, and run `{{ system.start.etcd }}`. Once it serves, run
          `{{ system.stop.etcd }}`, take the flag out again, and run `{{ system.start.etcd }}`.
        etcd.restore: >-
          run `{{ system.etcd.set-aside }}` and `sudo etcdutl snapshot restore <backup file> --name {{ setting.etcd_name }}
          --initial-cluster {{ setting.etcd_name }}={{ setting.etcd_peer_url }} --initial-advertise-peer-urls {{ setting.etcd_peer_url }}
          --bump-revision 1000000000 --mark-compacted --data-dir {{ system.data.etcd }}.restored`. The higher revision makes
          Kubernetes drop its caches. Before 3.5 the program is etcdctl, and old releases lack those two flags: restart every
          API server and controller instead. Move the new `member` directory into {{ system.data.etcd }}, give it to
          etcd's user, and run `{{ system.start.etcd }}`. Other members join it as new ones.
        etcd.reset-needs: ''
        etcd.renew: reissue them from etcd's CA with the same names and addresses
      etcd.stopped-args: '{% if setting.etcd_unit %}{{ system.args.etcd }}{% else %}/etc/kubernetes/etcd.yaml{% endif %}'
      etcd.renew: '`for c in etcd-server etcd-peer etcd-healthcheck-client apiserver-etcd-client; do sudo kubeadm certs renew $c; done`'

  etcd:
    system: *by_hand

  microk8s:
    system:
      <<: *by_hand
      etcd.renew: '`{{ system.certs.renew }}`'

  canonical-k8s:
    system: *by_hand

  charmed-k8s:
    system:
      etcd.stopped-args: '{{ system.args.etcd }}'
      etcd.replace: &new_unit |
        2. The etcd charm manages the members, so replace the unit: `juju remove-unit <its etcd unit>`, then `juju add-unit etcd`.
        3. If `{{ system.etcd.ask }} member list` still shows the old member, drop it: `{{ system.etcd.ask }} member remove {{ member }}`.
      etcd.rejoin: *new_unit
      etcd.force: >-
        set `force-new-cluster: true` in {{ system.args.etcd }}, and run `{{ system.start.etcd }}`. Once it serves, set
        it back to false, and run `{{ system.restart.etcd }}`. Remove the other etcd units, and add new ones.
      etcd.restore: >-
        deploy a new etcd application of one unit, attach the backup as its `snapshot` resource, and run its `restore` action.
        That takes an archive of the charm's `snapshot` action. Name a file of `etcdctl snapshot save` `db`, and pack it with tar first.
      etcd.renew: 'with Vault, `{{ system.certs.renew }}` (`run-action` on Juju 2.9)'

  k3s:
    system: &managed
      etcd.replace: &rejoin_server |
        2. Stop it there, and set its data aside: `{{ system.stop.etcd }}`, then `sudo mv {{ system.data.etcd }} {{ system.data.etcd }}.old-$(date +%s)`.
        3. On a healthy server, delete its node, which also drops the member: `{{ system.kubectl }} delete node <its node>`.
        4. In its {{ system.args.etcd }}, point `server` at a healthy server and take out `cluster-init`. Then run `{{ system.start.etcd }}`.
      etcd.rejoin: *rejoin_server
      etcd.force: >-
        run `sudo {{ distribution }} server --cluster-reset`, and when it has ended, `{{ system.start.etcd }}`. {{ system.etcd.reset-needs }}
      etcd.restore: >-
        run `sudo {{ distribution }} server --cluster-reset --cluster-reset-restore-path=<snapshot file>`, and when it has
        ended, `{{ system.start.etcd }}`. {{ system.etcd.reset-needs }}
      etcd.reset-needs: >-
        The reset refuses to run while `server` is set, so take that out of {{ system.args.etcd }} first, and pass any other
        flags that the service's unit has. Each other server joins again once it is stopped, its `server/db` directory is
        moved aside, and its `server` points at this one.
      etcd.renew: '`{{ system.certs.renew }}`'

  rke2:
    system: *managed

destructive:
  - 'force-new-cluster: true'
  - 'etcdctl\b[^`]* compact(ion)? '
