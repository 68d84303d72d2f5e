//! The keys that rule authors use to say little: the short form, shared names, packs and fixes.

use crate::support::{folder_with, run, run_in};

const LOG: &str = "May 07 10:52:09 node-a broker[81]: queue mail is full\n";
const RULE: &str = "format: 1\nid: acme/queue-full\nseverity: error\nabout: The queue is at its limit.\n\
    log: 'queue (?<queue>\\w+) is full'\ntitle: '{{ queue }} is full'\n";

/// The JSON findings of `log` with `rule` added.
fn findings(rule: &str, log: &str) -> serde_json::Value {
    let folder = folder_with(&[("r.yaml", rule), ("log", log)]);
    run_in(&folder, &["analyze", "log", "--rules", "r.yaml", "--format", "json"]).json()["findings"].clone()
}

fn refusal(rule: &str) -> String {
    let checked = run_in(folder_with(&[("r.yaml", rule)]), &["rules", "check", "r.yaml"]);
    assert_eq!(checked.code, 1, "{}", checked.stdout);
    checked.stdout
}

#[test]
fn a_short_rule_is_a_root_cause_that_its_about_explains() {
    let found = &findings(RULE, LOG)[0];
    assert_eq!(
        [&found["role"], &found["title"], &found["explanation"]],
        ["root-cause", "mail is full", "The queue is at its limit."]
    );
}

#[test]
fn a_template_takes_a_row_by_its_index_and_calls_no_method() {
    let titled = |title: &str| RULE.replace("{{ queue }} is full", title);
    let indexed = titled("lines {{ rows[0].line }} to {{ rows[-1].line }}{{ rows[2].line }}");
    let log = format!("{LOG}{}", LOG.replace(":09", ":10"));
    assert_eq!(findings(&indexed, &log)[0]["title"], "lines 1 to 2");
    assert!(refusal(&titled("{{ queue.startswith(queue) }}")).contains("unknown filter `.startswith`"));
}

#[test]
fn a_pattern_and_a_lookup_are_used_by_name() {
    let rule = RULE.replace("\\w+", "{{acme.name}}")
        + "patterns: {acme.name: 'mail|news'}\nlookups: {acme.restarted: {from: service.event}}\ncleared_by: [acme.restarted]\n";
    assert_eq!(findings(&rule, LOG)[0]["title"], "mail is full");
    assert_eq!(findings(&rule, &LOG.replace("mail", "print")), serde_json::json!([]));
    let restarted = format!("{LOG}May 07 10:52:30 node-a systemd[1]: Started broker.service - Broker.\n");
    assert_eq!(findings(&rule, &restarted), serde_json::json!([]));
    assert!(refusal(&rule.replace("{{acme.name}}", "{{acme.nam}}")).contains("did you mean `acme.name`"));
    assert!(
        refusal(&rule.replace("[acme.restarted]", "[acme.restartd]"))
            .contains("did you mean `acme.restarted`")
    );
}

#[test]
fn a_source_can_be_added_to_a_built_in_table() {
    let added = "format: 1\nextends:\n  service.exit:\n    - log: 'supervisor: (?<service>\\w+) died with (?<status>\\d+)'\n";
    let log: String = (1..=3)
        .map(|second| format!("May 07 10:52:0{second} node-a init[1]: supervisor: kubelet died with 7\n"))
        .collect();
    assert_eq!(findings(added, &log)[0]["rule"], "host/service-restart-loop");
    assert!(refusal(&added.replace("service.exit", "service.exits")).contains("did you mean `service.exit`"));
}

#[test]
fn a_misspelt_value_of_a_closed_set_is_refused() {
    for wrong in [
        "detect: [{from: service.event, where: \"it.action == 'gave_up'\"}]",
        "detect: [{from: service.event, when: \"action in ['failed', 'gave_up']\"}]",
        "extends: {service.event: [{log: 'no more tries', set: {action: gave_up}}]}",
    ] {
        let rule = format!("{}{wrong}\n", RULE.replace("{{ queue }}", "It"));
        assert!(refusal(&rule).contains("did you mean `gave-up`"), "{wrong}");
    }
}

#[test]
fn a_pack_replaces_the_built_in_rules_and_tables() {
    let folder = folder_with(&[("pack/acme/r.yaml", RULE), ("log", LOG)]);
    let listed = run_in(&folder, &["--pack", "pack", "rules", "list"]).ok();
    assert!(listed.starts_with("acme/queue-full") && !listed.contains("etcd/"), "{listed}");
    assert!(
        run_in(&folder, &["--pack", "pack", "analyze", "log"]).ok().starts_with("Root cause: mail is full")
    );
    assert_eq!(run_in(&folder, &["--pack", "pack", "facts", "log", "--table", "service.exit"]).code, 2);
}

#[test]
fn a_pack_keeps_a_rules_table_to_that_rule() {
    let other = "format: 1\nid: acme/other\nseverity: info\nalone: note\ntitle: x\ndetect: [{from: acme.queue_full}]\n";
    let checked = run_in(
        folder_with(&[("pack/a.yaml", RULE), ("pack/b.yaml", other)]),
        &["--pack", "pack", "rules", "check"],
    );
    assert!(checked.code == 1 && checked.stdout.contains("belongs to pack/a.yaml"), "{}", checked.stdout);
}

