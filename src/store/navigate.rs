//! Answers requests: moves through the steps, and plays the game.

use super::{FIRST, Reading, Remark, Request, Store};
use crate::figure::{Action, Outcome, Problem, Tone, Verb};
use crate::number::{parse_whole, short, ungrouped};
use crate::scene::xy;
use crate::{BigUint, OptionError, Puzzle, say};

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Animated,
    Instant,
}

impl Store {
    pub(super) fn answer(&mut self, request: Request) {
        let (Reading::Shown, Some(shown)) = (&self.reading, &self.shown) else {
            // There is no figure to ask, but the fault may be in the moves.
            if request == Request::Restart {
                self.restart();
            }
            return;
        };
        let at_end = shown.step == shown.steps;
        let (is_scripts, before) = (matches!(request, Request::SetStep(_)), shown.step.clone());
        match request {
            Request::Rewind | Request::Resume | Request::Advance if !self.playing => {}
            Request::Rewind if !at_end => {}
            Request::Resume | Request::Advance if !at_end => self.step_by(1),
            Request::Rewind | Request::Resume => self.play_from_start(),
            Request::Advance if self.player().looping => self.play_from_start(),
            Request::Advance => self.playing = false,
            Request::SetStep(text) | Request::SkipTo(text) => self.go_to_text(text, Motion::Instant),
            Request::GoTo(text) => self.go_to_text(text, Motion::Animated),
            Request::StepBy(count) => self.step_by(count),
            Request::ChooseItem(item) => {
                if let Some(step) = parse_whole(&item).and_then(|item| shown.figure().step_of_item(&item)) {
                    self.go(step, Motion::Animated);
                }
            }
            Request::RandomRoute => {
                if let Problem::Knight(knight) = shown.figure().problem()
                    && let Some(route) = knight.solver.random_number(self.random)
                {
                    self.go(route, Motion::Animated);
                }
            }
            Request::Undo if shown.step == BigUint::ZERO && self.games.can_undo_restart() => {
                self.games.undo_restart(&mut self.attributes);
                self.step = self.games.step(&self.attributes);
                self.read();
            }
            Request::Undo => self.step_by(-1),
            Request::Restart => self.restart(),
            Request::Tap { x, y } => {
                self.act(Action { verb: self.tool().unwrap_or(Verb::Tap), at: xy(x, y) })
            }
            Request::PutDown => {
                let outcome = self.shown.as_mut().map(|shown| shown.live.put_down());
                self.apply(outcome.unwrap_or_default(), Request::SkipTo);
            }
            Request::Conclude(message, tone) => {
                self.wins += u32::from(message.is_empty() && self.is_won());
                self.notify(message, tone);
            }
            Request::Act { verb, x, y } => self.act(Action { verb, at: xy(x, y) }),
        }
        // A point that was chosen in the table of ways would be all that the next steps tell of.
        let has_moved = self.shown.as_ref().is_some_and(|shown| shown.step != before);
        if has_moved && !is_scripts && self.view() == "count" && self.attributes.set("at", None) {
            self.games.note_play();
            self.read();
        }
    }

    fn restart(&mut self) {
        self.games.claim(&self.attributes);
        self.games.restart(&mut self.attributes);
        self.step = FIRST.into();
        self.read();
    }

    fn play_from_start(&mut self) {
        self.go(BigUint::ZERO, Motion::Instant);
        self.playing = self.shown.as_ref().is_some_and(|shown| shown.steps > BigUint::ZERO);
    }

    fn step_by(&mut self, count: i32) {
        let Some(shown) = &self.shown else { return };
        let distance = BigUint::from(count.unsigned_abs());
        let step =
            if count < 0 { &shown.step - distance.min(shown.step.clone()) } else { &shown.step + distance };
        self.go(step, Motion::Animated);
    }

    fn go_to_text(&mut self, typed: String, motion: Motion) {
        let Some(shown) = &self.shown else { return };
        if let Ok(step) = shown.figure().read_step(&ungrouped(&typed), true) {
            return self.go(step, motion);
        }
        let (lang, steps) = (self.lang, short(&shown.steps));
        let expected = say!(lang, " 0 到 {steps} 之间的整数", "a whole number from 0 to {steps}");
        let error = OptionError::expected(lang, "step", &expected, &typed);
        self.remark = Some(Remark::BadStep { typed, error });
    }

    /// Goes to a step, or to the last where `step` is past it.
    fn go(&mut self, step: BigUint, motion: Motion) {
        // A route is drawn anew whichever way one comes to it; a move is undone.
        let redrawn = self.puzzle == Puzzle::Knight && matches!(self.view(), "routes" | "replay");
        let Some(shown) = &mut self.shown else { return };
        let (before, beats_before) = (shown.step.clone(), shown.caption.beats);
        shown.seek(step.min(shown.steps.clone()));
        self.step = shown.step.to_string();
        let forward = if redrawn { shown.step != before } else { shown.step == &before + 1u8 };
        let backward = !redrawn && &shown.step + 1u8 == before;
        let beats = match motion {
            Motion::Animated if forward => shown.caption.beats,
            Motion::Animated if backward => beats_before,
            _ => 0,
        };
        self.arrive(beats, backward);
    }

    /// What a tap sets, while the board is being edited.
    pub(super) fn tool(&self) -> Option<Verb> {
        self.tool.filter(|_| self.player().controls == "full" && self.view() != "replay")
    }

    fn act(&mut self, action: Action) {
        let Some(shown) = &mut self.shown else { return };
        let outcome = shown.live.act(action);
        self.apply(outcome, Request::GoTo);
    }

    /// Does what an action asks. `go` makes the request for its step.
    fn apply(&mut self, outcome: Outcome, go: fn(String) -> Request) {
        self.games.claim(&self.attributes);
        if self.set_all(&outcome) {
            self.edited = None;
            self.follow_board();
            self.read();
        }
        match outcome.step {
            Some(step) => {
                self.waiting.push_front(Request::Conclude(outcome.message, outcome.tone));
                self.waiting.push_front(go(step));
            }
            None => self.notify(outcome.message, outcome.tone),
        }
    }

    fn notify(&mut self, message: String, tone: Tone) {
        self.remark = (!message.is_empty()).then_some(Remark::Notice(message, tone));
    }

    /// Whether the screen shows a game that has reached its goal.
    pub(super) fn is_won(&self) -> bool {
        self.view() == "play" && self.shown.as_ref().is_some_and(|shown| shown.caption.tone == Tone::Good)
    }
}
