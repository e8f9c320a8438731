/** The question "promote?": both faces over the destination, the promoted one first. */

/** @import { BoardState, Piece, Square } from "./types.js" */
/** @import { View } from "./view.js" */

import { element } from "./dom.js";
import { pictureOf } from "./view.js";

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
  const veil = element("div", { class: "promotion" }, choice);

  const [cell, grid] = [view.cell(to).getBoundingClientRect(), view.grid.getBoundingClientRect()];
  choice.style.setProperty("--column", String(Math.round((cell.left - grid.left) / cell.width)));
  choice.style.setProperty("--row", String(Math.round((cell.top - grid.top) / cell.height)));

  const byKeyboard = view.table.matches(":focus-within");
  const withdraw = () => {
    if (byKeyboard) view.cell(to).focus();
    veil.remove();
  };
  /** @param {boolean | null} promotes */
  const close = (promotes) => {
    withdraw();
    answer(promotes);
  };

  // The tap that chose the square is followed by a click on whatever lies there by then.
  let pressed = false;
  veil.addEventListener("pointerdown", () => (pressed = true));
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
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  view.frame.append(veil);
  promote.focus({ preventScroll: true });
  return withdraw;
}
