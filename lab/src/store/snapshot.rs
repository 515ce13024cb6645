//! All that the page draws of the lab.

use super::class_table::ClassTable;
use super::command::{Stage, Trouble};
use super::csv::csv;
use super::draft::Offer;
use super::guest::Guest;
use super::judging::Judging;
use super::own::{Own, OwnProblem};
use super::state::Store;
use crate::phrase::{Phrase, phrase};
use crate::result::{TestResult, title};
use crate::step::shown::Step;
use crate::step::watch::Write;
use crate::task::Test;
use qipan::Lang;
use qipan::check::Replay;
use qipan::judge::Verdict;
use qipan::problems::folder::OWN;
use qipan::problems::{Statement, statements};
use serde::Serialize;
use tsify::Tsify;

/// The most bytes of an input, or an expected output, that can be edited; and of a longer one, those that are shown.
const MAX_EDITED: usize = 60_000;
const EXCERPT: usize = 2000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot<'a> {
    pub problem: Option<&'a str>,
    problems: Vec<Statement>,
    pub source: &'a str,
    /// The name of the file that it is unchanged from, or empty.
    file: &'a str,
    /// Whose program is in the editor, where it is not the reader's.
    pub guest: Option<GuestName>,
    mismatch: Option<Phrase>,
    /// The teacher's problem, where that is the one that is open; its title; and whether a change to it can be undone.
    pub own: Option<OwnProblem<'a>>,
    own_title: &'a str,
    can_undo_own: bool,
    pub refusal: Option<&'a Phrase>,
    offer: Option<Offer>,
    input: TextField<'a>,
    expected: TextField<'a>,
    /// The output that is checked in the program's place, if one is.
    pub pasted: Option<TextField<'a>>,
    /// Whether those are short enough to outlast a reload.
    is_kept: bool,
    pub stage: Option<Stage>,
    trouble: Option<Trouble>,
    /// Whether work has been stopped, and waits to go on.
    pub is_stopped: bool,
    pub results: Option<Results<'a>>,
    pub steps: Option<Steps<'a>>,
    pub class: Option<ClassTable<'a>>,
    can_undo_class: bool,
    /// The table of the class, or of the one file that is open, once it is complete; and the problem that it is on.
    pub csv: Option<(String, &'a str)>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GuestName {
    /// Its index in the class, and the pupil.
    Row(usize, String),
    /// With the step that Run will open it at.
    Sent(Option<f64>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextField<'a> {
    text: &'a str,
    /// The size of the whole, where that is only its beginning.
    whole_bytes: Option<usize>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Results<'a> {
    /// Whether the program or its input has changed since.
    pub is_stale: bool,
    /// The headline: always the verdict on the whole program.
    pub overall: Option<Card<'a>>,
    /// One test that the reader has turned to, or why what they typed is none.
    pub chosen: Option<Card<'a>>,
    bad_input: Option<&'a Phrase>,
    notes: Vec<&'a Phrase>,
    compiler_said: &'a str,
    /// Each test of a problem by its input, with its verdict if it has been run; and how many have each verdict.
    pub tests: Vec<(String, Option<Verdict>)>,
    sums: Vec<(Option<Verdict>, Phrase, usize)>,
    /// Whether the board is the solver's table of ways, which must not be taken for the program's.
    shows_right_table: bool,
    can_step: bool,
    has_no_steps: bool,
    /// What has come of 对拍.
    pub stress: Option<Phrase>,
    /// The step at which the reader left a run.
    pub kept_step: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Card<'a> {
    heading: Phrase,
    /// A problem's input, on one line.
    pub input: Option<String>,
    /// The same as a program reads it, where the heading does not have it.
    lines: Option<String>,
    pub result: &'a TestResult,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Steps<'a> {
    input: Option<String>,
    /// None for a run that has no verdict: at its first step, "Finished" would mislead.
    title: Option<Phrase>,
    pub shown: &'a Step,
    /// The step that is asked for by its number, until it is shown.
    goal: Option<f64>,
    /// The write that is shown, and the step that its trail leads back to.
    write: Option<&'a Write>,
    trail: Option<f64>,
    opened: &'a [String],
    is_playing: bool,
    is_stopped: bool,
}

fn field(text: &str) -> TextField<'_> {
    let end = (0..=EXCERPT).rfind(|end| text.is_char_boundary(*end)).filter(|_| text.len() > MAX_EDITED);
    TextField { text: &text[..end.unwrap_or(text.len())], whole_bytes: end.map(|_| text.len()) }
}

fn lines(test: &Test, own: &Own) -> String {
    let input = own.input(test);
    let start = String::from_iter(input.chars().take(EXCERPT));
    if start.len() < input.len() { start + "…" } else { start }
}

fn overall<'a>(judging: &Judging, result: &'a TestResult, own: &Own) -> Card<'a> {
    let Phrase(zh, en) = title(result.verdict);
    let heading =
        match result.cause_lines.first().filter(|_| result.has_cause).copied().or(result.source_line) {
            Some(line) if result.has_cause => {
                phrase!("{zh}：先看第 {line} 行", "{en}: look at line {line} first")
            }
            Some(line) if result.is_printed_there => {
                phrase!("{zh}：第 {line} 行的输出有误", "{en}: see what line {line} prints")
            }
            Some(line) => phrase!("{zh}：程序第 {line} 行", "{en}: line {line} of the program"),
            None => Phrase(zh, en),
        };
    let test = judging.decisive_test().filter(|test| test.problem.is_some());
    Card { heading, input: test.and_then(Test::label), lines: test.map(|test| lines(test, own)), result }
}

