//! Reads what clang says.

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub is_error: bool,
    /// Its place in the program: its own, or for one inside a header, that of the code which led there.
    pub line: Option<u32>,
    pub column: u32,
    pub text: String,
}

impl Diagnostic {
    /// The first thing that it quotes.
    pub fn quoted(&self) -> &str {
        self.text.split('\'').nth(1).unwrap_or_default()
    }

    /// The type that a format of `printf` or `scanf` stands for, and the other one that it was given.
    pub fn format_mismatch(&self) -> Option<(&str, &str)> {
        let (wanted, given) = self.text.strip_prefix("format specifies type ")?.split_once(" has type ")?;
        Some((wanted.rsplit('\'').nth(1)?, given.rsplit('\'').nth(1)?))
    }

    /// Whether a format takes a `long` for a `long long` or the reverse, which is harmless where both have 64 bits.
    pub fn confuses_longs(&self) -> bool {
        matches!(self.longs(), Some([1, 2] | [2, 1]))
    }

    /// Whether a format takes a narrower type for a `long long` or the reverse, which is wrong on every judge.
    pub fn confuses_widths(&self) -> bool {
        matches!(self.longs(), Some([0, 2] | [2, 0]))
    }

    /// How often `long` stands in the type that a format wants, and in the one that it is given.
    fn longs(&self) -> Option<[usize; 2]> {
        self.format_mismatch().map(|(wanted, given)| [wanted, given].map(|kind| kind.matches("long").count()))
    }
}

pub fn read(said: &str, file: &str) -> Vec<Diagnostic> {
    let mut all: Vec<Diagnostic> = Vec::new();
    for line in said.lines().filter(|line| !line.starts_with(' ')) {
        let kinds = ["error: ", "warning: ", "note: "].map(|kind| line.find(kind).map(|at| (at, kind)));
        let Some((at, kind)) = kinds.into_iter().flatten().min() else { continue };
        let mut numbers =
            line[..at].strip_prefix(file).unwrap_or_default().split(':').filter_map(|part| part.parse().ok());
        let (own_line, column) = (numbers.next(), numbers.next().unwrap_or(0));
        if kind != "note: " {
            let text = line[at + kind.len()..].into();
            all.push(Diagnostic { is_error: kind == "error: ", line: own_line, column, text });
        } else if let Some(last) = all.last_mut() {
            last.line = last.line.or(own_line);
        }
    }
    all
}
