/** Arrows over the board. They are measured from the cells, since a hand moves with the layout. */

/** @import { Arrow } from "./types.js" */
/** @import { View } from "./view.js" */

import { centre } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export class Arrows {
  #layer = document.createElementNS(SVG, "svg");
  #view;
  /** @type {Arrow[]} */
  #arrows = [];

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#layer.classList.add("arrows");
    this.#layer.setAttribute("aria-hidden", "true");
    view.table.append(this.#layer);
    new ResizeObserver(() => this.draw(this.#arrows)).observe(view.table);
  }

  /** @param {Arrow[]} arrows */
  draw(arrows) {
    this.#arrows = arrows;
    this.#layer.replaceChildren(...arrows.map((arrow) => this.#shape(arrow)));
  }

  /** @param {Arrow} arrow */
  #shape({ from, to, kind }) {
    const [start, end] = [centre(this.#view.cell(from)), centre(this.#view.cell(to))];
    const { left, top } = this.#layer.getBoundingClientRect();
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    // In squares, along the x axis. The tail starts off centre, to leave the piece readable.
    const unit = end.width || 1;
    const tip = Math.hypot(dx, dy) / unit + 0.08;
    const neck = tip - 0.42;
    const outline = `M.3 -.055L${neck} -.095V-.26L${tip} 0L${neck} .26V.095L.3 .055Z`;
    const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
    const path = document.createElementNS(SVG, "path");
    path.classList.add(kind);
    path.setAttribute("d", from === to ? "M0 -.1a.1 .1 0 1 0 .01 0Z" : outline);
    const position = `translate(${start.x - left} ${start.y - top})`;
    path.setAttribute("transform", `${position} rotate(${turn}) scale(${unit})`);
    return path;
  }
}
