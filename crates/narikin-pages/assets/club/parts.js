/**
 * Puts new markup in place of old, touching only what differs, so that the user keeps their place.
 * The children of an element with `data-parts` are matched by id. Any other is replaced whole.
 */

/** The markup that each element came with, which the user and our scripts may since have changed. */
const sources = new WeakMap();

/** @param {Element} part */
export function adopt(part) {
  if (part.hasAttribute("data-parts")) for (const child of part.children) adopt(child);
  else sources.set(part, part.outerHTML);
}

/** Has the part drawn again, though the server's markup is the same. @param {Element} control */
export function spoil(control) {
  sources.delete(control.closest("[data-parts] > *") ?? control);
}

/** @param {Element} part */
const isInUse = (part) =>
  part.matches("dialog[open]") ||
  part.querySelector("dialog[open], select:focus, input:not([readonly]):focus") !== null;

/**
 * @param {Element} container
 * @param {Element} fresh What it is to hold. It gives up its children.
 */
export async function update(container, fresh) {
  const parts = await Promise.all([...fresh.children].map((part) => merged(container, part)));
  for (const old of [...container.children]) if (!parts.includes(old)) old.remove();
  for (const [index, part] of parts.entries()) {
    if (container.children[index] !== part)
      container.insertBefore(part, container.children[index] ?? null);
  }
}

/**
 * @param {Element} container
 * @param {Element} fresh
 * @returns {Promise<Element>} It, or the part that stands for it already.
 */
async function merged(container, fresh) {
  const old = [...container.children].find((part) => part.id === fresh.id);
  if (old?.hasAttribute("data-parts") && fresh.hasAttribute("data-parts")) {
    old.toggleAttribute("hidden", fresh.hasAttribute("hidden"));
    await update(old, fresh);
    return old;
  }
  if (old && (sources.get(old) === fresh.outerHTML || isInUse(old))) return old;
  adopt(fresh);
  // A picture that came after its frame would flicker.
  const pictures = document.adoptNode(fresh).querySelectorAll("img");
  await Promise.allSettled([...pictures].map((picture) => picture.decode()));
  return fresh;
}
