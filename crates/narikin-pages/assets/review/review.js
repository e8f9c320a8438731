/** The review's page: it shows results as they come, and whichever move or line is asked for. */

/** @import { Color } from "../board/types.js" */
/** @import { Moment, Place, Progress } from "./types.js" */

import "../analysis/choices.js";
import { board, draw, nearSide, onBoard, onFlip, sound } from "../app/board.js";
import { MoveList } from "../app/moves.js";
import { find, pageData } from "../app/page.js";
import { isGone, request } from "../app/server.js";
import { showRace } from "../race/race.js";

const POLL_MS = 400;
/** How often a finished review asks whether its game has changed. */
const WATCH_MS = 3000;

/** @type {{ path: string, study: string, engine: string, near: Color, first: Color, progress: Progress, moment: Moment }} */
const data = pageData();
const moveList = new MoveList(data.first, (ply) => go({ ply }), stepInLine);
const scrubber = find("#scrubber", HTMLInputElement);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);
/** @type {(action: string, query?: object) => string} */
const address = (action, query) =>
  `${data.path}/${action}?${new URLSearchParams({ engine: data.engine, side: data.near, ...query })}`;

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
  if (place.line) button("next").disabled = (place.step ?? 0) >= moment.steps;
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
  showRace(moment.race, false);
  // The two share one place, which on a phone is always under the thumb.
  const hadFocus = document.querySelector("#onward:focus, #next-fault:focus");
  button("onward").textContent = moment.onward?.text ?? "";
  button("onward").hidden = !moment.onward;
  button("next-fault").hidden = Boolean(moment.onward);
  if (hadFocus) button(moment.onward ? "onward" : "next-fault").focus({ preventScroll: true });
  // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
  const step = document.querySelector('#verdict [data-step][aria-current="true"]');
  if (step instanceof HTMLElement) step.parentElement?.scrollTo(step.offsetLeft - 70, 0);
}

/**
 * Loads the page again if its game has had a move or a takeback.
 * @param {string} version
 */
function isStale(version) {
  if (version !== data.progress.version) location.reload();
  return version !== data.progress.version;
}

/** @param {Place} wanted */
async function go(wanted) {
  if (isGone()) return showMoment();
  place = wanted;
  showPlace();
  find("#verdict").setAttribute("aria-busy", "true");
  /** @type {Moment | null} */
  const answer = await request(address("moment", wanted));
  if (place !== wanted || (answer && isStale(answer.version))) return;
  find("#verdict").removeAttribute("aria-busy");
  moment = answer ?? moment;
  place = moment.place;
  showMoment();
  showPlace();
  if (!answer) return;
  board.announce(moment.spoken);
  // A reload, as after a change of language, comes back to this move, and gives away no answer.
  history.replaceState(null, "", `#${place.ply}${place.ask ? "?" : ""}`);
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function follow() {
  while (!progress.finished && !progress.failed && !isGone()) {
    /** @type {Progress | null} */
    const next = await request(address("progress"), {});
    if (next && !isStale(next.version)) {
      const isNews = progress.judged < place.ply && place.ply <= next.judged;
      progress = next;
      showProgress();
      if ((isNews || next.finished) && !place.tried && !place.ask) void go({ ...place });
    }
    await pause(next ? POLL_MS : 10 * POLL_MS);
  }
  while (!isGone()) {
    await pause(WATCH_MS);
    const version = document.hidden ? null : await request(address("version"));
    if (version) isStale(version);
  }
}

/**
 * On a phone, also scrolls to show the words with as much of the board as fits above them.
 * @param {Place} wanted
 */
async function visit(wanted) {
  await go(wanted);
  const words = [".advice p", "#comment > p", "#comment", "header"];
  const first = words.map((it) => find("#verdict").querySelector(it)).find(Boolean);
  first?.scrollIntoView({ block: "end" });
}

find(".panel").addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("[data-go]");
  if (!(link instanceof HTMLElement)) return;
  const wanted = JSON.parse(link.dataset["go"] ?? "");
  void (link.closest(".line") ? go(wanted) : visit(wanted));
});

onBoard("board-move", ({ usi, legal }) => {
  sound(legal ? "move" : "refusal");
  if (moment.onMove) void visit({ ...moment.onMove, tried: usi });
  else showMoment();
});

/**
 * Within a line, the two inner buttons and their keys step through it.
 * @param {string} name
 */
function stepInLine(name) {
  const { line, step: now = 0, ...start } = place;
  if (!line || !["previous", "next"].includes(name)) return false;
  const step = now + (name === "next" ? 1 : -1);
  if (step <= moment.steps) void go(step < 0 ? start : { ...start, line, step });
  return true;
}

button("onward").addEventListener("click", () => moment.onward && visit(moment.onward.place));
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
if (asked > 0) void go({ ply: asked, ...(location.hash.endsWith("?") && { ask: "nothing" }) });
void follow();
document.addEventListener("analysis-choice", () => location.reload());
