//! Scans members in parallel. The thread that decodes an archive queues its chunks for the others, and scans
//! one itself whenever the queue is full, so no thread ever waits and memory stays bounded.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Read};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::open_file::OpenFile;
use crate::Error;
use crate::model::coverage::Problem;
use crate::model::limits::{Limit, Limits};
use crate::model::scan::Treatment;
use crate::model::secrets;
use crate::parse::content::{Content, Piece};
use crate::parse::encoding::SNIFF_LEN;
use crate::parse::paste::own_report::is_own_report;
use crate::pattern::prefilter::PatternSet;
use crate::pattern::secrets::remember;
use crate::resolve::members::selection;
use crate::resolve::members::skips::{Skip, Skips};
use crate::resolve::scanned::{Link, ScannedFile};
use crate::scan::event::Keep;
use crate::scan::job::Job;
use crate::scan::lines::walk;
use crate::scan::tables::sources::Sources;
use crate::timeline::spill::{Batch, Spill};
use crate::unpack::{self, Member, Visitor};
use crate::util::lock::lock;

/// Enough for the decoder to run ahead through a stretch that is slow to scan.
const MAX_QUEUED_BYTES: usize = 16 << 20;
/// Roughly what a queued piece takes beside its content.
const TASK_COST: usize = 1024;
const SAME_NAME: &str = "several different members have this name, and only the first was read; if archives were joined, give them apart";

pub struct Settings<'a> {
    pub sources: &'a Sources,
    /// The patterns by which to remember secrets, unless those are to be shown.
    pub secrets: Option<&'a PatternSet>,
    pub limits: Limits,
    pub keep: Keep,
    pub deadline: Option<Instant>,
    pub progress: Option<&'a (dyn Fn(u64) + Sync)>,
    pub chunk_len: usize,
}

pub struct Scanned {
    /// Sorted by path.
    pub files: Vec<ScannedFile>,
    /// By the spill's file number; empty for a second file of one path.
    pub paths: Vec<Arc<str>>,
    pub links: Vec<Link>,
    pub skips: Skips,
    pub problems: Vec<Problem>,
    pub secrets: BTreeSet<Box<str>>,
    pub spill: Spill,
}

struct Task {
    file: Arc<OpenFile>,
    index: usize,
    piece: Piece,
    size: usize,
}

#[derive(Default)]
struct Queue {
    tasks: VecDeque<Task>,
    bytes: usize,
}

#[derive(Default)]
struct Gathered {
    /// With the number by which the spill knows each.
    files: Vec<(u32, ScannedFile)>,
    links: Vec<Link>,
    skips: Skips,
    problems: Vec<Problem>,
    secrets: BTreeSet<Box<str>>,
    spill: Spill,
    spill_error: Option<io::Error>,
}

struct Shared<'a> {
    settings: &'a Settings<'a>,
    opened: AtomicU32,
    queue: Mutex<Queue>,
    gathered: Mutex<Gathered>,
}

struct Reader<'r, 'scope> {
    shared: &'scope Shared<'scope>,
    scope: &'r rayon::Scope<'scope>,
}

pub fn scan(settings: &Settings, feed: impl FnOnce(&dyn Visitor) + Send) -> Result<Scanned, Error> {
    let shared =
        Shared { settings, opened: AtomicU32::new(0), queue: Mutex::default(), gathered: Mutex::default() };
    rayon::scope(|scope| feed(&Reader { shared: &shared, scope }));
    let Gathered { mut files, mut links, skips, mut problems, secrets, spill, spill_error } =
        std::mem::take(&mut *lock(&shared.gathered));
    spill_error.map_or(Ok(()), Err).map_err(Error::writing_temporary)?;
    // A file that was named beside its bundle is read twice. The bundle knows it best, unless it would drop it.
    let doubt = |file: &ScannedFile| (file.treatment == Treatment::Paste, !file.member.explicit);
    files.sort_unstable_by(|(a_id, a), (b_id, b)| {
        (&a.member.path, doubt(a), a_id).cmp(&(&b.member.path, doubt(b), b_id))
    });
    let mut paths = vec![Arc::default(); if settings.keep == Keep::Nothing { 0 } else { files.len() }];
    files.dedup_by(|(_, later), (_, first)| {
        let look = |file: &ScannedFile| (file.member.modified, file.scan.lines, file.scan.series.len());
        let is_namesake = later.member.path == first.member.path;
        if is_namesake && later.member.explicit == first.member.explicit && look(later) != look(first) {
            problems.push(Problem::new(&first.member.path, SAME_NAME));
        }
        is_namesake
    });
    for (id, file) in files.iter().filter(|_| settings.keep != Keep::Nothing) {
        paths[*id as usize] = file.member.path.as_str().into();
    }
    links.sort_by(|a, b| a.member.path.cmp(&b.member.path));
    let files = files.into_iter().map(|(_, file)| file).collect();
    Ok(Scanned { files, paths, links, skips, problems, secrets, spill })
}

