/** What the server sends the game's page. Its Rust half is `src/game/view.rs`. @module */

/** @import { ListedMove } from "../app/moves.js" */
/** @import { BoardState, Color, Sound } from "../board/types.js" */

/**
 * @typedef {object} View A game as this viewer sees it. All text is already worded.
 * @property {number} version Rises with each move, takeback or result; every action names the one that it answers.
 * @property {number} revision Rises with the version, and with each offer or answer.
 * @property {BoardState} board
 * @property {ListedMove[]} moves
 * @property {Color | null} toMove Null once the game is over.
 * @property {string} status
 * @property {string | null} detail The cause of the result.
 * @property {string | null} trouble Why the computer has not moved.
 * @property {string | null} spoken The last move, as a sentence.
 * @property {Sound} sound Of arriving at this state.
 * @property {Clocks | null} clocks
 * @property {Record<Action, Color | null>} seats For each action that is open, the seat to ask as.
 * @property {Company | null} company Over the network, who is missing. Only a push has it.
 * @property {Offer | null} offer
 * @property {boolean} rematched The players have agreed to a rematch, which this viewer may go to.
 */

/** @typedef {"play" | "takeback" | "resign" | "declare" | "rematch" | "agree" | "decline"} Action */

/** @typedef {{ absent: Color[], note: string | null }} Company */

/** @typedef {{ wish: "takeback" | "rematch", state: "received" | "sent" | "declined", text: string }} Offer */

/**
 * @typedef {object} Clocks In milliseconds.
 * @property {number} black Main time, as of the start of the turn.
 * @property {number} white
 * @property {number} byoyomi
 * @property {number} thinking How long the side to move had thought when this was sent.
 * @property {boolean} running
 */

/** @typedef {{ kind: "refusal" | "stale" | "hint", text: string }} Notice */

/** @typedef {{ view: View, notice: Notice | null }} Reply */

/** @typedef {{ board: BoardState, spoken: string }} Moment An earlier position. */

export {};
