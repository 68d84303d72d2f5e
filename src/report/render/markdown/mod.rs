//! The report as a comment for GitHub or Launchpad: one screen, and the rest in folds.

mod layout;
mod markup;

use self::layout::{Block, Place};
use self::markup::{MAX_LINE, code, escaped, fenced, prose};
use super::outline::{self, Chain};
use super::phrases;
use crate::model::quote::{shorten, window};
use crate::model::report::{Evidence, Finding, Health, Report, Role, Similar};
use crate::report::mask::Masked;
use crate::util::words::one_line;

const MAX_LISTED: usize = 25;
/// Of each list, and of each of its items, the screen has this much.
const ON_SCREEN: usize = 3;
const BRIEF: usize = 220;
const MAX_CITED: usize = 3;
const MAX_LEADS: usize = 10;

#[derive(Default)]
struct Comment(Vec<Block>);

pub fn render(report: &Masked<Report>) -> String {
    let mut comment = Comment::default();
    comment.screen(report);
    comment.more(report);
    comment.folds(report);
    layout::arrange(comment.0)
}

impl Comment {
    fn add(&mut self, place: Place, rank: usize, kind: &'static str, text: String) {
        self.0.push(Block { text, kind, rank, place });
    }

    fn section(&mut self, place: Place, rank: usize, title: &'static str, body: &str) {
        if !body.trim().is_empty() {
            self.add(place, rank, title, format!("### {title}\n\n{}\n", body.trim_end()));
        }
    }

    /// The first items go on the screen, and a longer list is also given in a fold.
    fn list(&mut self, rank: usize, title: &'static str, items: &[String]) {
        self.section(Place::Screen, rank, title, &first_of(items, ON_SCREEN));
        if items.len() > ON_SCREEN {
            let rest = first_of(&items[ON_SCREEN..], MAX_LISTED);
            self.add(Place::More, 6, title, format!("### {title}, continued\n\n{rest}"));
        }
    }

    fn screen(&mut self, report: &Report) {
        let first = report.root_causes().next();
        let (verdict, detail) = phrases::without_cause(report);
        self.add(Place::Screen, 0, "Verdict", first.map_or(format!("## {verdict}\n\n{detail}\n"), headline));
        if !report.coverage.complete {
            self.add(Place::Screen, 0, "Verdict", "**Part of the input could not be read.**\n".to_owned());
        }
        if let Some(root) = first {
            self.add(Place::Screen, 2, "Explanation", prose(&root.explanation) + "\n");
        }
        let others =
            report.root_causes().skip(1).map(|root| format!("- {}\n", prose(&shorten(&root.title, BRIEF))));
        self.section(Place::Screen, 1, "Other root causes", &first_of(&Vec::from_iter(others), ON_SCREEN));
        self.list(3, "Broken now", &Vec::from_iter(outline::broken(report).map(|(item, _)| broken(item))));
        let changes = phrases::changes(report).into_iter().map(|change| format!("- {}\n", escaped(&change)));
        self.list(4, "Changed just before", &Vec::from_iter(changes));
        match (first, report.unexplained.first()) {
            (Some(root), _) => self.section(Place::Screen, 2, "Fix", &fix(root)),
            (None, Some(lead)) => {
                let lines = lead.evidence.iter().map(|line| phrases::message(line, BRIEF));
                self.section(Place::Screen, 3, "Best lead", &fenced(&Vec::from_iter(lines).join("\n")));
            }
            (None, None) => {}
        }
        let similar = Vec::from_iter(report.similar.iter().map(similar_in_brief));
        self.section(Place::Screen, 1, phrases::SIMILAR, &first_of(&similar, ON_SCREEN));
        let asks = report
            .collect_next
            .iter()
            .map(|ask| format!("- {} {}\n", code(&ask.command), prose(&ask.reason)));
        self.list(3, "Collect next", &Vec::from_iter(asks));
    }

    fn more(&mut self, report: &Report) {
        for (index, root) in report.root_causes().enumerate() {
            let rank = if index == 0 { 5 } else { 7 };
            if index > 0 {
                let text = format!("{}\n{}\n\n{}", headline(root), prose(&root.explanation), fix(root));
                self.add(Place::More, rank, "Other root causes", text);
            }
            self.section(Place::More, rank, "Symptoms", &chain(&outline::effects(report, root)));
            let factors = outline::factors(report, root).map(|factor| (0, factor));
            self.section(Place::More, rank, "Contributing", &chain(&factors.collect()));
            let lines = Vec::from_iter(root.evidence.iter().map(cited)).join("\n");
            self.add(Place::Evidence, rank, "Evidence", format!("**{}**\n\n{lines}", tag(root)));
        }
        if let Some(peer) = &report.peer {
            let items =
                phrases::peer_differences(peer).map(|difference| format!("- {}\n", escaped(&difference)));
            let text =
                format!("### {}\n\n{}", escaped(&phrases::peer_heading(peer)), String::from_iter(items));
            self.add(Place::More, 5, "Differences from a healthy node", text);
        }
        self.section(Place::More, 5, phrases::OPEN_SYMPTOMS, &chain(&outline::open_chains(report)));
        self.section(Place::More, 8, "Earlier incidents", &chain(&outline::earlier_incidents(report)));
        self.section(Place::More, 8, "Notes", &chain(&outline::notes(report)));
        let problems = report.coverage.problems.iter().map(|problem| {
            format!("- {}: {}\n", code(&problem.path), escaped(&shorten(&problem.message, MAX_LINE)))
        });
        self.section(
            Place::More,
            5,
            "What could not be read",
            &first_of(&Vec::from_iter(problems), MAX_LISTED),
        );
    }

