//! Runs wasm-bindgen on a module. As a workspace member, its version always matches the crate's.

mod data;
mod trim;

use std::{env, error::Error, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: qipan-bindgen MODULE.wasm FOLDER".into());
    };
    let mut output = Bindgen::new().input_path(module).web(true)?.typescript(true).generate_output()?;
    trim::drop_panic_messages(output.wasm_mut());
    let renamed = trim::shorten_imports(output.wasm_mut());
    output.emit(folder)?;
    let glue = Path::new(folder).join(Path::new(module).file_name().unwrap_or_default()).with_extension("js");
    let code = renamed.iter().fold(fs::read_to_string(&glue)?, |code, (old, new)| code.replace(old, new));
    Ok(fs::write(glue, code)?)
}
