/** The board's elements, and how a state is painted on them. */

/** @import { BoardState, Color, Piece, Place } from "./types.js" */
/** @import { Pieces } from "./places.js" */

import { element } from "./dom.js";
import * as places from "./places.js";

/** Pictures that are not on the board yet wait this long, so that those that are come first. */
const PRELOAD_MS = 1000;
const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HAND = [..."RBGSNLP"];
const STAR_POINTS = ["3c", "6c", "3f", "6f"];

export class View {
  /** Every square and every slot of a hand. @type {Map<Place, HTMLElement>} */
  cells = new Map();
  grid = element("div", { class: "grid", role: "grid", "aria-describedby": "instructions" });
  entry = element("input", {
    class: "entry",
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: "40",
  });
  #files = element("div", { class: "files", "aria-hidden": "true" });
  #ranks = element("div", { class: "ranks", "aria-hidden": "true" });
  #instructions = element("p", { id: "instructions", hidden: "" });
  #voice = element("div", { class: "voice", role: "log" });
  #hands = { black: this.#hand("black"), white: this.#hand("white") };
  #players = { black: player("black"), white: player("white") };
  frame = element("div", { class: "frame" }, this.#files, this.#ranks, this.grid, this.entry);
  table = element("div", { class: "table" }, this.frame, this.#instructions, this.#voice);
  /** @type {Color | null} */
  #orientation = null;
  /** Kept, so that a piece shows at once when it first promotes or changes sides. */
  #preloaded = new Set();

  constructor() {
    for (const place of NINE.flatMap((file) => NINE.map((rank) => places.square(file, rank)))) {
      this.#cell(place, "gridcell").classList.toggle("star", STAR_POINTS.includes(place));
    }
    this.cell("5e").tabIndex = 0;
  }

  /** @type {(place: Place) => HTMLElement} */
  cell(place) {
    const cell = this.cells.get(place);
    if (!cell) throw new RangeError(`no such place: ${place}`);
    return cell;
  }

  /** @type {(text: string) => void} */
  announce(text) {
    // A new node each time, so that the same words are spoken again; a move and its reply may
    // come too close together for the first to be dropped at once.
    this.#voice.append(element("p", {}, text));
    if (this.#voice.childElementCount > 4) this.#voice.firstElementChild?.remove();
  }

  /**
   * @param {BoardState} state
   * @param {Pieces} pieces
   * @param {Place | null} selected
   * @param {(place: Place) => boolean} movable
   */
  paint(state, pieces, selected, movable) {
    const { labels, lastMove, legal = [], marks = [] } = state;
    this.#orient(state.orientation ?? "black");
    this.#paintSurroundings(state);
    // A drop in USI does not say whose it is.
    const mayGo = selected && places.colorOf(places.pieceAt(pieces, selected) ?? "") === state.turn;
    const moves = mayGo ? legal.filter((move) => move.startsWith(places.usi(selected, ""))) : [];
    const destinations = new Set(moves.map((move) => move.slice(2, 4)));

    for (const [place, cell] of this.cells) {
      const inHand = places.isHand(place);
      const piece = inHand ? place.charAt(0) : (pieces.squares[place] ?? null);
      const count = places.countAt(pieces, place);
      const kinds = marks.filter((mark) => mark.place === place).map((mark) => mark.kind);
      const arrived = lastMove?.slice(2, 4) === place;
      cell.classList.toggle("selected", place === selected);
      cell.classList.toggle("destination", destinations.has(place));
      cell.classList.toggle("left", !inHand && lastMove?.slice(0, 2) === place);
      cell.classList.toggle("arrived", arrived);
      cell.classList.toggle("check", place === state.check);
      cell.classList.toggle("movable", movable(place));
      cell.dataset.count = String(count);
      cell.dataset.piece = piece ?? "";
      cell.dataset.marks = kinds.join(" ");
      showPicture(cell, piece && pictureOf(state, piece));

      const name = piece ? labels.pieces[piece] : labels.empty;
      const coordinates = `${place.charAt(0)} ${places.rankName(rankOf(place), state.ranks)}`;
      const words = [
        ...(inHand ? [name, String(count)] : [coordinates, name]),
        place === selected && labels.selected,
        destinations.has(place) && labels.destination,
        arrived && labels.lastMove,
        place === state.check && labels.check,
        ...kinds.map((kind) => labels.marks[kind]),
      ];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
    }
  }

  /** @type {(state: BoardState) => void} */
  #paintSurroundings(state) {
    const { labels } = state;
    this.grid.setAttribute("aria-label", labels.board);
    this.entry.setAttribute("aria-label", labels.entry);
    this.entry.hidden = Boolean(state.editing);
    this.entry.placeholder = labels.entry;
    this.#instructions.textContent = labels.instructions;
    for (const color of /** @type {const} */ (["black", "white"])) {
      this.#hands[color].setAttribute("aria-label", labels.hands[color]);
      this.#hands[color].classList.toggle("to-move", color === state.turn);
    }
    const { files, ranks } = this.#order();
    this.#files.replaceChildren(...files.map((file) => element("span", {}, String(file))));
    const rankNames = ranks.map((rank) => places.rankName(rank, state.ranks));
    this.#ranks.replaceChildren(...rankNames.map((name) => element("span", {}, name)));
    for (const url of Object.keys(labels.pieces).map((piece) => pictureOf(state, piece))) {
      if (!this.#preloaded.has(url)) setTimeout(() => element("img", { src: url }), PRELOAD_MS);
      this.#preloaded.add(url);
    }
  }

  /** Files from left to right and ranks from top to bottom. */
  #order() {
    const down = [...NINE].reverse();
    return this.#orientation === "black"
      ? { files: down, ranks: NINE }
      : { files: NINE, ranks: down };
  }

  /**
   * Reorders the elements themselves, so that a screen reader meets them as they are seen.
   * @param {Color} near
   */
  #orient(near) {
    if (near === this.#orientation) return;
    this.#orientation = this.table.dataset.orientation = near;
    const focused = this.table.querySelector(".cell:focus");
    const { files, ranks } = this.#order();
    const rows = ranks.map((rank) => files.map((file) => this.cell(places.square(file, rank))));
    this.grid.replaceChildren(...rows.map((row) => element("div", { role: "row" }, ...row)));
    const far = near === "black" ? "white" : "black";
    for (const part of [this.#hands, this.#players]) {
      part[near].dataset.side = "near";
      part[far].dataset.side = "far";
    }
    this.frame.before(this.#players[far], this.#hands[far]);
    this.frame.after(this.#hands[near], this.#players[near]);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** @type {(color: Color) => HTMLElement} */
  #hand(color) {
    const slots = HAND.map((letter) => this.#cell(`${places.inColor(letter, color)}*`, "button"));
    return element("div", { class: "hand", role: "group", "data-color": color }, ...slots);
  }

  /** @type {(place: Place, role: string) => HTMLElement} */
  #cell(place, role) {
    const cell = element("div", { class: "cell", role, tabindex: "-1", "data-place": place });
    this.cells.set(place, cell);
    return cell;
  }
}

/** @type {(color: Color) => HTMLElement} */
const player = (color) => element("div", { class: "player" }, element("slot", { name: color }));

/** @type {(square: Place) => number} */
const rankOf = (square) => places.RANK_LETTERS.indexOf(square.charAt(1)) + 1;

/** @type {(state: BoardState, piece: Piece) => string} */
export function pictureOf(state, piece) {
  const near = places.colorOf(piece) === (state.orientation ?? "black");
  return places.pieceUrl(piece, state.pieceSet ?? "symbols", near ? "up" : "down");
}

/** @type {(cell: HTMLElement, url: string | null) => void} */
function showPicture(cell, url) {
  const picture = cell.querySelector("img");
  if (!url) picture?.remove();
  else if (!picture) cell.append(element("img", { src: url, alt: "", draggable: "false" }));
  else if (picture.getAttribute("src") !== url) picture.src = url;
}

/**
 * The place that an event happened on, or that an element is part of.
 * @type {(target: EventTarget | null) => Place | null}
 */
export const placeOf = (target) =>
  (target instanceof Element && target.closest(".cell")?.getAttribute("data-place")) || null;
