//! The store, by seeded random commands against a plain model, with a stand-in for the worker.
//!
//! A program here is `#include K`: it is wrong on every input from K on, and with K = 0 it does not compile.

use super::command::{Command, StepCommand, Trouble};
use super::snapshot::GuestName;
use super::state::Store;
use crate::job::{Built, Job, Reply, Work};
use crate::phrase::Phrase;
use crate::result::TestResult;
use crate::step::wish::Aim;
use fastrand::Rng;
use qipan::Lang;
use qipan::judge::Verdict;
use serde_json::json;
use std::collections::BTreeMap;

/// Each with its largest input. The smallest is 4.
const PROBLEMS: [(Option<&str>, u32); 3] = [(None, 0), (Some("stones-moves"), 20), (Some("ybt-1327"), 49)];
const LAST_STEP: f64 = 30.0;

fn limit(text: &str) -> u32 {
    text.strip_prefix("#include ").map_or(0, |limit| limit.parse().unwrap())
}

fn verdict_on(text: &str, input: u32) -> Verdict {
    match limit(text) {
        0 => Verdict::CompileError,
        limit if input < limit => Verdict::Accepted,
        _ => Verdict::Wrong,
    }
}

fn work(Job { source, work }: &Job) -> Reply {
    match work {
        Work::Build { .. } if limit(&source.text) == 0 => {
            Reply::Built(Built::refused(TestResult::new(Verdict::CompileError, Phrase::default())))
        }
        Work::Build { .. } => Reply::Built(Built::default()),
        Work::Judge(test, _) | Work::Show(test) => {
            let verdict = verdict_on(&source.text, test.input.parse().unwrap_or(0));
            Reply::Tested(Ok(TestResult::new(verdict, Phrase::default())))
        }
        Work::Answer(_) | Work::Compare(..) => unreachable!("these problems are built in"),
        Work::Step(_, wish) => {
            let step = match wish.aim {
                Aim::To(step) => step,
                Aim::By(steps) => wish.from + steps,
                Aim::Fault => 0.0,
                _ => wish.from,
            };
            let step = json!({
                "step": step.clamp(0.0, LAST_STEP), "last": LAST_STEP, "message": [source.text, ""], "sentence": ["", ""],
                "stack": [], "frame": 0, "locals": [], "globals": [], "output": [], "errors": [], "outputIsCut": false,
                "subjects": [], "subject": "tree", "causeLines": [], "picture": { "array": null },
            });
            Reply::Stepped(serde_json::from_value(step).unwrap())
        }
    }
}

#[derive(Default)]
struct Model {
    problem: usize,
    /// The text and the input for each problem.
    drafts: [(String, String); 3],
    class: Vec<String>,
    class_problem: usize,
    /// The draft of each of the class's programs, and the one that is open.
    rows: Vec<(String, String)>,
    row: Option<usize>,
}

impl Model {
    fn draft(&mut self) -> &mut (String, String) {
        self.row.map_or(&mut self.drafts[self.problem], |row| &mut self.rows[row])
    }

    fn open_row(&mut self, index: Option<usize>) {
        self.row = index.filter(|index| *index < self.class.len());
        if let Some(row) = self.row.filter(|row| self.rows[*row].0.is_empty()) {
            self.rows[row].0 = self.class[row].clone();
        }
        self.problem = if self.row.is_some() { self.class_problem } else { self.problem };
    }

    /// The verdict on the whole program.
    fn verdict(&mut self) -> Verdict {
        let ((problem, largest), (text, input)) = (PROBLEMS[self.problem], self.draft().clone());
        verdict_on(&text, if problem.is_some() { largest } else { input.parse().unwrap_or(0) })
    }