#[test]
fn a_retired_id_leads_to_its_successor() {
    assert!(
        run(&["rules", "show", "net/port-not-released"]).ok().contains("net/port-in-use covers its fault")
    );
    let log = format!(
        "{LOG}{}",
        "May 07 10:52:10 node-a web[9]: listen tcp :80: bind: address already in use\n".repeat(3)
    );
    let found = findings(&format!("{RULE}causes: [net/port-not-released]\n"), &log);
    assert_eq!([&found[1]["rule"], &found[1]["role"]], ["net/port-in-use", "symptom"]);
}

#[test]
fn a_fix_fits_the_distribution_or_says_what_it_assumes() {
    let rule = format!("{RULE}remedy: 'Run `{{{{ system.restart.kubelet }}}}`.'\n");
    let remedy = |log: &str| findings(&rule, log)[0]["remedy"].as_str().unwrap().to_owned();
    assert_eq!(
        remedy(&LOG.replace("broker", "microk8s.daemon-kubelite")),
        "Run `sudo systemctl restart snap.microk8s.daemon-kubelite`."
    );
    assert!(remedy(LOG).contains("does not show the distribution"), "{}", remedy(LOG));
    assert!(
        refusal(&rule.replace("restart.kubelet", "restart.kublet"))
            .contains("did you mean `restart.kubelet`")
    );
}

#[test]
fn a_destructive_step_is_marked_and_follows_a_backup() {
    let rule = |steps: &str| format!("{RULE}remedy: |\n{steps}");
    let (backup, reset) =
        ("  1. Back up /etc/kubernetes.\n", "  2. {{ danger('the node') }} `kubeadm reset`.\n");
    assert!(refusal(&rule("  1. Run `kubeadm reset`.\n")).contains("is not marked"));
    assert!(refusal(&rule(reset)).contains("before any backup"));
    assert!(refusal(&format!("{RULE}confirm: kubeadm reset\n")).contains("is destructive"));
    let folder = folder_with(&[("r.yaml", &rule(&format!("{backup}{reset}"))), ("log", LOG)]);
    run_in(&folder, &["rules", "check", "r.yaml"]).ok();
    for format in ["text", "json", "markdown", "html"] {
        let report = run_in(&folder, &["analyze", "log", "--rules", "r.yaml", "--format", format]).ok();
        assert!(report.replace("**", "").contains("DANGER, this destroys the node"), "{format}");
    }
}

#[test]
fn tests_must_fire_every_detector_and_link_to_no_bystander() {
    let tests = format!(
        "tests:\n  - {{name: a, input: '{}', expect: root-cause}}\n  - {{name: b, input: 'May 07 10:52:09 node-a broker[81]: fine', expect: nothing}}\n",
        LOG.trim()
    );
    for (keys, said) in [
        ("", "2 passed, 0 failed"),
        ("detect: [{}, {where: \"it.queue == 'news'\"}]\n", "detector 2 fires"),
        ("causes: [host/service-restart-loop]\n", "no link to an unrelated restart loop"),
    ] {
        let tested =
            run_in(folder_with(&[("r.yaml", &format!("{RULE}{keys}{tests}"))]), &["rules", "test", "r.yaml"]);
        assert!(tested.stdout.contains(said), "{keys}: {}", tested.stdout);
    }
}

#[test]
fn the_cause_of_a_java_exception_is_read_in_a_paste() {
    let paste = "It stops with:\n\nCaused by: java.lang.IllegalStateException: queue mail is full\n";
    assert_eq!(findings(RULE, paste)[0]["title"], "mail is full");
}

/// `filter` looks at every row, where a lookup searches only within the bounds that it can read from the condition.
#[test]
fn bounds_on_times_and_lines_lose_no_row_of_a_lookup() {
    let line = |second: usize| {
        let message =
            if second == 30 { "queue mail is full".to_owned() } else { format!("tick {}", second % 3) };
        format!("May 07 10:52:{second:02} node-a broker[81]: {message}\n")
    };
    let log: String = (1..60).map(line).collect();
    for (condition, rows) in [
        ("it.line == last.line + 2", 1),
        ("last.line - it.line < 5 && !(it.line - last.line > 3)", 7),
        ("it.time > last.time && it.time - last.time <= duration('4s')", 4),
        ("it.line < 4 || it.line > 57", 5),
        ("it.line < last.line && it.line > 27 || count > 1", 2),
        ("it.line < last.line && it.line > 27 || count == 1", 58),
        ("it.line < 3 || it.beat == '1'", 21),
        ("it.beat == '1' ? it.line == 4 : it.line > 57", 2),
        ("it.line * -1 > -3", 2),
    ] {
        let rule = format!(
            "{}tables: {{acme.tick: {{about: A tick., columns: {{beat: text}}, read: [{{log: 'tick (?<beat>\\d)'}}]}}}}\n\
             detect: [{{with: {{near: {{from: acme.tick, where: \"{condition}\"}}, every: {{from: acme.tick}}}}, \
             let: {{found: size(near), wanted: \"size(every.filter(t, {}))\"}}}}]\n",
            RULE.replace("{{ queue }} is full", "{{ found }} of {{ wanted }}"),
            condition.replace("it.", "t."),
        );
        assert_eq!(findings(&rule, &log)[0]["title"], format!("{rows} of {rows}"), "{condition}");
    }
}
