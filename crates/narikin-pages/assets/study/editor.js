/** The position editor's page. The server makes each change, and says what is impossible. */

/** @import { BoardState } from "../board/types.js" */

import { board, draw, nearSide, onBoard, onFlip } from "../app/board.js";
import { find, pageData, preferences } from "../app/page.js";
import { request } from "../app/server.js";
import { colorOf, pieceUrl } from "../board/places.js";
import { placeOf } from "../board/view.js";
import { offerPlay } from "./play.js";

/** @type {{ sfen: string, board: BoardState, problem: string | null, unreadable: string | null }} */
let view = pageData();
/** The field holds text that the server has not read yet. */
let typed = false;
let queue = Promise.resolve();
let waiting = 0;

const sfen = find("#sfen", HTMLInputElement);
const start = find("#start", HTMLSelectElement);
/** `carry`, `erase`, or the letter of a piece from the box. */
const held = () => find("#box :checked", HTMLInputElement).value;

function render() {
  draw({ ...view.board, editing: true });
  find("#problem").textContent = view.unreadable ?? view.problem;
  find(`[name=mover][value=${view.board.turn}]`, HTMLInputElement).checked = true;
  if (!view.unreadable && !typed) sfen.value = view.sfen;
  const hint = find("#hint");
  hint.textContent = hint.dataset[held()] ?? hint.dataset["put"] ?? "";
  for (const picture of find("#box").querySelectorAll("img")) {
    const piece = picture.dataset["piece"] ?? "";
    picture.src = pieceUrl(
      piece,
      preferences().pieces,
      colorOf(piece) === nearSide() ? "up" : "down",
    );
  }

  const query = new URLSearchParams({ sfen: view.sfen });
  find("#diagram", HTMLAnchorElement).href = `/study/diagram?${query}&near=${nearSide()}&save=png`;
  find("#play", HTMLButtonElement).disabled = view.problem !== null;
  for (const [id, path] of Object.entries({ study: "/study", search: "/library" })) {
    if (view.problem) find(`#${id}`).removeAttribute("href");
    else find(`#${id}`).setAttribute("href", `${path}?${query}`);
  }
}

/** @param {{ kind: string } & Record<string, unknown>} change */
function make(change) {
  waiting++;
  queue = queue.then(async () => {
    view = (await request("/study/edit", { sfen: view.sfen, change })) ?? view;
    waiting--;
    history.replaceState(null, "", `?${new URLSearchParams({ sfen: view.sfen })}`);
    render();
  });
}

function readTyped() {
  if (!typed) return;
  typed = false;
  make({ kind: "paste", text: sfen.value });
}

/**
 * A way out of the editor takes the position that the user has given, and no earlier one.
 * @param {Event} event
 */
async function waitForChanges(event) {
  const exit = event.currentTarget;
  readTyped();
  if (waiting === 0 && !view.unreadable) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  await queue;
  if (!view.unreadable && exit instanceof HTMLElement) exit.click();
}

/**
 * With something held, a press is ours, and the board never hears of it.
 * @param {Event} event
 */
function usePiece(event) {
  const place = placeOf(event.composedPath()[0] ?? null);
  const isOther =
    event instanceof KeyboardEvent
      ? !["Enter", " "].includes(event.key)
      : event instanceof MouseEvent && event.button !== 0;
  if (held() === "carry" || !place || isOther) return;
  event.stopPropagation();
  if (event.type === "pointerdown") return;
  event.preventDefault();
  if (held() === "erase") make({ kind: "carry", from: place, to: null });
  else if (holdsKindAt(place)) make({ kind: "turn", square: place });
  else make({ kind: "put", piece: held(), to: place });
}

/** @param {string} place */
const holdsKindAt = (place) =>
  view.board.squares[place]?.slice(-1).toUpperCase() === held().toUpperCase();

for (const name of ["pointerdown", "click", "keydown"]) {
  board.addEventListener(name, usePiece, { capture: true });
}
onBoard("board-edit", ({ from, to }) => make({ kind: "carry", from, to }));
onBoard("board-turn", ({ square }) => make({ kind: "turn", square }));
find("#box").addEventListener("change", render);
find("#rest").addEventListener("click", () => make({ kind: "rest" }));
sfen.addEventListener("input", () => {
  typed = true;
});
sfen.addEventListener("change", readTyped);
for (const id of ["#study", "#search", "#diagram", "#play"]) {
  find(id).addEventListener("click", waitForChanges, { capture: true });
}
start.addEventListener("change", () => make({ kind: "start", name: start.value }));
start.addEventListener("blur", () => {
  start.value = "";
});
for (const mover of document.querySelectorAll("[name=mover]")) {
  mover.addEventListener("change", () =>
    make({ kind: "mover", color: mover.getAttribute("value") }),
  );
}
onFlip(render);
document.addEventListener("preferences", render);
offerPlay(() => view);
render();
