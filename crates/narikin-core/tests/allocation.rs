//! Generating and playing moves never touches the heap. A binary of its own, for its allocator.

use narikin_core::{MoveClass, MoveList, Position};

#[test]
fn generating_and_playing_allocate_nothing() {
    let sfen = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
    let position: Position = sfen.parse().unwrap();
    let counted = allocation_counter::measure(|| {
        assert_eq!(position.perft(2), 28_684);
        for &mv in &position.legal_moves() {
            let mut next = position.clone();
            next.play(mv).unwrap();
            for class in [MoveClass::Captures, MoveClass::Quiets, MoveClass::Checks] {
                next.generate(class, &mut MoveList::new());
            }
            std::hint::black_box((next.mate_in_one(), position.gives_check(mv)));
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(allocation_counter::measure(|| drop(position.to_string())).count_total > 0);
}
