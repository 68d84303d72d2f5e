//! Part of a host's file system, however it was copied.

use super::Layout;

pub const LAYOUT: Layout = Layout {
    kind: "host files",
    marker: r"/var/(log/|lib/juju/agents/)",
    logs: &[
        r"/var/log/",
        r"/run/log/journal/",
        r"/var/lib/docker/containers/.*-json\.log",
        r"/var/snap/[^/]+/common/.*\.log$",
    ],
    outputs: &[],
    ignored: &[
        r"/(etc|proc|sys|usr|lib|lib64|boot)/",
        r"/var/(lib|snap|cache|spool)/",
        r"/run/(systemd|udev|cloud-init|netplan)/",
    ],
    one_host: true,
    is_closed: false,
};
