/** The question "promote?": both faces over the destination, the promoted one first. */

/** @import { BoardState, Piece, Square } from "./types.js" */
/** @import { View } from "./view.js" */

import { element } from "./dom.js";
import { pictureOf } from "./view.js";

/** The longest pause that systems take for a double tap. */
const DOUBLE_TAP_MS = 500;

/**
 * Calls `answer` once: with whether to promote, or with null if the player thinks again.
 * @param {View} view
 * @param {BoardState} state
 * @param {Piece} piece
 * @param {Square} to
 * @param {(promote: boolean | null) => void} answer
 * @returns {() => void} Withdraws the question, unanswered.
 */
export function askPromotion(view, state, piece, to, answer) {
  const { labels } = state;
  /** @type {(face: Piece, label: string) => HTMLButtonElement} */
  const button = (face, label) =>
    element(
      "button",
      { type: "button" },
      element("img", { src: pictureOf(state, face), alt: "" }),
      label,
    );
  const [promote, keep] = [button(`+${piece}`, labels.promote), button(piece, labels.keep)];
  const choice = element("div", { role: "dialog", "aria-label": labels.promotion }, promote, keep);
  // The second tap of a double tap lands on this, and not on an answer that nobody has seen.
  const shield = element("span", { class: "shield" });
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  const veil = element("div", { class: "promotion" }, choice, shield);

  const [cell, grid] = [view.cell(to).getBoundingClientRect(), view.grid.getBoundingClientRect()];
  veil.style.setProperty("--column", String(Math.round((cell.left - grid.left) / cell.width)));
  veil.style.setProperty("--row", String(Math.round((cell.top - grid.top) / cell.height)));

  const byKeyboard = view.table.matches(":focus-within");
  const asker = view.entry.matches(":focus") ? view.entry : view.cell(to);
  const withdraw = () => {
    if (byKeyboard) asker.focus();
    veil.remove();
  };
  /** @param {boolean | null} promotes */
  const close = (promotes) => {
    withdraw();
    answer(promotes);
  };

  // The tap that chose the square is followed by a click on whatever lies there by then.
  let pressed = false;
  veil.addEventListener("pointerdown", ({ target }) => (pressed = target !== shield));
  veil.addEventListener("click", (event) => {
    if (!pressed && event.detail > 0) return;
    const path = event.composedPath();
    close(path.includes(promote) || (path.includes(keep) ? false : null));
  });
  veil.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close(null);
    else if (event.key === "+" || event.key === "=") close(event.key === "+");
    else if (event.key === "Tab" || event.key.startsWith("Arrow")) {
      (event.target === promote ? keep : promote).focus();
    } else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  });

  view.frame.append(veil);
  promote.focus({ preventScroll: true });
  return withdraw;
}
