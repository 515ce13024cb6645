//! A problem's tests as files, for a school's own judge.

use super::problem::{Problem, Statement};
use crate::{Lang, say};

/// Each file's name and text: `1.in`, `1.out`, `2.in`…, the model solution `std.cpp`, and the statement `README.txt`.
pub fn homework(problem: &'static dyn Problem, lang: Lang) -> Vec<(String, String)> {
    let tests = problem.tests().into_iter().zip(1..).flat_map(|(input, number)| {
        let answer = problem.answer(&input).expect("a problem's own inputs are good");
        [
            (format!("{number}.in"), answer.input().into()),
            (format!("{number}.out"), answer.reference().into()),
        ]
    });
    tests.chain([("std.cpp".into(), problem.model()), ("README.txt".into(), readme(problem, lang))]).collect()
}

fn readme(problem: &'static dyn Problem, lang: Lang) -> String {
    let Statement { title, story, input, output, limits, sample, .. } = problem.statement(lang);
    let (tests, warning) = (problem.tests().len(), problem.warning(lang));
    let sample = problem.answer(sample).expect("a problem's sample is good");
    let (typed, printed) = (sample.input(), sample.reference());
    let terms = say!(
        lang,
        "输入：{input}\n输出：{output}\n范围：{limits}\n",
        "Input:  {input}\nOutput: {output}\nLimits: {limits}\n"
    );
    let files = say!(
        lang,
        "测试数据共 {tests} 组，从易到难，1.in 的答案是 1.out。它们是棋盘（qipan）自己准备的，不是原评测系统的数据。\nstd.cpp 是标程，能通过全部数据。如果评测系统只收数据，请只上传 .in 和 .out 文件。\n",
        "Tests: {tests}, the easiest first; 1.out is the answer to 1.in. They are qipan's, not the judge's own.\nstd.cpp is a model solution, which passes them all. Where a judge takes only data, upload just the .in and .out files.\n"
    );
    let sample_input = match typed.is_empty() {
        true => String::new(),
        false => say!(lang, "样例输入\n{typed}\n", "Sample input\n{typed}\n"),
    };
    let sample_output = say!(lang, "样例输出\n{printed}", "Sample output\n{printed}");
    format!("{title}\n\n{files}{warning}\n{story}\n\n{terms}\n{sample_input}{sample_output}")
}
