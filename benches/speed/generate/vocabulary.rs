//! What generated hosts say. About one line in ten is a warning or an error; only the planted ones show a fault.

/// A program's line formats, each with how often it is chosen.
pub struct Voice {
    /// What syslog puts before its lines.
    pub tag: &'static str,
    pub lines: &'static [(usize, &'static str)],
}

pub const PLANTED_RULE: &str = "etcd/quota-exceeded";

pub const REFUSED: Voice = Voice {
    tag: "kube-apiserver[1412]: ",
    lines: &[(
        1,
        r#"E03<day> <clock>.<micros>    1412 status.go:71] "Cannot write <resource>" name="<pod>" err="etcdserver: mvcc: database space exceeded""#,
    )],
};

pub const UNIQUE: Voice = Voice {
    tag: "importer[2210]: ",
    lines: &[(
        1,
        "E03<day> <clock>.<micros>    2210 import.go:88] cannot merge <word> into <word> of <word>",
    )],
};

pub const APISERVER: Voice = Voice {
    tag: "kube-apiserver[1412]: ",
    lines: &[
        (
            16,
            r#"I03<day> <clock>.<micros>    1412 httplog.go:132] "HTTP" verb="GET" URI="/api/v1/namespaces/<namespace>/<resource>/<app>" latency="<small>.<number>ms" userAgent="kubelet/v1.31.4 (linux/amd64) kubernetes/a78aa47" srcIP="<ip>:4<number>" resp=200"#,
        ),
        (
            6,
            r#"I03<day> <clock>.<micros>    1412 get.go:261] "Starting watch" path="/api/v1/namespaces/<namespace>/<resource>" resourceVersion="<revision>" labels="" fields="" timeout="<small>m0s""#,
        ),
        (
            4,
            "I03<day> <clock>.<micros>    1412 handler.go:286] Adding GroupVersion metrics.k8s.io v1beta1 to ResourceManager",
        ),
        (
            3,
            "I03<day> <clock>.<micros>    1412 controller.go:615] quota admission added evaluator for: <resource>",
        ),
        (
            2,
            "W03<day> <clock>.<micros>    1412 watcher.go:331] watch chan error: etcdserver: mvcc: required revision has been compacted",
        ),
        (
            1,
            r#"E03<day> <clock>.<micros>    1412 writers.go:122] "Unhandled Error" err="apiserver was unable to write a JSON response: http2: stream closed" logger="UnhandledError""#,
        ),
    ],
};

