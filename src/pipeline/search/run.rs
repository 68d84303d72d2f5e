//! Searches piece after piece, and picks the lines to show.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, mpsc};

use regex::Regex;

use super::held::{Emit, Found, Held};
use super::lines::{Line, Lines, MASKING_CONTEXT};
use super::members::{Members, Step};
use crate::Error;
use crate::model::coverage::Problem;
use crate::parse::content::Piece;
use crate::parse::journal::Entry;
use crate::pipeline::{Pipeline, STACK_SIZE, check_exists};
use crate::report::mask::Masked;
use crate::unpack::{self, Input, PathFilter};
use crate::util::lock::lock;

/// Enough for the decoder to run ahead while a pattern is compiled.
const MAX_QUEUED_BATCHES: usize = 16;
/// Waking the other thread for each small member would cost more than searching it.
const BATCH_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Lines { context: usize },
    Counts,
    Paths,
}

pub struct Query {
    pub pattern: Regex,
    pub paths: PathFilter,
    pub wanted: Wanted,
}

#[derive(Default)]
pub struct Outcome {
    pub has_match: bool,
    pub text_members: u64,
    pub binary_members: u64,
    pub problems: Vec<Problem>,
}

/// The member that is being searched.
struct Current {
    path: String,
    masked_path: Option<Masked<String>>,
    matches: u64,
    /// The last pieces, as far back as context can reach.
    earlier: VecDeque<Piece>,
    /// Counted in lines or entries from the start of the member.
    seen: usize,
    shown_until: Option<usize>,
    context_until: usize,
}

struct Search<'a> {
    pipeline: &'a Pipeline<'a>,
    query: &'a Query,
    current: Option<Current>,
    held: Held<'a>,
    outcome: Outcome,
    write_error: Option<io::Error>,
}

pub fn run(inputs: &[Input], query: &Query, pipeline: &Pipeline, emit: Emit) -> Result<Outcome, Error> {
    check_exists(inputs)?;
    let limits = pipeline.limits.for_every_member();
    let unpack = |send: &(dyn Fn(Step) -> bool + Sync)| {
        let members =
            Members { limits: &limits, paths: &query.paths, send, is_stopped: AtomicBool::new(false) };
        inputs.iter().for_each(|input| unpack::visit(input, &limits, &members));
    };
    let held = Held::new(pipeline.masker(), emit);
    let mut search =
        Search { pipeline, query, current: None, held, outcome: Outcome::default(), write_error: None };
    std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(MAX_QUEUED_BATCHES);
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE);
        let is_apart = rayon::current_num_threads() > 1
            && thread.spawn_scoped(scope, move || in_batches(unpack, &sender)).is_ok();
        if is_apart {
            batches.into_iter().flatten().all(|step| search.take(step));
        } else {
            let search = Mutex::new(&mut search);
            unpack(&|step| lock(&search).take(step));
        }
    });
    search.end_member();
    search
        .write_error
        .map_or_else(|| search.held.release(), Err)
        .map_err(Error::writing("standard output"))?;
    unpack::check_parts_exist(&search.outcome.problems)?;
    Ok(search.outcome)
}

fn in_batches(unpack: impl FnOnce(&(dyn Fn(Step) -> bool + Sync)), sender: &mpsc::SyncSender<Vec<Step>>) {
    let waiting = Mutex::new((Vec::new(), 0));
    unpack(&|step| {
        let (steps, bytes) = &mut *lock(&waiting);
        *bytes += size_of::<Step>() + if let Step::Piece(piece) = &step { piece.room() } else { 0 };
        steps.push(step);
        if *bytes < BATCH_BYTES {
            return true;
        }
        *bytes = 0;
        sender.send(std::mem::take(steps)).is_ok()
    });
    // If the search has stopped, it wants no more.
    _ = sender.send(std::mem::take(&mut lock(&waiting).0));
}

impl Current {
    fn path(&mut self, pipeline: &Pipeline) -> Masked<String> {
        self.masked_path.get_or_insert_with(|| pipeline.masker().mask(self.path.clone())).clone()
    }

    /// Keeps `piece`, and as many before it as hold `reach` lines.
    fn keep(&mut self, piece: Piece, reach: usize) {
        if let Piece::Entries(entries) = &piece {
            self.seen += entries.len();
        }
        let newest = piece.lines_before();
        self.earlier.push_back(piece);
        while self
            .earlier
            .get(1)
            .is_some_and(|next| newest.saturating_sub(next.lines_before()) as usize >= reach)
        {
            self.earlier.pop_front();
        }
    }
}

