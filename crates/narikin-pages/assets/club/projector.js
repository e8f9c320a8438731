/** The host's study board, on the big screen or on a member's phone. */

import { draw } from "../app/board.js";
import { find } from "../app/page.js";
import { listen } from "../app/server.js";

listen("/club/projector/live", ({ board, spoken, comment }) => {
  draw(board);
  find("#spoken").textContent = spoken;
  find("#comment").textContent = comment;
});
