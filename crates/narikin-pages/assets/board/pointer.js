/** Taps, drags and right-drags, by mouse, pen or finger. */

/** @import { Color, Place } from "./types.js" */
/** @import { Controller } from "./controller.js" */

import { element } from "./dom.js";
import { isHand } from "./places.js";
import { placeOf } from "./view.js";

/** Pixels that a press may wander and still be a tap. */
const TAP_SLACK = 5;
/** Milliseconds after a release in which a click is its echo, and not a screen reader's own. */
const ECHO = 500;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {Place} place
 * @property {boolean} selectedNow The press itself selected the piece, so its release must not undo that.
 * @property {HTMLElement | null} ghost The piece under the pointer, once it is dragged.
 */

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #releasedAt = -Infinity;
  #board;
  #root;

  /**
   * @param {Controller} board
   * @param {ShadowRoot} root
   */
  constructor(board, root) {
    this.#board = board;
    this.#root = root;
    const { table } = board.view;
    table.addEventListener("pointerdown", (event) => this.#down(event));
    table.addEventListener("pointermove", (event) => this.#moved(event));
    table.addEventListener("pointerup", (event) => this.#up(event));
    table.addEventListener("pointercancel", () => this.release());
    // A click must not take the focus: the page's arrow keys go on stepping through the game.
    table.addEventListener("mousedown", (event) => placeOf(event.target) && event.preventDefault());
    table.addEventListener("contextmenu", (event) => {
      if (placeOf(event.target) || this.#press || this.#echoes(event)) event.preventDefault();
    });
    table.addEventListener("click", (event) => {
      const place = placeOf(event.target);
      if (place && !this.#echoes(event)) board.tap(place);
    });
  }

  /** Ends the press with no effect. */
  release() {
    if (!this.#press) return;
    const { view, arrows, state } = this.#board;
    this.#press.ghost?.remove();
    view.cell(this.#press.place).classList.remove("lifted");
    this.#hover(null);
    arrows.draw(state?.arrows ?? []);
    this.#press = null;
  }

  /** @param {Event} event */
  #echoes(event) {
    return event.timeStamp - this.#releasedAt < ECHO;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const [board, place] = [this.#board, placeOf(event.target)];
    if (!place || !event.isPrimary || event.button === 1) return;
    this.release();
    const selectedNow =
      event.button === 0 &&
      place !== board.selected &&
      board.mayMove(place) &&
      board.reselects(place);
    if (selectedNow) board.select(place);
    this.#press = { start: event, place, selectedNow, ghost: null };
    board.view.cell(place).setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const [board, press] = [this.#board, this.#press];
    if (press?.start.pointerId !== event.pointerId) return;
    const over = this.#under(event);
    if (press.start.button === 2) {
      if (!board.state?.drawable) return;
      const drawn = isSquare(over) && over !== press.place ? [over] : [];
      const arrows = drawn.map(
        (to) => /** @type {const} */ ({ from: press.place, to, kind: "drawn" }),
      );
      board.arrows.draw([...(board.state.arrows ?? []), ...arrows]);
      return;
    }
    const distance = Math.hypot(
      event.clientX - press.start.clientX,
      event.clientY - press.start.clientY,
    );
    if (!press.ghost && distance > TAP_SLACK && board.mayMove(press.place)) this.#lift(press);
    if (!press.ghost) return;
    // The right button puts the piece back, and so does a new state that takes it away.
    if (event.buttons & 2 || !board.mayMove(press.place)) {
      this.release();
      board.select(null);
      return;
    }
    const { left, top } = board.view.table.getBoundingClientRect();
    press.ghost.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
    this.#hover(over);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#releasedAt = event.timeStamp;
    const [board, press] = [this.#board, this.#press];
    if (press?.start.pointerId !== event.pointerId) return;
    const over = this.#under(event);
    this.release();
    if (press.start.button === 2) this.#rightClick(press.place, over);
    else if (over === press.place) {
      if (!press.selectedNow) board.tap(over);
    } else if (press.ghost) board.move(press.place, over, { dragged: true });
  }

  /** @type {(from: Place, to: Place | Color | null) => void} */
  #rightClick(from, to) {
    const board = this.#board;
    if (board.cancel() || !isSquare(to)) return;
    if (board.state?.editing && from === to && board.pieceAt(to))
      board.report("board-turn", { square: to });
    else if (board.state?.drawable) board.report("board-draw", { from, to });
  }

  /** @param {Press} press */
  #lift(press) {
    const { view } = this.#board;
    const cell = view.cell(press.place);
    press.selectedNow ||= this.#board.selected !== press.place;
    this.#board.select(press.place);
    press.ghost = element("img", {
      class: "ghost",
      alt: "",
      src: cell.querySelector("img")?.src ?? "",
    });
    press.ghost.classList.toggle("touch", press.start.pointerType === "touch");
    cell.classList.add("lifted");
    view.table.append(press.ghost);
  }

  /** @param {Place | Color | null} over */
  #hover(over) {
    for (const [place, cell] of this.#board.view.cells)
      cell.classList.toggle("hover", place === over);
  }

  /**
   * The place under the pointer, else the colour of the hand under it.
   * @type {(event: PointerEvent) => Place | Color | null}
   */
  #under(event) {
    const target = this.#root.elementFromPoint(event.clientX, event.clientY);
    return placeOf(target) ?? target?.closest(".hand")?.getAttribute("data-color") ?? null;
  }
}

/**
 * @param {Place | Color | null} over
 * @returns {over is string}
 */
const isSquare = (over) => over?.length === 2 && !isHand(over);
