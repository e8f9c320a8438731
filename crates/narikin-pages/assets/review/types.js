/** What `src/review/` sends. Markup comes escaped from the server. @module */

/** @import { BoardState } from "../board/types.js" */

/**
 * @typedef {object} Progress
 * @property {number} judged How many moves have their label.
 * @property {boolean} finished
 * @property {boolean} failed
 * @property {{ text: string, seconds?: number, label: string | null }[]} moves
 * @property {number[]} faults The moves that "next fault" visits, counted from 1.
 * @property {[id: string, markup: string][]} parts
 * @property {string} version Changes with the game's moves.
 */

/**
 * @typedef {object} Place
 * @property {number} ply After so many moves of the game.
 * @property {string} [line] One of that move's lines: `better` or `follows`.
 * @property {number} [step] After so many moves of that line.
 * @property {string} [tried] A move in USI, in place of the game's.
 * @property {"nothing" | "piece" | "move" | "answer"} [ask] The player looks for a better move than
 *   the game's, and is given this much of it.
 * @property {boolean} [closing] The lesson ends here.
 */

/**
 * @typedef {object} Moment
 * @property {BoardState} board
 * @property {string} verdict Markup.
 * @property {string} spoken
 * @property {number} steps The length of the line being shown, or 0.
 * @property {Place} place Where the request has led.
 * @property {Place | null} onMove Where a move on the board leads, once it is added as `tried`.
 * @property {{ text: string, place: Place } | null} onward The lesson's next step.
 * @property {string | null} race The position whose race is shown, in SFEN.
 * @property {string} version
 */

export {};
