/**
 * Lets the site lie under any path, though the application always speaks of itself as at `/`.
 *
 * The service worker hears all that a page asks for, wherever it seems to lie, but only those
 * navigations that stay in its folder. So links and forms are all that need turning.
 */

/** This script lies in a version's folder, which lies in the site's. */
export const root = new URL("../", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {Event} event */
function turn({ target }) {
  const way = target instanceof Element && target.closest("a[href], form[action]");
  if (!way) return;
  const name = way instanceof HTMLFormElement ? "action" : "href";
  const path = way.getAttribute(name) ?? "";
  if (!path.startsWith("/")) return;
  way.setAttribute(name, root.href + path.slice(1));
  // Chrome fetches such a link without the service worker. The answer says to save it anyway.
  way.removeAttribute("download");
}

// Scripts add and change links at any time, so each is turned as the user comes to it.
for (const type of ["pointerover", "pointerdown", "focusin", "click", "submit"]) {
  addEventListener(type, turn, { capture: true });
}