impl Search<'_> {
    /// False if the results cannot be written.
    fn take(&mut self, step: Step) -> bool {
        match step {
            Step::Member(path) => {
                self.end_member();
                self.outcome.text_members += 1;
                self.current = Some(Current {
                    path,
                    masked_path: None,
                    matches: 0,
                    earlier: VecDeque::new(),
                    seen: 0,
                    shown_until: None,
                    context_until: 0,
                });
            }
            Step::Piece(piece) => {
                let size = piece.size();
                self.search(piece);
                self.write_error = self.write_error.take().or_else(|| self.held.after_reading(size).err());
            }
            Step::Binary => self.outcome.binary_members += 1,
            Step::Problem(problem) => self.outcome.problems.push(problem),
        }
        self.write_error.is_none()
    }

    fn end_member(&mut self) {
        let Some(mut current) = self.current.take().filter(|current| current.matches > 0) else { return };
        self.outcome.has_match = true;
        let path = current.path(self.pipeline);
        match self.query.wanted {
            Wanted::Counts => self.held.push(Found::Count { path, count: current.matches }),
            Wanted::Paths => self.held.push(Found::Path { path }),
            Wanted::Lines { .. } => {}
        }
    }

    fn search(&mut self, piece: Piece) {
        let Some(mut current) = self.current.take() else { return };
        if self.query.wanted != Wanted::Paths || current.matches == 0 {
            let lines = Lines::of(&piece);
            let matching = lines.matching(&self.query.pattern);
            current.matches += matching.len() as u64;
            if let Wanted::Lines { context } = self.query.wanted {
                if !self.pipeline.reveal_secrets {
                    lines.remember_secrets(&self.pipeline.rules.secrets, &mut self.held.secrets);
                }
                if let Piece::Text(chunk) = &piece {
                    current.seen = chunk.lines_before as usize;
                }
                if !matching.is_empty() || current.context_until > current.seen {
                    self.show(&mut current, &lines, &matching, context);
                }
                current.keep(piece, context.saturating_add(MASKING_CONTEXT));
            }
        }
        self.current = Some(current);
    }

    fn show(&mut self, current: &mut Current, own: &Lines, matching: &[usize], context: usize) {
        let path = current.path(self.pipeline);
        let reaches_back =
            matching.first().is_none_or(|&first| first < context.saturating_add(MASKING_CONTEXT))
                || current.context_until > current.seen;
        let earlier: Vec<Lines> = current.earlier.iter().filter(|_| reaches_back).map(Lines::of).collect();
        let mut lines: Vec<Line> = earlier.iter().flat_map(Lines::all).collect();
        let (own_start, base) = (lines.len(), current.seen.saturating_sub(lines.len()));
        lines.extend(own.all());

        let around = |&index: &usize| {
            (own_start + index).saturating_sub(context)..(own_start + index + 1).saturating_add(context)
        };
        let owed = own_start..current.context_until.saturating_sub(base).max(own_start);
        let mut next = current.shown_until.map_or(0, |until| until.saturating_sub(base));
        let mut shown = Vec::new();
        for Range { start, end } in [owed].into_iter().chain(matching.iter().map(around)) {
            shown.extend(start.max(next)..end.min(lines.len()));
            next = shown.last().map_or(next, |last| last + 1);
            current.context_until = current.context_until.max(base.saturating_add(end));
        }

        for (&index, text) in shown.iter().zip(self.without_blocks(&lines, &shown)) {
            let Line { number, entry, .. } = lines[index];
            let is_match =
                index.checked_sub(own_start).is_some_and(|own| matching.binary_search(&own).is_ok());
            self.held.push(Found::Line {
                path: path.clone(),
                line: number,
                text,
                header: entry.map(Entry::readable_header),
                context: !is_match,
                follows_gap: context > 0 && current.shown_until != Some(base + index),
            });
            current.shown_until = Some(base + index + 1);
        }
    }

    /// The text of each `shown` line, without the secrets that only its neighbours reveal.
    fn without_blocks(&self, lines: &[Line], shown: &[usize]) -> Vec<String> {
        let mut texts = Vec::with_capacity(shown.len());
        for near in shown.chunk_by(|a, b| b - a <= 2 * MASKING_CONTEXT) {
            let start = near[0].saturating_sub(MASKING_CONTEXT);
            let around = &lines[start..lines.len().min(near[near.len() - 1] + MASKING_CONTEXT)];
            let around: Vec<&str> = around.iter().map(|line| line.text).collect();
            texts.extend(self.pipeline.masker().blocks(&around, near.iter().map(|index| index - start)));
        }
        texts
    }
}