impl Shared<'_> {
    /// Scans the oldest chunk if the queue holds more than `keep_bytes`.
    fn work(&self, keep_bytes: usize) -> bool {
        let mut queue = lock(&self.queue);
        let Some(Task { file, index, piece, size }) =
            (queue.bytes > keep_bytes).then(|| queue.tasks.pop_front()).flatten()
        else {
            return false;
        };
        queue.bytes -= size;
        drop(queue);
        let (settings, sources) = (self.settings, self.settings.sources);
        let job = Job {
            sources,
            limits: &settings.limits,
            name: &selection::table_name(&file.member),
            treatment: file.treatment,
            keep: settings.keep,
        };
        let scanned = walk::scan(job, &piece, |text| self.remember_secrets(text));
        lock(&file.progress).add(index, scanned, &settings.limits, |events, origins| {
            let batch = Batch::new(file.id, &events, origins, &sources.tables);
            let gathered = &mut *lock(&self.gathered);
            gathered.spill_error = gathered
                .spill_error
                .take()
                .or_else(|| batch.and_then(|batch| gathered.spill.append(batch)).err());
        });
        self.release(file);
        true
    }

    fn remember_secrets(&self, text: &str) {
        let mut found = BTreeSet::new();
        self.settings.secrets.into_iter().for_each(|patterns| remember(patterns, text, &mut found));
        if !found.is_empty() {
            let known = &mut lock(&self.gathered).secrets;
            found.iter().for_each(|value| secrets::add(known, value));
        }
    }

    /// Whoever holds a file last finishes it, which frees what merging took.
    fn release(&self, file: Arc<OpenFile>) {
        if let Some(file) = Arc::into_inner(file) {
            let finished = (file.id, file.finish());
            lock(&self.gathered).files.push(finished);
        }
    }
}

impl Reader<'_, '_> {
    fn skip(&self, member: &Member, reason: Skip) {
        lock(&self.shared.gathered).skips.add(reason, &member.path);
    }

    fn enqueue_all(&self, file: &Arc<OpenFile>, mut content: Content) -> io::Result<()> {
        let limits = &self.shared.settings.limits;
        for (index, piece) in content.by_ref().enumerate() {
            limits.check(Limit::Lines, "the number of lines", piece.lines_before().into())?;
            self.enqueue(Task { file: file.clone(), index, size: piece.room() + TASK_COST, piece });
            if file.progress.try_lock().is_ok_and(|progress| progress.is_full) {
                return Ok(());
            }
        }
        let (problems, outcome) = content.finish();
        if !problems.is_empty() {
            lock(&file.progress).merger.add_problems(problems);
        }
        outcome
    }

    fn enqueue(&self, task: Task) {
        let (shared, has_helpers) = (self.shared, rayon::current_num_threads() > 1);
        {
            let mut queue = lock(&shared.queue);
            queue.bytes += task.size;
            queue.tasks.push_back(task);
        }
        if has_helpers {
            self.scope.spawn(move |_| _ = shared.work(0));
        }
        while shared.work(if has_helpers { MAX_QUEUED_BYTES } else { 0 }) {}
    }
}

impl Visitor for Reader<'_, '_> {
    fn wants(&self, member: &Member) -> bool {
        selection::select(member, self.shared.settings.sources)
            .map_err(|reason| self.skip(member, reason))
            .is_ok()
    }

    fn file(&self, member: &Member, content: &mut dyn Read) -> io::Result<()> {
        let settings = self.shared.settings;
        let content = unpack::peek(content, SNIFF_LEN);
        let head = content.head().to_vec();
        let selected = match Content::open(&head, content, &settings.limits, settings.chunk_len)? {
            None => Err(Skip::Binary),
            Some(_) if is_own_report(&head) => Err(Skip::OwnReport),
            Some(content) => {
                selection::select(member, settings.sources).map(|treatment| (content, treatment))
            }
        };
        let Ok((content, treatment)) = selected.map_err(|reason| self.skip(member, reason)) else {
            return Ok(());
        };
        let treatment = if content.is_journal() { Treatment::Log } else { treatment };
        let id = self.shared.opened.fetch_add(1, Ordering::Relaxed);
        let file = Arc::new(OpenFile { id, member: member.clone(), treatment, progress: Mutex::default() });
        let outcome = self.enqueue_all(&file, content);
        self.shared.release(file);
        outcome
    }

    fn link(&self, member: &Member, target: &str) {
        lock(&self.shared.gathered).links.push(Link { member: member.clone(), target: target.to_owned() });
    }

    fn special_file(&self, member: &Member) {
        self.skip(member, Skip::Special);
    }

    fn problem(&self, problem: Problem) {
        lock(&self.shared.gathered).problems.push(problem);
    }

    fn progress(&self, bytes: u64) {
        if let Some(progress) = self.shared.settings.progress {
            progress(bytes);
        }
    }

    fn cancelled(&self) -> bool {
        self.shared.settings.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
