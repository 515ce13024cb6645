//! The judges' problems, as the Check tab offers them.

use super::convert::{read, thrown, to_js};
use crate::exercise::Exercise;
use crate::figure::{Figure, Problem};
use crate::judge::Language;
use crate::{Lang, problems};
use wasm_bindgen::prelude::*;

/// The most of a right answer that an example is made from.
const EXAMPLE_BYTES: usize = 2400;
/// The line that an example lacks, from 0.
const LEFT_OUT: usize = 2;

#[wasm_bindgen(unchecked_return_type = "Statement[]")]
pub fn statements(lang: &str) -> JsValue {
    to_js(&Vec::from_iter(problems::statements(Lang::of_locale(lang))))
}

/// The files of `qipan tests`, for one of those.
#[wasm_bindgen(unchecked_return_type = "[name: string, text: string][]")]
pub fn homework(problem: &str, most: usize, is_data_only: bool, lang: &str) -> JsValue {
    to_js(&problems::homework(
        problems::find(problem).expect("the name is a statement's"),
        problems::Choice { most: Some(most), is_data_only },
        Lang::of_locale(lang),
    ))
}

/// The language of a text that is a program.
#[wasm_bindgen(js_name = languageOfSource, unchecked_return_type = r#""C" | "Java" | "Pascal" | "Python" | null"#)]
pub fn language_of_source(text: &str) -> JsValue {
    to_js(&Language::of(text))
}

/// A run with a fault in it: any input, and then the answer with a line left out, or a count that is one too many.
#[wasm_bindgen(js_name = faultyExample)]
pub fn faulty_example(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pairs")] pairs: JsValue,
) -> Result<String, JsValue> {
    let (puzzle, options) = read(puzzle, pairs);
    let exercise = Exercise::named(puzzle, &options).map_err(thrown)?;
    let input = options.get("input").or(exercise.map(|exercise| exercise.sample)).unwrap_or_default();
    let run = if exercise.is_some() { options.clone().with("input", input) } else { options.clone() };
    let figure = Figure::new(puzzle, &run).map_err(thrown)?;
    let (answer, _) = figure.beginning(EXAMPLE_BYTES);
    let mut lines: Vec<&str> = answer.split_inclusive('\n').filter(|line| line.ends_with('\n')).collect();
    let output = match figure.problem() {
        Problem::Knight(knight) if lines.len() <= LEFT_OUT => format!("{}\n", knight.solver.count() + 1u8),
        _ => {
            lines.drain(lines.len().min(LEFT_OUT)..lines.len().min(LEFT_OUT + 1));
            lines.concat()
        }
    };
    Ok(if input.is_empty() { output } else { format!("{input}\n{output}") })
}
