//! `rules test --cases`

use serde_json::{Value, json};

use crate::support::{Run, folder_with, run_in};

const RULE: &str = "\
format: 1
id: acme/NAME
severity: error
alone: root-cause
about: A part of a widget fails.
tables:
  acme.NAME: {about: It failed., read: [{log: the NAME of the widget gave way}]}
detect: [{from: acme.NAME}]
title: The NAME broke
explanation: It is worn. The log says that the NAME of the widget gave way today.
remedy: Replace it.
";
const LOG: &str = "\
2026-05-07T08:52:07+00:00 node-a widgetd[7]: the spring of the widget gave way today password=hunter2hunter2
2026-05-07T08:52:08+00:00 node-a widgetd[7]: the lever of the widget gave way today
2026-05-07T08:52:09+00:00 node-a gizmod[8]: error: cannot polish the gizmo
";

/// The spring is the root cause, and the lever its symptom.
fn judge(label: &Value) -> Run {
    let spring = RULE.replace("NAME", "spring") + "causes: [acme/lever]\n";
    let folder = folder_with(&[
        ("rules/spring.yaml", &spring),
        ("rules/lever.yaml", &RULE.replace("NAME", "lever")),
        ("cases/one/case.json", &label.to_string()),
        ("cases/one/input/syslog", LOG),
        ("cases/one/prose.txt", "It broke.\n"),
    ]);
    run_in(&folder, &["rules", "test", "rules", "--cases", "cases"])
}

#[test]
fn each_key_holds_when_it_is_true_and_fails_when_it_is_not() {
    let (spring, lever) = ("acme/spring", "acme/lever");
    let cause = |cites, says| json!({"cause": {"cites": cites, "says": [says]}});
    for (met, missed, fault) in [
        (json!({"root_causes": [spring]}), json!({"root_causes": [lever]}), "wanted"),
        (json!({"root_causes": [], "tolerated": [spring, lever]}), json!({"root_causes": []}), "false alarm"),
        (
            json!({"root_causes": [spring], "mentions": ["worn"]}),
            json!({"root_causes": [spring], "mentions": ["rust"]}),
            "does not name `rust`",
        ),
        (cause("spring of  the", "WORN"), cause("lever of the", "worn"), "blames acme/spring"),
        (cause("spring of the", "(?<=is )worn"), cause("spring of the", "gave way"), "lacks `gave way`"),
        (
            json!({"lead": "polish the gizmo", "tolerated": [spring]}),
            json!({"lead": "oil the gizmo", "tolerated": [spring]}),
            "does not lead",
        ),
        (json!({"lead": "spring of the"}), json!({"lead": "polish the gizmo"}), "blames acme/spring"),
        (
            json!({"lead": "spring of the", "root_causes": [spring]}),
            json!({"lead": "spring of the", "root_causes": [lever]}),
            "wanted",
        ),
        (json!({"findings": [lever]}), json!({"findings": ["acme/cog"]}), "is missing"),
        (json!({"absent": ["acme/cog"]}), json!({"absent": [lever]}), "must not be reported"),
        (json!({"roles": {lever: "symptom"}}), json!({"roles": {lever: "note"}}), "should be note"),
        (json!({"not_root": [lever]}), json!({"not_root": [spring]}), "must not be a root cause"),
        (
            json!({"states": {spring: ["ongoing"]}}),
            json!({"states": {spring: ["recovered"]}}),
            "not be ongoing",
        ),
        (json!({"linked": [[spring, lever]]}), json!({"linked": [[lever, spring]]}), "should cause"),
        (json!({"unlinked": [[lever, spring]]}), json!({"unlinked": [[spring, lever]]}), "is said to cause"),
        (json!({"screen": ["spring broke"]}), json!({"screen": ["cog broke"]}), "the first screen lacks"),
        (json!({"never": ["(?<!is )worn"]}), json!({"never": ["w.rn"]}), "says `worn`"),
        (json!({"secrets": ["hunter2"]}), json!({"secrets": ["node-a"]}), "prints a secret"),
        (json!({"inputs": ["prose.txt"], "exit": [3]}), json!({"inputs": ["prose.txt"]}), "exit code 3"),
        (json!({"summary": "Words."}), json!({"root_cause": [spring]}), "unknown field `root_cause`"),
        (json!({}), json!({"never": ["("]}), "invalid pattern"),
    ] {
        assert_eq!(judge(&met).ok(), "1 passed, 0 failed\n", "{met}");
        let Run { code, stdout, .. } = judge(&missed);
        assert!(code == 1 && stdout.contains(fault) && stdout.ends_with("0 passed, 1 failed\n"), "{stdout}");
    }
}

#[test]
fn a_folder_without_a_case_fails() {
    let run = run_in(folder_with(&[("cases/notes.txt", "")]), &["rules", "test", "--cases", "cases"]);
    assert!(run.code == 1 && run.stdout.contains("nothing was tested"), "{}", run.stdout);
}
