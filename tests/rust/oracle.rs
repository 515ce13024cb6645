//! The knight done naively, from the statement alone, to test the fast code against.

use qipan::BigUint;
use qipan::knight::{Board, Point};

fn jumps(board: &Board, from: Point) -> Vec<Point> {
    let legal = board.order().into_iter().filter_map(|jump| {
        let (up, right, leg) = match jump.number() {
            1 => (2, 1, (1, 0)),
            2 => (1, 2, (0, 1)),
            3 => (-1, 2, (0, 1)),
            _ => (-2, 1, (-1, 0)),
        };
        let to = Point::new(from.row + up, from.col + right);
        let hobbled = board.hobble() && board.is_blocked(Point::new(from.row + leg.0, from.col + leg.1));
        let inside = to.row >= 0 && to.row < board.rows() && to.col <= board.to().col;
        (inside && !board.is_blocked(to) && !hobbled).then_some(to)
    });
    legal.collect()
}

/// The path after each event of the search, from event 0, and the routes that it finds.
pub fn search(board: &Board) -> (Vec<Vec<Point>>, Vec<Vec<Point>>) {
    fn visit(board: &Board, path: Vec<Point>, states: &mut Vec<Vec<Point>>, routes: &mut Vec<Vec<Point>>) {
        states.push(path.clone());
        if path.last() == Some(&board.to()) {
            routes.push(path.clone());
        }
        for next in jumps(board, *path.last().unwrap()) {
            visit(board, [&path[..], &[next]].concat(), states, routes);
            states.push(path.clone());
        }
    }
    let (mut states, mut routes) = (Vec::new(), Vec::new());
    visit(board, vec![board.from()], &mut states, &mut routes);
    (states, routes)
}

/// For every point, by column then row: `own` for the point, plus the same for each jump from it.
pub fn table(board: &Board, own: impl Fn(Point) -> bool) -> Vec<Vec<BigUint>> {
    let mut table = vec![vec![BigUint::ZERO; board.rows() as usize]; board.cols() as usize];
    for col in (0..board.cols()).rev() {
        for row in 0..board.rows() {
            let point = Point::new(row, col);
            let sum: BigUint =
                jumps(board, point).iter().map(|to| &table[to.col as usize][to.row as usize]).sum();
            table[col as usize][row as usize] = sum + u8::from(own(point));
        }
    }
    table
}

/// Route `number`, by subtraction in a whole [`table`] of routes.
pub fn route(board: &Board, ways: &[Vec<BigUint>], mut number: BigUint) -> Vec<Point> {
    let mut route = vec![board.from()];
    while route.last() != Some(&board.to()) {
        for next in jumps(board, *route.last().unwrap()) {
            let through = &ways[next.col as usize][next.row as usize];
            if number <= *through {
                route.push(next);
                break;
            }
            number -= through;
        }
    }
    route
}