/// Its heading cannot be taken for the program's.
fn chosen<'a>(test: &Test, result: &'a TestResult, own: &Own) -> Card<'a> {
    let input = test.label().unwrap_or_default();
    let Phrase(zh, en) = if result.verdict == Some(Verdict::Accepted) {
        phrase!("输出正确", "the output is right")
    } else {
        title(result.verdict)
    };
    let en = en.to_lowercase();
    Card {
        heading: match test.is_own() && test.file.is_none() {
            true => phrase!("这组输入：{zh}", "On this input: {en}"),
            false => phrase!("输入 {input} 时：{zh}", "On input {input}: {en}"),
        },
        input: Some(input),
        lines: test.is_own().then(|| lines(test, own)),
        result,
    }
}

fn results<'a>(judging: &'a Judging, is_stale: bool, own: &Own) -> Results<'a> {
    let tests = Some(&judging.task)
        .filter(|task| task.problem().is_some() && judging.is_runnable())
        .map(|task| task.tests());
    let with_verdict = |(index, test): (usize, &Test)| {
        (test.label().unwrap_or_default(), judging.verdicts.get(index).copied())
    };
    let tests: Vec<_> = tests.iter().flatten().enumerate().map(with_verdict).collect();
    let mut sums: Vec<(Option<Verdict>, Phrase, usize)> = Vec::new();
    for (_, verdict) in &tests {
        match sums.iter_mut().find(|(known, ..)| known == verdict) {
            Some((.., count)) => *count += 1,
            None => {
                sums.push((*verdict, verdict.map_or(phrase!("未运行", "Not run"), |_| title(*verdict)), 1))
            }
        }
    }
    let shown = judging.chosen.as_ref().and_then(|chosen| Some((&chosen.test, chosen.result.as_ref()?)));
    let on_board = shown.and_then(|(_, result)| result.as_ref().ok()).or(judging.overall.as_ref());
    let replay = on_board.and_then(|result| result.replay.as_ref());
    Results {
        is_stale,
        overall: judging.overall.as_ref().map(|result| overall(judging, result, own)),
        chosen: shown.and_then(|(test, result)| Some(chosen(test, result.as_ref().ok()?, own))),
        bad_input: shown.and_then(|(_, result)| result.as_ref().err()),
        notes: judging.notes().collect(),
        compiler_said: judging.built.as_ref().map_or("", |built| &built.compiler_said),
        tests,
        sums,
        shows_right_table: !is_stale
            && matches!(replay, Some(Replay::Knight(knight)) if knight.routes.is_empty() && knight.fault.is_none()),
        can_step: judging.is_runnable() && !is_stale,
        has_no_steps: judging.has_no_steps,
        stress: judging.stress.as_ref().filter(|_| !is_stale).and_then(|stress| stress.outcome()),
        kept_step: judging
            .stepping
            .as_ref()
            .filter(|_| !is_stale)
            .and_then(|stepping| Some(stepping.shown.as_ref()?.step)),
    }
}

