/** Keeping the data safe, and the program new. */

/** @import { FromPage } from "../messages.js" */

import { language, say } from "../words.js";
import { root } from "./addresses.js";
import { rest } from "./link.js";

const REMINDER_DAYS = 7;
/** How long after it has loaded a page may still ask for icons, and how long a handover may take. */
const SETTLE_MS = 500;
const HANDOVER_MS = 10_000;

/** What the service worker has written on this script's element. */
const told = /** @type {HTMLElement} */ (document.currentScript).dataset;

/** Asks the browser never to clear the data, and otherwise reminds the user of backups. */
async function keepData() {
  const { storage } = navigator;
  const key = `narikin ${root.pathname} reminded`;
  if (await storage.persisted()) return;
  if (Date.now() - Number(localStorage.getItem(key)) < REMINDER_DAYS * 24 * 3600 * 1000) return;
  // Someone at a board is not to be disturbed, and Firefox puts the question to the user.
  if (document.querySelector("shogi-board") || (await storage.persist())) return;

  const lang = language([document.documentElement.lang]);
  /** @type {(tag: string, properties: object) => HTMLElement} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const reminder = make("aside", { id: "reminder" });
  const close = () => {
    localStorage.setItem(key, String(Date.now()));
    reminder.remove();
  };
  const button = { className: "button", onclick: close };
  reminder.append(
    make("p", { textContent: say(lang, "reminder") }),
    make("a", { ...button, textContent: say(lang, "back-up"), href: `${root}settings#back-up` }),
    make("button", { ...button, textContent: say(lang, "later") }),
  );
  document.querySelector("main")?.before(reminder);
}

/**
 * A new version otherwise waits until every tab is closed, which on a phone may be never. The page
 * falls silent first: if the old worker is woken as it stops, Chrome keeps it for five more minutes.
 */
async function takeNewVersion() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  rest(HANDOVER_MS);
  /** @type {FromPage} */
  const message = { kind: "take-over" };
  setTimeout(() => waiting.postMessage(message), SETTLE_MS);
}

navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
if ("mayRenew" in told) addEventListener("load", takeNewVersion);
if ("hasData" in told) addEventListener("DOMContentLoaded", keepData);
