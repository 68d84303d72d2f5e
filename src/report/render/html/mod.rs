//! Pages that open from disk and make no request. Jinja escapes every value; the script only ever sets text.

mod membership;
mod pictures;
mod sections;

use minijinja::value::{Serde, Value};
use minijinja::{AutoEscape, Environment, context};
use serde::Serialize;

use super::phrases;
use super::style::pieces;
use crate::model::report::Report;
use crate::pack::template::environment::DANGER;
use crate::report::mask::Masked;
use crate::report::views::lanes::{Lanes, Room};
use crate::report::views::membership::View;

const TEMPLATES: [(&str, &str); 9] = [
    ("page", include_str!("templates/page.html")),
    ("parts", include_str!("templates/parts.html")),
    ("report", include_str!("templates/report.html")),
    ("verdict", include_str!("templates/verdict.html")),
    ("now", include_str!("templates/now.html")),
    ("evidence", include_str!("templates/evidence.html")),
    ("timeline", include_str!("templates/timeline.html")),
    ("coverage", include_str!("templates/coverage.html")),
    ("summary", include_str!("templates/summary.html")),
];
const STYLE: &str = include_str!("style/page.css");
const REPORT_STYLE: &str = concat!(include_str!("style/report.css"), include_str!("style/timeline.css"));
/// Each comes after those that it imports from.
const MODULES: [&str; 12] = [
    include_str!("script/dom.js"),
    include_str!("script/copy.js"),
    include_str!("script/folds.js"),
    include_str!("script/data.js"),
    include_str!("script/time.js"),
    include_str!("script/view.js"),
    include_str!("script/warnings.js"),
    include_str!("script/chart.js"),
    include_str!("script/list.js"),
    include_str!("script/gestures.js"),
    include_str!("script/timeline.js"),
    include_str!("script/main.js"),
];

const MAX_PAGE: usize = 10_000_000;
const MAX_EVENTS: usize = 4000;
const MAX_FINDINGS: usize = 150;
const MAX_LISTED: usize = 200;

fn render(name: &str, values: Value) -> String {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.add_filter("pieces", |text: &str| Value::from(Serde(pieces(text).collect::<Vec<_>>())));
    environment.add_global("danger", DANGER);
    environment.add_global("style", Value::from_safe_string(STYLE.to_owned()));
    let added = TEMPLATES.into_iter().try_for_each(|(name, source)| environment.add_template(name, source));
    let page = added
        .and_then(|()| environment.get_template(name)?.render(values))
        .expect("the built-in templates are valid");
    page.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect()
}

pub fn summary(summary: &Masked<impl Serialize>) -> String {
    render("summary", Value::from(Serde(summary)))
}

/// A page is one file, so its modules become one, in which they need no imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

/// `lanes` gives the timeline that fits in a `Room`.
pub fn report(
    report: &Masked<Report>,
    views: &Masked<Vec<View>>,
    lanes: &dyn Fn(Room) -> Masked<Lanes>,
) -> String {
    // Escaping can make a line six times as long, so only the finished page tells its size.
    let page = |divisor| page(report, views, lanes, divisor);
    [1, 2, 4, 16]
        .into_iter()
        .map(page)
        .find(|page| page.len() < MAX_PAGE)
        .unwrap_or_else(|| page(MAX_FINDINGS))
}

/// `divisor` shrinks the cap on every list.
fn page(report: &Report, views: &[View], lanes: &dyn Fn(Room) -> Masked<Lanes>, divisor: usize) -> String {
    let [max_findings, max_events, max_listed] =
        [MAX_FINDINGS, MAX_EVENTS, MAX_LISTED].map(|cap| cap / divisor);
    let findings = report.findings.iter().take(max_findings).map(sections::finding);
    let leads = report.unexplained.iter().enumerate().take(max_listed).map(sections::lead);
    let health = report.health.iter().take(max_listed).map(sections::health);
    let (near_changes, other_changes) = sections::changes(report, max_listed);
    let timeline = lanes(Room { findings: max_findings, events: max_events, listed: max_listed });
    // Inside a script element, only `<` can end the data.
    let data = serde_json::to_string(&timeline).unwrap_or_default().replace('<', "\\u003c");
    let mut coverage = report.coverage.clone();
    let is_cut = [
        report.findings.len() > max_findings,
        coverage.problems.len() > max_listed,
        coverage.read.len() > max_listed,
        report.nodes.len() > max_listed,
        report.unexplained.len() > max_listed,
        report.health.len() > max_listed,
        report.changes.len() > max_listed,
    ]
    .contains(&true);
    coverage.problems.truncate(max_listed);
    coverage.read.truncate(max_listed);
    coverage.spans.truncate(max_listed);
    render(
        "report",
        context! {
            version => report.tool_version.as_str(),
            without_cause => Serde(phrases::without_cause(report)),
            findings => Serde(Vec::from_iter(findings)),
            health => Serde(Vec::from_iter(health)),
            near_changes => Serde(near_changes),
            other_changes => Serde(other_changes),
            peer => Serde(report.peer.as_ref().map(sections::peer)),
            similar => Serde(Vec::from_iter(report.similar.iter().map(sections::similar))),
            pictures => Serde(pictures::pictures(report)),
            grids => Serde(membership::grids(views)),
            leads => Serde(Vec::from_iter(leads)),
            harmless => Serde(Vec::from_iter(report.harmless.iter().map(sections::snippet))),
            collect_next => Serde(&report.collect_next),
            nodes => Serde(&report.nodes[..report.nodes.len().min(max_listed)]),
            coverage => Serde(coverage),
            coverage_line => phrases::coverage(report),
            is_cut => is_cut,
            has_events => !timeline.events.is_empty(),
            condensed => Serde(&timeline.condensed),
            data => Value::from_safe_string(data),
            script => Value::from_safe_string(script()),
            report_style => Value::from_safe_string(REPORT_STYLE.to_owned()),
        },
    )
}
