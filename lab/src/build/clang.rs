//! What clang is asked, and with which flags.

use super::diagnostics::{self, Diagnostic};
use crate::source::Source;
use crate::trace::layout::{GLOBALS, MAX_MEMORY, STACK_BYTES};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The warnings that a diagnosis uses, beside clang's usual ones.
const WARNINGS: &str =
    "-Wshadow -Wuninitialized -ferror-limit=12 -Wvla -Winfinite-recursion -Werror=unicode-whitespace";

/// Where clang and g++ disagree on what is an error. [`Diagnostic::is_error`] has the rest.
const AS_GXX: &str = "-Wno-error=parentheses -Wno-error=c++11-narrowing -Wno-error=non-pod-varargs -Wno-register \
    -Wno-reserved-user-defined-literal -Werror=c++23-extensions -Werror=gnu-folding-constant \
    -Werror=missing-declarations -Werror=reorder-init-list -Werror=c99-designator";
const AS_GCC: &str = "-std=gnu11 -Wno-error=parentheses -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch";

/// Only the checks that cost little are kept. An endless loop stays one, as it does under g++.
const OPTIMISING: &str = "-O2 -g0 -w -fno-finite-loops -Xclang -fno-validate-pch -fno-sanitize=all \
    -fsanitize=array-bounds,return";

/// The headers that `bits/stdc++.h` leaves out here, and the names that call for each.
const RARE_HEADERS: [(&str, &[&str]); 13] = [
    ("chrono", &["chrono"]),
    ("complex", &["complex"]),
    ("forward_list", &["forward_list"]),
    ("random", &["mt19937", "mt19937_64", "random_device", "default_random_engine", "minstd_rand"]),
    ("regex", &["regex"]),
    ("valarray", &["valarray"]),
    ("any", &["any"]),
    ("bit", &["popcount", "bit_width", "countr_zero", "countl_zero"]),
    ("numbers", &["numbers"]),
    ("optional", &["optional"]),
    ("ranges", &["ranges", "views"]),
    ("span", &["span"]),
    ("variant", &["variant"]),
];

/// One call of clang, to which the worker adds the flags of lab/kit/flags.json.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Compilation {
    is_c: bool,
    compiling: Vec<String>,
    /// Empty where the text is only checked.
    linking: Vec<String>,
    file: &'static str,
    text: String,
}

#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CompilerOutput {
    /// None where the text was refused, and empty where it was only checked.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array | undefined")]
    pub module: Option<Vec<u8>>,
    pub said: String,
    /// Whether the browser denied clang memory that it may have.
    #[serde(default)]
    pub lacks_memory: bool,
}

pub type Clang<'a> = &'a mut dyn FnMut(&Compilation) -> CompilerOutput;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    /// By the year of its standard.
    Cpp(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Check,
    Build,
    Optimise,
}

/// How a program is compiled.
#[derive(Clone, Copy)]
pub struct Settings {
    pub language: Language,
    /// Whether it gets all of the library, whatever it includes.
    pub has_all_headers: bool,
    /// Whether `max` and `min` take two unlike types, which they may once a check has found those alike on Linux.
    pub mixes_types: bool,
}

impl Language {
    pub const USUAL: Language = Language::Cpp(14);

    pub fn file(self) -> &'static str {
        if self == Language::C { "main.c" } else { "main.cpp" }
    }
}

impl Settings {
    fn flags(self, source: &Source) -> Vec<String> {
        let Language::Cpp(year) = self.language else { return vec![AS_GCC.into()] };
        let throws = source.has("throw") || source.has("try");
        let mut flags = vec![format!("{AS_GXX} -std=c++{year}")];
        flags.push(if throws { "-fignore-exceptions" } else { "-fno-exceptions" }.into());
        flags.extend(self.mixes_types.then(|| "-DQIPAN_MIXES_TYPES".into()));
        if self.has_all_headers {
            let is_precompiled = !throws && self.language == Language::USUAL;
            flags.push(
                if is_precompiled { "-include-pch kit/all.pch" } else { "-include bits/stdc++.h" }.into(),
            );
            let needed = RARE_HEADERS.iter().filter(|(_, names)| names.iter().any(|name| source.has(name)));
            flags.extend(needed.map(|(header, _)| format!("-include {header}")));
        }
        flags
    }

    pub fn compile(self, source: &Source, goal: Goal, clang: Clang) -> (CompilerOutput, Vec<Diagnostic>) {
        let mut compiling = [vec![WARNINGS.into()], self.flags(source)].concat();
        compiling.push("-include kit/prelude.h".into());
        let library = if self.has_all_headers { "kit/library.o -Wl,--allow-multiple-definition" } else { "" };
        let mut linking = format!(
            "kit/margin.o main.o kit/margin.o kit/frames.o kit/support.o {library} -lc-printscan-long-double \
             -Wl,--stack-first,-z,stack-size={STACK_BYTES},--global-base={GLOBALS},--max-memory={MAX_MEMORY},\
             --export=__qipan_called,--export=__qipan_returned,--export=__qipan_log,--export=__stack_pointer"
        );
        match goal {
            Goal::Check => {
                compiling.push("-fsyntax-only".into());
                linking.clear();
            }
            Goal::Build => {}
            Goal::Optimise => compiling.push(OPTIMISING.into()),
        }
        let words = |flags: &str| flags.split_whitespace().map(String::from).collect();
        let mut output = clang(&Compilation {
            is_c: self.language == Language::C,
            compiling: words(&compiling.join(" ")),
            linking: words(&linking),
            file: self.language.file(),
            text: source.text.clone(),
        });
        let diagnostics = diagnostics::read(&output.said, self.language.file(), source);
        output.module.take_if(|_| diagnostics.iter().any(|diagnostic| diagnostic.is_error));
        (output, diagnostics)
    }
}
