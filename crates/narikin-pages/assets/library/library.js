/** The library's page: its filters, and deleting with a way back. */

import { confirmed, find, fullAddress } from "../app/page.js";
import { request } from "../app/server.js";
import "./download.js";
import "./import.js";

// A date is not sent as it changes, since it changes with each digit that is typed.
document.querySelector("#search")?.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) target.form?.requestSubmit();
});

// A deleted game keeps its row until the page is left, with the button that restores it.
document.querySelector("#games")?.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-delete], [data-restore]") : null;
  const row = button?.closest("li");
  if (!button || !row) return;
  const [id, deleted] = [row.dataset["id"], button.hasAttribute("data-delete")];
  if (!(await request(`/library/${id}/deleted`, { deleted }))) return;
  row.toggleAttribute("data-deleted", deleted);
  find(`[data-id="${id}"] [data-${deleted ? "restore" : "delete"}]`).focus();
});

document.querySelector("#empty-bin")?.addEventListener("click", async () => {
  // Asked afresh, since the bin may have changed here or in another tab.
  const asked = await request(`/library/empty-bin${location.search}`);
  if (!asked || !(await confirmed("#empty-question", asked.question))) return;
  if (await request(`/library/empty-bin${asked.query}`, {}))
    location.assign(fullAddress("/library?bin=1"));
});
