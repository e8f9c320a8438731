/**
 * The contract of `<shogi-board>`, which `board.js` defines. Its Rust half is `src/board.rs`.
 *
 * ```html
 * <shogi-board>
 *   <div slot="black">name and clock</div>
 *   <div slot="white">name and clock</div>
 * </shogi-board>
 * ```
 * ```js
 * import { ShogiBoard } from "../board/board.js";
 * board.state = { ...fromServer, orientation: "black", pieceSet: "symbols" };
 * board.addEventListener("board-move", (event) => send(event.detail.usi));
 * ```
 *
 * The element knows no rule of shogi. It draws `state` and reports what the player tried. A move
 * that is in `state.legal` is shown at once and stays until `state` is next set, so the page sets
 * `state` after every `board-move`, whatever became of it.
 *
 * **Methods.** `announce(text)` has a screen reader say a move, a refusal or a result.
 * `focus()` gives the keyboard to the squares. The page sets `reader` to a `Reader` of typed moves.
 *
 * **Players.** The slots `black` and `white` lie beside their side's hand and turn with the board.
 * Each is about 2.3 squares wide. In the wide layout it is up to four squares high; in the tall one,
 * 1.2 squares (two short lines on a phone). Slotted content inherits `--square`, a square's width.
 *
 * **Size.** The board is the largest that fits the element's box, and is centred in it. A box wider
 * than 1.05:1 gets the wide layout (hands at the sides, which fills 1.39:1) and any other the tall one
 * (hands above and below, which fills 0.72:1). By default the element is as wide as its parent, with the
 * tall ratio in a portrait window up to 900 px wide and the wide one otherwise: set `height` or
 * `max-height` to limit it. Colours follow the theme of `app/tokens.css`.
 *
 * **Sounds** are apart, in `sound.js`: `play(name)`, with a `Sound` for name.
 *
 * @module
 */

/** @typedef {"black" | "white"} Color */

/** @typedef {string} Square A square as in USI: `7f`. */

/** @typedef {string} Piece A piece as in SFEN: `P` is Black's pawn, `+r` White's dragon. */

/** @typedef {string} Place A square, or a slot of a hand: `P*` is Black's pawns, `p*` White's. */

/** @typedef {"symbols" | "guided" | "kanji"} PieceSet `guided` is kanji with movement marks. */

/** @typedef {"move" | "capture" | "check" | "refusal" | "end" | "beep"} Sound */

/**
 * @typedef {object} Mark
 * @property {Place} place
 * @property {"cause" | "target" | "good" | "circle"} kind The cause of a refusal (red), somewhere to
 *   reach or look (blue), a right answer (green), or a ring that a user drew.
 */

/**
 * @typedef {object} Arrow
 * @property {Place} from
 * @property {Square} to
 * @property {"best" | "other" | "bad" | "drawn"} kind Green, pale blue, red, or drawn by a user.
 */

/**
 * @typedef {object} Labels Worded by the server.
 * @property {string} board
 * @property {string} instructions How the keyboard works, for screen readers.
 * @property {string} entry The field for typed moves.
 * @property {string} entryClosed When a move is typed and none can be made.
 * @property {Record<Color, string>} hands
 * @property {Record<Piece, string>} pieces Each piece with its colour.
 * @property {string} empty
 * @property {string} selected
 * @property {string} destination
 * @property {string} lastMove
 * @property {string} check
 * @property {Record<Mark["kind"], string>} marks
 * @property {string} promotion The question.
 * @property {string} promote
 * @property {string} keep
 */

/**
 * @typedef {object} BoardState
 * @property {Record<Square, Piece>} squares The occupied squares.
 * @property {Record<Piece, number>} hands What both sides hold: `{ P: 2, b: 1 }`.
 * @property {Color} turn
 * @property {Labels} labels
 * @property {string[]} [legal] The legal moves, in USI.
 * @property {Color[]} [movable] Whose pieces the user may move, on their turn. With none, as for a
 *   watcher, pieces can still be selected to ask what they are.
 * @property {string | null} [lastMove] In USI.
 * @property {Square | null} [check] Where a king is in check.
 * @property {Mark[]} [marks]
 * @property {Arrow[]} [arrows]
 * @property {Record<string, string> | null} [typing] What the `Reader` needs besides the text.
 * @property {Color} [orientation] Who sits at the bottom; Black by default.
 * @property {PieceSet} [pieceSet] `symbols` by default.
 * @property {"numbers" | "letters" | "kanji"} [ranks] How ranks are written; numbers by default.
 * @property {boolean} [drawable] A right-drag reports `board-draw`.
 * @property {boolean} [editing] Any piece goes anywhere: reports `board-edit` and `board-turn`
 *   instead of `board-move`.
 */

/**
 * @callback Reader Its Rust half is `src/typed.rs`.
 * @param {Record<string, string>} typed The state's `typing`, with `text` and perhaps `square`.
 * @returns {Promise<{ usi: string, open: boolean } | { refusal: string } | null>} A move, legal or
 *   not, and whether its promotion is left open; why the text is none; or null after a failure.
 */

/**
 * The `detail` of each event. All of them bubble.
 *
 * @typedef {{
 *   "board-move": { usi: string, legal: boolean },
 *   "board-select": { place: Place | null, piece: Piece | null },
 *   "board-draw": { from: Place, to: Square },
 *   "board-edit": { from: Place, to: Square | Color | null },
 *   "board-turn": { square: Square },
 * }} BoardEvents
 *
 * - `board-move`: the player tried a move, legal or not. The promotion question is already answered.
 * - `board-select`: a piece of either side was selected, or (both null) the selection ended.
 * - `board-draw`: an arrow was drawn, or a circle if `from` equals `to`. The page keeps the drawings
 *   and passes them back as `arrows` and `marks`.
 * - `board-edit`: a piece was taken to a square, to a side's hand, or (null) off the board.
 * - `board-turn`: while editing, a selected piece was tapped again, or right-clicked: turn it over.
 */

export {};
