use narikin_app::locale::Lang;
use narikin_app::store::Store;
use narikin_app::table::{Action, ClockKind, Opponent, Options, Tables};
use narikin_core::Color::{Black, White};
use narikin_core::Square;
use narikin_kifu::Notation;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color as Ink;

use super::draw::width;
use super::*;
use crate::host::Running;
use crate::terminal::{Faces, Look};

const DECLARABLE: &str = "+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";

/// Someone at a terminal.
struct Player<'a> {
    screen: Screen<'a>,
    inbox: &'a Inbox,
    /// Another program on the same folder.
    elsewhere: Tables,
    size: (u16, u16),
}

fn friends() -> Options {
    Options { opponent: Opponent::Friend, ..Options::default() }
}

/// In English and letters, without colour, until the test says otherwise.
fn sit(options: Options, test: impl FnOnce(&mut Player)) {
    let (dir, inbox) = (tempfile::tempdir().unwrap(), Inbox::new());
    let apps = [(); 2].map(|()| Running::start(Store::open(dir.path()).unwrap()));
    let [here, elsewhere] =
        apps.each_ref().map(|app| app.tables(&app.people.usual().unwrap()).without_pause());
    let table = here.create(&options.seating().unwrap()).unwrap();
    let look = Look { lang: Lang::English, faces: Faces::Letters, notation: Notation::Western };
    let mut session = Session::open(here, table, None, look, inbox.sender());
    let screen = Screen::new(&mut session, Theme::Mono);
    test(&mut Player { screen, inbox: &inbox, elsewhere, size: (80, 24) });
    session.close();
}