fn of_pasted(result: &Result<TestResult, Phrase>) -> Results<'_> {
    let overall = result.as_ref().ok().map(|result| Card {
        heading: title(result.verdict),
        input: None,
        lines: None,
        result,
    });
    Results { overall, bad_input: result.as_ref().err(), ..Results::default() }
}

impl Store {
    fn steps(&self) -> Option<Steps<'_>> {
        let stepping = self.fresh()?.stepping.as_ref().filter(|stepping| stepping.is_open)?;
        let shown = stepping.shown.as_ref()?;
        Some(Steps {
            input: stepping.test.label().filter(|input| !input.is_empty()),
            title: shown.verdict.map(|verdict| match verdict {
                Verdict::Accepted => phrase!("输出正确", "Right output"),
                _ => title(shown.verdict),
            }),
            shown,
            goal: stepping.goal(),
            write: stepping.write.as_ref(),
            trail: stepping.trail.last().map(|(step, _)| *step),
            opened: stepping.opened(),
            is_playing: stepping.is_playing,
            is_stopped: stepping.is_stopped,
        })
    }

    fn table(&self, lang: Lang) -> Option<(String, &str)> {
        let file = self.fresh().filter(|judging| !judging.source.name.is_empty() && self.guest.is_none());
        match (file.zip(self.problem.as_deref()), &self.class) {
            (Some((file, problem)), None) => Some((csv(&[file], lang)?, problem)),
            (_, class) => {
                let class = class.as_ref()?;
                let rows =
                    Vec::from_iter(class.members().into_iter().filter_map(|index| class.rows().get(index)));
                Some((csv(&rows, lang)?, class.problem.as_deref()?))
            }
        }
    }

    fn guest_name(&self) -> Option<GuestName> {
        Some(match self.guest.as_ref()?.0 {
            Guest::Sent { step, .. } => GuestName::Sent(step),
            Guest::Row(index) => {
                let class = self.class.as_ref()?;
                GuestName::Row(
                    index,
                    class.pupils().remove(&index).unwrap_or_else(|| class.files[index].name.clone()),
                )
            }
        })
    }

    pub fn snapshot(&self, lang: Lang) -> Snapshot<'_> {
        let (workspace, steps) = (self.workspace(), self.steps());
        let (draft, is_stale) = (&workspace.draft, self.fresh().is_none());
        // A run that was given up before its verdict has nothing to say of another text.
        let judging = workspace
            .judging
            .as_ref()
            .filter(|judging| steps.is_none() && (!is_stale || judging.overall.is_some()));
        let pasted = self.pasted.as_ref().filter(|_| steps.is_none());
        let class = self.class.as_ref().filter(|_| steps.is_none() && pasted.is_none());
        Snapshot {
            problem: self.problem.as_deref(),
            problems: statements(lang).collect(),
            source: &draft.source.text,
            file: &draft.source.name,
            guest: self.guest_name(),
            mismatch: self.mismatch(),
            own: (self.problem.as_deref() == Some(OWN) && steps.is_none()).then(|| self.own.snapshot()),
            own_title: self.own.title(),
            can_undo_own: self.earlier_own.is_some(),
            refusal: self.refusal.as_ref(),
            offer: draft.offer.as_ref().map(|(offer, _)| *offer),
            input: field(&draft.input),
            expected: field(&draft.expected),
            pasted: pasted.map(|_| field(&draft.output)),
            is_kept: draft.is_kept_whole() && (pasted.is_none() || draft.keeps_output()),
            stage: self.stage(),
            trouble: self.trouble,
            is_stopped: self.fresh().is_some_and(|judging| judging.is_stopped && judging.next().is_some())
                || self.class.as_ref().is_some_and(|class| class.is_stopped && class.next().is_some()),
            results: match pasted {
                Some(pasted) => pasted.result.as_ref().map(of_pasted),
                None => judging.map(|judging| results(judging, is_stale, &self.own)),
            },
            class: class.map(|class| class.table()),
            can_undo_class: self.earlier_class.is_some() && pasted.is_none(),
            csv: (steps.is_none() && pasted.is_none()).then(|| self.table(lang)).flatten(),
            steps,
        }
    }
}
