use axum::http::HeaderMap;
use narikin_core::Setup;
use narikin_kifu::Format;
use serde_json::{Value, json};

use super::editor::Change;
use crate::preferences::Preferences;
use narikin_app::library;
use narikin_app::locale::Lang;
use narikin_app::people::Person;
use narikin_app::searches::{Job, Worker, Workers};
use narikin_app::store::Store;
use narikin_app::study::Request;
use narikin_app::{App, host};

/// Editing needs no task and no search.
struct Idle;

impl host::Host for Idle {
    fn cores(&self) -> usize {
        1
    }

    fn spawn(&self, _: futures::future::BoxFuture<'static, ()>) {}

    fn sleep(&self, _: std::time::Duration) -> futures::future::BoxFuture<'static, ()> {
        unreachable!()
    }
}

impl Workers for Idle {
    fn search(&self, _: Worker, _: Job) {
        unreachable!()
    }
}

/// A page, and the view that it last received.
#[derive(Clone)]
struct Tab {
    store: Person,
    view: Value,
}

impl Tab {
    /// On a stored record, at the end of its main line.
    fn open(dir: &tempfile::TempDir, text: &str) -> Tab {
        let store = App::new(Store::open(dir.path()).unwrap(), std::sync::Arc::new(Idle))
            .people
            .usual()
            .unwrap();
        let record = narikin_kifu::read(text.as_bytes()).unwrap().remove(0);
        let id = library::add_study(&store, &record).unwrap().summary.id;
        let mut tab = Tab { store, view: json!({ "record": id, "version": -1, "node": "" }) };
        tab.ask(Value::Null).step("last");
        tab
    }

    fn ask(&mut self, edit: Value) -> &mut Tab {
        let [record, version, node] = ["record", "version", "node"].map(|name| &self.view[name]);
        let request = json!({ "record": record, "version": version, "node": node, "edit": edit });
        let request: Request = serde_json::from_value(request).unwrap();
        let preferences = Preferences::of(&HeaderMap::new(), &[], None, Lang::English);
        self.view = json!(super::View::answering(&request, &self.store, &preferences).unwrap());
        self
    }

    fn step(&mut self, name: &str) -> &mut Tab {
        self.view["node"] = self.view["steps"][name].clone();
        self.ask(Value::Null)
    }

    fn play(&mut self, usi: &str) -> &mut Tab {
        self.ask(json!({ "kind": "play", "moves": [usi] }))
    }

    fn comment(&mut self, was: &str, text: &str) -> &mut Tab {
        self.ask(json!({ "kind": "comment", "was": was, "text": text }))
    }

    fn notice(&self) -> &str {
        self.view["notice"]["kind"].as_str().unwrap_or("")
    }