    /// A command, which it has carried out itself.
    fn command(&mut self, rng: &mut Rng) -> Command {
        let program = |rng: &mut Rng| format!("#include {}", [0, 4, 9, 21, 30, 99][rng.usize(..6)]);
        let index = rng.usize(..3);
        let problem = PROBLEMS[index].0.map(String::from);
        match rng.u32(..24) {
            0 => {
                let viewing = self.row.is_some() && index == self.problem && rng.bool();
                self.row.take_if(|_| !viewing);
                self.problem = index;
                self.class_problem = if self.class_problem == 0 { index } else { self.class_problem };
                Command::Open { problem, stepping: rng.bool(), viewing }
            }
            1 => {
                if self.problem == 0 && self.drafts[index].0.is_empty() {
                    self.drafts[index].0 = self.drafts[0].0.clone();
                }
                (self.problem, self.class_problem) =
                    (index, if index > 0 { index } else { self.class_problem });
                self.open_row(self.row.filter(|_| index > 0));
                Command::ChooseProblem(problem)
            }
            2 | 3 => {
                self.draft().0 = program(rng);
                Command::Edit(self.draft().0.clone())
            }
            4 => {
                self.draft().1 = rng.u32(4..40).to_string();
                Command::TypeInput(self.draft().1.clone())
            }
            5 => {
                let texts: Vec<String> = (0..=index).map(|_| program(rng)).collect();
                self.row = None;
                if index > 0 {
                    (self.class, self.class_problem) = (texts.clone(), self.problem);
                    self.rows = vec![Default::default(); texts.len()];
                } else if !self.class.is_empty() && self.class_problem == self.problem {
                    self.class.extend((!self.class.contains(&texts[0])).then(|| texts[0].clone()));
                    self.rows.resize(self.class.len(), Default::default());
                    self.open_row(self.class.iter().position(|text| *text == texts[0]));
                } else {
                    self.draft().0 = texts[0].clone();
                }
                match index {
                    0 => Command::Receive("a.cpp".into(), texts[0].clone()),
                    _ => {
                        Command::ReceiveClass(texts.into_iter().map(|text| ("a.cpp".into(), text)).collect())
                    }
                }
            }
            6 => {
                let row = rng.bool().then_some(index);
                self.open_row(row);
                row.map_or(Command::CloseGuest, Command::OpenRow)
            }
            7 if index == 0 => {
                (self.class, self.row) = (Vec::new(), None);
                Command::CloseClass
            }
            7 if index == 1 => {
                self.draft().0.clear();
                Command::Clear
            }
            8..=10 => Command::Run,
            11 => Command::RunInput,
            12 | 13 => Command::ShowTest(rng.bool().then(|| rng.usize(..50))),
            14 => Command::Stop,
            15 => Command::Resume,
            16 => Command::Failed(Trouble::Broken),
            17 | 18 => Command::StepThrough,
            19 => Command::SetStepping(rng.bool()),
            20 => Command::Step(
                [StepCommand::Play, StepCommand::Advance, StepCommand::ToggleTree][index].clone(),
            ),
            _ => Command::Step(StepCommand::Go(
                [Aim::By(1.0), Aim::By(-1.0), Aim::To(rng.u8(..40).into())][index].clone(),
            )),
        }
    }
}

fn answer(store: &mut Store, most: usize) {
    for _ in 0..most {
        let Some((serial, job)) = store.serial().zip(store.job()) else { return };
        store.reply(serial, work(&job));
    }
}

fn check(store: &Store, model: &mut Model) {
    let (snapshot, text) = (store.snapshot(Lang::En), model.draft().0.clone());
    assert_eq!((snapshot.problem, snapshot.source), (PROBLEMS[model.problem].0, text.as_str()));
    assert_eq!(
        snapshot.guest.and_then(|guest| if let GuestName::Row(index, _) = guest {
            Some(index)
        } else {
            None
        }),
        model.row
    );
    assert_eq!(snapshot.stage.is_some(), store.job().is_some(), "work is shown while there is any");
    if let Some(results) = snapshot.results.filter(|results| !results.is_stale) {
        match results.overall {
            Some(headline) => assert_eq!(headline.result.verdict, Some(model.verdict())),
            None => assert!(snapshot.stage.is_some() || snapshot.is_stopped, "nothing is said of a run"),
        }
        for (input, verdict) in
            results.tests.iter().map(|(input, verdict)| (input, *verdict)).chain(
                results.chosen.as_ref().map(|card| (card.input.as_ref().unwrap(), card.result.verdict)),
            )
        {
            assert!(verdict.is_none_or(|verdict| verdict == verdict_on(&text, input.parse().unwrap())));
        }
    }
    assert!(
        snapshot.steps.is_none_or(|steps| steps.shown.message.0 == text),
        "the steps are another program's"
    );
    if let Some((csv, _)) = snapshot.csv.filter(|_| !model.class.is_empty()) {
        let expected =
            model.class.iter().map(|text| verdict_on(text, PROBLEMS[model.class_problem].1).name());
        assert!(csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).eq(expected));
    }
}

/// What a reload must keep.
fn lasting(store: &Store) -> (Option<Option<Verdict>>, Option<f64>, Option<String>) {
    let snapshot = store.snapshot(Lang::En);
    let verdict = snapshot.results.and_then(|results| Some(results.overall?.result.verdict));
    (verdict, snapshot.steps.map(|steps| steps.shown.step), snapshot.csv.map(|(csv, _)| csv))
}

