//! What the model leaves out: the host's attributes, links, resizing, playback and errors.

use super::{Command, Request, Store, act, pairs};
use crate::check::Checker;
use crate::figure::{Exhibit, Picture, Verb};
use crate::store::link::Link;
use crate::store::snapshot::Status;
use crate::{Options, Puzzle};

fn stones(attributes: &str) -> Store {
    Store::with(Puzzle::Stones, attributes)
}

fn knight(attributes: &str) -> Store {
    Store::with(Puzzle::Knight, attributes)
}

#[test]
fn attributes_keep_the_step_and_controls_go_to_the_start() {
    let mut store = stones("step=30&n=20");
    assert_eq!(store.settle().place(), "30/37");
    assert_eq!(store.host_sets("method=tait").place(), "20/20");
    assert_eq!(store.chooses("method", "Tait").place(), "20/20");
    assert_eq!(store.chooses("method", "shortest").place(), "0/21");
    store.host_sets("step=last");
    assert_eq!(store.host_sets("n=30").place(), "31/31");
}

#[test]
fn the_hosts_game_stays_as_written_and_the_readers_stays_with_its_board() {
    let mut store = stones("view=play&moves=4&step=1");
    assert_eq!(store.host_sets("n=4").link(), "n=4&view=play&moves=4&step=1");
    store.plays(&[8]);
    assert_eq!(store.host_sets("n=9").link(), "n=9&view=play&step=1");
    assert_eq!(store.host_sets("moves=5 10").place(), "0/2");
    store.does(Command::Attributes(vec![("moves".into(), None)]));
    assert_eq!(store.host_sets("n=4").place(), "2/2");
    assert_eq!(store.host_sets("moves=4 8&n=5").link(), "n=5&view=play&moves=4 8&step=1");
}

fn follow(link: &str) -> Command {
    Command::Open { options: pairs(link), revisit: false }
}

fn back_to(link: &str) -> Command {
    Command::Open { options: pairs(link), revisit: true }
}

#[test]
fn a_new_links_game_is_shown_and_undo_brings_back_the_old() {
    for (link, place) in [("n=4&view=play", "0/0"), ("n=4&view=play&moves=2", "0/1")] {
        let mut store = stones("n=4&view=play");
        store.plays(&[4, 8]);
        assert_eq!(store.does(follow(link)).place(), place);
        assert_eq!(store.asks(Request::Undo).link(), "n=4&view=play&moves=4 8");
    }
}

#[test]
fn a_link_to_another_view_leaves_the_game_and_back_returns_to_another_links() {
    let mut store = knight("");
    store.does(follow("view=play&found=1 2 3"));
    assert_eq!(store.does(follow("view=count&at=2,3")).link(), "view=count&at=2,3&found=1 2 3");
    assert_eq!(store.does(follow("view=play&moves=1,2&step=1")).link(), "view=play&moves=1,2&step=1");
    assert_eq!(store.does(back_to("view=play&found=1 2 3")).link(), "view=play&found=1 2 3");
}

#[test]
fn restart_clears_moves_that_are_bad() {
    assert_eq!(stones("n=4&view=play&moves=99").asks(Request::Restart).status, Status::Ready);
}

#[test]
fn a_figure_not_yet_seen_plays_from_its_step_unless_autoplay_is_taken_back() {
    let unseen = |commands: Vec<Command>| {
        let mut store = Store::new(Puzzle::Stones, |_| {});
        commands.into_iter().for_each(|command| store.send(command));
        let snapshot = store.does(Command::Start);
        (snapshot.step, snapshot.playing)
    };
    let set =
        |name: &str, value: Option<&str>| Command::Attributes(vec![(name.into(), value.map(Into::into))]);
    assert_eq!(unseen(vec![set("step", Some("3")), Command::Play]), ("3".into(), true));
    assert_eq!(unseen(vec![set("step", Some("last")), Command::Play]), ("0".into(), true));
    assert_eq!(unseen(vec![set("autoplay", Some("")), set("autoplay", None)]), ("0".into(), false));
}

