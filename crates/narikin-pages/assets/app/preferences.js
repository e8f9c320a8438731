/** Works the switches of language, theme, pieces, notation and sound, on every page. */

import { reloadKeepingForms } from "./forms.js";
import { request } from "./server.js";

/** The server writes the text that these affect. */
const NEED_RELOAD = ["lang", "notation"];

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest("[data-preferences]"))) return;
  const { name, value } = target;
  const path = document.documentElement.dataset["preferencesPath"] ?? "/preferences";
  if (!(await request(path, { name, value }))) return;
  if (NEED_RELOAD.includes(name)) return reloadKeepingForms();

  document.documentElement.dataset[name] = value;
  for (const twin of document.querySelectorAll(
    `[data-preferences] [name="${name}"][value="${value}"]`,
  )) {
    if (twin instanceof HTMLInputElement) twin.checked = true;
  }
  document.dispatchEvent(new Event("preferences"));
});
