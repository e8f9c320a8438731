/** A lesson's page: it shows one step at a time, and asks the server what each move is worth. */

/** @import { Frame, Reply, Step } from "./types.js" */

import { board, draw, onBoard, showCard, sound } from "../app/board.js";
import { find, pageData } from "../app/page.js";
import { request } from "../app/server.js";

/** Long enough to see a move before its answer. */
const PAUSE_MS = 700;

/** @type {{ first: number, steps: Step[] }} */
const { first, steps } = pageData();
const pips = [...find("nav.pips").children];
const speech = find("#speech");

/**
 * One go at a step. What is under way checks that its go is still the present one.
 * @param {number} index
 */
function begin(index) {
  const step = /** @type {Step} */ (steps[index]);
  return { index, step, moves: /** @type {string[]} */ ([]), standing: step.start, busy: false };
}

let go = begin(first);

/** @param {Frame} frame */
function show(frame) {
  draw(frame.board);
  find("#moves-left").textContent = frame.movesLeft;
}

/**
 * @param {Reply["verdict"] | ""} verdict
 * @param {string | null} text With null, the step's own.
 */
function say(verdict, text) {
  const last = go.index === steps.length - 1;
  speech.dataset["verdict"] = verdict;
  find("#said").textContent = text ?? go.step.teaching;
  find("#task").textContent = go.step.task;
  find("#task").hidden = verdict === "solved" || verdict === "refuted";
  find("#retry").hidden = verdict !== "refuted";
  find("#continue").hidden = verdict !== "solved" || last;
  find("#onward").hidden = verdict !== "solved" || !last;
  find("#hint", HTMLButtonElement).disabled = verdict === "solved";
  speech.querySelector(".button:not([hidden])")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} index */
function open(index) {
  go = begin(index);
  pips.forEach((pip, each) => {
    if (each === index) pip.setAttribute("aria-current", "step");
    else pip.removeAttribute("aria-current");
  });
  resume();
}

/** Back to where the last right move left things. */
function resume() {
  show(go.standing);
  say("", null);
  showCard(go.step.subject);
}

/**
 * @param {"move" | "hint"} action
 * @param {string[]} moves
 */
async function ask(action, moves) {
  const mine = go;
  if (mine.busy) return;
  mine.busy = true;
  /** @type {Reply | null} */
  const reply = await request(`/learn/steps/${mine.step.id}/${action}`, { moves });
  if (reply?.verdict === "solved") pips[mine.index]?.classList.add("solved");
  for (const [nth, frame] of reply?.frames.entries() ?? []) {
    if (nth > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (go !== mine) return;
    show(frame);
    if (frame.sound) sound(frame.sound);
  }
  mine.busy = false;
  if (go !== mine) return;
  if (!reply) return resume();
  if (reply.verdict === "right") {
    mine.moves = moves;
    mine.standing = reply.frames.at(-1) ?? mine.standing;
  }
  say(reply.verdict, reply.text);
  const button = speech.querySelector(".button:not([hidden])");
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
}

onBoard("board-move", ({ usi }) => ask("move", [...go.moves, usi]));
onBoard("board-select", ({ piece }) => {
  if (!piece) showCard(go.step.subject);
  // The learner has read why, and is trying again.
  else if (speech.dataset["verdict"] === "wrong" && !go.busy) show(go.standing);
});
// Whoever reaches for the board after a refutation wants another try.
board.addEventListener("click", () => {
  if (speech.dataset["verdict"] === "refuted" && !go.busy) resume();
});
find("#hint").addEventListener("click", () => ask("hint", go.moves));
find("#retry").addEventListener("click", resume);
find("#takeback").addEventListener("click", () => open(go.index));
find("#continue").addEventListener("click", () => open(go.index + 1));
// The button that was pressed is gone, so the keyboard goes back to the board.
speech.addEventListener(
  "click",
  ({ detail }) => detail === 0 && board.focus({ preventScroll: true }),
);
for (const [index, pip] of pips.entries()) pip.addEventListener("click", () => open(index));

open(first);
