/** This version's files, which are kept in the browser's cache. */

import { VERSION } from "../build.js";

/** The service worker lies in the site's folder, and a searcher in its version's. */
export const root = new URL(location.href.includes(VERSION) ? "../" : "./", location.href);

/** Other sites may share the origin, and with it the caches and databases. */
export const OURS = `narikin ${root.pathname} `;

const PROGRAM = `${VERSION}narikin.bin`;
/** The engine's weights, gzipped. Only a search needs them. */
export const NETWORK = `${VERSION}network.bin`;
export const FILES = [
  PROGRAM,
  NETWORK,
  `${VERSION}page.js`,
  `${VERSION}search.js`,
  "narikin.webmanifest",
  "icon.png",
];

const WASM = { headers: { "content-type": "application/wasm" } };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** Those under way, by name. @type {Map<string, Promise<void>>} */
const downloads = new Map();

/**
 * Fetches a file into the cache. The program comes gzipped, since a plain host compresses nothing.
 * @param {string} name
 */
async function download(name) {
  const url = new URL(name, root);
  let response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new TypeError(`${url}: ${response.status}`);
  if (name === PROGRAM) {
    const wasm = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), WASM);
    // A first visit waits for the network, and meanwhile has time for this.
    compiled ??= WebAssembly.compileStreaming(wasm.clone());
    compiled.catch(() => {});
    response = new Response(await wasm.arrayBuffer(), WASM);
  }
  await (await caches.open(OURS + VERSION)).put(url, response);
}

/** @param {boolean} isFirstVisit Someone is then waiting, and the network can come later. */
export const install = (isFirstVisit) =>
  Promise.all(FILES.filter((name) => !isFirstVisit || name !== NETWORK).map(download));

/** @param {string} name One of `FILES`. */
export const cached = (name) => caches.match(new URL(name, root), { cacheName: OURS + VERSION });

/**
 * Another site of the same origin may have cleared the cache, so a file that is gone is fetched.
 * @param {string} name One of `FILES`.
 * @returns {Promise<Response>}
 */
export async function file(name) {
  const kept = await cached(name);
  if (kept) return kept;
  const coming = downloads.get(name) ?? download(name).finally(() => downloads.delete(name));
  downloads.set(name, coming);
  await coming;
  return (await cached(name)) ?? Response.error();
}

export async function forgetOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + VERSION) await caches.delete(name);
  }
}

export function compile() {
  const afresh = async () => WebAssembly.compileStreaming(await file(PROGRAM));
  compiled = compiled?.catch(afresh) ?? afresh();
  return compiled;
}
