//! From a program's text to a module, by as many calls of clang as that takes.

pub mod diagnostics;
mod dialect;

use crate::source::Source;
use crate::trace::layout::{GLOBALS, MAX_MEMORY, STACK_BYTES};
use diagnostics::Diagnostic;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each retry mends one kind of thing.
const MAX_ATTEMPTS: usize = 5;

/// What g++ and gcc let pass, and the warnings that a diagnosis uses.
const LENIENCE: [&str; 14] = [
    "-Wno-everything",
    "-Wformat",
    "-Wshadow",
    "-Wuninitialized",
    "-Wempty-body",
    "-Wunused-value",
    "-Wparentheses",
    "-Wno-error=parentheses",
    "-Wno-c++11-narrowing",
    "-Wno-reserved-user-defined-literal",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-ferror-limit=12",
];

/// The headers that `bits/stdc++.h` leaves out here, and the names that call for each.
const RARE_HEADERS: [(&str, &[&str]); 4] = [
    ("chrono", &["chrono"]),
    ("complex", &["complex"]),
    ("random", &["mt19937", "mt19937_64", "random_device"]),
    ("regex", &["regex"]),
];

/// One build by clang, to which the worker adds the flags of lab/kit/flags.json.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Compilation {
    is_c: bool,
    compiling: Vec<String>,
    linking: Vec<String>,
    file: &'static str,
    text: String,
}

#[derive(Deserialize, Tsify)]
pub struct CompilerOutput {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array | undefined")]
    module: Option<Vec<u8>>,
    said: String,
}

pub struct Build {
    /// What clang was given last.
    pub source: Source,
    /// The program's names that the library has too.
    pub renamed: Vec<String>,
    /// None where the program was refused.
    pub module: Option<Vec<u8>>,
    pub said: String,
    pub diagnostics: Vec<Diagnostic>,
    is_c: bool,
}

impl Build {
    /// `name` is the file's, where the program came from one.
    pub fn new(source: &Source, name: &str, clang: &mut dyn FnMut(&Compilation) -> CompilerOutput) -> Build {
        let is_c = name.ends_with(".c");
        let mut build = Build::of(dialect::prepare(source, is_c), is_c, clang);
        let could_be_c = name.is_empty()
            && source.headers().iter().all(|header| is_c_header(header))
            && !source.has("namespace");
        if build.module.is_none() && could_be_c {
            let in_c = Build::of(dialect::prepare(source, true), true, clang);
            // C++ finds more to refuse in a C program than its one mistake.
            build = if in_c.errors().count() < build.errors().count() { in_c } else { build };
        }
        // This linker lets a missing `main` pass, and the module would trap.
        build.module = build.module.filter(|_| source.has("main"));
        build
    }

    fn of(source: Source, is_c: bool, clang: &mut dyn FnMut(&Compilation) -> CompilerOutput) -> Build {
        let mut build = Build {
            source,
            renamed: Vec::new(),
            module: None,
            said: String::new(),
            diagnostics: Vec::new(),
            is_c,
        };
        for attempt in 1..=MAX_ATTEMPTS {
            CompilerOutput { module: build.module, said: build.said } = clang(&build.compilation());
            build.diagnostics = diagnostics::read(&build.said, build.file());
            if build.module.is_some() || attempt == MAX_ATTEMPTS || !build.mend() {
                break;
            }
        }
        build
    }

    pub fn file(&self) -> &'static str {
        if self.is_c { "main.c" } else { "main.cpp" }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error)
    }

    /// A text of the compiler's, with the program's own names in it again.
    pub fn restore_names(&self, text: &str) -> String {
        if !text.contains('$') {
            return text.into();
        }
        let names =
            self.renamed.iter().map(String::as_str).chain(dialect::GCC_HELPERS).chain(dialect::SYSTEM_CALLS);
        names.fold(text.into(), |text, name| text.replace(&dialect::alias(name), name))
    }

    /// Changes the source where that may cure its errors, and returns whether it did.
    fn mend(&mut self) -> bool {
        let mut source = self.source.clone();
        for error in self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error) {
            match dialect::clashing_name(error, &self.said) {
                Some(name) if !self.renamed.iter().any(|known| known == name) => {
                    source = dialect::rename(&source, name);
                    self.renamed.push(name.into());
                }
                _ => source = dialect::zero_by_hand(&source, error).unwrap_or(source),
            }
        }
        std::mem::replace(&mut self.source, source).text != self.source.text
    }

    fn compilation(&self) -> Compilation {
        let throws = self.source.has("throw") || self.source.has("try");
        // The precompiled header holds every other, so it stands in only for those that are slow without it.
        let is_slow =
            self.source.headers().iter().any(|header| ["bits/stdc++.h", "iostream"].contains(header));
        let language: &[&str] = match (self.is_c, throws, is_slow) {
            (true, ..) => &["-std=gnu11"],
            (_, true, _) => &["-fignore-exceptions"],
            (.., true) => &["-fno-exceptions", "-include-pch", "kit/all.pch"],
            _ => &["-fno-exceptions"],
        };
        let has_all = self.source.headers().contains(&"bits/stdc++.h");
        let is_needed = |names: &[&str]| has_all && names.iter().any(|name| self.source.has(name));
        let rare = RARE_HEADERS
            .iter()
            .filter(|(_, names)| is_needed(names))
            .flat_map(|(header, _)| ["-include", header]);
        let rare: Vec<&str> = rare.collect();
        let linking = format!(
            "-Wl,--stack-first,-z,stack-size={STACK_BYTES},--global-base={GLOBALS},--max-memory={MAX_MEMORY},\
             --export=__qipan_called,--export=__qipan_returned,--export=__stack_pointer"
        );
        let prelude = ["-include", "kit/prelude.h"];
        Compilation {
            is_c: self.is_c,
            compiling: language
                .iter()
                .chain(&rare)
                .chain(&LENIENCE)
                .chain(&prelude)
                .map(ToString::to_string)
                .collect(),
            linking: vec!["kit/frames.o".into(), "kit/support.o".into(), linking],
            file: self.file(),
            text: self.source.text.clone(),
        }
    }
}

fn is_c_header(header: &str) -> bool {
    header.ends_with(".h") && !header.starts_with("bits/")
}
