use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::NARIKIN;

/// A folder for files, with a library in it.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = desk.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn run(&self, args: &[&str]) -> (i32, String, String) {
        crate::run(&[&["--data-dir", &self.path("data"), "library"], args].concat())
    }

    fn list(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[&["list", "--json"], args].concat()).1).unwrap()
    }
}

const JOAO: &str = "Sente: João\nGote: Ana\nDate: 2025-08-30\nP-76 P-34 (P-84) P-26 {Hm.} 1-0";

#[test]
fn a_folder_goes_in_despite_its_bad_files_and_can_be_searched() {
    let desk = Desk::new(&[
        ("in/a.TXT", JOAO),
        ("in/b.kif", "1 ７六歩(77)\n2 ３四象(33)"),
        ("in/deeper/again", JOAO),
        (
            "in/deeper/three.csa",
            "N+\x1b[2J\nPI\n+\n+2726FU\n-3334FU\n+7776FU\n-8384FU\n%TORYO\n/\nPI\n+\n+77FU\n/\nPI\n+\n+5756FU\n",
        ),
        ("in/.hidden", "nothing"),
    ]);
    let (code, output, errors) = desk.run(&["import", &desk.path("in"), &desk.path("missing")]);
    assert_eq!(
        (code, &*output),
        (1, "3 games added · 1 was already there · 3 could not be read\n")
    );
    for place in ["b.kif: Line 2", "three.csa: Line 12", "missing: "] {
        assert!(errors.contains(place), "{errors}");
    }

    let found = desk.list(&["--player", "joao", "--since", "2025", "--result", "black"]);
    let game = json!({
        "id": 1, "source": "imported", "black": "João", "white": "Ana", "event": null,
        "date": "2025-08-30", "result": "black", "moves": 3, "ply": null, "opening": null,
        "plans": ["static-rook", null], "variations": [null, null], "castles": [null, null],
    });
    assert_eq!(found["games"], json!([game]));
    let found = desk.list(&["--sfen", "startpos moves 7g7f 3c3d 2g2f", "--limit", "1"]);
    assert_eq!((&found["total"], &found["games"][0]["ply"]), (&json!(2), &json!(3)));
    assert_eq!(
        found["next"],
        json!([{ "move": "8c8d", "black": 0, "white": 1, "draw": 0, "none": 0 }])
    );
    let listed = desk.run(&["list"]).1;
    assert!(
        listed.contains("2025-08-30  João vs Ana · Black won · 3 moves")
            && !listed.contains('\x1b')
    );
    assert_eq!(desk.run(&["list", "--since", "30/08/2025"]).0, 2);
}

#[test]
fn exports_read_back_and_a_refused_one_spoils_no_file() {
    let desk =
        Desk::new(&[("a.txt", JOAO), ("b.csa", "N+森\nPI\n+\n+2726FU\n"), ("old.kif", "old")]);
    assert_eq!(desk.run(&["import", &desk.path("a.txt"), &desk.path("b.csa")]).0, 0);
    let (_, output, errors) = desk.run(&["export", "2", "1", "--to", "usi"]);
    assert_eq!(output, "position startpos moves 2g2f\nposition startpos moves 7g7f 3c3d 2g2f\n");
    assert!(errors.contains("variations, comments"), "{errors}");
    assert!(desk.run(&["export", "9"]).2.contains("no game 9"));

    let (code, _, errors) = desk.run(&["export", "--to", "kif", "-o", &desk.path("old.kif")]);
    assert!(code == 1 && errors.contains("“ã”"), "{errors}");
    assert_eq!(fs::read_to_string(desk.path("old.kif")).unwrap(), "old");

    let everything = desk.run(&["export", "--to", "jkf"]).1;
    for (format, name, warns) in [("kif", "all.ZIP", true), ("kifu", "all.kifu", false)] {
        let (code, _, errors) = desk.run(&["export", "--to", format, "-o", &desk.path(name)]);
        assert_eq!(
            (code, errors.contains("1 game does not fit Shift_JIS")),
            (0, warns),
            "{errors}"
        );
        let other = Desk::new(&[]);
        assert_eq!(other.run(&["import", &desk.path(name)]).1, "2 games added\n");
        assert_eq!(other.run(&["export", "--to", "jkf"]).1, everything);
    }
}

