//! Runs wasm-bindgen on a module. As a workspace member, its version always matches the crate's.

mod trim;

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: qipan-bindgen MODULE.wasm FOLDER".into());
    };
    let mut output = Bindgen::new().input_path(module).web(true)?.typescript(true).generate_output()?;
    trim::trap_panics(output.wasm_mut());
    trim::blank_locations(output.wasm_mut());
    Ok(output.emit(folder)?)
}
