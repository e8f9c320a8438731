/** The dialog that saves a record, or an archive of them, in the format chosen. */

import { find } from "../app/page.js";
import { request } from "../app/server.js";

const dialog = find("#download", HTMLDialogElement);
const format = find("#format", HTMLSelectElement);
const save = find("#save", HTMLAnchorElement);
const readers = find("#readers");
const losses = find("#losses");
let address = new URL(location.href);

async function describe() {
  address.searchParams.set("format", format.value);
  const asked = address.href;
  const isArchive = address.pathname === "/library/export";
  save.href = address.pathname + address.search;
  readers.textContent = format.selectedOptions[0]?.dataset["readers"] ?? "";
  losses.textContent = isArchive ? (losses.dataset["archive"] ?? "") : "";
  losses.className = "note";
  if (isArchive) return;
  const answer = await request(asked.replace("/export?", "/losses?"));
  if (!answer || address.href !== asked) return;
  losses.textContent = answer.words;
  if (answer.fits) return;
  losses.className = "problem";
  save.removeAttribute("href");
}

document.addEventListener("click", ({ target }) => {
  const opener = target instanceof Element && target.closest("[data-download]");
  if (!opener) return;
  // A board that is not stored yet has only its diagram to offer.
  const path = opener.getAttribute("data-download");
  find("#download-record").hidden = save.hidden = !path;
  dialog.showModal();
  if (!path) return;
  address = new URL(path, location.href);
  void describe();
});
format.addEventListener("change", describe);
save.addEventListener("click", () => save.href && dialog.close());
