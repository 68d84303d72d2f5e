//! Joins the pieces into which a container runtime cuts a long line.

use crate::model::time::Stamp;
use crate::parse::log::{self, Header, Layer};
use crate::scan::series::quoting::LinePosition;

/// A line, with the place and time of its first piece.
pub struct Joined {
    pub spot: LinePosition,
    stamp: Stamp,
    time_text: String,
    text: String,
}

impl Joined {
    /// The header that the line would have had in one piece.
    pub fn header(&self) -> Header<'_> {
        Header {
            layer: Layer::Runtime,
            stamp: self.stamp,
            time_text: &self.time_text,
            precise: true,
            rest: &self.text,
            ..Header::default()
        }
    }
}

/// The unfinished line of each output stream.
#[derive(Default)]
pub struct Pieces([Option<Joined>; 2]);

impl Pieces {
    pub fn is_piece(&self, header: &Header) -> bool {
        header.layer == Layer::Runtime && (header.partial || self.0[header.stream as usize].is_some())
    }

    /// Gives the line once its last piece has come. Pieces past `max_len` are dropped.
    pub fn add(
        &mut self,
        spot: LinePosition,
        header: &Header,
        max_len: usize,
        scratch: &mut String,
    ) -> Option<Joined> {
        let unfinished = &mut self.0[header.stream as usize];
        let line = unfinished.get_or_insert_with(|| Joined {
            spot,
            stamp: header.stamp,
            time_text: header.time_text.to_owned(),
            text: String::new(),
        });
        if line.text.len() < max_len {
            line.text.push_str(log::read_within(header, scratch).body);
        }
        unfinished.take_if(|_| !header.partial)
    }

    pub fn into_unfinished(self) -> impl Iterator<Item = Joined> {
        self.0.into_iter().flatten()
    }
}
