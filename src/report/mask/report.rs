//! Which fields of a report can hold text from a bundle.

use rayon::prelude::*;

use super::masked::{Maskable, maskable};
use super::masker::Masker;
use crate::model::coverage::{Coverage, Problem, Read, Skipped, Span};
use crate::model::report::{
    Change, Collect, Difference, Evidence, Finding, Health, Link, Node, PeerComparison, Report, Similar,
    Unexplained,
};

maskable!(Report {
    health, changes, peer, harmless, nodes, collect_next, similar, coverage;
    long: findings, unexplained;
    own: schema, tool_version, rules_digest, understood
});
maskable!(Node { name, aliases, versions });
maskable!(Finding {
    state_reason, links, last_words, nodes, title, confirm, evidence, period;
    multiline: explanation, remedy;
    own: earlier_incident, episodes, id, rule, role, severity, confidence, state, first_seen, last_seen, caused_by, contributes_to, count,
        fingerprint, references
});
maskable!(Unexplained { shape, message, programs, nodes, evidence; own: first_seen, last_seen, count, reason, series });

impl Maskable for Similar {
    fn mask_with(&mut self, masker: Masker) {
        let Self {
            case,
            path,
            score: _,
            shared,
            root_causes,
            title,
            resolution,
            is_likely_duplicate: _,
            is_same_input: _,
        } = self;
        case.mask_with(masker);
        path.mask_with(masker);
        shared.mask_with(masker);
        root_causes.mask_with(masker);
        title.mask_with(masker);
        resolution.iter_mut().for_each(|text| *text = masker.text(text));
    }
}
maskable!(Collect { command, reason });
maskable!(Coverage { problems, read, skipped, spans, assumptions; own: complete });
maskable!(Problem { path, message });
maskable!(Read { path; own: kind, files, records });
maskable!(Skipped { example; own: reason, count });
maskable!(Span { node; own: first, last });

impl Maskable for Evidence {
    fn mask_with(&mut self, masker: Masker) {
        let Self { path, line: _, text, node, quote } = self;
        path.mask_with(masker);
        node.mask_with(masker);
        quote.mask_with(masker);
        *text = quote.text.trim().to_owned();
    }
}
maskable!(Link { basis; own: cause, confidence, episodes });
maskable!(Health { summary, nodes, last_words, evidence; own: kind, finding, since });
maskable!(Change { summary, node, evidence; own: kind, time, precedes, touches_failing });
maskable!(PeerComparison { program, good_node, bad_node, differences; own: finding });
maskable!(Difference { program, name, good, bad, evidence; own: kind, count });
