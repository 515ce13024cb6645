//! From a program's text to a module, by as many calls of clang as that takes.

pub mod clang;
mod conditions;
pub mod diagnostics;
mod dialect;
pub mod gcc;
pub mod tables;
mod widths;

use crate::source::Source;
use clang::{Clang, CompilerOutput, Goal, Language, Settings};
use diagnostics::Diagnostic;
use gcc::Headers;

/// Each retry mends one kind of thing.
const MAX_ATTEMPTS: usize = 6;

/// What clang says of the syntax of a later standard, and that standard's year.
const LATER_SYNTAX: [(&str, u8); 5] = [
    ("requires template arguments", 17),
    ("'auto' not allowed in", 20),
    ("'<=>'", 20),
    ("'concept'", 20),
    ("'consteval'", 20),
];

pub struct Build {
    /// The program as it is written, without the code that an `#if` leaves out.
    pub written: Source,
    /// The lines of that code.
    pub left_out: String,
    /// What clang was given last, on the same lines.
    pub source: Source,
    pub settings: Settings,
    /// Whether its file's name says that it is C.
    pub is_named_c: bool,
    /// Its module is none where the program was refused.
    pub output: CompilerOutput,
    pub diagnostics: Vec<Diagnostic>,
    /// The program's names that the library has too.
    pub renamed: Vec<String>,
    /// The tables that `= {0}` does not clear under g++, each with its line.
    pub uncleared: Vec<(String, u32)>,
    /// The warnings of formats that have been made to work.
    pub recast: Vec<Diagnostic>,
    /// The names that it uses and g++ would not know from its headers. They are either its own, or unknown.
    hidden: Vec<String>,
}

impl Build {
    /// `name` is the file's, where the program came from one.
    pub fn new(source: &Source, name: &str, clang: Clang) -> Build {
        let language = if name.ends_with(".c") { Language::C } else { Language::USUAL };
        let on_linux = source.replacing(source.places("__linux__"), "__wasi__");
        let written = &conditions::live_code(&on_linux, language, clang);
        let mut build = Build::of(written, language, clang);
        let could_be_c =
            name.is_empty() && written.headers().into_iter().all(is_c_header) && !written.has("namespace");
        if !build.is_built() && could_be_c {
            let in_c = Build::of(written, Language::C, clang);
            // C++ finds more to refuse in a C program than its one mistake. A wrong `return` is a mistake in both.
            let faults = |build: &Build| {
                build.diagnostics.iter().filter(|one| one.is_error || one.says("return a value")).count()
            };
            build = if faults(&in_c) < faults(&build) { in_c } else { build };
        }
        // A later standard has no precompiled header, so it is tried only on a sign of it.
        for year in [17, 20] {
            if build.later_year().is_some_and(|needed| needed <= year) {
                let later = Build::of(written, Language::Cpp(year), clang);
                build = if later.errors().count() < build.errors().count() { later } else { build };
            }
        }
        // This linker lets a missing `main` pass, and the module would trap.
        build.output.module.take_if(|_| !written.has("main"));
        let lines = on_linux.text.split('\n').zip(written.text.split('\n'));
        let left_out = lines.filter(|(_, kept)| kept.is_empty()).map(|(line, _)| line).collect();
        Build { is_named_c: language == Language::C, left_out, ..build }
    }

    /// That of a C++ program whose module has been made elsewhere, from `source`.
    pub fn ready(written: Source, source: Source) -> Build {
        Build {
            written,
            left_out: String::new(),
            source,
            settings: Settings { language: Language::USUAL, has_all_headers: false, mixes_types: false },
            is_named_c: false,
            output: CompilerOutput::default(),
            diagnostics: Vec::new(),
            renamed: Vec::new(),
            uncleared: Vec::new(),
            recast: Vec::new(),
            hidden: Vec::new(),
        }
    }

