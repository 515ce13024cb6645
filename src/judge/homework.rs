//! A problem's tests as files, for a school's own judge.

use super::Case;
use crate::exercise::{Answer, Exercise};
use crate::figure::Figure;
use crate::programs::{Language, program};
use crate::{Lang, say};

/// No teaching program reads a start and a target.
const JOURNEY: &str = include_str!("../programs/journey/main.cpp");

/// Each file's name and text: `1.in`, `1.out`, `2.in`…, the model solution `std.cpp`, and the statement `README.txt`.
pub fn homework(exercise: &'static Exercise, lang: Lang) -> Vec<(String, String)> {
    let tests = Case::all(exercise).zip(1..).flat_map(|(case, number)| {
        [(format!("{number}.in"), case.text()), (format!("{number}.out"), case.reference().into())]
    });
    let sample = Case::new(exercise, exercise.sample, lang).expect("a problem's sample is good");
    let others = [
        ("std.cpp".into(), model_solution(exercise, &sample)),
        ("README.txt".into(), statement(exercise, &sample, lang)),
    ];
    tests.chain(others).collect()
}

/// It has no comments, since Dev-C++ would read Chinese ones as GBK.
fn model_solution(exercise: &Exercise, sample: &Case) -> String {
    let options = sample.figure().options().clone();
    let options = match exercise.answer {
        Answer::Count if exercise.input_len() > 2 => return JOURNEY.into(),
        Answer::Count => options.with("view", "count"),
        Answer::Stones { .. } | Answer::Routes => options,
    };
    let figure = Figure::new(exercise.puzzle(), &options).expect("a view contradicts no problem");
    program(&figure, Language::Cpp).lines.into_iter().map(|line| line.code + "\n").collect()
}

fn statement(exercise: &Exercise, sample: &Case, lang: Lang) -> String {
    let (title, tests) = (exercise.title(lang), exercise.tests().len());
    let (input, output, limits) = (exercise.input(lang), exercise.output(lang), exercise.limits(lang));
    let (typed, printed) = (sample.text(), sample.reference());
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
    let strictness = match exercise.answer {
        Answer::Stones { .. } => lang.pick(
            "答案是课本的移法。逐字比较的评测系统会把别的正确移法判错，布置作业时请说明。\n",
            "The answers are the textbook's moves. A judge that compares text refuses any other solution, so tell the class.\n",
        ),
        Answer::Routes => lang.pick(
            "逐字比较的评测系统只认样例的写法和顺序，布置作业时请说明。\n",
            "A judge that compares text takes only the sample's spelling and order, so tell the class.\n",
        ),
        Answer::Count => "",
    };
    let sample_input = match typed.is_empty() {
        true => String::new(),
        false => say!(lang, "样例输入\n{typed}\n", "Sample input\n{typed}\n"),
    };
    let sample_output = say!(lang, "样例输出\n{printed}", "Sample output\n{printed}");
    format!("{title}\n\n{files}{strictness}\n{terms}\n{sample_input}{sample_output}")
}
