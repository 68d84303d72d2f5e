use std::path::Path;

use regex::Regex;

use crate::support::{folder_with, quota_line, run, run_in};

const CASES: [&str; 6] = [
    "report-k8s-split-brain",
    "report-microk8s-cert-reissue-restart",
    "report-charm-pod-recreated-config-lost",
    "report-etcd-peer-url-loopback",
    "report-charm-pre-upgrade-check-failed",
    "lab-healthy-rolling-restart",
];

fn report(case: &str, args: &[&str]) -> String {
    run_in(Path::new("testdata/cases").join(case), &[&["analyze", "input"], args].concat()).ok()
}

#[test]
fn each_format_of_each_founding_report_is_as_reviewed() {
    // These change with any rule, release or line of the page's own source.
    let incidental = r#"(?s)"rules_digest": "\w+"|<script.*?</script>|<style.*?</style>|sha256-[\w+/=]+"#;
    let incidental = Regex::new(incidental).unwrap();
    for case in CASES {
        for format in ["text", "json", "markdown", "html"] {
            let text = report(case, &["--format", format]).replace(env!("CARGO_PKG_VERSION"), "VERSION");
            insta::assert_snapshot!(format!("{case}-{format}"), incidental.replace_all(&text, "…"));
        }
    }
}

#[test]
fn reports_meet_the_published_schema() {
    let schema = serde_json::from_str(include_str!("../../docs/report.schema.json")).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    for case in CASES {
        let mut json: serde_json::Value = serde_json::from_str(&report(case, &["--format", "json"])).unwrap();
        validator.validate(&json).unwrap_or_else(|error| panic!("{case}: {error}"));
        json["findings"] = serde_json::json!([{"role": "culprit"}]);
        assert!(!validator.is_valid(&json));
    }
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    for format in ["json", "html"] {
        let with_jobs =
            |jobs| run(&["analyze", "testdata/split-cluster", "--format", format, "--jobs", jobs]).ok();
        assert_eq!(with_jobs("1"), with_jobs("4"));
    }
}

#[test]
fn text_fits_100_columns_and_colour_adds_only_colour() {
    let codes = Regex::new("\x1b\\[[0-9;]*m").unwrap();
    for case in CASES {
        let (plain, coloured) = (report(case, &[]), report(case, &["--color", "always"]));
        assert_ne!(plain, coloured);
        assert_eq!(plain, codes.replace_all(&coloured, ""));
        // A path or a command is never broken, so that it can be copied.
        let is_breakable = |line: &&str| !line.contains(['/', '`']);
        assert_eq!(plain.lines().filter(is_breakable).find(|line| line.chars().count() > 100), None);
    }
}

#[test]
fn a_fingerprint_ignores_hosts_and_dates_but_not_the_fault() {
    let fingerprint = |text: &str| {
        let folder = folder_with(&[("syslog", text)]);
        run_in(&folder, &["analyze", "syslog", "--format", "json"]).json()["findings"][0]["fingerprint"]
            .clone()
    };
    let first = fingerprint(&quota_line("node-a", "2024-05-07"));
    assert!(first.is_string());
    assert_eq!(first, fingerprint(&quota_line("db-17", "2021-11-30").replace("8e9e", "77aa")));
    assert_ne!(first, fingerprint(&quota_line("node-a", "2024-05-07").replace("NOSPACE", "CORRUPT")));
}

#[test]
fn a_large_case_keeps_its_verdict_first_and_its_comment_postable() {
    let lines: String = (0..400)
        .map(|host| {
            format!("{} {}\n", quota_line(&format!("node-{host}"), "2024-05-07"), "padding ".repeat(200))
        })
        .collect();
    let folder = folder_with(&[("syslog", &lines)]);
    let comment = run_in(&folder, &["analyze", "syslog", "--format", "markdown", "-v"]).ok();
    assert!(comment.starts_with("## Root cause") && comment.chars().count() < 65_000, "{}", comment.len());
    let text = run_in(&folder, &["analyze", "syslog"]).ok();
    assert!(text.lines().take(24).any(|line| line.contains("etcd/quota-exceeded")), "{text}");
}

