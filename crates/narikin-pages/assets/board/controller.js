/** What selecting and moving mean, whether by finger, mouse or keyboard. */

/** @import { BoardEvents, BoardState, Color, Piece, Place, Reader } from "./types.js" */
/** @import { Pieces } from "./places.js" */
/** @import { View } from "./view.js" */

import { slide } from "./animation.js";
import { Arrows } from "./arrows.js";
import { carried, colorOf, isHand, pieceAt, usi } from "./places.js";
import { askPromotion } from "./promotion.js";

/** @typedef {<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]) => void} Report */

export class Controller {
  /** @type {BoardState | null} */
  state = null;
  /** @type {Place | null} */
  selected = null;
  /** What is on show: the state's pieces, or those with a move that awaits an answer. @type {Pieces} */
  #shown = { squares: {}, hands: {} };
  /** @type {{ usi: string, shown: Pieces, withdraw: () => void } | null} */
  #question = null;

  /**
   * @param {View} view
   * @param {Report} report
   * @param {Reader} read
   */
  constructor(view, report, read) {
    this.view = view;
    this.report = report;
    this.read = read;
    this.arrows = new Arrows(view);
  }

  /**
   * A selection or a promotion question outlives a new state that leaves it meaningful.
   * @param {BoardState} state
   */
  receive(state) {
    const before = this.state;
    this.state = state;
    const sameView =
      before?.orientation === state.orientation && before?.pieceSet === state.pieceSet;
    const samePieces = JSON.stringify(before?.squares) === JSON.stringify(state.squares);
    const stillOpen = state.legal?.includes(this.#question?.usi ?? "") && this.#plays(state.turn);
    if (!(sameView && samePieces && stillOpen)) this.#withdrawQuestion();
    const lost =
      before && this.selected && pieceAt(before, this.selected) !== pieceAt(state, this.selected);
    this.#show(this.#question?.shown ?? state, sameView);
    this.arrows.draw(state.arrows ?? []);
    if (lost) this.select(null);
  }

  /** @type {(place: Place) => Piece | null} */
  pieceAt(place) {
    return pieceAt(this.#shown, place);
  }

  /** @type {(place: Place) => boolean} */
  mayMove(place) {
    const piece = this.pieceAt(place);
    if (!piece || this.#shown !== this.state) return false;
    return Boolean(this.state?.editing) || this.#plays(colorOf(piece));
  }

  /** Whether the user may make a move now. */
  isOpen() {
    return this.#shown === this.state && this.state !== null && this.#plays(this.state.turn);
  }

  /** @param {Place | null} place Selects its piece; an empty place ends the selection. */
  select(place) {
    const piece = place && this.pieceAt(place);
    const selected = piece ? place : null;
    if (selected === this.selected) return;
    this.selected = selected;
    this.#show(this.#shown, false);
    this.report("board-select", { place: selected, piece });
  }

  /** @param {Place} place */
  tap(place) {
    const from = this.selected;
    if (this.#question) this.cancel();
    else if (place === from && this.state?.editing && !isHand(place))
      this.report("board-turn", { square: place });
    else if (place === from) this.select(null);
    else if (from && this.mayMove(from) && !this.reselects(place)) this.move(from, place);
    else this.select(place);
  }

  /**
   * Whether a tap here picks another piece, and does not send the selected one.
   * @param {Place} place
   */
  reselects(place) {
    return this.state?.editing ? !this.selected : isHand(place) || this.mayMove(place);
  }

  /**
   * @param {Place} from
   * @param {Place | Color | null} to A colour is that side's hand; null is off the board.
   * @param {{ dragged?: boolean, promote?: boolean | undefined }} how
   */
  move(from, to, { dragged = false, promote } = {}) {
    const [state, piece] = [this.state, this.pieceAt(from)];
    if (!state || !piece || !this.mayMove(from)) return;
    this.select(null);
    if (state.editing) {
      this.report("board-edit", { from, to: to && isHand(to) ? colorOf(to) : to });
      return;
    }
    if (!to || isHand(to) || !this.view.cells.has(to)) return;

    const plain = usi(from, to);
    const [mayKeep, mayPromote] = [plain, `${plain}+`].map((move) => state.legal?.includes(move));
    /** @param {boolean} promotes */
    const play = (promotes) => {
      const legal = Boolean(promotes ? mayPromote : mayKeep);
      if (legal) this.#show(carried(state, from, to, promotes ? `+${piece}` : piece), !dragged);
      this.report("board-move", { usi: promotes ? `${plain}+` : plain, legal });
    };
    if (promote !== undefined || !(mayKeep && mayPromote)) {
      play(promote ?? Boolean(mayPromote));
      return;
    }
    this.#show(carried(state, from, to, piece), !dragged);
    const withdraw = askPromotion(this.view, state, piece, to, (promotes) => {
      this.#question = null;
      if (promotes === null) this.#show(this.state ?? state, true);
      else play(promotes);
    });
    this.#question = { usi: `${plain}+`, shown: this.#shown, withdraw };
  }

  /** Puts everything back, and says whether there was anything to put back. */
  cancel() {
    const busy = Boolean(this.selected ?? this.#question);
    if (this.#question && this.state) this.#show(this.state, true);
    this.#withdrawQuestion();
    this.select(null);
    return busy;
  }

  /** @param {Color} color */
  #plays(color) {
    return color === this.state?.turn && Boolean(this.state.movable?.includes(color));
  }

  #withdrawQuestion() {
    this.#question?.withdraw();
    this.#question = null;
  }

  /** @type {(pieces: Pieces, sliding: boolean) => void} */
  #show(pieces, sliding) {
    if (!this.state) return;
    const before = this.#shown;
    this.#shown = pieces;
    this.view.paint(this.state, pieces, this.selected, (place) => this.mayMove(place));
    if (sliding) slide(this.view, before, pieces);
  }
}
