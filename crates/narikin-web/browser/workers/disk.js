/**
 * The database's file and the cookies: whole in memory, where SQLite can reach them at once, and
 * stored in IndexedDB block by block. A service worker has no storage that it can wait for.
 */

import { OURS } from "./files.js";

/** Larger values go to files of their own in Chrome, which is slower. */
const BLOCK = 32 * 1024;

/**
 * @typedef {object} Facts
 * @property {number} revision How many times the disk was stored.
 * @property {number} size
 * @property {Map<string, string>} cookies A service worker cannot set real ones.
 * @property {boolean} hasData Whether the user has done anything.
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((give, refuse) => {
    request.onsuccess = () => give(request.result);
    request.onerror = () => refuse(request.error);
  });

export class Disk {
  #db;
  #blocks;
  #onFailure;
  /** The blocks to store, or null if nothing at all has changed. @type {Set<number> | null} */
  #changed = null;
  #stored = Promise.resolve();

  /** @param {(error: unknown) => void} onFailure Memory is then ahead of the store, for good. */
  static async open(onFailure) {
    const opening = indexedDB.open(`${OURS}data`);
    opening.onupgradeneeded = () => {
      for (const name of ["facts", "blocks"]) opening.result.createObjectStore(name);
    };
    const db = await result(opening);
    const reading = db.transaction(["facts", "blocks"]);
    const [facts, blocks] = await Promise.all([
      result(reading.objectStore("facts").get(0)),
      result(reading.objectStore("blocks").getAll()),
    ]);
    return new Disk(db, blocks, onFailure, facts);
  }

  /**
   * @param {IDBDatabase} db
   * @param {Uint8Array[]} blocks
   * @param {(error: unknown) => void} onFailure
   * @param {Facts} [facts]
   */
  constructor(db, blocks, onFailure, facts) {
    this.#db = db;
    this.#blocks = blocks;
    this.#onFailure = onFailure;
    /** Call `change` on altering them. @type {Facts} */
    this.facts = facts ?? { revision: 0, size: 0, cookies: new Map(), hasData: false };
    db.onclose = db.onversionchange = () => onFailure(new Error("the site's data was cleared"));
  }

  size() {
    return this.facts.size;
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} into
   */
  read(offset, into) {
    for (let done = 0; done < into.length; ) {
      const part = this.#part(offset + done, into.length - done);
      into.set(part, done);
      done += part.length;
    }
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} bytes
   */
  write(offset, bytes) {
    if (offset + bytes.length > this.facts.size) this.truncate(offset + bytes.length);
    for (let done = 0; done < bytes.length; ) {
      const part = this.#part(offset + done, bytes.length - done);
      part.set(bytes.subarray(done, done + part.length));
      this.change().add(Math.floor((offset + done) / BLOCK));
      done += part.length;
    }
  }

  /** @param {number} size */
  truncate(size) {
    const [changed, count] = [this.change(), Math.ceil(size / BLOCK)];
    while (this.#blocks.length < count) changed.add(this.#blocks.push(new Uint8Array(BLOCK)) - 1);
    while (this.#blocks.length > count) changed.add(this.#blocks.length - 1) && this.#blocks.pop();
    this.facts.size = size;
  }

  /**
   * As much of a range as lies in its first block.
   * @param {number} offset
   * @param {number} length
   */
  #part(offset, length) {
    const block = /** @type {Uint8Array} */ (this.#blocks[Math.floor(offset / BLOCK)]);
    return block.subarray(offset % BLOCK, (offset % BLOCK) + length);
  }

  /** Has the disk stored once the present call has returned, and so between two transactions. */
  change() {
    if (!this.#changed) queueMicrotask(() => this.stored().catch(this.#onFailure));
    this.#changed ??= new Set();
    return this.#changed;
  }

  /** Settles once all changes so far would survive the closing of the browser. */
  stored() {
    const changed = this.#changed;
    this.#changed = null;
    if (changed) this.#stored = this.#store(changed);
    return this.#stored;
  }

  /**
   * @param {Set<number>} changed
   * @returns {Promise<void>}
   */
  #store(changed) {
    return new Promise((give, refuse) => {
      // As in the installed program, a power cut may lose the last changes and leaves the rest sound.
      const all = this.#db.transaction(["facts", "blocks"], "readwrite", { durability: "relaxed" });
      all.oncomplete = () => give();
      all.onabort = () => refuse(all.error ?? new Error("the stored data is not as it was left"));
      const [facts, blocks] = [all.objectStore("facts"), all.objectStore("blocks")];
      // Changes must never go on top of a store that failed, or that someone else has written.
      const [expected, before] = [this.facts.revision++, facts.get(0)];
      before.onsuccess = () => (before.result?.revision ?? 0) === expected || all.abort();
      facts.put(this.facts, 0);
      for (const index of changed) {
        const block = this.#blocks[index];
        if (block) blocks.put(block, index);
        else blocks.delete(index);
      }
    });
  }

  /** Nothing is stored after this. */
  close() {
    this.#db.close();
  }
}
