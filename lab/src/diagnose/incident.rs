//! What the program's own checks have caught.

use crate::build::Build;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::{Incident, IncidentKind as Kind};

/// A type's name without its quotes, and without the `typedef` that stood for it.
fn plain_type(text: &str) -> &str {
    text.rsplit('\'').nth(1).unwrap_or(text)
}

/// Whether it comes of this compiler's limits, and not of the program.
pub fn is_ours(build: &Build, incident: &Incident) -> bool {
    match incident.kind {
        Kind::Overflow | Kind::Shift => plain_type(&incident.text) == "long",
        Kind::Misuse => incident.text == "throw" && build.written.has("catch"),
        _ => false,
    }
}

pub fn uncaught() -> Phrase {
    phrase!(
        "程序抛出了异常，而本站不能捕获异常，只好停在这里。请改用 qipan judge 命令评测。",
        "The program throws an exception, and none can be caught here, so it stops. Use the command qipan judge."
    )
}

/// An index that an array, a string or a vector does not have.
pub struct Overrun {
    /// Empty where the line does not make it plain.
    pub name: String,
    pub index: f64,
    pub size: Option<u32>,
    /// Whether the array's items are arrays too.
    pub has_rows: bool,
}

impl Overrun {
    pub fn of(build: &Build, incident: &Incident) -> Overrun {
        let (source, kind) = (&build.source, plain_type(&incident.text));
        let (name, size) = match incident.kind {
            Kind::BadIndex | Kind::PastEnd => {
                (source.indexed_on(incident.place.line()).unwrap_or_default(), Some(incident.size as u32))
            }
            Kind::BadRow => (incident.text.as_str(), Some(incident.size as u32)),
            _ => (
                source.word_at(incident.place.line(), incident.column),
                kind.split(['[', ']']).nth(1).and_then(|size| size.parse().ok()),
            ),
        };
        Overrun {
            name: build.restore_names(name),
            index: incident.value,
            size,
            has_rows: incident.kind == Kind::BadRow || kind.matches('[').count() > 1,
        }
    }
}

fn overrun(build: &Build, incident: &Incident) -> Phrase {
    let Overrun { name, index, size, has_rows } = Overrun::of(build, incident);
    let (zh, en) = if name.is_empty() {
        ("数组".into(), "The array".into())
    } else {
        (format!("数组 {name} "), format!("The array {name}"))
    };
    match size {
        _ if index < 0.0 => phrase!(
            "{zh}的下标最小是 0，这一行却用到了下标 {index}，越界了。请先判断，再访问；如果确实要用负数，就给下标统一加上一个数。",
            "{en} starts at index 0, but this line needs index {index}. Test the index before using it; or if it is meant, add a number to every index."
        ),
        Some(size)
            if incident.kind == Kind::BadRow
                || build.source.is_indexed_twice(incident.place.line(), incident.column) =>
        {
            let last = size.saturating_sub(1);
            let (unit, units) = if has_rows { ("行", "row") } else { ("列", "column") };
            let s = if size == 1 { "" } else { "s" };
            phrase!(
                "{zh}只有 {size} {unit}（下标 0～{last}），这一行却要用下标 {index}，越界了。如果下标没算错，就把数组开大一些；如果不该用到它，就先判断，再访问。",
                "{en} has {size} {units}{s}, 0 to {last}, but this line needs index {index}. If that index is meant, make the array larger; if not, test it first."
            )
        }
        Some(size) => {
            let (last, s) = (size.saturating_sub(1), if size == 1 { "" } else { "s" });
            phrase!(
                "{zh}只有 {size} 个元素（下标 0～{last}），这一行却要用下标 {index}，越界了。如果下标没算错，就把数组开大一些；如果不该用到它，就先判断，再访问。",
                "{en} has {size} cell{s}, 0 to {last}, but this line needs index {index}. If that index is meant, make the array larger; if not, test it first."
            )
        }
        None => phrase!(
            "这一行用到的下标 {index} 超出了{zh}的范围。",
            "{en} has no index {index}, which this line needs."
        ),
    }
}

fn bad_index(build: &Build, incident: &Incident) -> Phrase {
    let Incident { text: container, value: index, size, .. } = incident;
    let name = Overrun::of(build, incident).name;
    let (zh, en) = match name.is_empty() {
        true => (format!("下标 {index}"), format!("index {index}")),
        false => (format!(" {name}[{index}]"), format!("{name}[{index}]")),
    };
    match *size == 0.0 {
        true => phrase!(
            "这个 {container} 是空的，没有{zh}。它不会自己变长：请先用 resize 给它足够的长度，或者改用数组。",
            "The {container} is empty, so it has no {en}. It does not grow by itself: resize it first, or use an array."
        ),
        false => phrase!(
            "这个 {container} 的长度是 {size}，没有{zh}。",
            "The {container} has a length of {size}, so it has no {en}."
        ),
    }
}

