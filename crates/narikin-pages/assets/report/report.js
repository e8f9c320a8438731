/** The report's page: it follows the reviews as they are made. */

import { find, pageData } from "../app/page.js";
import { request } from "../app/server.js";

const POLL_MS = 2000;

/** @typedef {{ reviewed: number, running: boolean, share: number, words: string }} Progress */

/** @type {Progress} */
const first = pageData();

async function follow() {
  /** @type {Progress | null} */
  const progress = await request("/report/progress");
  if (progress) {
    const words = find("#reviewed");
    if (words.textContent !== progress.words) words.textContent = progress.words;
    find("#share", HTMLProgressElement).value = progress.share;
    find("#refresh").hidden = progress.running && progress.reviewed === first.reviewed;
    find("#switch").hidden = !progress.running;
  }
  if (progress?.running !== false) setTimeout(follow, POLL_MS);
}

if (first.running && document.querySelector("#reviewed")) {
  find("#refresh", HTMLAnchorElement).search = location.search;
  setTimeout(follow, POLL_MS);
}
