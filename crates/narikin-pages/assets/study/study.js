/** The study board's page: the board itself, the heading and the tools. */

/** @import { View } from "./types.js" */

import { board, draw, nearSide, onBoard, sound } from "../app/board.js";
import { confirmed, find, fullAddress, offerCopy } from "../app/page.js";
import "../library/download.js";
import "./comment.js";
import { engineArrows } from "./engine.js";
import "./mate.js";
import "./outline.js";
import { offerPlay } from "./play.js";
import "./quoted.js";
import { change, data, isBusy, view, watch } from "./session.js";
import "./tabs.js";

/** @param {string} selector */
const link = (selector) => find(selector, HTMLAnchorElement);

/** For fingers and keyboards, which have no right button: a piece is led to where its arrow ends. */
let drawing = false;
/** @type {Record<string, string>} */
let details = {};

function showBoard() {
  const arrows = [...engineArrows().reverse(), ...(view.board.arrows ?? [])];
  const mode = drawing ? { editing: true, legal: [] } : {};
  draw({ ...view.board, arrows, orientation: data.near, drawable: true, ...mode });
}

function showNotice() {
  const [notice, text] = [find("#notice"), find("#notice p")];
  notice.hidden = !view.notice && !drawing;
  notice.dataset["kind"] = view.notice?.kind ?? "drawing";
  text.textContent = view.notice?.text ?? text.dataset["drawing"] ?? "";
  find("#undo").hidden = view.notice?.kind !== "removed";
  find("#erase").hidden = view.notice !== null;
}

/**
 * A link that holds a position or a game, and so needs none of this person's data.
 * @param {string} row
 * @param {string | null} sfen
 */
function showLink(row, sfen) {
  const query = new URLSearchParams({ sfen: sfen ?? "" });
  find(row).hidden = sfen === null;
  find(`${row} input`, HTMLInputElement).value = fullAddress(`/study?${query}`);
}

/** @param {NonNullable<View["whole"]>} whole */
function showWhole({ title, facts, players, review, ...whole }) {
  document.title = `${title} · Narikin`;
  find("#title").textContent = find("#title").title = title;
  find("#facts").textContent = find("#facts").title = facts;
  find("#black .name > :last-child").textContent = players[0];
  find("#white .name > :last-child").textContent = players[1];
  if (review) link("#review").href = review;
  else link("#review").removeAttribute("href");
  find("#share").dataset["download"] = view.record ? `/library/${view.record}/export` : "";
  find("#repertoire", HTMLButtonElement).disabled = !view.record;
  details = whole.details;
  showLink("#game-link", whole.usi);
}

watch((before) => {
  if (view.whole) showWhole(view.whole);
  showBoard();
  showNotice();
  find("#remark").textContent = view.remark;
  link("#setup").href = `/study/edit?${new URLSearchParams({ sfen: view.sfen })}`;
  if (!before || before === view) return;

  const moved = before.node !== view.node;
  const said = [view.notice?.text, ...(moved ? [view.spoken, view.remark, view.comment] : [])];
  if (said.some(Boolean)) board.announce(said.filter(Boolean).join(" "));
  if (view.notice?.kind === "refusal") sound("refusal");
  else if (moved && view.steps["previous"] === before.node && view.sfen !== before.sfen) {
    sound(view.board.check ? "check" : "move");
  }
});

// While a move is on its way, the board shows it and must be left alone.
document.addEventListener("study-arrows", () => isBusy() || showBoard());
onBoard("board-move", ({ usi }) => change({ kind: "play", moves: [usi] }));
onBoard("board-draw", ({ from, to }) => change({ kind: "draw", from, to }));
onBoard("board-edit", ({ from, to }) => to?.length === 2 && change({ kind: "draw", from, to }));
onBoard("board-turn", ({ square }) => change({ kind: "draw", from: square, to: square }));
find("#erase").addEventListener("click", () => change({ kind: "erase" }));
offerPlay(() => view);

find("#draw").setAttribute("aria-pressed", "false");
find("#draw").addEventListener("click", () => {
  drawing = !drawing;
  find("#draw").setAttribute("aria-pressed", String(drawing));
  view.notice = null;
  showBoard();
  showNotice();
});

find("#share").addEventListener("click", () => {
  const picture = { sfen: view.sfen, near: nearSide(), last: view.board.lastMove ?? "" };
  for (const save of ["png", "svg"]) {
    const query = new URLSearchParams({ ...picture, save });
    link(`[data-diagram=${save}]`).href = `/study/diagram?${query}`;
  }
  link("#worksheet").href = `/worksheet?study=${view.record}`;
  link("#worksheet").hidden = !view.record;
  find("#sfen", HTMLInputElement).value = view.sfen;
  showLink("#position-link", view.sfen);
});
for (const row of document.querySelectorAll(".copied")) offerCopy(row);

find("#repertoire").addEventListener("click", () => {
  find("#repertoire-dialog form").setAttribute("action", `/openings/repertoires/${view.record}`);
  find("#repertoire-dialog", HTMLDialogElement).showModal();
});

find("#details").addEventListener("click", async () => {
  const inputs = [...find("#details-dialog").querySelectorAll("input")];
  for (const input of inputs) input.value = details[input.name] ?? "";
  const shown = inputs.map((input) => input.value);
  if (!(await confirmed("#details-dialog"))) return;
  const changed = inputs.filter((input, index) => input.value !== shown[index]);
  const values = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  await change({ ...values, kind: "details" });
});
