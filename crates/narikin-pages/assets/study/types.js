/**
 * What `src/study/` sends. A node is named by an opaque string.
 * @module
 */

/** @import { BoardState } from "../board/types.js" */

/**
 * @typedef {object} Whole What is the same at every node.
 * @property {string} title
 * @property {string} facts Result, date and event.
 * @property {[string, string]} players Black's name and White's, as they are shown.
 * @property {Record<string, string>} details The fields of the form that edits those.
 * @property {string} outline The tree of moves, in HTML. Each button's value is its node.
 * @property {string | null} review Where the game is reviewed.
 * @property {string | null} usi The main line, if a link can hold it.
 */

/**
 * @typedef {object} View A record at one node.
 * @property {number | null} record Null until the first edit stores it.
 * @property {number} version
 * @property {string} node
 * @property {Whole | null} whole Null if the page has this version's already.
 * @property {BoardState} board With the user's arrows and rings.
 * @property {string} sfen
 * @property {string} comment
 * @property {{ node: string, moves: string[], text: string }[]} quoted The engine lines in it.
 * @property {string | null} remark How the line ends here, or a bookmark.
 * @property {string} spoken The move, for a screen reader.
 * @property {Record<string, string | null>} steps The nodes `first`, `previous`, `next` and `last`,
 *   and the other moves in this one's place, `above` and `below`.
 * @property {boolean} inVariation
 * @property {{ kind: "refusal" | "stale" | "removed", text: string } | null} notice
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string | null} removeQuestion What to ask before deleting from here, if it is much.
 */

/** @typedef {{ kind: string } & Record<string, unknown>} Edit One of `Edit` in `edit.rs`. */

/**
 * @typedef {object} Variation One of the engine's.
 * @property {string} score
 * @property {string} ahead The side that it favours.
 * @property {string} usi Its first move.
 * @property {string} text
 */

export {};