#[test]
fn an_import_that_is_killed_keeps_whole_games_and_can_be_run_again() {
    const GAMES: u64 = 400;
    let shuffle = "+2838HI\n-8272HI\n+3828HI\n-7282HI\n".repeat(25);
    let games =
        |from, to| String::from_iter((from..to).map(|n| format!("N+{n}\nPI\n+\n{shuffle}/\n")));
    let (first, rest) = (games(0, GAMES / 2), games(GAMES / 2, GAMES));
    let desk = Desk::new(&[("in/1.csa", &first), ("in/2.csa", "bad"), ("in/3.csa", &rest)]);

    // The bad file is reported after the first batch, and the import then waits for its input.
    let mut import = Command::new(NARIKIN);
    import.args(["--data-dir", &desk.path("data"), "library", "import", &desk.path("in"), "-"]);
    let mut import = import.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(import.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    import.kill().unwrap();
    import.wait().unwrap();

    let kept = desk.list(&[])["total"].as_u64().unwrap();
    assert!((1..GAMES).contains(&kept), "{kept}");
    assert_eq!(desk.list(&["--sfen", "startpos moves 2h3h 8b7b 3h2h"])["total"], kept);
    let again = desk.run(&["import", &desk.path("in")]).1;
    assert!(again.starts_with(&format!("{} games added · {kept} were", GAMES - kept)), "{again}");
}

#[test]
fn an_import_names_each_doubt_and_succeeds() {
    let games = "[Date \"03/04/2020\"]\n1.P-76\n[Sente \"Lia\"]\n1.P-26 2.Postponed";
    let desk = Desk::new(&[("club.psn", games)]);
    let (code, output, errors) = desk.run(&["import", &desk.path("club.psn")]);
    assert_eq!((code, &*output, errors.lines().count()), (0, "2 games added\n", 2), "{errors}");
    for doubt in ["club.psn: The date “03/04/2020”", "club.psn, game 2: The end word “Postponed”"]
    {
        assert!(errors.contains(doubt), "{errors}");
    }
}

#[test]
fn names_in_an_archive_may_be_in_shift_jis_or_unflagged_utf_8() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../narikin-kifu/tests/reported");
    for (archive, name) in [("sjis-names.zip", "名人戦第1局"), ("utf8-noflag.zip", "João-竜王戦")]
    {
        let desk = Desk::new(&[]);
        let errors = desk.run(&["import", &format!("{folder}/{archive}")]).2;
        assert!(errors.contains(&format!("{archive}/{name}.kix: ")), "{errors}");
        assert!(desk.run(&["list"]).1.contains(&format!(" {name}.kif ")));
    }
}

#[test]
fn a_players_games_are_filtered_reviewed_reported_on_and_made_a_book() {
    let desk = Desk::new(&[
        ("in/a.txt", "Sente: Ana 2級\nGote: Rui\nP-76 P-84 P-66 P-34 R-68 1-0"),
        ("in/b.txt", "Sente: Rui\nGote: ana\nP-76 P-34 P-26 P-44 S-48 R-42 1-0"),
        ("in/c.txt", "Sente: Anabela\nGote: Rui\nP-26 P-84 0-1"),
    ]);
    assert_eq!(desk.run(&["import", &desk.path("in")]).0, 0);
    assert_eq!(desk.list(&["--opening", "Fourth-File-Rook"])["total"], 2);
    assert_eq!(desk.list(&["--castle", "mino"])["total"], 0);
    assert_eq!(desk.run(&["list", "--opening", "sicilian"]).0, 2);

    let (code, reviewed, _) =
        desk.run(&["review", "--opening", "fourth-file-rook", "--effort", "quick"]);
    assert_eq!((code, reviewed.lines().count()), (0, 2));
    let report = desk.run(&["report", "--player", "ANA", "--json"]).1;
    assert_eq!(desk.run(&["names", "Ana"]).1, "Ana\n");
    assert_eq!(desk.run(&["report", "--json"]).1, report);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(["games", "won", "lost", "reviewed"].map(|key| &report[key]), [2, 1, 1, 2]);
    let opening = json!({
        "name": "fourth-file-rook", "games": 2, "won": 1, "drawn": 0, "lost": 1, "score": null, "ids": [2, 1],
    });
    assert_eq!(report["openings"], json!([opening]));

    let (data, file) = (desk.path("data"), desk.path("user.db"));
    let book = |args: &[&str]| crate::run(&[&["--data-dir", &data, "book"], args].concat());
    assert_eq!(book(&["export", "--moves", "2", "-o", &file]).2, "3 positions written\n");
    assert_eq!(book(&["show", &file]).1, "7g7f none 0 0 2\n2g2f none 0 0 1\n");
    assert_eq!((book(&["add", &file]).0, book(&["add", &desk.path("in/a.txt")]).0), (0, 1));
    assert_eq!(book(&["list"]).1, format!("user  {file}\n"));
    assert_eq!((book(&["remove", "User"]).0, book(&["list"]).1), (0, String::new()));
}
