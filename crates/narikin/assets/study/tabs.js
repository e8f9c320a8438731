/** The tabs under the moves, and the one that shows the library's games in this position. */

import { find } from "../app/page.js";
import { request } from "../app/server.js";
import { change, view, watch } from "./session.js";

const games = find("#tab-games");

async function searchGames() {
  if (games.hidden) return;
  const { sfen } = view;
  const hadFocus = games.querySelector(":focus-visible");
  games.inert = true;
  const panel = await request(`/library/position?${new URLSearchParams({ sfen })}`);
  if (sfen !== view.sfen) return;
  games.innerHTML = panel ?? "";
  games.inert = false;
  if (hadFocus) games.querySelector("a")?.focus();
}

find("#tabs").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const pane of document.querySelectorAll(".pane")) {
    pane.toggleAttribute("hidden", pane.id !== `tab-${target.value}`);
  }
  // After a click, the arrow keys go on stepping through the game.
  if (!target.matches(":focus-visible")) target.blur();
  void searchGames();
});

games.addEventListener("click", (event) => {
  const move = event.target instanceof Element && event.target.closest("[data-usi]");
  if (!move || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void change({ kind: "play", moves: [move.getAttribute("data-usi")] });
});
watch((before) => before?.sfen !== view.sfen && searchGames());
