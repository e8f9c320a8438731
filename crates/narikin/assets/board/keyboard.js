/** Arrow keys over the squares and hands, typed squares, and the field for typed moves. */

/** @import { Place, Square } from "./types.js" */
/** @import { Controller } from "./controller.js" */

import { centre } from "./dom.js";
import { inColor, isHand, RANK_KANJI, RANK_LETTERS, square } from "./places.js";
import { placeOf } from "./view.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SQUARE = `[1-9][1-9a-i${RANK_KANJI}]`;
const TYPED_MOVE = new RegExp(`^(${SQUARE}|[rbgsnlp]\\*)?[-x]?(${SQUARE})(\\+|成|=|不成)?$`);

/** @param {Controller} board */
export function listenToKeyboard(board) {
  const { view } = board;
  let typedFile = "";

  view.table.addEventListener("focusin", ({ target }) => {
    if (!placeOf(target)) return;
    for (const cell of view.cells.values()) cell.tabIndex = cell === target ? 0 : -1;
    typedFile = "";
  });

  view.table.addEventListener("keydown", (event) => {
    const place = placeOf(event.target);
    if (!place || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    const key = tidy(event.key);
    const typed = readSquare(typedFile + key);
    const direction = DIRECTIONS[event.key];
    typedFile = "";
    if (direction) neighbour(board, place, direction)?.focus();
    else if (typed) view.cell(typed).focus();
    else if (/^[1-9]$/.test(key)) typedFile = key;
    else if (event.key === "Enter" || event.key === " ") choose(board, place);
    else if (event.key === "Delete" && board.state?.editing) board.move(place, null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  // An input method, which 七 and its like need, only works in a text field.
  view.entry.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const understood = playTyped(board, tidy(view.entry.value));
    view.entry.ariaInvalid = String(!understood);
    if (understood) view.entry.value = "";
    else view.announce(board.state?.labels.entryRefused ?? "");
  });
}

/** Full-width digits and letters count as plain ones. @type {(text: string) => string} */
const tidy = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @type {(text: string) => Square | null} */
function readSquare(text) {
  if (!new RegExp(`^${SQUARE}$`).test(text)) return null;
  const rank = `123456789${RANK_LETTERS}${RANK_KANJI}`.indexOf(text.charAt(1)) % 9;
  return square(Number(text.charAt(0)), rank + 1);
}

/**
 * Taps a place, and says what that selected.
 * @type {(board: Controller, place: Place) => void}
 */
function choose(board, place) {
  board.tap(place);
  if (board.selected === place) board.view.announce(board.view.cell(place).ariaLabel ?? "");
}

/**
 * Plays `7776`, `2b3c+` or `P*55`. A lone square is a move if just one piece can go there, else a tap.
 * @type {(board: Controller, text: string) => boolean}
 */
function playTyped(board, text) {
  const [, origin = "", destination = "", suffix] = TYPED_MOVE.exec(text) ?? [];
  const [state, to] = [board.state, readSquare(destination)];
  if (!state || !to) return false;
  const reaching = (state.legal ?? []).filter((move) => move.slice(2, 4) === to);
  const origins = new Set(reaching.map((move) => move.slice(0, 2)));
  const only = origins.size === 1 && !state.editing ? [...origins].join() : "";
  const start = origin || (board.mayMove(to) ? "" : (board.selected ?? only));
  const from = isHand(start) && start !== board.selected ? inColor(start, state.turn) : (readSquare(start) ?? start);
  if (from && board.mayMove(from)) {
    board.move(from, to, { promote: suffix ? suffix === "+" || suffix === "成" : undefined });
  } else {
    // Nothing to play: say what stands at the place that was named.
    const named = origin ? from : to;
    board.select(named);
    board.view.announce(board.view.cell(named).ariaLabel ?? "");
  }
  return true;
}

/**
 * The next cell as the eye sees it, which serves both layouts and both orientations.
 * @type {(board: Controller, place: Place, direction: [number, number]) => HTMLElement | undefined}
 */
function neighbour({ view }, place, [dx, dy]) {
  const here = centre(view.cell(place));
  const ahead = [...view.cells.values()].flatMap((cell) => {
    const { x, y } = centre(cell);
    const along = (x - here.x) * dx + (y - here.y) * dy;
    const aside = Math.abs((x - here.x) * dy + (y - here.y) * dx);
    return along > here.width * 0.75 ? [{ cell, cost: along + 2 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.cell;
}
