/** A `<shogi-board>` on a page of the app: it follows the preferences, flips, and shows the piece card. */

/** @import { BoardEvents, BoardState, Color, Piece, Sound } from "../board/types.js" */

import { ShogiBoard } from "../board/board.js";
import { pieceUrl } from "../board/places.js";
import { play } from "../board/sound.js";
import { find, keep, kept, preferences } from "./page.js";
import { request } from "./server.js";

export const board = find("shogi-board", ShogiBoard);

let flipped = kept("flipped") === true;
/** As the page last gave it. @type {BoardState | null} */
let drawn = null;

/**
 * Draws a state in the user's piece set.
 * @param {BoardState} state Its `orientation` is the page's own, which Flip reverses.
 */
export function draw(state) {
  drawn = state;
  board.state = { ...state, orientation: nearSide(), pieceSet: preferences().pieces };
}

/** Who is drawn at the bottom. @returns {Color} */
export const nearSide = () => ((drawn?.orientation === "white") === flipped ? "black" : "white");

/** @param {() => void} listener Called once the board has turned. */
export const onFlip = (listener) => find("#flip").addEventListener("click", listener);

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

board.reader = (typed) => request(`/typed?${new URLSearchParams(typed)}`);
onBoard("board-select", ({ piece }) => showCard(piece));
document.addEventListener("preferences", () => drawn && draw(drawn));
document.getElementById("flip")?.addEventListener("click", () => {
  flipped = !flipped;
  if (drawn) draw(drawn);
});
// Not sooner, since a study's address changes when it is first saved.
addEventListener("pagehide", () => keep("flipped", flipped || null));
