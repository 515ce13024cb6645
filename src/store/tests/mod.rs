//! The store without a browser.

mod cases;
mod model;

use super::snapshot::Snapshot;
use super::{Command, Request, Store};
use crate::Puzzle;
use crate::figure::Verb;

/// Options from a string like a link's: `n=7&format=step`.
fn pairs(link: &str) -> Vec<(String, String)> {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (name.into(), value.into())).collect()
}

fn act(verb: Verb, x: f64) -> Request {
    Request::Act { verb, x, y: 0.0 }
}

impl Store {
    /// A figure in view, whose host has written these attributes.
    fn with(puzzle: Puzzle, attributes: &str) -> Store {
        let mut store = Store::new(puzzle, |bytes| bytes.fill(1));
        store.send(Command::Start);
        store.host_sets(attributes);
        store
    }

    fn settle(&mut self) -> Snapshot {
        while self.work() {}
        self.snapshot()
    }

    fn does(&mut self, command: Command) -> Snapshot {
        self.send(command);
        self.settle()
    }

    fn host_sets(&mut self, attributes: &str) -> Snapshot {
        let changes = pairs(attributes).into_iter().map(|(name, value)| (name, Some(value)));
        self.does(Command::Attributes(changes.collect()))
    }

    fn chooses(&mut self, option: &str, value: &str) -> Snapshot {
        self.does(Command::Choose { option: option.into(), value: Some(value.into()) })
    }

    fn asks(&mut self, request: Request) -> Snapshot {
        self.does(Command::Ask(request))
    }

    /// The request of a tap on a cell of the row.
    fn tap_on(&mut self, cell: usize) -> Request {
        let at = self.shown().unwrap().live.stage().cell_spot(cell);
        Request::Tap { x: at.x, y: at.y }
    }

    fn plays(&mut self, cells: &[usize]) {
        for cell in cells {
            let tap = self.tap_on(*cell);
            self.asks(tap);
        }
    }
}

impl Snapshot {
    /// Its attributes, as a link would have them.
    fn link(&self) -> String {
        self.attributes.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
    }

    /// Its step and its last step, as `1/3`.
    fn place(&self) -> String {
        format!("{}/{}", self.step, self.screen.as_ref().unwrap().steps.full)
    }
}
