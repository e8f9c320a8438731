/** The attack race of the position on the board, in the page's `#race`. */

import { find } from "../app/page.js";
import { request } from "../app/server.js";

/** Stepping quickly through a game starts no search. */
const SETTLE_MS = 150;

const panel = find("#race");
/** @type {string | null} */
let wanted = null;
let timer = 0;

/**
 * Until the answer comes, the panel keeps its size and shows nothing.
 * @param {string | null} sfen Null hides it.
 * @param {boolean} always Also where neither side is near mate.
 */
export function showRace(sfen, always) {
  if (sfen === wanted) return;
  wanted = sfen;
  clearTimeout(timer);
  panel.setAttribute("aria-busy", "true");
  panel.hidden ||= !sfen;
  if (!sfen) return;
  timer = setTimeout(async () => {
    /** @type {{ markup: string, on: boolean } | null} */
    const race = await request(`/race?${new URLSearchParams({ sfen })}`);
    if (sfen !== wanted) return;
    panel.innerHTML = race?.markup ?? "";
    panel.hidden = !race?.markup || !(race.on || always);
    panel.removeAttribute("aria-busy");
  }, SETTLE_MS);
}
