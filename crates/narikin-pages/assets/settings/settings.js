/** The page for people and backups. */

import { confirmed, find, keep, kept, pageData } from "../app/page.js";
import { leaveOtherTabs } from "../app/people.js";
import { request } from "../app/server.js";
import { stream } from "../library/stream.js";

for (const form of document.querySelectorAll("form[data-rename]")) {
  if (!(form instanceof HTMLFormElement)) continue;
  const path = `/people/${form.dataset["rename"]}`;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await request(`${path}/name`, Object.fromEntries(new FormData(form)))) location.reload();
  });
  const remover = form.querySelector("[data-remove]");
  remover?.addEventListener("click", async () => {
    if (!(await confirmed("#remove-question", remover.getAttribute("data-remove") ?? ""))) return;
    if (await request(`${path}/remove`, {})) location.reload();
  });
}

/** Where the program can keep no copy of what a restore replaces, the user is handed one. */
async function handOverBackup() {
  const response = await fetch(find("#back-up", HTMLAnchorElement).href);
  if (!response.ok) return false;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = "narikin-before-restore.zip";
  link.click();
  return true;
}

const chooser = find("#restore", HTMLInputElement);
chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  chooser.value = "";
  if (!file || !(await confirmed("#restore-question"))) return;
  if (!(pageData().keepsCopy || (await handOverBackup()))) return;
  await stream("/backup", file, ({ words }) => {
    keep("restored", words);
    leaveOtherTabs();
    location.reload();
  });
});

find("#restored").textContent = kept("restored");
keep("restored", null);