pub const KUBELET: Voice = Voice {
    tag: "kubelet[1688]: ",
    lines: &[
        (
            8,
            r#"I03<day> <clock>.<micros>    1688 kubelet.go:2439] "SyncLoop (PLEG): event for pod" pod="<namespace>/<pod>" event={"Type":"ContainerStarted","Data":"<id>"}"#,
        ),
        (
            6,
            r#"I03<day> <clock>.<micros>    1688 reconciler_common.go:245] "operationExecutor.VerifyControllerAttachedVolume started for volume \"config\" (UniqueName: \"kubernetes.io/configmap/<app>-config\")" pod="<namespace>/<pod>""#,
        ),
        (5, r#"I03<day> <clock>.<micros>    1688 scope.go:117] "RemoveContainer" containerID="<id>""#),
        (
            1,
            r#"E03<day> <clock>.<micros>    1688 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: <ip> <ip> <ip>""#,
        ),
        (
            1,
            r#"E03<day> <clock>.<micros>    1688 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find container: not found" containerID="<id>""#,
        ),
    ],
};

pub const ETCD: Voice = Voice {
    tag: "etcd[1207]: ",
    lines: &[
        (
            3,
            r#"{"level":"info","ts":"2025-03-<day>T<clock>.<micros>Z","caller":"mvcc/index.go:214","msg":"compact tree index","revision":<revision>}"#,
        ),
        (
            3,
            r#"{"level":"info","ts":"2025-03-<day>T<clock>.<micros>Z","caller":"mvcc/kvstore_compaction.go:69","msg":"finished scheduled compaction","compact-revision":<revision>,"took":"<small>.<number>ms","current-db-size":"<small>4 MB"}"#,
        ),
        (
            1,
            r#"{"level":"info","ts":"2025-03-<day>T<clock>.<micros>Z","caller":"fileutil/purge.go:96","msg":"purged","path":"/var/lib/etcd/member/snap/0000000000000002-00000000<hex>.snap"}"#,
        ),
    ],
};

const CONTAINERD: Voice = Voice {
    tag: "containerd[903]: ",
    lines: &[
        (
            5,
            r#"time="2025-03-<day>T<clock>.<micros>Z" level=info msg="StartContainer for \"<id>\" returns successfully""#,
        ),
        (
            4,
            r#"time="2025-03-<day>T<clock>.<micros>Z" level=info msg="shim disconnected" id=<id> namespace=k8s.io"#,
        ),
        (
            1,
            r#"time="2025-03-<day>T<clock>.<micros>Z" level=warning msg="cleaning up after shim disconnected" id=<id> namespace=k8s.io"#,
        ),
    ],
};

const SYSTEMD: Voice = Voice {
    tag: "systemd[1]: ",
    lines: &[
        (12, "run-containerd-runc-k8s.io-<id>-runc.mount: Deactivated successfully."),
        (2, "Started session-<number>.scope - Session of User ubuntu."),
        (1, "Starting sysstat-collect.service - system activity accounting tool..."),
        (1, "Finished sysstat-collect.service - system activity accounting tool."),
    ],
};

const KERNEL: Voice = Voice {
    tag: "kernel: ",
    lines: &[
        (
            2,
            r#"audit: type=1400 audit(<revision>.<number>:<number>): apparmor="ALLOWED" operation="open" profile="snap.<app>.daemon" name="/proc/<number>/mountinfo" requested_mask="r" fsuid=0 ouid=0"#,
        ),
        (1, "cni0: port <small>(veth<hex>) entered forwarding state"),
    ],
};

pub const HOST: [&Voice; 6] = [&APISERVER, &KUBELET, &SYSTEMD, &CONTAINERD, &ETCD, &KERNEL];

pub const JUJU: Voice = Voice {
    tag: "",
    lines: &[
        (
            3,
            r#"2025-03-<day> <clock> INFO juju.worker.uniter.operation runhook.go:186 ran "update-status" hook (via hook dispatching script: dispatch)"#,
        ),
        (
            10,
            "2025-03-<day> <clock> INFO unit.k8s/0.juju-log server.go:325 Reconciled <small> <resource> in <namespace> after <number> ms",
        ),
        (
            8,
            "2025-03-<day> <clock> DEBUG unit.k8s/0.juju-log server.go:325 Requesting /api/v1/namespaces/<namespace>/pods/<pod>",
        ),
        (
            4,
            "2025-03-<day> <clock> DEBUG juju.worker.uniter.remotestate watcher.go:803 got a relation units change for k8s/0 : {<small> map[]}",
        ),
        (
            2,
            "2025-03-<day> <clock> WARNING unit.k8s/0.update-status logger.go:60 Warning: <resource> of <app> use a deprecated field",
        ),
    ],
};

pub const WORKLOAD: Voice = Voice {
    tag: "",
    lines: &[
        (
            12,
            r#"2025-03-<day>T<clock>.<micros>000Z stdout F <ip> - - "GET /api/v2/<app>/items/<number> HTTP/1.1" 200 <number> "-" "Mozilla/5.0 (X11; Linux x86_64)""#,
        ),
        (
            8,
            r#"2025-03-<day>T<clock>.<micros>000Z stdout F {"level":"info","logger":"<app>","msg":"request served","trace":"<hex>","status":200,"elapsed_ms":<small>}"#,
        ),
        (
            8,
            r#"2025-03-<day>T<clock>.<micros>000Z stdout F <ip> - - "GET /healthz HTTP/1.1" 200 2 "-" "kube-probe/1.31""#,
        ),
        (
            2,
            r#"2025-03-<day>T<clock>.<micros>000Z stderr F level=warn logger=<app> msg="cache entry is stale" key=<app>/<number>"#,
        ),
        (
            1,
            r#"2025-03-<day>T<clock>.<micros>000Z stderr F {"level":"error","logger":"<app>","msg":"order <number> was rejected by <app>","trace":"<hex>"}"#,
        ),
    ],
};

/// Command output and kernel tables, which hold no log record.
pub const LISTING: Voice = Voice {
    tag: "",
    lines: &[
        (3, "<app> <number> 0 mem REG 252,1 <number> /usr/lib/x86_64-linux-gnu/lib<resource>.so.<small>"),
        (2, "ffffffff<hex> t <app>_<resource>_show"),
        (
            3,
            r#"apiserver_request_duration_seconds_bucket{component="apiserver",group="",resource="<resource>",scope="namespace",verb="LIST",version="v1",le="<small>"} <number>"#,
        ),
    ],
};
