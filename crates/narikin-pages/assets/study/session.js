/** Where the page stands, and its requests, which go one at a time and in order. */

/** @import { Edit, View } from "./types.js" */

import { fullAddress, pageData } from "../app/page.js";
import { request } from "../app/server.js";

/** Safari refuses a page that changes its address several times a second. */
const ADDRESS_DELAY_MS = 400;

/** @type {{ sfen: string, near: "black" | "white", view: View }} */
export const data = pageData();
export let { view } = data;

const otherTabs = new BroadcastChannel("study");
/** @type {((before: View | null) => void)[]} */
const watchers = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let addressTimer = 0;

export const isBusy = () => waiting > 0;

/** What a request says of the record and the node. */
export const place = (node = view.node) => ({ record: view.record, sfen: data.sfen, node });

/**
 * Calls `watcher` now, and after each answer.
 * @param {(before: View | null) => void} watcher Given the view that was replaced.
 */
export function watch(watcher) {
  watchers.push(watcher);
  watcher(null);
}

/**
 * @param {() => string | null | undefined} node Asked when its turn comes; none skips the request.
 * @param {Edit} [edit]
 * @returns {Promise<View | null>}
 */
function ask(node, edit) {
  // A comment that is being typed is saved first.
  document.dispatchEvent(new Event("study-request"));
  waiting++;
  const answered = queue.then(async () => {
    const [before, at] = [view, node()];
    /** @type {View | null} */
    const next = at
      ? await request("/study/act", { ...place(at), version: view.version, edit })
      : null;
    waiting--;
    if (!at) return null;
    view = next ?? view;
    // Also after a failure, when the board must take back the move that it showed.
    for (const watcher of watchers) watcher(before);
    if (edit && view.version !== before.version) otherTabs.postMessage(view.record);
    clearTimeout(addressTimer);
    if (view.record !== before.record) showAddress();
    else addressTimer = setTimeout(showAddress, ADDRESS_DELAY_MS);
    return next;
  });
  queue = answered.catch(reportError);
  return answered;
}

function showAddress() {
  if (view.record)
    history.replaceState(null, "", fullAddress(`/study/${view.record}?node=${view.node}`));
}

/** @param {string} node */
export const goTo = (node) => ask(() => node);

/** @param {string} name One of `steps`, from wherever the requests before it lead. */
export const step = (name) => ask(() => view.steps[name]);

/** @param {Edit} edit Made at the node that the user sees, or at the one given. */
export const change = (edit, node = view.node) => ask(() => node, edit);

const refresh = () => view.record && ask(() => view.node);
otherTabs.addEventListener("message", ({ data: record }) => record === view.record && refresh());
// Another browser's edits are seen on coming back to this one.
addEventListener("focus", refresh);
