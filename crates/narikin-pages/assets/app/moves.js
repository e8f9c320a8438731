/** A list of moves with no variations, and the buttons that step through it. */

/** @import { Step } from "./replay.js" */

import { element } from "../board/dom.js";
import { find } from "./page.js";
import { enableSteps, onStep } from "./replay.js";

/** @typedef {{ text: string, seconds?: number }} ListedMove A move, and how long it took. */

export class MoveList {
  #list = find("#moves");
  #current = 0;

  /**
   * @param {string} first The side that moves first.
   * @param {(ply: number) => void} goTo Asked to show the position after so many moves.
   * @param {(step: Step) => boolean} [intercept] Says whether the page has taken a step itself.
   */
  constructor(first, goTo, intercept) {
    this.#list.dataset["first"] = first;
    this.#list.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) goTo(Number(button.value));
    });
    onStep((step) => {
      const ply = this.#after(step);
      if (!intercept?.(step) && ply !== this.#current) goTo(ply);
    });
  }

  /** @param {Step} step */
  #after(step) {
    const last = this.#list.childElementCount;
    const [previous, next] = [Math.max(this.#current - 1, 0), Math.min(this.#current + 1, last)];
    return { first: 0, previous, next, last }[step];
  }

  /**
   * @param {ListedMove[]} lines
   * @param {number} current How many of them the board shows.
   */
  show(lines, current) {
    const list = this.#list;
    this.#current = current;
    // Lines that stand are kept, and with them the keyboard's focus.
    const changed = [...list.querySelectorAll("span")].findIndex(
      (it, at) => it.textContent !== lines[at]?.text,
    );
    while (changed >= 0 && list.childElementCount > changed) list.lastElementChild?.remove();
    for (const { text, seconds } of lines.slice(list.childElementCount)) {
      const value = String(list.childElementCount + 1);
      const parts = [element("small", {}, value), element("span", {}, text)];
      const title = seconds === undefined ? "" : formatTime(seconds);
      list.append(element("li", {}, element("button", { value, title }, ...parts)));
    }

    const buttons = [...list.querySelectorAll("button")];
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-current", String(index + 1 === current));
      button.tabIndex = index + 1 === current ? 0 : -1;
    }
    if (list.matches(":focus-within")) buttons[current - 1]?.focus({ preventScroll: true });
    // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
    const [top, height] = [buttons[current - 1]?.offsetTop ?? 0, list.clientHeight];
    if (top < list.scrollTop || top > list.scrollTop + height - 40)
      list.scrollTop = top - height / 2;

    enableSteps((step) => this.#after(step) !== current);
  }
}

/** `0:07`, `10:00` or `1:30:00`. @param {number} seconds */
export function formatTime(seconds) {
  /** @param {number} part */
  const pad = (part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
