/** The new-game form: the level's number, the picture of the start, and which fields matter. */

import { find, fullAddress, preferences } from "../app/page.js";

const form = find("#new-game", HTMLFormElement);
const start = find("#start", HTMLButtonElement);

function refresh() {
  const options = new FormData(form);
  const chosen = ["opponent", "clock", "rules", "handicap"].map((name) => options.get(name));
  form.dataset["chosen"] = [...chosen, options.has("watching") ? "watching" : ""].join(" ");
  find("#level-number").textContent = String(options.get("level"));
  // The server takes the piece set from the cookie; naming it makes the browser ask again.
  find("#preview", HTMLImageElement).src =
    `/handicaps/${options.get("handicap")}?${preferences().pieces}`;
  // A number that is out of sight must not hold the form back.
  const clock = options.get("clock");
  find("[name=minutes]", HTMLInputElement).disabled = clock === "none";
  find("[name=seconds]", HTMLInputElement).disabled = clock !== "byoyomi" && clock !== "fischer";
  start.disabled = false;
}

form.addEventListener("input", refresh);
form.addEventListener("invalid", () => find("#new-game details").setAttribute("open", ""), true);
document.addEventListener("preferences", refresh);
// Also after Back, which restores the form as it was left.
addEventListener("pageshow", refresh);
// A double click starts one game.
form.addEventListener("submit", () => {
  start.disabled = true;
});
// A refused game is shown at the form's address, where a reload would post it again.
history.replaceState(null, "", fullAddress("/"));
refresh();
// The reason stands by the button that was pressed, which may be far down the page.
form.querySelector(".problem")?.scrollIntoView({ block: "center" });
