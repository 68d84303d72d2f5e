//! Steps through the start of a line. Log headers are read this way because a regex per line is too slow.

#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn eat(&mut self, prefix: &str) -> Option<()> {
        self.0 = self.0.strip_prefix(prefix)?;
        Some(())
    }

    #[inline(always)]
    pub fn eat_any(&mut self, choices: &[u8]) -> Option<u8> {
        // `contains` would call memchr, which is slower on two or three bytes.
        let byte = *self.0.as_bytes().first().filter(|byte| choices.iter().any(|choice| choice == *byte))?;
        self.0 = self.0.get(1..)?;
        Some(byte)
    }

    /// `accept` must treat all non-ASCII bytes alike.
    #[inline(always)]
    pub fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'a str {
        let len = self.0.bytes().position(|byte| !accept(byte)).unwrap_or(self.0.len());
        let (taken, rest) = self.0.split_at_checked(len).unwrap_or(("", self.0));
        self.0 = rest;
        taken
    }

    /// One or more blanks.
    pub fn blanks(&mut self) -> Option<()> {
        (!self.take_while(|byte| byte == b' ' || byte == b'\t').is_empty()).then_some(())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        Some(self.take_while(|byte| byte != b' ' && byte != b'\t')).filter(|word| !word.is_empty())
    }

    /// A number of `min` to `max` digits.
    #[inline(always)]
    pub fn number(&mut self, min: usize, max: usize) -> Option<i64> {
        let (mut len, mut value) = (0, 0);
        while let Some(digit) = self.0.as_bytes().get(len).filter(|byte| len < max && byte.is_ascii_digit()) {
            (len, value) = (len + 1, value * 10 + i64::from(digit - b'0'));
        }
        self.0 = self.0.get(len..).filter(|_| len >= min)?;
        Some(value)
    }

    /// The next `N` bytes. It moves only if they end at a character.
    #[inline(always)]
    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.0.split_at_checked(N)?;
        self.0 = rest;
        taken.as_bytes().try_into().ok()
    }

    /// Runs `read`, and moves only if it succeeds.
    #[inline(always)]
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        let value = read(&mut trial)?;
        *self = trial;
        Some(value)
    }

    /// What was consumed since the cursor stood at `start`.
    #[inline(always)]
    pub fn since(self, start: &'a str) -> &'a str {
        &start[..start.len() - self.0.len()]
    }
}

/// A class of bytes as a table, for tests that run on most bytes of a log.
pub const fn alphanumeric_or(mut others: &[u8]) -> [bool; 256] {
    let (mut table, mut index) = ([false; 256], 0);
    while index < table.len() {
        table[index] = (index as u8).is_ascii_alphanumeric();
        index += 1;
    }
    while let [other, rest @ ..] = others {
        table[*other as usize] = true;
        others = rest;
    }
    table
}

/// Where `part`, a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> Option<usize> {
    (part.as_ptr() as usize)
        .checked_sub(whole.as_ptr() as usize)
        .filter(|offset| offset + part.len() <= whole.len())
}
