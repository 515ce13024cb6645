//! The teaching programs. Each is a file that runs as it stands, with [regions](marks) that the options replace.

mod marks;

use crate::Lang;
use crate::figure::Problem;
use crate::knight::{self, Board, Knight};
use crate::stones::Method;
use marks::Regions;
use serde::{Deserialize, Serialize};

/// Python stops at this many nested calls unless told otherwise.
const PYTHON_DEPTH: usize = 1000;
/// Room for the calls that a program makes beside its recursion.
const SPARE_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Language {
    #[serde(rename = "C++")]
    Cpp,
    Java,
    Python,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Program {
    pub language: Language,
    /// Every language that this program is written in.
    pub languages: Vec<Language>,
    pub lines: Vec<ProgramLine>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgramLine {
    pub code: String,
    /// The comment that follows the code, or nothing.
    pub comment: String,
    /// What a caption calls this line.
    pub tag: Option<&'static str>,
}

type Sources = &'static [(Language, &'static str)];

const TEXTBOOK: Sources = &[
    (Language::Cpp, include_str!("textbook/main.cpp")),
    (Language::Java, include_str!("textbook/Main.java")),
    (Language::Python, include_str!("textbook/main.py")),
];
const PATTERN: Sources = &[(Language::Python, include_str!("pattern/main.py"))];
const SHORTEST: Sources = &[(Language::Python, include_str!("shortest/main.py"))];
const TAIT: Sources = &[(Language::Python, include_str!("tait/main.py"))];
const SEARCH: Sources = &[
    (Language::Cpp, include_str!("search/main.cpp")),
    (Language::Java, include_str!("search/Main.java")),
    (Language::Python, include_str!("search/main.py")),
];
const COUNT: Sources = &[
    (Language::Cpp, include_str!("count/main.cpp")),
    (Language::Java, include_str!("count/Main.java")),
    (Language::Python, include_str!("count/main.py")),
];
/// For a table of ways that may overflow 64 bits.
const COUNT_BIG: Sources = &[
    (Language::Cpp, include_str!("count-big/main.cpp")),
    (Language::Java, include_str!("count-big/Main.java")),
    (Language::Python, include_str!("count/main.py")),
];

/// The program of a puzzle's view: in the `preferred` language, or else in the first that it is written in.
pub fn program(problem: &Problem, preferred: Language, lang: Lang) -> Program {
    let sources = sources(problem);
    let (language, source) =
        *sources.iter().find(|(language, _)| *language == preferred).unwrap_or(&sources[0]);
    let regions = match problem {
        Problem::Stones(stones, _) => row_regions(stones.solution.n()),
        Problem::Knight(knight) => board_regions(knight.board(), language),
    };
    let opening = if language == Language::Python { "#" } else { "//" };
    let lines = marks::fill(source, opening, &regions).into_iter().map(|line| {
        let remark = line.tag.and_then(|tag| remark(tag, lang));
        let comment = remark.map(|remark| format!("  {opening} {remark}")).unwrap_or_default();
        ProgramLine { code: line.code, comment, tag: line.tag }
    });
    Program {
        language,
        languages: sources.iter().map(|(language, _)| *language).collect(),
        lines: lines.collect(),
    }
}

fn sources(problem: &Problem) -> Sources {
    match problem {
        Problem::Stones(stones, _) => match stones.solution.method() {
            Method::Textbook => TEXTBOOK,
            Method::Pattern => PATTERN,
            Method::Shortest => SHORTEST,
            Method::Tait => TAIT,
        },
        // The table's entries add up to the search's calls.
        Problem::Knight(Knight { view: knight::View::Count, solver, .. }) => {
            if i64::try_from(solver.calls()).is_ok() { COUNT } else { COUNT_BIG }
        }
        Problem::Knight(_) => SEARCH,
    }
}

fn remark(tag: &str, lang: Lang) -> Option<&'static str> {
    Some(match tag {
        "solve-base" | "tait-base" => lang.pick("递归边界", "base case"),
        "found" => lang.pick("到达终点", "the target"),
        "back" => lang.pick("回溯", "backtrack"),
        "sum" => lang.pick("递推", "add it on"),
        _ => return None,
    })
}

/// The regions of a program that recurses at most `depth` deep.
fn recursion_regions(depth: usize) -> Regions {
    let needed = depth + SPARE_DEPTH;
    Regions {
        texts: vec![("depth", needed.to_string())],
        wanted: Vec::from_iter((needed > PYTHON_DEPTH).then_some("deep")),
    }
}

fn row_regions(n: usize) -> Regions {
    let mut regions = recursion_regions(n);
    regions.texts.push(("n", n.to_string()));
    regions
}

fn board_regions(board: &Board, language: Language) -> Regions {
    let deltas = board.order().map(knight::Jump::delta);
    let (open, close) = if language == Language::Python { ('(', ')') } else { ('{', '}') };
    let blocked: Vec<String> =
        board.blocked().map(|point| format!("{open}{}, {}{close}", point.row, point.col)).collect();
    let mut regions = recursion_regions(board.cols() as usize);
    regions.texts.extend([
        ("rows", board.rows().to_string()),
        ("cols", board.cols().to_string()),
        ("from-row", board.from().row.to_string()),
        ("from-col", board.from().col.to_string()),
        ("to-row", board.to().row.to_string()),
        ("to-col", board.to().col.to_string()),
        ("jump-rows", deltas.map(|(rows, _)| rows.to_string()).join(", ")),
        ("jump-cols", deltas.map(|(_, cols)| cols.to_string()).join(", ")),
        ("blocked", blocked.join(", ")),
    ]);
    if !blocked.is_empty() {
        regions.wanted.push("blocked");
        regions.wanted.extend(board.hobble().then_some("hobble"));
    }
    regions
}
