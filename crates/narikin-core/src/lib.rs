//! The rules of shogi: positions, legal moves, games and SFEN.
