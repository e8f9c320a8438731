/** A puzzle's page: it plays out what the server answers, and passes on what the player asks. */

/** @import { Color } from "../board/types.js" */
/** @import { Standing, View } from "./types.js" */

import { board, draw, onBoard, showCard, sound } from "../app/board.js";
import { MoveList } from "../app/moves.js";
import { confirmed, find, pageData } from "../app/page.js";
import { request } from "../app/server.js";
import { element } from "../board/dom.js";

const REPLY_MS = 600;
const SOLUTION_MS = 1000;
/** The colours of `game.css` for each stage. */
const TONES = {
  open: "",
  refusal: "refusal",
  hint: "hint",
  wrong: "trouble",
  solved: "over",
  shown: "hint",
};

/** @type {{ path: string, side: Color, view: View }} */
const data = pageData();
const moveList = new MoveList(data.side, lookAt);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

let { view } = data;
let shown = 0;
/** Set while moves are being played out. */
let timer = 0;
let asking = false;

const isOpen = () => ["open", "refusal", "hint"].includes(view.stage);

/** Draws a frame, and lists the moves up to it, or all once they are no longer a surprise. */
function show(ply = shown) {
  const frame = view.frames[ply];
  if (!frame) return;
  shown = ply;
  const marks = [...(frame.board.marks ?? [])];
  if (view.hinted && ply === view.to) marks.push({ place: view.hinted, kind: "target" });
  draw({ ...frame.board, marks, orientation: data.side });
  const lines = view.frames.slice(1, timer && view.stage !== "shown" ? ply + 1 : undefined);
  moveList.show(lines, ply);
}

function speak() {
  const { stage, status, detail } = view;
  const coach = find(".coach");
  Object.assign(coach.dataset, { stage, tone: TONES[stage] });
  find("#status").textContent = status;
  find("#detail").textContent = detail;
  find("#after").hidden = isOpen();
  find("#retry").hidden = stage === "solved";
  find("#retry").classList.toggle("primary", stage === "wrong");
  find("#reveal").hidden = stage !== "wrong";
  find("#onward").hidden = stage === "wrong";
  for (const id of ["hint", "near-hint"]) button(id).disabled = !isOpen();
  button("takeback").disabled = view.frames.length === 1;
  showStanding(view.standing);
}

/** @param {Standing} standing */
function showStanding({ rating, change, recent, note, due }) {
  find("#rating").textContent = String(rating);
  find("#change").textContent = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  find("#change").classList.toggle("loss", (change ?? 0) < 0);
  find("#note").textContent = note;
  find("#due").textContent = due ? String(due) : "";
  const dots = recent.map(([mark, words]) =>
    element("li", { class: mark, title: words }, element("span", { class: "unseen" }, words)),
  );
  find("#recent").replaceChildren(...dots);
}

/** Says how things stand, and leaves the keyboard on whatever comes next. */
function conclude() {
  speak();
  board.announce(`${view.status} ${view.detail}`);
  if (view.stage === "solved") sound("end");
  if (view.stage === "refusal" || view.stage === "wrong") sound("refusal");
  const next = view.stage === "wrong" ? "#retry" : "#onward";
  if (!isOpen()) find(next).focus({ preventScroll: true });
}

/** Shows a frame, and goes on by itself until the one that the view speaks of. @param {number} ply */
function playFrom(ply) {
  const isSolution = view.stage === "shown";
  const advance = () => {
    sound(view.frames[ply + 1]?.sound ?? "move");
    if (isSolution) board.announce(view.frames[ply + 1]?.spoken ?? "");
    playFrom(ply + 1);
  };
  timer = ply < view.to ? setTimeout(advance, isSolution ? SOLUTION_MS : REPLY_MS) : 0;
  show(ply);
  if (ply === (isSolution ? view.from : view.to)) conclude();
}

/** @param {number} ply */
function lookAt(ply) {
  clearTimeout(timer);
  timer = 0;
  speak();
  show(ply);
  board.announce(view.frames[ply]?.spoken ?? "");
}

/** @param {object} asked */
async function ask(asked, moves = view.moves) {
  if (asking) return show();
  asking = true;
  clearTimeout(timer);
  find(".coach").setAttribute("aria-busy", "true");
  /** @type {View | null} */
  const answer = await request(data.path, { moves, ...asked });
  find(".coach").setAttribute("aria-busy", "false");
  asking = false;
  // After a failure the board must still be put right.
  if (!answer) return lookAt(view.to);
  view = answer;
  showCard(null);
  if (view.from > moves.length) sound(view.frames[view.from]?.sound ?? "move");
  playFrom(view.from);
}

/** @param {string[]} moves */
async function goBackTo(moves) {
  await ask({ action: "look" }, moves);
  board.focus({ preventScroll: true });
}

onBoard("board-move", ({ usi }) => ask({ action: "play", usi }));
for (const id of ["hint", "near-hint"]) {
  button(id).addEventListener("click", () => ask({ action: "hint", whole: view.stage === "hint" }));
}
button("takeback").addEventListener("click", () => goBackTo([]));
button("retry").addEventListener("click", () => goBackTo(view.stage === "wrong" ? view.moves : []));
for (const id of ["solution", "reveal"]) {
  button(id).addEventListener("click", () => ask({ action: "solution" }));
}

document.getElementById("dismiss")?.addEventListener("click", async () => {
  if ((await confirmed("#dismiss-question")) && (await request(`${data.path}/dismiss`, {}))) {
    find("#skip").click();
  }
});

speak();
show();