pub fn cause_kind(incident: &Incident) -> Option<CauseKind> {
    Some(match incident.kind {
        Kind::Overrun | Kind::BadRow | Kind::BadIndex | Kind::PastEnd if incident.value < 0.0 => {
            CauseKind::IndexBelowZero
        }
        Kind::Overrun | Kind::BadRow | Kind::BadIndex | Kind::PastEnd => CauseKind::IndexTooLarge,
        Kind::Overflow | Kind::Cast => CauseKind::Overflow,
        Kind::NullPointer => CauseKind::NullPointer,
        Kind::Division => CauseKind::Division,
        Kind::NoReturn => CauseKind::NoReturn,
        Kind::Misuse if incident.text.contains("empty") => CauseKind::EmptyContainer,
        Kind::Misuse | Kind::Shift | Kind::Assertion => return None,
    })
}

pub fn explain(build: &Build, incident: &Incident) -> Phrase {
    let kind = plain_type(&incident.text);
    match incident.kind {
        Kind::Overrun | Kind::BadRow => overrun(build, incident),
        Kind::BadIndex | Kind::PastEnd => bad_index(build, incident),
        Kind::Overflow | Kind::Shift if is_ours(build, incident) => phrase!(
            "这一行的 long 在本站只有 32 位，放不下结果；评测系统上是 64 位。请改用 long long 再试。",
            "The long of this line has only 32 bits here, too few for its result; a judge gives it 64. Try again with long long."
        ),
        Kind::Overflow if incident.size <= 32.0 => phrase!(
            "这一行算出的数超出了 {kind} 的范围（约 ±21 亿），溢出了。如果结果确实有这么大，请改用 long long。",
            "The result of this line is beyond the range of an {kind}, about ±2.1 billion, and overflows. If it is meant to be so large, use long long."
        ),
        Kind::Overflow | Kind::Cast => phrase!(
            "这一行算出的数超出了 {kind} 的范围，溢出了。",
            "The result of this line is beyond the range of the type {kind}, and overflows."
        ),
        Kind::Shift => {
            let (by, most) = (incident.value, incident.size - 1.0);
            let wider = phrase!("要得到更大的数，请写成 1LL << n。", "For a larger number, write 1LL << n.");
            phrase!(
                "这一行把 {kind} 移了 {by} 位，而它只能移 0～{most} 位。",
                "This line shifts the type {kind} by {by} bits, where only 0 to {most} are allowed."
            )
            .then(&if (0.0..64.0).contains(&by) { wider } else { Phrase::default() })
        }
        Kind::NullPointer => phrase!(
            "这一行用到了空指针（NULL）指向的内容。请先判断指针是不是空的。",
            "This line follows a pointer that is NULL. Test the pointer before using it."
        ),
        Kind::Division => phrase!("这一行的除数（或模数）是 0。", "This line divides by 0."),
        Kind::NoReturn => {
            let name = incident.place.stack.first().map_or("", |call| &call.name);
            phrase!(
                "函数 {name} 说好要返回一个值，却没有 return 就结束了。评测系统开了 -O2 优化时，这常常会让程序崩溃。不需要返回值，就把类型改成 void。",
                "{name} promises to return a value, but ends with no return. With -O2, as judges compile, that often crashes. If it has nothing to return, make it void."
            )
        }
        Kind::Assertion => {
            let condition = &incident.text;
            phrase!(
                "assert({condition}) 不成立，程序停止了。",
                "assert({condition}) fails, which stops the program."
            )
        }
        Kind::Misuse if is_ours(build, incident) => uncaught(),
        Kind::Misuse if incident.text == "throw" => {
            phrase!(
                "程序抛出了异常，却没有捕获它。",
                "The program throws an exception, and nothing catches it."
            )
        }
        Kind::Misuse if incident.text.contains("strict-weak") => phrase!(
            "排序的比较函数写得不对：两个元素相等时必须返回 false，所以要用 < 或 >，不能用 <= 或 >=。",
            "The comparison given to sort is not sound: for equal items it must be false, so use < or >, never <= or >=."
        ),
        Kind::Misuse => {
            let what = incident.text.trim().rsplit("failed: ").next().unwrap_or_default();
            match what.contains("empty") {
                true => phrase!(
                    "这一行从空的容器里取元素了。请先判断它是不是空的。",
                    "This line takes from a container that is empty. Test for that first."
                ),
                false => phrase!(
                    "这一行对容器做了不允许的事（{what}）。",
                    "This line does what a container does not allow ({what})."
                ),
            }
        }
    }
}
