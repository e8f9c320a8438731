/**
 * What the host's own pages run: it installs the service worker, which then answers this address.
 *
 * Browsers that are too old must still parse it, to be told so. Keep it to ECMAScript 2017.
 */

import { language, say } from "./words.js";

const lang = language(navigator.languages);
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

/** @param {string} key */
function tell(key) {
  document.documentElement.lang = lang;
  status.textContent = say(lang, key);
  for (const bar of document.querySelectorAll("progress")) bar.hidden = key !== "loading";
}

/** The site's folder. The page for unknown addresses cannot be told it, and looks upwards. */
async function findRoot() {
  const told = status.dataset["root"];
  let root = new URL(told || "./", location.href);
  while (!told && root.pathname !== "/") {
    if ((await fetch(new URL("narikin.js", root), { method: "HEAD" })).ok) break;
    root = new URL("../", root);
  }
  return root;
}

/** @returns {Promise<string | undefined>} The key of what stands in the way. */
async function install() {
  if (!isSecureContext) return "insecure";
  // Between them, the first two came with iOS 16.4, Chrome 110 and Firefox 115.
  if (!("DecompressionStream" in self && "toSorted" in [] && "WebAssembly" in self)) return "old";
  try {
    await navigator.serviceWorker.getRegistration();
    await caches.keys();
  } catch (_) {
    return "no-storage";
  }
  const script = new URL("narikin.js", await findRoot());
  const { active, waiting, installing } = await navigator.serviceWorker.register(script);
  const worker = active || waiting || installing;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") return "not-installed";
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  // A browser that is set to pass service workers by would otherwise reload for ever.
  const reloads = Date.now() - Number(history.state) < 1000;
  history.replaceState(Date.now(), "");
  if (reloads) return "not-installed";
  location.reload();
  return undefined;
}

tell("loading");
install().then(
  (obstacle) => obstacle && tell(obstacle),
  () => tell("not-installed"),
);
