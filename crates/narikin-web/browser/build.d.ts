/** What `examples/pack` writes into the scripts, as the module `build.js`. */

/** The folder of this version's files, such as `version-1f2e3d4c5b6a7988/`. */
export const VERSION: string;
/** The messages of `site.ftl`, by language and key. */
export const WORDS: Record<string, Record<string, string>>;
/** `loader.html`, with `{body}` still to be filled. */
export const PAGE: string;
