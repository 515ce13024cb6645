//! Seeded random commands, against a model that keeps everything the plainest way and computes it afresh.

use super::{Command, Request, Store, act};
use crate::figure::{Figure, Problem, Verb};
use crate::knight::Jump;
use crate::number::saturate;
use crate::programs::{Language, program};
use crate::stones::Row;
use crate::{BigUint, Options, Puzzle};
use fastrand::Rng;
use std::collections::{BTreeMap, HashMap};

const RUNS: u64 = 60;
const COMMANDS: usize = 150;

/// Each option that is chosen, with its values. Every knight's point fits every size, and `n=3` is bad.
fn choices(puzzle: Puzzle) -> &'static [(&'static str, &'static [&'static str])] {
    match puzzle {
        Puzzle::Stones => &[
            ("n", &["4", "5", "12", "3"]),
            ("method", &["textbook", "shortest"]),
            ("format", &["rows", "moves"]),
            ("view", &["watch", "play", "play"]),
        ],
        Puzzle::Knight => &[
            ("cols", &["5", "9", "40"]),
            ("blocked", &["2,3", "1,2 2,3"]),
            ("order", &["1234", "4321"]),
            ("format", &["arrows", "xy"]),
            ("view", &["routes", "search", "count", "play", "play", "play"]),
        ],
    }
}

#[derive(Clone, Default)]
struct Game {
    moves: Vec<String>,
    found: Vec<String>,
    step: usize,
    restarted: Vec<(Vec<String>, usize)>,
}

struct Model {
    puzzle: Puzzle,
    chosen: BTreeMap<&'static str, &'static str>,
    games: HashMap<String, Game>,
    /// The step of any view but `play`.
    step: usize,
}

impl Model {
    fn game(&mut self) -> &mut Game {
        let rules = ["n", "cols", "blocked", "order"].map(|name| self.chosen.get(name));
        self.games.entry(format!("{rules:?}")).or_default()
    }

    fn is_playing(&self) -> bool {
        self.chosen["view"] == "play"
    }

    fn step(&mut self) -> &mut usize {
        if self.is_playing() { &mut self.game().step } else { &mut self.step }
    }

    /// The figure of the options and the game, unless an option is bad.
    fn figure(&mut self) -> Option<Figure> {
        let Game { moves, found, .. } = self.game().clone();
        let mut options = Options::from([("moves", moves.join(" ").as_str())]);
        if self.puzzle == Puzzle::Knight {
            options = options.with("found", &found.join(" "));
        }
        let options = self.chosen.iter().fold(options, |options, (name, value)| options.with(name, value));
        Figure::new(self.puzzle, &options).ok()
    }

    fn go(&mut self, step: usize) {
        if let Some(figure) = self.figure() {
            *self.step() = step.min(saturate(&figure.steps()));
        }
    }

    fn step_by(&mut self, count: isize) {
        let step = self.step().saturating_add_signed(count);
        self.go(step);
    }

    fn choose(&mut self, name: &'static str, value: &'static str) {
        let differs = self.chosen.insert(name, value) != Some(value);
        if name == "view" || (differs && ["n", "method"].contains(&name)) {
            self.step = 0;
        }
    }

    /// Picks a cell, or makes a jump by its number, where the rules allow it.
    fn play(&mut self, number: usize) {
        let Some(figure) = self.figure() else { return };
        let game = self.game();
        let made = match figure.problem() {
            Problem::Stones(stones, _) => {
                let mut row = Row::start(stones.solution.n());
                let mut cells = stones.moves[..game.step].iter().chain([&number]);
                cells.all(|cell| row.play(*cell).is_ok()).then(|| number.to_string())
            }
            Problem::Knight(knight) => {
                let path = &knight.path[..=game.step];
                let to = knight.board().jump(path[game.step], Jump::ALL[number - 1]).ok();
                if to == Some(knight.board().to()) {
                    let route = knight.solver.number_of(&[path, to.as_slice()].concat()).to_string();
                    game.found.extend((!game.found.contains(&route)).then_some(route));
                }
                to.map(|to| to.to_string())
            }
        };
        if let Some(made) = made {
            game.moves.truncate(game.step);
            game.moves.push(made);
            game.step += 1;
        }
    }

    fn restart(&mut self) {
        let game = self.game();
        let line = (std::mem::take(&mut game.moves), std::mem::take(&mut game.step));
        game.restarted.extend((!line.0.is_empty()).then_some(line));
    }

