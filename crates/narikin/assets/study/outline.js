/** The tree of moves, its buttons and their keys. */

import { find } from "../app/page.js";
import { change, goTo, isBusy, step, view, watch } from "./session.js";

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};
const BUTTONS = ["first", "previous", "next", "last"];
const USES_KEYS = "input:not([type=checkbox]), textarea, select, dialog, shogi-board";

const outline = find("#moves");
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);
let removed = "";

watch((before) => {
  const hadFocus = outline.matches(":focus-within");
  if (view.whole) outline.innerHTML = view.whole.outline;
  for (const old of outline.querySelectorAll("button[aria-current]")) {
    old.removeAttribute("aria-current");
    old.setAttribute("tabindex", "-1");
  }
  const current = outline.querySelector(`[value="${view.node}"]`);
  if (current instanceof HTMLElement) {
    current.setAttribute("aria-current", "true");
    current.tabIndex = 0;
    if (hadFocus) current.focus({ preventScroll: true });
  }
  if (before?.node !== view.node || view.whole) reveal(current);

  for (const id of BUTTONS) button(id).disabled = !view.steps[id];
  button("promote").disabled = !view.inVariation;
  button("remove").disabled = !view.steps["previous"];
});

/**
 * Not `scrollIntoView`, which on a phone would scroll the board out of sight.
 * @param {Element | null} move
 */
function reveal(move) {
  const frame = outline.getBoundingClientRect();
  const top = move ? move.getBoundingClientRect().top - frame.top : -outline.scrollTop;
  if (top < 0 || top > frame.height - 48) outline.scrollTop += top - frame.height / 2 + 16;
}

outline.addEventListener("click", ({ target }) => {
  const move = target instanceof Element && target.closest("button");
  if (move) void goTo(move.value);
});
for (const id of BUTTONS) button(id).addEventListener("click", () => step(id));
button("promote").addEventListener("click", () => change({ kind: "promote" }));
button("remove").addEventListener("click", ({ detail }) => {
  // The second click of a double click would delete the move before, and only that could be undone.
  if (detail > 1) return;
  removed = view.node;
  void change({ kind: "remove" });
});
button("undo").addEventListener("click", () => change({ kind: "undo" }, removed));

document.addEventListener("keydown", (event) => {
  const name = KEYS[event.key];
  const taken = event.target instanceof Element && event.target.closest(USES_KEYS);
  if (!name || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  if (BUTTONS.includes(name) || view.steps[name]) event.preventDefault();
  // A key that is held down must not run ahead of the board.
  if (!(event.repeat && isBusy())) void step(name);
});