#[test]
fn the_store_agrees_with_a_plain_model() {
    let mut seen = [0; 3];
    for seed in 0..40 {
        let (mut rng, mut model, mut store, mut storage) =
            (Rng::with_seed(seed), Model::default(), Store::new(), BTreeMap::new());
        for _ in 0..150 {
            let before = store.serial().zip(store.job());
            let command = model.command(&mut rng);
            let stops = matches!(command, Command::Stop);
            store.send(command);
            assert!(!stops || store.job().is_none());
            storage.extend(store.unsaved());
            check(&store, &mut model);
            // The worker may finish a job that is no longer wanted.
            if let Some((serial, job)) = before.filter(|_| rng.bool()) {
                store.reply(serial, work(&job));
            }
            answer(&mut store, [0, 1, 3, 200][rng.usize(..4)]);
            check(&store, &mut model);
            let kept = lasting(&store);
            for (count, is_there) in
                seen.iter_mut().zip([kept.0.is_some(), kept.1.is_some(), kept.2.is_some()])
            {
                *count += usize::from(is_there);
            }
            if rng.u32(..12) == 0 {
                store = Store::restore(&|key| storage.get(key).cloned(), None, Some(&store.session()));
                assert!(store.job().is_none() && lasting(&store) == kept, "seed {seed}");
                check(&store, &mut model);
            }
        }
    }
    assert!(
        seen.iter().all(|count| *count > 100),
        "verdicts, steps and tables have been seen {seen:?} times"
    );
}

fn sent(commands: impl IntoIterator<Item = Command>) -> Store {
    let mut store = Store::new();
    for command in commands {
        store.send(command);
        answer(&mut store, usize::MAX);
    }
    store
}

#[test]
fn quick_presses_all_count() {
    let mut store = sent([Command::Edit("#include 9".into()), Command::Run, Command::StepThrough]);
    for _ in 0..20 {
        store.send(Command::Step(StepCommand::Go(Aim::By(1.0))));
    }
    answer(&mut store, 2);
    assert_eq!(lasting(&store).1, Some(20.0));
}

#[test]
fn a_program_that_loses_its_place_can_be_brought_back() {
    let (own, other) = (Command::Edit("#include 9".into()), || "#include 4".to_string());
    let [moves, rows] = [1, 2].map(|index| Command::ChooseProblem(PROBLEMS[index].0.map(String::from)));
    for loss in [
        Command::Clear,
        Command::Receive("a.c".into(), other()),
        rows,
        Command::Adopt { problem: Some("stones-moves".into()), text: other() },
    ] {
        let mut store = sent([moves.clone(), own.clone(), loss]);
        assert_ne!(store.snapshot(Lang::En).source, "#include 9");
        store.send(Command::TakeOffer);
        assert_eq!(store.snapshot(Lang::En).source, "#include 9");
    }
}

#[test]
fn a_second_file_does_not_push_the_readers_own_program_out() {
    let file = |text: &str| Command::Receive("a.cpp".into(), text.into());
    let store = sent([
        Command::Edit("#include 9".into()),
        file("#include 4"),
        file("#include 5"),
        Command::TakeOffer,
    ]);
    assert_eq!(store.snapshot(Lang::En).source, "#include 9");
}

#[test]
fn a_program_pasted_before_its_problem_is_chosen_never_gets_an_old_drafts_verdict() {
    let (moves, edit) = (|| "stones-moves".to_string(), |text: &str| Command::Edit(text.into()));
    for (choice, source) in [
        (Command::ChooseProblem(Some(moves())), "#include 99"),
        (Command::AssignProblem(moves()), "#include 9"),
    ] {
        let earlier = [Command::ChooseProblem(Some(moves())), edit("#include 99"), Command::Run];
        let store =
            sent(earlier.into_iter().chain([Command::ChooseProblem(None), edit("#include 9"), choice]));
        let snapshot = store.snapshot(Lang::En);
        assert_eq!(snapshot.source, source);
        assert!(snapshot.results.is_none_or(|results| results.is_stale));
    }
}

#[test]
fn an_edited_file_is_no_longer_named() {
    let mut store = sent([Command::Receive("a.c".into(), "#include 4".into())]);
    let name = |store: &mut Store| {
        store.send(Command::Run);
        store.job().unwrap().source.name
    };
    assert_eq!(name(&mut store), "a.c");
    store.send(Command::Edit("#include 9".into()));
    assert_eq!(name(&mut store), "");
}

#[test]
fn a_compilation_that_never_ends_is_a_verdict() {
    let mut store = sent([Command::Edit("#include 9".into())]);
    store.send(Command::Run);
    store.send(Command::Overdue(60));
    assert!(store.job().is_none() && lasting(&store).0 == Some(Some(Verdict::Unjudged)));
}

#[test]
fn a_stored_draft_opens_whole() {
    let draft = r#"{"source":{"name":"a.c","text":"int n;"},"input":"1 2","expected":"3","offer":["replaced",{"name":"","text":"int m;"}]}"#;
    let mut store =
        Store::restore(&|key| (key == "none").then(|| draft.into()), None, Some("of another release"));
    let snapshot = serde_json::to_value(store.snapshot(Lang::En)).unwrap();
    let shown = ["/file", "/source", "/input/text", "/expected/text"]
        .map(|path| snapshot.pointer(path).unwrap().as_str().unwrap());
    assert_eq!(shown, ["a.c", "int n;", "1 2", "3"]);
    store.send(Command::TakeOffer);
    assert_eq!(store.snapshot(Lang::En).source, "int m;");
}
