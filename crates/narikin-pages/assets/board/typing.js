/** Squares and moves as people type them: `76`, `7f`, `７六`, `7776`, `P-76`, `Bx22+`, `５五角打`. */

/** @import { Place, Square } from "./types.js" */
/** @import { Controller } from "./controller.js" */

import { isHand, RANK_KANJI, RANK_LETTERS, square, usi } from "./places.js";

/** @type {Record<string, string>} */
const KANJI = {
  ...{ 玉: "k", 王: "k", 飛: "r", 角: "b", 金: "g", 銀: "s", 桂: "n", 香: "l", 歩: "p" },
  ...{ 龍: "+r", 竜: "+r", 馬: "+b", 成銀: "+s", 成桂: "+n", 成香: "+l", と: "+p" },
};
const SQUARE = `[1-9][1-9a-i${RANK_KANJI}]`;
const MOVE = new RegExp(
  `^(?<letter>\\+?[krbgsnlp])?(?<origin>${SQUARE})?(?<sign>[-x*])?(?<destination>${SQUARE})` +
    `(?<kanji>${Object.keys(KANJI).join("|")})?(?<suffix>[+=成打]|不成)?$`,
);

/** Full-width digits and letters count as plain ones. @type {(text: string) => string} */
export const tidy = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @type {(text: string) => Square | null} */
export function readSquare(text) {
  if (!new RegExp(`^${SQUARE}$`).test(text)) return null;
  const rank = `123456789${RANK_LETTERS}${RANK_KANJI}`.indexOf(text.charAt(1)) % 9;
  return square(Number(text.charAt(0)), rank + 1);
}

/**
 * Tries the one move that the text can mean. A bare square that no move reaches is selected and
 * spoken instead. Returns false, having done nothing, if the text is unclear.
 * @type {(board: Controller, text: string) => boolean}
 */
export function playTyped(board, text) {
  const parts = MOVE.exec(tidy(text))?.groups ?? {};
  const { letter, origin = "", sign, destination = "", kanji = "", suffix } = parts;
  const to = readSquare(destination);
  if (!to) return false;
  const piece = letter ?? KANJI[kanji];
  const bare = !piece && !origin;
  const start =
    bare && board.selected && board.mayMove(board.selected) ? board.selected : readSquare(origin);
  const drop = sign === "*" || suffix === "打";

  const fitting = [...board.view.cells.keys()].filter(
    (place) =>
      board.mayMove(place) &&
      (!start || place === start) &&
      (!piece || board.pieceAt(place)?.toLowerCase() === piece) &&
      (isHand(place) ? drop || !sign : !drop),
  );
  /** @param {Place} from */
  const isLegal = (from) => board.state?.legal?.some((move) => move.startsWith(usi(from, to)));
  const legal = fitting.filter(isLegal);
  if (bare && (board.mayMove(to) || (!start && legal.length === 0))) {
    board.select(to);
    board.view.announce(board.view.cell(to).getAttribute("aria-label") ?? "");
    return true;
  }
  // An illegal move is tried too, so that the player is told what is wrong with it.
  const [from, another] = legal.length > 0 ? legal : fitting;
  if (!from || another) return false;
  const promote = !suffix || drop ? undefined : suffix === "+" || suffix === "成";
  board.move(from, to, { promote });
  return true;
}
