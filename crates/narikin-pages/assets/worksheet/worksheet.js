/** A worksheet's form, and its way to the printer. */

import { find, pageData } from "../app/page.js";

find("#print").addEventListener("click", () => print());
for (const list of document.querySelectorAll("#choice select")) {
  list.addEventListener("change", () => find("#choice", HTMLFormElement).requestSubmit());
}

if (pageData().printsAtOnce) {
  await Promise.allSettled([...document.images].map((picture) => picture.decode()));
  print();
}
