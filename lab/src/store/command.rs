//! Everything that can change the lab, beside a worker's reply.

use super::guest::Sent;
use super::own::Heading;
use crate::step::board::placing::Placing;
use crate::step::wish::{Aim, Subject};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The address has come to a problem, or to none; to someone else's program, or from it; and so with its steps.
    Open {
        problem: Option<String>,
        stepping: bool,
        #[serde(default)]
        viewing: bool,
    },
    /// The reader picks a problem. The class follows, and the program may.
    ChooseProblem(Option<String>),
    /// The same, where a program that has no problem yet was surely pasted for this one.
    AssignProblem(String),
    Edit(String),
    TypeInput(String),
    TypeExpected(String),
    /// Turns to checking an output that was printed elsewhere, or back to the program.
    CheckOutput(bool),
    /// That output. A program that is pasted in its place goes to the editor.
    TypeOutput(String),
    /// A program that was pasted elsewhere takes the place of a problem's draft.
    Adopt {
        problem: Option<String>,
        text: String,
    },
    /// A file's name and text. It joins the class, or else takes the draft's place.
    Receive(String, String),
    /// Files by their paths, which replace the class.
    ReceiveClass(Vec<(String, String)>),
    /// It waits for Run, and replaces no draft.
    OpenSent(Sent),
    Own(OwnCommand),
    Clear,
    /// Makes the spaces that a compiler refuses plain ones, and runs the program.
    MendSpaces,
    /// Takes the program that is on offer.
    TakeOffer,
    /// Forgets every draft and result.
    Forget,

    Run,
    /// Shows the program on the input that is typed.
    RunInput,
    /// Shows one of the problem's tests; or with none, the verdict on them all.
    ShowTest(Option<usize>),
    /// 对拍, after the problem's tests.
    Stress,
    Stop,
    Resume,

    /// Opens the shown run at its fault.
    StepThrough,
    /// Leaves the steps, or comes back to the one that was left.
    SetStepping(bool),
    Step(StepCommand),

    OpenRow(usize),
    /// Shows the reader's own program again.
    CloseGuest,
    /// Judges only the pupils' files of one name; or with none, them all.
    JudgeOnly(Option<String>),
    CloseClass,
    /// Brings back the class that was closed or replaced.
    UndoClass,

    /// What the worker is waiting for, if anything.
    Waiting(Option<Stage>),
    /// The job in hand has come to this step.
    Reached(f64),
    /// The job in hand cannot be done.
    Failed(Trouble),
    /// The worker has said nothing for so many seconds.
    Overdue(u32),
}

/// What changes the teacher's problem.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OwnCommand {
    /// A title, and files by their paths.
    Open(String, Vec<(String, String)>),
    Change(Heading),
    /// An input, and its output or a blank.
    AddTest(String, String),
    RemoveTest(usize),
    /// Runs the model solution on the tests.
    Check,
    Clear,
    /// Brings back the problem as it was before the last Open, RemoveTest or Clear.
    Undo,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepCommand {
    Go(Aim),
    Play,
    Pause,
    /// Playback's next step.
    Advance,
    /// Goes back one step of the trail of writes; or drops that.
    Retrace,
    CloseTrail,
    ChooseSubject(Subject),
    /// Says how the picture's variable stands to the board.
    Place(Placing),
    ToggleTree,
    /// Shows a large variable from a row and a column.
    ChooseCorner(String, (u32, u32)),
    /// Follows a pointer or opens a folded table, or undoes that.
    Toggle(String),
}

/// How the work in hand is going.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// So much of the compiler has come, from 0 to 1.
    Download(f64),
    Start,
    Compile,
    /// So many tests are done, of so many; and the same of a class's programs.
    Test(usize, usize),
    Class(usize, usize),
    /// The same of a model solution's tests.
    Model(usize, usize),
    /// 对拍 is at this size, after so many inputs.
    Stress(u32, u32),
    /// A step is being fetched. A long run has come so far, perhaps of the way to a known step.
    Step(Option<f64>, Option<f64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    /// A part of the compiler could not be loaded.
    Missing,
    Broken,
}
