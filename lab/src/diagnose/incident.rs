//! What the program's own checks have caught.

use super::causes;
use crate::build::Build;
use crate::phrase::{Phrase, phrase};
use crate::run::{Incident, IncidentKind as Kind};
use crate::trace::layout::UNSET;

/// A variable that is not yet set, as an array's index and as a container's.
const UNSET_INDICES: [f64; 2] = [UNSET as f64, UNSET as u32 as f64];

/// A type's name without its quotes, and without the `typedef` that stood for it.
fn plain_type(text: &str) -> &str {
    text.rsplit('\'').nth(1).unwrap_or(text)
}

/// Whether it is the overflow of a type that has 32 bits here and on Windows, but 64 on Linux.
pub fn is_of_long(incident: &Incident) -> bool {
    incident.kind == Kind::Overflow && plain_type(&incident.text) == "long"
}

pub fn narrow_long() -> Phrase {
    phrase!(
        "long 和 %ld 在本站和 Windows 上只有 32 位，这个程序却需要 64 位；Linux 评测系统上是 64 位，也许能通过。请改用 long long 和 %lld。",
        "A long, and %ld, have 32 bits here and on Windows, but this program needs 64. A Linux judge gives them 64, and may pass it. Use long long and %lld."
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
            Kind::BadIndex => {
                (source.indexed_on(incident.place.line()).unwrap_or_default(), Some(incident.size as u32))
            }
            _ => (
                source.word_at(incident.place.line(), incident.column),
                kind.split(['[', ']']).nth(1).and_then(|size| size.parse().ok()),
            ),
        };
        Overrun {
            name: build.restore_names(name),
            index: incident.value,
            size,
            has_rows: kind.matches('[').count() > 1,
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
            "{zh}的下标最小是 0，这一行却用到了下标 {index}。请先判断，再访问。",
            "{en} starts at index 0, but this line needs index {index}. Test the index before using it."
        ),
        Some(size) if build.source.is_indexed_twice(incident.place.line(), incident.column) => {
            let last = size.saturating_sub(1);
            let (unit, units) = if has_rows { ("行", "rows") } else { ("列", "columns") };
            phrase!(
                "{zh}只有 {size} {unit}（下标 0～{last}），这一行却要用下标 {index}。如果下标没算错，就把数组开大一些。",
                "{en} has {size} {units}, 0 to {last}, but this line needs index {index}. If that index is meant, make the array larger."
            )
        }
        Some(size) => {
            let last = size.saturating_sub(1);
            phrase!(
                "{zh}只有 {size} 个元素（下标 0～{last}），这一行却要用下标 {index}。如果下标没算错，就把数组开大一些。",
                "{en} has {size} cells, 0 to {last}, but this line needs index {index}. If that index is meant, make the array larger."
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

/// The variable of a line that was never set, where the index that the line needs is such a variable's.
fn unset_index(build: &Build, incident: &Incident) -> Option<Phrase> {
    let mut warnings = build.diagnostics.iter().filter(|warning| warning.line == Some(incident.place.line()));
    warnings
        .find_map(|warning| causes::unset(build, warning))
        .filter(|_| UNSET_INDICES.contains(&incident.value))
}

pub fn explain(build: &Build, incident: &Incident) -> Phrase {
    let kind = plain_type(&incident.text);
    match incident.kind {
        Kind::Overrun => unset_index(build, incident).unwrap_or_else(|| overrun(build, incident)),
        Kind::BadIndex => unset_index(build, incident).unwrap_or_else(|| bad_index(build, incident)),
        Kind::Overflow if is_of_long(incident) => narrow_long(),
        Kind::Overflow if incident.size <= 32.0 => phrase!(
            "这一行算出的数超出了 {kind} 的范围（约 21 亿），溢出了。如果结果确实这么大，请改用 long long。",
            "The result of this line is too large for an {kind}, about 2.1 billion, and overflows. If it is meant to be so large, use long long."
        ),
        Kind::Overflow => phrase!(
            "这一行算出的数超出了 {kind} 的范围，溢出了。",
            "The result of this line is too large for a {kind}, and overflows."
        ),
        Kind::Division => phrase!("这一行除以了 0，或者对 0 取了余数。", "This line divides by 0."),
        Kind::NoReturn => {
            let name = incident.place.stack.first().map_or("", |call| &call.name);
            phrase!(
                "函数 {name} 说好要返回一个值，却没有 return 就结束了。评测系统开了 -O2 优化时，这会让程序崩溃。不需要返回值，就把类型改成 void。",
                "{name} promises to return a value, but ends with no return. With -O2, as judges compile, that crashes. If it has nothing to return, make it void."
            )
        }
        Kind::Assertion => {
            let condition = &incident.text;
            phrase!(
                "assert({condition}) 不成立，程序停止了。",
                "assert({condition}) fails, which stops the program."
            )
        }
        Kind::Misuse if incident.text == "throw" => phrase!(
            "程序抛出了异常。本站不能捕获异常，所以它停止了；如果你写了 catch，请改用 qipan judge 命令评测。",
            "The program throws an exception. None can be caught here, so it stops; if yours is caught, use the command qipan judge."
        ),
        Kind::Misuse => {
            let what = incident.text.trim().rsplit("failed: ").next().unwrap_or_default();
            phrase!(
                "这一行对容器做了不允许的事，比如从空的容器里取元素（{what}）。",
                "This line does what a container does not allow, such as taking from an empty one ({what})."
            )
        }
    }
}
