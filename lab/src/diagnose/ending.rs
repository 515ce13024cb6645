//! Why a run did not end well, where no incident ended it.

use crate::phrase::{Phrase, phrase};
use crate::run::{Ending, Place, Run};
use crate::task::answer::Answer;
use crate::trace::instrument::MAX_STEPS;
use crate::trace::layout::{MAX_MEGABYTES, STACK_MEGABYTES};
use qipan::judge::Verdict;
use qipan::number::short;

/// With so many calls in progress, it is their number that has filled the stack.
const MANY_CALLS: usize = 100;

/// Whether the run ended for the depth of its recursion.
pub fn is_too_deep(run: &Run) -> bool {
    run.ending == Ending::TooDeep || (run.ending == Ending::StackFull && run.last.depth > MANY_CALLS)
}

/// The call that calls itself with the same arguments, where that is how a run has come to be so deep.
fn repeated(Place { stack, .. }: &Place) -> Option<&str> {
    let call = &stack.first()?.label;
    // With no arguments, it works on globals, which may well differ.
    let is_told = !call.contains('…') && !call.ends_with("()");
    (is_told && stack.iter().all(|outer| outer.label == *call)).then_some(call)
}

fn too_deep(run: &Run) -> Phrase {
    if let Some(call) = repeated(&run.last) {
        return phrase!(
            "{call} 又调用了 {call}，一直这样下去，递归停不下来。每次调用都应该离递归边界更近一步。",
            "{call} calls {call}, again and again, so the recursion never ends. Each call should come nearer to the base case."
        );
    }
    let (call, depth) = (run.last.stack.first().map_or("", |call| &call.label), short(&run.last.depth));
    let limit = match run.ending {
        Ending::TooDeep => phrase!(
            "递归到第 {depth} 层的 {call}，已经是这个浏览器的极限；评测系统能递归得更深。",
            "The recursion has come to {call}, {depth} calls deep, which is all that this browser allows; a judge allows more."
        ),
        _ => phrase!(
            "递归到第 {depth} 层的 {call}，各层的局部变量已经用完了 {STACK_MEGABYTES} MB 的栈空间。",
            "The recursion has come to {call}, {depth} calls deep, and their locals have filled the stack's {STACK_MEGABYTES} MB."
        ),
    };
    limit.then(&phrase!(
        "如果不该有这么深，请检查递归边界，以及边界里有没有 return。",
        "If it should not be so deep, check the base case, and that it returns."
    ))
}

fn too_slow(answer: &dyn Answer, Place { stack, .. }: &Place) -> Phrase {
    let steps = short(&MAX_STEPS);
    let is_recursing = stack.iter().skip(1).any(|outer| outer.name == stack[0].name);
    phrase!("程序运行了 {steps} 步还没有结束。", "The program has not ended after {steps} steps.")
        .then(&answer.why_slow(is_recursing))
}

pub fn explain(answer: &dyn Answer, run: &Run) -> Option<(Verdict, Phrase)> {
    let message = match run.ending {
        Ending::Exited(0) => return None,
        Ending::OutOfSteps => return Some((Verdict::TooSlow, too_slow(answer, &run.last))),
        Ending::Exited(code) => phrase!(
            "程序结束时返回了 {code}。评测系统要求 main 返回 0，否则算运行错误。",
            "The program ends with the code {code}. A judge wants main to return 0, and counts any other as a runtime error."
        ),
        Ending::TooMuchOutput => {
            let megabytes = answer.most_output() >> 20;
            phrase!(
                "输出超过了 {megabytes} MB，程序被停止了。是不是循环或递归停不下来？",
                "It prints over {megabytes} MB, and is stopped. Does a loop or the recursion never end?"
            )
        }
        _ if is_too_deep(run) => too_deep(run),
        Ending::StackFull => phrase!(
            "函数里的数组太大了：局部变量一共只能用 {STACK_MEGABYTES} MB。请把大数组定义成全局变量。",
            "The arrays inside functions are too large: locals may take {STACK_MEGABYTES} MB in all. Make a large array global."
        ),
        Ending::OutOfMemory => phrase!(
            "程序在这一行崩溃了，这时它用的内存已经接近 {MAX_MEGABYTES} MB 的上限。",
            "The program crashes on this line, with its memory near the limit of {MAX_MEGABYTES} MB."
        ),
        Ending::Trapped | Ending::TooDeep => phrase!(
            "程序在这一行崩溃了。可能是访问了不存在的位置，或者要的内存太多。",
            "The program crashes on this line. It may have used a place that does not exist, or asked for too much memory."
        ),
    };
    Some((Verdict::Crashed, message))
}
