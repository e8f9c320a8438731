/** Arrow keys over the squares and hands, typed squares, and the field for typed moves. */

/** @import { Place } from "./types.js" */
/** @import { Controller } from "./controller.js" */

import { centre } from "./dom.js";
import { playTyped, readSquare, tidy } from "./typing.js";
import { placeOf } from "./view.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  view.entry.addEventListener("keydown", async (event) => {
    if (event.key !== "Escape") event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const text = view.entry.value;
    if (!text.trim()) return;
    view.entry.setCustomValidity("");
    // Emptied at once, so that a second Enter sends nothing and the next move can be typed.
    view.entry.value = "";
    const refusal = await playTyped(board, text);
    if (!refusal) return;
    view.entry.value ||= text;
    view.entry.setCustomValidity(refusal);
    view.entry.reportValidity();
  });
  view.entry.addEventListener("input", () => view.entry.setCustomValidity(""));
}

/**
 * Taps a place, and says what that selected.
 * @type {(board: Controller, place: Place) => void}
 */
function choose(board, place) {
  board.tap(place);
  if (board.selected === place)
    board.view.announce(board.view.cell(place).getAttribute("aria-label") ?? "");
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