impl Player<'_> {
    fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| self.screen.draw(frame)).unwrap();
        terminal.backend().buffer().clone()
    }

    /// The rows as a terminal shows them, from this column on.
    fn rows(&mut self, from: u16) -> Vec<String> {
        let buffer = self.buffer();
        let row = |y| {
            let mut text = String::new();
            while let Some(cell) = buffer.cell((from + width(&text), y)) {
                text += cell.symbol();
            }
            text.trim_end().to_owned()
        };
        (0..self.size.1).map(row).collect()
    }

    /// Whether the text stands on one row, or wrapped in the panel.
    fn sees(&mut self, text: &str) -> bool {
        let squeezed = |text: &str| text.replace(' ', "");
        self.rows(0).iter().any(|row| row.contains(text))
            || squeezed(&self.rows(panel::LEFT).concat()).contains(&squeezed(text))
    }

    #[track_caller]
    fn expects(&mut self, text: &str) {
        assert!(self.sees(text), "no {text:?} in\n{}", self.rows(0).join("\n"));
    }

    fn waits_for(&mut self, text: &str) {
        let mut idle = 0;
        while !self.sees(text) && idle < 600 {
            let event = self.inbox.next();
            idle += i32::from(matches!(event, Event::Tick));
            self.screen.handle(event).unwrap();
        }
        self.expects(text);
    }

    fn send(&mut self, input: event::Event) -> Next {
        self.buffer();
        self.screen.handle(Event::Input(input)).unwrap()
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send(event::Event::Key(key.into()));
        }
    }

    /// Enters each word as a line.
    fn types(&mut self, words: &str) {
        for word in words.split(' ') {
            self.press(&Vec::from_iter(word.chars().map(KeyCode::Char).chain([KeyCode::Enter])));
        }
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.send(event::Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    fn drags(&mut self, from: (u16, u16), to: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
    }

    fn clicks(&mut self, at: (u16, u16)) {
        self.drags(at, at);
    }

    /// Where a text first stands.
    fn finds(&mut self, text: &str) -> (u16, u16) {
        let mut rows = (0..).zip(self.rows(0));
        rows.find_map(|(y, row)| Some((width(&row[..row.find(text)?]), y))).expect(text)
    }

    fn at(&self, square: &str) -> (u16, u16) {
        self.screen.corner(Place::Square(square.parse().unwrap()))
    }

    /// The four columns of a square.
    fn square(&mut self, square: &str) -> String {
        let (x, y) = self.at(square);
        self.rows(x)[usize::from(y)].chars().take(4).collect()
    }

    fn moves(&self) -> String {
        Vec::from_iter(self.screen.seen.game.moves().iter().map(Move::to_string)).join(" ")
    }
}

#[test]
fn the_whole_game_fits_80_by_24() {
    sit(friends(), |player| {
        player.types("7g7f P-34 ２二角成 Sx22 B*45 B*88 45?");
        assert_eq!(player.rows(0).join("\n"), include_str!("example.txt").trim_end());
    });
}

#[test]
fn grid_lines_keep_their_columns_with_any_faces_side_and_colours() {
    let sfen = "+l+n+sgkgsn+l/1+r5+b1/9/9/9/9/9/1+B5+R1/+L+N+SGKGSNL w 6P12p 1".to_owned();
    sit(Options { sfen, ..friends() }, |player| {
        for (theme, keys) in
            [Theme::Mono, Theme::Colour].map(|it| [(it, 4), (it, 5), (it, 4), (it, 5)]).concat()
        {
            player.screen.theme = theme;
            player.press(&[KeyCode::F(keys)]);
            for row in player.rows(0)[3..20].iter().step_by(2) {
                let lines = row.match_indices('│').map(|(at, _)| width(&row[..at]));
                assert!(lines.eq((1..=46).step_by(5)), "{row}");
            }
        }
        player.press(&[KeyCode::F(5)]);
        player.expects("歩12");
        player.expects(" 歩6");
        player.press(&[KeyCode::F(4)]);
        assert!(player.rows(0)[1].starts_with("   １   ２"));
        assert!(player.rows(0)[3].contains("│ 香 │ 桂 │ 銀 │ 金 │ 玉 │ 金 │ 全 │ 圭 │ 杏 │ 9"));
    });
}

#[test]
fn no_colour_means_none_and_colour_sets_both_ink_and_paper() {
    sit(Options { clock: ClockKind::Byoyomi, minutes: 0, seconds: 600, ..friends() }, |player| {
        player.types("7g7f 6a7b 8h3c+ 9c9d");
        assert_eq!((player.square("5a"), player.square("3c")), ("v K!".into(), " +B!".into()));
        let coloured = |it: &ratatui::buffer::Cell| it.fg != Ink::Reset || it.bg != Ink::Reset;
        assert!(!player.buffer().content.iter().any(coloured));

        player.screen.theme = Theme::Colour;
        let buffer = player.buffer();
        for at in Rect::new(0, 0, board::WIDTH, board::BOTTOM + 1).positions() {
            let cell = &buffer[at];
            assert!(matches!((cell.fg, cell.bg), (Ink::Indexed(16..), Ink::Indexed(16..))), "{at}");
        }
    });
}

#[test]
fn cursor_keys_pick_move_promote_and_drop() {
    use KeyCode::*;
    sit(friends(), |player| {
        player.press(&[Up, Left, Left, Enter]);
        player.expects("77: black pawn");
        player.expects("Pawn 歩兵 fuhyō It moves one square forward");
        assert_eq!((player.square("7f"), player.square("7e")), ("  ● ".into(), "    ".into()));
        player.press(&[Up, Char(' ')]);
        player.types("3c3d 88");
        assert_eq!(player.square("2b"), "v B*");
        player.types("22");
        player.expects("Promote this piece?");
        player.press(&[Esc]);
        assert_eq!(player.moves(), "7g7f 3c3d");
        player.types("Bx22");
        player.press(&[Down, Enter]);
        player.types("3a2b");
        // From 57, down into the hand, and along it to the bishop.
        player.press(&[Down, Down, Down, Down, Left, Enter, Up, Up, Up, Up, Up, Enter]);
        assert_eq!(player.moves(), "7g7f 3c3d 8h2b 3a2b B*6e");
    });
}

#[test]
fn the_mouse_clicks_drags_and_answers_on_a_flipped_board_in_a_large_window() {
    sit(friends(), |player| {
        player.size = (100, 30);
        let flip = player.finds("Flip");
        player.clicks(flip);
        assert_eq!(player.screen.session.near, White);
        let at = |player: &Player, square| (player.at(square).0 + 11, player.at(square).1 + 3);
        player.clicks(at(player, "7g"));
        player.clicks(at(player, "7f"));
        player.drags(at(player, "3c"), at(player, "3d"));
        player.drags(at(player, "8h"), at(player, "2b"));
        let promote = player.finds("+ Promote");
        player.clicks(promote);
        player.drags(at(player, "3a"), at(player, "2b"));
        let held = player.finds(" B ");
        player.drags(held, at(player, "5e"));
        assert_eq!(player.moves(), "7g7f 3c3d 8h2b+ 3a2b B*5e");
    });
}

#[test]
fn every_cell_of_the_board_belongs_to_a_square_and_the_cursor_reaches_every_place() {
    sit(friends(), |player| {
        player.buffer();
        for at in Rect::new(2, 2, 45, 18).positions() {
            assert!(player.screen.targets.iter().any(|(area, _)| area.contains(at)), "{at}");
        }
    });
    for near in [Black, White] {
        let mut reached = Vec::from_iter(Square::new(5, 5).map(Place::Square));
        for index in 0..95 {
            for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let next = reached[index].stepped(near, right, down);
                reached.extend((!reached.contains(&next)).then_some(next));
            }
        }
        assert_eq!(reached.len(), 95);
    }
}

