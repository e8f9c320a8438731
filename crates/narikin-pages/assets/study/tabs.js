/** The tabs under the moves, and the explorer, which shows what was played in this position. */

import { find } from "../app/page.js";
import { request } from "../app/server.js";
import { showRace } from "../race/race.js";
import { change, view, watch } from "./session.js";

const games = find("#tab-games");
/** What the user has chosen to explore. Until then the server chooses. */
let from = new URLSearchParams(location.search).get("explore") ?? "";

async function searchGames() {
  if (games.hidden) return;
  const { sfen } = view;
  const hadFocus = games.querySelector(":focus-visible");
  games.inert = true;
  const panel = await request(`/study/explorer?${new URLSearchParams({ sfen, from })}`);
  if (sfen !== view.sfen) return;
  games.innerHTML = panel ?? "";
  games.inert = false;
  if (hadFocus && panel)
    find(
      !hadFocus.matches("select") && games.querySelector("a") ? "#tab-games a" : "#explored",
    ).focus();
}

const countRace = () => showRace(find("#tab-mate").hidden ? null : view.sfen, true);

function showTab() {
  const chosen = find("#tabs :checked", HTMLInputElement);
  find(".tabs").dataset["tab"] = chosen.value;
  for (const pane of document.querySelectorAll(".pane")) {
    pane.toggleAttribute("hidden", pane.id !== `tab-${chosen.value}`);
  }
  // After a click, the arrow keys go on stepping through the game.
  if (!chosen.matches(":focus-visible")) chosen.blur();
  void searchGames();
  countRace();
}

find("#tabs").addEventListener("change", showTab);
// One may have been chosen while the page was loading.
showTab();

games.addEventListener("change", () => {
  from = find("#explored", HTMLSelectElement).value;
  void searchGames();
});
games.addEventListener("click", (event) => {
  const move = event.target instanceof Element && event.target.closest("[data-usi]");
  if (!move || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void change({ kind: "play", moves: [move.getAttribute("data-usi")] });
});
watch((before) => before && before.sfen !== view.sfen && searchGames());
watch(countRace);
