//! What is written reads back the same, less exactly what the writer says it loses.

use std::time::Duration;

use fastrand::Rng;
use narikin_core::{Color, Ending, Game, Handicap, Move, PieceKind, RuleSet, Square};
use narikin_kifu::{Cause, End, Format, Loss, NodeId, Record, Step};

/// Texts that look like syntax. All fit Shift_JIS.
const TEXTS: [&str; 14] = [
    "青葉",
    "a, b",
    "*",
    "",
    "  indented",
    "変化：1手",
    "まで3手で先手の勝ち",
    "1 ７六歩(77)",
    "{x} (y)",
    "\\n \\",
    "[Sente \"x\"]",
    "/",
    "#KIF version=2.0",
    "'+7776FU",
];

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(1..3)).map(|_| rng.choice(TEXTS).unwrap()).collect::<Vec<_>>().join("\n")
}

fn end(rng: &mut Rng) -> End {
    use Ending::*;
    let endings = [Checkmate, NoMoves, KingCaptured, Repetition, PerpetualCheck, Declaration];
    let endings =
        endings.into_iter().chain([FalseDeclaration, MoveLimit, Resignation, Timeout, Forfeit]);
    let words = ["封じ手", "ERROR", "７六歩", "投了", ""].map(|word| Cause::Other(word.into()));
    let others = [Cause::Impasse, Cause::Draw, Cause::Walkover, Cause::Interruption, Cause::NoMate];
    let causes: Vec<_> = endings.map(Cause::Game).chain(words).chain(others).collect();
    End::new(rng.choice(causes).unwrap(), rng.choice(Color::ALL).filter(|_| rng.u8(..3) > 0))
}

fn random_move(rng: &mut Rng, game: &Game) -> Option<Move> {
    let moves = game.legal_moves();
    rng.choice(moves.iter().copied().collect::<Vec<_>>())
}

pub fn random_record(rng: &mut Rng) -> Record {
    let rules = if rng.u8(..4) == 0 { RuleSet::KingCapture } else { RuleSet::Standard }.into();
    let mut game = Game::new(rng.choice(Handicap::ALL).unwrap().position(), rules);
    for _ in 0..rng.choice([0, 0, 41, 120]).unwrap() {
        random_move(rng, &game).map(|mv| game.play(mv));
    }
    if game.outcome().is_some() {
        game.undo();
    }
    let mut record = Record::new(game.position().clone(), rules);
    for key in [
        "先手",
        "上手",
        "棋戦",
        "備考",
        "持ち時間",
        "Own key",
        "手合割",
        "Black",
        "EVENT",
        "*odd：",
    ] {
        if rng.u8(..4) == 0 {
            record.set_header(key, &text(rng));
        }
    }
    let (mut nodes, mut at) = (vec![NodeId::START], NodeId::START);
    for _ in 0..rng.usize(..60) {
        at = if rng.u8(..8) == 0 { *rng.choice(&nodes).unwrap() } else { at };
        let [from, to] = [(); 2].map(|()| rng.choice(Square::all()).unwrap());
        let added = match rng.u8(..30) {
            0 | 1 => Some(record.add_end(at, end(rng))),
            2..=5 => record.add_foul(at, Move::board(from, to, rng.bool())),
            6 => record
                .add_foul(at, Move::drop(rng.choice(PieceKind::IN_HAND).unwrap(), to).unwrap()),
            _ => random_move(rng, &Game::new(record.position(at), rules))
                .and_then(|mv| record.add_move(at, mv).ok()),
        };
        at = added.unwrap_or(at);
        nodes.push(at);
        match rng.u8(..12) {
            0 | 1 => record.set_comment(at, &text(rng)),
            2 => record.set_bookmark(at, &text(rng)),
            3..=5 => record.set_time(at, Some(Duration::from_secs(rng.u64(..9000)))),
            6 => record.set_time(at, Some(Duration::from_millis(rng.u64(..9000)))),
            7 => _ = record.promote(at),
            _ => {}
        }
    }
    record
}

