/** The engine lines in the present comment. Choosing one adds it to the tree, to step through. */

import { find } from "../app/page.js";
import { element } from "../board/dom.js";
import { change, view, watch } from "./session.js";

const list = find("#quoted");

watch(() => {
  const buttons = view.quoted.map(({ node, moves, text }) => {
    const button = element("button", { title: list.dataset["title"] ?? "" }, text);
    button.addEventListener("click", () => change({ kind: "play", moves }, node));
    return button;
  });
  list.replaceChildren(...buttons);
});
