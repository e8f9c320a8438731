/**
 * Shows a piece's picture in place of its letter in every written move, since to a Brazilian R is the
 * king. The letter stays in the page, unseen, for copying and for screen readers.
 */

import { pieceUrl } from "../board/places.js";
import { preferences } from "./page.js";

/** The letter, and the rest, of `P-76`, `+Rx2b` or `G69-58`. In quotes it is text to be typed. */
const MOVE =
  /(?<![\p{sc=Latin}\d+])(\+?[KRBGSNLP])((?:[1-9][1-9a-i])?[-x*][1-9][1-9a-i])(?![a-z\d])(?<![“「][^”」]{0,80})/u;
/** Fields, the settings' samples, and what is meant to be read letter by letter. */
const VERBATIM = "script, textarea, option, pre, code, [data-preferences], .letters, .figurine";

/** @param {HTMLElement} figurine */
function paint(figurine) {
  const url = pieceUrl(figurine.textContent ?? "", preferences().pieces);
  figurine.style.setProperty("--picture", `url("${url}")`);
}

/** @param {Node} node */
function illustrate(node) {
  if (!(node instanceof Text)) return [...node.childNodes].forEach(illustrate);
  const parts = node.data.split(MOVE);
  if (parts.length === 1 || node.parentElement?.closest(VERBATIM)) return;
  const pieces = parts.map((part, index) => {
    if (index % 3 !== 1) return index % 3 === 0 ? part : "";
    const figurine = document.createElement("i");
    figurine.className = "figurine";
    figurine.appendChild(document.createElement("b")).textContent = part;
    paint(figurine);
    const move = document.createElement("bdi");
    move.className = "written";
    move.append(figurine, parts[index + 1] ?? "");
    return move;
  });
  // One element for one node, lest a flex or grid parent lay the parts out apart.
  const whole = document.createElement("bdi");
  whole.append(...pieces);
  node.replaceWith(whole);
}

new MutationObserver((changes) => {
  for (const { addedNodes } of changes) addedNodes.forEach(illustrate);
}).observe(document.body, { childList: true, subtree: true });
illustrate(document.body);
document.addEventListener("preferences", () => {
  for (const it of document.querySelectorAll(".figurine")) if (it instanceof HTMLElement) paint(it);
});
