//! Every labelled case meets its `case.json`, whose keys `testdata/README.md` describes.

use serde_json::Value;

use crate::support::assert_no_faults;
use crate::support::case::{Case, SPLIT_CLUSTER, entries};
use crate::support::citation::Sources;
use crate::support::json::{column, items, root_causes, text, texts};
use crate::support::run::{Scratch, analyze, run};

fn check_all(prefix: &str) {
    let cases: Vec<_> = Case::all().into_iter().filter(|case| case.name.starts_with(prefix)).collect();
    assert!(!cases.is_empty());
    let mut faults = Vec::new();
    for case in cases {
        let outcome = run(&[&["analyze", "--format", "json"], &case.paths()[..]].concat());
        assert_eq!(outcome.code, Some(0), "{}: {}", case.name, outcome.stderr);
        let (label, report) = (&case.label, &outcome.json());
        let found = [verdict_faults(label, report), finding_faults(label, report), citation_faults(report)];
        faults.extend(found.concat().iter().map(|fault| format!("{}: {fault}", case.name)));
    }
    assert_no_faults(&faults);
}

fn verdict_faults(label: &Value, report: &Value) -> Vec<String> {
    let (findings, roots) = (items(&report["findings"]), root_causes(report));
    let (wanted, tolerated) = (texts(&label["root_causes"]), texts(&label["tolerated"]));
    let allowed = [&wanted[..], &tolerated, &texts(&label["findings"])].concat();
    let Some(&first) = wanted.first() else {
        let is_alarm = |finding: &&Value| match (text(&finding["role"]), text(&finding["rule"])) {
            ("root-cause", rule) => !tolerated.contains(&rule),
            ("note", _) => false,
            (_, rule) => finding["state"] != "recovered" && !allowed.contains(&rule),
        };
        return findings
            .iter()
            .filter(is_alarm)
            .map(|alarm| format!("false alarm {}", alarm["rule"]))
            .collect();
    };
    let is_right = roots.first() == Some(&first)
        && wanted.iter().all(|rule| roots.contains(rule))
        && roots.iter().all(|rule| allowed.contains(rule));
    if !is_right {
        return vec![format!("root causes {roots:?}, wanted {wanted:?}")];
    }
    let leading =
        findings.iter().filter(|finding| finding["rule"] == first && finding["role"] == "root-cause");
    let prose: Vec<_> =
        leading.flat_map(|root| ["title", "explanation", "remedy"].map(|key| text(&root[key]))).collect();
    let unnamed =
        texts(&label["mentions"]).into_iter().filter(|value| !prose.iter().any(|part| part.contains(value)));
    unnamed.map(|value| format!("does not name {value}")).collect()
}

fn finding_faults(label: &Value, report: &Value) -> Vec<String> {
    let findings = items(&report["findings"]);
    let (reported, whole) = (column(findings, "rule"), report.to_string());
    let mut faults = Vec::new();
    let mut flag = |key: &str, is_wrong: &dyn Fn(&str) -> bool| {
        let wrong = texts(&label[key]).into_iter().filter(|value| is_wrong(value));
        faults.extend(wrong.map(|value| format!("`{key}` is not met for {value}")));
    };
    flag("findings", &|rule| !reported.contains(&rule));
    flag("absent", &|rule| reported.contains(&rule));
    flag("secrets", &|secret| whole.contains(secret));
    for (rule, role) in label["roles"].as_object().into_iter().flatten() {
        let roles: Vec<_> = findings
            .iter()
            .filter(|finding| finding["rule"] == *rule)
            .map(|finding| text(&finding["role"]))
            .collect();
        if !roles.contains(&text(role)) || roles.contains(&"root-cause") {
            faults.push(format!("{rule} is {roles:?}, wanted {role}"));
        }
    }
    faults
}

fn citation_faults(report: &Value) -> Vec<String> {
    let (mut sources, mut faults) = (Sources::default(), Vec::new());
    for item in items(&report["findings"]).iter().chain(items(&report["unexplained"]).iter().take(5)) {
        let evidence = items(&item["evidence"]);
        if evidence.is_empty() {
            faults.push(format!("no citation in {item}"));
        }
        let untrue = evidence.iter().filter(|cited| !sources.bear_out(cited));
        faults.extend(untrue.map(|cited| format!("false citation {cited}")));
    }
    faults
}

#[test]
fn lab_cases_meet_their_labels() {
    check_all("lab-");
}

#[test]
fn field_cases_meet_their_labels() {
    check_all("field-");
}

#[test]
fn report_cases_meet_their_labels() {
    check_all("report-");
}

#[test]
fn no_case_is_left_unchecked() {
    for case in Case::all() {
        assert!(
            ["lab-", "field-", "report-"].iter().any(|prefix| case.name.starts_with(prefix)),
            "{}",
            case.name
        );
    }
}

#[test]
fn the_check_of_citations_refuses_a_wrong_line() {
    for name in ["report-etcd-peer-url-loopback", "lab-etcd-quota-exceeded"] {
        let mut report = Case::named(name).analyze(&[]);
        let line = &mut report["findings"][0]["evidence"][0]["line"];
        *line = (line.as_u64().unwrap() + 1).into();
        assert_eq!(citation_faults(&report).len(), 1, "{name}");
    }
}

#[test]
fn three_sosreports_and_a_debug_log_show_a_split_cluster() {
    let report = analyze(&[SPLIT_CLUSTER]);
    assert_eq!(root_causes(&report), ["k8s/split-brain"]);
    let findings = items(&report["findings"]);
    for rule in ["juju/controller-connection-lost", "net/vip-used-as-node-address"] {
        let finding = findings.iter().find(|finding| finding["rule"] == rule);
        assert_eq!(finding.map(|finding| text(&finding["role"])), Some("contributing"), "{rule}");
    }
    assert_no_faults(&citation_faults(&report));
}

#[test]
fn one_sosreport_of_a_split_cluster_asks_for_the_others() {
    let bundles: Vec<_> =
        entries(SPLIT_CLUSTER).into_iter().filter(|path| path.contains("sosreport-")).collect();
    assert_eq!(bundles.len(), 3);
    for bundle in bundles {
        let report = analyze(&[&bundle]);
        let rules = column(items(&report["findings"]), "rule");
        assert!(!rules.iter().any(|rule| rule.ends_with("split-brain")), "{bundle}: {rules:?}");
        let asks = |step: &Value| {
            text(&step["command"]).contains("sos report") && text(&step["reason"]).contains("other")
        };
        assert!(items(&report["collect_next"]).iter().any(asks), "{bundle}: {}", report["collect_next"]);
    }
}

#[test]
fn prose_alone_gives_no_finding_and_asks_for_the_inspect_tarball() {
    let prose = "Hello,\n\nOur MicroK8s machine drops all of its pods about once a day, usually when the VPN reconnects.\n\
        I think I once saw \"CSR change detected. Reconfiguring the kube-apiserver\" scroll past, and a colleague\n\
        mentioned no space left on device, but the disk is half empty. What should I send you?\n";
    let scratch = Scratch::new();
    let outcome = run(&["analyze", "--format", "json", &scratch.write("question.txt", prose)]);
    let report = outcome.json();
    assert_eq!(outcome.code, Some(3));
    assert_eq!(items(&report["findings"]), &[] as &[Value]);
    assert_eq!(report["collect_next"][0]["command"], "sudo microk8s inspect");
}
