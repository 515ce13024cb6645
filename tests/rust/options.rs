use crate::support::{knight, options, stones};
use qipan::knight::Knight;
use qipan::number::short;
use qipan::stones::Stones;

#[test]
fn errors_say_where_what_was_expected_and_what_was_found() {
    let mut messages = Vec::new();
    for lang in ["en", "zh"] {
        let options = |text| options(&format!("lang={lang}&{text}"));
        for bad in [
            "n=3",
            "n=2",
            "n=abc",
            "n=",
            "n=100001",
            "n=-4",
            "method=fast",
            "symbols=oo-",
            "line={rows}",
            "line={row",
            "moves=7 13 15",
            "rows=5",
            "lang=fr",
        ] {
            messages.push(Stones::new(&options(bad)).unwrap_err().message);
        }
        for bad in [
            "rows=0",
            "cols=1001",
            "from=5,0",
            "to=x",
            "to=1,1 2,2",
            "blocked=0,0",
            "blocked=1,1 9",
            "order=1123",
            "hobble=maybe",
            "limit=-1",
            "view=watch",
            "moves=1,1",
            "arrow=a\nb",
        ] {
            messages.push(Knight::new(&options(bad)).unwrap_err().message);
        }
    }
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn values_typed_with_a_chinese_input_method_are_read() {
    assert_eq!(stones("n= １２ ").solution.n(), 12);
    let typed = knight("from=（１，０）&blocked=2， 3；(1,4)、3,3&order=２１４３");
    assert_eq!(typed.board(), knight("from=1,0&blocked=2,3 1,4 3,3&order=2143").board());
}

#[test]
fn huge_numbers_are_shown_short() {
    assert_eq!([short(&385), short(&59292), short(&369431160448368690u64)], ["385", "59,292", "3.69×10¹⁷"]);
}
