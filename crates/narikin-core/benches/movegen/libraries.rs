//! Perft through each library's own quickest public calls.

use std::hint::black_box;

pub const LIBRARIES: [&str; 4] = ["narikin", "shunsai", "rsshogi", "haitaka"];

/// Leaves are counted without being listed, listed and then counted, or each played.
pub const MODES: [&str; 3] = ["bulk", "listed", "played"];
const BULK: u8 = 0;
const LISTED: u8 = 1;
const PLAYED: u8 = 2;

pub fn perft(library: &str, mode: &str, sfen: &str, depth: u8) -> u64 {
    let run = match mode {
        "bulk" => perft_in::<BULK>,
        "listed" => perft_in::<LISTED>,
        _ => perft_in::<PLAYED>,
    };
    run(library, sfen, depth)
}

fn perft_in<const MODE: u8>(library: &str, sfen: &str, depth: u8) -> u64 {
    let plies = 0..depth;
    match library {
        "narikin" if MODE == BULK => sfen.parse::<narikin_core::Position>().unwrap().perft(depth),
        "narikin" => narikin::<MODE>(
            &sfen.parse().unwrap(),
            &mut Vec::from_iter(plies.map(|_| Default::default())),
        ),
        "shunsai" => {
            let partial = shogi_usi_parser::FromUsi::from_usi(&format!("sfen {sfen}")).unwrap();
            shunsai::<MODE>(
                &mut shunsai::Position::new(partial),
                &mut Vec::from_iter(plies.map(|_| Vec::with_capacity(600))),
            )
        }
        "rsshogi" => {
            rsshogi::board::init();
            let mut position = rsshogi::board::position_from_sfen(sfen).unwrap();
            match MODE {
                BULK => rsshogi::board::perft::compute_perft(&mut position, depth),
                _ => rsshogi::<MODE>(
                    &mut position,
                    &mut Vec::from_iter(plies.map(|_| rsshogi::board::Move32List::new())),
                ),
            }
        }
        _ => haitaka::<MODE>(
            &haitaka::Board::from_sfen(sfen).unwrap(),
            &mut Vec::from_iter(plies.map(|_| Vec::with_capacity(600))),
        ),
    }
}

// Each function has one list for each ply still to go.

fn narikin<const MODE: u8>(
    position: &narikin_core::Position,
    lists: &mut [narikin_core::MoveList],
) -> u64 {
    let (list, deeper) = lists.split_first_mut().unwrap();
    position.generate(narikin_core::MoveClass::All, list);
    if deeper.is_empty() && MODE == LISTED {
        return black_box(list).len() as u64;
    }
    let mut leaves = 0;
    for &mv in list.iter() {
        let mut next = position.clone();
        next.play_unchecked(mv);
        black_box(&next);
        leaves += if deeper.is_empty() { 1 } else { narikin::<MODE>(&next, deeper) };
    }
    leaves
}

fn shunsai<const MODE: u8>(
    position: &mut shunsai::Position,
    lists: &mut [Vec<shunsai::shogi_core::Move>],
) -> u64 {
    let (list, deeper) = lists.split_first_mut().unwrap();
    let mut leaves = 0;
    if deeper.is_empty() && MODE == BULK {
        let _ = position.generate_moves(|set| {
            leaves += set.len() as u64;
            std::ops::ControlFlow::Continue(())
        });
        return leaves;
    }
    list.clear();
    let _ = position.generate_moves(|set| {
        set.write_into(list);
        std::ops::ControlFlow::Continue(())
    });
    if deeper.is_empty() && MODE == LISTED {
        return black_box(list).len() as u64;
    }
    for &mv in list.iter() {
        let undo = position.do_move(mv);
        black_box(&*position);
        leaves += if deeper.is_empty() { 1 } else { shunsai::<MODE>(position, deeper) };
        position.undo_move(mv, undo);
    }
    leaves
}

fn rsshogi<const MODE: u8>(
    position: &mut rsshogi::board::Position,
    lists: &mut [rsshogi::board::Move32List],
) -> u64 {
    let (list, deeper) = lists.split_first_mut().unwrap();
    list.clear();
    rsshogi::board::movegen::generate_legal_all_move32(position, list);
    if deeper.is_empty() && MODE == LISTED {
        return black_box(list).len() as u64;
    }
    let mut leaves = 0;
    for &mv in list.iter() {
        position.apply_move32(mv);
        black_box(&*position);
        leaves += if deeper.is_empty() { 1 } else { rsshogi::<MODE>(position, deeper) };
        position.undo_move32(mv).unwrap();
    }
    leaves
}

fn haitaka<const MODE: u8>(board: &haitaka::Board, lists: &mut [Vec<haitaka::Move>]) -> u64 {
    let (list, deeper) = lists.split_first_mut().unwrap();
    let mut leaves = 0;
    if deeper.is_empty() && MODE == BULK {
        board.generate_moves(|moves| {
            leaves += moves.into_iter().len() as u64;
            false
        });
        return leaves;
    }
    list.clear();
    board.generate_moves(|moves| {
        list.extend(moves);
        false
    });
    if deeper.is_empty() && MODE == LISTED {
        return black_box(list).len() as u64;
    }
    for &mv in list.iter() {
        let mut next = board.clone();
        next.play_unchecked(mv);
        black_box(&next);
        leaves += if deeper.is_empty() { 1 } else { haitaka::<MODE>(&next, deeper) };
    }
    leaves
}
