//! The teacher's problem, and how far its model solution has been held to its tests.

use crate::job::{Answered, Job, SourceFile, Work};
use crate::phrase::{Phrase, phrase};
use crate::task::{Task, Test, beginning};
use qipan::answer::text::{MAX_SECONDS, MIN_SECONDS, Rules, with_plain_newlines};
use qipan::problems::folder::{About, Folder, FolderTest, MAX_TESTS, MODEL, naming};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use tsify::Tsify;

/// Unless the teacher sets a limit, it is so many times what the model takes, where that is over a second.
const TIMES_THE_MODEL: f64 = 5.0;

/// What is typed. It is stored apart from the tests, which may be large; in both, fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Heading {
    pub title: String,
    pub about: About,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Data {
    tests: Vec<FolderTest>,
    hash: u64,
    remarks: Vec<Phrase>,
    /// The model's on the first tests, and how it has failed on the next.
    answers: Vec<Answered>,
    failure: Option<Phrase>,
}

#[derive(Clone, Default)]
pub struct Own {
    heading: Heading,
    data: Data,
    /// Whether the model is to be run although no program waits for that.
    pub is_wanted: bool,
    /// Whether storage has the heading, and the data, as they now are.
    is_saved: [bool; 2],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnProblem<'a> {
    heading: &'a Heading,
    tests: Vec<OwnTest<'a>>,
    /// Why no program can be judged, or the model is not to be trusted.
    faults: Vec<Phrase>,
    remarks: &'a [Phrase],
    /// The time limit that holds.
    seconds: f64,
    is_empty: bool,
    /// Whether the model has yet to run on some test.
    is_unchecked: bool,
    /// Whether every test has its output.
    is_whole: bool,
    can_compare: bool,
}

