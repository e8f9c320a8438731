/** Hands the program's searches to one open page, and to another when that one goes. */

/** @import { Found, ToPage } from "../messages.js" */
/** @import { Search } from "./bindings.js" */

/** A page that has missed this many pulses of another is frozen, as a phone does to one unseen. */
const PULSES_MISSED = 5;

/** @typedef {{ worker: number, question: string, search: Search }} Running */

export class Searches {
  /** @type {Map<string, Running>} */
  #running = new Map();
  /** @type {{ page: Client, isVisible: boolean, missed: number } | null} */
  #runner = null;

  /** @param {Running} running */
  start(running) {
    const id = crypto.randomUUID();
    this.#running.set(id, running);
    const { worker, question } = running;
    this.#runner?.page.postMessage(
      /** @satisfies {ToPage} */ ({ kind: "order", worker, id, question }),
    );
  }

  /**
   * Hears a page's pulse.
   * @param {Client} page
   * @param {boolean} isVisible
   * @returns {boolean} Whether that page runs the searches.
   */
  offer(page, isVisible) {
    const runner = this.#runner;
    const isOther = runner?.page.id !== page.id;
    const isBetter = isVisible && !runner?.isVisible;
    if (runner && isOther && !isBetter && ++runner.missed < PULSES_MISSED) return false;
    this.#runner = { page, isVisible, missed: 0 };
    if (!isOther) return true;
    // They start again under new names, so that the page before stops and is heard no more.
    const unfinished = [...this.#running.values()];
    this.#running.clear();
    for (const running of unfinished) this.start(running);
    return true;
  }

  /** The page that runs the searches, if any. */
  get page() {
    return this.#runner?.page.id;
  }

  /** @param {string} page */
  leave(page) {
    if (page === this.page) this.#runner = null;
  }

  /** @param {string} id */
  isStopped(id) {
    return this.#running.get(id)?.search.isStopped() ?? true;
  }

  /** @param {Found} found */
  hear({ id, progress }) {
    const search = this.#running.get(id)?.search;
    if (!search || (progress && !search.hear(progress))) return;
    this.#running.delete(id);
    search.free();
  }
}
