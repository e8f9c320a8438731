/** What `src/web/puzzles/view.rs` sends. @module */

/** @import { BoardState, Place, Sound } from "../board/types.js" */

/**
 * @typedef {object} Frame The start, or the position after a move.
 * @property {BoardState} board
 * @property {string} text The move, in the user's notation.
 * @property {string} spoken
 * @property {Sound} sound
 */

/**
 * @typedef {object} Standing
 * @property {number} rating
 * @property {number | null} change What this problem won or lost today.
 * @property {[mark: string, words: string][]} recent
 * @property {string} note
 * @property {number} due How many exercises are waiting.
 */

/**
 * @typedef {object} View
 * @property {"open" | "refusal" | "hint" | "wrong" | "solved" | "shown"} stage The player is to move
 *   in the first three.
 * @property {string} status
 * @property {string} detail
 * @property {string[]} moves Those that stand, to send with the next request. No wrong try is among them.
 * @property {Frame[]} frames
 * @property {number} from The first frame to show.
 * @property {number} to The frame to play on to, of which `status` and `detail` speak.
 * @property {Place | null} hinted The piece to move.
 * @property {Standing} standing
 */

export {};
