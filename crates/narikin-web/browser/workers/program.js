/**
 * One start of the application. It lets nothing be seen before it is stored.
 *
 * After a panic, or a change that could not be stored, it is done with: the next request starts
 * another from what is stored, as if the installed program had been killed and started again.
 */

/** @import { Head } from "../messages.js" */
/** @import { Host, Site } from "./bindings.js" */

import { bindings } from "./bindings.js";
import { Disk } from "./disk.js";
import { compile } from "./files.js";
import { Searches } from "./searches.js";

/** @typedef {{ method: string, path: string, headers: Headers, body: Uint8Array }} Asked */

export class Program {
  searches = new Searches();
  #life = new AbortController();
  #started = this.#start();

  constructor() {
    this.#started.catch((error) => this.fail(error));
  }

  get hasFailed() {
    return this.#life.signal.aborted;
  }

  /** @param {unknown} cause */
  fail(cause) {
    this.#life.abort(cause);
  }

  /** @returns {Promise<{ site: Site, disk: Disk }>} */
  async #start() {
    const [module, disk] = await Promise.all([compile(), Disk.open((error) => this.fail(error))]);
    this.#life.signal.addEventListener("abort", () => disk.close());
    /** @type {Host} */
    const host = {
      // A phone's other cores are slow ones, and each searcher takes some 50 MB.
      cores: () => 2,
      after: (milliseconds, wake) => setTimeout(() => this.hasFailed || wake(), milliseconds),
      search: (worker, question, search) => this.searches.start({ worker, question, search }),
    };
    const program = bindings({ panic: (message) => this.fail(new Error(message)), disk, host });
    await program({ module_or_path: module });
    return { site: new program.Site(), disk };
  }

  /** Whether the user has done anything that is worth keeping. */
  async hasData() {
    return (await this.#started).disk.facts.hasData;
  }

  /**
   * Settles once the answer is whole, and rejects if it never will be.
   * @param {Asked} asked
   * @param {(piece: Head | Uint8Array) => void} hear
   * @param {AbortSignal} [signal] Calls it off.
   */
  async respond({ method, path, headers, body }, hear, signal) {
    const { site, disk } = await this.#started;
    const signals = signal ? [this.#life.signal, signal] : [this.#life.signal];
    for (const each of signals) each.throwIfAborted();
    const sent = [...headers, ["cookie", [...disk.facts.cookies.values()].join("; ")]].flat();
    const exchanging = new AbortController();
    try {
      await new Promise((give, refuse) => {
        for (const each of signals) {
          each.addEventListener("abort", () => refuse(each.reason), { signal: exchanging.signal });
        }
        /** @param {() => void} act */
        const onceStored = (act) => disk.stored().then(act, (error) => this.fail(error));
        const exchange = site.respond(method, path, sent, body, {
          head(status, list) {
            const head = { status, headers: keepCookies(disk, list) };
            if (method === "POST" && path !== "/preferences" && !disk.facts.hasData) {
              disk.facts.hasData = true;
              disk.change();
            }
            void onceStored(() => hear(head));
          },
          chunk: (bytes) => onceStored(() => hear(bytes)),
          end: (isWhole) => onceStored(() => (isWhole ? give(null) : refuse(new Error(path)))),
        });
        exchanging.signal.onabort = () => this.hasFailed || exchange.free();
      });
    } finally {
      exchanging.abort();
    }
  }
}

/**
 * Takes the cookies out of an answer's headers, and gives the rest in pairs.
 * @param {Disk} disk
 * @param {string[]} list
 */
function keepCookies(disk, list) {
  /** @type {Head["headers"]} */
  const headers = [];
  while (list.length > 0) {
    const [name = "", value = ""] = list.splice(0, 2);
    if (name !== "set-cookie") {
      headers.push([name, value]);
      continue;
    }
    const [pair = "", ...attributes] = value.split("; ");
    const key = pair.slice(0, pair.indexOf("="));
    if (attributes.includes("Max-Age=0")) disk.facts.cookies.delete(key);
    else disk.facts.cookies.set(key, pair);
    disk.change();
  }
  return headers;
}
