//! Why a run did not end well, where no incident ended it.

use super::findings::{Finding, Kind};
use super::incident;
use crate::build::Build;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::{Ending, Evidence, Place, Run};
use crate::source::last_word;
use crate::trace::layout::{MAX_MEGABYTES, STACK_MEGABYTES};
use crate::trace::uses::Use;
use qipan::answer::Answer;
use qipan::judge::Verdict;
use qipan::number::short;

/// With so many calls in progress, it is their number that has filled the stack.
const MANY_CALLS: usize = 100;
/// A recursion so many times deeper than a problem needs has run away.
const FAR_DEEPER: usize = 30;

fn too_deep(build: &Build, answer: &dyn Answer, run: &Run, evidence: &Evidence) -> (Kind, Phrase) {
    let Place { stack, depth, .. } = &run.last;
    let (call, levels) = (stack.first().map_or("", |call| &call.label), short(depth));
    if evidence.is_endless {
        let message = match stack.iter().all(|outer| outer.label == call) {
            true => phrase!(
                "{call} 又调用了 {call}，一直这样下去，递归停不下来。每次调用都应该离递归边界更近一步。",
                "{call} calls {call}, again and again, so the recursion never ends. Each call should come nearer to the base case."
            ),
            false => phrase!(
                "递归绕了一圈又回到 {call}，一直这样下去，停不下来。每次调用都应该离递归边界更近一步。",
                "The recursion comes round to {call} again and again, and never ends. Each call should come nearer to the base case."
            ),
        };
        return (Kind::Runaway, message);
    }
    let name = stack.first().map_or("", |call| &call.name);
    let mut warnings = build.diagnostics.iter().filter(|warning| warning.says("will call itself"));
    // The warning is at the function's opening brace.
    let head =
        |line: u32, column| build.source.code.get(..build.source.offset(line, column)?)?.rsplit_once('(');
    let named = |(before, _)| build.restore_names(last_word(str::trim_end(before))) == name;
    if warnings.any(|warning| head(warning.line.unwrap_or(0), warning.column).is_some_and(named)) {
        let message = phrase!(
            "{name} 每一次都会再调用自己，递归停不下来。请写上递归边界，并且在边界里 return。",
            "Every call of {name} calls it again, so the recursion never ends. It needs a base case that returns."
        );
        return (Kind::Runaway, message);
    }
    if answer.depth().is_some_and(|needed| *depth > FAR_DEEPER * needed.max(MANY_CALLS)) {
        let message = phrase!(
            "递归到了第 {levels} 层的 {call}，这道题远用不了这么深。请检查递归边界，以及边界里有没有 return。",
            "The recursion has come to {call}, {levels} calls deep, far deeper than this problem needs. Check the base case, and that it returns."
        );
        return (Kind::Runaway, message);
    }
    // It is too slow even if its work grows no faster than its input.
    let smaller = answer.smaller().zip(evidence.share_of_smaller);
    if let Some(((input, times), share)) =
        smaller.filter(|((_, times), share)| f64::from(*times) * share > 1.0)
    {
        let percent = (100.0 * share).round();
        let message = phrase!(
            "递归有 {levels} 层以上，浏览器里运行不完。不过，小得多的输入“{input}”就用掉了时限的 {percent}%，而这一组是它的 {times} 倍，肯定来不及。",
            "The recursion passes {levels} calls, too deep for a browser. But the input \"{input}\" already takes {percent}% of the time limit, and this one is {times} times as large."
        );
        return (Kind::Ending(Verdict::TooSlow), message.then(&answer.cost_of_search().unwrap_or_default()));
    }
    let message = match run.ending {
        // The optimised module keeps no calls.
        _ if run.last.depth == 0 => phrase!(
            "递归太深了，在本站运行不完；评测系统也许能递归得更深。",
            "The recursion goes deeper than it can here; a judge may allow more."
        ),
        Ending::TooDeep => phrase!(
            "递归到第 {levels} 层的 {call}，已经是这个浏览器的极限；评测系统能递归得更深。",
            "The recursion has come to {call}, {levels} calls deep, which is all that this browser allows; a judge allows more."
        )
        .then(&answer.cost_of_search().unwrap_or(phrase!("请换一组小的输入试试。", "Try a smaller input."))),
        _ => phrase!(
            "递归到第 {levels} 层的 {call}，各层的局部变量已经用完了本站 {STACK_MEGABYTES} MB 的栈空间；有的评测系统给得更多。",
            "The recursion has come to {call}, {levels} calls deep, and their locals have filled the stack's {STACK_MEGABYTES} MB here; some judges give more."
        ),
    };
    (Kind::Limit, message)
}

fn is_recursing(Place { stack, .. }: &Place) -> bool {
    stack.iter().skip(1).any(|outer| outer.name == stack[0].name)
}

fn too_slow(answer: &dyn Answer, last: &Place, evidence: &Evidence) -> Phrase {
    if evidence.is_endless {
        return phrase!(
            "这一行所在的循环一直在重复，所有变量都回到了原来的值。它会结束吗？",
            "The loop that this line is in comes round with every variable as it was: does it ever end?"
        );
    }
    let seconds = answer.seconds();
    let otherwise = match answer.is_small() {
        Some(true) => phrase!(
            "这组输入很小，本来很快就能算完。请看看循环或递归：它会结束吗？",
            "This input needs nothing like so much. Look at the loop or the recursion: does it ever end?"
        ),
        Some(false) => Phrase::default(),
        None => phrase!("可以先换一组小的输入试试。", "Try a smaller input first."),
    };
    phrase!(
        "运算量太大了：做完评测系统大约 {seconds} 秒能做的运算，程序还没有结束。",
        "The program has not ended after as much work as a judge does in about {seconds} s."
    )
    .then(&answer.cost_of_search().filter(|_| is_recursing(last)).unwrap_or(otherwise))
}

