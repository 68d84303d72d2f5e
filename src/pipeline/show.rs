//! Reads the lines of a citation straight from its nested archive.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Mutex;

use super::Pipeline;
use super::search::lines::{Lines, MASKING_CONTEXT, open};
use crate::Error;
use crate::model::coverage::Problem;
use crate::model::secrets::KnownSecrets;
use crate::parse::content::Content;
use crate::unpack::{self, Input, Member, Visitor};
use crate::util::lock::lock;

type Emit<'a> = &'a mut (dyn FnMut(u32, &str) -> io::Result<()> + Send);

#[derive(Default)]
struct Outcome {
    /// How many lines the member was seen to have.
    lines: Option<u32>,
    problem: Option<Problem>,
    write_error: Option<io::Error>,
}

struct Finder<'a> {
    wanted: &'a RangeInclusive<u32>,
    pipeline: &'a Pipeline<'a>,
    state: Mutex<(Emit<'a>, Outcome)>,
}

/// Gives `emit` the wanted lines of the member at `path`, masked, with their numbers. Returns any damage that was met.
pub fn read(
    path: &str,
    wanted: RangeInclusive<u32>,
    pipeline: &Pipeline,
    emit: Emit,
) -> Result<Option<Problem>, Error> {
    let input = Input::from_argument(Path::new(path));
    super::check_exists(std::slice::from_ref(&input))?;
    let finder = Finder { wanted: &wanted, pipeline, state: Mutex::new((emit, Outcome::default())) };
    unpack::visit(&input, &pipeline.limits, &finder);
    let outcome = std::mem::take(&mut lock(&finder.state).1);
    match outcome {
        Outcome { write_error: Some(error), .. } => Err(Error::writing("standard output")(error)),
        Outcome { lines: Some(lines), .. } if lines < *wanted.start() && *wanted.end() != u32::MAX => {
            Err(Error::Usage(format!("{path} has only {lines} lines")))
        }
        Outcome { lines: Some(_), problem, .. } => Ok(problem),
        Outcome { problem: Some(problem), .. } => Err(Error::Usage(problem.to_string())),
        _ => Err(Error::Usage(format!("there is no text file at {path}; `bundlescope ls` lists the files"))),
    }
}

impl Finder<'_> {
    /// The lines up to `done` are there only to tell which later ones are secrets.
    fn emit_wanted(
        &self,
        lines: &[(u32, String)],
        done: u32,
        secrets: &BTreeSet<Box<str>>,
        emit: Emit,
    ) -> io::Result<()> {
        let wanted = done.saturating_add(1).max(*self.wanted.start())..=*self.wanted.end();
        let start = lines.partition_point(|(number, _)| number < wanted.start());
        let end = lines.partition_point(|(number, _)| number <= wanted.end());
        if start >= end {
            return Ok(());
        }
        let around = &lines[start.saturating_sub(MASKING_CONTEXT)..lines.len().min(end + MASKING_CONTEXT)];
        let (texts, known) =
            (Vec::from_iter(around.iter().map(|(_, line)| line.as_str())), KnownSecrets::new(secrets));
        let masked =
            around.iter().map(|(number, _)| number).zip(self.pipeline.masker().knowing(&known).lines(&texts));
        masked
            .filter(|(number, _)| wanted.contains(number))
            .try_for_each(|(number, line)| emit(*number, &line))
    }

    fn show(&self, path: &str, mut content: Content) {
        let (emit, outcome) = &mut *lock(&self.state);
        let (mut reached, mut lines, mut secrets) = (0, Vec::new(), BTreeSet::new());
        while let Some(piece) = content.next().filter(|_| outcome.write_error.is_none()) {
            lines.drain(..lines.len().saturating_sub(MASKING_CONTEXT));
            let own = Lines::of(&piece);
            lines.extend(own.all().iter().map(|line| (line.number, line.readable())));
            own.remember_secrets(&self.pipeline.rules.secrets, &mut secrets);
            outcome.write_error = self.emit_wanted(&lines, reached, &secrets, emit).err();
            reached = lines.last().map_or(reached, |(number, _)| *number);
            if reached >= *self.wanted.end() {
                break;
            }
        }
        outcome.lines = Some(reached);
        let failure = content.finish().1.err().filter(|_| reached < *self.wanted.end());
        outcome.problem =
            failure.map(|error| Problem::new(path, format!("damaged after line {reached}: {error}")));
    }
}

impl Visitor for Finder<'_> {
    fn wants(&self, member: &Member) -> bool {
        member.explicit
    }

    fn file(&self, member: &Member, content: &mut dyn Read) -> io::Result<()> {
        if let Some(content) = open(content, &self.pipeline.limits)? {
            self.show(&member.path, content);
        }
        Ok(())
    }

    fn problem(&self, problem: Problem) {
        lock(&self.state).1.problem.get_or_insert(problem);
    }
}
