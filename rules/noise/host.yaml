format: 1
noise:
  # Firmware and hardware probing at boot.
  - 'ACPI (BIOS )?(Error|Warning|Exception)'
  - 'ACPI: .*(failed|[Ee]rror)'
  - 'BAR \d+.*(failed to assign|no space for|can.t assign)'
  - '_OSC (failed|: platform does not support)'
  - 'fail(ed)? to add MMCONFIG information'
  - '\[Firmware (Bug|Warn)\]'
  - 'Direct firmware load for \S+ failed'
  - 'probe (of \S+|with driver \S+) failed with error'
  - 'SMBus (Host Controller not enabled|base address uninitialized)'
  - 'A TPM error \(\d+\) occurred'
  - 'tsc: (Fast TSC calibration failed|Unable to calibrate)'
  - 'SATA link down'
  - 'Correctable Errors collector initialized'
  - 'Error Record Serialization Table'
  - 'module verification failed: signature'
  - '(Spectre|RETBleed|MDS|MMIO Stale Data|Speculative Return Stack Overflow).*(WARNING|Vulnerable|CPU bug)'
  - 'Opts: .*errors=remount-ro'
  # Devices that hold nothing, and modules that a cluster does not need.
  - 'I/O error,? (on )?dev (loop|fd|sr)\d'
  - 'Module (msr|dm-multipath|pci-stub|snd\S*|aufs|ip_vs\w*|nf_conntrack_ipv4) not found'
  # Units and settings that fail in containers and cloud images.
  - 'systemd-remount-fs\.service: '
  - 'Failed to start .*Remount Root and Kernel File Systems'
  - '(sys-kernel-(config|debug|tracing)\.mount|systemd-journald-audit\.socket): '
  - 'Failed to (reset devices\.list|set invocation ID|attach \d+ to compat systemd cgroup)'
  - 'Failed to write .(add|change). to ./sys/'
  - 'failed to get (udev|sysfs|sgio) uid'
  - 'Could not generate persistent MAC address'
  - 'was skipped because of (a failed|an unmet) condition check'
  - 'Condition check resulted in .* being skipped'
  # Interfaces of pods come and go.
  - '(veth|cali|lxc)\w+: (Failed to|Could not|Lost carrier|Link DOWN)'
  - 'ethtool: (autonegotiation is unset|could not get ethtool features)'
  - 'Unknown index \d+ seen, reloading interface list'
  # systemd-resolved adapts to its upstream servers.
  - 'Using degraded feature set'
  - 'mitigating potential DNS violation DVE-2018-0001'
  # Scans of a public SSH port.
  - 'kex_exchange_identification: '
  - '(Invalid user|Failed password for) .* port \d+'
