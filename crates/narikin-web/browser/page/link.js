/** A page's link to the service worker: it keeps it awake, hears its streams and runs its searches. */

/** @import { FromPage, Order, Piece, ToPage } from "../messages.js" */

import { VERSION } from "../build.js";
import { root } from "./addresses.js";

/** A browser ends a service worker that has heard nothing for 30 seconds. */
const PULSE_MS = 2000;

/** A service worker cannot start workers, so a page does it. @type {Map<number, Worker>} */
const searchers = new Map();
/** What breaks each open stream. @type {Map<string, () => void>} */
const streams = new Map();
let timer = 0;

/**
 * @param {FromPage} message
 * @param {Transferable[]} [handed]
 */
const post = (message, handed = []) =>
  navigator.serviceWorker.controller?.postMessage(message, handed);

/**
 * As `fetch`, for an answer that comes bit by bit. Browsers differ in whether they pass on each bit
 * from a service worker at once, and in whether they tell it of an abort, so this uses a channel.
 * @param {string} path
 * @param {RequestInit} [options] Its body is a `Blob`.
 * @returns {Promise<Response>}
 */
export function fetchStream(path, { method = "GET", body, signal } = {}) {
  const { port1: port, port2 } = new MessageChannel();
  const id = crypto.randomUUID();
  return new Promise((answer, refuse) => {
    signal?.throwIfAborted();
    /** @type {ReadableStreamDefaultController<Uint8Array>} */
    let sink;
    const forget = () => {
      port.close();
      post({ kind: "cancel", id });
      return streams.delete(id);
    };
    const fail = () => {
      const error = new DOMException("the stream broke", "NetworkError");
      if (forget()) sink.error(error);
      refuse(error);
    };
    const chunks = new ReadableStream({
      start(controller) {
        sink = controller;
      },
      cancel: () => void forget(),
    });
    port.onmessage = (/** @type {MessageEvent<Piece>} */ { data }) => {
      if (data instanceof Uint8Array) sink.enqueue(data);
      else if (data !== "end") answer(new Response(chunks, data));
      else if (forget()) sink.close();
    };
    streams.set(id, fail);
    signal?.addEventListener("abort", fail);
    post({ kind: "stream", id, method, path, body: /** @type {Blob} */ (body) }, [port2]);
  });
}

/**
 * @param {number} number
 * @param {Order} order
 */
function search(number, { id, question }) {
  // WebKit loads two workers of one address as one, and leaves the second with no service worker to
  // tell it to stop.
  const address = new URL(`${VERSION}search.js?${id}`, root);
  const searcher = searchers.get(number) ?? new Worker(address);
  searchers.set(number, searcher);
  searcher.onmessage = ({ data }) => post({ kind: "found", ...data });
  searcher.onerror = () => {
    searcher.terminate();
    searchers.delete(number);
    post({ kind: "found", id });
  };
  searcher.postMessage({ id, question });
}

function dismissSearchers() {
  for (const searcher of searchers.values()) searcher.terminate();
  searchers.clear();
}

/** Sends no pulse for so long. @param {number} milliseconds */
export function rest(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(pulse, milliseconds);
}

function pulse() {
  rest(PULSE_MS);
  const { lang } = document.documentElement;
  post({ kind: "pulse", isVisible: !document.hidden, lang, streams: [...streams.keys()] });
}

navigator.serviceWorker.onmessage = (/** @type {MessageEvent<ToPage>} */ { data }) => {
  if (data.kind === "order") return search(data.worker, data);
  for (const id of data.lost) streams.get(id)?.();
  if (!data.runsSearches) dismissSearchers();
};

pulse();
addEventListener("pageshow", pulse);
// A page that is being left is hidden too, and by then has no timer.
document.addEventListener("visibilitychange", () => timer && pulse());
addEventListener("pagehide", () => {
  clearTimeout(timer);
  timer = 0;
  post({ kind: "gone" });
  dismissSearchers();
});
