//! How much of a text, beyond its content, is judged, and who is told.

use super::advice::Audience;
use crate::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strictness {
    /// Whether each line must be spelled as the options say, to the character.
    pub spelling: bool,
    /// Whether there is a problem, whose judge allows the program nothing but its answer.
    pub judge: bool,
    pub audience: Audience,
}

impl Strictness {
    pub fn checks_format(self) -> bool {
        self.spelling || self.judge
    }

    /// Whether someone gave the text, so that it may have been copied or decoded amiss, or be no output at all.
    pub fn is_pasted(self) -> bool {
        self.audience != Audience::Program
    }

    /// The opening words of a right answer's message, which claim no more than was checked.
    pub fn praise(self, lang: Lang) -> &'static str {
        match self.checks_format() {
            true => lang.pick("完全正确", "Correct"),
            false => lang.pick("走法正确，未检查格式", "Correct moves, format not checked"),
        }
    }
}
