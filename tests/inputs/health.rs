//! With or without a rule for the fault, a report says what is broken, why it died and what changed.

use serde_json::Value;

use crate::support::json::{column, items, root_causes, text};
use crate::support::run::{Scratch, analyze, facts, run, timeline};

/// A service that was upgraded and then exits with `words`, beside a timer's job that always fails.
fn bundle(words: &str) -> Scratch {
    let scratch = Scratch::new();
    let line = |time: &str, text: &str| format!("2025-04-09T{time}+00:00 node-a {text}\n");
    let attempt = |time: &str| {
        line(time, &format!("ledger[41]: {words}"))
            + &line(time, "systemd[1]: ledger.service: Main process exited, code=exited, status=1/FAILURE")
    };
    let log = line("05:00:00", "kernel: Linux version 6.8.0-1")
        + &line("05:00:02", "kernel: gpu: failed to load firmware")
        + &line("05:30:00", "report[9]: cannot open /srv/reports: No such file or directory")
        + &line("05:30:00", "systemd[1]: report.service: Failed with result 'exit-code'.")
        + &["06:10:00", "06:10:10", "06:10:20"].map(attempt).concat();
    for (path, content) in [
        ("var/log/syslog", log.as_str()),
        (
            "var/log/dpkg.log",
            "2025-04-09 06:05:00 upgrade tzdata:all 1 2\n2025-04-09 06:09:50 upgrade ledger-server:amd64 1.0 2.0\n",
        ),
        ("sos_commands/date/date", "Wed Apr  9 06:10:30 UTC 2025\n"),
        ("sos_commands/kernel/uname_-a", "Linux node-a 6.8.0-1 #1 SMP x86_64\n"),
        ("sos_commands/memory/free_-m", "Mem:  3900  900  60  2  2940  2800\n"),
        ("sos_commands/systemd/systemctl_list-units", "* report.service loaded failed failed Reports\n"),
    ] {
        scratch.write(&format!("a/{path}"), content);
    }
    scratch
}

fn report(words: &str) -> Value {
    analyze(&[&bundle(words).path("a")])
}

#[test]
fn an_unknown_reason_stands_beside_the_symptom_whatever_its_level() {
    for words in ["Error: the moon is in the wrong phase", "the moon is in the wrong phase"] {
        let report = report(words);
        let health = items(&report["health"]);
        assert_eq!(column(health, "kind"), ["service", "minor"]);
        assert!(text(&health[0]["last_words"]["text"]).ends_with(words));
        assert_eq!(health[0]["since"], "2025-04-09T06:10:00.000000Z");
        assert!(!column(items(&report["findings"]), "role").contains(&"root-cause"));
        assert!(!items(&report["collect_next"]).is_empty());
    }
}

#[test]
fn a_class_of_error_is_a_cause_only_for_a_failure_that_matters() {
    let report = report("open /etc/ledger/key.pem: permission denied");
    assert_eq!(root_causes(&report), ["service/permission-denied"]);
}

#[test]
fn a_change_is_a_coincidence_unless_it_touches_what_fails() {
    let (scratch, report) = (bundle("Error: no"), report("Error: no"));
    let told = |change: &Value| {
        (
            text(&change["summary"]).to_owned(),
            !items(&change["precedes"]).is_empty(),
            change["touches_failing"] == true,
        )
    };
    let changes: Vec<_> = items(&report["changes"]).iter().map(told).collect();
    let wanted = [
        ("boot", false, false),
        ("package tzdata from 1 to 2", true, false),
        ("package ledger-server from 1.0 to 2.0", true, true),
    ];
    assert_eq!(changes, wanted.map(|(summary, precedes, touches)| (summary.to_owned(), precedes, touches)));
    assert_eq!(
        column(&timeline(&[&scratch.path("a"), "--kind", "change.*"]), "kind"),
        ["change.boot", "change.package", "change.package"]
    );
}

#[test]
fn every_format_answers_the_three_questions() {
    let scratch = bundle("Error: the moon is in the wrong phase");
    for format in ["text", "markdown", "html"] {
        let printed = run(&["analyze", &scratch.path("a"), "--format", format]).stdout;
        for answer in ["Broken now", "wrong phase", "ledger-server from 1.0 to 2.0"] {
            assert!(printed.contains(answer), "{format} lacks {answer}");
        }
    }
}

