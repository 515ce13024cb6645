//! A lesson's program as it is shown, with how a mistake differs from the model.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedLine {
    /// None for one of the model's that the mistake lacks.
    pub number: Option<u32>,
    pub code: String,
    /// Whether the model has no such line.
    pub is_new: bool,
}

/// Its headers are left out.
pub fn listing(text: &str, model: &str) -> Vec<ListedLine> {
    let line = |number, code: &str| ListedLine {
        number,
        code: code.into(),
        is_new: model.lines().all(|own| own != code),
    };
    let (mut own, mut all) = ((1..).zip(text.lines()).peekable(), Vec::new());
    for code in model.lines() {
        all.push(line(own.next_if(|(_, own)| *own == code).map(|(number, _)| number), code));
    }
    // Lines that are lacking are shown only where that is all the difference.
    if own.peek().is_some() {
        all = (1..).zip(text.lines()).map(|(number, code)| line(Some(number), code)).collect();
    }
    let is_header = |code: &str| code.is_empty() || code.starts_with('#') || code.starts_with("using ");
    all.into_iter().skip_while(|line| is_header(&line.code)).collect()
}

#[cfg(test)]
mod tests {
    use super::listing;

    #[test]
    fn a_lacking_line_keeps_its_place_and_a_new_one_is_marked() {
        let shown = |text| {
            Vec::from_iter(
                listing(text, "#include <x>\n\na\nb\nc").iter().map(|line| (line.number, line.is_new)),
            )
        };
        assert_eq!(shown("#include <x>\n\na\nc"), [(Some(3), false), (None, false), (Some(4), false)]);
        assert_eq!(shown("#include <x>\n\na\nd\nc"), [(Some(3), false), (Some(4), true), (Some(5), false)]);
    }
}
