/** The four buttons that step through a game, and their keys. */

import { find } from "./page.js";

/** @typedef {"first" | "previous" | "next" | "last"} Step */

/** @type {Record<string, Step>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
const USES_KEYS = "input:not([type=checkbox]), textarea, select, dialog, shogi-board";

/** @param {Step} step */
const button = (step) => find(`#${step}`, HTMLButtonElement);

/**
 * Whether a key is the page's to act on, and not a field's, the board's or the browser's.
 * @param {KeyboardEvent} event
 */
export function isFreeKey(event) {
  const taken = event.target instanceof Element && event.target.closest(USES_KEYS);
  return !(taken || event.altKey || event.ctrlKey || event.metaKey);
}

/**
 * @param {(step: Step, held: boolean) => unknown} listener `held` while a key repeats. A key is
 *   heard even if its button is disabled, since an answer that enables it may be on its way.
 */
export function onStep(listener) {
  for (const step of Object.values(KEYS)) {
    button(step).addEventListener("click", () => listener(step, false));
  }
  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || !isFreeKey(event)) return;
    event.preventDefault();
    listener(step, event.repeat);
  });
}

/** @param {(step: Step) => unknown} leadsSomewhere */
export function enableSteps(leadsSomewhere) {
  for (const step of Object.values(KEYS)) button(step).disabled = !leadsSomewhere(step);
}
