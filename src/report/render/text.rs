//! The report for a terminal: the verdict on the first screen, then the fix, the effects and the evidence.

use super::outline::{self, Chain};
use super::phrases;
use super::snippet;
use super::style::{BOLD, CYAN, DIM, GREEN, RED, WIDTH, YELLOW, paint, wrap};
use crate::model::quote::CUT;
use crate::model::report::{Evidence, Finding, Report, Role, Unexplained};
use crate::report::mask::Masked;

/// How much is shown without `--verbose`.
const FULL_ROOTS: usize = 3;
const LISTED: usize = 10;
const SNIPPETS: usize = 4;
const OTHER_ROOTS: usize = 5;
const LEADS: usize = 5;
const LEADS_BESIDE_ROOT: usize = 3;
const ASKS: usize = 5;
const BROKEN: usize = 5;
const CHANGES: usize = 3;
const SHARED: usize = 2;
const RESOLUTION_LINES: usize = 6;
const SPANS: usize = 6;
const ASSUMPTIONS: usize = 3;
/// About four lines.
const MAX_MESSAGE: usize = 340;

struct Page<'r> {
    report: &'r Report,
    verbose: bool,
    out: String,
    left_out: bool,
    /// The findings that "Broken now" has told of.
    told: Vec<&'r str>,
}

pub fn render(report: &Masked<Report>, verbose: bool) -> String {
    let mut page = Page { report, verbose, out: String::new(), left_out: false, told: Vec::new() };
    let roots: Vec<&Finding> = report.root_causes().collect();
    page.verdict(&roots);
    if let Some(first) = roots.first() {
        page.explanation(first);
    }
    page.health();
    page.changes();
    page.peer();
    for (index, root) in page.limit(&roots, FULL_ROOTS).iter().enumerate() {
        if index > 0 {
            page.out.push_str(&format!("\n{}\n", paint(DIM, &"─".repeat(WIDTH))));
            page.headline(&format!("Root cause {}", index + 1), root);
            page.explanation(root);
        }
        page.details(root);
    }
    page.similar();
    let is_any_told = outline::open_symptoms(report).any(|symptom| page.told.contains(&symptom.id.as_str()));
    let heading = if is_any_told { "Other symptoms with no cause found" } else { phrases::OPEN_SYMPTOMS };
    page.list(heading, &outline::open_chains(report));
    page.leads(!roots.is_empty());
    if roots.is_empty() {
        page.first_symptom();
    }
    page.list("Earlier incidents", &outline::earlier_incidents(report));
    page.list("Notes", &outline::notes(report));
    page.collect_next();
    page.other_findings();
    page.coverage();
    page.out
}

