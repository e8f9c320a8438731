/** The engine's best lines, for as long as it is switched on and the page is in view. */

/** @import { Arrow } from "../board/types.js" */
/** @import { Variation } from "./types.js" */

import "../analysis/choices.js";
import { find } from "../app/page.js";
import { inColor, isHand } from "../board/places.js";
import { stream } from "../library/stream.js";
import { change, place, view, watch } from "./session.js";

/** Stepping quickly through a game starts no search. */
const SETTLE_MS = 150;

const analyse = find("#analyse", HTMLInputElement);
const engine = find("#engine", HTMLSelectElement);
const count = find("[data-choice=lines]", HTMLSelectElement);
const list = find("#lines");
const status = find("#engine-status");
let search = new AbortController();
let timer = 0;
/** @type {Variation[]} */
let lines = [];

/** The first move of each line. `document` hears `study-arrows` when they change. */
export const engineArrows = () =>
  lines.map(({ usi }, index) => {
    const from = usi.slice(0, 2);
    return /** @type {Arrow} */ ({
      from: isHand(from) ? inColor(from, view.board.turn) : from,
      to: usi.slice(2, 4),
      kind: index === 0 ? "best" : "other",
    });
  });

/** @param {{ status: string, lines?: Variation[] }} news */
function show(news) {
  const before = lines.map((line) => line.usi).join();
  lines = news.lines ?? [];
  status.textContent = news.status;
  // The buttons stay, so that one under the pointer or in focus is not pulled away.
  for (const [index, button] of [...list.querySelectorAll("button")].entries()) {
    const line = lines[index];
    button.hidden = index >= Number(count.value);
    button.disabled = !line;
    button.dataset["ahead"] = line?.ahead ?? "";
    button.title = line?.text ?? "";
    button.firstElementChild?.replaceChildren(line?.score ?? "");
    button.lastElementChild?.replaceChildren(line?.text ?? "");
  }
  if (lines.map((line) => line.usi).join() === before) return;
  document.dispatchEvent(new Event("study-arrows"));
}

function restart() {
  search.abort();
  clearTimeout(timer);
  show({ status: "" });
  list.hidden = !analyse.checked;
  if (!analyse.checked || document.hidden) return;
  search = new AbortController();
  const body = { ...place(), engine: engine.value };
  timer = setTimeout(() => stream("/study/lines", body, show, search.signal), SETTLE_MS);
}

for (const [index, button] of [...list.querySelectorAll("button")].entries()) {
  button.addEventListener("click", () => change({ kind: "play", moves: [lines[index]?.usi] }));
}
analyse.addEventListener("change", restart);
engine.addEventListener("change", restart);
find("#settings").addEventListener("click", () =>
  find("#analysis-dialog", HTMLDialogElement).showModal(),
);
document.addEventListener("analysis-choice", restart);
document.addEventListener("visibilitychange", restart);
watch((before) => before?.sfen !== view.sfen && restart());
