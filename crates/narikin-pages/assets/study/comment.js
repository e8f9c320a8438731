/** The comment on the present move, saved as it is typed. */

import { find } from "../app/page.js";
import { isGone } from "../app/server.js";
import { change, place, view, watch } from "./session.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;

const field = find("#comment", HTMLTextAreaElement);
/** The node that the field belongs to, and its text as the server was last known to have it. */
let { node, comment: was } = view;
let typed = false;
let saving = 0;
let timer = 0;
let hasFailed = false;

/** A record does not keep the spaces that a line ends with. @param {string} text */
const words = (text) => text.trim().split(/\s+/).join(" ");

async function save() {
  clearTimeout(timer);
  if (!typed) return;
  const edit = { kind: "comment", was, text: field.value };
  [typed, was] = [false, field.value];
  saving++;
  const saved = await change(edit, node);
  saving--;
  hasFailed = !saved;
  if (saved) return show();
  [typed, was] = [true, edit.was];
  if (!isGone()) timer = setTimeout(save, RETRY_MS);
}

function show() {
  if (typed || saving > 0) return;
  if (node !== view.node || words(field.value) !== words(view.comment)) field.value = view.comment;
  [node, was] = [view.node, field.value];
}

field.addEventListener("input", () => {
  typed = true;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});
field.addEventListener("blur", save);
document.addEventListener("study-request", save);
// The browser then asks before the page, and the words in it, are left.
addEventListener("beforeunload", (event) => hasFailed && !isGone() && event.preventDefault());
addEventListener("pagehide", () => {
  if (!typed) return;
  const edit = { kind: "comment", was, text: field.value };
  const body = JSON.stringify({ ...place(node), version: view.version, edit });
  navigator.sendBeacon("/study/act", new Blob([body], { type: "application/json" }));
});
watch(show);
