/** The tree of moves, its buttons and their keys. */

import { confirmed, find } from "../app/page.js";
import { enableSteps, isFreeKey, onStep } from "../app/replay.js";
import { change, goTo, isBusy, step, view, watch } from "./session.js";

/** The keys that go to the neighbouring variations. @type {Record<string, string>} */
const KEYS = { ArrowUp: "above", ArrowDown: "below" };
/** Where Ctrl+Z undoes typing. */
const OWN_UNDO = "textarea, input:not([type=radio], [type=checkbox]), dialog";

const outline = find("#moves");
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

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

  enableSteps((name) => view.steps[name]);
  button("promote").disabled = !view.inVariation;
  button("step-back").disabled = !view.canUndo;
  button("step-on").disabled = !view.canRedo;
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

/**
 * @param {string} name
 * @param {boolean} held A key that is held down must not run ahead of the board.
 */
function take(name, held) {
  if (!(held && isBusy())) void step(name);
}

outline.addEventListener("click", ({ target }) => {
  const move = target instanceof Element && target.closest("button");
  if (move) void goTo(move.value);
});
onStep(take);
button("promote").addEventListener("click", () => change({ kind: "promote" }));
button("remove").addEventListener("click", async ({ detail }) => {
  // The second click of a double click would also delete the move before.
  if (detail > 1) return;
  const { node, removeQuestion } = view;
  if (removeQuestion && !(await confirmed("#remove-question", removeQuestion))) return;
  await change({ kind: "remove" }, node);
});
button("undo").addEventListener("click", () => change({ kind: "undo" }));
button("step-back").addEventListener("click", () => change({ kind: "undo" }));
button("step-on").addEventListener("click", () => change({ kind: "redo" }));

document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  // The move field lies in the board's shadow tree, where `target` does not reach.
  const [source] = event.composedPath();
  if ((key !== "z" && key !== "y") || (source instanceof Element && source.closest(OWN_UNDO)))
    return;
  event.preventDefault();
  if (!(event.repeat && isBusy()))
    void change({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
});

document.addEventListener("keydown", (event) => {
  const name = KEYS[event.key];
  if (!name || !isFreeKey(event)) return;
  if (view.steps[name]) event.preventDefault();
  take(name, event.repeat);
});
