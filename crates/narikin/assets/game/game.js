/** The game's page: it shows the server's view of the game, and passes on what the player asks. */

/** @import { Color } from "../board/types.js" */
/** @import { Action, Moment, Notice, Reply, View } from "./types.js" */

import { board, draw, onBoard, showCard, sound } from "../app/board.js";
import { confirmed, find, pageData } from "../app/page.js";
import { listen, request } from "../app/server.js";
import { runClocks, stopClocks } from "./clocks.js";
import { MoveList } from "./moves.js";

/** @type {{ path: string, near: Color, first: Color, view: View }} */
const data = pageData();
const moveList = new MoveList(data.first, lookAt);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

let { view, near } = data;
/** @type {Notice | null} */
let notice = null;
/** The earlier position being looked at, if any. @type {{ ply: number, moment?: Moment | undefined } | null} */
let replay = null;
/** The version of the game that a request now on its way answers. */
let acting = -1;
let reconnecting = false;

function render() {
  const { seats, toMove } = view;
  const past = replay?.moment;
  draw({ ...(past ?? view).board, orientation: near });
  moveList.show(view.moves, replay?.ply ?? view.moves.length);

  find(".coach").dataset["tone"] =
    notice?.kind ?? (view.trouble ? "trouble" : toMove ? "" : "over");
  find("#status").textContent = view.status;
  find("#detail").textContent = view.detail ?? notice?.text ?? view.trouble;
  find("#just-played").textContent = view.spoken;
  find("#after").hidden = toMove !== null;
  find("#standing").hidden = past !== undefined;
  find("#replaying").hidden = past === undefined;
  find("#replayed").textContent = past?.spoken ?? "";
  if (seats.takeback) for (const opening of document.querySelectorAll(".opening")) opening.remove();

  button("hint").disabled = !seats.play;
  button("takeback").disabled = !seats.takeback;
  button("resign").disabled = !seats.resign;
  button("declare").hidden = !seats.declare;
}

/**
 * A change comes twice, as an answer and as a push, in either order.
 * @param {View} next
 */
function receive(next) {
  if (next.version < view.version) return;
  const previous = view;
  view = next;
  runClocks(view);
  if (view.trouble && view.trouble !== previous.trouble) board.announce(view.trouble);
  if (view.version === previous.version) return;

  const moved = view.moves.length > previous.moves.length;
  notice = null;
  if (view.moves.length < previous.moves.length || !view.toMove) replay = null;
  if (!view.toMove) showCard(null);
  sound(moved || !view.toMove ? view.sound : "move");
  board.announce([moved && view.spoken, view.status, view.detail].filter(Boolean).join(" "));
}

/** @param {Reply | null} reply Null after a failure, when the board must still be put right. */
function answer(reply) {
  if (reply) receive(reply.view);
  if (reply?.view.version === view.version) {
    notice = view.toMove ? reply.notice : null;
    replay = null;
    if (notice) board.announce(notice.text);
    if (notice) showCard(null);
    if (notice?.kind === "refusal") sound("refusal");
  }
  render();
}

/**
 * @param {Action} action
 * @param {string} [usi]
 */
async function act(action, usi) {
  const seat = view.seats[action];
  if (acting === view.version || !seat) return render();
  acting = view.version;
  const reply = await request(`${data.path}/actions`, { version: view.version, seat, action, usi });
  acting = -1;
  answer(reply);
}

/** @param {number} ply */
async function lookAt(ply) {
  const wanted = ply < view.moves.length ? { ply, moment: replay?.moment } : null;
  replay = wanted;
  moveList.show(view.moves, ply);
  if (wanted) {
    wanted.moment = await request(`${data.path}/moments/${ply}`);
    if (replay !== wanted) return;
    if (!wanted.moment) replay = null;
  }
  board.announce(replay?.moment?.spoken ?? view.spoken ?? "");
  render();
}

onBoard("board-move", ({ usi }) => act("play", usi));
onBoard("board-select", ({ piece }) => {
  // The player has moved on from a refusal; a hint stays until it is played.
  if (!piece || !notice || notice.kind === "hint") return;
  notice = null;
  view.board.marks = [];
  render();
});
button("declare").addEventListener("click", () => act("declare"));
// The second click of a double click would take back a second move.
button("takeback").addEventListener("click", ({ detail }) => detail !== 2 && act("takeback"));
button("return").addEventListener("click", () => lookAt(view.moves.length));

button("resign").addEventListener("click", async () => {
  if (await confirmed("#resign-question")) await act("resign");
});

button("flip").addEventListener("click", () => {
  near = near === "black" ? "white" : "black";
  render();
});

button("hint").addEventListener("click", async () => {
  if (button("hint").ariaBusy === "true") return;
  button("hint").ariaBusy = "true";
  /** @type {Reply | null} */
  const reply = await request(`${data.path}/hint`, {});
  button("hint").ariaBusy = "false";
  if (reply?.notice) answer(reply);
});

button("rematch").addEventListener("click", async () => {
  const next = await request(`${data.path}/rematch`, {});
  if (next) location.assign(next);
});

// A reload should not toss the pawns again.
history.replaceState(null, "", data.path);
render();
runClocks(view);
listen(
  `${data.path}/live`,
  (/** @type {View} */ pushed) => {
    // The server came back with less than we saw: a power cut, or a restored backup.
    if (reconnecting && pushed.version < view.version) location.reload();
    reconnecting = false;
    // The same version again brings only the clocks, or the computer's trouble.
    const news = pushed.version > view.version || pushed.trouble !== view.trouble;
    receive(pushed);
    if (news) render();
  },
  () => {
    reconnecting = true;
    stopClocks();
  },
);
