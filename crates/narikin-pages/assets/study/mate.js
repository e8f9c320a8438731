/** The mate solver. Its answer stays while the user steps through the solution. */

import { find } from "../app/page.js";
import { request } from "../app/server.js";
import { element } from "../board/dom.js";
import { stream } from "../library/stream.js";
import { change, goTo, place, view, watch } from "./session.js";

const [solving, solution, stop] = [find("#solving"), find("#solution"), find("#stop")];
/** The position last asked about. @type {{ node: string, sfen: string, moves: string[] } | null} */
let problem = null;

function markPlace() {
  find("#elsewhere").hidden = !problem || problem.sfen === view.sfen;
}

/** @param {boolean} report */
async function solve(report) {
  const asked = { node: view.node, sfen: view.sfen, moves: /** @type {string[]} */ ([]) };
  const starters = [find("#find-mate", HTMLButtonElement), find("#report", HTMLButtonElement)];
  if (starters.some((button) => button.hasAttribute("aria-disabled"))) return;
  problem = asked;
  markPlace();
  solution.replaceChildren();
  find("#add-solution").hidden = true;
  for (const button of starters) button.setAttribute("aria-disabled", "true");

  /** @param {{ status: string, paragraphs?: string[], moves?: string[] }} news */
  const hear = ({ status, paragraphs = [], moves = [] }) => {
    // Only once the server has begun is there something to stop.
    stop.hidden = false;
    solving.textContent = status;
    solution.replaceChildren(...paragraphs.map((text) => element("p", {}, text)));
    asked.moves = moves;
  };
  await stream("/study/mate", { ...place(), report }, hear);
  stop.hidden = true;
  solving.textContent = "";
  for (const button of starters) button.removeAttribute("aria-disabled");
  find("#add-solution").hidden = asked.moves.length === 0;
}

find("#find-mate").addEventListener("click", () => solve(false));
find("#report").addEventListener("click", () => solve(true));
stop.addEventListener("click", () => request("/study/mate/stop", {}));
find("#elsewhere").addEventListener("click", () => problem && goTo(problem.node));
find("#add-solution").addEventListener("click", () => {
  if (problem) void change({ kind: "play", moves: problem.moves }, problem.node);
});
watch(markPlace);
