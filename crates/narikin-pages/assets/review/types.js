/** What `src/web/review/` sends. Markup comes escaped from the server. @module */

/** @import { BoardState } from "../board/types.js" */

/**
 * @typedef {object} Progress
 * @property {number} judged How many moves have their label.
 * @property {boolean} finished
 * @property {boolean} failed
 * @property {{ text: string, seconds?: number, label: string | null }[]} moves
 * @property {number[]} faults The moves that "next fault" visits, counted from 1.
 * @property {[id: string, markup: string][]} parts
 */

/**
 * @typedef {object} Place
 * @property {number} ply After so many moves of the game.
 * @property {string} [line] One of that move's lines: `better` or `follows`.
 * @property {number} [step] After so many moves of that line.
 */

/**
 * @typedef {object} Moment
 * @property {BoardState} board
 * @property {string} verdict Markup.
 * @property {string} spoken
 * @property {number} steps The length of the line being shown, or 0.
 */

export {};
