//! `narikin convert`, run as a user runs it.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

fn convert(input: &str, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
    command.args(["--lang", "pt-BR", "convert", "-"]).args(args);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn told(output: &Output) -> (Option<i32>, &str, &str) {
    let text = |bytes| str::from_utf8(bytes).unwrap();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn the_result_goes_to_standard_output_and_losses_to_standard_error() {
    let output = convert("1.P-76 P-34 (P-84)", &["--to", "USI"]);
    let warning = "narikin: aviso: Ficou de fora, pois não cabe em usi: variantes.\n";
    assert_eq!(told(&output), (Some(0), "position startpos moves 7g7f 3c3d\n", warning));
}

#[test]
fn an_ambiguous_move_is_refused_with_its_line() {
    let output = convert("▲７六歩\n△５二金", &["--to", "csa"]);
    let error = "narikin: entrada padrão: Linha 2, “△５二金”: \
                 Mais de um lance se encaixa: G41-52 / G61-52.\n";
    assert_eq!(told(&output), (Some(1), "", error));
}

#[test]
fn an_illegal_last_move_is_kept_with_a_warning() {
    let output = convert("P-76 P-34 B-33+ P-84", &["--to", "usi"]);
    let (code, usi, warning) = told(&output);
    assert_eq!((code, usi), (Some(0), "position startpos moves 7g7f 3c3d 8h3c+ 8c8d\n"));
    assert!(warning.contains("O lance 4, P-84, é ilegal"), "{warning}");
}

#[test]
fn a_failed_write_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.kif");
    fs::write(&path, "precious").unwrap();
    let write =
        |format| convert("Black: João\nP-76", &["--to", format, "-o", path.to_str().unwrap()]);

    let output = write("kif");
    let (code, _, error) = told(&output);
    assert!(code == Some(1) && error.contains("“ã”") && error.contains("Use kifu"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");

    assert_eq!(told(&write("kifu")), (Some(0), "", ""));
    assert!(fs::read_to_string(&path).unwrap().contains("先手：João\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_game_and_a_move_can_be_picked() {
    let games = "startpos moves 7g7f\nstartpos moves 2g2f 8c8d 2f2e";
    let output = convert(games, &["--to", "sfen", "--game", "2", "--move", "1"]);
    assert_eq!(
        told(&output).1,
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/7P1/PPPPPPP1P/1B5R1/LNSGKGSNL w - 2\n"
    );
    for args in [&["--game", "3"][..], &["--game", "1", "--move", "2"], &[]] {
        assert_eq!(convert(games, &[&["--to", "svg"], args].concat()).status.code(), Some(1));
    }
}

#[test]
fn diagrams_come_in_each_piece_set() {
    let svg = |set| convert("P-76", &["--to", "svg", "--pieces", set]).stdout;
    let [symbols, guided, kanji] = ["symbols", "guided", "kanji"].map(svg);
    assert!(symbols.starts_with(b"<svg") && symbols != guided && guided != kanji);
    let png = convert("9/9/9/9/4K4/9/9/9/9 b - 1", &["--to", "png"]).stdout;
    assert!(png.starts_with(b"\x89PNG"));
}

#[test]
fn doubts_about_a_record_and_changed_characters_are_warnings() {
    let games = "[Date \"03/04/2020\"]\n1.P-76 {¥500}\n[Sente \"Lia\"]\n1.P-26 2.Postponed";
    let output = convert(games, &["--to", "kif"]);
    let warnings = Vec::from_iter(str::from_utf8(&output.stderr).unwrap().lines());
    let expected = [
        "Partida 1: A data “03/04/2020”",
        "Partida 2: O termo de encerramento “Postponed”",
        "trocados por ▲ △ ～ － ￥ ￣",
    ];
    assert_eq!((output.status.code(), warnings.len()), (Some(0), expected.len()), "{warnings:?}");
    assert!(warnings.iter().zip(expected).all(|(line, part)| line.contains(part)), "{warnings:?}");
}

#[test]
fn games_are_converted_one_at_a_time() {
    let games = "startpos moves 9g9f\nstartpos moves 2g2f\nstartpos moves 1a1a1a\nstartpos";
    let output = convert(games, &["--to", "csa22"]);
    let (code, csa, error) = told(&output);
    assert_eq!((code, csa), (Some(1), "V2.2\nPI\n+\n+9796FU\n/\nV2.2\nPI\n+\n+2726FU\n"));
    assert!(error.contains("Linha 3"), "{error}");
    for (game, usen) in [("1", "~0.7ty.\n"), ("4", "~0..\n")] {
        assert_eq!(told(&convert(games, &["--to", "usen", "--game", game])), (Some(0), usen, ""));
    }
}
