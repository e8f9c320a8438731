/** A game over the network: who is connected, and the host's invitations. */

/** @import { Company } from "./types.js" */

import { find, offerCopy } from "../app/page.js";

const dialog = document.querySelector("#invitation");
let wasWaiting = false;

/** @param {Company | null} company */
export function showCompany(company) {
  if (!company) return;
  for (const color of /** @type {const} */ (["black", "white"])) {
    find(`#${color} .away`).hidden = !company.absent.includes(color);
  }
  find("#company").textContent = company.note;
  find("#standing").classList.toggle("with-company", company.note !== null);
  // The friend has come, and the clocks have started.
  const waiting = company.absent.length > 0;
  if (wasWaiting && !waiting && dialog instanceof HTMLDialogElement) dialog.close();
  wasWaiting = waiting;
}

export function invite() {
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
}

const links = [...document.querySelectorAll("#invitation .link")];
dialog?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const [index, link] of links.entries()) {
    link.toggleAttribute("hidden", String(index) !== target.value);
  }
});

for (const link of links) offerCopy(link);
