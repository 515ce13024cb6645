//! The knight's worksheet.

use super::{SheetBoard, SheetTask, TaskBody, Worksheet, field, head, listing, row};
use crate::knight::{Point, Route, Solver, arrows};
use crate::lesson::dice::Dice;
use crate::lesson::{BOARD, CORNER, board_options, solver};
use crate::scene::board::BoardPainter;
use crate::scene::{Camera, Ink, Palette, Theme, svg, xy};
use crate::{Lang, Options, Puzzle, say};

const BLANKS: [&str; 8] = [
    "pc[k] = |c|;",
    "&& |c == C|)",
    "    print(|k|);",
    "; |i < 4|;",
    "int nr = |r + dr[i]|;",
    "int nc = |c + dc[i]|;",
    "if (|nr >= 0| &&",
    "dfs(nr, nc, |k + 1|);",
];

/// The events of the search that are traced, and the routes that are drawn.
const EVENTS: usize = 12;
const ROUTES: usize = 4;

pub fn worksheet(dice: &mut Dice, lang: Lang) -> Worksheet {
    let mut options = board_options(dice.row(), dice.row()).with("lang", lang.code());
    // In one order of directions, the trace depends on the start's row alone.
    if !dice.is_first_edition {
        options = options.with("order", &String::from_iter(dice.draw('1'..='4', 4)));
    }
    let solver = solver(&options);
    let (from, to) = (solver.board().from(), solver.board().to());
    let spell = |(up, right): (i32, i32)| {
        let (way, rows) = (if up > 0 { lang.pick("上", "up") } else { lang.pick("下", "down") }, up.abs());
        say!(lang, "{way} {rows} 右 {right}", "{way} {rows} right {right}")
    };
    let order = solver.board().order().map(|jump| spell(jump.delta())).join(lang.pick("，", "; "));
    Worksheet {
        statement: say!(
            lang,
            "马走“日”字，只许往右跳，从 {from:#} 跳到 {to:#}。点写成 (行,列)，左下角是 (0,0)。搜索时依次尝试四个方向：{order}。",
            "The knight may only jump rightward, from {from:#} to {to:#}. A point is (row,column), with (0,0) at the bottom left. The search tries four directions in turn: {order}."
        ),
        tasks: vec![
            trace(&solver, dice, lang),
            routes(&solver, lang),
            ways(&options, dice),
            listing::task(Puzzle::Knight, &options.with("view", "search"), &BLANKS, dice),
        ],
    }
}

fn trace(solver: &Solver, dice: &mut Dice, lang: Lang) -> SheetTask {
    let searches: Vec<_> = (0..=EVENTS).map(|event| solver.search(&event.into())).collect();
    let given = [0, 1, dice.roll(6..=EVENTS - 2)];
    let line = |name: &str, text: fn(&[Point]) -> String| {
        row(
            name,
            searches
                .iter()
                .enumerate()
                .map(|(event, search)| field(text(&search.path()), given.contains(&event))),
        )
    };
    let rows = vec![
        row(lang.pick("步", "step"), (0..=EVENTS).map(head)),
        line(lang.pick("马的位置", "point"), |path| format!("{:#}", path[path.len() - 1])),
        line(lang.pick("栈的层数", "calls on stack"), |path| path.len().to_string()),
    ];
    SheetTask {
        instruction: say!(
            lang,
            "跟踪搜索的过程，填表。跳一次算一步，回溯一次也算一步。",
            "Trace the search in the table. A jump is one step, and so is going back."
        ),
        body: TaskBody::Table(rows),
    }
}

fn routes(solver: &Solver, lang: Lang) -> SheetTask {
    let stage = Camera::default().stage(BOARD, xy(340.0, 204.0));
    let ink_on_paper = Palette::custom(Theme::Light, &|name| {
        let colour = match name {
            "board" | "grain" => "none",
            "paper" => "#fff",
            _ => "#000",
        };
        Some(colour.into())
    });
    let picture = |route: &[Point], title: &str| {
        let mut painter = BoardPainter::new(&stage, solver.board());
        painter.route(route, 1.0, Ink::Accent);
        svg::paint(&painter.finish(), &ink_on_paper, title)
    };
    let board = |route: Route| SheetBoard {
        blank: picture(&[], lang.pick("空棋盘", "An empty board")),
        filled: picture(&route, &arrows(&route)),
    };
    SheetTask {
        instruction: say!(
            lang,
            "按找到的先后，画出搜索找到的前 {ROUTES} 条路线。",
            "Draw the first {ROUTES} routes that the search finds, in their order."
        ),
        body: TaskBody::Boards(solver.routes().take(ROUTES).map(board).collect()),
    }
}

fn ways(options: &Options, dice: &mut Dice) -> SheetTask {
    let (lang, open) = (options.lang(), solver(options));
    let inner = (3..=5).flat_map(|col| (0..=CORNER.row).map(move |row| Point::new(row, col)));
    let blocked = dice.pick(inner.filter(|point| (0.01..0.5).contains(&open.share(*point, *point))));
    let solver = solver(&options.clone().with("blocked", &blocked.to_string()));
    // The first columns are given, and one point of each other to check against.
    let helped: Vec<i32> = (0..=CORNER.col).map(|_| dice.row()).collect();
    let cell = |point: Point| match point == blocked {
        true => field('×', true),
        false => field(
            solver.ways_to(point),
            point.col < 3 || (point.col < CORNER.col && helped[point.col as usize] == point.row),
        ),
    };
    let lines =
        (0..=CORNER.row).rev().map(|at| row(at, (0..=CORNER.col).map(|col| cell(Point::new(at, col)))));
    SheetTask {
        instruction: say!(
            lang,
            "现在马不能落在 {blocked:#}。在每个点填上从起点跳到它的路线条数。",
            "Now the knight may not land on {blocked:#}. Write on each point the count of ways from the start to it."
        ),
        body: TaskBody::Table(lines.chain([row("", (0..=CORNER.col).map(head))]).collect()),
    }
}
