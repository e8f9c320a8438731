//! Inputs that mean much the same share part of their weights while training.
//!
//! A gold on some square, or a knight at some offset from the king, is seen in few games. So each
//! input's row is the sum of its own and those of two families, which learn from all their
//! members. Only the sum is saved, so play costs nothing more.

use std::collections::HashMap;

use narikin_core::{Color, Piece, PieceKind, Square};

use crate::network::attack_inputs::Threat;
use crate::network::features::{Viewpoint, role};

/// Pairs of an input and one of its families, which are numbered from 0; and how many families.
pub fn families() -> (Vec<(usize, usize)>, usize) {
    let (mut numbers, mut members) = (HashMap::new(), Vec::new());
    let pieces = Color::ALL.map(|color| PieceKind::ALL.map(|kind| Piece::new(color, kind)));
    for king in Square::all().filter(|king| king.file() <= 5) {
        let view = Viewpoint::new(Color::Black, Some(king));
        for (piece, square) in
            pieces.as_flattened().iter().flat_map(|piece| Square::all().map(move |at| (piece, at)))
        {
            let [placed, offset] = view.placed(*piece, square);
            let (role, rank) = (role(piece.kind()) as i8, square.rank() as i8);
            let (aside, ahead) =
                (square.file().abs_diff(king.file()) as i8, king.rank() as i8 - rank);
            for (input, family) in [
                (placed, ("rank", role, rank, 0)),
                (placed, ("square", -1, rank, square.file() as i8)),
                (offset, ("distance", role, aside.max(ahead.abs()), 0)),
                (offset, ("mirror", role, aside, ahead)),
            ] {
                let next = numbers.len();
                members.push((input, *numbers.entry((piece.color(), family)).or_insert(next)));
            }
        }
    }
    for threat in Threat::all() {
        let Threat { role, attacker, doubled, guard, zone } = threat;
        for (name, a, b, c) in [
            ("attacker", role, attacker, guard / 2),
            ("guard", role, guard, doubled),
            ("zone", zone, guard, 2 * doubled + role.min(1)),
        ] {
            let (family, next) = ((name, a as i8, b as i8, c as i8), numbers.len());
            members.push((threat.input(), *numbers.entry((Color::Black, family)).or_insert(next)));
        }
    }
    members.sort_unstable();
    members.dedup();
    (members, numbers.len())
}