#[test]
fn a_refusal_is_explained_whole_and_its_cause_marked_in_every_language() {
    sit(friends(), |player| {
        for lang in Lang::ALL {
            player.screen.session.look.lang = lang;
            player.drags(player.at("2h"), player.at("2d"));
            let position = player.screen.position();
            let refusal = position.check("2h2d".parse().unwrap()).unwrap_err();
            player.expects(&narikin_app::locale::shogi::refusal(lang, position, &refusal));
            assert_eq!(player.square("2g"), "  P!");
        }
        assert_eq!(player.moves(), "");
    });
}

#[test]
fn help_and_every_button_fit_in_every_language() {
    sit(Options { sfen: DECLARABLE.to_owned(), ..friends() }, |player| {
        player.types("P*9c 5h5i");
        for lang in Lang::ALL {
            player.screen.session.look.lang = lang;
            player.expects(&format!(
                "F7 {} ^C {}",
                t!(lang, "game-declare"),
                t!(lang, "play-quit")
            ));
            player.press(&[KeyCode::Char('?')]);
            t!(lang, "play-keys")
                .lines()
                .flat_map(|it| it.split(" | "))
                .for_each(|it| player.expects(it));
            player.press(&[KeyCode::Esc]);
        }
        player.screen.session.look.lang = Lang::English;
        player.press(&[KeyCode::F(7)]);
        player.expects("Black wins by declaration");
    });
}

#[test]
fn hint_takeback_resignation_and_rematch_against_the_computer() {
    sit(Options::default(), |player| {
        player.press(&[KeyCode::F(2)]);
        player.waits_for("Hint: ");
        assert_eq!(player.rows(0)[2..21].concat().matches('?').count(), 2);
        player.types("76");
        player.waits_for("White: ");
        player.press(&[KeyCode::F(3)]);
        assert_eq!(player.moves(), "");
        player.types("declare");
        player.expects("To declare, your king must stand");

        player.press(&[KeyCode::F(6), KeyCode::Enter]);
        assert!(!player.screen.seen.is_over());
        player.press(&[KeyCode::F(6), KeyCode::Up, KeyCode::Enter]);
        player.expects("You lost Black resigned. White wins.");
        player.press(&[KeyCode::F(8)]);
        player.waits_for("Your move");
        assert_eq!((player.screen.session.near, player.screen.seen.times.len()), (White, 1));
    });
}

#[test]
fn looking_back_moves_nothing_and_a_move_made_elsewhere_shows() {
    sit(friends(), |player| {
        player.types("7g7f 3c3d 2g2f");
        player.press(&[KeyCode::Home]);
        player.expects("Looking back");
        assert_eq!(player.square("7g"), "  P ");
        let second = player.finds("P-34");
        player.clicks(second);
        player.drags(player.at("1g"), player.at("1f"));
        assert_eq!((player.square("2g"), player.moves()), ("  P ".into(), "7g7f 3c3d 2g2f".into()));

        let (table, reply) = (&player.screen.seen, Action::Play("8c8d".parse().unwrap()));
        player.elsewhere.act(table.id, table.version, White, reply).unwrap();
        player.types("4c4d");
        player.expects("The game had already moved on.");
        assert_eq!(player.square("8d"), "v P ");
        let (table, reply) = (&player.screen.seen, Action::Play("2f2e".parse().unwrap()));
        player.elsewhere.act(table.id, table.version, Black, reply).unwrap();
        player.waits_for("Black: pawn from 26 to 25.");
    });
}

