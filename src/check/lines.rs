//! Cuts a stream of text into numbered lines.

/// The most bytes kept of one line. The longest row, spelled as an array of wide symbols, needs 1.2 MB.
const MAX_LINE: usize = 2 << 20;

/// A line that is not blank, without its ending or trailing spaces.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Lines end at LF, CRLF or a lone CR. CR CR LF, which Windows makes of a program's own CRLF, is one ending.
#[derive(Default)]
pub struct Lines {
    ended: usize,
    /// The CRs just passed, which count as endings only if no LF follows them.
    returns: usize,
    partial: String,
    /// Whether the line has reached [`MAX_LINE`], and whether it went on and so was passed on as it stood.
    full: bool,
    cut: bool,
}

impl Lines {
    pub fn feed(&mut self, mut chunk: &str, take: &mut dyn FnMut(Line)) {
        while let Some(end) = chunk.bytes().position(|byte| matches!(byte, b'\n' | b'\r')) {
            self.keep(&chunk[..end], take);
            if !self.partial.is_empty() {
                self.pass_on(take);
            }
            (self.full, self.cut) = (false, false);
            if chunk.as_bytes()[end] == b'\r' {
                self.returns += 1;
            } else {
                (self.ended, self.returns) = (self.ended + 1, 0);
            }
            chunk = &chunk[end + 1..];
        }
        self.keep(chunk, take);
    }

    fn keep(&mut self, text: &str, take: &mut dyn FnMut(Line)) {
        if text.is_empty() || self.cut {
            return;
        }
        self.ended += std::mem::take(&mut self.returns);
        let mut fits = if self.full { 0 } else { text.len().min(MAX_LINE - self.partial.len()) };
        while !text.is_char_boundary(fits) {
            fits -= 1;
        }
        self.partial.push_str(&text[..fits]);
        self.full |= fits < text.len();
        if !text[fits..].chars().all(is_blank) {
            self.cut = true;
            self.partial.push('…');
            self.pass_on(take);
        }
    }

    fn pass_on(&mut self, take: &mut dyn FnMut(Line)) {
        let text = trim(&self.partial);
        if !text.is_empty() {
            take(Line { number: self.ended + 1, text });
        }
        self.partial.clear();
    }
}

/// A line without what is never a fault: a byte-order mark, and trailing spaces.
pub fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches(is_blank)
}

/// White space, with the zero-width marks that web pages add and the end-of-file mark of DOS.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}