#[test]
fn boot_noise_ranks_last_and_a_lead_is_a_real_line() {
    let report = report("Error: dial 192.0.2.8:5432 went sideways");
    let leads = items(&report["unexplained"]);
    assert_eq!(
        [&leads[0]["message"], &leads[0]["programs"][0]],
        ["Error: dial 192.0.2.8:5432 went sideways", "ledger"]
    );
    assert_eq!(leads.last().unwrap()["reason"], "logged only while the host booted");
}

#[test]
fn facts_sum_the_host_up() {
    let host = &facts(&[&bundle("x").path("a")])["hosts"]["node-a"];
    assert_eq!([&host["kernel"], &host["memory"]], ["6.8.0-1", "3900 MiB, 2800 available"]);
}

#[test]
fn a_pod_has_last_words_whether_or_not_the_prompt_names_its_namespace() {
    for command in ["kubectl logs -n shop api-7d9c", "kubectl logs api-7d9c"] {
        let paste = format!(
            "$ kubectl get pods -A\nNAMESPACE   NAME       READY   STATUS             RESTARTS   AGE\n\
             shop        api-7d9c   0/1     CrashLoopBackOff   9          1h\n$ {command}\n\
             Error: the mainspring is unwound\n"
        );
        let scratch = Scratch::new();
        let report = analyze(&[&scratch.write("paste.txt", paste)]);
        assert!(report["health"].to_string().contains("the mainspring is unwound"), "{command}");
    }
}

#[test]
fn tables_and_scrubbed_files_in_a_bundle_neither_extend_its_logs_nor_count_as_damage() {
    let scratch = Scratch::new();
    scratch.write("in/var/log/syslog", "2025-03-01T10:00:00+00:00 node-a CRON[9]: (root) CMD (true)\n");
    scratch.write(
        "in/sos_commands/systemd/systemctl_list-timers_--all",
        "Sat 2025-03-01 10:15:00 UTC 14min - - clean.timer clean.service\n",
    );
    scratch.write(
        "in/var/lib/juju/agents/machine-0/agent.conf",
        "tag: machine-0\nmodel: model-2c61\napipassword: ********\nloggingconfig: *: x\n",
    );
    let coverage = analyze(&[&scratch.path("in")])["coverage"].to_string();
    assert!(coverage.contains(r#""complete":true"#) && !coverage.contains("10:15:00"), "{coverage}");
}

#[test]
fn what_the_kubelet_says_of_a_pod_is_not_its_last_words() {
    let line = |minute: u32| {
        format!(
            "2025-03-01T10:{minute}:00+00:00 node-a kubelet[7]: E0301 10:{minute}:00.000001 7 pod_workers.go:1] \
             \"Error syncing pod, skipping\" err=\"failed to \\\"StartContainer\\\" for \\\"app\\\" with CrashLoopBackOff: \
             \\\"back-off 5m0s restarting failed container=app pod=api-0_shop(5c0e)\\\"\" pod=\"shop/api-0\"\n"
        )
    };
    let scratch = Scratch::new();
    let log = scratch.write("syslog", (10..30).map(line).collect::<String>());
    assert_eq!(column(items(&analyze(&[&log])["findings"]), "rule"), ["k8s/pod-crash-loop"]);
    assert!(items(&facts(&[&log, "--table", "last_words"])).is_empty());
}

#[test]
fn boots_minutes_apart_are_each_a_change_and_their_copies_are_not() {
    let boot = |minute| {
        format!(
            "2026-05-07T08:{minute}:00+00:00 node-a kernel: [    0.000000] Linux version 6.8.0-51-generic (buildd)\n"
        )
    };
    let (scratch, log) = (Scratch::new(), [10, 15, 19].map(boot).concat());
    ["syslog", "kern.log"].iter().for_each(|name| _ = scratch.write(&format!("in/var/log/{name}"), &log));
    assert_eq!(items(&analyze(&[&scratch.path("in")])["changes"]).len(), 3);
}
