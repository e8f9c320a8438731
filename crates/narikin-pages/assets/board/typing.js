/** The move field. Squares are read here: `76`, `7f`, `７六`. Moves take rules, so the page reads them. */

/** @import { Square } from "./types.js" */
/** @import { Controller } from "./controller.js" */

import { inColor, isHand, RANK_KANJI, RANK_LETTERS, square } from "./places.js";

const SQUARE = new RegExp(`^[1-9][1-9a-i${RANK_KANJI}]$`);

/** Full-width digits and letters count as plain ones. @type {(text: string) => string} */
export const tidy = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @type {(text: string) => Square | null} */
export function readSquare(text) {
  if (!SQUARE.test(text)) return null;
  const rank = `123456789${RANK_LETTERS}${RANK_KANJI}`.indexOf(text.charAt(1)) % 9;
  return square(Number(text.charAt(0)), rank + 1);
}

/**
 * Tries the move that the text means. A bare square that no move reaches is selected and spoken.
 * @param {Controller} board
 * @param {string} text
 * @returns {Promise<string | null>} Why nothing was done, or null.
 */
export async function playTyped(board, text) {
  const { state, selected } = board;
  if (!state) return null;
  const bare = readSquare(tidy(text));
  if (bare && selected && board.mayMove(selected) && !board.mayMove(bare)) {
    board.move(selected, bare);
    return null;
  }
  if (bare && !(board.isOpen() && state.legal?.some((usi) => usi.slice(2, 4) === bare))) {
    board.select(bare);
    board.view.announce(board.view.cell(bare).getAttribute("aria-label") ?? "");
    return null;
  }
  if (!state.typing || !board.isOpen()) return state.labels.entryClosed;

  const reading = await board.read({ ...state.typing, text, ...(bare ? { square: bare } : {}) });
  const movedOn = JSON.stringify(board.state?.typing) !== JSON.stringify(state.typing);
  if (!reading || movedOn || !board.isOpen()) return state.labels.entryClosed;
  if ("refusal" in reading) return reading.refusal;
  const { usi, open } = reading;
  const origin = usi.slice(0, 2);
  const from = isHand(origin) ? inColor(origin, state.turn) : origin;
  const promote = open ? undefined : usi.endsWith("+");
  if (board.mayMove(from)) board.move(from, usi.slice(2, 4), { promote });
  else board.report("board-move", { usi, legal: false });
  return null;
}
