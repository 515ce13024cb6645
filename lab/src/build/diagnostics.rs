//! Reads what clang says.

use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Whether g++ would refuse the program for it.
    pub is_error: bool,
    /// Its place in the program: its own, or for one inside a header, that of the code which led there.
    pub line: Option<u32>,
    pub column: u32,
    pub is_in_library: bool,
    pub text: String,
    pub notes: Vec<String>,
}

impl Diagnostic {
    pub fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    /// The first note that has these words.
    pub fn note(&self, words: &str) -> Option<&str> {
        self.notes.iter().map(String::as_str).find(|note| note.contains(words))
    }

    /// Whether it is about a name that nothing has declared, which it then quotes.
    pub fn is_of_unknown_name(&self) -> bool {
        ["undeclared identifier", "unknown type name", "no template named", "in namespace 'std'"]
            .iter()
            .any(|words| self.says(words))
    }

    /// The first thing that it quotes.
    pub fn quoted(&self) -> &str {
        self.text.split('\'').nth(1).unwrap_or_default()
    }

    /// The type that a format of `printf` or `scanf` stands for, and the other one that it was given.
    pub fn format_mismatch(&self) -> Option<(&str, &str)> {
        let (wanted, given) = self.text.strip_prefix("format specifies type ")?.split_once(" has type ")?;
        Some((wanted.rsplit('\'').nth(1)?, given.rsplit('\'').nth(1)?))
    }

    /// Whether a format takes a whole number of 32 bits for one of 64, or the reverse.
    pub fn confuses_widths(&self) -> bool {
        let is_whole =
            |kind: &str| ["int", "long", "short", "char", "bool"].iter().any(|word| kind.contains(word));
        self.format_mismatch().is_some_and(|(wanted, given)| {
            [wanted, given].iter().all(|kind| is_whole(kind) && !kind.contains("double"))
                && wanted.ends_with('*') == given.ends_with('*')
                && wanted.contains("long long") != given.contains("long long")
        })
    }

    /// g++ refuses a constant that does not fit between braces, and only warns of a variable.
    fn narrows_constant(&self, source: &Source) -> bool {
        let is_number = || {
            let code = source.code_from(self.line.unwrap_or(0), self.column);
            let item = code.split([',', '}']).next().unwrap_or_default();
            item.chars().all(|c| c.is_ascii_digit() || ".eE+-* ".contains(c)) && !item.starts_with(['e', 'E'])
        };
        self.says("cannot be narrowed")
            && (self.text.starts_with("constant expression")
                || (self.text.starts_with("type ") && is_number()))
    }
}

/// Whether a line of clang's is about a place in a header.
pub fn is_librarys(said: &str) -> bool {
    said.starts_with('/') || said.starts_with("kit/")
}

pub fn read(said: &str, file: &str, source: &Source) -> Vec<Diagnostic> {
    let mut all: Vec<Diagnostic> = Vec::new();
    for line in said.lines().filter(|line| !line.starts_with(' ')) {
        let kinds = ["error: ", "warning: ", "note: "].map(|kind| line.find(kind).map(|at| (at, kind)));
        let Some((at, kind)) = kinds.into_iter().flatten().min() else { continue };
        let mut numbers =
            line[..at].strip_prefix(file).unwrap_or_default().split(':').filter_map(|part| part.parse().ok());
        let (own_line, column) = (numbers.next(), numbers.next().unwrap_or(0));
        if kind != "note: " {
            let mut diagnostic = Diagnostic {
                is_error: kind == "error: ",
                line: own_line,
                column,
                is_in_library: is_librarys(line),
                text: line[at + kind.len()..].into(),
                notes: Vec::new(),
            };
            diagnostic.is_error |= diagnostic.narrows_constant(source);
            all.push(diagnostic);
        } else if let Some(last) = all.last_mut() {
            last.line = last.line.or(own_line);
            last.notes.push(line.into());
        }
    }
    all
}
