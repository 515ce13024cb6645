//! `qipan problems`.

use qipan::problems::{ALL, Problem, Statement};
use qipan::{Lang, say};

pub fn table(lang: Lang) -> String {
    let entry = |problem: &&dyn Problem| {
        let Statement { name, title, puzzle, input, output, limits, .. } = problem.statement(lang);
        let puzzle = puzzle.map(|puzzle| say!(lang, "（{puzzle}）", " ({puzzle})")).unwrap_or_default();
        let tests = problem.tests().len();
        say!(
            lang,
            "{name}  {title}{puzzle}\n  输入：{input}\n  输出：{output}\n  范围：{limits}\n  测试：{tests} 组\n\n",
            "{name}  {title}{puzzle}\n  input:  {input}\n  output: {output}\n  limits: {limits}\n  tests:  {tests}\n\n"
        )
    };
    let own = lang.pick(
        "qipan judge 和 qipan tests 可以用所有的题目；括号里写着 stones 或 knight 的，还可以交给那个命令的 --problem。\n各评测系统的数据并不公开，这里的测试数据是 qipan 自己准备的。",
        "qipan judge and qipan tests take them all. So does --problem, for the command that a title names in brackets.\nThe judges' own data are not known: these tests are qipan's.",
    );
    format!("{}{own}\n", ALL.iter().map(entry).collect::<String>())
}