impl<'r> Page<'r> {
    fn limit<'a, T>(&mut self, items: &'a [T], most: usize) -> &'a [T] {
        self.left_out |= !self.verbose && items.len() > most;
        if self.verbose { items } else { &items[..items.len().min(most)] }
    }

    fn heading(&mut self, title: &str) {
        self.out.push_str(&format!("\n{}\n", paint(BOLD, title)));
    }

    fn line(&mut self, label: &str, text: &str) {
        self.out.push_str(&wrap(label, text));
    }

    fn verdict(&mut self, roots: &[&Finding]) {
        match roots.split_first() {
            Some((first, others)) => {
                self.headline("Root cause", first);
                for other in self.limit(others, OTHER_ROOTS) {
                    self.line("  Also        ", &other.title);
                }
            }
            None => {
                let (verdict, detail) = phrases::without_cause(self.report);
                self.out.push_str(&format!("{}\n", paint(YELLOW, verdict)));
                self.line("  ", &detail);
            }
        }
        if !self.report.coverage.complete {
            self.line(
                &format!("  {}     ", paint(YELLOW, "Caution")),
                "Part of the input could not be read; see Coverage.",
            );
        }
    }

    fn headline(&mut self, label: &str, finding: &Finding) {
        let colour = if finding.role == Role::RootCause { RED } else { YELLOW };
        self.line(&format!("{} ", paint(colour, &format!("{label}:"))), &finding.title);
        self.line("  Nodes       ", &phrases::nodes(&finding.nodes));
        self.line("  When        ", finding.period.as_deref().unwrap_or("in output that has no time"));
        self.line("  State       ", &phrases::state(finding));
        self.line("  Confidence  ", &format!("{} ({})", finding.confidence, finding.rule));
        if let Some(line) = finding.evidence.first() {
            self.line("  Line        ", &phrases::message(line, MAX_MESSAGE));
        }
    }

    fn explanation(&mut self, finding: &Finding) {
        self.out.push('\n');
        self.line("  ", &finding.explanation);
    }

    fn health(&mut self) {
        let items = Vec::from_iter(outline::broken(self.report));
        if !items.is_empty() {
            self.heading("Broken now");
        }
        let shown = self.limit(&items, BROKEN);
        for (item, finding) in shown {
            let since = phrases::since(item);
            self.line(
                "  - ",
                &format!("{} {}", item.summary, paint(DIM, &format!("({}{since})", finding.rule))),
            );
            if let Some(words) = &item.last_words {
                self.line("    Last words: ", &phrases::message(words, MAX_MESSAGE));
            }
            self.link("    ", finding);
            self.told.push(&finding.id);
        }
        self.more(items.len() - shown.len());
    }

    fn changes(&mut self) {
        let changes = phrases::changes(self.report);
        if !changes.is_empty() {
            self.heading("Changed just before");
        }
        let shown = self.limit(&changes, CHANGES);
        shown.iter().for_each(|change| self.line("  - ", change));
        self.more(changes.len() - shown.len());
    }

    fn peer(&mut self) {
        if let Some(peer) = &self.report.peer {
            self.heading(&phrases::peer_heading(peer));
            phrases::peer_differences(peer).for_each(|difference| self.line("  - ", &difference));
        }
    }

    fn similar(&mut self) {
        let report = self.report;
        if !report.similar.is_empty() {
            self.heading(phrases::SIMILAR);
        }
        let mut told = Vec::new();
        for similar in &report.similar {
            self.line(
                "  - ",
                &format!("{} {}", paint(BOLD, &similar.case), phrases::earlier_verdict(similar)),
            );
            let shared =
                self.limit(&similar.shared, SHARED).iter().map(|line| phrases::message(line, MAX_MESSAGE));
            let shared: Vec<String> = shared.collect();
            self.line(
                "    Shares      ",
                &if shared == told { "the same".to_owned() } else { shared.join("\n") },
            );
            told = shared;
            let resolution = similar.resolution.iter().flat_map(|text| text.lines());
            let lines: Vec<&str> = resolution.filter(|line| !line.trim().is_empty()).collect();
            let shown = self.limit(&lines, RESOLUTION_LINES);
            let cut = if shown.len() < lines.len() { format!(" {CUT}") } else { String::new() };
            self.line("    Resolution  ", &(shown.join("\n") + &cut));
        }
    }

    fn link(&mut self, indent: &str, finding: &Finding) {
        let (Some(link), Some(surest)) = (phrases::link(finding), phrases::surest_link(finding)) else {
            return;
        };
        let cause = outline::finding(self.report, &surest.cause).map_or("", |cause| &cause.rule);
        self.line(indent, &paint(DIM, &format!("Effect of {cause}; {link}")));
    }

    fn more(&mut self, count: usize) {
        if count > 0 {
            self.line("  ", &format!("and {count} more"));
        }
    }

    fn details(&mut self, finding: &'r Finding) {
        if !finding.remedy.is_empty() {
            self.out.push_str(&format!("\n{}\n", paint(GREEN, "Fix")));
            self.line("  ", &finding.remedy);
        }
        if let Some(command) = &finding.confirm {
            self.line("  Confirm with ", &format!("`{command}`"));
        }
        self.list("Symptoms", &outline::effects(self.report, finding));
        self.list(
            "Contributing",
            &outline::factors(self.report, finding).map(|factor| (0, factor)).collect(),
        );
        self.heading("Evidence");
        for evidence in self.limit(&finding.evidence, SNIPPETS) {
            self.snippet(evidence, if self.verbose { 2 } else { 1 });
        }
        for reference in if self.verbose { &finding.references[..] } else { &[] } {
            self.line("  See ", reference);
        }
    }

    fn list(&mut self, title: &str, chain: &Chain) {
        let chain: Chain =
            chain.iter().copied().filter(|(_, finding)| !self.told.contains(&finding.id.as_str())).collect();
        if chain.is_empty() {
            return;
        }
        self.heading(title);
        let shown = self.limit(&chain, LISTED);
        let mut deepest = 0;
        for (depth, finding) in shown {
            // Its cause may have been told above, and be left out here.
            let depth = (*depth).min(deepest);
            deepest = depth + 1;
            let tag = paint(DIM, &format!("({}, {})", finding.rule, finding.state));
            let indent = "  ".repeat(1 + depth.min(8));
            self.line(&format!("{indent}- "), &format!("{} {tag}", finding.title));
            self.link(&format!("{indent}  "), finding);
        }
        self.more(chain.len() - shown.len());
    }

    fn first_symptom(&mut self) {
        let Some(first) = outline::open_symptoms(self.report).next().filter(|_| !self.verbose) else {
            return;
        };
        self.heading("About the first symptom");
        self.line("  ", &format!("{}\n{}", first.explanation, first.remedy));
        first.last_words.iter().chain(&first.evidence).take(2).for_each(|evidence| self.snippet(evidence, 0));
    }

    fn other_findings(&mut self) {
        let others = self.report.findings.iter().filter(|finding| finding.role != Role::RootCause);
        for &finding in self.limit(&Vec::from_iter(others), 0) {
            self.out.push_str(&format!("\n{}\n", paint(DIM, &"─".repeat(WIDTH))));
            self.headline(&format!("{} ({})", finding.id, finding.role), finding);
            self.explanation(finding);
            self.details(finding);
        }
    }

    fn leads(&mut self, has_root: bool) {
        let report = self.report;
        let told: Vec<String> = report
            .health
            .iter()
            .filter(|item| self.told.contains(&item.finding.as_str()))
            .filter_map(|item| item.last_words.as_ref())
            .map(|words| phrases::message(words, MAX_MESSAGE))
            .collect();
        let is_new = |lead: &&Unexplained| {
            !lead.evidence.iter().all(|line| told.contains(&phrases::message(line, MAX_MESSAGE)))
        };
        let leads: Vec<&Unexplained> = report.unexplained.iter().filter(is_new).collect();
        if !leads.is_empty() {
            self.heading("Unexplained warnings and errors, best lead first");
        }
        if leads.iter().any(|lead| lead.count > 1) {
            self.line("  ", &paint(DIM, phrases::LEAD_COUNTS));
        }
        for lead in self.limit(&leads, if has_root { LEADS_BESIDE_ROOT } else { LEADS }) {
            let lines: Vec<String> =
                lead.evidence.iter().map(|line| phrases::message(line, MAX_MESSAGE)).collect();
            self.line(&format!("  {:>6}x ", lead.count), &lines.join("\n"));
            let (source, first) = (phrases::source(lead), &lead.evidence[0]);
            let citation = first.citation();
            let separator = if source.len() + citation.len() + 12 <= WIDTH { "; " } else { "\n" };
            for line in format!("{source}{separator}{citation}").lines() {
                self.out.push_str(&if line == citation {
                    format!("          {}\n", paint(DIM, line))
                } else {
                    wrap("          ", &paint(DIM, line))
                });
            }
        }
        if !report.harmless.is_empty() {
            self.heading("Known to be harmless");
        }
        report.harmless.iter().for_each(|line| self.line("  - ", &phrases::message(line, MAX_MESSAGE)));
    }

    fn collect_next(&mut self) {
        let asks = self.limit(&self.report.collect_next, ASKS);
        if !asks.is_empty() {
            self.heading("Collect next");
        }
        for ask in asks {
            self.line("  $ ", &paint(CYAN, &ask.command));
            self.line("    ", &ask.reason);
        }
    }

    fn coverage(&mut self) {
        let coverage = &self.report.coverage;
        self.heading("Coverage");
        self.line("  ", &phrases::coverage(self.report));
        for problem in self.limit(&coverage.problems, LISTED) {
            self.line(&format!("  {} ", paint(YELLOW, "!")), &problem.to_string());
        }
        let spans = self.limit(&coverage.spans, SPANS);
        for span in spans {
            let period =
                span.first.as_ref().zip(span.last.as_ref()).map(|(first, last)| {
                    format!("{} to {} UTC", phrases::second(first), phrases::second(last))
                });
            self.line(
                "  ",
                &format!("{}: {}", span.node, period.as_deref().unwrap_or("no record with a full date")),
            );
        }
        self.more(coverage.spans.len() - spans.len());
        for assumption in self.limit(&coverage.assumptions, ASSUMPTIONS) {
            self.line("  ", assumption);
        }
        let tells_skipped = self.verbose || !self.report.understood_input();
        for skipped in coverage.skipped.iter().filter(|_| tells_skipped) {
            self.line(
                "  ",
                &format!("Skipped {}, such as {}: {}", skipped.count, skipped.example, skipped.reason),
            );
        }
        if self.left_out {
            self.line("  ", &paint(DIM, "Add -v to see every finding and citation, and more leads."));
        }
    }

    fn snippet(&mut self, evidence: &Evidence, context: usize) {
        self.out.push_str(&snippet::draw(evidence, context));
    }
}