/// Writes records and reads them back: all that is not a declared loss must be there.
pub fn assert_survives(records: &[Record], format: Format) {
    let written = format.write(records).unwrap();
    let text = String::from_utf8_lossy(&written.bytes);
    let again =
        narikin_kifu::read(&written.bytes).unwrap_or_else(|e| panic!("{format:?} {e}\n{text}"));
    assert_eq!(again.len(), records.len(), "{format:?}\n{text}");
    let kept = |loss| !written.losses.contains(&loss);
    for (record, again) in records.iter().zip(&again) {
        if format == Format::Jkf || format == Format::Kifu && written.losses.is_empty() {
            assert!(written.losses.is_empty() && record == again, "{format:?}\n{text}");
        }
        assert!(
            !kept(Loss::Rules) || record.rules().set == again.rules().set,
            "{format:?}\n{text}"
        );
        if !kept(Loss::Moves) {
            assert_eq!(&record.position(record.last()), again.start());
            continue;
        }
        let tree = |record: &Record| -> Vec<_> {
            let size = if kept(Loss::Variations) {
                usize::MAX
            } else {
                record.line(NodeId::START).count()
            };
            let told =
                |id: &NodeId| kept(Loss::Ending) || !matches!(record.step(*id), Step::End(_));
            let describe = |id| {
                let time = record.time(id).unwrap_or_default().as_millis();
                let time = if kept(Loss::Fractions) { time } else { time / 1000 };
                let exact = kept(Loss::Comments) && kept(Loss::Characters);
                let comment = exact.then(|| record.comment(id).to_owned());
                let bookmark = kept(Loss::Bookmarks).then(|| record.bookmark(id).to_owned());
                let step = record.step(id).attempt().ok_or_else(|| record.step(id).clone());
                (record.path(id).len(), step, kept(Loss::Times).then_some(time), comment, bookmark)
            };
            record.nodes().take(size).filter(told).map(describe).collect()
        };
        assert_eq!(tree(record), tree(again), "{format:?}\n{text}");
        let unnumbered = format == Format::Usen && !kept(Loss::Headers);
        assert!(
            record.start() == again.start() || unnumbered && record.start().repeats(again.start()),
            "{format:?}\n{text}"
        );
        if kept(Loss::Headers) {
            let others = |record: &Record| -> Vec<_> {
                // CSA 2.2 states the same clock in a form of its own.
                let restated = |key: &str| format == Format::Csa22 && key == Record::TIME_CONTROL;
                let others =
                    record.headers().filter(|(key, _)| !key.ends_with('手') && !restated(key));
                others.map(|(key, value)| format!("{key} {value}")).collect()
            };
            assert_eq!(others(record), others(again), "{format:?}\n{text}");
            let names =
                |record: &Record| Color::ALL.map(|color| record.player(color).map(str::to_owned));
            assert_eq!(names(record), names(again), "{format:?}\n{text}");
        }
    }
}

#[test]
fn random_trees_survive_every_format() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..150 {
        let records: Vec<_> = (0..rng.usize(1..3)).map(|_| random_record(&mut rng)).collect();
        Format::ALL.iter().for_each(|&format| assert_survives(&records, format));
    }
}

#[test]
fn files_of_one_format_can_be_joined() {
    let records = [crate::read("P-76 P-34"), Record::default(), crate::read("P-26")];
    for format in Format::ALL {
        let parts = records.iter().flat_map(|record| format.write([record]).unwrap().bytes);
        let joined = narikin_kifu::read(&parts.collect::<Vec<_>>());
        assert_eq!(
            joined,
            narikin_kifu::read(&format.write(&records).unwrap().bytes),
            "{format:?}"
        );
        assert_eq!(joined.unwrap().len(), 3, "{format:?}");
    }
}
