/** The service worker, which is to every open page what `narikin serve` is. */

/** @import { FromPage, Piece, ToPage } from "../messages.js" */

import { VERSION } from "../build.js";
import { language } from "../words.js";
import { answer, ask, explain, spoken } from "./answers.js";
import { FILES, file, forgetOtherVersions, install, NETWORK, root } from "./files.js";
import { Program } from "./program.js";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Program | undefined} */
let latest;
/** Settles once the network is in the cache, or cannot be had. @type {Promise<unknown> | undefined} */
let completing;
/** @type {Map<string, { page: string, calling: AbortController }>} */
const streams = new Map();

/** It starts on first use, so that a version that only waits never touches the data. */
function running() {
  if (!latest || latest.hasFailed) latest = new Program();
  return latest;
}

/**
 * @param {Extract<FromPage, { kind: "stream" }>} message
 * @param {string} page
 * @param {MessagePort} port
 */
async function stream({ id, method, path, body }, page, port) {
  const calling = new AbortController();
  streams.set(id, { page, calling });
  let hasBegun = false;
  /** @param {Piece} piece */
  const send = (piece) => {
    hasBegun = true;
    port.postMessage(piece);
  };
  try {
    const request = new Request(root, { method, body: body ?? null });
    await running().respond(await ask(path, request), send, calling.signal);
  } catch (error) {
    if (!hasBegun) send({ status: 200, headers: [] });
    send(new TextEncoder().encode(`${JSON.stringify({ error: { message: explain(error) } })}\n`));
  }
  send("end");
  // Only the page's `cancel` takes it off the list, since a pulse may overtake its last pieces.
}

/** @param {string} id */
function cancel(id) {
  streams.get(id)?.calling.abort();
  streams.delete(id);
}

/** @param {string} page */
function forget(page) {
  for (const [id, stream] of streams) if (stream.page === page) cancel(id);
  latest?.searches.leave(page);
}

/** A tab that is closed or crashes may not get to say so. */
async function forgetTheGone() {
  const pages = new Set([latest?.searches.page, ...[...streams.values()].map(({ page }) => page)]);
  for (const page of pages) if (page && !(await service.clients.get(page))) forget(page);
}

/** A version takes over only from a single tab, since another might be in the middle of a game. */
async function takeOver() {
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(root.href)).length === 1) await service.skipWaiting();
}

service.addEventListener("install", (event) =>
  event.waitUntil(install(!service.registration.active)),
);
service.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));

service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(`${root.origin}/`)) return;
  const [address = ""] = request.url.split("?");
  const name = address.startsWith(root.href) ? address.slice(root.href.length) : "";
  const [, search] = name.split(`${VERSION}stopped/`);
  if (search) event.respondWith(new Response(String(running().searches.isStopped(search))));
  else event.respondWith(FILES.includes(name) ? file(name) : answer(running, request));
});

service.addEventListener("message", (event) => {
  const [message, page] = [/** @type {FromPage} */ (event.data), event.source];
  if (message.kind === "take-over") return event.waitUntil(takeOver());
  if (message.kind === "cancel") return cancel(message.id);
  if (message.kind === "found") return running().searches.hear(message);
  if (!(page instanceof Client)) return void forgetTheGone();
  if (message.kind === "gone") return forget(page.id);
  if (message.kind === "stream")
    return void stream(message, page.id, /** @type {MessagePort} */ (event.ports[0]));
  spoken.lang = language([message.lang]);
  const runsSearches = running().searches.offer(page, message.isVisible);
  const lost = message.streams.filter((id) => !streams.has(id));
  page.postMessage(/** @satisfies {ToPage} */ ({ kind: "pulse", runsSearches, lost }));
  completing ??= file(NETWORK).catch(() => {});
  event.waitUntil(Promise.all([forgetTheGone(), completing]));
});

// What is thrown through Rust, such as an overflow of the stack, leaves its memory unsound.
service.addEventListener("error", ({ error }) => latest?.fail(error));
service.addEventListener("unhandledrejection", ({ reason }) => latest?.fail(reason));