#[test]
fn a_size_being_typed_loses_no_point_on_the_way() {
    let mut store = knight("blocked=2,3 2,7&to=4,8");
    for (typed, link) in [
        ("", "cols=&to=4,8&blocked=2,3 2,7"),
        ("1", "cols=1"),
        ("19", "cols=19&blocked=2,3 2,7"),
        ("7", "cols=7&blocked=2,3"),
    ] {
        assert_eq!(store.chooses("cols", typed).link(), link);
    }
    store.chooses("from", "1,0");
    assert_eq!(store.chooses("cols", "9").link(), "cols=9&from=1,0&blocked=2,3");
}

#[test]
fn fields_show_what_rust_read() {
    let snapshot = knight("rows= １００ &cols=5000&view=Search&hobble=hobble").settle();
    let field = |name| {
        let field = snapshot.fields.iter().find(|field| field.name == name).unwrap();
        (field.text.as_str(), field.value.as_str())
    };
    assert_eq!([field("rows"), field("cols"), field("order")], [("100", "100"), ("5000", "1000"), ("", "")]);
    assert_eq!((snapshot.view, field("hobble").1, snapshot.status), ("search", "1", Status::Refused));
}

#[test]
fn the_players_attributes_take_a_switchs_spellings_and_a_bad_one_leaves_the_figure_working() {
    let read = |attributes| {
        let snapshot = stones(attributes).settle();
        (
            snapshot.player.controls,
            snapshot.player.panels.join(" "),
            snapshot.error.map(|error| error.message),
        )
    };
    assert_eq!(read("controls=0&panels="), ("none", "steps code tree chart output".into(), None));
    assert_eq!(read("controls=player&panels=false"), ("player", String::new(), None));
    let error = r#"panels: expected one of steps, code, tree, chart, output, found "x"."#;
    assert_eq!(read("panels=code, x tree"), ("full", "code tree".into(), Some(error.into())));
    assert_eq!(stones("speed=3").settle().status, Status::Ready);
}

#[test]
fn no_command_builds_a_table_and_requests_wait_their_turn() {
    let mut store = knight("");
    store.send(Command::Attributes(vec![("cols".into(), Some("200".into()))]));
    for command in
        [Command::Play, Command::Pause, Command::Ask(Request::StepBy(2)), Command::Ask(Request::StepBy(1))]
    {
        store.send(command);
    }
    assert!(store.work());
    let waiting = store.snapshot();
    assert_eq!((waiting.status, waiting.screen.unwrap().steps.full.as_str()), (Status::Building, "37"));
    assert_eq!(store.settle().step, "3");
}

#[test]
fn a_figure_that_has_not_started_does_no_work() {
    let mut store = Store::new(Puzzle::Knight, |_| {});
    let snapshot = store.host_sets("rows=1000&cols=1000&step=5");
    assert_eq!(
        (snapshot.status, snapshot.step.as_str(), snapshot.screen.is_none()),
        (Status::Idle, "5", true)
    );
}

#[test]
fn playback_stops_or_loops_at_the_end() {
    let mut store = stones("n=4&step=4");
    assert_eq!(store.does(Command::Play).place(), "5/5");
    assert!(!store.asks(Request::Advance).playing);
    assert_eq!(store.does(Command::Play).place(), "0/5");
    store.host_sets("loop=&step=5");
    let looped = store.asks(Request::Advance);
    assert_eq!((looped.place().as_str(), looped.playing), ("0/5", true));
    assert!(!store.asks(Request::StepBy(1)).playing);
    assert!(store.asks(Request::StepBy(-1)).moment.backward);
}

#[test]
fn autoplay_respects_reduced_motion() {
    for still in [false, true] {
        let mut store = stones("");
        store.send(Command::Surroundings { locale: "zh-CN".into(), still });
        assert_eq!(store.host_sets("autoplay=").playing, !still);
    }
}

#[test]
fn a_bad_typed_step_goes_with_the_next_change() {
    for change in
        [Command::Ask(Request::StepBy(1)), Command::Attributes(vec![("n".into(), Some("5".into()))])]
    {
        let mut store = stones("");
        assert_eq!(store.asks(Request::GoTo("abc".into())).typed_step.as_deref(), Some("abc"));
        let after = store.does(change);
        assert_eq!((after.typed_step, after.error), (None, None));
    }
}

