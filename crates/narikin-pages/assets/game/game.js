/** The game's page: it shows the server's view of the game, and passes on what the player asks. */

/** @import { Color } from "../board/types.js" */
/** @import { Action, Moment, Notice, Reply, View } from "./types.js" */

import { board, draw, onBoard, showCard, sound } from "../app/board.js";
import { MoveList } from "../app/moves.js";
import { confirmed, find, fullAddress, pageData } from "../app/page.js";
import { listen, request } from "../app/server.js";
import { runClocks, stopClocks } from "./clocks.js";
import { invite, showCompany } from "./company.js";

/** @type {{ id: number, path: string, network: boolean, invite: boolean, near: Color, first: Color, view: View }} */
const data = pageData();
const moveList = new MoveList(data.first, lookAt);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);
/**
 * A button that this viewer lacks, as a watcher lacks most, is simply never pressed.
 * @param {string} id
 * @param {(event: MouseEvent) => unknown} listener
 */
const onPress = (id, listener) => document.getElementById(id)?.addEventListener("click", listener);
/**
 * @param {string} id
 * @param {"hidden" | "disabled"} state
 * @param {boolean} holds
 */
const mark = (id, state, holds) => document.getElementById(id)?.toggleAttribute(state, holds);

let { view } = data;
/** @type {Notice | null} */
let notice = null;
/** The earlier position being looked at, if any. @type {{ ply: number, moment?: Moment | undefined } | null} */
let replay = null;
/** The revision of the game that a request now on its way answers. */
let acting = -1;
let reconnecting = false;

function render() {
  const ply = replay?.ply ?? view.moves.length;
  draw({ ...(replay?.moment ?? view).board, orientation: data.near });
  moveList.show(view.moves, ply);
  document.getElementById("study")?.setAttribute("href", `/study?game=${data.id}&ply=${ply}`);
  renderPanel();
}

function tone() {
  if (replay?.moment) return view.seats.play && view.clocks?.running ? "due" : "";
  if (notice) return notice.kind;
  if (view.trouble) return "trouble";
  if (!view.toMove) return "over";
  if (view.offer) return "offer";
  return document.querySelector(".opening") ? "opening" : "";
}

/** Apart from the board, where the player may be holding a piece. */
function renderPanel() {
  const { seats, toMove, offer } = view;
  const past = replay?.moment;
  find("#status").textContent = view.status;
  find("#detail").textContent = notice?.text ?? offer?.text ?? view.detail ?? view.trouble;
  find("#just-played").textContent = view.spoken;
  const heading = find("#looking-back");
  const due = view.clocks?.running ? "timed" : "due";
  heading.textContent = heading.dataset[seats.play ? due : "idle"] ?? "";
  find("#replayed").textContent = past?.spoken ?? "";
  showCompany(view.company);
  const hasBegun = seats.takeback || view.moves.length > 1;
  if (hasBegun) for (const opening of document.querySelectorAll(".opening")) opening.remove();
  find(".coach").dataset["tone"] = tone();

  mark("standing", "hidden", past !== undefined);
  mark("replaying", "hidden", past === undefined);
  mark("offer", "hidden", !seats.decline);
  mark("agree", "hidden", !seats.agree);
  mark("decline", "hidden", !seats.agree);
  mark("withdraw", "hidden", seats.agree !== null);
  mark("after", "hidden", toMove !== null || seats.decline !== null);
  mark("rematch", "hidden", data.network && !seats.rematch);
  mark("follow", "hidden", !view.rematched);
  // The friend at the other end has no engine to ask.
  mark("further", "hidden", data.network && seats.resign !== null);
  mark("hint", "disabled", !seats.play);
  mark("takeback", "disabled", !seats.takeback);
  mark("resign", "disabled", !seats.resign);
  mark("declare", "hidden", !seats.declare);
}

/**
 * A change comes twice, as an answer and as a push, in either order. The answer alone has the
 * marks of a refusal or a hint; the push alone knows of trouble, company and waiting clocks.
 * @param {View} next
 * @param {boolean} pushed
 */
function receive(next, pushed) {
  const previous = view;
  if (next.revision < previous.revision) return;
  if (!pushed && next.revision === previous.revision) {
    view = { ...previous, board: next.board };
    return;
  }
  view = pushed ? next : { ...next, company: previous.company };
  runClocks(view);
  if (view.version === previous.version) {
    if (pushed) view.board = previous.board;
    tellAsides(previous);
    return;
  }
  const moved = view.moves.length > previous.moves.length;
  notice = null;
  if (view.moves.length < previous.moves.length || !view.toMove) replay = null;
  if (!view.toMove) showCard(null);
  sound(moved || !view.toMove ? view.sound : "move");
  board.announce([moved && view.spoken, view.status, view.detail].filter(Boolean).join(" "));
}

/** What has happened without a move. @param {View} previous */
function tellAsides(previous) {
  /** @param {View} it */
  const asides = (it) => [it.trouble, it.offer?.text, it.company?.note];
  const news = asides(view).filter((text) => text && !asides(previous).includes(text));
  if (news.length > 0) board.announce(news.join(" "));
  if (view.seats.agree && !previous.seats.agree) {
    notice = null;
    showCard(null);
    sound("beep");
    if (replay) void lookAt(view.moves.length);
  }
  if (view.rematched && !previous.rematched) void goToRematch();
}

async function goToRematch() {
  const next = await request(`${data.path}/rematch`, {});
  if (next) location.assign(fullAddress(next));
}

/** @param {Reply | null} reply Null after a failure, when the board must still be put right. */
function answer(reply) {
  if (reply) receive(reply.view, false);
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
  if (acting === view.revision || !seat) return render();
  acting = view.revision;
  const asked = { version: view.version, seat, action, usi, wish: view.offer?.wish };
  const reply = await request(`${data.path}/actions`, asked);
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
onPress("declare", () => act("declare"));
// The second click of a double click would take back a second move.
onPress("takeback", ({ detail }) => detail !== 2 && act("takeback"));
onPress("return", () => lookAt(view.moves.length));

onPress("resign", async () => {
  if (await confirmed("#resign-question")) await act("resign");
});

onPress("hint", async () => {
  if (button("hint").matches("[aria-busy=true]")) return;
  button("hint").setAttribute("aria-busy", "true");
  /** @type {Reply | null} */
  const reply = await request(`${data.path}/hint`, {});
  button("hint").setAttribute("aria-busy", "false");
  if (reply?.notice) answer(reply);
});

onPress("rematch", () => (data.network ? act("rematch") : goToRematch()));
onPress("follow", goToRematch);
onPress("agree", () => act("agree"));
onPress("decline", () => act("decline"));
onPress("withdraw", () => act("decline"));
onPress("invite", invite);

// A reload should not toss the pawns again.
history.replaceState(null, "", fullAddress(data.path));
render();
runClocks(view);
if (data.invite) invite();
listen(
  `${data.path}/live`,
  (/** @type {View} */ pushed) => {
    // The server came back with less than we saw: a power cut, or a restored backup.
    if (reconnecting && pushed.revision < view.revision) location.reload();
    // A move sent as the network went may never be answered, and must not block the next try.
    const stranded = reconnecting && acting >= 0;
    if (stranded) acting = -1;
    reconnecting = false;
    const { version } = view;
    receive(pushed, true);
    if (view.version === version && !stranded) renderPanel();
    else render();
  },
  () => {
    reconnecting = true;
    stopClocks();
  },
);