/// The library tells of an exception on standard error, and ends the run.
fn thrown(build: &Build, run: &Run) -> (Kind, Phrase) {
    let said = |words| run.errors.contains(words);
    let message = match build.written.has("catch") {
        true => return (Kind::Limit, incident::uncaught()),
        false if said("out_of_range") => phrase!(
            "这一行交给 at、substr 或 stoi 的位置或数值超出了范围。",
            "This line gives at, substr or stoi a position or a number that is out of range."
        ),
        false if said("invalid_argument") => phrase!(
            "这一行要转换成数的字符串不是数。",
            "The string that this line turns into a number is not one."
        ),
        false => phrase!(
            "这一行要的长度或内存太大了，也许是个负数。",
            "This line asks for a length that is too large, perhaps one below 0."
        ),
    };
    (Kind::Ending(Verdict::Crashed), message)
}

pub fn explain(build: &Build, answer: &dyn Answer, run: &Run, evidence: &Evidence) -> Option<Finding> {
    let crashed = |message| (Kind::Ending(Verdict::Crashed), message);
    let (kind, message) = match run.ending {
        Ending::Exited(0) => return None,
        Ending::OutOfSteps if run.uses.iter().any(|(one, _)| *one == Use::Timer) => (
            Kind::Limit,
            phrase!(
                "程序要看着时间决定什么时候停，而本站的时钟是不走的，所以它停不下来。请改用 qipan judge 命令评测。",
                "The program watches the clock to know when to stop, and the clock here stands still. Use the command qipan judge."
            ),
        ),
        Ending::OutOfSteps => (Kind::Ending(Verdict::TooSlow), too_slow(answer, &run.last, evidence)),
        Ending::Untimed => (
            Kind::Limit,
            phrase!(
                "程序运行得很久，本站却没能开 -O2 编译它（多半是内存不够），所以不知道它会不会超时。",
                "The program runs long, and could not be compiled with -O2 here, most likely for lack of memory. So whether it is too slow is not known."
            ),
        ),
        Ending::Exited(code) => crashed(phrase!(
            "程序结束时返回了 {code}。评测系统要求 main 返回 0，否则算运行错误。",
            "The program ends with the code {code}. A judge wants main to return 0, and counts any other as a runtime error."
        )),
        Ending::TooMuchOutput => {
            let megabytes = answer.most_output() >> 20;
            match answer.is_known() {
                true => crashed(phrase!(
                    "输出超过了 {megabytes} MB，远比答案长，程序被停止了。",
                    "It prints over {megabytes} MB, far more than the answer, and is stopped."
                )),
                false => (
                    Kind::Limit,
                    phrase!(
                        "输出超过了本站 {megabytes} MB 的上限，程序被停止了。如果不该有这么多，请看看是哪里在不停地输出。",
                        "It prints over the {megabytes} MB that it may here, and is stopped. If that is more than you meant, see what keeps printing."
                    ),
                ),
            }
        }
        Ending::StackFull if run.last.depth <= MANY_CALLS => crashed(phrase!(
            "函数里的数组太大了：局部变量一共只能用 {STACK_MEGABYTES} MB。请把大数组定义成全局变量。",
            "The arrays inside functions are too large: locals may take {STACK_MEGABYTES} MB in all. Make a large array global."
        )),
        Ending::TooDeep | Ending::StackFull => too_deep(build, answer, run, evidence),
        Ending::OutOfMemory => crashed(phrase!(
            "程序要用的内存超过了 {MAX_MEGABYTES} MB。",
            "The program asks for over {MAX_MEGABYTES} MB of memory."
        )),
        Ending::ShortOfMemory => (
            Kind::Limit,
            phrase!(
                "这台设备的内存不够，程序没能运行完。这不是程序的错：请关掉一些网页，或者换一台设备再试。",
                "This device has too little memory to run the program. That is no fault of the program's: close some pages, or try another device."
            ),
        ),
        Ending::Trapped if run.errors.contains("was thrown in") => thrown(build, run),
        Ending::Trapped => {
            let message = phrase!(
                "程序在这一行崩溃了，多半是访问了不存在的位置。",
                "The program crashes on this line, most likely on using a place that does not exist."
            );
            (Kind::Trap, message)
        }
    };
    let is_slow = kind == Kind::Ending(Verdict::TooSlow);
    let cause_kind = match run.ending {
        _ if kind == Kind::Runaway => Some(CauseKind::EndlessRecursion),
        _ if is_slow && evidence.is_endless => Some(CauseKind::EndlessLoop),
        _ if is_slow && is_recursing(&run.last) => answer.cost_of_search().map(|_| CauseKind::SlowSearch),
        Ending::Exited(_) => Some(CauseKind::ExitCode),
        Ending::StackFull | Ending::OutOfMemory if kind != Kind::Limit => Some(CauseKind::Memory),
        _ => None,
    };
    Some(Finding::new(kind, message, Some(&run.last)).of_kind(cause_kind))
}
