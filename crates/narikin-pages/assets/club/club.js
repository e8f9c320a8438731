/** The club's pages: they follow the server, and post what `data-post` asks for. */

import { confirmed, find } from "../app/page.js";
import { listen, request } from "../app/server.js";
import { adopt, spoil, update } from "./parts.js";

const main = find("#club");
const address = main.classList.contains("lobby") ? "/club/challenges" : "/club/actions";
let latest = main.innerHTML;
let drawing = Promise.resolve();
adopt(main);

/** Also after the user leaves a part, which was not touched meanwhile. */
function draw() {
  const fresh = () => new DOMParser().parseFromString(latest, "text/html").body;
  drawing = drawing.then(() => update(main, fresh())).catch(reportError);
}

if (main.dataset["live"]) {
  listen(main.dataset["live"], (markup) => {
    latest = markup;
    draw();
  });
  // Not at once: the click that took the focus away has still to land.
  main.addEventListener("focusout", () => setTimeout(draw, 500));
  main.addEventListener("close", draw, { capture: true });
}

/**
 * @param {HTMLElement} control
 * @param {Iterable<[string, unknown]>} fields
 */
async function post(control, fields = []) {
  const { ask, post } = control.dataset;
  const body = [...new URLSearchParams(post), ...fields];
  if (ask && !(await confirmed("#club-question", ask))) return false;
  const isDone = (await request(address, body)) !== null;
  // The banner would lie behind the dialog.
  const problem = control.closest("dialog")?.querySelector(".problem");
  problem?.toggleAttribute("hidden", isDone);
  problem?.replaceChildren(find("#failure").textContent ?? "");
  if (isDone) control.closest("dialog")?.close();
  return isDone;
}

/** @param {DOMStringMap} member */
function edit({ edit: id = "", name = "", grade = "", ask }) {
  for (const [field, value] of Object.entries({ id, name, grade })) {
    Reflect.set(find(`#editor [name=${field}]`), "value", value);
  }
  Object.assign(find("#remove").dataset, { ask, post: `action=remove&id=${id}` });
  find("#editor .problem").hidden = true;
  find("#editor", HTMLDialogElement).showModal();
}

main.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { dataset, nextElementSibling: next } = button;
  if ("post" in dataset) void post(button);
  else if ("edit" in dataset) edit(dataset);
  else if ("close" in dataset) button.closest("dialog")?.close();
  else if ("opens" in dataset && next instanceof HTMLDialogElement) next.showModal();
});

main.addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLInputElement && "all" in target.dataset) {
    for (const box of target.closest("fieldset")?.querySelectorAll("input") ?? []) {
      box.checked = target.checked;
    }
  } else if (target instanceof HTMLSelectElement && "post" in target.dataset) {
    if (!(await post(target, [[target.name, target.value]]))) spoil(target);
    target.blur();
    draw();
  }
});

main.addEventListener("submit", async (event) => {
  const form = event.target;
  event.preventDefault();
  if (form instanceof HTMLFormElement && (await post(form, new FormData(form)))) form.reset();
});
