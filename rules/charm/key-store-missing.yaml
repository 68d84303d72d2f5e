format: 1
id: charm/key-store-missing
severity: error
about: The Kafka and ZooKeeper charms build Java key and trust stores from what their certificates relation delivers, and their services do not start without them.
look_alikes: A start in the moment before the charm has written the store; a Java program that no charm manages.
log: '(key store could not be obtained|NoSuchFileException|FileNotFoundException|Failed to load SSL keystore):? (?<path>(/var/snap/charmed-|/etc/(kafka|zookeeper|connect))\S*/(?<kind>trust|key)store\.(jks|p12))'
count: {at_least: 3, within: 10m, lasting: 2m, pasted: 1}
fatal: true
breaks: charm.workload
gives_way: 1
causes: [juju/unit-blocked]

title: The {{ kind }} store {{ path }} is missing or unusable
explanation: >-
  The service is configured for TLS, but cannot load its {{ kind }} store. The charm writes it only once it has been given {% if
  kind == 'trust' %}a CA. That is missed when the brokers use TLS and this application is not related to their certificates
  provider{% else %}its own certificate, so its request has not been answered{% endif %}. If the file is there, its password, type or owner is wrong.
remedy: |
  1. Check the certificates relation of this application: `juju status --relations`.
  2. Integrate it with the same provider as the rest of the cluster. If it already is, remove and add that relation so that the stores are written again.
confirm: sudo ls -l {{ path }}
collect:
  - command: juju status --relations
    reason: Shows which applications have a certificates provider.

tests:
  - name: no CA was given
    input: |
      java.nio.file.NoSuchFileException: /var/snap/charmed-kafka/current/etc/kafka/truststore.jks
    expect: root-cause
    says: [a CA]
  - name: another Java program
    input: |
      java.nio.file.NoSuchFileException: /opt/shop/truststore.jks
    expect: nothing
