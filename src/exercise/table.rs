//! The judges' problems. Their own data are not known, so the inputs to test are qipan's.

use super::{Answer, Exercise, Input, Phrase};
use crate::schema::{KNIGHT_PROBLEMS, N, STONES_PROBLEMS};

const ANY_N: usize = N.bounds().most;

const N_INPUT: Phrase = Phrase::prose("一个整数 n", "one whole number, n");

pub const ALL: [Exercise; 6] = [
    Exercise {
        name: STONES_PROBLEMS[0].name,
        title: Phrase { zh: "洛谷 P1259 黑白棋子的移动", en: "Luogu P1259: black and white stones" },
        input: Input::N { most: 100 },
        answer: Answer::Stones { format: "rows" },
        input_words: N_INPUT,
        output_words: Phrase::prose(
            "初始状态和每一步之后的状态，各占一行，如 oooo****--",
            "the start, and the row after each move, a line each, as in oooo****--",
        ),
        limits: Phrase { zh: "4 ≤ n ≤ 100", en: "4 ≤ n ≤ 100" },
        sample: "7",
        telling: &["4", "5", "50", "100"],
        tests: || sizes(100),
    },
    Exercise {
        name: STONES_PROBLEMS[1].name,
        title: Phrase {
            zh: "一本通 1327 黑白棋子的移动", en: "Yibentong 1327: black and white stones"
        },
        input: Input::N { most: ANY_N },
        answer: Answer::Stones { format: "step" },
        input_words: N_INPUT,
        output_words: Phrase::prose(
            "每个状态一行，前面是步数，步数占两格，如 step 0:oooo****--，第 10 步起写成 step10:",
            "each row after its step, padded to two places: step 0:oooo****--, and later step10:",
        ),
        limits: Phrase {
            zh: "n ≥ 4，题目没有给出上限；常见的数组够用到 n = 49",
            en: "n ≥ 4; no limit is stated, and the usual array holds n = 49",
        },
        sample: "7",
        telling: &["4", "5", "49"],
        tests: || sizes(49),
    },
    Exercise {
        name: STONES_PROBLEMS[2].name,
        title: Phrase {
            zh: "黑白棋子的移动（只输出每一步的移法）",
            en: "Black and white stones: the moves alone",
        },
        input: Input::N { most: ANY_N },
        answer: Answer::Stones { format: "moves" },
        input_words: N_INPUT,
        output_words: Phrase::prose(
            "每一步一行，写出两个棋子从哪两格移到哪两格，如 4,5-->9,10",
            "each move on a line, as the cells left and the cells landed on: 4,5-->9,10",
        ),
        limits: Phrase { zh: "n ≥ 4；这里测到 n = 20", en: "n ≥ 4; qipan tests up to n = 20" },
        sample: "4",
        telling: &["4", "5", "6", "20"],
        tests: || sizes(20),
    },
    Exercise {
        name: KNIGHT_PROBLEMS[0].name,
        title: Phrase {
            zh: "一本通 例5.5 马的遍历", en: "Yibentong example 5.5: the knight's routes"
        },
        input: Input::None,
        answer: Answer::Routes,
        input_words: Phrase::prose("没有输入", "none"),
        output_words: Phrase::prose(
            "从 (0,0) 到 (4,8) 的全部路线，每条一行，写法不限",
            "every route from (0,0) to (4,8), a line each, in any spelling",
        ),
        limits: Phrase { zh: "棋盘是 5 行 9 列", en: "a board of 5 rows and 9 columns" },
        sample: "",
        telling: &[],
        tests: || vec![String::new()],
    },
    Exercise {
        name: KNIGHT_PROBLEMS[1].name,
        title: Phrase { zh: "洛谷 P1644 跳马问题", en: "Luogu P1644: counting the knight's routes" },
        input: Input::Corner { most: 18 },
        answer: Answer::Count,
        input_words: Phrase::prose(
            "两个整数 n m：最上面一行和最右边一列的编号，都从 0 数起",
            "two whole numbers, n m: the top row and the last column, from 0",
        ),
        output_words: Phrase::prose(
            "从 (0,0) 到 (n,m) 的路线条数",
            "the number of routes from (0,0) to (n,m)",
        ),
        limits: Phrase { zh: "1 ≤ n, m ≤ 18", en: "1 ≤ n, m ≤ 18" },
        sample: "4 8",
        telling: &["1 1", "2 1", "8 4", "18 18"],
        tests: corners,
    },
    Exercise {
        name: KNIGHT_PROBLEMS[2].name,
        title: Phrase {
            zh: "CodeVS 1219 骑士游历",
            en: "CodeVS 1219: the knight's routes between two points",
        },
        input: Input::Journey { most: 50 },
        answer: Answer::Count,
        input_words: Phrase::prose(
            "先是 n m（n 列、m 行），再是起点和终点 x1 y1 x2 y2；x 向右，都从 1 数起",
            "n m, the columns and rows; then x1 y1 x2 y2, the start and the target, with x rightward, from 1",
        ),
        output_words: Phrase::prose(
            "从起点到终点的路线条数",
            "the number of routes from the start to the target",
        ),
        limits: Phrase {
            zh: "n, m ≤ 50；答案可能超出 int 的范围",
            en: "n, m ≤ 50; the count may be too large for an int",
        },
        sample: "30 30\n1 15 3 15",
        telling: &["9 5 1 1 9 5", "4 4 1 1 2 2", "50 50 10 25 50 25"],
        tests: journeys,
    },
];

fn sizes(most: usize) -> Vec<String> {
    (N.bounds().least..=most).map(|n| n.to_string()).collect()
}

/// Every board up to 10 × 10, by area, and then some larger.
fn corners() -> Vec<String> {
    let boards = || (1..=10).flat_map(|n| (1..=10).map(move |m| (n, m)));
    let small = (1..=10 * 10).flat_map(|area| boards().filter(move |(n, m)| n * m == area));
    let larger = [(1, 18), (18, 1), (11, 13), (18, 10), (12, 17), (17, 18), (18, 18)];
    small.chain(larger).map(|(n, m)| format!("{n} {m}")).collect()
}

/// No start is so far left that an entry of the table of ways would pass 2⁶³.
fn journeys() -> Vec<String> {
    let journeys = [
        "2 3\n1 1 2 3",
        "3 2\n1 2 3 1",
        "4 4\n1 1 2 2",
        "4 4\n1 1 4 4",
        "5 7\n2 6 5 3",
        "9 5\n1 1 9 5",
        "8 10\n2 9 7 2",
        "12 12\n1 6 12 7",
        "30 30\n1 15 3 15",
        "20 15\n1 15 20 1",
        "30 30\n1 15 30 16",
        "50 3\n1 1 50 3",
        "40 50\n1 50 40 20",
        "50 50\n10 25 50 25",
    ];
    journeys.map(String::from).into()
}