    /// The stored moves, as a Western list.
    fn stored(&self) -> String {
        let stored = library::load(&self.store, self.view["record"].as_i64().unwrap()).unwrap();
        let text = String::from_utf8(Format::Western.write([&stored.record]).unwrap().bytes);
        text.unwrap().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}

#[test]
fn variations_are_added_promoted_deleted_and_brought_back() {
    let dir = tempfile::tempdir().unwrap();
    let mut tab = Tab::open(&dir, "P-76 P-34 resigns");
    tab.play("2g2f").step("previous").step("previous").play("8c8d").play("7i6h");
    assert_eq!(tab.stored(), "1.P-76 2.P-34 (2.P-84 3.S-68) 3.resigns 0-1 (3.P-26)");
    assert_eq!(tab.play("8b8e").notice(), "refusal");

    let promoted = "1.P-76 2.P-84 (2.P-34 3.resigns 0-1 (3.P-26)) 3.S-68";
    assert_eq!(tab.ask(json!({ "kind": "promote" })).stored(), promoted);
    let deleted = tab.step("previous").step("below").view["node"].clone();
    assert_eq!(tab.ask(json!({ "kind": "remove" })).stored(), "1.P-76 2.P-84 3.S-68");
    assert_eq!(tab.step("first").ask(json!({ "kind": "undo" })).stored(), promoted);
    assert_eq!(tab.view["node"], deleted);
    assert_eq!(tab.ask(json!({ "kind": "redo" })).stored(), "1.P-76 2.P-84 3.S-68");
    assert_eq!((&tab.view["canUndo"], &tab.view["canRedo"]), (&json!(true), &json!(false)));
}

#[test]
fn losing_a_result_is_warned_of_and_a_large_deletion_is_asked_about() {
    let dir = tempfile::tempdir().unwrap();
    let mut tab = Tab::open(&dir, "P-76 P-34 P-26 P-84 P-25 P-85 G-78 G-32 P-24 Px24 resigns");
    assert_eq!(tab.view["removeQuestion"], Value::Null);
    tab.step("first").step("next");
    assert_eq!(tab.view["removeQuestion"], "Delete 10 moves, from this one on?");

    let original = tab.stored();
    assert_eq!(tab.play("8c8d").ask(json!({ "kind": "promote" })).notice(), "removed");
    assert!(tab.view["notice"]["text"].as_str().unwrap().contains("White won"));
    assert_eq!(
        tab.ask(json!({ "kind": "undo" })).ask(json!({ "kind": "undo" })).stored(),
        original
    );
}

#[test]
fn two_tabs_lose_nothing_of_each_other() {
    let dir = tempfile::tempdir().unwrap();
    let mut one = Tab::open(&dir, "P-76 P-34 {Old.}");
    let (mut two, mut three) = (one.clone(), one.clone());
    one.comment("Old.", "Old. One.");
    assert_eq!(two.comment("Old.", "Old. Two.").notice(), "stale");
    one.play("2g2f");
    assert_eq!(three.ask(json!({ "kind": "remove" })).notice(), "stale");
    two.play("6g6f");
    assert_eq!(two.stored(), "1.P-76 2.P-34 {Old. One. Two.} 3.P-26 (3.P-66)");

    // An edit follows its move wherever another tab has put it, and a comment outlives its move.
    two.ask(json!({ "kind": "promote" }));
    one.comment("", "Mine.");
    assert!(one.stored().ends_with("3.P-66 (3.P-26 {Mine.})"));
    one.ask(json!({ "kind": "remove" })).step("next").ask(json!({ "kind": "remove" }));
    assert_eq!(two.clone().play("8c8d").notice(), "stale");
    assert_eq!(two.comment("", "Late.").stored(), "1.P-76 2.P-34 {Old. One. Two. Late.}");
}

#[test]
fn drawings_live_in_the_comment_and_out_of_sight() {
    let dir = tempfile::tempdir().unwrap();
    let mut tab = Tab::open(&dir, "P-76 {Look.}");
    for (from, to) in [("8h", "2b"), ("5e", "5e"), ("p*", "5e"), ("1a", "1b"), ("1a", "1b")] {
        tab.ask(json!({ "kind": "draw", "from": from, "to": to }));
    }
    assert_eq!(tab.comment("Look.", "See!").stored(), "1.P-76 {See! [%draw 8h2b 5e p*5e]}");
    assert_eq!(tab.view["comment"], "See!");
    assert_eq!(
        tab.view["board"]["arrows"][1],
        json!({ "from": "p*", "to": "5e", "kind": "drawn" })
    );
    assert_eq!(tab.ask(json!({ "kind": "erase" })).stored(), "1.P-76 {See!}");
    assert_eq!(tab.comment("See!", "[%draw me]").view["comment"], "[%draw me]");
}

#[test]
fn the_outline_lists_each_step_once_with_variations_after_their_rival() {
    let dir = tempfile::tempdir().unwrap();
    let mut tab = Tab::open(&dir, "P-76 P-34 (P-84 S-68 (P-26) P-85) (P-34) P-66 R-83");
    tab.view["version"] = json!(-1);
    let outline = tab.ask(Value::Null).view["whole"]["outline"].as_str().unwrap().to_owned();
    let between = |text: &str, open: &str, close: char| -> Vec<String> {
        text.split(open).skip(1).map(|it| it.split(close).next().unwrap().to_owned()).collect()
    };
    let runs = outline.split("<ol").skip(1).map(|run| {
        format!(
            "{} {}",
            between(run, "data-depth=\"", '"')[0],
            between(run, "<span>", '<').join(" ")
        )
    });
    let expected = ["0 P-76 P-34", "1 P-84 S-68", "2 P-26", "1 P-85", "1 P-34", "0 P-66 Rx83"];
    assert_eq!(Vec::from_iter(runs), expected);
    assert_eq!(
        std::collections::HashSet::<_>::from_iter(between(&outline, "value=\"", '"')).len(),
        9
    );
    assert!(tab.view["remark"].as_str().unwrap().contains("is illegal"));
}

#[test]
fn the_editor_carries_captures_turns_and_fills_a_hand() {
    let mut setup: Setup = "4k4/9/9/9/9/9/9/9/9 b - 9".parse().unwrap();
    for (change, sfen) in [
        (json!({ "kind": "put", "piece": "R", "to": "5c" }), "4k4/9/4R4/9/9/9/9/9/9 b - 1"),
        (json!({ "kind": "turn", "square": "5c" }), "4k4/9/4+R4/9/9/9/9/9/9 b - 1"),
        (json!({ "kind": "turn", "square": "5c" }), "4k4/9/4r4/9/9/9/9/9/9 b - 1"),
        (json!({ "kind": "put", "piece": "g", "to": "P*" }), "4k4/9/4r4/9/9/9/9/9/9 b G 1"),
        (json!({ "kind": "carry", "from": "G*", "to": "5c" }), "4k4/9/4G4/9/9/9/9/9/9 b R 1"),
        (json!({ "kind": "carry", "from": "5a", "to": "black" }), "4k4/9/4G4/9/9/9/9/9/9 b R 1"),
        (json!({ "kind": "carry", "from": "G*", "to": "1a" }), "4k4/9/4G4/9/9/9/9/9/9 b R 1"),
        (json!({ "kind": "carry", "from": "R*", "to": null }), "4k4/9/4G4/9/9/9/9/9/9 b - 1"),
        (json!({ "kind": "rest" }), "4k4/9/4G4/9/9/9/9/9/9 b 2r2b3g4s4n4l18p 1"),
    ] {
        let change: Change = serde_json::from_value(change).unwrap();
        setup = change.applied_to(setup.clone()).unwrap_or(setup);
        assert_eq!(setup.to_string(), sfen);
    }
}