    fn folds(&mut self, report: &Report) {
        let lines =
            |evidence: &[Evidence]| Vec::from_iter(evidence.iter().take(MAX_CITED).map(cited)).join("\n");
        for similar in &report.similar {
            let resolution =
                similar.resolution.as_deref().map(|text| format!("\nIts resolution:\n\n{}", fenced(text)));
            let text = format!(
                "{}\n\n{}{}",
                earlier(similar),
                lines(&similar.shared),
                resolution.unwrap_or_default()
            );
            self.add(Place::Similar, 6, "What the similar cases share, and how they were solved", text);
        }
        for finding in report.findings.iter().filter(|finding| finding.role != Role::RootCause) {
            let text = format!(
                "**{}** {}\n\n{}",
                tag(finding),
                prose(&finding.explanation),
                lines(&finding.evidence)
            );
            self.add(Place::OtherFindings, 10, "Evidence for the other findings", text);
        }
        for lead in report.unexplained.iter().take(MAX_LEADS) {
            let cited = Vec::from_iter(lead.evidence.iter().map(cited)).join("\n");
            let text = format!("{}x, {}:\n\n{cited}", lead.count, escaped(&phrases::source(lead)));
            self.add(Place::Unexplained, 9, "Unexplained warnings and errors, best lead first", text);
        }
        self.section(Place::Unexplained, 9, "Known to be harmless", &lines(&report.harmless));
        let footer =
            format!("<sub>{} bundlescope {}.</sub>\n", phrases::coverage(report), report.tool_version);
        self.add(Place::Footer, 0, "Coverage", footer);
    }
}

fn headline(root: &Finding) -> String {
    let nodes =
        (!root.nodes.is_empty()).then(|| format!("- **Nodes:** {}\n", escaped(&phrases::nodes(&root.nodes))));
    let period = root.period.as_ref().map(|period| format!("- **When:** {}\n", escaped(period)));
    format!(
        "## Root cause: {}\n\n{}{}- **State:** {}\n- **Confidence:** {} ({})\n",
        prose(&root.title),
        nodes.unwrap_or_default(),
        period.unwrap_or_default(),
        escaped(&phrases::state(root)),
        root.confidence,
        code(&root.rule)
    )
}

fn fix(root: &Finding) -> String {
    let confirm = root.confirm.as_ref().map(|command| format!("\nConfirm with {}\n", code(command)));
    format!("{}\n{}", prose(&root.remedy), confirm.unwrap_or_default())
}

fn broken(item: &Health) -> String {
    let words = item.last_words.as_ref().map(|words| code(&phrases::message(words, BRIEF)));
    let words = words.map(|words| format!("  - Last words: {words}\n")).unwrap_or_default();
    format!("- {}{}\n{words}", prose(&shorten(&item.summary, BRIEF)), phrases::since(item))
}

fn earlier(similar: &Similar) -> String {
    format!("**{}** {}", escaped(&similar.case), prose(&shorten(&phrases::earlier_verdict(similar), BRIEF)))
}

fn similar_in_brief(similar: &Similar) -> String {
    const MAX_RESOLUTION: usize = 100;
    let resolution = similar.resolution.as_deref().map(|text| {
        let body = one_line(&Vec::from_iter(text.lines().filter(|line| !line.starts_with('#'))).join(" "));
        format!(
            "  - Resolution: {}\n",
            escaped(&shorten(&if body.is_empty() { one_line(text) } else { body }, MAX_RESOLUTION))
        )
    });
    format!("- {}\n{}", earlier(similar), resolution.unwrap_or_default())
}

fn tag(finding: &Finding) -> String {
    format!("{}: {}", finding.id, code(&finding.rule))
}

fn first_of(items: &[String], most: usize) -> String {
    let more = (items.len() > most).then(|| format!("- and {} more\n", items.len() - most));
    items.iter().take(most).cloned().chain(more).collect()
}

fn chain(chain: &Chain) -> String {
    let item = |(depth, finding): &(usize, &Finding)| {
        let link = phrases::link(finding).map(|link| format!("; the link is {}", escaped(&link)));
        format!(
            "{}- {} ({}, {}){}\n",
            "  ".repeat(*depth),
            prose(&shorten(&finding.title, MAX_LINE)),
            tag(finding),
            finding.state,
            link.unwrap_or_default()
        )
    };
    first_of(&Vec::from_iter(chain.iter().map(item)), MAX_LISTED)
}

fn cited(evidence: &Evidence) -> String {
    let (line, _) = window(&evidence.quote.text, evidence.quote.span.clone(), MAX_LINE);
    let citation = evidence.citation();
    format!("{}\n\n{}", code(&citation), fenced(&line))
}
