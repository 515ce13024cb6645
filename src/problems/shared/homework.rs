//! A problem's tests as files, for a school's own judge.

use super::problem::{Problem, Statement};
use crate::problems::folder::{MODEL, STATEMENT, for_notepad};
use crate::{Lang, say};

/// Which of the files are wanted.
#[derive(Clone, Copy)]
pub struct Choice {
    /// So many tests, from the first to the last. Their names are then padded, for a judge that sorts them as text.
    pub most: Option<usize>,
    pub is_data_only: bool,
}

/// So many of the inputs, evenly apart. The last is the hardest, so it is the one that is always among them.
fn spread(inputs: Vec<String>, most: usize) -> Vec<String> {
    let (last, gaps) = (inputs.len() - 1, most.min(inputs.len()) - 1);
    (0..=gaps).rev().map(|left| inputs[last - last * left / gaps.max(1)].clone()).collect()
}

/// Each file's name and text: `1.in`, `1.out`, `2.in`…, the model solution `std.cpp`, and the statement `README.txt`.
pub fn homework(problem: &'static dyn Problem, choice: Choice, lang: Lang) -> Vec<(String, String)> {
    let inputs = choice.most.map_or_else(|| problem.tests(), |most| spread(problem.tests(), most));
    let width = choice.most.map_or(1, |_| inputs.len().to_string().len().max(2));
    let tests = inputs.iter().zip(1..).flat_map(|(input, number)| {
        let answer = problem.answer(input).expect("a problem's own inputs are good");
        [
            (format!("{number:0width$}.in"), answer.input().into()),
            (format!("{number:0width$}.out"), answer.reference().into()),
        ]
    });
    let statement = for_notepad(&readme(problem, inputs.len(), &format!("{:0width$}", 1), lang));
    let others = [(MODEL.into(), problem.model()), (STATEMENT.into(), statement)];
    tests.chain(others.into_iter().filter(|_| !choice.is_data_only)).collect()
}

/// `first` is the name of the first of so many tests.
fn readme(problem: &'static dyn Problem, tests: usize, first: &str, lang: Lang) -> String {
    let Statement { title, story, input, output, limits, sample, .. } = problem.statement(lang);
    let warning = problem.warning(lang);
    let sample = problem.answer(sample).expect("a problem's sample is good");
    let (typed, printed) = (sample.input(), sample.reference());
    let terms = say!(
        lang,
        "输入：{input}\n输出：{output}\n范围：{limits}\n",
        "Input:  {input}\nOutput: {output}\nLimits: {limits}\n"
    );
    let files = say!(
        lang,
        "测试数据共 {tests} 组，从易到难，{first}.in 的答案是 {first}.out。它们是棋盘（qipan）自己准备的，不是原评测系统的数据。\nstd.cpp 是标程，能通过全部数据。如果评测系统只收数据，请只上传 .in 和 .out 文件。\n",
        "Tests: {tests}, the easiest first; {first}.out is the answer to {first}.in. They are qipan's, not the judge's own.\nstd.cpp is a model solution, which passes them all. Where a judge takes only data, upload just the .in and .out files.\n"
    );
    let sample_input = match typed.is_empty() {
        true => String::new(),
        false => say!(lang, "样例输入\n{typed}\n", "Sample input\n{typed}\n"),
    };
    let sample_output = say!(lang, "样例输出\n{printed}", "Sample output\n{printed}");
    format!("{title}\n\n{files}{warning}\n{story}\n\n{terms}\n{sample_input}{sample_output}")
}
