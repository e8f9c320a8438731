/** How squares, hands and pieces are written. Spelling only: the rules stay on the server. */

/** @import { BoardState, Color, Piece, Place, PieceSet, Square } from "./types.js" */

export const RANK_LETTERS = "abcdefghi";
export const RANK_KANJI = "一二三四五六七八九";

/** @typedef {Pick<BoardState, "squares" | "hands">} Pieces */

/** @type {(file: number, rank: number) => Square} */
export const square = (file, rank) => `${file}${RANK_LETTERS.charAt(rank - 1)}`;

/** @type {(place: Place) => boolean} */
export const isHand = (place) => place.endsWith("*");

/** @type {(piece: Piece) => Color} */
export const colorOf = (piece) => (piece === piece.toUpperCase() ? "black" : "white");

/** @type {(letters: string, color: Color) => string} */
export const inColor = (letters, color) =>
  color === "black" ? letters.toUpperCase() : letters.toLowerCase();

/** @type {(pieces: Pieces, place: Place) => number} */
export const countAt = (pieces, place) =>
  isHand(place) ? (pieces.hands[place.charAt(0)] ?? 0) : Number(place in pieces.squares);

/** @type {(pieces: Pieces, place: Place) => Piece | null} */
export function pieceAt(pieces, place) {
  if (countAt(pieces, place) === 0) return null;
  return pieces.squares[place] ?? place.charAt(0);
}

/** @type {(from: Place, to: Square) => string} */
export const usi = (from, to) => (isHand(from) ? from.toUpperCase() : from) + to;

/**
 * The pieces as they look with one of them carried to a square, until the server says more.
 * @type {(pieces: Pieces, from: Place, to: Square, face: Piece) => Pieces}
 */
export function carried(pieces, from, to, face) {
  const squares = { ...pieces.squares, [to]: face };
  const hands = { ...pieces.hands };
  if (isHand(from)) hands[face] = countAt(pieces, from) - 1;
  else delete squares[from];
  return { squares, hands };
}

/** @type {(rank: number, style: BoardState["ranks"]) => string} */
export function rankName(rank, style) {
  if (style === "letters") return RANK_LETTERS.charAt(rank - 1);
  return style === "kanji" ? RANK_KANJI.charAt(rank - 1) : String(rank);
}

/**
 * Where the server keeps a piece's picture. Pieces that point down belong to the far player.
 * @type {(piece: Piece, set: PieceSet, pointing?: "up" | "down") => string}
 */
export const pieceUrl = (piece, set, pointing = "up") => `/pieces/${set}/${pointing}/${piece}`;
