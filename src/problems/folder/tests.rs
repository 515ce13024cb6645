use super::{About, Folder, Rules, wanted};
use crate::Lang;
use crate::problems::{Choice, find, homework};

fn read(files: &[(&str, &str)]) -> Result<Folder, String> {
    Folder::read(files.iter().map(|(path, text)| (path.to_string(), text.to_string())).collect())
        .map_err(|why| why.1)
}

fn pairs(folder: &Folder) -> Vec<(&str, Option<&str>)> {
    folder.tests.iter().map(|test| (&*test.input, test.output.as_ref().map(|(_, text)| &**text))).collect()
}

#[test]
fn each_way_of_saving_a_problem_gives_the_same() {
    let clean =
        [("a2.in", "1\n2\n"), ("a2.out", "3\n"), ("a10.in", "4\n"), ("a10.ans", "4\n"), ("std.cpp", "m\n")];
    let expected = read(&clean).unwrap();
    assert_eq!(pairs(&expected), [("1\n2\n", Some("3\n")), ("4\n", Some("4\n"))]);
    for (folder, ending, start) in [("", "\r\n", ""), ("跳马/", "\r", "\u{feff}"), ("data/horse/", "\n", "")]
    {
        let litter =
            [format!("__MACOSX/{folder}._a2.in"), format!("{folder}.DS_Store"), format!("{folder}._a2.in")];
        let files = clean.iter().rev().map(|(name, text)| {
            (format!("{folder}{name}"), format!("{start}{}", text.replace('\n', ending)))
        });
        assert_eq!(
            Folder::read(files.chain(litter.map(|path| (path, "\0".into()))).collect()).unwrap(),
            expected
        );
    }
}

#[test]
fn hydros_export_is_read_with_its_settings() {
    let config =
        "type: default\ntime: 1500ms # slow\nfilename: 'horse'\nchecker: spj.cc\nsubtasks:\n  - time: 9s\n";
    let folder = read(&[
        ("P1/problem_zh.md", "题面"),
        ("P1/additional_file/sample.in", "0"),
        ("P1/testdata/config.yaml", config),
        ("P1/testdata/1.IN", "1"),
        ("P1/testdata/1.out", "wrong"),
        ("P1/testdata/1.ans", "2"),
        ("P1/testdata/7.out", "7"),
    ])
    .unwrap();
    assert_eq!((pairs(&folder), &*folder.about.statement), (vec![("1", Some("2"))], "题面"));
    assert_eq!(
        folder.about.rules,
        Rules { seconds: Some(1.5), file: "horse".into(), ignores_spacing: false }
    );
    let remarks = Vec::from_iter(folder.remarks.iter().map(|remark| &remark.1));
    assert_eq!(remarks.len(), 4);
    for (remark, words) in remarks.iter().zip(["spj.cc is not run", "subtasks", "7.out", "sample.in"]) {
        assert!(remark.contains(words), "{remark}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (files, words) in [
        (&[("a/1.in", ""), ("b/1.in", "")][..], "a/, b/"),
        (&[("input1.txt", "")], "found input1.txt"),
        (&[], "found no file"),
        (&[("1.in", "1\0")], "1.in holds bytes"),
        (&[("1.in", ""), ("config.yaml", "\ntime: soon")], "line 2: for time, expected a time such as 1s"),
    ] {
        let why = read(files).unwrap_err();
        assert!(why.contains(words), "{why}");
    }
}

#[test]
fn limits_are_held_by_the_listing_alone() {
    let tests =
        |count: usize, bytes: u64| Vec::from_iter((0..count).map(|number| (format!("{number}.in"), bytes)));
    let with_film = [tests(1000, 200_000), vec![("lesson.mp4".into(), u64::MAX)]].concat();
    assert_eq!(wanted(&with_film).unwrap().iter().filter(|is_read| **is_read).count(), 1000);
    for (listing, words) in [
        (tests(1001, 1), "has 1001"),
        (tests(2, u64::MAX), "0.in has"),
        (tests(7, 30 << 20), "these have 210"),
    ] {
        assert!(wanted(&listing).unwrap_err().1.contains(words), "{words}");
    }
}

#[test]
fn what_is_written_is_read_again() {
    let files =
        homework(find("luogu-1644").unwrap(), Choice { most: Some(12), is_data_only: false }, Lang::Zh);
    let folder = || {
        let Folder { about, tests, remarks } = Folder::read(files.clone()).unwrap();
        let rules = Rules { seconds: Some(0.3), file: "horse".into(), ignores_spacing: true };
        Folder {
            about: About { rules, largest_size: Some(9), generator: "g".into(), ..about },
            tests,
            remarks,
        }
    };
    assert_eq!((folder().tests.len(), folder().remarks.len()), (12, 0));
    let written = folder().files().into_iter().map(|(name, text)| (name, text.to_string()));
    assert_eq!(Folder::read(written.collect()).unwrap(), folder());
}
