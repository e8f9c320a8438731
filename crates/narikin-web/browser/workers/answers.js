/** Turns what a page asks into a request to the application, and its answer into a response. */

/** @import { Head } from "../messages.js" */
/** @import { Asked, Program } from "./program.js" */

import { PAGE, VERSION } from "../build.js";
import { language, say } from "../words.js";
import { root } from "./files.js";

const TRIES = 3;

/**
 * @param {string} path As the application knows it, from `/`.
 * @param {Request} request
 * @returns {Promise<Asked>}
 */
export async function ask(path, request) {
  const headers = new Headers(request.headers);
  if (!headers.has("accept-language")) headers.set("accept-language", navigator.languages.join());
  const body = new Uint8Array(await request.arrayBuffer());
  return { method: request.method, path, headers, body };
}

/**
 * The whole of an answer. What only reads is asked again if the program fails meanwhile, since
 * another request may be at fault, and a page that lacks one of its scripts can say nothing.
 * @param {() => Program} running
 * @param {Asked} asked
 * @returns {Promise<{ head: Head, chunks: BlobPart[], hasData: boolean }>}
 */
async function collect(running, asked, tries = asked.method === "GET" ? TRIES : 1) {
  const program = running();
  /** @type {Head} */
  let head = { status: 500, headers: [] };
  /** @type {BlobPart[]} */
  const chunks = [];
  try {
    await program.respond(asked, (piece) => {
      if (piece instanceof Uint8Array) chunks.push(/** @type {BlobPart} */ (piece));
      else head = piece;
    });
    return { head, chunks, hasData: await program.hasData() };
  } catch (error) {
    if (program.hasFailed && tries > 1) return collect(running, asked, tries - 1);
    throw error;
  }
}

/**
 * @param {() => Program} running
 * @param {Request} request
 */
export async function answer(running, request) {
  const { pathname, search } = new URL(request.url);
  const isPage = request.mode === "navigate";
  // Only what the user navigates to has been turned into the site's folder: see `addresses.js`.
  const path = isPage ? pathname.slice(root.pathname.length - 1) : pathname;
  // A host serves a first visit from a folder's index.html, and may have said so in the address.
  const plain = path.replace(/\/(index\.html)?$/, "") || "/";
  if (isPage && plain !== path) return Response.redirect(root + plain.slice(1) + search);
  // Another site's form reaches us too. The application refuses this method, in words.
  const isForeign = isPage && request.method !== "GET" && !request.referrer.startsWith(root.href);

  let whole;
  try {
    const asked = await ask(path + search, request);
    whole = await collect(running, isForeign ? { ...asked, method: "TRACE" } : asked);
  } catch (error) {
    return isPage ? failurePage(error) : failure(error);
  }
  const { head, chunks, hasData } = whole;
  const headers = new Headers(head.headers);
  const onward = headers.get("location");
  if (onward) return Response.redirect(isPage ? root + onward.slice(1) : onward, head.status);
  let body = chunks.length > 1 ? new Blob(chunks) : chunks[0];
  if (isPage && headers.get("content-type")?.startsWith("text/html")) {
    const marks = [path === "/" && "data-may-renew", hasData && "data-has-data"];
    const html = await new Response(body).text();
    body = html.replace("</head>", () => `${additions(marks.filter(Boolean).join(" "))}</head>`);
    headers.delete("content-length");
  }
  return new Response(body, { status: head.status, headers });
}

/** @param {string} marks Attributes that `page/upkeep.js` reads. */
const additions = (marks) => `<link rel="manifest" href="${root}narikin.webmanifest">
<link rel="icon" href="${root}icon.png"><link rel="apple-touch-icon" href="${root}icon.png">
<script src="${root}${VERSION}page.js" ${marks}></script>`;

/** The language of the page that last spoke, since the cookie may be out of reach. */
export const spoken = { lang: language(navigator.languages) };

/** @param {unknown} error */
export function explain(error) {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === "QuotaExceededError") return say(spoken.lang, "full");
  if (message === "newer") return say(spoken.lang, "newer");
  return `${say(spoken.lang, "failed")} (${message})`;
}

/** As the application answers a script. @param {unknown} error */
const failure = (error) =>
  new Response(JSON.stringify({ error: { message: explain(error) } }), { status: 500 });

/** @param {unknown} error */
function failurePage(error) {
  const text = explain(error).replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const again = `<a href="${root}">${say(spoken.lang, "again")}</a>`;
  const backUp = `<a href="${root}settings#back-up">${say(spoken.lang, "back-up")}</a>`;
  const body = `<p role="alert">${text}</p>${again} · ${backUp}${additions("data-may-renew")}`;
  const html = PAGE.replace('lang="en"', `lang="${spoken.lang}"`).replace("{body}", () => body);
  return new Response(html, { status: 500, headers: { "content-type": "text/html" } });
}
