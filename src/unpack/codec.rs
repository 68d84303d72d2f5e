//! Recognising packed content by its first bytes, and decoding it.

use std::io::{self, BufReader, Read};

use liblzma::stream::{CONCATENATED, Stream};

use crate::model::limits::{Limit, Limits, refusal};

const READ_BUFFER: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Compressed(Codec),
    Tar,
    Zip,
    Encrypted,
    Unsupported(&'static str),
    Plain,
}

/// How many bytes `Packing::of` needs.
pub const MAGIC_LEN: usize = 512;

impl Packing {
    pub fn of(head: &[u8]) -> Self {
        match head {
            _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar ")) => Self::Tar,
            [0x1f, 0x8b, ..] => Self::Compressed(Codec::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Compressed(Codec::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Self::Compressed(Codec::Zstd)
            }
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => Self::Compressed(Codec::Bzip2),
            [b'P', b'K', 3, 4, ..] => Self::Zip,
            // OpenPGP session-key packets, for a passphrase or a public key.
            [0x8c | 0xc3, _, 4..=6, ..] | [0x84 | 0xc1, _, 3 | 6, ..] | [0x85 | 0xc1, _, _, 3 | 6, ..] => {
                Self::Encrypted
            }
            _ if head.starts_with(b"-----BEGIN PGP MESSAGE-----") => Self::Encrypted,
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Unsupported("7-Zip"),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => Self::Unsupported("RAR"),
            _ => Self::Plain,
        }
    }
}

impl Codec {
    /// Reads every stream of a concatenation.
    pub fn decoder<'a>(self, packed: impl Read + 'a, limits: &Limits) -> io::Result<Box<dyn Read + 'a>> {
        let packed = BufReader::with_capacity(READ_BUFFER, packed);
        let memory = limits.max_decoder_memory;
        Ok(match self {
            Self::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
            Self::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
            Self::Xz => {
                let stream = Stream::new_stream_decoder(memory, CONCATENATED)?;
                Box::new(NamesLimit(liblzma::bufread::XzDecoder::new_stream(packed, stream), *limits))
            }
            Self::Zstd => {
                let mut decoder = zstd::Decoder::with_buffer(packed)?;
                decoder.window_log_max(memory.max(1).ilog2().clamp(10, 30))?;
                Box::new(NamesLimit(decoder, *limits))
            }
        })
    }
}

/// Rewords a decoder's refusal of a large window so that it names the flag.
struct NamesLimit<R>(R, Limits);

impl<R: Read> Read for NamesLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            // The zstd crate gives its errors only as text.
            let text = error.to_string();
            if ["memory limit", "too much memory", "allocate memory"].iter().any(|words| text.contains(words))
            {
                refusal(self.1.exceeded(Limit::DecoderMemory, "the memory needed to decode it"))
            } else {
                error
            }
        })
    }
}
