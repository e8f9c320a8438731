/** Words for where the program cannot speak: before it has come, or when it has failed. */

import { WORDS } from "./build.js";

/**
 * The first of these languages that we have, else English.
 * @param {readonly string[]} wanted
 */
export function language(wanted) {
  const ours = Object.keys(WORDS);
  const match = (/** @type {string} */ tag) => ours.find((it) => it.startsWith(tag.slice(0, 2)));
  return wanted.map(match).find(Boolean) || "en";
}

/**
 * @param {string} lang As `language` gives it.
 * @param {string} key
 */
export const say = (lang, key) => String(Object(WORDS[lang])[`site-${key}`]);
