/** `<shogi-board>`. Its contract is in `types.js`. */

/** @import { BoardState, Reader } from "./types.js" */

import { Controller } from "./controller.js";
import { element } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { View } from "./view.js";

export class ShogiBoard extends HTMLElement {
  #view = new View();
  /** The page's way to read a typed move. @type {Reader} */
  reader = async () => null;
  #controller = new Controller(
    this.#view,
    (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true })),
    (typed) => this.reader(typed),
  );
  #pointer;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const style = element("link", {
      rel: "stylesheet",
      href: new URL("board.css", import.meta.url).href,
    });
    // The style sheet shows the table, so it is never seen unstyled.
    this.#view.table.hidden = true;
    root.append(style, this.#view.table);
    this.#pointer = new Pointer(this.#controller, root);
    listenToKeyboard(this.#controller);
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#escape);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#escape);
  }

  /** @returns {BoardState | null} */
  get state() {
    return this.#controller.state;
  }

  /** @param {BoardState} state */
  set state(state) {
    this.#controller.receive({ ...state });
  }

  /** @param {string} text Spoken by a screen reader. */
  announce(text) {
    this.#view.announce(text);
  }

  /**
   * @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    [...this.#view.cells.values()].find((cell) => cell.tabIndex === 0)?.focus(options);
  }

  /**
   * Heard on the whole page, because a selection made with the mouse leaves the focus where it was.
   * @param {KeyboardEvent} event
   */
  #escape = (event) => {
    if (event.key !== "Escape") return;
    this.#pointer.release();
    this.#controller.cancel();
  };
}

customElements.define("shogi-board", ShogiBoard);
