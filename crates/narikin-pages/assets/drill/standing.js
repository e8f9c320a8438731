/** The card beside a puzzle: the rating, the latest results and what is due. */

/** @import { Standing } from "./types.js" */

import { find } from "../app/page.js";
import { element } from "../board/dom.js";

/** @param {Standing} standing */
export function showStanding({ rating, change, recent, note, due }) {
  find("#rating").textContent = String(rating);
  find("#change").textContent = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  find("#change").classList.toggle("loss", (change ?? 0) < 0);
  find("#note").textContent = note;
  find("#due").textContent = due ? String(due) : "";
  const dots = recent.map(([mark, words]) =>
    element("li", { class: mark, title: words }, element("span", { class: "unseen" }, words)),
  );
  find("#recent").replaceChildren(...dots);
}
