/** A `<shogi-board>` on a page of the app: it follows the preferences and shows the piece card. */

/** @import { BoardEvents, BoardState, Piece, Sound } from "../board/types.js" */

import { ShogiBoard } from "../board/board.js";
import { pieceUrl } from "../board/places.js";
import { play } from "../board/sound.js";
import { find, preferences } from "./page.js";

export const board = find("shogi-board", ShogiBoard);

/**
 * Draws a state in the user's piece set and notation.
 * @param {BoardState} state
 */
export function draw(state) {
  const { pieces, ranks } = preferences();
  board.state = { ...state, pieceSet: pieces, ranks };
}

/**
 * @template {keyof BoardEvents} Name
 * @param {Name} name
 * @param {(detail: BoardEvents[Name]) => void} listener
 */
export function onBoard(name, listener) {
  board.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Plays a sound, if the user wants sounds. @param {Sound} name */
export function sound(name) {
  if (preferences().sound) play(name);
}

/**
 * Fills the page's `piece_card`, if it has one, or with null hides it.
 * @param {Piece | null} piece
 */
export function showCard(piece) {
  const card = document.getElementById("piece-card");
  if (!card) return;
  const template = document.querySelector(
    `template[data-card="${piece === "k" ? piece : piece?.toUpperCase()}"]`,
  );
  card.hidden = !template;
  card.parentElement?.classList.toggle("with-card", template !== null);
  if (!piece || !(template instanceof HTMLTemplateElement)) return;
  card.replaceChildren(template.content.cloneNode(true));
  card.querySelector("image")?.setAttribute("href", pieceUrl(piece, preferences().pieces));
}

onBoard("board-select", ({ piece }) => showCard(piece));
document.addEventListener("preferences", () => board.state && draw(board.state));
