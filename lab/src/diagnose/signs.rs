//! Characters that a Chinese input method, a web page or a mathematics lesson puts into a program.

use crate::phrase::{Phrase, phrase};
use crate::source::{Source, is_odd_space};
use qipan::number::narrow;

const MATHEMATICS: [(char, &str); 6] =
    [('≤', "<="), ('≥', ">="), ('≠', "!="), ('×', "*"), ('÷', "/"), ('−', "-")];

/// The English sign for one that a Chinese input method types.
fn english_twin(sign: char) -> Option<char> {
    let twin = match sign {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '。' => '.',
        '、' => '/',
        '—' => '-',
        _ => narrow(sign),
    };
    (twin != sign).then_some(twin)
}

fn retype(sign: char) -> Option<Phrase> {
    let twin = english_twin(sign)?;
    Some(match sign {
        '“' | '”' | '‘' | '’' => phrase!(
            "这一行的引号 {sign} 是中文引号。请切换到英文输入法，把两头都改成 {twin}。",
            "The quote {sign} on this line is a Chinese one. Switch to an English input method, and type {twin} at both ends."
        ),
        _ => phrase!(
            "这一行的“{sign}”是用中文输入法打的。请切换到英文输入法，改成“{twin}”。",
            "The \"{sign}\" on this line was typed with a Chinese input method. Switch to English, and type \"{twin}\"."
        ),
    })
}

/// Such a character outside the comments and literals of a line.
pub fn stray(source: &Source, line: u32) -> Option<Phrase> {
    source.code_of(line)?.chars().find_map(|sign| match MATHEMATICS.iter().find(|(own, _)| *own == sign) {
        Some((_, twin)) => Some(phrase!(
            "“{sign}”是数学里的写法，在程序里要写成“{twin}”。",
            "\"{sign}\" is how mathematics writes it. A program needs \"{twin}\"."
        )),
        None if sign == '\u{3000}' => Some(phrase!(
            "这一行有中文的全角空格，看上去和普通空格一样，g++ 却不认。",
            "This line has a wide Chinese space. It looks like any other, but g++ refuses it."
        )),
        None if is_odd_space(sign) => Some(phrase!(
            "这一行有看不见的特殊字符，多半是从网页上复制来的，g++ 不认。",
            "This line has an invisible character, most likely copied from a web page, and g++ refuses it."
        )),
        None if sign == '\u{fffd}' => Some(phrase!(
            "这一行在注释和引号之外有中文字符或中文标点。请切换到英文输入法，重新打这一行的标点。",
            "This line has a Chinese character or sign outside any comment or quotes. Switch to an English input method, and type its punctuation again."
        )),
        None => retype(sign),
    })
}

/// What to say of a line whose quotes do not close.
pub fn open_quote(source: &Source, line: u32) -> Phrase {
    let text = source.text.lines().nth(line as usize - 1).unwrap_or_default();
    text.chars().rfind(|sign| "“”‘’".contains(*sign)).and_then(retype).unwrap_or(phrase!(
        "这一行的引号没有配对，少了后一半。",
        "A quote on this line is opened, and never closed."
    ))
}
