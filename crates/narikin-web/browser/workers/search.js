/** A worker that runs one search at a time, so that neither a page nor the program ever waits. */

/** @import { Found, Order } from "../messages.js" */

import { VERSION } from "../build.js";
import { bindings } from "./bindings.js";
import { cached, compile, NETWORK, root } from "./files.js";

const BETWEEN_ASKING_MS = 100;

let id = "";
let askAt = 0;

/**
 * A busy worker hears no message, and a plain host allows no shared memory. But the worker can
 * wait for an answer from the service worker, and does so now and then.
 */
function isStopped() {
  if (performance.now() < askAt) return false;
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`${VERSION}stopped/${id}`, root), false);
  try {
    request.send();
  } catch {
    // The service worker was ended just then, and the next will answer.
  }
  askAt = performance.now() + BETWEEN_ASKING_MS;
  return request.responseText === "true";
}

/** @param {string} progress */
const tell = (progress) => postMessage(/** @satisfies {Found} */ ({ id, progress }));

/**
 * From the cache, or from the service worker if that is still downloading it. Each worker asks at an
 * address of its own, since in WebKit two that fetch the same one can leave a search unanswered.
 */
async function fetchNetwork() {
  const address = new URL(NETWORK + location.search, root);
  const { body } = (await cached(NETWORK)) ?? (await fetch(address));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const program = bindings({ panic: console.error, asker: { isStopped, tell } });
const ready = Promise.all([compile(), fetchNetwork()]).then(async ([module, network]) => {
  await program({ module_or_path: module });
  return new program.Searcher(new Uint8Array(network));
});

self.onmessage = async (/** @type {MessageEvent<Order>} */ { data }) => {
  const searcher = await ready;
  [id, askAt] = [data.id, performance.now() + BETWEEN_ASKING_MS];
  searcher.answer(data.question);
};

// Only an error that is thrown reaches the page, which then replaces this worker.
self.onunhandledrejection = ({ reason }) => {
  throw reason;
};
