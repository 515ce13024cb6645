//! `qipan problems`.

use qipan::exercise::Exercise;
use qipan::{Lang, say};

pub fn table(lang: Lang) -> String {
    let entry = |exercise: &Exercise| {
        let (name, title, puzzle) = (exercise.name, exercise.title(lang), exercise.puzzle().name());
        let (input, output, limits) = (exercise.input(lang), exercise.output(lang), exercise.limits(lang));
        let tests = exercise.tests().len();
        say!(
            lang,
            "{name}  {title}（{puzzle}）\n  输入：{input}\n  输出：{output}\n  范围：{limits}\n  测试：{tests} 组\n\n",
            "{name}  {title} ({puzzle})\n  input:  {input}\n  output: {output}\n  limits: {limits}\n  tests:  {tests}\n\n"
        )
    };
    let own = lang.pick(
        "各评测系统的数据并不公开，这里的测试数据是 qipan 自己准备的。",
        "The judges' own data are not known: these tests are qipan's.",
    );
    format!("{}{own}\n{}\n", Exercise::ALL.iter().map(entry).collect::<String>(), Exercise::namesake(lang))
}
