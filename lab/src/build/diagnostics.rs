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
