/** The openings' page: uploading a book. */

import { find, keep, kept } from "../app/page.js";
import { element } from "../board/dom.js";
import { stream } from "../library/stream.js";

const input = find("#book", HTMLInputElement);

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  // One byte past the limit is enough to be told of it.
  const body = file.slice(0, Number(input.dataset["limit"]) + 1, "application/octet-stream");
  const path = `/openings/books?${new URLSearchParams({ name: file.name })}`;
  if (await stream(path, body, ({ warnings }) => keep("book", warnings))) location.reload();
  input.value = "";
});

/** @type {string[]} */
const warnings = kept("book") ?? [];
keep("book", null);
find("#damage").replaceChildren(...warnings.map((words) => element("li", {}, words)));
find("#damage").hidden = warnings.length === 0;
