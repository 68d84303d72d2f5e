format: 1
id: cni/load-balancer-no-address
severity: error
about: MetalLB cannot give a LoadBalancer service an address, so its EXTERNAL-IP stays pending.
log:
  - 'Failed to allocate IP for "(?<service>[\w./-]+)": (?<error>no available IPs|unknown pool|can.t change sharing key|.{1,60} is not allowed in config)'
  - '"error":"(?<error>no available IPs)".*IP allocation failed'
subject: [service]
when: excerpt || time == null || count >= 3 && (span >= duration('2m') || last.repeats >= 3)
cleared_by: [{from: cni.address_assigned, in: cluster, where: it.file == last.file}]
tables:
  cni.address_assigned:
    about: MetalLB gave a service an address.
    timeline: false
    read:
      - log: ['IPAllocated\s+.*Assigned IP', 'IP address assigned by controller']

title: "{{ 'The service ' ~ service if service else 'A service' }} gets no load-balancer address ({{ error }})"
remedy: >-
  {% if 'available' in error %}Create an IPAddressPool, or enlarge it if other services hold all its addresses. MetalLB 0.13 and later ignore the old ConfigMap.
  {%- elif 'sharing' in error %}Another service has the requested address. Ask for a free one, or give both the same `allow-shared-ip` annotation and different ports.
  {%- else %}The service asks for an address or pool that MetalLB does not have. Correct its `loadBalancerIP` or annotation, or extend the pools.{% endif %}
confirm: '{{ system.kubectl }} get ipaddresspools,services -A'

tests:
  - name: the pool is used up
    input: |
      Warning  AllocationFailed  1m (x3 over 9m)  metallb-controller  Failed to allocate IP for "shop/web": no available IPs
    expect: root-cause
    says: [shop/web, IPAddressPool]
  - name: a pool was added
    input: |
      Events:
        Warning  AllocationFailed  9m  metallb-controller  Failed to allocate IP for "shop/web": no available IPs
        Normal   IPAllocated       2m  metallb-controller  Assigned IP ["192.0.2.240"]
    expect: nothing