    fn of(written: &Source, language: Language, clang: Clang) -> Build {
        let (headers, is_c) = (Headers::of(written), language == Language::C);
        // The precompiled header holds every other, so it stands in only for those that are slow without it.
        let has_all_headers = !is_c && ["string", "max"].iter().any(|name| !headers.lack(name));
        let unknown = written.words().map(|(_, word)| word).filter(|word| headers.lack(word));
        let hidden = std::collections::BTreeSet::from_iter(unknown.filter(|_| language == Language::USUAL));
        let mut build = Build {
            settings: Settings { language, has_all_headers, mixes_types: false },
            hidden: hidden.into_iter().map(String::from).collect(),
            ..Build::ready(written.clone(), written.clone())
        };
        let mut mended = written.clone();
        for attempt in 1..=MAX_ATTEMPTS {
            build.attempt(
                &dialect::prepare(&dialect::rename(&mended, &build.hidden, &build.renamed), is_c),
                clang,
            );
            if build.is_built() || attempt == MAX_ATTEMPTS || !build.mend(&mut mended) {
                break;
            }
        }
        // These changes go by the warnings of a build, and are given up if they spoil it.
        let edits = [widths::casts, tables::row_checks]
            .map(|edits| edits(&build.source, &build.diagnostics))
            .concat();
        if build.is_built() && !edits.is_empty() {
            let edited = build.source.edited(edits);
            let (output, diagnostics) = build.settings.compile(&edited, Goal::Build, clang);
            if output.module.is_some() {
                build.recast = std::mem::replace(&mut build.diagnostics, diagnostics);
                (build.source, build.output) = (edited, output);
            }
        }
        build
    }

    fn compile(&mut self, source: Source, goal: Goal, clang: Clang) -> bool {
        (self.output, self.diagnostics) = self.settings.compile(&source, goal, clang);
        self.source = source;
        self.is_built()
    }

    /// Whether it compiles is decided with a judge's types, and it runs with a judge's widths.
    fn attempt(&mut self, source: &Source, clang: Clang) {
        let is_c = self.is_c();
        self.settings.mixes_types = false;
        if let Some(retyped) = widths::retyped(source).filter(|_| !is_c) {
            if !self.compile(retyped, Goal::Check, clang) {
                return;
            }
            self.settings.mixes_types = true;
        }
        widths::widened(source, is_c).into_iter().any(|source| self.compile(source, Goal::Build, clang));
    }

    /// Changes the source or how it is compiled, where that may cure its errors, and returns whether it did.
    fn mend(&mut self, source: &mut Source) -> bool {
        let (headers, mut has_changed) = (Headers::of(&self.written), false);
        for error in self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error) {
            let is_new = |name: &&str| !self.renamed.iter().any(|known| known == name);
            // A method that is the program's own has been renamed in some places only.
            let half_hidden = self.hidden.iter().position(|name| error.says(&format!("'{name}'")));
            let is_supplied = error.is_of_unknown_name() && headers.supply(error.quoted());
            if let Some(name) = dialect::clashing_name(error).filter(is_new) {
                self.renamed.push(name.into());
            } else if let Some(index) = half_hidden.filter(|_| !error.is_of_unknown_name()) {
                self.hidden.remove(index);
            } else if is_supplied && !self.settings.has_all_headers && !self.is_c() {
                self.settings.has_all_headers = true;
            } else if let Some((zeroed, table)) = tables::zero_by_hand(source, error) {
                *source = zeroed;
                self.uncleared.extend(table.zip(error.line));
            } else {
                continue;
            }
            has_changed = true;
        }
        has_changed
    }

    /// The year of the standard that its errors are a sign of.
    fn later_year(&self) -> Option<u8> {
        let Language::Cpp(now) = self.settings.language else { return None };
        let year = |error: &Diagnostic| match LATER_SYNTAX.iter().find(|(words, _)| error.says(words)) {
            Some((_, year)) => Some(*year),
            None if error.is_of_unknown_name() || error.says("no member named") => {
                // A variable that was never declared may have such a name too.
                let name = error.quoted().trim_end_matches('$');
                gcc::first_year(name).filter(|_| self.source.is_used_as_librarys(error.quoted()))
            }
            None => None,
        };
        self.errors().filter_map(year).filter(|year| *year > now).max()
    }

    /// The module as a judge would compile it, which is for timing.
    pub fn optimised(&self, clang: Clang) -> Option<Vec<u8>> {
        self.settings.compile(&self.source, Goal::Optimise, clang).0.module
    }

    fn is_built(&self) -> bool {
        self.output.module.is_some()
    }

    pub fn is_c(&self) -> bool {
        self.settings.language == Language::C
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error)
    }

    /// A text of the compiler's, with the program's own names in it again.
    pub fn restore_names(&self, text: &str) -> String {
        match self.written.code.contains('$') {
            true => text.into(),
            false => text.replace('$', ""),
        }
    }
}

fn is_c_header(header: &str) -> bool {
    header.ends_with(".h") && !header.starts_with("bits/")
}
