/** The move list, its four buttons and their keys. */

/** @import { Line } from "./types.js" */

import { find } from "../app/page.js";
import { element } from "../board/dom.js";
import { formatTime } from "./clocks.js";

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

export class MoveList {
  #list = find("#moves");
  #current = 0;

  /**
   * @param {string} first The side that moves first.
   * @param {(ply: number) => void} goTo Asked to show the position after so many moves.
   */
  constructor(first, goTo) {
    this.#list.dataset["first"] = first;
    this.#list.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) goTo(Number(button.value));
    });
    find("#first").addEventListener("click", () => goTo(0));
    find("#previous").addEventListener("click", () => goTo(this.#current - 1));
    find("#next").addEventListener("click", () => goTo(this.#current + 1));
    find("#last").addEventListener("click", () => goTo(this.#list.childElementCount));
    document.addEventListener("keydown", (event) => {
      const step = KEYS[event.key];
      const busy =
        event.target instanceof Element && event.target.closest("input, dialog, shogi-board");
      if (!step || busy || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      find(`#${step}`).click();
    });
  }

  /**
   * @param {Line[]} lines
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

    for (const id of ["#first", "#previous"]) find(id, HTMLButtonElement).disabled = current === 0;
    for (const id of ["#next", "#last"])
      find(id, HTMLButtonElement).disabled = current === lines.length;
  }
}
