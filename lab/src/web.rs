//! What the worker calls.

use crate::build::Build;
use crate::diagnose::{compile, habits, slips};
use crate::session::{Hearing, Program};
use crate::source::Source;
use crate::step::{Look, Runner, Stepper};
use crate::trace::instrument::Compiled;
use crate::trial::Trial;
use crate::{Phrase, class, phrase};
use js_sys::Function;
use qipan::Lang;
use qipan::exercise::Exercise;
use qipan::judge::{Case, Language, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The longest program, in bytes. Judges take 50 kB to 100 kB.
const MAX_SOURCE: usize = 200_000;
/// The most that is kept of what clang says, in characters.
const MAX_SAID: usize = 6000;

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("no map has other keys than text")
}

/// Calls one of the worker's functions. What that throws is thrown on.
fn call<T: DeserializeOwned>(function: &Function, argument: &impl Serialize) -> T {
    let result = function
        .call1(&JsValue::NULL, &to_js(argument))
        .unwrap_or_else(|thrown| wasm_bindgen::throw_val(thrown));
    serde_wasm_bindgen::from_value(result).expect("TypeScript has checked the result's type")
}

/// What is known of a program before it has run.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overture {
    inputs: Vec<String>,
    notes: Vec<Phrase>,
    /// Why it cannot be run, if it cannot.
    refusal: Option<Trial>,
    compiler_said: String,
}

fn unfit(text: &str) -> Option<Phrase> {
    match Language::of(text) {
        _ if text.len() > MAX_SOURCE => {
            let kilobytes = MAX_SOURCE / 1000;
            Some(phrase!(
                "程序超过了 {kilobytes} kB，太长了。",
                "The program is over {kilobytes} kB, too long to judge."
            ))
        }
        None | Some(Language::C) => None,
        Some(other) => Some(phrase!(
            "这是 {other:?} 程序，网页只能运行 C 和 C++。请用 qipan judge 命令评测，或者粘贴它的输出。",
            "This is {other:?}, and the page runs only C and C++. Use the command qipan judge, or paste its output."
        )),
    }
}

/// One program on one problem.
#[wasm_bindgen]
pub struct Session {
    exercise: &'static Exercise,
    overture: Overture,
    program: Option<Program>,
    stepper: Option<Stepper>,
    hearing: Hearing,
}

#[wasm_bindgen]
impl Session {
    /// Builds the program. `name` is its file's, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        name: &str,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "(compilation: Compilation) => Compiled")] clang: &Function,
    ) -> Result<Session, JsError> {
        console_error_panic_hook::set_once();
        let exercise = Exercise::ALL
            .iter()
            .find(|exercise| exercise.name == problem)
            .ok_or(JsError::new("no such problem"))?;
        let hearing = Hearing::new(Case::all(exercise).collect());
        let mut session =
            Session { exercise, overture: Overture::default(), program: None, stepper: None, hearing };
        if let Some(reason) = unfit(text) {
            session.overture.refusal = Some(Trial::new(Verdict::CompileError, reason));
            return Ok(session);
        }
        let source = Source::new(text);
        let mut build = Build::new(&source, name, &mut |compilation| call(clang, compilation));
        let Some(module) = build.module.take() else {
            let (verdict, source_line, message) = compile::refusal(&build);
            session.overture.refusal = Some(Trial { source_line, ..Trial::new(verdict, message) });
            session.overture.compiler_said =
                build.restore_names(&build.said).chars().take(MAX_SAID).collect();
            return Ok(session);
        };
        let compiled =
            Compiled::new(module, build.file()).map_err(|error| JsError::new(&error.to_string()))?;
        session.overture.inputs = session.hearing.cases.iter().map(Case::input).collect();
        session.overture.notes = [slips::notes(&build), habits::notes(&source, &build)].concat();
        Ok(Session { program: Some(Program { build, compiled }), ..session })
    }

    #[wasm_bindgen(unchecked_return_type = "Overture")]
    pub fn overture(&self) -> JsValue {
        to_js(&self.overture)
    }

    fn program(&self) -> Result<&Program, JsError> {
        self.program.as_ref().ok_or(JsError::new("the program was refused"))
    }

    /// The module to judge, or the one that `ticks`, to step through.
    pub fn module(&self, ticks: bool) -> Result<Vec<u8>, JsError> {
        let Program { build, compiled } = self.program()?;
        compiled
            .instrumented(ticks.then_some(&build.source))
            .map_err(|error| JsError::new(&error.to_string()))
    }

    /// One step of the run on an input that has been tried; none where the run ends before its first.
    #[wasm_bindgen(unchecked_return_type = "Stop | null")]
    pub fn look(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
        runner: &Runner,
    ) -> Result<JsValue, JsError> {
        let (look, kept): (Look, _) = (serde_wasm_bindgen::from_value(look)?, self.stepper.take());
        let program = self.program()?;
        let mut stepper = match kept.filter(|stepper| stepper.input() == look.input) {
            Some(stepper) => stepper,
            None => Stepper::new(program, Case::new(self.exercise, &look.input, Lang::En)?, runner),
        };
        let stop = stepper.look(program, look, runner);
        self.stepper = Some(stepper);
        Ok(to_js(&stop))
    }

    /// Tries the problem's next input, if one is left.
    #[wasm_bindgen(unchecked_return_type = "Trial | null")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(errand: Errand) => Execution")] run: &Function,
    ) -> JsValue {
        to_js(
            &self
                .program
                .as_ref()
                .and_then(|program| self.hearing.advance(program, &mut |errand| call(run, errand))),
        )
    }

    /// The verdict on the program, once no further input can change it.
    #[wasm_bindgen(unchecked_return_type = "Trial | null")]
    pub fn judgement(&self) -> JsValue {
        to_js(&self.overture.refusal.clone().or_else(|| self.hearing.judgement()))
    }

    /// Tries any input; or says why it is none of the problem's.
    #[wasm_bindgen(js_name = tryInput, unchecked_return_type = "Trial | Phrase | null")]
    pub fn try_input(
        &self,
        input: &str,
        #[wasm_bindgen(unchecked_param_type = "(errand: Errand) => Execution")] run: &Function,
    ) -> JsValue {
        let case = |lang| Case::new(self.exercise, input, lang);
        match case(Lang::En) {
            Ok(case) => to_js(
                &self.program.as_ref().map(|program| program.trial(&case, &mut |errand| call(run, errand))),
            ),
            Err(_) => {
                to_js(&Phrase::of(|lang| case(lang).err().map(|error| error.message).unwrap_or_default()))
            }
        }
    }
}

#[wasm_bindgen(js_name = classTable)]
pub fn class_table(
    #[wasm_bindgen(
        unchecked_param_type = "[file: string, verdict: string, judgement: Trial, notes: Phrase[]][]"
    )]
    rows: JsValue,
    lang: &str,
) -> Result<Vec<u8>, JsError> {
    let rows: Vec<_> = serde_wasm_bindgen::from_value(rows)?;
    Ok(class::csv(&rows, Lang::of_locale(lang))?)
}
