/** What every page's script needs of the page that the server wrote. */

/** @import { PieceSet } from "../board/types.js" */

/**
 * The element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * What the static site adds to each of its pages. The installed program has none.
 * @type {{ root: string, fetchStream: (path: string, options?: RequestInit) => Promise<Response> } | undefined}
 */
export const site = Reflect.get(globalThis, "narikinSite");

/**
 * A path of the app, such as `/learn`, as the address bar must have it. The static site may lie
 * anywhere. Links, forms and requests need none of this.
 * @param {string} path
 */
export const fullAddress = (path) => (site?.root ?? `${location.origin}/`) + path.slice(1);

/**
 * Works a read-only field and the button that copies it.
 * @param {Element} row
 */
export function offerCopy(row) {
  const [field, button] = [row.querySelector("input"), row.querySelector("button")];
  if (!field || !button) return;
  const offer = button.textContent;
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset["done"] ?? "";
  });
  row.closest("dialog")?.addEventListener("close", () => button.replaceChildren(offer));
}

/** What the handler gave to `Page::data`. @returns {any} */
export const pageData = () => JSON.parse(find("#data").textContent ?? "");

/**
 * The preferences now. After a change, `document` hears the event `preferences`.
 * @returns {{ pieces: PieceSet, sound: boolean }}
 */
export function preferences() {
  const { pieces, sound } = document.documentElement.dataset;
  return { pieces: /** @type {PieceSet} */ (pieces), sound: sound === "true" };
}

/**
 * Asks the question of a `widgets::confirmation`.
 * @param {string} selector
 * @param {string} [question] In place of the one that the page came with.
 * @returns {Promise<boolean>}
 */
export function confirmed(selector, question) {
  const dialog = find(selector, HTMLDialogElement);
  if (question) {
    find(`${selector} h2`).textContent = question;
    dialog.setAttribute("aria-label", question);
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * Keeps a value for this address in this tab, across a reload. With null, forgets it.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const key = `${location.pathname} ${name}`;
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The browser refuses storage, and only a convenience is lost.
  }
}

/** What `keep` was given, or null. @type {(name: string) => any} */
export function kept(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`${location.pathname} ${name}`) ?? "null");
  } catch {
    return null;
  }
}