#[test]
fn a_clock_runs_out() {
    sit(Options { clock: ClockKind::Byoyomi, minutes: 0, seconds: 1, ..friends() }, |player| {
        player.waits_for("Black ran out of time. White wins.");
        let rows = player.rows(panel::LEFT);
        assert!(rows[0].ends_with("0:01 +1s") && rows[21].ends_with("0:00 +1s"), "{rows:?}");
    });
}

#[test]
fn a_small_terminal_gets_a_message_and_plays_no_move() {
    sit(friends(), |player| {
        for size in [(0, 0), (1, 1), (80, 23), (79, 24)] {
            player.size = size;
            player.types("7g7f");
        }
        player.expects("This terminal is 79 by 24, and the board needs 80 by 24.");
        assert_eq!(player.moves(), "");
        let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        assert_eq!(player.send(event::Event::Key(interrupt)), Next::Leave);
    });
}

#[test]
fn no_run_of_keys_and_clicks_panics() {
    use KeyCode::*;
    let sfen = "l3k3l/1P5P1/P1N1S1N1P/B7R/9/r7b/p1n1s1n1p/1p5p1/L3K3L w 2GS4P2gs4p 1".to_owned();
    sit(Options { sfen, ..friends() }, |player| {
        let mut random = fastrand::Rng::with_seed(8);
        let keys = [
            Up,
            Down,
            Left,
            Enter,
            Enter,
            Esc,
            PageUp,
            End,
            F(3),
            F(4),
            F(5),
            F(6),
            F(8),
            Char('歩'),
        ];
        for _ in 0..300 {
            player.screen.session.look.lang = Lang::ALL[random.usize(..3)];
            player.screen.theme = [Theme::Mono, Theme::Colour][random.usize(..2)];
            match (random.u8(..4), random.choice(player.screen.session.playable())) {
                (0, Some(mv)) => {
                    let from = Place::origin(mv, player.screen.position().turn());
                    player.drags(player.screen.corner(from), player.at(&mv.to().to_string()));
                }
                (1, _) => player.clicks((random.u16(..80), random.u16(..23))),
                _ => player.press(&[keys[random.usize(..keys.len())]]),
            }
        }
        assert!(player.screen.seen.version > 0);
    });
}

/// The test runs itself again, on a pseudo-terminal that util-linux's `script` lends.
#[cfg(target_os = "linux")]
#[test]
fn a_panic_is_printed_once_the_terminal_is_given_back() {
    use std::process::{Command, Stdio};
    if std::env::var_os("NARIKIN_TEST").is_some() {
        let _tty = Tty::take(Inbox::new().sender()).unwrap();
        std::thread::spawn(|| panic!("in the engine")).join().unwrap_err();
        print!("playing on");
        panic!("on the screen");
    }
    let shell = r#"stty -g; "$NARIKIN_TEST" --nocapture a_panic_is_printed_once; stty -g"#;
    let mut script = Command::new("script")
        .args(["-qc", shell, "/dev/null"])
        .env("NARIKIN_TEST", std::env::current_exe().unwrap())
        .envs([("SHELL", "/bin/sh"), ("RUST_BACKTRACE", "0")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let _keys = script.stdin.take();
    let output = String::from_utf8(script.wait_with_output().unwrap().stdout).unwrap();
    let (during, after) = output.split_once("\u{1b}[?1049l").expect(&output);
    assert!(during.contains("playing on") && !during.contains("in the engine"), "{output}");
    assert!(after.contains("in the engine") && after.contains("on the screen"), "{output}");
    assert_eq!(during.lines().next(), after.lines().last());
}
