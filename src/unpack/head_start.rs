//! Starts to decode a file before anyone is ready for its members. Decoding is the longest path through a run.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::archive::Unpacker;
use super::codec::Streams;
use super::meter::Metered;
use super::packing::{MAGIC_LEN, Packing};
use super::{Member, Visitor, peek};
use crate::model::limits::Limits;

const MAX_DECODED: usize = 8 << 20;
const STEP: u64 = 128 << 10;

pub struct HeadStart {
    member: Member,
    decoded: Vec<u8>,
    rest: Streams<File>,
    /// It shares its position with the file that `rest` reads.
    twin: File,
}

impl HeadStart {
    /// Decodes the start of `path` while `work` runs. Gives none for anything but a compressed file whose start is
    /// sound, and leaves it to `visit` to say what is wrong.
    pub fn during<T: Send>(
        path: &Path,
        limits: &Limits,
        work: impl FnOnce() -> T + Send,
    ) -> (T, Option<Self>) {
        let is_done = AtomicBool::new(false);
        let work = || {
            let outcome = work();
            is_done.store(true, Ordering::Relaxed);
            outcome
        };
        rayon::join(work, || Self::decode(path, limits, || is_done.load(Ordering::Relaxed)))
    }

    fn decode(path: &Path, limits: &Limits, mut is_done: impl FnMut() -> bool) -> Option<Self> {
        // A pipe cannot be read a second time.
        (path.is_file() && limits.max_depth > 0).then_some(())?;
        let mut file = File::open(path).ok()?;
        let Packing::Compressed(codec) = Packing::of(peek(&mut file, MAGIC_LEN).head()) else { return None };
        file.rewind().ok()?;
        let (twin, mut rest) = (file.try_clone().ok()?, Streams::new(codec, file, limits).ok()?);
        let mut decoded = Vec::with_capacity(MAX_DECODED);
        while decoded.len() < MAX_DECODED && !is_done() {
            if rest.by_ref().take(STEP).read_to_end(&mut decoded).ok()? == 0 {
                break;
            }
        }
        Some(Self { member: Member::explicit(&path.to_string_lossy()), decoded, rest, twin })
    }

    /// Does what `visit` does for its path.
    pub fn visit(self, limits: &Limits, visitor: &dyn Visitor) {
        let Self { member, decoded, rest, mut twin } = self;
        let mut reported = 0;
        let observe = |_| -> io::Result<()> {
            let position = twin.stream_position()?;
            visitor.progress(position.saturating_sub(std::mem::replace(&mut reported, position)));
            Ok(())
        };
        if visitor.wants(&member) {
            let (unpacker, inner) = (Unpacker::new(limits, visitor), Cursor::new(decoded).chain(rest));
            unpacker.report(&member, unpacker.decoded(&member, Metered { inner, observe }, 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::sync::Mutex;

    use super::*;
    use crate::model::coverage::Problem;

    /// The content, the problems and the progress.
    #[derive(Default)]
    struct Seen(Mutex<(Vec<u8>, Vec<Problem>, u64)>);

    impl Visitor for Seen {
        fn wants(&self, _: &Member) -> bool {
            true
        }

        fn file(&self, _: &Member, content: &mut dyn Read) -> io::Result<()> {
            let mut bytes = Vec::new();
            let outcome = content.read_to_end(&mut bytes);
            self.0.lock().unwrap().0 = bytes;
            outcome.map(drop)
        }

        fn problem(&self, problem: Problem) {
            self.0.lock().unwrap().1.push(problem);
        }

        fn progress(&self, bytes: u64) {
            self.0.lock().unwrap().2 += bytes;
        }
    }

    #[test]
    fn a_head_start_of_any_length_changes_nothing() {
        let text: String = (0..40_000).map(|number| format!("line {number}\n")).collect();
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        let (packed, limits) = (encoder.finish().unwrap(), Limits::default());
        let file = tempfile::NamedTempFile::new().unwrap();
        for (bytes, expected_starts) in
            [(&packed[..], 6), (&packed[..packed.len() - 100], 4), (text.as_bytes(), 0)]
        {
            std::fs::write(&file, bytes).unwrap();
            let (plainly, mut starts) = (Seen::default(), 0);
            crate::unpack::visit(&file.path().into(), &limits, &plainly);
            for steps in 0..6 {
                let (mut left, seen) = (0..steps, Seen::default());
                if let Some(start) = HeadStart::decode(file.path(), &limits, || left.next().is_none()) {
                    start.visit(&limits, &seen);
                    assert!(*seen.0.lock().unwrap() == *plainly.0.lock().unwrap(), "after {steps} steps");
                    starts += 1;
                }
            }
            assert_eq!(starts, expected_starts);
        }
    }
}
