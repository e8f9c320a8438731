//! PackedSfenValue and HCPE. The Python module's tests compare many more rows with cshogi.

use narikin_core::{Color, Handicap, Position, SetupError};
use narikin_kifu::{PackError, Packing, Sample};

const BOTH: [Packing; 2] = [Packing::PackedSfenValue, Packing::Hcpe];

type Labels = (&'static str, i16, Option<Color>);

/// A position, its move, score and winner, and the two rows that cshogi 1.1.0 makes of them.
const ROWS: &[(&str, Labels, &str, &str)] = &[
    (
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
        ("7g7f", 30, Some(Color::Black)),
        "58a451220ceb67227e9653221caf447824c22b119e53221ceb6f223e9651220c1e003b1e01000100",
        "58a449210cd757217e8e4d212caf427814c2ab109e4d212cd75f213e8e49210c1e003b1e0100",
    ),
    (
        "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 124",
        ("G*2h", -1234, Some(Color::Black)),
        "2381510a86f515e900473c3ed5010020c52758530004cb48123fc3f99024ebbc2efb90437c00ff00",
        "2381490986eb1565014b3cbee40200a0c417b84a0004c744113fc3f9912467bd2efb902b0100",
    ),
    (
        "4k4/9/+P+L+N+S+B4/9/9/9/+p+l+n+s+r4/7R1/K8 b BGSNLPgsnlp 300",
        ("2h2c+", 32000, Some(Color::White)),
        "a02400801f0000f8c23f5cb861c30e136628348432ce83b1ce2b49922449d2de007d0b882c01ff00",
        "a02400801f0000f8c43facd8e1c40d236648348451ce8771d62b4992244952ef007d0b480200",
    ),
    (
        "9/9/9/9/9/9/9/k8/2K6 w - 1",
        ("", 0, None),
        "7d4f0000000000000000008024499224499294524aadb5b6d65a7beffd7afd7e0000000001000000",
        "7d4f0000000000000000008024499224499294524a6badd55a6bbdf7fe78bc5e000000000000",
    ),
];

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn random_samples() -> Vec<Sample> {
    let (mut rng, mut samples) = (fastrand::Rng::with_seed(21), Vec::new());
    for handicap in Handicap::ALL {
        let mut position = handicap.position();
        for _ in 0..200 {
            let Some(&mv) = rng.choice(position.legal_moves().iter()) else { break };
            let mut sample = Sample::new(position.clone());
            (sample.best, sample.score) = (Some(mv), rng.i16(..));
            sample.winner = rng.choice([None, Some(Color::Black), Some(Color::White)]).unwrap();
            samples.push(sample);
            position.play(mv).unwrap();
        }
    }
    samples
}

/// What a format keeps of a sample.
fn kept(packing: Packing, mut sample: Sample) -> Sample {
    if packing == Packing::Hcpe {
        let mut setup = sample.position.to_setup();
        setup.move_number = 1;
        sample.position = Position::new(&setup).unwrap();
    }
    sample
}

#[test]
fn rows_are_those_of_cshogi() {
    for &(sfen, (best, score, winner), psv, hcpe) in ROWS {
        let mut sample = Sample::new(sfen.parse().unwrap());
        (sample.best, sample.score, sample.winner) = (best.parse().ok(), score, winner);
        for (packing, row) in BOTH.into_iter().zip([psv, hcpe].map(bytes)) {
            assert_eq!(packing.write(&sample).as_ref(), Ok(&row), "{packing:?} {sfen}");
            assert_eq!(packing.read(&row), Ok(kept(packing, sample.clone())));
        }
    }
}

#[test]
fn random_games_come_back() {
    for sample in random_samples() {
        for packing in BOTH {
            let row = packing.write(&sample).unwrap();
            assert_eq!(packing.read(&row), Ok(kept(packing, sample.clone())));
        }
    }
}

#[test]
fn a_damaged_row_is_refused_or_is_another_position() {
    let mut rng = fastrand::Rng::with_seed(22);
    for packing in BOTH {
        let mut refused = 0;
        for sample in random_samples() {
            let mut row = packing.write(&sample).unwrap();
            row[rng.usize(..32)] ^= 1 << rng.u8(..8);
            match packing.read(&row) {
                Ok(other) => assert!(!other.position.repeats(&sample.position)),
                Err(_) => refused += 1,
            }
            rng.fill(&mut row);
            if let Ok(noise) = packing.read(&row) {
                assert_eq!(packing.read(&packing.write(&noise).unwrap()), Ok(noise));
            }
        }
        assert!(refused > 1000, "{refused}");
        for filling in [0, 0xff] {
            let mut row = vec![filling; packing.row_len()];
            assert_eq!(packing.read(&row), Err(PackError::Damaged));
            row[..2].copy_from_slice(&[0, 0x82]);
            assert!(packing.read(&row).is_err());
        }
        assert_eq!(packing.read(&[0; 39]), Err(PackError::Length(39)));
    }
}

#[test]
fn a_move_that_is_not_legal_reads_as_none() {
    for packing in BOTH {
        let mut row = packing.write(&Sample::new(Position::default())).unwrap();
        let legal = (0..=u16::MAX).filter(|bits| {
            row[34..36].copy_from_slice(&bits.to_le_bytes());
            packing.read(&row).unwrap().best.is_some()
        });
        assert_eq!(legal.count(), 30);
    }
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let write = |sfen: &str| {
        let sample = Sample::new(Position::composed(&sfen.parse().unwrap()).unwrap());
        Packing::Hcpe.write(&sample).unwrap_err()
    };
    assert_eq!(write("4k4/9/9/9/9/9/9/9/9 b G 1"), PackError::NoKing);
    let two_pawns = write("4k4/9/9/P8/P8/9/9/9/4K4 b - 1");
    assert!(matches!(two_pawns, PackError::Impossible(SetupError::TwoPawns(..))));
}
