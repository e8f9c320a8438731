/** The review's page: it shows results as they come, and whichever move or line is asked for. */

/** @import { Color } from "../board/types.js" */
/** @import { Moment, Place, Progress } from "./types.js" */

import { board, draw, nearSide, onFlip } from "../app/board.js";
import { MoveList } from "../app/moves.js";
import { find, pageData } from "../app/page.js";
import { request } from "../app/server.js";

const POLL_MS = 400;

/** @type {{ path: string, study: string, engine: string, near: Color, first: Color, progress: Progress, moment: Moment }} */
const data = pageData();
const moveList = new MoveList(data.first, (ply) => go({ ply }), stepInLine);
const scrubber = find("#scrubber", HTMLInputElement);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);
/** @type {(action: string, query?: object) => string} */
const address = (action, query) =>
  `${data.path}/${action}?${new URLSearchParams({ engine: data.engine, ...query })}`;

let { progress, moment } = data;
/** @type {Place} */
let place = { ply: 0 };
/** What each part of the page holds. @type {Map<string, string>} */
const shown = new Map();

/**
 * Replaces a part of the page if it has changed, and keeps the keyboard's place in it.
 * @param {string} id
 * @param {string} markup
 */
function fill(id, markup) {
  if (shown.get(id) === markup) return;
  shown.set(id, markup);
  const part = find(`#${id}`);
  const focused = [...part.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  part.innerHTML = markup;
  if (focused < 0) return;
  const buttons = [...part.querySelectorAll("button")];
  const next =
    buttons.find((it) => it.matches("[aria-current=true]")) ?? buttons[focused] ?? buttons[0];
  next?.focus({ preventScroll: true });
}

function showPlace() {
  find(".record").dataset["tab"] = find(".record :checked", HTMLInputElement).value;
  moveList.show(progress.moves, place.ply);
  for (const [index, item] of [...find("#moves").children].entries()) {
    item.setAttribute("data-label", progress.moves[index]?.label ?? "");
  }
  if (place.step) button("next").disabled = place.step >= moment.steps;
  button("next-fault").disabled = progress.faults.length === 0;
  scrubber.valueAsNumber = place.ply;
  find("#study", HTMLAnchorElement).href = data.study + place.ply;
}

function showProgress() {
  for (const [id, markup] of progress.parts) fill(id, markup);
  find(".review").dataset["finished"] = String(progress.finished);
  if (progress.finished) find("#export", HTMLAnchorElement).href = address("export");
  showPlace();
}

function showMoment() {
  draw({ ...moment.board, orientation: data.near });
  find(".review").dataset["near"] = nearSide();
  fill("verdict", moment.verdict);
  // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
  const step = document.querySelector('#verdict [aria-current="true"]');
  if (step instanceof HTMLElement) step.parentElement?.scrollTo(step.offsetLeft - 70, 0);
}

/** @param {Place} wanted */
async function go(wanted) {
  place = wanted;
  showPlace();
  /** @type {Moment | null} */
  const answer = await request(address("moment", wanted));
  if (place !== wanted || !answer) return;
  moment = answer;
  showMoment();
  showPlace();
  board.announce(moment.spoken);
  // A reload, as after a change of language, comes back to this move.
  history.replaceState(null, "", `#${place.ply}`);
}

async function follow() {
  while (!progress.finished && !progress.failed) {
    /** @type {Progress | null} */
    const next = await request(address("progress"), {});
    if (next) {
      const isNews = progress.judged < place.ply && place.ply <= next.judged;
      progress = next;
      showProgress();
      if (isNews) void go({ ...place });
    }
    await new Promise((resolve) => setTimeout(resolve, next ? POLL_MS : 10 * POLL_MS));
  }
}

/**
 * On a phone, also scrolls to show the words with as much of the board as fits above them.
 * @param {Place} wanted
 */
async function visit(wanted) {
  await go(wanted);
  (document.querySelector("#comment") ?? find("#verdict")).scrollIntoView({ block: "end" });
}

find(".panel").addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("[data-ply]");
  if (!(link instanceof HTMLElement)) return;
  const { ply, line, step } = link.dataset;
  if (line) void go({ ply: Number(ply), line, step: Number(step) });
  else void visit({ ply: Number(ply) });
});

/**
 * Within a line, the two inner buttons and their keys step through it.
 * @param {string} name
 */
function stepInLine(name) {
  if (!place.step || !["previous", "next"].includes(name)) return false;
  const step = place.step + (name === "next" ? 1 : -1);
  if (step <= moment.steps) void go(step > 0 ? { ...place, step } : { ply: place.ply });
  return true;
}

button("next-fault").addEventListener("click", () => {
  const ply = progress.faults.find((fault) => fault > place.ply) ?? progress.faults[0];
  if (ply) void visit({ ply });
});

onFlip(showMoment);
scrubber.addEventListener("input", () => go({ ply: scrubber.valueAsNumber }));
find(".record .choices").addEventListener("change", showPlace);

showProgress();
showMoment();
const asked = Math.min(Number.parseInt(location.hash.slice(1), 10), progress.moves.length);
if (asked > 0) void go({ ply: asked });
void follow();
