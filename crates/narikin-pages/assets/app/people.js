/** Choosing and adding a person, on every page that offers it. */

import { fullAddress } from "./page.js";
import { request } from "./server.js";

const tabs = new BroadcastChannel(fullAddress("/people"));
const goHome = () => location.assign(fullAddress("/"));

/** Another tab would go on showing one person's things while it saved them as another's. */
export const leaveOtherTabs = () => tabs.postMessage(null);
tabs.addEventListener("message", () => document.querySelector(".top nav") && goHome());

/**
 * @param {string} path
 * @param {object} body
 */
async function become(path, body) {
  if (!(await request(path, body))) return;
  leaveOtherTabs();
  goHome();
}

for (const button of document.querySelectorAll("button[data-person]")) {
  const path = `/people/${button.getAttribute("data-person")}/choose`;
  button.addEventListener("click", () => become(path, {}));
}

for (const form of document.querySelectorAll("form.newcomer")) {
  if (!(form instanceof HTMLFormElement)) continue;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void become("/people", Object.fromEntries(new FormData(form)));
  });
}
