//! 对拍: a program against the model solution, on inputs that the generator makes at growing sizes.

use crate::job::{Compared, Generation, Work};
use crate::phrase::{Phrase, phrase};
use crate::task::Test;
use qipan::problems::folder::OWN;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const USUAL_LARGEST: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Stress {
    largest: u32,
    /// The size in hand, which is none at the end, and how many seeds it has had.
    pub size: Option<u32>,
    seeds: u32,
    /// Each input has the next number for its seed.
    seed: u32,
    /// How many inputs have been compared, and the largest size among them.
    pub compared: u32,
    reached: u32,
    /// The shortest input that differs, with its size and its seed.
    found: Option<(Rc<str>, u32, u32)>,
    /// The first failure of the generator or the model, which ends its size.
    failure: Option<Phrase>,
}

/// Every size up to 10, and then some half as large again each.
fn next_size(size: u32) -> u32 {
    if size < 10 { size + 1 } else { size.saturating_add(size / 2) }
}

fn seeds_at(size: u32) -> u32 {
    match size {
        ..=10 => 50,
        11..=100 => 20,
        _ => 5,
    }
}

impl Stress {
    pub fn new(largest: u32) -> Stress {
        Stress {
            largest,
            size: Some(1),
            seeds: 0,
            seed: 1,
            compared: 0,
            reached: 0,
            found: None,
            failure: None,
        }
    }

    pub fn next(&self) -> Option<Work> {
        let generation = Generation { size: self.size?, seed: self.seed, ..Generation::default() };
        Some(Work::Compare(Test::of_problem(OWN, ""), generation))
    }

    /// Returns the test to show, once the search has ended with one.
    pub fn take(&mut self, compared: Compared) -> Option<Test> {
        let (size, seed) = (self.size?, self.seed);
        (self.seed, self.seeds) = (seed + 1, self.seeds + 1);
        let (mut ends_size, mut ends_all) = (self.seeds >= seeds_at(size), size >= self.largest);
        if !matches!(compared, Compared::Failed(..)) {
            (self.compared, self.reached) = (self.compared + 1, size);
        }
        match compared {
            Compared::Same => {}
            Compared::Differs(input, is_slow) => {
                self.found.take_if(|(known, ..)| input.len() < known.len());
                self.found.get_or_insert((input, size, seed));
                ends_size |= is_slow;
            }
            Compared::Failed(why, may_pass) => {
                self.failure.get_or_insert(why);
                (ends_size, ends_all) = (true, ends_all || !may_pass);
            }
        }
        if ends_size {
            let goes_on = !ends_all && self.found.is_none();
            (self.size, self.seeds) = (goes_on.then(|| next_size(size).min(self.largest)), 0);
        }
        self.found()
    }

    pub fn found(&self) -> Option<Test> {
        self.found.as_ref().filter(|_| self.size.is_none()).map(|(input, ..)| Test::of_problem(OWN, input))
    }

    /// What has come of it; none until its end.
    pub fn outcome(&self) -> Option<Phrase> {
        let Stress { compared, reached, .. } = self;
        let failure = self.failure.clone().unwrap_or_default();
        self.size.is_none().then(|| match &self.found {
            Some((_, size, seed)) => phrase!(
                "对拍了 {compared} 组，找到了和标程不同的输入，最小的一组是规模 {size}、种子 {seed}。",
                "It differs from the model. Of {compared} inputs, the smallest that shows it has size {size} and seed {seed}."
            ),
            None if *compared == 0 => failure,
            None => phrase!(
                "对拍了 {compared} 组，规模最大到 {reached}，输出都和标程相同。",
                "It agrees with the model on all {compared} inputs, up to size {reached}."
            )
            .then(&self.failure.as_ref().map_or_else(Phrase::default, |_| phrase!("有的规模没有测完：", "Some sizes were not finished:")))
            .then(&failure),
        })
    }
}
