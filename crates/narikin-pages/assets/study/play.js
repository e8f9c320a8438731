/** The dialog that starts a game from the position on the board. */

import { find } from "../app/page.js";

/** @param {() => { sfen: string, board: { turn: string } }} shown */
export function offerPlay(shown) {
  find("#play").addEventListener("click", () => {
    const { sfen, board } = shown();
    find("#play-on [name=sfen]", HTMLInputElement).value = sfen;
    find(`#play-on [name=side][value=${board.turn}]`, HTMLInputElement).checked = true;
    showOpponent();
    find("#play-on", HTMLDialogElement).showModal();
  });
  find("#play-on").addEventListener("change", showOpponent);
}

function showOpponent() {
  find(".against-computer").hidden = find("#play-on [value=friend]", HTMLInputElement).checked;
}

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
