/**
 * The page of a drill, or of a series of them: it plays out what the judge answers, and passes on
 * what the player asks. Only the parts of the words are on every such page. Once an answer has been
 * played out, `document` hears the event `drill-stage`, with the stage as its detail.
 */

/** @import { Opening, View } from "./types.js" */

import { board, onBoard, showCard, sound } from "../app/board.js";
import { confirmed, find, pageData } from "../app/page.js";
import { request } from "../app/server.js";
import { FramePlayer } from "./frames.js";
import { showStanding } from "./standing.js";

/** The colours of `app/board-page.css` for each stage. */
const TONES = {
  open: "",
  refusal: "refusal",
  hint: "hint",
  wrong: "trouble",
  solved: "over",
  shown: "hint",
};

/** @type {{ steps: Opening[], first: number } | Opening} */
const data = pageData();
const { steps, first } = "steps" in data ? data : { steps: [data], first: 0 };
const pips = [...document.querySelectorAll(".pip")];
const card = find(".coach, .speech");
/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(selector)]);

/** One go at a drill. An answer that comes after its go is over changes no more than its pip. @param {number} index */
const begin = (index) => ({ .../** @type {Opening} */ (steps[index]), index, asking: false });

let go = begin(first);
const player = new FramePlayer(go.side, go.view, speak);

function speak() {
  const { stage, status, detail, task, moves, standing } = go.view;
  const isLost = stage === "wrong" && go.hasOneTry === true;
  const isOver = stage === "solved" || stage === "shown" || isLost;
  const isOpen = !isOver && stage !== "wrong";
  const isLast = go.index === steps.length - 1;
  Object.assign(card.dataset, { stage, tone: TONES[stage] });
  find("#status").textContent = status;
  find("#detail").textContent = detail;
  find("#task").textContent = task;
  find("#after").hidden = isOpen;
  find("#retry").hidden = stage === "solved" || isLost;
  find("#retry").classList.toggle("primary", stage === "wrong");
  find("#onward").hidden = !(isOver && isLast);
  for (const button of all("#continue")) button.hidden = !isOver || isLast;
  for (const button of all("#reveal")) button.hidden = stage !== "wrong";
  for (const button of all("#hint, #near-hint")) button.disabled = isOver;
  for (const button of all("#takeback")) button.disabled = isOpen && moves.length === 0;
  if (standing) showStanding(standing);
}

/** Says how things stand, and leaves the keyboard on whatever comes next. */
function conclude() {
  const { stage, status, detail, task } = go.view;
  speak();
  board.announce(`${status} ${detail} ${task}`.trim());
  if (stage === "solved") sound("end");
  if (stage === "wrong") sound("refusal");
  const [next] = all("#after:not([hidden]) .primary:not([hidden])");
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
  document.dispatchEvent(new CustomEvent("drill-stage", { detail: stage }));
}

/** @param {number} index @param {() => void} say */
function open(index, say = conclude) {
  go = begin(index);
  for (const pip of pips) pip.removeAttribute("aria-current");
  pips[index]?.setAttribute("aria-current", "step");
  card.setAttribute("aria-busy", "false");
  showCard(go.subject);
  player.play(go.view, say);
}

/** @param {{ action: string, usi?: string, whole?: boolean }} asked */
async function ask(asked, moves = go.view.moves) {
  const mine = go;
  player.stopAt();
  if (mine.asking) return;
  mine.asking = true;
  card.setAttribute("aria-busy", "true");
  /** @type {View | null} */
  const view = await request(mine.path, { moves, ...asked });
  mine.asking = false;
  if (view?.stage === "solved") pips[mine.index]?.classList.add("solved");
  if (go !== mine) return;
  card.setAttribute("aria-busy", "false");
  if (!view) {
    // After a failure the board must still be put right.
    player.stopAt(go.view.to);
    return speak();
  }
  go.view = view;
  showCard(go.subject);
  if (view.stage === "refusal") sound("refusal");
  else if (asked.usi) sound(view.frames[view.from]?.sound ?? "move");
  player.play(view, conclude);
}

/** The button that was pressed is gone, so the keyboard goes back to the board. */
const focusBoard = () => board.focus({ preventScroll: true });
/** @param {string[]} moves */
const goBackTo = (moves) => ask({ action: "look" }, moves).then(focusBoard);

/** @param {string} selector @param {() => unknown} listener */
function onClick(selector, listener) {
  for (const button of all(selector)) button.addEventListener("click", listener);
}

onBoard("board-move", ({ usi }) => ask({ action: "play", usi }));
onBoard("board-select", ({ piece }) => {
  if (!piece) showCard(go.subject);
  // The player has read why, and is trying again.
  else if (go.view.stage === "refusal") player.forgetCauses();
});
onClick("#hint, #near-hint", () => ask({ action: "hint", whole: go.view.stage === "hint" }));
onClick("#solution, #reveal", () => ask({ action: "solution" }));
onClick("#takeback", () => goBackTo([]));
onClick("#retry", () => goBackTo(go.view.stage === "wrong" ? go.view.moves : []));
onClick("#continue", () => {
  open(go.index + 1);
  focusBoard();
});
onClick("#dismiss", async () => {
  if ((await confirmed("#dismiss-question")) && (await request(`${go.path}/dismiss`, {}))) {
    find("#skip").click();
  }
});
for (const [index, pip] of pips.entries()) pip.addEventListener("click", () => open(index));

if ("steps" in data) {
  // A learner who reaches for the board after a refutation wants another try.
  board.addEventListener("click", () => {
    if (card.dataset["stage"] === "wrong" && go.view.stage === "wrong")
      void ask({ action: "look" });
  });
} else {
  find(`#${go.side}`).classList.add("to-move");
}

open(first, speak);