#[test]
fn an_output_file_takes_its_format_from_its_extension() {
    let folder = folder_with(&[("syslog", &quota_line("node-a", "2024-05-07"))]);
    for (name, start) in [("r.json", "{"), ("r.md", "## Root"), ("r.html", "<!"), ("r.txt", "Root cause")] {
        assert_eq!(run_in(&folder, &["analyze", "syslog", "-o", name]).ok(), "");
        assert!(std::fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    let refused = run_in(&folder, &["analyze", "syslog", "-o", "missing/r.json"]);
    assert!(refused.code == 2 && refused.stderr.contains("missing/r.json"), "{}", refused.stderr);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn one_run_writes_several_formats() {
    let folder = folder_with(&[("syslog", &quota_line("node-a", "2024-05-07"))]);
    let outputs = ["analyze", "syslog", "-o", "r.json", "-o", "r.md", "-o", "-", "--format", "html"];
    let printed = run_in(&folder, &outputs).ok();
    let written = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    for (text, format) in [(written("r.json"), "json"), (written("r.md"), "markdown"), (printed, "html")] {
        assert_eq!(text, run_in(&folder, &["analyze", "syslog", "--format", format]).ok());
    }
    run_in(&folder, &["analyze", "syslog", "-o", "r.md", "--format", "json"]).ok();
    assert_eq!(written("r.md"), written("r.json"));
}

#[test]
fn a_comment_fits_a_screen_before_its_folds_and_loses_no_cause() {
    let faults =
        ["field-etcd-slow-disk", "field-host-oom-kill", "field-net-dns-loop", "field-k8s-swap-enabled"];
    let inputs =
        Vec::from_iter(CASES.iter().chain(&faults).map(|case| format!("testdata/cases/{case}/input")));
    let analyze = |format| {
        run(&Vec::from_iter(
            ["analyze", "--format", format].into_iter().chain(inputs.iter().map(String::as_str)),
        ))
    };
    let comment = analyze("markdown").ok();
    assert!(comment.lines().take_while(|line| *line != "<details>").count() <= 40, "{comment}");
    assert!(comment.matches("<details>").count() <= 5, "{comment}");
    let report = analyze("json").json();
    let roots =
        report["findings"].as_array().unwrap().iter().filter(|finding| finding["role"] == "root-cause");
    assert_eq!(comment.matches("## Root cause: ").count(), roots.count().max(5));
}

#[test]
fn a_page_stays_under_10_mb_however_much_its_lines_grow_by_escaping() {
    let (mut files, mut log) = (Vec::new(), String::new());
    for name in ["cog", "gear", "lever", "spring"] {
        let rule = run(&["rules", "new", &format!("acme/{name}")]).ok().replace("widget", name);
        files.push((format!("rules/{name}.yaml"), rule));
        for (host, step) in (0..40).flat_map(|host| (0..30).map(move |step| (host, step))) {
            let time = format!("2024-05-07T10:{:02}:09.0+00:00", 2 * step);
            log += &format!(
                "{time} node-{host} {name}d[8]: {name} n{host} stopped answering {}\n",
                "<".repeat(400) + &"'".repeat(800)
            );
        }
    }
    files.push(("log".to_owned(), log));
    let folder = folder_with(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
    let page = run_in(&folder, &["analyze", "log", "--rules", "rules", "--format", "html"]).ok();
    assert!((2_000_000..10_000_000).contains(&page.len()), "{} bytes", page.len());
    assert!(page.contains("Root cause 1 of") && page.contains("lists on this page are cut"));
}

#[test]
fn exit_codes_follow_the_contract() {
    let routine = "May 07 10:52:09 node-a cron[7]: started\n";
    let folder =
        folder_with(&[("bad", &quota_line("a", "2024-05-07")), ("good", routine), ("prose", "Hello.\n")]);
    let code = |args: &[&str]| run_in(&folder, &[&["analyze"], args].concat()).code;
    assert_eq!(code(&["bad"]), 0);
    assert_eq!(code(&["bad", "--fail-on", "root-cause"]), 1);
    assert_eq!(code(&["good", "--fail-on", "finding"]), 0);
    assert_eq!(code(&["absent"]), 2);
    assert_eq!(code(&["prose", "--fail-on", "incomplete"]), 3);
}

#[test]
fn reports_left_in_a_ticket_are_no_evidence() {
    let unexplained = "May 07 10:52:09 node-a gizmod[7]: failed to polish gizmo 41\n";
    for log in [&quota_line("node-a", "2024-05-07"), unexplained] {
        let folder = folder_with(&[("ticket/syslog", log)]);
        let verdict = || {
            let mut report = run_in(&folder, &["analyze", "ticket", "--format", "json"]).json();
            report["coverage"]["skipped"].take();
            report
        };
        let before = verdict();
        for name in ["r.txt", "r.md", "r.json", "r.htm"] {
            run_in(&folder, &["analyze", "ticket", "-o", &format!("ticket/{name}")]).ok();
        }
        run_in(&folder, &["batch", "ticket", "--out", "ticket/results"]).ok();
        assert_eq!(verdict(), before);
    }
}

#[test]
fn a_window_that_leaves_out_every_record_is_pointed_out() {
    let folder = folder_with(&[("syslog", &quota_line("node-a", "2024-05-07"))]);
    let is_told =
        |flag, day| run_in(&folder, &["analyze", "syslog", flag, day]).stderr.contains("no log record lies");
    assert!(is_told("--since", "2024-05-08") && is_told("--until", "2024-05-06"));
    assert!(!is_told("--since", "2024-05-07") && !is_told("--until", "2024-05-07"));
}