#[test]
fn jumps_are_promoted_and_routes_chosen() {
    let mut store = knight("");
    assert_eq!(store.does(Command::PromoteJump(0)).link(), "order=2341");
    assert_eq!(store.does(Command::PromoteJump(2)).link(), "order=2431");
    assert_eq!(store.asks(Request::ChooseItem("13".into())).place(), "14/37");
    assert_eq!(store.asks(Request::RandomRoute).place(), "2/37");
    store.host_sets("view=play");
    assert!(store.asks(act(Verb::Hint, 0.0)).screen.unwrap().shows_counts);
}

#[test]
fn a_replay_ignores_n_and_ends_with_the_tab() {
    let mut checker = Checker::new(Puzzle::Stones, &Options::default()).unwrap();
    checker.feed("oooo****--\nooo--***o*\n").unwrap();
    let mut store = stones("n=3&symbols=ox-&format=step");
    assert_eq!(store.held(false).options, [("symbols", "ox-".into())]);
    store.replay(checker.finish().replay);
    assert!(store.replay.is_some());
    let replayed = store.settle();
    assert_eq!((replayed.view, replayed.place().as_str()), ("replay", "2/2"));
    assert_eq!(store.chooses("view", "watch").status, Status::Refused);
}

#[test]
fn a_link_is_sorted_and_its_faults_named() {
    let link = Link::read(pairs("rows=6&puzzle=Knight&panels=code&bare=2&n=4"));
    assert_eq!(
        (link.page, link.options, link.layout),
        (vec![("puzzle", "knight")], pairs("rows=6"), pairs("panels=code"))
    );
    let english: Vec<&str> = link.complaints.iter().map(|(_, en)| en.as_str()).collect();
    assert_eq!(
        english,
        [
            r#"bare: expected one of 0, 1, found "2"."#,
            r#"The link has "n", which is not an option of this puzzle. It was ignored."#
        ]
    );
}

/// Drags from one cell of the row to another, and lets go.
fn drag(store: &mut Store, from: usize, to: usize) -> super::Snapshot {
    let live = &mut store.shown().unwrap().live;
    assert!(live.lift(live.stage().cell_spot(from)));
    live.carry(Some(live.stage().cell_spot(to)));
    store.asks(Request::PutDown)
}

#[test]
fn a_dragged_pair_moves_only_into_the_gap_and_only_by_the_rules() {
    let mut store = stones("n=4&view=play");
    assert_eq!(drag(&mut store, 4, 6).place(), "0/0");
    assert!(drag(&mut store, 8, 10).screen.unwrap().sentence.contains("may not slide"));
    assert_eq!(drag(&mut store, 4, 9).link(), "n=4&view=play&moves=4");
    let live = &mut store.shown().unwrap().live;
    assert!(!live.lift(live.stage().cell_spot(4)));
}

#[test]
fn a_win_is_counted_when_it_is_played_and_a_repeat_is_none() {
    let mut store = stones("n=4&view=play");
    store.plays(&[4, 8, 2, 7, 1]);
    store.asks(Request::Undo);
    assert_eq!(store.asks(Request::StepBy(1)).wins, 1);

    let mut store = knight("view=play");
    for words in ["This is route 35", "route 35 again"] {
        store.asks(Request::Restart);
        let last = (0..4).map(|_| store.asks(act(Verb::Jump, 2.0))).last().unwrap();
        assert_eq!((last.wins, last.screen.unwrap().sentence.contains(words)), (1, true));
    }
}

#[test]
fn an_exhibit_takes_the_views_place_until_it_is_withdrawn() {
    let mut store = stones("n=7&step=3");
    let exhibit = Exhibit {
        options: pairs("problem=luogu-1259&input=4"),
        last_step: 0.0,
        sentence: ["调用".into(), "A call".into()],
        is_fault: false,
        picture: Picture::Row("ooo--*****".into()),
        before: None,
    };
    store.exhibit(Some(crate::store::LabPicture::Step(exhibit.into())));
    let shown = store.settle();
    assert_eq!((shown.place(), shown.screen.unwrap().caption.text), ("0/0".into(), "ooo--*****".into()));
    store.exhibit(None);
    assert_eq!(store.settle().place(), "0/11");
}
