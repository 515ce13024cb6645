//! The verdict on a program, from those on its runs.

use super::{Case, Verdict};
use crate::{Lang, say};

/// The verdicts so far on a problem's cases, in their order.
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<Verdict>);

impl Tally {
    /// Takes the verdict on the next case.
    pub fn add(&mut self, verdict: Verdict) {
        self.0.push(verdict);
    }

    fn first(&self, wanted: impl Fn(Verdict) -> bool) -> Option<usize> {
        self.0.iter().copied().position(wanted)
    }

    /// The first case that failed, after which no other can change the verdict.
    pub fn failure(&self) -> Option<usize> {
        self.first(Verdict::is_failure)
    }

    /// The case to show: the first with a failure or a risk; or else the first that is unjudged, or only valid.
    pub fn shown(&self) -> Option<usize> {
        let troubled = self.first(|verdict| verdict.is_failure() || verdict == Verdict::Risky);
        let unjudged = self.first(|verdict| verdict == Verdict::Unjudged);
        troubled.or(unjudged).or_else(|| self.first(|verdict| verdict == Verdict::Valid))
    }

    /// The first failure's verdict; with none `risky`, then `unjudged`, then `valid`, then `accepted`.
    pub fn verdict(&self) -> Verdict {
        self.failure().or(self.shown()).map_or(Verdict::Accepted, |index| self.0[index])
    }

    /// The verdict in words. `message` is what is said of the case that is shown.
    pub fn describe(&self, cases: &[Case], message: &str, lang: Lang) -> String {
        self.describe_by(cases.len(), &|index| cases[index].name(lang), (message, false), lang)
    }

    /// The same for so many cases, given how each is named. It is qipan's own, and no promise.
    #[doc(hidden)]
    pub fn describe_by(
        &self,
        cases: usize,
        name_of: &dyn Fn(usize) -> String,
        (message, leads): (&str, bool),
        lang: Lang,
    ) -> String {
        let Some(shown) = self.shown() else {
            return match cases {
                1 => say!(lang, "输出完全正确。", "The output is right."),
                all => say!(lang, "{all} 组输入全部正确。", "All {all} inputs are right."),
            };
        };
        let name = name_of(shown);
        let before = match shown.checked_sub(1).map(name_of) {
            None => String::new(),
            Some(_) if self.0[..shown].contains(&Verdict::Unjudged) => String::new(),
            Some(_) if self.0[..shown].contains(&Verdict::Valid) => {
                say!(
                    lang,
                    "前 {shown} 组输入都符合规则。",
                    "It obeys the rules on the first {shown} of the inputs."
                )
            }
            Some(last) if last.starts_with("n =") => {
                say!(lang, "到 {last} 为止都正确。", "It is right up to {last}.")
            }
            Some(_) if shown == 1 => say!(lang, "第 1 组输入正确。", "It is right on the first input."),
            Some(_) => {
                say!(lang, "前 {shown} 组输入都正确。", "It is right on the first {shown} inputs.")
            }
        };
        let gap = if name.starts_with('n') { " " } else { "" };
        let fault = match name.is_empty() {
            true => message.into(),
            false => say!(lang, "{name}{gap}时：{message}", "With {name}: {message}"),
        };
        let later = self.failure().filter(|failure| *failure != shown).map(|failure| {
            let name = name_of(failure);
            say!(lang, "到{gap}{name}{gap}时，程序就真的出错了。", "With {name}, it does fail.")
        });
        let [first, second] = if leads { [fault, before] } else { [before, fault] };
        lang.then(&lang.then(&first, &second), &later.unwrap_or_default())
    }
}