/// Its texts are cut to a line.
#[derive(Serialize, Tsify)]
pub struct OwnTest<'a> {
    name: &'a str,
    input: String,
    output: Option<String>,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Own {
    pub fn new(title: String, Folder { about, tests, remarks }: Folder) -> Own {
        let mut own = Own { heading: Heading { title, about }, is_wanted: true, ..Own::default() };
        own.change_tests(|data| (data.tests, data.remarks) = (tests, remarks));
        own
    }

    /// From what [`Own::unsaved`] has given.
    pub fn restore(stored: Option<[&str; 2]>) -> Own {
        let read = |[heading, data]: [&str; 2]| {
            serde_json::from_str(heading).ok().zip(serde_json::from_str(data).ok())
        };
        let (heading, data) = stored.and_then(read).unwrap_or_default();
        Own { heading, data, is_wanted: false, is_saved: [true; 2] }
    }

    /// The heading and the data, each only if it has changed since this was last asked.
    pub fn unsaved(&mut self) -> [Option<String>; 2] {
        let [has_heading, has_data] = std::mem::replace(&mut self.is_saved, [true; 2]);
        [
            (!has_heading).then(|| serde_json::to_string(&self.heading).expect("its keys are text")),
            (!has_data).then(|| serde_json::to_string(&self.data).expect("its keys are text")),
        ]
    }

    /// The same as one that storage has yet to get.
    pub fn to_save(&self) -> Own {
        Own { is_saved: [false; 2], ..self.clone() }
    }

    pub fn title(&self) -> &str {
        &self.heading.title
    }

    pub fn about(&self) -> &About {
        &self.heading.about
    }

    pub fn is_empty(&self) -> bool {
        self.data.tests.is_empty() && self.heading == Heading::default()
    }

    pub fn task(&self) -> Task {
        let About { model, rules: Rules { seconds, file, ignores_spacing }, .. } = self.about();
        let version = hash((self.data.hash, model, seconds.map(f64::to_bits), file, ignores_spacing));
        Task::Own(version, self.data.tests.iter().map(|test| test.name.clone()).collect())
    }

    pub fn change(&mut self, mut heading: Heading) {
        let (old, About { model, rules, .. }) = (&self.heading.about, &mut heading.about);
        let file = rules.file.trim();
        rules.file = file.strip_suffix(".in").or(file.strip_suffix(".out")).unwrap_or(file).into();
        rules.seconds = rules.seconds.map(|seconds| seconds.clamp(MIN_SECONDS, MAX_SECONDS));
        let holds = *model == old.model
            && (rules.seconds, rules.ignores_spacing) == (old.rules.seconds, old.rules.ignores_spacing);
        // A model that is being typed is not compiled at every key.
        self.is_wanted &= *model == old.model;
        if !holds && (self.data.failure.is_some() || !self.data.answers.is_empty()) {
            (self.data.answers, self.data.failure, self.is_saved[1]) = (Vec::new(), None, false);
        }
        (self.heading, self.is_saved[0]) = (heading, false);
    }

    fn change_tests(&mut self, change: impl FnOnce(&mut Data)) {
        let data = &mut self.data;
        change(data);
        data.hash = hash(Vec::from_iter(data.tests.iter().map(|test| (&test.input, &test.output))));
        (data.failure, self.is_saved[1], self.is_wanted) = (None, false, true);
    }

    /// With a blank output, the model is to make that.
    pub fn add_test(&mut self, input: &str, output: &str) -> Result<(), Phrase> {
        let tests = &self.data.tests;
        if tests.len() >= MAX_TESTS {
            return Err(phrase!("一道题最多 {MAX_TESTS} 组数据。", "A problem may have {MAX_TESTS} tests."));
        }
        let is_free = |number: &usize| tests.iter().all(|test| *test.name != format!("{number}.in"));
        let number = (tests.len() + 1..).find(is_free).expect("there are more numbers than tests");
        let text = |text: &str| Rc::from(with_plain_newlines(text).trim_end_matches('\n').to_owned() + "\n");
        let output = (!output.trim().is_empty()).then(|| (format!("{number}.out"), text(output)));
        let test = FolderTest { name: format!("{number}.in").into(), input: text(input), output };
        self.change_tests(|data| data.tests.push(test));
        Ok(())
    }

    pub fn remove_test(&mut self, index: usize) {
        self.change_tests(|data| {
            data.tests.drain(index.min(data.tests.len())..data.tests.len().min(index + 1));
            data.answers.drain(index.min(data.answers.len())..data.answers.len().min(index + 1));
        });
    }

    /// None where there is none, or it has failed.
    fn model(&self) -> Option<&Rc<str>> {
        Some(&self.about().model).filter(|model| !model.trim().is_empty() && self.data.failure.is_none())
    }

    fn output(&self, index: usize) -> Option<&Rc<str>> {
        let made = || self.model().and(self.data.answers.get(index)?.output.as_ref());
        self.data.tests[index].output.as_ref().map(|(_, text)| text).or_else(made)
    }

    /// Whether programs can be judged on it.
    pub fn is_ready(&self) -> bool {
        self.next_job().is_none() && self.is_whole()
    }

    fn is_whole(&self) -> bool {
        (0..self.data.tests.len()).all(|index| self.output(index).is_some())
    }

    pub fn can_compare(&self) -> bool {
        self.model().is_some() && !self.about().generator.trim().is_empty()
    }

    /// How many tests the model has run on, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.data.answers.len(), self.data.tests.len())
    }

    fn rules(&self) -> Rules {
        let (rules, answers) = (&self.about().rules, &self.data.answers);
        let longest =
            self.model().map_or(0.0, |_| answers.iter().map(|answer| answer.seconds).fold(0.0, f64::max));
        let needed =
            Some((TIMES_THE_MODEL * longest).ceil().min(MAX_SECONDS)).filter(|seconds| *seconds > 1.0);
        Rules { seconds: rules.seconds.or(needed), ..rules.clone() }
    }

    /// The model on its next test, which [`Own::fill`] completes.
    pub fn next_job(&self) -> Option<Job> {
        let source = SourceFile { name: String::new(), text: self.model()?.clone() };
        Some(Job {
            source,
            work: Work::Answer(Test::of_file(&self.data.tests.get(self.data.answers.len())?.name)),
        })
    }

    pub fn take(&mut self, answered: Result<Answered, Phrase>) {
        let test = &self.data.tests[self.data.answers.len()];
        let (name, output) = (&test.name, test.output_name());
        let lead = match test.output {
            Some(_) => phrase!("核对 {name} 和 {output} 时：", "With {name} and {output}:"),
            None => phrase!("为 {name} 生成输出时：", "With {name}:"),
        };
        match answered {
            Ok(answered) => self.data.answers.push(answered),
            Err(why) => self.data.failure = Some(lead.then(&why)),
        }
        // Large tests are stored once, and not after each.
        self.is_saved[1] &= self.next_job().is_some();
    }

    /// A test's input, whether it is typed or in a file.
    pub fn input<'a>(&'a self, test: &'a Test) -> &'a Rc<str> {
        self.index_of(test).map_or(&test.input, |index| &self.data.tests[index].input)
    }

    fn index_of(&self, test: &Test) -> Option<usize> {
        self.data.tests.iter().position(|known| Some(&known.name) == test.file.as_ref())
    }

    /// Puts in what a worker needs of the problem.
    pub fn fill(&self, work: &mut Work) {
        let is_models = matches!(work, Work::Answer(_));
        if let Work::Compare(_, generation) = work {
            generation.generator = self.about().generator.clone();
        }
        let Some(test) = work.test_mut().filter(|test| test.is_own()) else { return };
        test.rules = if is_models { self.about().rules.clone() } else { self.rules() };
        test.input = self.input(test).clone();
        match self.index_of(test).map(|index| self.output(index)) {
            Some(Some(output)) => test.expected = output.clone(),
            Some(None) => test.file = None,
            None => test.model = self.model().cloned(),
        }
    }

    /// Its files, with the outputs that the model has made and the time limit that holds.
    pub fn files(&self, has_model: bool) -> Vec<(String, Rc<str>)> {
        let whole = |(index, test): (usize, &FolderTest)| FolderTest {
            output: self.output(index).map(|text| (test.output_name(), text.clone())),
            ..test.clone()
        };
        let mut about = About { rules: self.rules(), ..self.about().clone() };
        if !has_model {
            (about.model, about.generator, about.largest_size) = Default::default();
        }
        Folder { about, tests: self.data.tests.iter().enumerate().map(whole).collect(), remarks: Vec::new() }
            .files()
    }

    fn faults(&self) -> Vec<Phrase> {
        let tests = self.data.tests.iter().filter(|test| test.output.is_none() && self.model().is_none());
        let lacking = Vec::from_iter(tests.map(FolderTest::output_name));
        let Phrase(zh, en) = naming(&Vec::from_iter(lacking.iter().map(String::as_str)));
        let then = match (&self.data.failure, lacking.is_empty()) {
            (None, true) => None,
            (Some(_), true) => Some(phrase!(
                "评测以输出文件为准，不再用 {MODEL}。",
                "Programs are held to the output files, and {MODEL} is not used."
            )),
            (Some(_), false) => Some(phrase!(
                "所以还缺少 {zh}，不能评测。请改好标程，或者删掉这组数据。",
                "So nothing can be judged, for lack of {en}. Mend the model, or remove that test."
            )),
            (None, false) => Some(phrase!(
                "缺少 {zh}，还不能评测。请补上输出文件或标程，或者删掉这组数据。",
                "Nothing can be judged, for lack of {en}. Add that, or a model solution; or remove the test."
            )),
        };
        self.data.failure.iter().cloned().chain(then).collect()
    }

    pub fn snapshot<'a>(&'a self) -> OwnProblem<'a> {
        let row = |(index, test): (usize, &'a FolderTest)| OwnTest {
            name: &test.name,
            input: beginning(&test.input),
            output: self.output(index).map(|text| beginning(text)),
        };
        OwnProblem {
            heading: &self.heading,
            tests: self.data.tests.iter().enumerate().map(row).collect(),
            faults: self.faults(),
            remarks: &self.data.remarks,
            seconds: self.rules().seconds.unwrap_or(1.0),
            is_empty: self.is_empty(),
            is_unchecked: self.next_job().is_some(),
            is_whole: self.is_whole(),
            can_compare: self.can_compare(),
        }
    }
}
