//! Advice that names an option, which the page gives by the name of its control.

use crate::Lang;

#[derive(Clone, Copy)]
pub enum Advice {
    OneRoute,
    Gbk,
    Utf16,
}

impl Advice {
    pub fn by_option(self, lang: Lang) -> &'static str {
        match self {
            Advice::OneRoute => lang.pick("把 limit 设为 1", "set limit to 1"),
            Advice::Gbk => lang.pick("把 encoding 设为 gbk", "set encoding to gbk"),
            Advice::Utf16 => {
                lang.pick("把 encoding 设为 utf-16le 或 utf-16be", "set encoding to utf-16le or utf-16be")
            }
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn by_control(self, lang: Lang) -> &'static str {
        match self {
            Advice::OneRoute => lang.pick("勾选“只要一条路线”", "tick \"One route is enough\""),
            Advice::Gbk => {
                lang.pick("选择文件后点“按 GBK 重新读取”", "choose the file and press \"Read as GBK\"")
            }
            Advice::Utf16 => {
                lang.pick("选择文件后点“按 UTF-16 重新读取”", "choose the file and press \"Read as UTF-16\"")
            }
        }
    }

    /// A report's message as the page gives it.
    #[cfg(target_arch = "wasm32")]
    pub fn for_page(message: &str, lang: Lang) -> String {
        let all = [Advice::OneRoute, Advice::Gbk, Advice::Utf16];
        all.iter().fold(message.into(), |message, advice| {
            message.replace(advice.by_option(lang), advice.by_control(lang))
        })
    }
}