    fn undo(&mut self) {
        let game = self.game();
        if game.step > 0 {
            game.step -= 1;
        } else if let Some(line) = game.restarted.pop() {
            (game.moves, game.step) = line;
        }
    }
}

/// Sends some requests with no work between them, as keys pressed while a table is built.
fn ask(store: &mut Store, model: &mut Model, random: &mut Rng) {
    for _ in 0..random.usize(1..4) {
        let in_game = model.is_playing() && model.figure().is_some();
        let request = match random.usize(..if in_game { 9 } else { 2 }) {
            0 => {
                let count = random.i32(-2..3);
                model.step_by(count as isize);
                Request::StepBy(count)
            }
            1 => {
                let step = random.usize(..50);
                model.go(step);
                Request::GoTo(step.to_string())
            }
            2 => {
                model.restart();
                Request::Restart
            }
            3 | 4 => {
                model.undo();
                Request::Undo
            }
            _ if model.puzzle == Puzzle::Stones => {
                let cell = random.usize(1..10);
                model.play(cell);
                store.tap_on(cell)
            }
            _ => {
                let jump = random.usize(1..5);
                model.play(jump);
                act(Verb::Jump, jump as f64)
            }
        };
        store.send(Command::Ask(request));
    }
}

fn compare(store: &mut Store, model: &mut Model, context: &str) {
    let snapshot = store.settle();
    let Some(figure) = model.figure() else {
        return assert_eq!(snapshot.error.map(|error| error.option).as_deref(), Some("n"), "{context}");
    };
    model.step_by(0);
    let step = BigUint::from(*model.step());
    assert_eq!(
        (snapshot.place(), &snapshot.error),
        (format!("{step}/{}", figure.steps()), &None),
        "{context}"
    );
    assert_eq!(snapshot.screen.unwrap().caption, figure.caption(&step), "{context}");
    let attributes = HashMap::<_, _>::from_iter(snapshot.attributes);
    for name in ["moves", "found"].iter().chain(model.chosen.keys()) {
        let expected = figure.options().get(name).filter(|text| !text.is_empty());
        assert_eq!(attributes.get(name).map(String::as_str), expected, "{name}: {context}");
    }

    // Every panel is of the same figure as the board.
    let shown = store.shown().unwrap();
    assert_eq!(shown.window(BigUint::ZERO, 3), figure.printed_items(&BigUint::ZERO, 3), "{context}");
    assert_eq!(shown.excerpt().text.trim_end_matches('…'), figure.beginning(2400).0, "{context}");
    let code = |figure: &Figure| format!("{:?}", program(figure, Language::Cpp));
    assert_eq!(code(shown.figure()), code(&figure), "{context}");
}

fn run(puzzle: Puzzle, seed: u64) {
    let mut random = Rng::with_seed(seed);
    let chosen: BTreeMap<_, _> = choices(puzzle).iter().map(|(name, values)| (*name, values[0])).collect();
    let link: Vec<String> = chosen.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let mut store = Store::with(puzzle, &link.join("&"));
    let mut model = Model { puzzle, chosen, games: HashMap::new(), step: 0 };
    let mut history = Vec::new();
    for turn in 0..COMMANDS {
        match random.usize(..10) {
            0..3 => {
                let (name, values) = *random.choice(choices(puzzle)).unwrap();
                let value = *random.choice(values).unwrap();
                model.choose(name, value);
                store.send(Command::Choose { option: name.into(), value: Some(value.into()) });
            }
            3 => store.send(Command::Release),
            4 => {
                let options = store.snapshot().attributes.into_iter().map(|(name, text)| (name.into(), text));
                history.push((model.chosen.clone(), options.collect::<Vec<_>>()));
            }
            // Back, to an entry whose game may be long out of date.
            5 if !history.is_empty() => {
                let (chosen, options) = history.swap_remove(random.usize(..history.len()));
                (model.chosen, model.step) = (chosen, 0);
                store.send(Command::Open { options, revisit: true });
            }
            _ => ask(&mut store, &mut model, &mut random),
        }
        compare(&mut store, &mut model, &format!("seed {seed}, command {turn}"));
    }
}

#[test]
fn the_stones_store_agrees_with_the_model() {
    (0..RUNS).for_each(|seed| run(Puzzle::Stones, seed));
}

#[test]
fn the_knight_store_agrees_with_the_model() {
    (0..RUNS).for_each(|seed| run(Puzzle::Knight, seed));
}
