/** Shows the clocks between two reports of the server, which alone decides when time is up. */

/** @import { Color } from "../board/types.js" */
/** @import { View } from "./types.js" */

import { sound } from "../app/board.js";
import { formatTime } from "../app/moves.js";
import { find } from "../app/page.js";

const COUNTDOWN_SECONDS = 10;

let timer = 0;
let lastBeep = "";

/** @param {View} view */
export function runClocks(view) {
  const received = performance.now();
  const tick = () => {
    const since = view.clocks?.running ? performance.now() - received : 0;
    show(view, "black", since);
    show(view, "white", since);
  };
  stopClocks();
  tick();
  if (view.clocks?.running) timer = setInterval(tick, 100);
}

export function stopClocks() {
  clearInterval(timer);
}

/**
 * @param {View} view
 * @param {Color} color
 * @param {number} since Milliseconds since the view came.
 */
function show({ clocks, board, toMove, seats, version }, color, since) {
  find(`#${color}`).classList.toggle("to-move", color === toMove);
  if (!clocks) return;
  const main = clocks[color] - (color === board.turn ? clocks.thinking + since : 0);
  const inByoyomi = main <= 0 && clocks.byoyomi > 0;
  const toFlag = Math.max(0, Math.ceil((main + clocks.byoyomi) / 1000));
  const shown = main > 0 ? Math.ceil(main / 1000) : toFlag;
  const urgent = toFlag <= COUNTDOWN_SECONDS;

  const { classList } = find(`#${color} .clock`);
  classList.toggle("byoyomi", inByoyomi);
  classList.toggle("urgent", urgent);
  classList.toggle("long", shown >= 3600);
  find(`#${color} .time`).textContent = formatTime(shown);

  const beep = `${version} ${toFlag}`;
  if (urgent && clocks.running && toFlag > 0 && seats.play === color && beep !== lastBeep) {
    lastBeep = beep;
    sound("beep");
  }
}
