use std::fs;

use crate::support::{folder_with, run_in};

/// Lines that no rule knows, with `HOST`, `IP` and `ID` for what varies.
const LINES: [&str; 6] = [
    "Mar 09 11:00:01 HOST ledgerd[7]: ERROR can't sync (shard ID) from IP:7000 to HOST: password=hunter2hunter2 is stale",
    "Mar 09 11:00:01 HOST ledgerd[7]: E0309 11:00:01.000000 7 sync.go:9] \"Ledger stalled\" err=\"peer \\\"HOST\\\" sent ID twice\" at=\"IP\"",
    "{\"level\":\"error\",\"ts\":\"2024-03-09T11:00:01Z\",\"error\":\"IP sent ID twice\",\"msg\":\"ledger stalled\",\"name\":\"HOST\"}",
    "Mar 09 11:00:01 HOST ledgerd[7]: lease of https://HOST.corp.example/ID ran out on Sat Mar 9 10:00:00 UTC 2024, see {{ x }}",
    "Mar 09 11:00:01 HOST ledgerd[7]: sync failed: a b c d e f g h i j k l m n o p IP q r s t u v w x y z: ledger ID is sealed",
    "Error: the ledger at IP is sealed by ID",
];

#[test]
fn a_draft_passes_its_tests_names_nobody_and_fires_elsewhere() {
    for line in LINES {
        let on =
            |host, address, id| line.replace("HOST", host).replace("IP", address).replace("ID", id) + "\n";
        let here = format!("\n{}", on("kestrel", "10.9.8.7", "4f2a9c"));
        let folder = folder_with(&[("here", &here), ("there", &on("db-3", "172.16.0.4", "77b1"))]);
        let drafted =
            run_in(&folder, &["rules", "new", "acme/ledger-stalled", "--from", "here:2", "--no-redact"]);
        let draft = &drafted.stdout;
        assert_eq!((drafted.code, &*drafted.stderr), (0, ""), "{draft}");
        assert!(draft.lines().count() < 25 && draft.contains("(?<"), "{draft}");
        assert!(
            ["kestrel", "10.9.8.7", "4f2a9c", "hunter2", "corp"].iter().all(|own| !draft.contains(own)),
            "{draft}"
        );
        fs::write(folder.path().join("r.yaml"), draft).unwrap();
        run_in(&folder, &["rules", "check", "r.yaml"]).ok();
        assert_eq!(run_in(&folder, &["rules", "test", "r.yaml"]).ok(), "2 passed, 0 failed\n");
        let report = run_in(&folder, &["analyze", "there", "--rules", "r.yaml", "--format", "json"]).json();
        assert_eq!(report["findings"][0]["rule"], "acme/ledger-stalled", "{draft}");
    }
}

#[test]
fn a_citation_that_gives_no_pattern_is_refused_with_the_reason() {
    let folder = folder_with(&[("log", "Mar 09 11:00:01 alpha app[7]: 10.0.0.1 42\n")]);
    for (citation, reason) in [
        ("log", "PATH:LINE"),
        ("log:0", "PATH:LINE"),
        ("log:9", "only 1"),
        ("log:1", "too few"),
        ("log:1:", "too few"),
        ("gone:1", "gone"),
    ] {
        let refused = run_in(&folder, &["rules", "new", "acme/x", "--from", citation]);
        assert!(refused.code == 2 && refused.stderr.contains(reason), "{citation}: {}", refused.stderr);
    }
}
