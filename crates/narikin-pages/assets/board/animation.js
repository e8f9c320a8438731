/** Slides pieces from where they were, whether a move was played or taken back. */

/** @import { Pieces } from "./places.js" */
/** @import { View } from "./view.js" */

import { centre } from "./dom.js";
import { countAt, isHand, pieceAt } from "./places.js";

const SLIDE = { duration: 150, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
/** Taking back a move and its reply brings at most this many pieces to squares. More is a jump. */
const MOST_ARRIVALS = 4;

/** @type {(view: View, before: Pieces, after: Pieces) => void} */
export function slide(view, before, after) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const arrivals = Object.entries(after.squares).filter(
    ([to, piece]) => before.squares[to] !== piece,
  );
  if (arrivals.length > MOST_ARRIVALS) return;
  const departures = [...view.cells.keys()].filter((place) =>
    isHand(place)
      ? countAt(after, place) < countAt(before, place)
      : place in before.squares && before.squares[place] !== after.squares[place],
  );
  for (const [to, piece] of arrivals) {
    const from = departures.find((place) => pieceAt(before, place)?.at(-1) === piece.at(-1));
    if (!from) continue;
    departures.splice(departures.indexOf(from), 1);
    const [start, end] = [centre(view.cell(from)), centre(view.cell(to))];
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
    view
      .cell(to)
      .querySelector("img")
      ?.animate({ translate, zIndex: [3, 3] }, SLIDE);
  }
}
