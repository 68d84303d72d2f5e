format: 1
id: net/iptables-unusable
severity: error
gives_way: 1
about: >-
  A program cannot install its packet rules, so services or pod traffic do not work. iptables has two back ends, legacy and nft,
  and each program must use one that the kernel supports and that can read the rules already there.
log:
  - 'table .\w+. is (?<mixed>incompatible), use .nft. tool'
  - 'iptables-save.*(?<mixed>incompatible) nft rules'
  - 'iptables.*(?<nft>Failed to initialize nft|Could not fetch rule set generation id): (Protocol not supported|Invalid argument)'
  - '(Couldn.t load (match|target) .|Extension )(?<extension>[a-zA-Z]+)(.: ?No such file or directory| revision 0 not supported, missing kernel module)'
  - 'exec: "(?<binary>iptables|iptables-save|iptables-restore|ipset)": executable file not found'
unless: 'ip6tables|IPv6|nfacct'
breaks: k8s.network
follows: [host.kernel, host/kernel-module-missing]
when: excerpt && (time == null || !(level in ['info', 'warning'])) || count >= 5 && (time == null || span >= duration('2m'))

title: >-
  iptables on {{ node }} {% if mixed %}cannot read the rules that a newer nft tool wrote{% elif nft %}uses nf_tables, which the kernel
  lacks{% elif extension %}lacks the extension {{ extension }}{% else %}cannot be run: {{ binary }} is not installed{% endif %}
remedy: >-
  {% if mixed %}Upgrade the failing program, whose iptables is older than the host's, or remove the native nftables rules from the tables that iptables uses.
  {%- elif nft %}Boot a kernel with nf_tables, or run `sudo update-alternatives --set iptables /usr/sbin/iptables-legacy` and restart the program.
  {%- elif extension %}Load it with `sudo modprobe ipt_{{ extension }}`. If the module is not found, install the kernel's extra modules, or reboot into the kernel that is installed.
  {%- else %}Install the package on the node.{% endif %}
confirm: iptables --version; sudo iptables-legacy-save | wc -l; sudo iptables-nft-save | wc -l

tests:
  - name: a kernel without the comment match
    input: |
      E0304 10:00:00.000001 1 proxier.go:861] "Failed to ensure chain jumps" err="error checking rule: exit status 2: iptables v1.8.7 (legacy): Couldn't load match `comment':No such file or directory"
    expect: root-cause
    says: [modprobe ipt_comment]
  - name: only IPv6 is affected
    input: |
      E0304 10:00:00.000001 1 proxier.go:861] "Failed to ensure chain" err="exit status 2: ip6tables v1.8.7 (legacy): Couldn't load match `comment':No such file or directory"
    expect: nothing
  - name: a target whose module has another name
    input: |
      E0304 10:00:00.000001 1 proxier.go:1511] "Failed to execute iptables-restore" err="exit status 4: Warning: Extension DNAT revision 0 not supported, missing kernel module?"
    expect: root-cause
    says: [modprobe ipt_DNAT]
