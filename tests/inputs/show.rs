//! `bundlescope show`

use crate::support::case::Case;
use crate::support::fixture::sosreport;
use crate::support::json::{items, text};
use crate::support::pack::{Tree, gzip, xz};
use crate::support::run::{Scratch, run};

fn numbered_log() -> String {
    (1..=30).map(|number| format!("May  7 10:52:09 node-a widgetd[7]: step {number} done\n")).collect()
}

/// The citation path of a compressed log in a tar.xz in a zip.
fn nested_member(scratch: &Scratch) -> String {
    let bundle =
        sosreport("node-a").file("var/log/syslog.2.gz", gzip(numbered_log().as_bytes())).under("top");
    scratch.write("ticket.zip", Tree::default().file("a.tar.xz", xz(&bundle.tar())).zip())
        + "!/a.tar.xz!/top/var/log/syslog.2.gz"
}

#[test]
fn a_line_comes_with_its_context() {
    let scratch = Scratch::new();
    let output = run(&["show", &format!("{}:12", nested_member(&scratch)), "-C", "1"]).stdout;
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 3, "{output}");
    for (line, number) in lines.into_iter().zip(11..) {
        assert!(
            line.ends_with(&format!("step {number} done")) && line.starts_with('>') == (number == 12),
            "{output}"
        );
    }
}

#[test]
fn without_a_line_the_whole_member_is_printed() {
    let scratch = Scratch::new();
    assert_eq!(run(&["show", &nested_member(&scratch)]).stdout, numbered_log());
}

#[test]
fn a_citation_of_nothing_is_wrong_usage() {
    let scratch = Scratch::new();
    let member = nested_member(&scratch);
    for (citation, named) in
        [(format!("{member}:31"), "31"), (member.replace("syslog.2", "kern.log"), "kern.log")]
    {
        let outcome = run(&["show", &citation]);
        assert!(outcome.code == Some(2) && outcome.stderr.contains(named), "{citation}: {}", outcome.stderr);
    }
}

#[test]
fn what_a_report_cites_is_what_is_shown() {
    // Binary journals, a tar in a zip, and loose files.
    for name in
        ["lab-etcd-peer-unreachable", "report-microk8s-cert-reissue-restart", "report-k8s-split-brain"]
    {
        let report = Case::named(name).analyze(&[]);
        let evidence = items(&report["findings"][0]["evidence"]);
        assert!(!evidence.is_empty());
        for cited in evidence.iter().take(2) {
            let shown =
                run(&["show", &format!("{}:{}", text(&cited["path"]), cited["line"]), "-C", "0"]).stdout;
            assert!(text(&cited["text"]).split('…').all(|piece| shown.contains(piece)), "{cited}: {shown}");
        }
    }
}
