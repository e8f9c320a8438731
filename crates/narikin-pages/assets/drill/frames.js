/** Shows a view's frames on the board and, if the page has a list of moves, in that too. */

/** @import { Color } from "../board/types.js" */
/** @import { View } from "./types.js" */

import { board, draw, sound } from "../app/board.js";
import { MoveList } from "../app/moves.js";

/** Long enough to see a move before its answer. */
const REPLY_MS = 650;
const SOLUTION_MS = 1000;

export class FramePlayer {
  #side;
  #view;
  #list;
  #shown = 0;
  /** Set while frames are being played. */
  #timer = 0;

  /**
   * @param {Color} side Who is drawn at the bottom.
   * @param {View} view
   * @param {() => void} onLook Called when the player stops the frames to look at one.
   */
  constructor(side, view, onLook) {
    this.#side = side;
    this.#view = view;
    /** @param {number} index */
    const lookAt = (index) => {
      onLook();
      this.stopAt(index);
      board.announce(this.#view.frames[index]?.spoken ?? "");
    };
    this.#list = document.getElementById("moves") && new MoveList(side, lookAt);
  }

  /**
   * Shows the view's frames in turn.
   * @param {View} view
   * @param {() => void} speak Called when its words are due: before a solution, and else at the end.
   */
  play(view, speak) {
    this.#view = view;
    const isSolution = view.stage === "shown";
    /** @param {number} index */
    const playFrom = (index) => {
      const advance = () => {
        const next = view.frames[index + 1];
        // After a refusal, the next frame only takes the move back.
        if (next && view.stage !== "refusal") sound(next.sound);
        if (next && isSolution) board.announce(next.spoken);
        playFrom(index + 1);
      };
      clearTimeout(this.#timer);
      this.#timer = index < view.to ? setTimeout(advance, isSolution ? SOLUTION_MS : REPLY_MS) : 0;
      this.#show(index);
      if (index === (isSolution ? view.from : view.to)) speak();
    };
    playFrom(view.from);
  }

  /** @param {number} [index] By default, the frame on show. */
  stopAt(index = this.#shown) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#show(index);
  }

  /** Wipes the marks that say why a move was refused. */
  forgetCauses() {
    const state = this.#view.frames[this.#shown]?.board;
    if (!state?.marks?.some(({ kind }) => kind === "cause")) return;
    state.marks = state.marks.filter(({ kind }) => kind !== "cause");
    this.#show(this.#shown);
  }

  /** Draws a frame, and lists the moves up to it, or all once they are no longer a surprise. @param {number} index */
  #show(index) {
    const { frames, hinted, stage, to } = this.#view;
    const frame = frames[index];
    if (!frame) return;
    this.#shown = index;
    const marks = [...(frame.board.marks ?? [])];
    if (hinted && index === to) marks.push({ place: hinted, kind: "target" });
    draw({ ...frame.board, marks, orientation: this.#side });
    document.getElementById("moves-left")?.replaceChildren(frame.movesLeft ?? "");
    const listed = this.#timer && stage !== "shown" ? index + 1 : undefined;
    this.#list?.show(frames.slice(1, listed), index);
  }
}
