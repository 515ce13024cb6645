//! The table of options as TypeScript, which the build writes out: an element must name its attributes before
//! the wasm has loaded.

use super::convert::{from_js, to_js};
use crate::check::{Reason, Report, Verdict};
use crate::schema::{Bounds, Choice, Declaration, Kind, Role};
use crate::store::declared;
use crate::{Lang, Puzzle};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Attribute {
    name: &'static str,
    role: Role,
    /// Those of a whole number.
    bounds: Option<Bounds>,
    choices: Vec<Choice>,
}

impl Attribute {
    fn of(option: &Declaration) -> Attribute {
        let bounds = matches!(option.kind, Kind::Whole { .. }).then(|| option.bounds());
        Attribute { name: option.name, role: option.role, bounds, choices: option.choices().into() }
    }
}

/// The attributes of a puzzle's element.
#[wasm_bindgen(unchecked_return_type = "Attribute[]")]
pub fn attributes(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> JsValue {
    to_js(&declared(from_js(puzzle)).map(Attribute::of).collect::<Vec<_>>())
}

const VALUE_TYPES: &str = r#"/** A whole number of any size. */
export type Whole = number | bigint | string;

/** `"row,col"` or `[row, col]`, from 0,0 at the bottom left. */
export type Point = string | readonly [number, number];"#;

/// The package's types that Rust decides: the options, and the checker's report.
#[wasm_bindgen(js_name = publicTypes)]
pub fn public_types() -> String {
    let stones = interface("StonesOptions", Puzzle::Stones);
    let knight = interface("KnightOptions", Puzzle::Knight);
    [VALUE_TYPES, &stones, &knight, Report::DECL, Verdict::DECL, Reason::DECL].join("\n\n") + "\n"
}

fn interface(name: &str, puzzle: Puzzle) -> String {
    let property = |option: &Declaration| {
        format!("  /** {} */\n  {}?: {};\n", option.describe(Lang::En), option.name, value_type(option))
    };
    format!("export interface {name} {{\n{}}}", puzzle.schema().iter().map(property).collect::<String>())
}

fn value_type(option: &Declaration) -> String {
    match option.kind {
        Kind::Whole { .. } | Kind::Count => "Whole".into(),
        Kind::Step => r#"Whole | "last""#.into(),
        Kind::Counts => "string | readonly Whole[]".into(),
        Kind::Cells => "string | readonly number[]".into(),
        Kind::Point => "Point".into(),
        Kind::Points => "string | readonly Point[]".into(),
        Kind::Order | Kind::Input => "string | number".into(),
        Kind::Switch => "boolean".into(),
        Kind::Text | Kind::Template | Kind::AnyOf(_) => "string".into(),
        Kind::OneOf(_) | Kind::Optional(_) | Kind::Language => {
            format!("\"{}\"", option.choice_names().join("\" | \""))
        }
    }
}
