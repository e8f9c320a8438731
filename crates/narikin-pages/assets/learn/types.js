/**
 * What `src/web/learn` sends to a lesson's page.
 *
 * @module
 */

/** @import { BoardState, Piece, Sound } from "../board/types.js" */

/**
 * @typedef {object} Frame One picture of the board.
 * @property {BoardState} board
 * @property {Sound | null} sound
 * @property {string | null} movesLeft Given when the learner is to move.
 */

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} teaching
 * @property {string} task
 * @property {Piece | null} subject The piece whose card is shown while none is selected.
 * @property {Frame} start
 */

/**
 * @typedef {object} Reply
 * @property {"right" | "solved" | "wrong" | "refuted" | "hint"} verdict After `wrong` the last frame
 *   has the move taken back; after `refuted` it has the opponent's answer.
 * @property {string | null} text
 * @property {Frame[]} frames To be shown in turn.
 */

export {};
