//! Advice to change a setting, which names an option or the page's control for it.

use crate::Lang;

/// Who reads a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Someone who gives options: to the command, or to a library.
    Options,
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    Page,
    /// The author of a program that was run for them, who gave no text and has no setting to change.
    Program,
}

#[derive(Clone, Copy)]
pub enum Advice {
    OneRoute,
    Gbk,
    Utf16,
}

impl Advice {
    pub fn say(self, audience: Audience, lang: Lang) -> &'static str {
        let (zh, en) = match audience {
            Audience::Program => ("", ""),
            Audience::Options => match self {
                Advice::OneRoute => ("把 limit 设为 1", "set limit to 1"),
                Advice::Gbk => ("把 encoding 设为 gbk", "set encoding to gbk"),
                Advice::Utf16 => {
                    ("把 encoding 设为 utf-16le 或 utf-16be", "set encoding to utf-16le or utf-16be")
                }
            },
            #[cfg(all(target_arch = "wasm32", feature = "page"))]
            Audience::Page => match self {
                Advice::OneRoute => ("勾选“只要一条路线”", "tick \"One route is enough\""),
                Advice::Gbk => ("选择文件后点“按 GBK 重新读取”", "choose the file and press \"Read as GBK\""),
                Advice::Utf16 => {
                    ("选择文件后点“按 UTF-16 重新读取”", "choose the file and press \"Read as UTF-16\"")
                }
            },
        };
        lang.pick(zh, en)
    }
}
