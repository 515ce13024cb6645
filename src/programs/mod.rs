//! The teaching programs. Each is a file that runs as it stands, with [regions](marks) that the options replace.

mod marks;
mod regions;

use crate::Lang;
use crate::figure::{Figure, Problem};
use crate::knight::{self, Knight};
use crate::stones::Method;
use serde::{Deserialize, Serialize};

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
    /// What to type for the figure's answer, where it reads anything.
    pub input: Option<String>,
    /// Whether it prints the plain format where the options ask for a spelling of their own.
    pub plain: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgramLine {
    pub code: String,
    /// The comment that follows the code, or nothing.
    pub comment: String,
    /// What a caption calls this line.
    pub tag: Option<&'static str>,
    /// Which of the parts that a lesson is about it is in, such as the recursive function.
    pub core: Option<usize>,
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
pub fn program(figure: &Figure, preferred: Language) -> Program {
    let (problem, options, lang) = (figure.problem(), figure.options(), figure.options().lang());
    let sources = sources(problem);
    let (language, source) =
        *sources.iter().find(|(language, _)| *language == preferred).unwrap_or(&sources[0]);
    let regions = match problem {
        Problem::Stones(stones, _) => regions::of_row(stones.solution.n(), stones.spelling.format),
        Problem::Knight(puzzle) => {
            let format = options.choice_or_first("format", &knight::Format::NAMED);
            regions::of_board(
                puzzle.board(),
                format.unwrap_or(knight::Format::Arrows),
                language == Language::Python,
            )
        }
    };
    let input = match problem {
        Problem::Stones(stones, _) => Some(stones.solution.n().to_string()),
        Problem::Knight(puzzle) => {
            let knight::Point { row, col } = regions::far_corner(puzzle.board());
            (puzzle.view == knight::View::Count).then(|| format!("{row} {col}"))
        }
    };
    let opening = if language == Language::Python { "#" } else { "//" };
    let lines = marks::fill(source, opening, &regions).into_iter().map(|line| {
        let remark = line.tag.and_then(|tag| remark(tag, lang));
        let comment = remark.map(|remark| format!("  {opening} {remark}")).unwrap_or_default();
        ProgramLine { code: line.code, comment, tag: line.tag, core: line.core }
    });
    Program {
        language,
        languages: sources.iter().map(|(language, _)| *language).collect(),
        lines: lines.collect(),
        input,
        plain: ["line", "symbols", "point", "arrow", "limit"].iter().any(|name| options.get(name).is_some()),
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
        "row" => lang.pick("从 1 开始用", "counted from 1"),
        "sizes" => lang.pick("总长度，空位的位置", "length, and the gap's place"),
        "new-gap" => lang.pick("空位换到了这里", "the gap is here now"),
        "base" => lang.pick("递归边界", "base case"),
        "solve-call" | "tait-call" => lang.pick("子问题", "subproblem"),
        "bounds" | "input" => lang.pick("最大的行号、列号", "top row, last column"),
        "route" => lang.pick("路线", "the route"),
        "note" => lang.pick("记下这个点", "note the point"),
        "found" => lang.pick("到达终点", "the target"),
        "back" => lang.pick("回溯", "backtrack"),
        "start" => lang.pick("边界条件", "base case"),
        "source" => lang.pick("上一步", "one back"),
        _ => return None,
    })
}
