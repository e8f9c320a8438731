/** Saves how hard the engine works. `document` hears `analysis-choice` once a change is stored. */

import { request } from "../app/server.js";

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const name = target.dataset["choice"];
  const value = name === "effort" ? target.value : Number(target.value);
  if (name && (await request("/analysis", { [name]: value }))) {
    document.dispatchEvent(new Event("analysis-choice"));
  }
});
