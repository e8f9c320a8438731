/** What `src/drill` sends. @module */

/** @import { BoardState, Color, Piece, Place, Sound } from "../board/types.js" */

/**
 * @typedef {object} Opening How a drill begins.
 * @property {string} path Where its requests go.
 * @property {Color} side The player's.
 * @property {Piece | null} subject The piece whose card is shown while none is selected.
 * @property {View} view
 * @property {boolean} [hasOneTry] Whether a wrong move ends it.
 */

/**
 * @typedef {object} Frame One picture of the board.
 * @property {BoardState} board
 * @property {string} text The move that led to it, in the user's notation.
 * @property {string} spoken
 * @property {Sound} sound
 * @property {string | null} movesLeft Given when the player is to move, if moves are limited.
 */

/**
 * @typedef {object} Standing How the player stands with puzzles.
 * @property {number} rating
 * @property {number | null} change What this very request won or lost.
 * @property {[mark: string, words: string][]} recent
 * @property {string} note
 * @property {number} due How many of their mistakes are waiting.
 */

/**
 * @typedef {object} View
 * @property {"open" | "refusal" | "hint" | "wrong" | "solved" | "shown"} stage The player is to move
 *   in the first three.
 * @property {string} status
 * @property {string} detail
 * @property {string} task
 * @property {string[]} moves Those that stand, to send with the next request. No wrong try is among them.
 * @property {Frame[]} frames
 * @property {number} from The first frame to show.
 * @property {number} to The frame to play on to, of which the words speak.
 * @property {Place | null} hinted The piece to move.
 * @property {Standing} [standing]
 */

export {};
